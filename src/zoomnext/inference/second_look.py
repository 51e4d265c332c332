"""The zoom strategy carried further: run again on a crop around each small find, and merge."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from PIL import Image
from scipy import ndimage

from zoomnext.runtimes.interface import Runtime

_HINT = 0.2  # a region this probable earns a look
_MOST_LOOKS = 4
_CONTEXT = 2.0  # a window's side over its region's
_GREATEST_ZOOM = 12
_LEAST_ZOOM = 1.4  # less would show nothing new
_FEWEST_PIXELS = 160  # along a window's side
_TRUST = 0.8  # the second look's share in the middle of its window
_FADE = 0.15  # the part of a window's side over which that share falls to 0


class Window(NamedTuple):
    """In the picture's pixels."""

    left: int
    top: int
    right: int
    bottom: int


def look_again(runtime: Runtime, first: np.ndarray, pixels: Callable[[], np.ndarray]) -> np.ndarray:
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
    return merge_looks(first, dict(zip(windows, maps, strict=True)), size)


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


def merge_looks(
    first: np.ndarray, looks: dict[Window, np.ndarray], size: tuple[int, int]
) -> np.ndarray:
    """At the resolution of the closest look, or the picture's if that is lower."""
    scale = min(1, max(len(look) / (x.right - x.left) for x, look in looks.items()))
    width, height = (max(1, round(scale * side)) for side in size)
    merged = _resized(first, width, height)
    for window, look in reversed(looks.items()):  # the strongest has the last word
        left, right = (round(x * width / size[0]) for x in (window.left, window.right))
        top, bottom = (round(y * height / size[1]) for y in (window.top, window.bottom))
        share = _TRUST * np.outer(_fading(top, bottom, height), _fading(left, right, width))
        part = merged[top:bottom, left:right]
        part += share * (_resized(look, right - left, bottom - top) - part)
    return merged


def _fading(start: int, stop: int, extent: int) -> np.ndarray:
    """Towards a window's edge, where it cuts things off; but not towards the picture's."""
    inward = (np.arange(stop - start) + 0.5) / (_FADE * (stop - start))
    return np.minimum(inward + (start == 0), inward[::-1] + (stop == extent)).clip(max=1)


def _resized(values: np.ndarray, width: int, height: int) -> np.ndarray:
    return np.array(Image.fromarray(values).resize((width, height), Image.Resampling.BILINEAR))
