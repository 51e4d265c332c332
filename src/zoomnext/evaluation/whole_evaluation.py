"""One evaluation from start to end: check everything, score, and write what was asked for."""

import json
import os
import tempfile
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path

from zoomnext.core.console import say
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.files import write_text
from zoomnext.core.tiles import OFF
from zoomnext.evaluation.comparison import IMAGE_METRICS, VIDEO_METRICS
from zoomnext.evaluation.confusion import Confusion
from zoomnext.evaluation.maps import Method, find_maps
from zoomnext.evaluation.model_maps import run_model
from zoomnext.evaluation.naming_scores import NamedSet
from zoomnext.evaluation.scoring import MethodScores, SetScores, score_dataset, scored_frames
from zoomnext.evaluation.summary import Summary, as_document, seed_groups, summarise
from zoomnext.evaluation.table_files import as_csv, as_latex, pictures_csv
from zoomnext.evaluation.tables import as_markdown, as_text, printable
from zoomnext.jobs.examples import read_examples
from zoomnext.jobs.models import ModelRequest
from zoomnext.labels.assembly import LabelOptions
from zoomnext.labels.benchmarks import benchmark_named
from zoomnext.labels.dataset import Dataset
from zoomnext.labels.masks import label_files
from zoomnext.labels.meanings import CATEGORIES
from zoomnext.labels.reader import ReadAs, read_datasets
from zoomnext.metrics import METRIC_NAMES
from zoomnext.metrics.presence import PRESENCE_NAMES
from zoomnext.weights.names import BURST_MODEL, DEFAULT_MODEL, locate_weights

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
    seeds: bool


@dataclass(frozen=True)
class Sources:
    paths: Sequence[Path]
    read_as: ReadAs
    invert: bool
    labels: LabelOptions
    models: Sequence[ModelRequest]
    tiles: str | None  # None: each model's default
    second_look: bool
    screen: bool
    maps: Sequence[tuple[str, Path]]
    examples: Sequence[Path] = ()  # of species


def evaluate(inputs: Sources, outputs: Outputs) -> None:
    """Everything that can be checked is checked before a model runs, which may take hours."""
    default = BURST_MODEL if inputs.read_as == "bursts" else DEFAULT_MODEL
    weights = [model.weights or default for model in inputs.models]
    names = _model_names(weights)
    _check_methods(names + [name for name, _ in inputs.maps], outputs)
    if (inputs.second_look or inputs.tiles not in (None, OFF)) and not names:
        option = "--second-look" if inputs.second_look else "--tiles"
        raise ZoomNextError(f"{option} needs a model, not saved maps. Add --weights")
    if inputs.examples and not (names and inputs.read_as == "bursts"):
        raise ZoomNextError("--examples needs a model and --as bursts")
    columns = _chosen_metrics(outputs.metrics)
    for name in weights:
        locate_weights(name)
    datasets, absent = _read_all(inputs)
    notes = _tell([*absent, *(note for dataset in datasets for note in dataset.notes)])
    if outputs.per_sequence and not any(dataset.is_video for dataset in datasets):
        raise ZoomNextError("--per-sequence needs a video set. Add --as video")
    methods = [find_maps(name, folder, datasets) for name, folder in inputs.maps]
    notes += _tell([note for method in methods for note in method.notes])
    _check_outputs(outputs, [*inputs.paths, *map(Path, weights)], datasets, methods)

    def score(dataset: Dataset, methods: Sequence[Method]) -> SetScores:
        scores = score_dataset(dataset, methods, keep_curves=bool(outputs.baseline))
        notes.extend(_tell([remark for remark in scores.notes if remark not in notes]))
        return scores

    checked = {dataset.name: score(dataset, methods) for dataset in datasets}
    by_dataset = [scores.results for scores in checked.values()]
    zooming: list[str] = []
    confusions: list[Confusion] = []
    named_sets = _named_sets(inputs) if names and inputs.read_as == "bursts" else []
    examples = [visit for path in inputs.examples for visit in read_examples(path)]
    if examples and not any(x.species for x in named_sets):
        raise ZoomNextError("--examples needs a set whose labels name species")
    with tempfile.TemporaryDirectory(prefix="zoomnext-") as scratch:
        for index, model in enumerate(inputs.models):
            ours = run_model(
                names[index],
                replace(model, weights=weights[index]),
                datasets,
                Path(scratch, str(index)),
                with_verdicts={name for name, scores in checked.items() if scores.needs_presence},
                tiles=inputs.tiles,
                second_look=inputs.second_look,
                named_sets=named_sets,
                examples=examples,
                screen=inputs.screen,
            )
            confusions += ours.confusions
            zooming += ours.notes
            for dataset, results in zip(datasets, by_dataset, strict=True):
                results[index:index] = score(dataset, [ours]).results
        any_video = any(dataset.is_video for dataset in datasets)
        summary = summarise(
            by_dataset,
            columns or (VIDEO_METRICS if any_video else IMAGE_METRICS),
            baseline=outputs.baseline,
            published=outputs.published,
            per_sequence=outputs.per_sequence,
            seeds=outputs.seeds,
        )
        summary.notes += [note.removeprefix("Warning: ") for note in absent]
        summary.notes += zooming
        summary.confusions = confusions
        _write(outputs, summary, by_dataset, notes)


def _model_names(weights: Sequence[str]) -> list[str]:
    """Several runs' files are all called best.safetensors, so their folders name them."""
    stems = [Path(name).stem for name in weights]
    if len(set(stems)) == len(stems):
        return stems
    paths = [Path(name).absolute() for name in weights]
    shared = os.path.commonpath([path.parent for path in paths])
    names = [path.parent if len(set(stems)) == 1 else path.with_suffix("") for path in paths]
    return [path.relative_to(shared).as_posix() for path in names]


def _tell(notes: list[str]) -> list[str]:
    for note in notes:
        say(printable(note))
    return notes


def _read_all(inputs: Sources) -> tuple[list[Dataset], list[str]]:
    """The sets, and a note for each benchmark that is not there."""
    datasets: dict[str, Dataset] = {}
    missing = [x for x in inputs.paths if benchmark_named(x.name) and not x.expanduser().exists()]
    present = [path for path in inputs.paths if path not in missing]
    for path in present or missing:
        for dataset in read_datasets(
            path, inputs.read_as, invert=inputs.invert, options=inputs.labels
        ):
            if not scored_frames(dataset):
                raise ZoomNextError(
                    f"{dataset.name} in {path} has no frame that its rules score. "
                    "Check that the set is complete"
                )
            if dataset in datasets.values():
                continue
            name = dataset.name if dataset.name not in datasets else f"{dataset.name} ({path})"
            datasets[name] = replace(dataset, name=name)
    absent = [f"Warning: {path.name} is not scored: {path} does not exist." for path in missing]
    return list(datasets.values()), absent


def _named_sets(inputs: Sources) -> list[NamedSet]:
    """Those whose labels tell categories or species apart."""
    rules = replace(inputs.labels.classes, counted=CATEGORIES)
    datasets, _ = _read_all(replace(inputs, labels=replace(inputs.labels, classes=rules)))
    fewest = 1 if inputs.examples else 2
    named = map(NamedSet.of, datasets)
    return [x for x in named if x.has_other_categories or len(x.species) >= fewest]


def _check_methods(names: list[str], outputs: Outputs) -> None:
    baseline = outputs.baseline
    name, uses = Counter(names).most_common(1)[0]
    if uses > 1:
        raise ZoomNextError(f"Two methods are called {name}. Name each with --maps NAME=DIR")
    if baseline is not None and baseline not in names:
        raise ZoomNextError(f"--baseline {baseline} is not scored. Choose from: {', '.join(names)}")
    if baseline is not None and len(names) < 2:
        raise ZoomNextError("--baseline needs a second method. Add --maps NAME=DIR or --weights")
    if outputs.seeds and not seed_groups(names):
        raise ZoomNextError(
            f"--seeds needs runs whose names differ only in a last number, such as ours-1 and "
            f"ours-2, and these are: {', '.join(names)}. Repeat --weights or --maps NAME=DIR"
        )


def _chosen_metrics(text: str | None) -> Sequence[str]:
    words = (text or "").casefold().replace(",", " ").split()
    names = list(dict.fromkeys("s_measure" if word == "s" else word for word in words))
    if names == ["all"]:
        return METRIC_NAMES
    names = [name for name in names if name not in PRESENCE_NAMES]  # shown wherever they apply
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
        inputs += [frame.picture, *label_files(frame.label)]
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
        everything = [result for results in by_dataset for result in results]
        write_text(outputs.per_picture, pictures_csv(everything))
    if outputs.report:
        from zoomnext.evaluation.report import write_report

        say(f"The report is {write_report(outputs.report, summary, by_dataset, notes)}")
