"""Laying a label over its picture: sizes, and photos that EXIF turns."""

import math
import struct
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image

from zoomnext.core.console import counted
from zoomnext.core.errors import UnreadableFileError
from zoomnext.media.pictures import TO_UPRIGHT, open_picture

Size = tuple[int, int]

_SHAPE_TOLERANCE = math.log(1.1)  # of the aspect ratio; CHAMELEON's odd masks are 3% off
_SIDES_SWAPPED = (5, 6, 7, 8)  # EXIF orientations


def is_transposed(size: Size, other: Size) -> bool:
    if size == other[::-1]:
        return size != other
    return _shape_gap(size, other[::-1]) < _SHAPE_TOLERANCE < _shape_gap(size, other)


def check_shape(label: Path, size: Size, picture_size: Size, picture: Path | None) -> None:
    """Refuse a label that resizing would not lay over its picture."""
    name = f" {picture.name}" if picture else ""
    sizes = "the label is {}x{} and its upright picture{} {}x{}".format(*size, name, *picture_size)
    if is_transposed(size, picture_size):
        raise UnreadableFileError(label, f"{sizes}: it is transposed. Rotate it to match")
    if _shape_gap(size, picture_size) > _SHAPE_TOLERANCE:
        raise UnreadableFileError(label, f"{sizes}, another shape. Check that they belong together")


def stored_turn(picture: Path | None, label_size: Size, size: Size) -> int | None:
    """The photo's EXIF orientation, if the label's size shows that it lies on the stored pixels.

    Some tools show a photo upright and others as it is stored.
    """
    if picture is None or not is_transposed(label_size, size):
        return None
    orientation, _ = _orientation(picture)
    return orientation if orientation in _SIDES_SWAPPED else None


def turned_with(mask: np.ndarray, label: Path, picture: Path | None, size: Size) -> np.ndarray:
    """The mask at its own size, the same way up as the upright picture."""
    if turn := stored_turn(picture, (mask.shape[1], mask.shape[0]), size):
        mask = np.array(Image.fromarray(mask).transpose(TO_UPRIGHT[turn]))
    check_shape(label, (mask.shape[1], mask.shape[0]), size, picture)
    return mask


def laid_over(mask: np.ndarray, label: Path, picture: Path | None, size: Size) -> np.ndarray:
    mask = turned_with(mask, label, picture, size)
    if mask.shape[::-1] == size:
        return mask
    return np.array(Image.fromarray(mask).resize(size, Image.Resampling.BILINEAR))


def unsettled_turns(pictures: Sequence[tuple[Path, bool]]) -> list[str]:
    """Warn of turned photos whose labels cannot tell. The flag: the label records a size."""
    unsettled = []
    for picture, has_size in pictures:
        try:
            orientation, (width, height) = _orientation(picture)
        except UnreadableFileError:
            continue  # reported by whoever uses the picture
        size_tells = has_size and orientation in _SIDES_SWAPPED and width != height
        if orientation in TO_UPRIGHT and not size_tells:
            unsettled.append(picture)
    if not unsettled:
        return []
    return [
        f"Warning: EXIF orientation turns {counted(len(unsettled), 'picture')}, such as "
        f"{unsettled[0].name}, and the labels cannot tell which way up the tool showed them. They "
        "are laid on the upright picture. If the tool showed the stored pixels, remove the "
        "pictures' orientation tag."
    ]


def _orientation(picture: Path) -> tuple[int | None, Size]:
    with open_picture(picture) as image:
        try:  # PNG's own getexif would decode the whole picture
            orientation = Image.Image.getexif(image).get(ExifTags.Base.Orientation)
        except (OSError, ValueError, SyntaxError, TypeError, struct.error):
            orientation = None
        return orientation if isinstance(orientation, int) else None, image.size


def _shape_gap(size: Size, other: Size) -> float:
    return abs(math.log(size[0] * other[1] / (size[1] * other[0])))
