"""COCO's run-length encoding: runs go down the columns and start with background."""

from collections.abc import Mapping
from typing import Any

import numpy as np

# The text form spends one character, from "0" up, on five bits of a run and a "more" bit.
_FIRST_CHARACTER = 48
_MORE = 0x20
_SIGN = 0x10
_BITS = 0x1F


def encode_rle(mask: np.ndarray) -> dict[str, Any]:
    """`{"size": [H, W], "counts": str}` for a mask whose object is non-zero."""
    pixels = mask.ravel(order="F") != 0
    changes = np.flatnonzero(np.diff(pixels, prepend=False))
    runs = np.diff(changes, prepend=0, append=pixels.size).tolist()
    characters = bytearray()
    for index, run in enumerate(runs):
        value = run - runs[index - 2] if index > 2 else run
        more = True
        while more:
            bits = value & _BITS
            value >>= 5
            more = value != (-1 if bits & _SIGN else 0)
            characters.append(_FIRST_CHARACTER + bits + _MORE * more)
    return {"size": list(mask.shape), "counts": characters.decode("ascii")}


def decode_rle(rle: Mapping[str, Any]) -> np.ndarray:
    """(H, W) bool from the text form or a plain list of runs. ValueError if they do not add up."""
    height, width = (int(side) for side in rle["size"])
    counts = rle["counts"]
    runs = np.array(_runs_of(counts) if isinstance(counts, str) else counts, dtype=np.int64)
    if runs.sum() != height * width or (runs < 0).any():
        raise ValueError(f"its run lengths do not add up to {width}x{height} pixels")
    return np.repeat(np.arange(len(runs)) % 2 == 1, runs).reshape(width, height).T


def _runs_of(text: str) -> list[int]:
    runs: list[int] = []
    value = shift = 0
    for character in text:
        bits = ord(character) - _FIRST_CHARACTER
        value |= (bits & _BITS) << shift
        shift += 5
        if not bits & _MORE:
            if bits & _SIGN:
                value -= 1 << shift
            runs.append(value + runs[-2] if len(runs) > 2 else value)
            value = shift = 0
    return runs
