"""Settling device, backend and precision, and opening that backend."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from zoomnext.backends.conversion import is_converted, open_graph, shipped_source
from zoomnext.backends.devices import native_precisions, resolve_device, usable_cores
from zoomnext.backends.edge_stage import open_edge_stage
from zoomnext.backends.interface import Backend, BackendChoice, Int8Pictures
from zoomnext.backends.openvino_backend import load_ahead, openvino_precisions
from zoomnext.backends.screen_backends import load_screen_ahead
from zoomnext.core.console import warn
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.extras import has_torch
from zoomnext.export.shipped import shipped_graph
from zoomnext.weights.hub import DownloadError
from zoomnext.weights.names import WeightsName, bundled_names, kind_of, locate_weights

if TYPE_CHECKING:
    from zoomnext.model.network import ZoomNeXt

BACKENDS = ("torch", "onnx", "openvino")
PRECISIONS = ("fp32", "bf16", "fp16", "int8")
# For an architecture whose graph does not ship: about as long as converting it takes.
FLOPS_WORTH_CONVERTING = 1.5e12
_MOST_STREAMS = 8  # each holds a picture's activations; further cores go to the streams' threads


def open_backend(
    weights: WeightsName = None,
    device: str = "auto",
    backend: str = "auto",
    precision: str = "auto",
    *,
    workload: int = 1,
    calibration: Int8Pictures | None = None,
    streams: int | None = None,
) -> Backend:
    """`workload` is about how many pictures will follow; `calibration` gives a few, for int8.

    `streams=1` is for a caller that waits for each picture: all the cores then work on that one.
    """
    for name, known in ((backend, BACKENDS), (precision, PRECISIONS)):
        if name not in ("auto", *known):
            subject = "backend" if known is BACKENDS else "precision"
            raise ZoomNextError(f"There is no {subject} {name!r}. Use auto, {_either(known)}.")
    path = locate_weights(weights)
    backend = _backend_for_file(path, backend)
    device, backend = _device_and_backend(device, backend, precision)
    streams = streams or streams_for(workload)
    if backend == "auto" and has_torch():
        return _open_fastest(path, precision, workload, streams)
    backend = "openvino" if backend == "auto" else backend
    precision = _settled(precision, device, backend)
    if backend == "torch":
        return _open_torch(_load(path), device, precision)
    return open_graph(path, backend, precision, streams, calibration)


@contextmanager
def opening_ahead(
    weights: str | None,
    device: str,
    backend: str,
    precision: str,
    workload: int,
    beside: Literal["edges", "screen"] | None = None,
) -> Iterator[None]:
    """A bundled model that is already compiled loads while the block does its imports."""
    is_loading, streams = False, streams_for(workload)
    if weights in (None, *bundled_names()) and precision != "int8":
        with suppress(ZoomNextError, OSError):  # `open_backend` will say it
            device, backend = _device_and_backend(device, backend, precision)
            source = shipped_source(locate_weights(weights))
            if source and backend in ("auto", "openvino"):
                precision = _settled(precision, device, "openvino")
                # Beside the screen, only a video needs the model itself.
                is_loading = load_ahead(source, precision, streams, at_once=beside != "screen")
    if is_loading and beside == "screen":
        load_screen_ahead(precision, streams)
    yield
    if is_loading and beside == "edges":  # the model takes longer than the imports
        open_edge_stage(device, precision, streams)


def precisions_of(device: str, backend: str) -> list[str]:
    """What this backend has on this device, the preferred one first."""
    if backend == "torch":
        return native_precisions(device)
    return ["fp32"] if backend == "onnx" else openvino_precisions()


def streams_for(workload: int) -> int:
    """A picture per core scales best, unless the job is so short that some would stand idle."""
    cores = usable_cores()
    streams = max(count for count in range(1, _MOST_STREAMS + 1) if cores % count == 0)
    return streams if workload >= 4 * streams else 1


def _backend_for_file(path: Path, backend: str) -> str:
    kind = kind_of(path)
    if kind not in BACKENDS:
        return backend
    if backend not in ("auto", kind):
        raise ZoomNextError(
            f"{path} was exported for the {kind} backend, so {backend} cannot run it. Leave the "
            "backend at auto, or use the weights that it was exported from."
        )
    return kind


def _device_and_backend(asked: str, backend: str, precision: str) -> tuple[str, str]:
    """The backend stays auto only where there is a choice: torch or OpenVINO, on the CPU."""
    device = resolve_device(asked)
    only_openvino = precision == "int8" or (precision, device) == ("fp16", "cpu")
    if backend == "auto" and only_openvino:
        backend = "openvino"
    if device == "cpu" or backend == "torch":
        return device, backend
    if backend == "auto":
        return device, "torch"
    if asked.strip().lower() == "auto":
        return "cpu", backend
    raise ZoomNextError(
        f"The {backend} backend{' and int8 run' if only_openvino else ' runs'} on the CPU only. "
        f"Use --device cpu, or run the weights on {device} with torch in floating point."
    )


def _settled(precision: str, device: str, backend: str) -> str:
    offered = precisions_of(device, backend)
    if precision == "auto":
        return offered[0]
    if precision not in offered:
        elsewhere = ", or the openvino backend" if precision == "int8" else ""
        raise ZoomNextError(
            f"The {backend} backend has no {precision} on this machine's {device}. "
            f"Use {_either(['auto', *offered])}{elsewhere}."
        )
    return precision


def _open_fastest(path: Path, precision: str, workload: int, streams: int) -> Backend:
    if not shipped_graph(path) and not is_converted(path, "openvino"):
        in_torch = _settled(precision, "cpu", "torch")
        network = _load(path)
        if workload < 2 or workload * _rough_flops(network) < FLOPS_WORTH_CONVERTING:
            return _open_torch(network, "cpu", in_torch)
        del network
    try:
        return open_graph(path, "openvino", _settled(precision, "cpu", "openvino"), streams, None)
    except DownloadError:
        raise
    except (ZoomNextError, OSError) as error:
        # If the fault is in the weights or the precision, these say so before any warning.
        in_torch = _settled(precision, "cpu", "torch")
        network = _load(path)
        warn(f"OpenVINO is not used, so this runs in torch, which is slower. {error}")
        return _open_torch(network, "cpu", in_torch)


def _rough_flops(network: "ZoomNeXt") -> float:
    """Within a factor of two or so for the shipped recipes. Counting them would take seconds."""
    parameters = sum(parameter.numel() for parameter in network.parameters())
    return parameters * sum(side**2 for side in network.preprocessing.sides) / 80


def _load(path: Path) -> "ZoomNeXt":
    from zoomnext.model.checkpoints import load_model

    return load_model(path)


def _open_torch(network: "ZoomNeXt", device: str, precision: str) -> Backend:
    from zoomnext.backends.torch_backend import CudaBackend, TorchBackend

    kind = CudaBackend if device.startswith("cuda") else TorchBackend
    return kind(network, BackendChoice(device, "torch", precision))


def _either(names: "list[str] | tuple[str, ...]") -> str:
    return f"{', '.join(names[:-1])} or {names[-1]}"
