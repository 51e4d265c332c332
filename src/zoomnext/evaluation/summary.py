"""The rows that every output format shows."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from zoomnext.evaluation.comparison import (
    Difference,
    average_relative_gain,
    difference_from_benchmark,
    paired_bootstrap,
    published_scores,
)
from zoomnext.evaluation.scoring import MethodScores

FORMAT_VERSION = 1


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
class Comparison:
    dataset: str
    method: str
    differences: dict[str, Difference]


@dataclass
class Summary:
    columns: Sequence[str]  # the metrics to show
    baseline: str | None = None
    rows: list[Row] = field(default_factory=list)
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
) -> Summary:
    summary = Summary(columns, baseline)
    for results in by_dataset:
        dataset = results[0].dataset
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
    return summary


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
        if count := sum(bool(frame.label) and frame.scored for frame in sequence.frames):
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
    results = [entry(row) for row in summary.rows if not row.published]
    asked_for = {key: value for key, value in optional.items() if value}
    return {"format_version": FORMAT_VERSION, "results": results} | asked_for
