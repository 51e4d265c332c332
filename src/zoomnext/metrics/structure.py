"""The S-measure (Fan et al., 2017), from the histograms of the picture's four quarters."""

from dataclasses import dataclass
from itertools import product

import numpy as np

from zoomnext.metrics.levels import EPSILON, count_levels


@dataclass(frozen=True)
class Quarter:
    box: tuple[slice, slice]
    counts: np.ndarray  # as `count_levels` gives them


def split_in_quarters(levels: np.ndarray, truth: np.ndarray) -> list[Quarter]:
    """The parts that meet at the object's centroid. On the last row or column there are fewer."""
    pixels = truth.view(np.uint8)
    row = _centroid(pixels.sum(axis=1, dtype=np.uint32))
    column = _centroid(pixels.sum(axis=0, dtype=np.uint32))
    boxes = product((slice(row), slice(row, None)), (slice(column), slice(column, None)))
    return [Quarter(box, count_levels(levels[box], truth[box])) for box in boxes if truth[box].size]


def s_measure(quarters: list[Quarter], values: np.ndarray, shape: tuple[int, ...]) -> float:
    background, on_object = counts = np.sum([quarter.counts for quarter in quarters], axis=0)
    size = counts.sum()
    if not on_object.any():
        return float(1 - background @ values / size)
    if not background.any():
        return float(on_object @ values / size)
    objects = _object_score(on_object, values) + _object_score(background, 1 - values)
    regions = sum(_region_score(quarter, values, shape) for quarter in quarters)
    return max(0.0, float(objects + regions) / (2 * int(size)))


def _centroid(areas: np.ndarray) -> int:
    """The first row or column after the object's centre."""
    return round(int(areas @ np.arange(len(areas))) / max(int(areas.sum()), 1)) + 1


def _mean(pixels: np.ndarray, values: np.ndarray) -> float:
    # Shares, so that a constant region's mean is exact and its variance exactly 0.
    return float((pixels / pixels.sum()) @ values)


def _object_score(pixels: np.ndarray, values: np.ndarray) -> float:
    """How high and how even the values are, times the number of pixels."""
    size, mean = pixels.sum(), _mean(pixels, values)
    deviation = np.sqrt(pixels @ (values - mean) ** 2 / max(size - 1, 1))
    return size * 2 * mean / (mean**2 + 1 + deviation + EPSILON)


def _region_score(quarter: Quarter, values: np.ndarray, shape: tuple[int, ...]) -> float:
    """The structural similarity of one quarter, times its number of pixels."""
    counts = quarter.counts
    pixels = counts.sum(axis=0)
    size = pixels.sum()
    mean, coverage = _mean(pixels, values), counts[1].sum() / size
    centred = values - mean
    freedom = size - 1 + EPSILON
    variances = (pixels @ centred**2 + size * coverage * (1 - coverage)) / freedom
    covariance = ((1 - coverage) * counts[1] - coverage * counts[0]) @ centred / freedom
    agreement = 4 * mean * coverage * covariance
    spread = (mean**2 + coverage**2) * variances
    if spread == 0 and 0 < mean < 1:
        # Flat in both. Published scores give it 1 or 0, by whether its mean survives rounding.
        return size * float(np.full(shape, mean)[quarter.box].mean() == mean)
    if agreement == 0:
        return size * float(spread == 0)
    return size * agreement / (spread + EPSILON)
