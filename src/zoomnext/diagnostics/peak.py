"""The most arithmetic that a device is seen to do, which bounds every backend."""

import time
from collections.abc import Callable

import torch
from torch.nn import functional as F

from zoomnext.model.view_tensors import AUTOCAST_TYPES

_TRIES = 6
_SECONDS = 2  # a shared or idle processor can run at half speed for most of a second


def measure_peak(device: str, precision: str) -> float:
    """Operations a second in a large matrix product or convolution, whichever does more."""
    dtype = AUTOCAST_TYPES.get(precision, torch.float32)
    side, count = (1536, 1) if device == "cpu" else (8192, 64)
    matrix = torch.rand(side, side, device=device, dtype=dtype)
    maps, kernels = (
        torch.rand(shape, device=device, dtype=dtype).to(memory_format=torch.channels_last)
        for shape in ((count, 256, 96, 96), (256, 256, 3, 3))
    )
    products = count * 96 * 96 * kernels.numel()
    return max(
        2 * side**3 / _least_seconds(lambda: matrix @ matrix, device),
        2 * products / _least_seconds(lambda: F.conv2d(maps, kernels, padding=1), device),
    )


def _least_seconds(work: Callable[[], object], device: str) -> float:
    times: list[float] = []
    while len(times) < _TRIES or sum(times) < _SECONDS:
        start = time.perf_counter()
        work()
        if device != "cpu":
            torch.accelerator.synchronize(device)
        times.append(time.perf_counter() - start)
    return min(times)
