"""The weighted F-measure (Margolin et al., 2014), computed only where the answer can change."""

import numpy as np
from scipy import ndimage

from zoomnext.metrics.levels import EPSILON

Box = tuple[slice, slice]

_REACH = 3  # of the 7x7 Gaussian through which well-found neighbours excuse a miss
_BELL = np.exp(-(np.arange(-_REACH, _REACH + 1) ** 2) / (2 * 5**2))
_TAPS = (_BELL / _BELL.sum()).astype(np.float32)
_HALVING_DISTANCE = 5
_FAR = 120  # pixels; beyond this a false alarm's weight is 2 to within 1e-7


def weighted_f(
    levels: np.ndarray, truth: np.ndarray, counts: np.ndarray, values: np.ndarray
) -> float:
    area = int(counts[1].sum())
    if area == 0:
        return 0.0
    near = _box(truth, _FAR)
    levels, truth = levels[near], truth[near]
    alarms = (levels >= int(np.count_nonzero(values == 0))) & ~truth
    window = _box(truth | alarms, _REACH)
    levels, truth, alarms = levels[window], truth[window], alarms[window]
    nearest = ndimage.distance_transform_edt(~truth, return_distances=False, return_indices=True)

    # A false alarm weighs 2, less a discount that halves with every few pixels from the object.
    places = np.flatnonzero(alarms)
    offsets = nearest.reshape(2, -1).take(places, axis=1) - np.divmod(places, truth.shape[1])
    distances = np.sqrt((offsets[0] ** 2 + offsets[1] ** 2).astype(np.float32))
    discounts = np.exp2(distances / -_HALVING_DISTANCE) * values.take(levels[alarms])
    false_alarms = 2 * (counts[0] @ values) - discounts.sum()

    hits = area - _misses(levels, truth, nearest, values)
    recall, precision = hits / area, hits / (hits + false_alarms + EPSILON)
    return float(2 * recall * precision / (recall + precision + EPSILON))


def _misses(
    levels: np.ndarray, truth: np.ndarray, nearest: np.ndarray, values: np.ndarray
) -> float:
    """The error on the object, each pixel's capped by the blurred error around it."""
    box = _box(truth, _REACH)
    # Background takes the error of its nearest object pixel, and the object keeps its own.
    sources = nearest[0][box] * truth.shape[1] + nearest[1][box]
    errors = (1 - values).astype(np.float32).take(levels.take(sources))
    blurred = _blur_rows(_blur_rows(np.pad(errors, _REACH)).T).T
    return float(np.minimum(errors, blurred)[truth[box]].sum(dtype=np.float64))


def _blur_rows(padded: np.ndarray) -> np.ndarray:
    size = len(padded) - 2 * _REACH
    blurred = padded[_REACH : _REACH + size] * _TAPS[_REACH]
    for tap in range(_REACH):
        pair = padded[tap : tap + size] + padded[2 * _REACH - tap :][:size]
        pair *= _TAPS[tap]
        blurred += pair
    return blurred


def _box(mask: np.ndarray, margin: int) -> Box:
    rows, columns = (np.flatnonzero(mask.any(axis=axis)) for axis in (1, 0))
    return (
        slice(max(rows[0] - margin, 0), rows[-1] + 1 + margin),
        slice(max(columns[0] - margin, 0), columns[-1] + 1 + margin),
    )
