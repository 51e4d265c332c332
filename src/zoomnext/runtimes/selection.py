"""Settling device, backend and precision, and opening the runtime."""

from collections.abc import Callable, Sequence

from zoomnext.config.model import Preprocessing
from zoomnext.errors import ZoomNextError
from zoomnext.model.views import Views
from zoomnext.runtimes.devices import native_precisions, resolve_device
from zoomnext.runtimes.interface import Runtime, RuntimeChoice
from zoomnext.runtimes.torch_runtime import TorchRuntime
from zoomnext.weights.loading import load_model
from zoomnext.weights.locating import WeightsName


def open_runtime(
    weights: WeightsName = None,
    device: str = "auto",
    backend: str = "auto",
    precision: str = "auto",
    *,
    workload: int = 1,
    calibration: Callable[[Preprocessing], Sequence[Views]] | None = None,
) -> Runtime:
    """`workload` is about how many pictures will follow; `calibration` gives a few, for int8."""
    device = resolve_device(device)
    precisions = native_precisions(device)
    if backend not in ("auto", "torch"):
        raise ZoomNextError(f"There is no backend {backend!r}. Use auto or torch.")
    if precision not in ("auto", *precisions):
        raise ZoomNextError(f"{device} has no {precision}. Use auto, {' or '.join(precisions)}.")
    choice = RuntimeChoice(device, "torch", precisions[0] if precision == "auto" else precision)
    return TorchRuntime(load_model(weights), choice)
