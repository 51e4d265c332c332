"""Every metric that thresholds the map, from one pair of histograms."""

import numpy as np

from zoomnext.metrics.levels import EPSILON, LEVELS

CURVE_NAMES = ("precision", "recall", "f", "e", "dice", "iou")
_BETA_SQUARED = 0.3


def threshold_metrics(counts: np.ndarray, values: np.ndarray) -> np.ndarray:
    """(6, 257): each of CURVE_NAMES at thresholds 0 to 255, then at the adaptive threshold."""
    pixels = counts.sum(axis=0)
    adaptive = min(2 * (pixels @ values) / pixels.sum(), 1)
    # Values rise with the level, so a threshold selects every level from some level up.
    steps = (values * 255).astype(np.uint8)
    first_levels = np.append(
        np.searchsorted(steps, np.arange(LEVELS)), np.searchsorted(values, adaptive)
    )
    from_level = np.zeros((2, LEVELS + 1))
    from_level[:, :LEVELS] = counts[:, ::-1].cumsum(axis=1)[:, ::-1]
    false_alarms, hits = from_level[:, first_levels]
    background, area = counts.sum(axis=1)

    found = hits + false_alarms
    precision, recall = _ratio(hits, found), hits / max(area, 1)
    f = _ratio((1 + _BETA_SQUARED) * precision * recall, _BETA_SQUARED * precision + recall)
    e = _enhanced_alignment(hits, false_alarms, area, background)
    dice, iou = _ratio(2 * hits, found + area), _ratio(hits, false_alarms + area)
    return np.stack([precision, recall, f, e, dice, iou])


def _ratio(above: np.ndarray, below: np.ndarray) -> np.ndarray:
    return np.divide(above, below, out=np.zeros_like(above), where=below != 0)


def _enhanced_alignment(
    hits: np.ndarray, false_alarms: np.ndarray, area: int, background: int
) -> np.ndarray:
    """The E-measure (Fan et al., 2018). Two binary maps have only four kinds of pixel."""
    size = area + background
    found = hits + false_alarms
    if area == 0:
        total = size - found
    elif background == 0:
        total = found
    else:
        pixels = np.stack([hits, false_alarms, area - hits, background - false_alarms])
        map_offset = np.array([[1], [1], [0], [0]]) - found / size
        truth_offset = np.array([[1], [0], [1], [0]]) - area / size
        alignment = 2 * map_offset * truth_offset / (map_offset**2 + truth_offset**2 + EPSILON)
        total = (pixels * (alignment + 1) ** 2 / 4).sum(axis=0)
    # The published definition divides by one pixel fewer, so a perfect map scores just over 1.
    return total / max(size - 1, 1)
