"""What the model says of one picture: all that costs model time, and so what a job keeps."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from PIL import Image

_TRUST = 0.8  # a close-up's share in the middle of its window
_FADE = 0.15  # the part of a window's side over which that share falls to 0


class Window(NamedTuple):
    """In the picture's pixels."""

    left: int
    top: int
    right: int
    bottom: int


class CloseUp(NamedTuple):
    """What a second look saw in one window."""

    window: Window
    map: np.ndarray


@dataclass(frozen=True, eq=False)
class Prediction:
    """Every array is 2-D float32 in [0, 1], at whatever size the network gave it."""

    map: np.ndarray  # the object's probability
    size: tuple[int, int]  # the upright picture's width and height
    outputs: Mapping[str, np.ndarray] = field(default_factory=dict)  # further maps, by name
    calibration: Mapping[str, Any] | None = None  # the weights' own, as plain JSON
    close_ups: tuple[CloseUp, ...] = ()  # the strongest first
    frame_number: int | None = None
    time: float | None = None  # seconds since a video's first frame

    @cached_property
    def merged_map(self) -> np.ndarray:
        """With the close-ups blended in: as fine as the closest, or as the picture if coarser."""
        if not self.close_ups:
            return self.map
        size = self.size
        scale = min(1, max(len(values) / (x.right - x.left) for x, values in self.close_ups))
        width, height = (max(1, round(scale * side)) for side in size)
        merged = resized_map(self.map, width, height)
        for window, values in reversed(self.close_ups):  # the strongest has the last word
            left, right = (round(x * width / size[0]) for x in (window.left, window.right))
            top, bottom = (round(y * height / size[1]) for y in (window.top, window.bottom))
            share = _TRUST * np.outer(_fading(top, bottom, height), _fading(left, right, width))
            part = merged[top:bottom, left:right]
            part += share * (resized_map(values, right - left, bottom - top) - part)
        return merged


def resized_map(values: np.ndarray, width: int, height: int) -> np.ndarray:
    return np.array(Image.fromarray(values).resize((width, height), Image.Resampling.BILINEAR))


def _fading(start: int, stop: int, extent: int) -> np.ndarray:
    """Towards a window's edge, where it cuts things off; but not towards the picture's."""
    inward = (np.arange(stop - start) + 0.5) / (_FADE * (stop - start))
    return np.minimum(inward + (start == 0), inward[::-1] + (stop == extent)).clip(max=1)
