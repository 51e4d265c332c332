"""Where a closer look pays, and taking it. The numbers were chosen on held-out photos."""

import math
from typing import NamedTuple

import numpy as np
from PIL import Image
from scipy import ndimage

from zoomnext.objects.prediction import CloseUp, Window, resized_map
from zoomnext.objects.regions import TOUCHING, Size

HINT = 0.2  # a region this probable earns a look
_CRUMB = 0.15  # of the strongest region's strength: a weaker one is a crumb
_GREATEST_ZOOM = 12
_FEWEST_PIXELS = 130  # along a window's side
_LONGEST = 1.6  # a window's longer side over its shorter, since the network sees it as a square


class Region(NamedTuple):
    """A connected part of a map."""

    box: Window
    cells: np.ndarray  # bool, at the map's shape


def hinted_regions(values: np.ndarray, size: Size, most: int, crumbs: bool = False) -> list[Region]:
    """The strongest first."""
    if values.max() <= HINT:
        return []
    labels, _ = ndimage.label(values > HINT, TOUCHING)
    strengths = np.bincount(labels.ravel(), values.ravel())[1:]
    regions = []
    for index in np.argsort(-strengths, kind="stable")[:most]:
        if crumbs or strengths[index] >= _CRUMB * strengths.max():
            cells = labels == index + 1
            regions.append(Region(box_of(cells, Window(0, 0, *size)), cells))
    return regions


def box_of(cells: np.ndarray, window: Window) -> Window:
    """In the picture's pixels, of the marked cells of that window's map."""
    corners = np.reshape(Image.fromarray(cells).getbbox() or (0, 0, 0, 0), (2, 2))
    low, high = corners * window.size / cells.shape[::-1] + window[:2]
    return Window(*np.floor(low).astype(int).tolist(), *np.ceil(high).astype(int).tolist())


def window_around(box: Window, size: Size, margin: float) -> Window:
    """Each side is longer than the box's by `margin` times the root of the box's area."""
    extent = np.array(size)
    sides = np.add(box.size, margin * math.sqrt(box.area))
    sides = sides.clip(max(max(size) / _GREATEST_ZOOM, _FEWEST_PIXELS, sides.max() / _LONGEST))
    sides = np.minimum(sides.round(), extent).astype(int)
    start = np.clip((np.add(box[:2], box[2:]) - sides) // 2, 0, extent - sides)
    return Window(*start.tolist(), *(start + sides).tolist())


def crop(picture: np.ndarray, window: Window) -> np.ndarray:
    return picture[window.top : window.bottom, window.left : window.right]


def map_within(values: np.ndarray, window: Window, size: Size, shape: Size) -> np.ndarray:
    """That part of a whole picture's map, at `shape`."""
    image = Image.fromarray(values)
    left, top, right, bottom = np.multiply(window, image.size * 2) / (size * 2)
    box = left, top, min(right, image.width), min(bottom, image.height)
    return np.asarray(image.resize(shape[::-1], Image.Resampling.BILINEAR, box))


def cut_by(values: np.ndarray, window: Window, size: Size) -> np.ndarray:
    """The cells of those regions that reach beyond the window: a look there cannot judge them."""
    labels, _ = ndimage.label(values > HINT, TOUCHING)
    outside = labels.copy()
    outside[window.cells(values.shape, size)] = 0
    return ndimage.binary_dilation(np.isin(labels, outside[outside > 0]))


def with_close_up(values: np.ndarray, close_up: CloseUp, size: Size) -> np.ndarray:
    """A whole picture's map as it stands after that look, no finer than it was."""
    changed = values.copy()
    part = changed[close_up.window.cells(values.shape, size)]
    part[:] = resized_map(close_up.map, part.shape[1], part.shape[0])
    return changed
