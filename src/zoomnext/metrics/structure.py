"""The S-measure (Fan et al., 2017), from the histograms of the picture's four quarters."""

import numpy as np

from zoomnext.metrics.levels import EPSILON, count_levels


def count_quarters(levels: np.ndarray, truth: np.ndarray) -> np.ndarray:
    """(4, 2, 256): `count_levels` of the four parts that meet at the object's centroid."""
    pixels = truth.view(np.uint8)
    row = _centroid(pixels.sum(axis=1, dtype=np.uint32))
    column = _centroid(pixels.sum(axis=0, dtype=np.uint32))
    return np.stack(
        [
            count_levels(levels[rows, columns], truth[rows, columns])
            for rows in (slice(row), slice(row, None))
            for columns in (slice(column), slice(column, None))
        ]
    )


def s_measure(quarters: np.ndarray, values: np.ndarray) -> float:
    background, on_object = counts = quarters.sum(axis=0)
    size = counts.sum()
    if not on_object.any():
        return float(1 - background @ values / size)
    if not background.any():
        return float(on_object @ values / size)
    objects = _object_score(on_object, values) + _object_score(background, 1 - values)
    regions = sum(_region_score(quarter, values) for quarter in quarters if quarter.any())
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


def _region_score(counts: np.ndarray, values: np.ndarray) -> float:
    """The structural similarity of one quarter, times its number of pixels."""
    pixels = counts.sum(axis=0)
    size = pixels.sum()
    mean, coverage = _mean(pixels, values), counts[1].sum() / size
    centred = values - mean
    freedom = size - 1 + EPSILON
    variances = (pixels @ centred**2 + size * coverage * (1 - coverage)) / freedom
    covariance = ((1 - coverage) * counts[1] - coverage * counts[0]) @ centred / freedom
    agreement = 4 * mean * coverage * covariance
    spread = (mean**2 + coverage**2) * variances
    if agreement == 0:
        return size * float(spread == 0)
    return size * agreement / (spread + EPSILON)
