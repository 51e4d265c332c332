"""One map's scores, and their average over a set."""

from collections.abc import Hashable
from dataclasses import dataclass

import numpy as np

from zoomnext.metrics.curves import CURVE_NAMES, threshold_metrics
from zoomnext.metrics.levels import LEVELS, stretched_values, to_levels
from zoomnext.metrics.structure import s_measure, split_in_quarters
from zoomnext.metrics.weighted_f import weighted_f

_WHOLE_MAP_NAMES = ("s_measure", "weighted_f", "mae")
_THRESHOLDED = ("e", "f", "dice", "iou")
METRIC_NAMES = (
    *_WHOLE_MAP_NAMES,
    *(f"{name}_{form}" for name in _THRESHOLDED for form in ("max", "mean", "adaptive")),
)
_CURVES_SIZE = len(CURVE_NAMES) * (LEVELS + 1)
_OBJECT_ABOVE = 128


@dataclass(frozen=True, eq=False)
class Scores:
    """Everything that averages, in one vector. A `max` metric is taken after averaging."""

    vector: np.ndarray  # the thresholded metrics, then S, weighted F, MAE and the uncertainty

    @property
    def metrics(self) -> dict[str, float]:
        """The values of METRIC_NAMES."""
        values = self.vector[_CURVES_SIZE:-1].tolist()
        for name in _THRESHOLDED:
            row = self._row(name)
            values += [float(row[:-1].max()), float(row[:-1].mean()), float(row[-1])]
        return dict(zip(METRIC_NAMES, values, strict=True))

    @property
    def uncertainty(self) -> float:
        """The mean of 1 - (2p - 1)², which is the paper's Equation 3, before the stretch."""
        return float(self.vector[-1])

    def curve(self, name: str) -> np.ndarray:
        """`precision`, `recall`, `f`, `e`, `dice` or `iou` at the thresholds 0 to 255."""
        return self._row(name)[:-1]

    def _row(self, name: str) -> np.ndarray:
        return self.vector[:_CURVES_SIZE].reshape(len(CURVE_NAMES), -1)[CURVE_NAMES.index(name)]


def score_map(prediction: np.ndarray, mask: np.ndarray, *, stretch: bool = True) -> Scores:
    """Score as the paper's tables do.

    `prediction` is (h, w): floats in [0, 1], or uint8. It is resized to the mask.
    `mask` is (H, W): bool, or uint8 whose object is above 128.
    """
    if prediction.ndim != 2 or mask.ndim != 2 or mask.dtype not in (np.uint8, np.bool_):
        raise ValueError("expected a 2-D map and a 2-D mask of bool or uint8")
    truth = mask.view(np.uint8) > (0 if mask.dtype == np.bool_ else _OBJECT_ABOVE)
    levels = to_levels(prediction, truth.shape)
    quarters = split_in_quarters(levels, truth)
    counts = np.sum([quarter.counts for quarter in quarters], axis=0)
    values = stretched_values(counts) if stretch else np.arange(LEVELS) / 255
    doubt = 1 - np.linspace(-1, 1, LEVELS) ** 2
    whole_map = (
        s_measure(quarters, values, truth.shape),
        weighted_f(levels, truth, counts, values),
        (counts[0] @ values + counts[1] @ (1 - values)) / truth.size,
        counts.sum(axis=0) @ doubt / truth.size,
    )
    return Scores(np.append(threshold_metrics(counts, values), whole_map))


class ScoreAverage:
    """Averages within each sequence, then across sequences. Still pictures name no sequence."""

    def __init__(self) -> None:
        self._sums: dict[Hashable, np.ndarray] = {}
        self._counts: dict[Hashable, int] = {}

    def add(self, scores: Scores, sequence: Hashable = None) -> None:
        self._sums[sequence] = self._sums.get(sequence, 0) + scores.vector
        self._counts[sequence] = self._counts.get(sequence, 0) + 1

    @property
    def count(self) -> int:
        return sum(self._counts.values())

    def by_sequence(self) -> dict[Hashable, Scores]:
        return {name: Scores(total / self._counts[name]) for name, total in self._sums.items()}

    def mean(self) -> Scores:
        if not self._sums:
            raise ValueError("no scores were added")
        return Scores(np.mean([scores.vector for scores in self.by_sequence().values()], axis=0))
