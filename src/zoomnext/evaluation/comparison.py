"""Methods against a baseline, and against Tables I and II of the paper as printed there."""

import csv
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files

import numpy as np

from zoomnext.labels.dataset import Dataset
from zoomnext.metrics import METRIC_NAMES, Scores

IMAGE_METRICS = ("s_measure", "weighted_f", "mae", "f_mean", "e_max")  # the paper's Table I
VIDEO_METRICS = (*IMAGE_METRICS, "dice_mean", "iou_mean")  # its Table II
RESAMPLES = 2000
_RESAMPLES_AT_ONCE = 100


@dataclass(frozen=True)
class Difference:
    """A method's score less the baseline's, with a 95% interval where there is one."""

    value: float
    low: float | None
    high: float | None

    @property
    def excludes_zero(self) -> bool:
        return self.low is not None and self.high is not None and self.low * self.high > 0


def direction(metric: str) -> int:
    return -1 if metric in ("mae", "false_alarms") else 1


def average_relative_gain(
    pairs: Iterable[tuple[Mapping[str, float], Mapping[str, float]]],
) -> float | None:
    """Table III's ARG, from (method's, baseline's) metrics on each set. None if one is 0."""
    scores = [(name, ours[name], base[name]) for ours, base in pairs for name in IMAGE_METRICS]
    if any(base == 0 for _, _, base in scores):
        return None
    return float(np.mean([direction(name) * (ours / base - 1) for name, ours, base in scores]))


def paired_bootstrap(ours: Sequence[Scores], baseline: Sequence[Scores]) -> dict[str, Difference]:
    """Percentile intervals, from drawing the same units for both methods.

    Whole curves are averaged, so that each draw finds a `max` metric's best threshold anew.
    """
    stacks = [np.stack([scores.vector for scores in side]) for side in (ours, baseline)]
    even = np.full(len(ours), 1 / len(ours))

    def differences(weights: np.ndarray) -> np.ndarray:
        first, second = (
            np.array([list(Scores(mean).metrics.values()) for mean in weights @ stack])
            for stack in stacks
        )
        return first - second

    observed = differences(even[None])[0].tolist()
    lows = highs = [None] * len(observed)
    if len(ours) > 1:
        random = np.random.default_rng(0)
        draws = [
            differences(random.multinomial(len(ours), even, _RESAMPLES_AT_ONCE) / len(ours))
            for _ in range(RESAMPLES // _RESAMPLES_AT_ONCE)
        ]
        lows, highs = np.percentile(np.concatenate(draws), [2.5, 97.5], axis=0).tolist()
    return dict(zip(METRIC_NAMES, map(Difference, observed, lows, highs), strict=True))


# Pictures in each image benchmark's test set, and sequences in each video benchmark's.
_PICTURES = {"CAMO": 250, "CHAMELEON": 76, "COD10K": 2026, "NC4K": 4121}
_SEQUENCES = {"CAD": 9, "MoCA-Mask": 16}


def published_scores(benchmark: str | None) -> dict[str, dict[str, float]]:
    """Each method's metrics. Empty for a set that the paper does not report."""
    table = files("zoomnext.evaluation").joinpath("published.csv").read_text(encoding="utf-8")
    methods = {}
    for row in csv.DictReader(table.splitlines()):
        if row.pop("benchmark") == benchmark:
            method = row.pop("method")
            methods[method] = {name: float(value) for name, value in row.items() if value}
    return methods


def difference_from_benchmark(dataset: Dataset) -> str | None:
    """Why scores on `dataset` cannot be compared with the published ones, if they cannot."""
    benchmark = dataset.benchmark or ""
    if benchmark in _SEQUENCES:
        here = len(dataset.sequences) if dataset.is_video else 0
        whole, unit = _SEQUENCES[benchmark], "sequences"
    else:
        here = sum(frame.scored for frame in dataset.labelled)
        whole, unit = _PICTURES[benchmark], "pictures"
    if here == whole:
        return None
    verdict = "is incomplete" if here < whole else "is not the benchmark's test set"
    return (
        f"{dataset.name} {verdict}: it has {here:,} {unit}, and the published rows are for "
        f"{whole:,}. The scores are not strictly comparable."
    )
