"""From what a user has, a file or pixels, to the views that a model's weights expect."""

import os
from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path

import numpy as np
from PIL import Image

from zoomnext.backends.interface import Backend
from zoomnext.core.architecture import Preprocessing
from zoomnext.core.errors import UnreadableFileError, ZoomNextError
from zoomnext.core.threads import PixelBudget
from zoomnext.media.captures import stated_time
from zoomnext.media.frames import Frame, evenly_spread
from zoomnext.media.pictures import open_picture, read_picture, read_reduced, to_rgb, turned_upright
from zoomnext.media.views import Views, make_views

Picture = str | os.PathLike[str] | Image.Image | np.ndarray


class Reading:
    """One picture on its way through the pipeline, decoded in whichever thread needs it."""

    size: tuple[int, int]  # upright; known once the views are made

    def __init__(self, picture: Picture | Frame) -> None:
        self.frame = picture if isinstance(picture, Frame) else None
        self.path = self.frame.path if self.frame else None
        self.burst = 0  # which burst of its stream
        self.taken: datetime | None = None
        self._kept: np.ndarray | None = None
        if isinstance(picture, str | os.PathLike):
            self.path = Path(picture).expanduser()
        elif not self.frame:
            self._kept = _pixels_of(picture)
            if isinstance(picture, np.ndarray) and np.may_share_memory(self._kept, picture):
                self._kept = self._kept.copy()  # a camera refills its buffer before we get to it

    def views(self, backend: Backend, budget: PixelBudget, largest_kept: int) -> Views:
        """A file's pixels are kept for `pixels` if they are whole, and no more bytes than that."""
        if self.path is None:
            pixels = self.pixels()
            self.size = pixels.shape[1], pixels.shape[0]
            return backend.views_of(pixels)
        with open_picture(self.path) as image:
            count, self.taken = image.width * image.height, stated_time(image)
        with budget.holding(count):
            pixels, self.size = _reduced(self.path, backend.preprocessing)
            if pixels.shape[1] == self.size[0] and pixels.nbytes <= largest_kept:
                self._kept = pixels
            return backend.views_of(pixels)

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
        return make_views(_reduced(Path(picture).expanduser(), preprocessing)[0], preprocessing)
    return make_views(_pixels_of(picture), preprocessing)


def whole_pixels(picture: Picture) -> np.ndarray:
    if isinstance(picture, str | os.PathLike):
        return read_picture(Path(picture).expanduser())
    return _pixels_of(picture)


def calibration_from(pictures: Sequence[Picture]) -> Callable[[Preprocessing], list[Views]]:
    return lambda preprocessing: [views_for(x, preprocessing) for x in evenly_spread(pictures)]


def _reduced(path: Path, preprocessing: Preprocessing) -> tuple[np.ndarray, tuple[int, int]]:
    # An antialiased resize discards fine detail anyway, provided that it still shrinks by two.
    enough = 2 * max(preprocessing.sides) if preprocessing.resize == "bicubic" else None
    return read_reduced(path, enough)


def _pixels_of(picture: object) -> np.ndarray:
    if isinstance(picture, Image.Image):
        try:
            picture = to_rgb(turned_upright(picture))
        except (OSError, ValueError) as error:
            raise ZoomNextError(
                f"The PIL image cannot be read ({error}). Check that it is whole and still open."
            ) from error
    if not isinstance(picture, np.ndarray):
        raise ZoomNextError(
            f"A {type(picture).__name__} is not a picture. Give a path, a PIL image or an array."
        )
    is_rgb = picture.shape[2:] == (3,)
    is_other = picture.ndim == 2 or picture.shape[2:] == (4,)
    if picture.dtype != np.uint8 or not picture.size or not (is_rgb or is_other):
        raise ZoomNextError(
            f"A {picture.dtype} array of shape {picture.shape} is not a picture. Give uint8 values "
            "from 0 to 255, as (height, width, 3) in RGB order."
        )
    return np.ascontiguousarray(picture) if is_rgb else to_rgb(Image.fromarray(picture))
