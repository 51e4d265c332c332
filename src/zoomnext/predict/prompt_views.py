"""A window of a picture as the prompt network sees it, and the maps that it gives of that."""

import math
from functools import cached_property
from typing import NamedTuple

import numpy as np
from PIL import Image
from scipy.special import expit

from zoomnext.backends.prompt_stages import PromptStages
from zoomnext.core.stages import (
    BOX,
    CLICKS,
    CUE_SIDE,
    HINT_SIDE,
    HINTS,
    KEYS,
    LOGITS,
    MOST_CLICKS,
    PROMPT_SIDE,
    QUALITY,
    TEXTURES,
    VIEW,
)
from zoomnext.objects.prediction import Window
from zoomnext.objects.regions import Size
from zoomnext.predict.close_ups import box_of

_LAST_BLOCK = 384  # values of a key. They match as well as all do
_FEWEST_PIXELS = 96  # along a window's side
_LONGEST = 1.6  # a window's longer side over its shorter, since the network sees it as a square


class Patch(NamedTuple):
    """A map of one window."""

    window: Window
    values: np.ndarray  # float32

    def within(self, window: Window, shape: tuple[int, ...], outside: float = 0) -> np.ndarray:
        """As a map of another window, of that shape."""
        own, corners = np.reshape(self.window, (2, 2)), np.reshape(window, (2, 2))
        part = np.full(shape, outside, np.float32)
        cells = np.rint((own - corners[0]) / window.size * shape[::-1]).clip(0, shape[::-1])
        (left, top), (right, bottom) = cells.astype(int).tolist()
        if left < right and top < bottom:
            shares = (cells / shape[::-1] * window.size + corners[0] - own[0]) / self.window.size
            box = tuple((shares.clip(0, 1) * self.values.shape[::-1]).ravel().tolist())
            image, bilinear = Image.fromarray(self.values), Image.Resampling.BILINEAR
            image = image.resize((right - left, bottom - top), bilinear, box)
            part[top:bottom, left:right] = np.asarray(image)
        return part

    def box_over(self, level: float) -> Window | None:
        cells = self.values > level
        return box_of(cells, self.window) if cells.any() else None


def patch_of(mask: np.ndarray) -> Patch:
    """Of a whole picture's bools, at no more cost than the animal needs."""
    window = Window(*Image.fromarray(mask).getbbox() or (0, 0, 1, 1))
    image = Image.fromarray(
        mask[window.top : window.bottom, window.left : window.right] * np.uint8(255)
    )
    image.thumbnail((PROMPT_SIDE, PROMPT_SIDE))
    return Patch(window, np.asarray(image, np.float32) / 255)


def framing(box: Window, size: Size, margin: float) -> Window:
    """Each side is longer than the box's by `margin` times the root of the box's area."""
    extent, sides = np.array(size), np.add(box.size, margin * math.sqrt(box.area))
    sides = np.minimum(sides.clip(max(_FEWEST_PIXELS, sides.max() / _LONGEST)).round(), extent)
    start = np.clip((np.add(box[:2], box[2:]) - sides) // 2, 0, extent - sides).astype(int)
    return Window(*start.tolist(), *(start + sides).astype(int).tolist())


class Answer(NamedTuple):
    logits: Patch
    quality: float  # the IoU that it is expected to have


class EncodedView:
    """A `mirrored` one errs otherwise than a plain one. Its callers need not know which it is."""

    def __init__(
        self, stages: PromptStages, pixels: np.ndarray, window: Window, *, mirrored: bool = False
    ) -> None:
        self.window, self._stages, self._across = window, stages, -1 if mirrored else 1
        part = Image.fromarray(pixels[window.top : window.bottom, window.left : window.right])
        view = part.resize((PROMPT_SIDE, PROMPT_SIDE), Image.Resampling.BICUBIC, reducing_gap=3)
        self.features = stages.encode({VIEW: np.array(view)[None, :, :: self._across].copy()})
        self.pixels = np.asarray(view.resize((CUE_SIDE, CUE_SIDE)), np.float32)
        self.grid = math.isqrt(self.features[KEYS].shape[1])  # patches along a side

    @cached_property
    def keys(self) -> np.ndarray:
        """(patches, C), of length 1: what each shows."""
        keys = self._unmirrored(KEYS)[:, -_LAST_BLOCK:]
        return np.asarray(keys / (np.linalg.norm(keys, axis=1, keepdims=True) + 1e-6))

    @cached_property
    def descriptors(self) -> np.ndarray:
        """The same, with how each looks."""
        return np.hstack([self.keys, self._unmirrored(TEXTURES)]) * np.float32(0.5**0.5)

    @cached_property
    def cosines(self) -> np.ndarray:
        """Of each descriptor with each."""
        return np.asarray(self.descriptors @ self.descriptors.T)

    def answer(
        self,
        box: Window | None = None,
        clicks: np.ndarray | None = None,
        likeness: Patch | None = None,
        earlier: Patch | None = None,
    ) -> Answer:
        """With no prompt at all, it outlines whatever animals it sees."""
        corners, marked = np.zeros((2, 2), np.float32), np.zeros((MOST_CLICKS, 3), np.float32)
        if box:
            corners[:] = np.sort(self._shares(np.reshape(box, (2, 2))).clip(0, 1), 0)
        if clicks is not None:
            marked[: len(clicks)] = np.column_stack([self._shares(clicks[:, :2]), clicks[:, 2]])
        hints = np.zeros((2, HINT_SIDE, HINT_SIDE), np.float32)
        for hint, patch in zip(hints, (likeness, earlier), strict=True):
            if patch:
                hint[:] = patch.within(self.window, hint.shape)[:, :: self._across]
        prompt = {BOX: corners.reshape(1, 4), CLICKS: marked[None], HINTS: hints[None]}
        outputs = self._stages.prompt(self.features | prompt)
        logits = np.ascontiguousarray(outputs[LOGITS][0, 0, :, :: self._across])
        return Answer(Patch(self.window, logits), float(expit(outputs[QUALITY][0])))

    def _unmirrored(self, name: str) -> np.ndarray:
        rows = self.features[name].reshape(self.grid, self.grid, -1)
        return np.asarray(rows[:, :: self._across].reshape(self.grid**2, -1), np.float32)

    def _shares(self, places: np.ndarray) -> np.ndarray:
        shares = (places - self.window[:2]) / self.window.size
        return 0.5 + (shares - 0.5) * (self._across, 1)
