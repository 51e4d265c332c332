"""From what a user has, a file or pixels, to the views that a model's weights expect."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from zoomnext.backends.interface import Backend
from zoomnext.core.architecture import Preprocessing
from zoomnext.core.errors import ZoomNextError
from zoomnext.media.frames import evenly_spread
from zoomnext.media.pictures import read_picture, read_reduced, to_rgb, turned_upright
from zoomnext.media.views import Views, make_views

Picture = str | os.PathLike[str] | Image.Image | np.ndarray


class Viewed(NamedTuple):
    views: Views
    size: tuple[int, int]  # the upright picture's width and height
    pixels: np.ndarray | None  # the whole picture, unless it was decoded at a reduced size


def view(picture: Picture, runtime: Backend) -> Viewed:
    pixels, size = _enough_pixels(picture, runtime.preprocessing)
    return Viewed(runtime.views_of(pixels), size, pixels if pixels.shape[1] == size[0] else None)


def views_for(picture: Picture, preprocessing: Preprocessing) -> Views:
    """For where there is no runtime yet."""
    return make_views(_enough_pixels(picture, preprocessing)[0], preprocessing)


def whole_pixels(picture: Picture) -> np.ndarray:
    if isinstance(picture, str | os.PathLike):
        return read_picture(Path(picture).expanduser())
    return _pixels_of(picture)


def calibration_from(pictures: Sequence[Picture]) -> Callable[[Preprocessing], list[Views]]:
    return lambda preprocessing: [views_for(x, preprocessing) for x in evenly_spread(pictures)]


def _enough_pixels(
    picture: Picture, preprocessing: Preprocessing
) -> tuple[np.ndarray, tuple[int, int]]:
    if isinstance(picture, str | os.PathLike):
        # An antialiased resize discards fine detail anyway, provided that it still shrinks by two.
        enough = 2 * max(preprocessing.sides) if preprocessing.resize == "bicubic" else None
        return read_reduced(Path(picture).expanduser(), enough)
    pixels = _pixels_of(picture)
    return pixels, (pixels.shape[1], pixels.shape[0])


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
