"""What the model says of one picture: all that costs model time, and so what a job keeps."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from PIL import Image

_FADE = 0.15  # the part of a window's side over which a close-up's share falls to 0


class Window(NamedTuple):
    """In the picture's pixels."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def enclosing(cls, box: Any, size: tuple[int, int]) -> "Window":
        """The whole pixels of a picture of that size which a box of any numbers touches."""
        low, high = np.reshape(box, (2, 2)).clip(0, size)
        return cls(*np.floor(low).astype(int).tolist(), *np.ceil(high).astype(int).tolist())

    @property
    def size(self) -> tuple[int, int]:
        return self.right - self.left, self.bottom - self.top

    @property
    def area(self) -> int:
        return math.prod(self.size)

    def shared(self, other: "Window") -> int:
        """The area that lies in both."""
        both = Window(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))
        return both.area if min(both.size) > 0 else 0

    def holds(self, other: "Window") -> bool:
        return self.shared(other) == other.area

    def joined(self, other: "Window") -> "Window":
        return Window(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def cells(self, shape: tuple[int, ...], size: tuple[int, int]) -> tuple[slice, slice]:
        """The rows and columns that it touches, in a map of a whole picture of that size."""
        return (
            slice(self.top * shape[0] // size[1], -(-self.bottom * shape[0] // size[1])),
            slice(self.left * shape[1] // size[0], -(-self.right * shape[1] // size[0])),
        )


class CloseUp(NamedTuple):
    """What a closer look saw in one window."""

    window: Window
    map: np.ndarray
    trust: float = 0.8  # its share in the window's middle; this much where a stored one has none
    confidence: float | None = None  # of the find that it was taken for
    animal: int | None = None  # it shows only the one that was prompted with this number, from 1


@dataclass(frozen=True, eq=False)
class Prediction:
    """Every array is 2-D float32 in [0, 1], at whatever size the network gave it."""

    map: np.ndarray  # the object's probability
    size: tuple[int, int]  # the upright picture's width and height
    outputs: Mapping[str, np.ndarray] = field(default_factory=dict)  # further maps, by name
    calibration: Mapping[str, Any] | None = None  # the weights' own, as plain JSON
    close_ups: tuple[CloseUp, ...] = ()  # where they overlap, the first has the last word
    frame_number: int | None = None
    time: float | None = None  # seconds since a video's first frame

    @property
    def is_prompted(self) -> bool:
        return any(x.animal for x in self.close_ups)

    @cached_property
    def merged_map(self) -> np.ndarray:
        """With the close-ups blended in: as fine as the closest, or as the picture if coarser."""
        if not self.close_ups:
            return self.map
        size = self.size
        if self.is_prompted:
            merged = np.zeros(size[::-1], np.float32)
            for window, values, *_ in self.close_ups:
                part = merged[window.top : window.bottom, window.left : window.right]
                np.maximum(part, resized_map(values, *window.size), out=part)
            return merged
        scale = min(1, max(len(x.map) / x.window.size[0] for x in self.close_ups))
        width, height = (max(1, round(scale * side)) for side in size)
        merged = resized_map(self.map, width, height)
        for window, values, trust, *_ in reversed(self.close_ups):
            left, right = (round(x * width / size[0]) for x in (window.left, window.right))
            top, bottom = (round(y * height / size[1]) for y in (window.top, window.bottom))
            share = trust * np.outer(fading(top, bottom, height), fading(left, right, width))
            part = merged[top:bottom, left:right]
            part += share * (resized_map(values, right - left, bottom - top) - part)
        return merged


def resized_map(values: np.ndarray, width: int, height: int) -> np.ndarray:
    return np.array(Image.fromarray(values).resize((width, height), Image.Resampling.BILINEAR))


def fading(start: int, stop: int, extent: int, over: float = _FADE) -> np.ndarray:
    """Towards a window's edge, where it cuts things off; but not towards the picture's."""
    inward = (np.arange(stop - start) + 0.5) / (over * (stop - start))
    return np.minimum(inward + (start == 0), inward[::-1] + (stop == extent)).clip(max=1)
