"""Samples for a GPU: the host only copies decoded pixels, and the device augments them."""

import threading
from collections.abc import Sequence
from typing import IO, NamedTuple

import numpy as np
import torch
from PIL import Image
from torch import Tensor
from torch.nn import functional as F

from zoomnext.core.recipe import Recipe
from zoomnext.training.augmentation import Augmentation, recoloured, to_bytes, warped
from zoomnext.training.examples import Draw, Example, random_for
from zoomnext.training.samples import Batch, PictureSamples, as_clip


class _StoredFrame(NamedTuple):
    start: int  # in the file
    aspect: float  # the picture's width over its height


class DecodedSamples:
    """Each example is decoded when it is first drawn, and waits in `scratch` as a square.

    Memory stays bounded: the system's file cache keeps what fits. Threads may share it.
    """

    def __init__(
        self, examples: Sequence[Example], recipe: Recipe, scratch: IO[bytes], *, pinned: bool
    ) -> None:
        self._examples, self._recipe, self._pinned = examples, recipe, pinned
        self._side = recipe.preprocessing.sides[-1]  # any zoom into it still fills the main view
        self._file, self._lock = scratch, threading.Lock()
        self._stored: dict[int, list[_StoredFrame]] = {}

    def batch(self, draws: Sequence[Draw], *, augment: bool) -> Batch:
        recipe = self._recipe
        if not augment:  # exactly the views that prediction makes
            return PictureSamples(self._examples, recipe).batch(draws, augment=False)
        frames, changes = [], []
        for draw in draws:
            change = Augmentation.draw(recipe.augmentation, random_for(recipe.seed, draw))
            for frame in as_clip(self._frames_of(draw[1]), recipe.model.frames):
                frames.append(frame)
                changes.append([*change.matrix(frame.aspect).flat, *change.colours])
        shape = len(frames), 4, self._side, self._side
        planes = torch.empty(shape, dtype=torch.uint8, pin_memory=self._pinned)
        for frame, target in zip(frames, planes.numpy(), strict=True):
            with self._lock:
                self._file.seek(frame.start)
                self._file.readinto(target.data)  # type: ignore[attr-defined]
        return {"planes": planes, "changes": torch.tensor(changes, dtype=torch.float32)}

    def augmented(self, batch: Batch) -> Batch:
        """What `PictureSamples` would give, made wherever the batch lies."""
        preprocessing = self._recipe.preprocessing
        matrices, colours = batch["changes"].split([6, 5], 1)
        planes = warped(batch["planes"] / 255, matrices.unflatten(1, (2, 3)))
        pictures, smooth = recoloured(planes[:, :3], colours), preprocessing.resize == "bicubic"
        views = [_resized(pictures, x, preprocessing.resize, smooth) for x in preprocessing.sides]
        return {
            "views": [to_bytes(view.permute(0, 2, 3, 1)) for view in views],
            "mask": to_bytes(_resized(planes[:, 3:], preprocessing.size, "bilinear", True)[:, 0]),
        }

    def _frames_of(self, index: int) -> list[_StoredFrame]:
        if index not in self._stored:
            self._stored[index] = [self._store(*pair) for pair in self._examples[index].read()]
        return self._stored[index]

    def _store(self, picture: np.ndarray, mask: np.ndarray) -> _StoredFrame:
        size = self._side, self._side
        bands = Image.fromarray(picture).resize(size, Image.Resampling.BICUBIC).split()
        outline = Image.fromarray(mask).resize(size, Image.Resampling.BILINEAR)
        with self._lock:
            start = self._file.seek(0, 2)
            self._file.writelines(band.tobytes() for band in (*bands, outline))
        return _StoredFrame(start, mask.shape[1] / mask.shape[0])


def _resized(planes: Tensor, side: int, mode: str, antialias: bool) -> Tensor:
    return F.interpolate(planes, (side, side), mode=mode, antialias=antialias)
