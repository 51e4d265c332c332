"""The zoom strategy carried further: run again on a crop around each small find, and merge."""

from collections.abc import Callable

import numpy as np
from scipy import ndimage

from zoomnext.backends.interface import Backend
from zoomnext.objects.prediction import CloseUp, Prediction, Window

_HINT = 0.2  # a region this probable earns a look
_MOST_LOOKS = 4
_CONTEXT = 2.0  # a window's side over its region's
_GREATEST_ZOOM = 12
_LEAST_ZOOM = 1.4  # less would show nothing new
_FEWEST_PIXELS = 160  # along a window's side


def look_again(runtime: Backend, first: np.ndarray, pixels: Callable[[], np.ndarray]) -> np.ndarray:
    """A finer map of the same picture, or `first` itself if nothing in it is small."""
    if first.max() <= _HINT:
        return first  # an empty scene is not even read again
    picture = pixels()
    size = picture.shape[1], picture.shape[0]
    windows = choose_windows(first, size)
    if not windows:
        return first
    crops = (picture[x.top : x.bottom, x.left : x.right] for x in windows)
    maps = runtime.run([runtime.views_of(crop) for crop in crops])
    return Prediction(first, size, close_ups=tuple(map(CloseUp, windows, maps))).merged_map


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
