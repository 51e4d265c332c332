"""One evaluation from start to end: check everything, score, and write what was asked for."""

import json
import tempfile
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path

from zoomnext.core.console import say
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.files import write_text
from zoomnext.evaluation.comparison import IMAGE_METRICS, VIDEO_METRICS
from zoomnext.evaluation.maps import Method, find_maps
from zoomnext.evaluation.scoring import MethodScores, score_dataset, scored_frames
from zoomnext.evaluation.summary import Summary, as_document, summarise
from zoomnext.evaluation.table_files import as_csv, as_latex, pictures_csv
from zoomnext.evaluation.tables import as_markdown, as_text, printable
from zoomnext.jobs.models import ModelRequest
from zoomnext.labels.dataset import Dataset
from zoomnext.labels.reader import ReadAs, read_datasets
from zoomnext.metrics import METRIC_NAMES
from zoomnext.weights.names import DEFAULT_MODEL

_TABLE_FORMATS: dict[str, Callable[[Summary], str]] = {
    ".csv": as_csv,
    ".md": as_markdown,
    ".tex": as_latex,
}


@dataclass(frozen=True)
class Outputs:
    json: Path | None
    tables: Sequence[Path]
    per_picture: Path | None
    report: Path | None
    metrics: str | None
    baseline: str | None
    published: bool
    per_sequence: bool


def evaluate(
    paths: Sequence[Path],
    read_as: ReadAs,
    invert: bool,
    model: ModelRequest | None,
    maps: Sequence[tuple[str, Path]],
    outputs: Outputs,
) -> None:
    """Everything that can be checked is checked before the model runs, which may take hours."""
    names = ([Path(model.weights or DEFAULT_MODEL).stem] if model else []) + [
        name for name, _ in maps
    ]
    _check_methods(names, outputs.baseline)
    columns = _chosen_metrics(outputs.metrics)
    datasets = _read_all(paths, read_as, invert)
    notes = [note for dataset in datasets for note in dataset.notes]
    _tell(notes)
    if outputs.per_sequence and not any(dataset.is_video for dataset in datasets):
        raise ZoomNextError("--per-sequence needs a video set. Add --as video")
    methods = [find_maps(name, folder, datasets) for name, folder in maps]
    notes += _tell([note for method in methods for note in method.notes])
    weights = [Path(model.weights)] if model and model.weights else []
    _check_outputs(outputs, [*paths, *weights], datasets, methods)

    def score(dataset: Dataset, methods: Sequence[Method]) -> list[MethodScores]:
        results, remarks = score_dataset(dataset, methods, keep_curves=bool(outputs.baseline))
        notes.extend(_tell([remark for remark in remarks if remark not in notes]))
        return results

    by_dataset = [score(dataset, methods) for dataset in datasets]
    with tempfile.TemporaryDirectory(prefix="zoomnext-") as scratch:
        if model:
            from zoomnext.evaluation.model_maps import save_model_maps  # imports torch

            ours = save_model_maps(names[0], model, datasets, Path(scratch))
            for dataset, results in zip(datasets, by_dataset, strict=True):
                results[:0] = score(dataset, [ours])
        any_video = any(dataset.is_video for dataset in datasets)
        summary = summarise(
            by_dataset,
            columns or (VIDEO_METRICS if any_video else IMAGE_METRICS),
            baseline=outputs.baseline,
            published=outputs.published,
            per_sequence=outputs.per_sequence,
        )
        _write(outputs, summary, by_dataset, notes)


def _tell(notes: list[str]) -> list[str]:
    for note in notes:
        say(printable(note))
    return notes


def _read_all(paths: Sequence[Path], read_as: ReadAs, invert: bool) -> list[Dataset]:
    datasets: dict[str, Dataset] = {}
    for path in paths:
        for dataset in read_datasets(path, read_as, invert=invert):
            if not scored_frames(dataset):
                raise ZoomNextError(
                    f"{dataset.name} in {path} has no frame that its rules score. "
                    "Check that the set is complete"
                )
            if dataset in datasets.values():
                continue
            name = dataset.name if dataset.name not in datasets else f"{dataset.name} ({path})"
            datasets[name] = replace(dataset, name=name)
    return list(datasets.values())


def _check_methods(names: list[str], baseline: str | None) -> None:
    name, uses = Counter(names).most_common(1)[0]
    if uses > 1:
        raise ZoomNextError(f"Two methods are called {name}. Name each with --maps NAME=DIR")
    if baseline is not None and baseline not in names:
        raise ZoomNextError(f"--baseline {baseline} is not scored. Choose from: {', '.join(names)}")
    if baseline is not None and len(names) < 2:
        raise ZoomNextError("--baseline needs a second method. Add --maps NAME=DIR or --weights")


def _chosen_metrics(text: str | None) -> Sequence[str]:
    words = (text or "").casefold().replace(",", " ").split()
    names = list(dict.fromkeys("s_measure" if word == "s" else word for word in words))
    if names == ["all"]:
        return METRIC_NAMES
    for name in names:
        if name not in METRIC_NAMES:
            nearest = "".join(
                f" Did you mean {n}?" for n in get_close_matches(name, METRIC_NAMES, 1)
            )
            choices = ", ".join(METRIC_NAMES)
            raise ZoomNextError(f"{name} is not a metric.{nearest} Give all, or some of: {choices}")
    return names


def _check_outputs(
    outputs: Outputs, given: Sequence[Path], datasets: Sequence[Dataset], methods: Sequence[Method]
) -> None:
    for table in outputs.tables:
        if table.suffix.casefold() not in _TABLE_FORMATS:
            raise ZoomNextError(f"--table {table} names no format. End it in .csv, .md or .tex")
    targets = [path for path in (outputs.json, outputs.per_picture, *outputs.tables) if path]
    targets += [outputs.report / "index.html"] if outputs.report else []
    inputs = [*given, *(path for method in methods for path in method.maps.values())]
    for frame in (frame for dataset in datasets for frame in dataset.labelled):
        inputs += [frame.picture, frame.label.path] if frame.label else []
    resolved = [target.resolve() for target in targets]
    for target, real in zip(targets, resolved, strict=True):
        if real.is_dir():
            raise ZoomNextError(f"{target} is a folder. Give the name of a file to write")
        if blocker := next((parent for parent in target.parents if parent.is_file()), None):
            raise ZoomNextError(f"{blocker} is a file, where a folder is needed. Choose another")
        if resolved.count(real) > 1:
            raise ZoomNextError(f"{target} is given for two outputs. Give each its own file")
        if real.exists() and any(path.exists() and real.samefile(path) for path in inputs):
            raise ZoomNextError(f"{target} is one of the inputs. Choose another file to write")


def _write(
    outputs: Outputs, summary: Summary, by_dataset: list[list[MethodScores]], notes: list[str]
) -> None:
    print(as_text(summary), end="", flush=True)
    if outputs.json:
        write_text(outputs.json, json.dumps(as_document(summary), indent=1) + "\n")
    for table in outputs.tables:
        write_text(table, _TABLE_FORMATS[table.suffix.casefold()](summary))
    if outputs.per_picture:
        everything = (result for results in by_dataset for result in results)
        write_text(outputs.per_picture, pictures_csv(everything))
    if outputs.report:
        from zoomnext.evaluation.report import write_report

        say(f"The report is {write_report(outputs.report, summary, by_dataset, notes)}")
