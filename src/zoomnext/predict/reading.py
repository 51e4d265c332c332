"""From what a user has, a file or pixels, to the views that a model's weights expect."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

import numpy as np

from zoomnext.backends.interface import Backend
from zoomnext.core.architecture import Preprocessing
from zoomnext.core.errors import UnreadableFileError
from zoomnext.core.threads import PixelBudget
from zoomnext.media.captures import stated_time
from zoomnext.media.frames import Frame, evenly_spread
from zoomnext.media.pictures import open_picture, read_picture, read_reduced
from zoomnext.media.pixels import Picture, pixels_of
from zoomnext.media.views import Views, make_views, shrunk

_FINER = 1.25


class Reading:
    """One picture on its way through the pipeline, decoded in whichever thread needs it."""

    size: tuple[int, int]  # upright; known once the views are made

    def __init__(self, picture: Picture | Frame) -> None:
        self.frame = picture if isinstance(picture, Frame) else None
        self.path = self.frame.path if self.frame else None
        self.burst: int | None = None  # which burst of its stream
        self.taken: datetime | None = None
        self._kept: np.ndarray | None = None
        if isinstance(picture, str | os.PathLike):
            self.path = Path(picture).expanduser()
        elif not self.frame:
            self._kept = pixels_of(picture)
            if isinstance(picture, np.ndarray) and np.may_share_memory(self._kept, picture):
                self._kept = self._kept.copy()  # a camera refills its buffer before we get to it

    def views(self, backend: Backend, budget: PixelBudget, largest_kept: int) -> Views:
        """A file's pixels are kept for `pixels` if they are whole, and no more bytes than that."""
        with self._decoded(budget, _enough_for(backend.preprocessing)) as pixels:
            if self.path and pixels.shape[1] == self.size[0] and pixels.nbytes <= largest_kept:
                self._kept = pixels
            return backend.views_of(pixels)

    def square(self, budget: PixelBudget, side: int) -> np.ndarray:
        """The picture at that side, from the cheapest decoding that is still finer."""
        with self._decoded(budget, round(_FINER * side)) as pixels:
            return shrunk(pixels, side)

    @contextmanager
    def _decoded(self, budget: PixelBudget, enough: int | None) -> Iterator[np.ndarray]:
        if self.path is None:
            pixels = self.pixels()
            self.size = pixels.shape[1], pixels.shape[0]
            yield pixels
            return
        with open_picture(self.path) as image:
            count, self.taken = image.width * image.height, stated_time(image, self.path.name)
        with budget.holding(count):
            pixels, self.size = read_reduced(self.path, enough)
            yield pixels

    def pixels(self) -> np.ndarray:
        """The whole picture, upright."""
        if self._kept is not None:
            return self._kept
        if self.path is None:
            assert self.frame
            return self.frame.pixels()
        return same_picture(self.path, self.size)


def same_picture(path: Path, size: tuple[int, int]) -> np.ndarray:
    """The pixels of a file that was predicted on at this size."""
    pixels = read_picture(path)
    if pixels.shape[1::-1] != size:
        raise UnreadableFileError(path, "the file has changed since the model saw it")
    return pixels


def views_for(picture: Picture, preprocessing: Preprocessing) -> Views:
    """For where there is no backend yet."""
    if isinstance(picture, str | os.PathLike):
        pixels, _ = read_reduced(Path(picture).expanduser(), _enough_for(preprocessing))
        return make_views(pixels, preprocessing)
    return make_views(pixels_of(picture), preprocessing)


def calibration_from(pictures: Sequence[Picture]) -> Callable[[Preprocessing], list[Views]]:
    return lambda preprocessing: [views_for(x, preprocessing) for x in evenly_spread(pictures)]


def _enough_for(preprocessing: Preprocessing) -> int | None:
    # An antialiased resize discards fine detail anyway, provided that it still shrinks by two.
    return 2 * max(preprocessing.sides) if preprocessing.resize == "bicubic" else None
