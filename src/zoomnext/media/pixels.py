"""Whatever a caller gives as a picture, as (H, W, 3) uint8 RGB."""

import os
from pathlib import Path

import numpy as np
from PIL import Image

from zoomnext.core.errors import ZoomNextError
from zoomnext.media.pictures import read_picture, to_rgb, turned_upright

Picture = str | os.PathLike[str] | Image.Image | np.ndarray


def whole_pixels(picture: Picture) -> np.ndarray:
    if isinstance(picture, str | os.PathLike):
        return read_picture(Path(picture).expanduser())
    return pixels_of(picture)


def pixels_of(picture: object) -> np.ndarray:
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
