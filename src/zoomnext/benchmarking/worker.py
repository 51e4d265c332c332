"""One contender in a process of its own, so that its memory and its allocator are its own."""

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

from zoomnext.benchmarking.contenders import open_contender
from zoomnext.config.model import Preprocessing
from zoomnext.inference.viewing import views_for
from zoomnext.model.views import Views
from zoomnext.runtimes.checking import pattern
from zoomnext.runtimes.interface import Runtime
from zoomnext.runtimes.selection import streams_for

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

    def _seconds_a_picture(self, runtime: Runtime, busy: bool) -> float:
        calls, size = (runtime.streams, runtime.batch_size) if busy else (1, 1)
        size = runtime.config.frames if runtime.config.frames > 1 else size
        views = _views(self, runtime)
        start = time.perf_counter()
        _predict(runtime, views, calls, size)
        return (time.perf_counter() - start) / (calls * size)


def _predict(runtime: Runtime, views: Sequence[Views], calls: int, size: int) -> np.ndarray:
    def call(pictures: list[Views]) -> np.ndarray:
        if runtime.config.frames == 1:
            return runtime.run(pictures)
        return runtime.decode([runtime.encode(frame) for frame in pictures])

    endless = cycle(views)
    groups = [list(islice(endless, size)) for _ in range(calls)]
    if runtime.streams == 1:  # in the main thread, as a script would run the baseline
        return np.concatenate([call(group) for group in groups])
    with ThreadPoolExecutor(runtime.streams) as pool:
        return np.concatenate(list(pool.map(call, groups)))


def _open(contender: Contender, streams: int) -> Runtime:
    return open_contender(
        contender.name,
        contender.weights,
        contender.scratch,
        contender.device,
        streams,
        lambda preprocessing: _read(contender.pictures, preprocessing),
    )


@cache
def _for_folders(contender: Contender) -> Runtime:
    return _open(contender, streams_for(sys.maxsize))


@cache
def _for_one(contender: Contender) -> Runtime:
    runtime = _for_folders(contender)
    return runtime if runtime.streams == 1 else _open(contender, streams=1)


def _has_two_modes(runtime: Runtime) -> bool:
    return runtime.streams * runtime.batch_size > 1


def _views(contender: Contender, runtime: Runtime) -> list[Views]:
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
