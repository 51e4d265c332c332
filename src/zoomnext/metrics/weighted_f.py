"""The weighted F-measure (Margolin et al., 2014), computed only where the answer can change.

The definition takes a distance transform and a blur of the whole picture. But the blur counts
only on the object, which needs a rim of three pixels, and distances only at false alarms.
"""

from itertools import product

import numpy as np

from zoomnext.metrics.levels import EPSILON

_REACH = 3  # of the 7x7 Gaussian through which well-found neighbours excuse a miss
_BELL = np.exp(-(np.arange(-_REACH, _REACH + 1) ** 2) / (2 * 5**2))
_TAPS = (_BELL / _BELL.sum()).astype(np.float32)
_SEARCH = 4  # how far along a row or column a rim pixel's nearest object pixel can be
# Nearest first. Ties go left and then up, as in the distance transform of published scores.
_STEPS = sorted(
    (down**2 + right**2, right, down)
    for down, right in product(range(-_SEARCH, _SEARCH + 1), repeat=2)
    if 0 < down**2 + right**2 <= 2 * _REACH**2
)
_FAR = 120  # pixels; beyond this a false alarm's weight is 2 to within 1e-7
_STRIP = 64  # rows handled at a time, so that they stay in the processor's cache


def weighted_f(
    levels: np.ndarray, truth: np.ndarray, counts: np.ndarray, values: np.ndarray
) -> float:
    area = int(counts[1].sum())
    if area == 0:
        return 0.0
    near = _box(truth, _FAR)
    false_alarms = 2 * (counts[0] @ values) - _discount(levels[near], truth[near], values)
    rimmed = _box(truth, _REACH)
    hits = area - _misses(levels[rimmed], truth[rimmed], values)
    recall, precision = hits / area, hits / (hits + false_alarms + EPSILON)
    return float(2 * recall * precision / (recall + precision + EPSILON))


def _discount(levels: np.ndarray, truth: np.ndarray, values: np.ndarray) -> float:
    """A false alarm weighs 2, less a discount that halves with every 5 pixels from the object."""
    alarms = (levels >= int(np.count_nonzero(values == 0))) & ~truth
    along_rows = np.full((len(truth) + 2 * _FAR, truth.shape[1]), _FAR**2, dtype=np.uint16)
    along_rows[_FAR:-_FAR] = _distances_along_rows(truth)
    along_rows[_FAR:-_FAR] **= 2
    total = 0.0
    for top in range(0, len(truth), _STRIP):
        rows = slice(top, top + _STRIP)
        columns = np.flatnonzero(alarms[rows].any(axis=0))
        if len(columns):
            span = slice(columns[0], columns[-1] + 1)
            wanted = alarms[rows, span]
            squared = _squared_distances(along_rows[top:, span], wanted)[wanted]
            discounts = np.exp2(np.sqrt(squared, dtype=np.float32) / -5)
            total += float((discounts * values.take(levels[rows, span][wanted])).sum())
    return total


def _distances_along_rows(truth: np.ndarray) -> np.ndarray:
    """To the nearest object pixel of the same row, up to _FAR, in steps that double."""
    distances = ~truth * np.uint8(_FAR)
    for step in (1, 2, 4, 8, 16, 32, 64):
        longer = distances + np.uint8(step)
        np.minimum(distances[:, step:], longer[:, :-step], out=distances[:, step:])
        np.minimum(distances[:, :-step], longer[:, step:], out=distances[:, :-step])
    return distances


def _squared_distances(along_rows: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    """Look at ever farther rows until no wanted pixel can gain. `along_rows` starts _FAR above."""
    height = len(wanted)
    along_rows = np.ascontiguousarray(along_rows[: height + 2 * _FAR])
    best = along_rows[_FAR : _FAR + height] * wanted
    through_row = np.empty_like(best)
    for step in range(1, _FAR):
        if step % 4 == 0 and best.max() <= step**2:
            break
        above, below = along_rows[_FAR - step :], along_rows[_FAR + step :]
        np.minimum(above[:height], below[:height], out=through_row)
        through_row += step**2
        np.minimum(best, through_row, out=best)
    return best


def _fill_rim(levels: np.ndarray, truth: np.ndarray, inside: np.ndarray) -> None:
    """Give each background pixel that the blur reaches the level of its nearest object pixel."""
    places = np.flatnonzero(_dilated(truth, _REACH) & inside & ~truth)
    for _, right, down in _STEPS:
        tried = places + (down * truth.shape[1] + right)
        found = truth.take(tried)
        levels.put(places[found], levels.take(tried[found]))
        places = places[~found]


def _misses(levels: np.ndarray, truth: np.ndarray, values: np.ndarray) -> float:
    """The error on the object, each pixel's capped by the blurred error around it."""
    inside = np.pad(np.ones_like(truth), _SEARCH)  # the blur sees no error beyond the picture
    levels, truth = np.pad(levels, _SEARCH), np.pad(truth, _SEARCH)
    _fill_rim(levels, truth, inside)
    errors = (1 - values).astype(np.float32)
    total = 0.0
    for top in range(_REACH, len(truth) - _REACH, _STRIP):
        bottom = min(top + _STRIP, len(truth) - _REACH)
        columns = np.flatnonzero(truth[top:bottom].any(axis=0))
        if len(columns):
            left, right = columns[0], columns[-1] + 1
            window = np.s_[top - _REACH : bottom + _REACH, left - _REACH : right + _REACH]
            error = errors.take(levels[window])
            error *= inside[window]
            blurred = _blur_rows(_blur_rows(error).T).T
            np.minimum(blurred, error[_REACH:-_REACH, _REACH:-_REACH], out=blurred)
            blurred *= truth[top:bottom, left:right]
            total += float(blurred.sum())
    return total


def _blur_rows(padded: np.ndarray) -> np.ndarray:
    size = len(padded) - 2 * _REACH
    blurred = padded[_REACH : _REACH + size] * _TAPS[_REACH]
    for tap in range(_REACH):
        pair = padded[tap : tap + size] + padded[2 * _REACH - tap :][:size]
        pair *= _TAPS[tap]
        blurred += pair
    return blurred


def _dilated(mask: np.ndarray, reach: int) -> np.ndarray:
    """Grown by a square."""
    for _ in range(2):
        grown = mask.copy(order="K")
        for shift in range(1, reach + 1):
            grown[shift:] |= mask[:-shift]
            grown[:-shift] |= mask[shift:]
        mask = grown.T
    return mask


def _box(mask: np.ndarray, margin: int) -> tuple[slice, slice]:
    rows, columns = (np.flatnonzero(mask.any(axis=axis)) for axis in (1, 0))
    return (
        slice(max(rows[0] - margin, 0), rows[-1] + 1 + margin),
        slice(max(columns[0] - margin, 0), columns[-1] + 1 + margin),
    )
