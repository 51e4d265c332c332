"""What the drawn label formats share: JSON, filling polygons, and the photo's rotation."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from PIL import ExifTags, Image

from zoomnext.core.errors import UnreadableFileError
from zoomnext.labels.masks import check_shape, is_transposed, resize_mask
from zoomnext.media.pictures import MAX_PIXELS, TO_UPRIGHT, open_picture


def read_json(path: Path) -> Any:
    try:
        return json.loads(path.read_bytes())
    except OSError as error:
        raise UnreadableFileError(path, error.strerror or str(error)) from error
    except ValueError as error:
        cause = f"not valid UTF-8 JSON ({error}). Export it again from the labelling tool"
        raise UnreadableFileError(path, cause) from error


@contextmanager
def expecting(path: Path, what: str) -> Iterator[None]:
    """Turn the failures of walking a malformed document into a message."""
    try:
        yield
    except (KeyError, IndexError, TypeError, ValueError, AttributeError, OverflowError) as error:
        detail = f"{error} is missing" if isinstance(error, KeyError) else str(error)
        cause = f"{what} is malformed: {detail}. Export it again from the labelling tool"
        raise UnreadableFileError(path, cause) from error


def canvas_size(width: Any, height: Any, picture_size: tuple[int, int]) -> tuple[int, int]:
    """The size that the tool recorded, or the picture's where it recorded none."""
    if not width or not height:
        return picture_size
    size = int(width), int(height)
    if min(size) < 1 or size[0] * size[1] > MAX_PIXELS:
        raise ValueError(f"{width}x{height} is not a picture's size")
    return size


def as_points(coordinates: Any) -> np.ndarray:
    """(N, 2) x and y, from pairs or from a flat list."""
    values = np.array(coordinates, dtype=np.float64)
    if values.size % 2 or not np.isfinite(values).all():
        raise ValueError("its points are not pairs of numbers")
    return values.reshape(-1, 2)


def fill_polygon(mask: np.ndarray, points: np.ndarray) -> None:
    """Set the pixels whose centre is inside, by the even-odd rule. (0, 0) is a pixel's corner."""
    height, width = mask.shape
    start, end = points, np.roll(points, -1, axis=0)
    first_rows = np.ceil(np.minimum(start[:, 1], end[:, 1]) - 0.5).clip(0, height).astype(int)
    end_rows = np.ceil(np.maximum(start[:, 1], end[:, 1]) - 0.5).clip(0, height).astype(int)
    spans = end_rows - first_rows
    if not spans.any():
        return
    # One entry for each crossing of an edge with a row of pixel centres.
    edges = np.repeat(np.arange(len(points)), spans)
    rows = first_rows[edges] + np.arange(len(edges)) - (spans.cumsum() - spans)[edges]
    (x0, y0), (x1, y1) = start[edges].T, end[edges].T
    crossings = x0 + (rows + 0.5 - y0) * (x1 - x0) / (y1 - y0)
    columns = np.ceil(crossings - 0.5).clip(0, width).astype(int)
    top, bottom = rows.min(), rows.max() + 1
    flips = np.zeros((bottom - top, width + 1), dtype=np.uint8)
    np.bitwise_xor.at(flips, (rows - top, columns), 1)
    mask[top:bottom] |= np.bitwise_xor.accumulate(flips, axis=1)[:, :width].astype(bool)


def lay_over_picture(
    drawn: np.ndarray, label: Path, picture: Path, size: tuple[int, int]
) -> np.ndarray:
    """A drawing at the tool's recorded size, as a mask for the upright picture.

    Some tools show a photo upright and others as it is stored. The recorded size tells which.
    """
    mask = Image.fromarray(drawn.astype(np.uint8) * np.uint8(255))
    if is_transposed(mask.size, size):
        with open_picture(picture) as image:
            orientation = image.getexif().get(ExifTags.Base.Orientation)
        if orientation in (5, 6, 7, 8):  # those that swap the sides
            mask = mask.transpose(TO_UPRIGHT[orientation])
    check_shape(label, mask.size, size)
    return resize_mask(np.array(mask), size)
