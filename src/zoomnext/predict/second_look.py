"""The zoom strategy carried further: run again on a crop around each small find, and merge."""

import math
from collections.abc import Callable

import numpy as np
from PIL import Image
from scipy import ndimage

from zoomnext.backends.interface import Backend
from zoomnext.objects.prediction import CloseUp, Window

_HINT = 0.2  # a region this probable earns a look
_MOST_LOOKS = 4
_CONTEXT = 2.0  # a window's side over its region's
_GREATEST_ZOOM = 12
_LEAST_ZOOM = 1.4  # less would show nothing new
_FEWEST_PIXELS = 160  # along a window's side


def look_again(
    backend: Backend, first: np.ndarray, pixels: Callable[[], np.ndarray], *, in_clip: bool = False
) -> tuple[CloseUp, ...]:
    """Close-ups of what is small in `first`, which came from a video model's clip if `in_clip`."""
    if first.max() <= _HINT:
        return ()  # an empty scene is not even read again
    picture = pixels()
    size = picture.shape[1], picture.shape[0]
    windows = choose_windows(first, size)
    if not windows:
        return ()
    crops = (picture[x.top : x.bottom, x.left : x.right] for x in windows)
    maps = backend.maps_of([backend.views_of(crop) for crop in crops])
    # A close-up is a still, so it must not take back what only motion showed.
    by_motion = first - backend.maps_of([backend.views_of(picture)])[0] if in_clip else 0 * first
    return tuple(
        CloseUp(window, np.maximum(values, _floor(first, by_motion, window, size, values.shape)))
        for window, values in zip(windows, maps, strict=True)
    )


def _floor(
    first: np.ndarray,
    by_motion: np.ndarray,
    window: Window,
    size: tuple[int, int],
    shape: tuple[int, ...],
) -> np.ndarray:
    """The least that a close-up may say. It cannot judge a neighbour of which it sees a part."""
    left, top, right, bottom = np.multiply(window, first.shape[::-1] * 2) / (size * 2)
    labels, _ = ndimage.label(first > _HINT, np.ones((3, 3)))
    outside = labels.copy()
    outside[math.floor(top) : math.ceil(bottom), math.floor(left) : math.ceil(right)] = 0
    neighbours = ndimage.binary_dilation(np.isin(labels, outside[outside > 0]))
    kept = Image.fromarray(np.where(neighbours, first, by_motion))
    box = (left, top, min(right, kept.width), min(bottom, kept.height))
    return np.asarray(kept.resize((shape[1], shape[0]), Image.Resampling.BILINEAR, box))


def choose_windows(first: np.ndarray, size: tuple[int, int]) -> list[Window]:
    """Squares around the strongest small regions. One inside an earlier window needs none."""
    labels, count = ndimage.label(first > _HINT, np.ones((3, 3)))
    strengths = ndimage.sum_labels(first, labels, np.arange(1, count + 1))
    regions = ndimage.find_objects(labels)
    extent = np.array(size)
    scale = extent / first.shape[::-1]
    seen: list[tuple[np.ndarray, np.ndarray]] = []
    windows: list[Window] = []
    for index in np.argsort(-strengths, kind="stable"):
        rows, columns = regions[index]
        low, high = scale * (columns.start, rows.start), scale * (columns.stop, rows.stop)
        if any((start <= low).all() and (high <= end).all() for start, end in seen):
            continue
        side = max(_CONTEXT * max(high - low), max(size) / _GREATEST_ZOOM, _FEWEST_PIXELS)
        sides = np.minimum(round(side), extent)
        if sides.prod() * _LEAST_ZOOM**2 > extent.prod():
            continue
        start = np.clip((low + high - sides) / 2, 0, extent - sides).astype(int)
        seen.append((start, start + sides))
        windows.append(Window(*start.tolist(), *(start + sides).tolist()))
        if len(windows) == _MOST_LOOKS:
            break
    return windows
