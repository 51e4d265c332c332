"""The rows that every output format shows."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from zoomnext.evaluation.comparison import (
    Difference,
    average_relative_gain,
    difference_from_benchmark,
    paired_bootstrap,
    published_scores,
)
from zoomnext.evaluation.confusion import Confusion
from zoomnext.evaluation.scoring import MethodScores

FORMAT_VERSION = 1
_SEED_ENDING = re.compile(r"(?:[-_/. ]?(?:seed|run)[-_= ]?|[-_/. ]s?|^)[0-9]+$", re.IGNORECASE)


@dataclass(frozen=True)
class Row:
    dataset: str
    method: str
    count: int | None
    metrics: dict[str, float]
    sequence: str | None = None
    published: bool = False
    ranked: bool = True  # a published row does not compete on a set that is not the benchmark


@dataclass(frozen=True)
class PresenceRow:
    dataset: str
    method: str
    occupied: int  # pictures
    empty: int
    metrics: dict[str, float]
    at_defaults: dict[str, float]


@dataclass(frozen=True)
class Spread:
    """Of the runs that differ only in their seed."""

    dataset: str
    method: str
    runs: list[str]
    mean: dict[str, float]
    standard_deviation: dict[str, float]


@dataclass(frozen=True)
class Comparison:
    dataset: str
    method: str
    differences: dict[str, Difference]


@dataclass
class Summary:
    columns: Sequence[str]  # the metrics to show
    baseline: str | None = None
    order: list[tuple[str, str]] = field(default_factory=list)  # each set with each method
    rows: list[Row] = field(default_factory=list)  # of the pictures that have masks
    presence_rows: list[PresenceRow] = field(default_factory=list)
    confusions: list[Confusion] = field(default_factory=list)
    spreads: list[Spread] = field(default_factory=list)
    sequence_rows: list[Row] = field(default_factory=list)
    comparisons: list[Comparison] = field(default_factory=list)
    gains: dict[str, float | None] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def summarise(
    by_dataset: Sequence[Sequence[MethodScores]],
    columns: Sequence[str],
    *,
    baseline: str | None,
    published: bool,
    per_sequence: bool,
    seeds: bool,
) -> Summary:
    summary = Summary(columns, baseline)
    for results in by_dataset:
        dataset = results[0].dataset
        summary.order += [(dataset.name, result.method.name) for result in results]
        summary.presence_rows += [
            PresenceRow(
                dataset.name,
                result.method.name,
                len(presence.occupied),
                len(presence.empty),
                presence.scores.metrics,
                presence.at_defaults,
            )
            for result in results
            if (presence := result.presence)
        ]
        if not results[0].pictures:
            if baseline or published or per_sequence:
                summary.notes.append(f"{dataset.name} has no masks, and so no tables of outlines.")
            continue
        summary.rows += [
            Row(
                dataset.name,
                result.method.name,
                result.average.count,
                result.average.mean().metrics,
            )
            for result in results
        ]
        if published:
            _add_published(summary, results[0])
        if per_sequence and dataset.is_video:
            summary.sequence_rows += _sequence_rows(results)
        for base in (result for result in results if result.method.name == baseline):
            summary.comparisons += [
                Comparison(
                    dataset.name,
                    result.method.name,
                    paired_bootstrap(result.independent_scores, base.independent_scores),
                )
                for result in results
                if result is not base
            ]
    if baseline is not None:
        measured: dict[str, list[dict[str, float]]] = {}
        for row in summary.rows:
            if not row.published:
                measured.setdefault(row.method, []).append(row.metrics)
        summary.gains = {
            method: average_relative_gain(zip(metrics, measured[baseline], strict=True))
            for method, metrics in measured.items()
            if method != baseline
        }
    if seeds:
        summary.spreads = _spreads(summary)
    return summary


def seed_groups(methods: Sequence[str]) -> dict[str, list[str]]:
    """Names that differ only in a number at the end, such as ours-seed1 and ours-seed2."""
    groups = defaultdict(list)
    for method in methods:
        groups[_SEED_ENDING.sub("", method) or "seeds"].append(method)
    return {name: runs for name, runs in groups.items() if len(runs) > 1}


def measured_metrics(summary: Summary) -> dict[tuple[str, str], dict[str, float]]:
    """By set and method: those of the masks, then those of presence."""
    metrics: dict[tuple[str, str], dict[str, float]] = {key: {} for key in summary.order}
    rows: list[Row | PresenceRow] = [row for row in summary.rows if not row.published]
    rows += summary.presence_rows
    for row in rows:
        metrics[row.dataset, row.method] |= row.metrics
    return metrics


def _spreads(summary: Summary) -> list[Spread]:
    metrics, spreads = measured_metrics(summary), []
    groups = seed_groups(list(dict.fromkeys(method for _, method in summary.order)))
    for dataset in dict.fromkeys(dataset for dataset, _ in summary.order):
        for name, runs in groups.items():
            values = {
                x: [metrics[dataset, run][x] for run in runs] for x in metrics[dataset, runs[0]]
            }
            mean = {x: float(np.mean(each)) for x, each in values.items()}
            deviation = {x: float(np.std(each, ddof=1)) for x, each in values.items()}
            spreads.append(Spread(dataset, name, runs, mean, deviation))
    return spreads


def _add_published(summary: Summary, result: MethodScores) -> None:
    dataset = result.dataset
    methods = published_scores(dataset.benchmark)
    if not methods:
        summary.notes.append(f"{dataset.name} is not named as one of the paper's test sets.")
        return
    difference = difference_from_benchmark(dataset)
    summary.notes += [difference] if difference else []
    summary.rows += [
        Row(dataset.name, method, None, metrics, published=True, ranked=not difference)
        for method, metrics in methods.items()
    ]


def _sequence_rows(results: Sequence[MethodScores]) -> list[Row]:
    dataset = results[0].dataset
    means = [result.average.by_sequence() for result in results]
    rows = []
    for sequence in dataset.sequences:
        if count := sum(frame.kind == "mask" and frame.scored for frame in sequence.frames):
            rows += [
                Row(
                    dataset.name,
                    result.method.name,
                    count,
                    mean[sequence.name].metrics,
                    sequence.name,
                )
                for result, mean in zip(results, means, strict=True)
            ]
    return rows


def as_document(summary: Summary) -> dict[str, Any]:
    """The JSON output. `results` holds only what was measured, one entry a method and set."""

    def entry(row: Row) -> dict[str, Any]:
        fields = {"method": row.method, "dataset": row.dataset, "sequence": row.sequence}
        present = {key: value for key, value in fields.items() if value is not None}
        return present | ({} if row.published else {"count": row.count}) | {"metrics": row.metrics}

    optional = {
        "sequences": [entry(row) for row in summary.sequence_rows],
        "published": [entry(row) for row in summary.rows if row.published],
        "seeds": [vars(spread) for spread in summary.spreads],
        "baseline": summary.baseline,
        "average_relative_gain": summary.gains,
        "comparisons": [
            {
                "method": comparison.method,
                "dataset": comparison.dataset,
                "differences": {name: vars(d) for name, d in comparison.differences.items()},
            }
            for comparison in summary.comparisons
        ],
        "notes": summary.notes,
    }
    masks = {(row.dataset, row.method): row.count for row in summary.rows if not row.published}
    presence = {(row.dataset, row.method): row for row in summary.presence_rows}
    results = []
    for key, metrics in measured_metrics(summary).items():
        result = entry(Row(*key, masks.get(key), metrics))
        if row := presence.get(key):
            counts = {
                "with_object": row.occupied,
                "empty": row.empty,
                "with_mask": masks.get(key, 0),
            }
            result |= {"count": row.occupied + row.empty, "presence": counts | row.at_defaults}
        own = (x for x in summary.confusions if (x.dataset, x.method) == key)
        results.append(result | {x.subject: x.as_document() for x in own})
    asked_for = {key: value for key, value in optional.items() if value}
    return {"format_version": FORMAT_VERSION, "results": results} | asked_for
