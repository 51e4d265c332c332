"""Running a model over data sets. Its maps are saved, and then scored like anyone else's."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import astuple, replace
from functools import cache, partial
from pathlib import Path

from zoomnext.backends.screen_backends import ScreenBackends
from zoomnext.core.console import counted, listed, progress, say
from zoomnext.core.errors import UnreadableFileError, ZoomNextError
from zoomnext.evaluation.confusion import Confusion
from zoomnext.evaluation.detection_scores import Verdict
from zoomnext.evaluation.maps import Method
from zoomnext.evaluation.naming_scores import NamedSet, score_names
from zoomnext.jobs.examples import Visit, examples_of
from zoomnext.jobs.models import ModelRequest, open_model
from zoomnext.labels.dataset import Dataset, LabelledFrame, LabelledSequence
from zoomnext.media.frames import evenly_spread
from zoomnext.media.pictures import write_picture
from zoomnext.metrics.levels import to_levels
from zoomnext.objects.confidence import default_minimum
from zoomnext.objects.cut import Cut
from zoomnext.objects.detecting import find_individuals
from zoomnext.objects.individuals import Individual
from zoomnext.objects.prediction import Prediction
from zoomnext.objects.result import Result
from zoomnext.predict.embedding import open_embedder
from zoomnext.predict.passers_by import FAINTEST
from zoomnext.predict.pipeline import Pipeline, Predicted
from zoomnext.predict.segmenter import Segmenter
from zoomnext.predict.zoom import Zoom
from zoomnext.weights.names import identify_weights


def run_model(
    name: str,
    model: ModelRequest,
    datasets: Sequence[Dataset],
    folder: Path,
    *,
    with_verdicts: Collection[str],
    tiles: str | None,
    second_look: bool,
    named_sets: Sequence[NamedSet],
    examples: Sequence[Visit],
    screen: bool,
) -> Method:
    """Maps for the pictures that have masks, and verdicts for the sets of those names.

    Its note says how far it zoomed.
    """
    pictures = [str(frame.picture) for dataset in datasets for frame in _frames(dataset)]
    calibration = tuple(evenly_spread(pictures))
    backend = open_model(replace(model, workload=len(pictures), calibration=calibration))
    say(f"Model: {name} ({', '.join(astuple(backend.choice))}).")
    checksum = identify_weights(model.weights)[1]
    zoom = Zoom.of(backend, checksum, tiles, second_look)
    pipeline, method = Pipeline(backend, zoom), Method(name, {})
    screening = (
        pipeline.screen_for(checksum) if screen and any(x.is_bursts for x in datasets) else None
    )
    zoomed: list[bool] = []
    # As in a job, a model without a fitted confidence finds only animals, of no species.
    named_sets = named_sets if backend.calibration or examples else ()
    finds: dict[Path, list[Individual]] = {}
    for dataset in datasets:
        with progress(f"Predicting {dataset.name}", len(_frames(dataset))) as advance:
            for frame, prediction in _predictions(pipeline, dataset, screening):
                advance()
                if named_sets and not isinstance(prediction, UnreadableFileError):
                    finds[frame.picture] = _finds_in(prediction)
                if not (frame.label and frame.scored):
                    continue
                if isinstance(prediction, UnreadableFileError):
                    raise prediction
                zoomed.append(bool(prediction.close_ups))
                key = dataset.name, frame.name
                if dataset.name in with_verdicts:
                    method.verdicts[key] = Verdict.of(prediction)
                if frame.kind == "mask":
                    probability = Result(prediction, Cut()).probability
                    path = method.maps[key] = folder / f"{len(method.maps)}.png"
                    write_picture(path, to_levels(probability, probability.shape))
    if named_sets:
        method.confusions.extend(_score_names(name, model, pipeline, named_sets, examples, finds))
    options = f"--tiles {zoom.tiles}{' --second-look' * second_look}"
    how = f"zoomed in on {sum(zoomed):,} of {counted(len(zoomed), 'picture')}"
    note = f"{name} {how if any(zoomed) else 'did not zoom'} ({options})."
    if screening:
        note += " It screened the bursts."
    return replace(method, notes=(note,))


def _score_names(
    name: str,
    model: ModelRequest,
    pipeline: Pipeline,
    named_sets: Sequence[NamedSet],
    examples: Sequence[Visit],
    finds: dict[Path, list[Individual]],
) -> Iterator[Confusion]:
    def finds_of(burst: LabelledSequence) -> list[list[Individual]]:
        pictures = [frame.picture for frame in burst.frames]
        if not all(x in finds for x in pictures):  # presence leaves out bursts of people alone
            for picture, prediction in pipeline.bursts([zip(pictures, pictures, strict=True)]):
                if isinstance(prediction, UnreadableFileError):
                    raise prediction
                finds[picture] = _finds_in(prediction)
        return [finds[x] for x in pictures]

    embedder, minimum = open_embedder(model.device), default_minimum(pipeline.backend.calibration)
    detector = cache(partial(Segmenter, model.weights, model.device))
    known, unread = examples_of(examples, lambda: embedder, detector, {})
    if unread:
        raise ZoomNextError(f"Some examples cannot be read:{listed(unread)}")
    for named in named_sets:
        yield from score_names(named, name, finds_of, minimum, embedder, [*known.values()])


def _finds_in(prediction: Prediction) -> list[Individual]:
    return [
        replace(x, outline="") for x in find_individuals(prediction, Cut(min_confidence=FAINTEST))
    ]


def _frames(dataset: Dataset) -> list[LabelledFrame]:
    return [frame for sequence in dataset.sequences for frame in sequence.frames]


def _predictions(
    pipeline: Pipeline, dataset: Dataset, screen: ScreenBackends | None
) -> Iterator[Predicted[LabelledFrame]]:
    def tagged(frames: Iterable[LabelledFrame]) -> Iterator[tuple[LabelledFrame, Path]]:
        return ((frame, frame.picture) for frame in frames)

    if dataset.is_video:
        for sequence in dataset.sequences:
            yield from pipeline.clips(tagged(sequence.frames))
    elif dataset.is_bursts:
        yield from pipeline.bursts((tagged(x.frames) for x in dataset.sequences), screen)
    else:
        yield from pipeline.stills(tagged(_frames(dataset)))
