"""The ways of running a model that are compared, each in a process of its own for its memory."""

import sys
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from itertools import cycle, islice
from pathlib import Path

import numpy as np
import torch

from zoomnext.backends.graph_backend import open_onnx
from zoomnext.backends.interface import (
    Backend,
    BackendChoice,
    Int8Pictures,
    Rows,
    StageOutputs,
    by_view,
    joined,
)
from zoomnext.backends.selection import BACKENDS, open_backend, precisions_of, streams_for
from zoomnext.backends.torch_backend import as_arrays, stacked
from zoomnext.core.architecture import Preprocessing
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.stages import DECODE, ENCODE, MAPS, VIEW_NAMES
from zoomnext.export.exports import pattern
from zoomnext.export.graph_files import save_onnx
from zoomnext.media.views import Views
from zoomnext.model.network_stages import run_stage
from zoomnext.model.view_tensors import to_input
from zoomnext.predict.reading import views_for
from zoomnext.weights.native import Description

BASELINE = "baseline"
PEER = "peer"


def contenders_on(device: str) -> list[str]:
    """Named BACKEND-PRECISION, after the baseline and the peer."""
    if device != "cpu":
        return [BASELINE, *(f"torch-{precision}" for precision in precisions_of(device, "torch"))]
    ours = [f"{backend}-{x}" for backend in BACKENDS for x in precisions_of(device, backend)]
    return [BASELINE, PEER, *ours]


def auto_on(device: str) -> str:
    """What `auto` means for a folder of pictures."""
    backend = "openvino" if device == "cpu" else "torch"
    return f"{backend}-{precisions_of(device, backend)[0]}"


def choose_contenders(device: str, only: str | None) -> list[str]:
    offered = contenders_on(device)
    if only is None:
        return offered
    asked = {auto_on(device) if name == "auto" else name for name in only.replace(",", " ").split()}
    if unknown := asked - set(offered):
        raise ZoomNextError(
            f"--only {', '.join(sorted(unknown))}: this machine's {device} has auto, "
            f"{', '.join(offered)}. Choose from those."
        )
    return [name for name in offered if name in asked or name == BASELINE]


def open_contender(
    name: str, weights: Path, scratch: Path, device: str, streams: int, calibration: Int8Pictures
) -> Backend:
    if name == BASELINE:
        return Baseline(weights, device)
    if name == PEER:
        return open_onnx(_plain_export(weights, scratch / "peer.onnx"))
    backend, precision = name.split("-")
    return open_backend(
        weights, device, backend, precision, calibration=calibration, streams=streams
    )


def _plain_export(weights: Path, target: Path) -> Path:
    if not target.exists():
        from zoomnext.export.tracing import onnx_graph
        from zoomnext.model.checkpoints import load_model

        network = load_model(weights)
        network.pin_positions()  # their antialiased resize does not export
        save_onnx(onnx_graph(network), Description(network.config, network.preprocessing), target)
    return target


class Baseline(Backend):
    """The network as it is trained: eager, float32 and NCHW, with torch's defaults."""

    def __init__(self, weights: Path, device: str) -> None:
        from zoomnext.model.checkpoints import load_model

        self._network = load_model(weights).to(device)
        self.config, self.preprocessing = self._network.config, self._network.preprocessing
        self.choice = BackendChoice(device, "torch", "fp32")
        self.batch_size = 1 if device == "cpu" else 8

    @torch.no_grad()
    def run(self, stage: str, arrays: Rows) -> StageOutputs:
        if stage == ENCODE:  # the authors' code shares nothing between clips
            return dict(arrays)
        inputs = {name: stacked(rows).to(self.choice.device) for name, rows in arrays.items()}
        inputs |= {x: to_input(inputs[x]).contiguous() for x in VIEW_NAMES if x in inputs}
        if stage == DECODE:
            inputs = run_stage(self._network, ENCODE, inputs)
        return as_arrays(run_stage(self._network, stage, inputs))


_PATTERNS = 2  # stand in where no pictures are given
_WARM_UP_CALLS = {"cpu": 1, "other": 4}  # a GPU picks its kernels and records its graph first


@dataclass(frozen=True)
class Contender:
    """Its methods run in the worker, which keeps its runtimes open between calls."""

    name: str
    weights: Path
    scratch: Path
    device: str
    pictures: tuple[Path, ...]

    def convert(self) -> None:
        _open(self, streams=1)

    def warm_up(self) -> float | None:
        """Returns the peak memory of a folder job in bytes: the GPU's, if it runs on one."""
        for _ in range(_WARM_UP_CALLS["cpu" if self.device == "cpu" else "other"]):
            self._seconds_a_picture(_for_folders(self), busy=True)
        peak = _peak_memory(self.device)
        if _has_two_modes(_for_folders(self)):
            self._seconds_a_picture(_for_one(self), busy=False)
        return peak

    def time_round(self) -> tuple[float, float]:
        """Seconds for a picture alone, and seconds a picture with every stream and batch full."""
        busy = self._seconds_a_picture(_for_folders(self), busy=True)
        if not _has_two_modes(_for_folders(self)):
            return busy, busy
        return self._seconds_a_picture(_for_one(self), busy=False), busy

    def maps(self) -> np.ndarray:
        runtime = _for_folders(self)
        views = _views(self, runtime)
        calls = -(-len(views) // runtime.config.frames)
        return _predict(runtime, views, calls, runtime.config.frames)

    def _seconds_a_picture(self, runtime: Backend, busy: bool) -> float:
        calls, size = (runtime.streams, runtime.batch_size) if busy else (1, 1)
        size = runtime.config.frames if runtime.config.frames > 1 else size
        views = _views(self, runtime)
        start = time.perf_counter()
        _predict(runtime, views, calls, size)
        return (time.perf_counter() - start) / (calls * size)


def _predict(runtime: Backend, views: Sequence[Views], calls: int, size: int) -> np.ndarray:
    def call(pictures: list[Views]) -> np.ndarray:
        if runtime.config.frames == 1:
            return runtime.maps_of(pictures)
        clip = joined([runtime.run(ENCODE, by_view([frame])) for frame in pictures])
        return runtime.run(DECODE, clip)[MAPS]

    endless = cycle(views)
    groups = [list(islice(endless, size)) for _ in range(calls)]
    if runtime.streams == 1:  # in the main thread, as a script would run the baseline
        return np.concatenate([call(group) for group in groups])
    with ThreadPoolExecutor(runtime.streams) as pool:
        return np.concatenate(list(pool.map(call, groups)))


def _open(contender: Contender, streams: int) -> Backend:
    return open_contender(
        contender.name,
        contender.weights,
        contender.scratch,
        contender.device,
        streams,
        lambda preprocessing: _read(contender.pictures, preprocessing),
    )


@cache
def _for_folders(contender: Contender) -> Backend:
    return _open(contender, streams_for(sys.maxsize))


@cache
def _for_one(contender: Contender) -> Backend:
    runtime = _for_folders(contender)
    return runtime if runtime.streams == 1 else _open(contender, streams=1)


def _has_two_modes(runtime: Backend) -> bool:
    return runtime.streams * runtime.batch_size > 1


def _views(contender: Contender, runtime: Backend) -> list[Views]:
    return _read(contender.pictures, runtime.preprocessing)


@cache
def _read(pictures: tuple[Path, ...], preprocessing: Preprocessing) -> list[Views]:
    return [views_for(x, preprocessing) for x in pictures or map(pattern, range(_PATTERNS))]


def _peak_memory(device: str) -> float | None:
    if device.startswith("cuda"):
        return torch.cuda.max_memory_reserved(device)
    if sys.platform == "win32":
        return None
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (
        1 if sys.platform == "darwin" else 1024
    )
