"""The most arithmetic that a device is seen to do, which bounds every backend."""

import time

import torch

from zoomnext.runtimes.devices import AUTOCAST_TYPES

_TRIES = 8


def measure_peak(device: str, precision: str) -> float:
    """Operations a second in a large matrix product, at the best of a few tries."""
    side = 1536 if device == "cpu" else 8192
    matrix = torch.rand(side, side, device=device).to(AUTOCAST_TYPES.get(precision, torch.float32))
    # oneDNN, unlike torch's default BLAS, takes the widest instructions on every maker's x86.
    by_onednn = device == "cpu" and torch.backends.mkldnn.is_available()
    operand = matrix.to_mkldnn() if by_onednn else matrix
    best = float("inf")
    for _ in range(_TRIES):
        start = time.perf_counter()
        torch.nn.functional.linear(operand, operand)
        if device != "cpu":
            torch.accelerator.synchronize(device)
        best = min(best, time.perf_counter() - start)
    return 2 * side**3 / best
