"""Boxes, and a map's pixels at the picture's size."""

from functools import lru_cache

import numpy as np

from zoomnext.media.views import bilinear_taps

Box = tuple[int, int, int, int]  # left, top, right, bottom: `mask[top:bottom, left:right]`
Size = tuple[int, int]  # width, height

TOUCHING = np.ones((3, 3), bool)  # pixels that share a corner belong together
_taps = lru_cache(maxsize=16)(bilinear_taps)  # a camera's pictures have one size
_ROWS_AT_ONCE = 64  # few enough to stay in the processor's cache


def mean_probability(probabilities: np.ndarray) -> float:
    return float(probabilities.mean(dtype=np.float64))


def window_over(values: np.ndarray, level: float, size: Size) -> tuple[slice, slice]:
    """The picture's rows and columns that can exceed `level`: interpolation makes no new peaks."""
    low = level - 1e-6
    return _reach(values.max(1) > low, size[1]), _reach(values.max(0) > low, size[0])


def resized_window(values: np.ndarray, size: Size, rows: slice, columns: slice) -> np.ndarray:
    """Part of the bilinear resize, equal bit for bit to that part of the whole."""
    wide, above, below, down = _widened(values, size, rows, columns)
    resized = np.empty((len(down), wide.shape[1]), np.float32)
    for start in range(0, len(down), _ROWS_AT_ONCE):
        band = slice(start, start + _ROWS_AT_ONCE)
        upper = wide[above[band]]
        resized[band] = upper + (wide[below[band]] - upper) * down[band, None]
    return resized


def pixels_over(
    values: np.ndarray, level: float, size: Size, rows: slice, columns: slice
) -> np.ndarray:
    """`resized_window(...) > level`, which interpolates down the picture only along outlines."""
    wide, above, _, down = _widened(values, size, rows, columns)
    over = wide > level
    pixels = over[above]
    gaps, xs = np.divmod(np.flatnonzero(over[:-1] != over[1:]), max(1, wide.shape[1]))
    # Between two of the map's rows lie so many of the picture's.
    counts = np.bincount(above, minlength=len(wide))
    first, repeats = (counts.cumsum() - counts)[gaps], counts[gaps]
    ys = np.arange(repeats.sum()) + (first - repeats.cumsum() + repeats).repeat(repeats)
    upper, lower = (wide[gaps + step, xs].repeat(repeats) for step in (0, 1))
    pixels[ys, xs.repeat(repeats)] = upper + (lower - upper) * down[ys] > level
    return pixels


def _widened(values: np.ndarray, size: Size, rows: slice, columns: slice) -> tuple[np.ndarray, ...]:
    """The map's rows that the window needs, resized across; and the taps down those."""
    left, right, across = (x[columns] for x in _taps(values.shape[1], size[0]))
    above, below, down = (x[rows] for x in _taps(values.shape[0], size[1]))
    top = int(above[0]) if above.size else 0
    values = values[top : below.max(initial=0) + 1]
    wide, steps = values.take(left, axis=1), values.take(right, axis=1)
    steps -= wide
    steps *= across
    wide += steps
    return wide, above - top, below - top, down


def extent(marked: np.ndarray) -> tuple[slice, slice]:
    """The rows and columns that hold the marked cells."""
    return _span(marked.max(1, initial=False)), _span(marked.max(0, initial=False))


def _reach(marked: np.ndarray, new: int) -> slice:
    """The new positions that the marked old ones contribute to."""
    first, second, _ = _taps(len(marked), new)
    return _span(marked[first] | marked[second])


def _span(marked: np.ndarray) -> slice:
    places = np.flatnonzero(marked)
    return slice(int(places[0]), int(places[-1]) + 1) if places.size else slice(0, 0)
