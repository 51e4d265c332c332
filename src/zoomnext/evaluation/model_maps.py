"""Running a model over data sets. Its maps are saved, and then scored like anyone else's."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import astuple, replace
from pathlib import Path

from zoomnext.core.console import counted, progress, say
from zoomnext.core.errors import UnreadableFileError
from zoomnext.evaluation.detection_scores import Verdict
from zoomnext.evaluation.maps import Method
from zoomnext.jobs.models import ModelRequest, open_model
from zoomnext.labels.dataset import Dataset, LabelledFrame
from zoomnext.media.frames import evenly_spread
from zoomnext.media.pictures import write_picture
from zoomnext.metrics.levels import to_levels
from zoomnext.objects.cut import Cut
from zoomnext.objects.result import Result
from zoomnext.predict.pipeline import Pipeline, Predicted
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
) -> Method:
    """Maps for the pictures that have masks, and verdicts for the sets of those names.

    Its note says how far it zoomed.
    """
    pictures = [str(frame.picture) for dataset in datasets for frame in _frames(dataset)]
    calibration = tuple(evenly_spread(pictures))
    backend = open_model(replace(model, workload=len(pictures), calibration=calibration))
    say(f"Model: {name} ({', '.join(astuple(backend.choice))}).")
    zoom = Zoom.of(backend, identify_weights(model.weights)[1], tiles, second_look)
    pipeline, method = Pipeline(backend, zoom), Method(name, {})
    zoomed: list[bool] = []
    for dataset in datasets:
        with progress(f"Predicting {dataset.name}", len(_frames(dataset))) as advance:
            for frame, prediction in _predictions(pipeline, dataset):
                advance()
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
    options = f"--tiles {zoom.tiles}{' --second-look' * second_look}"
    how = f"zoomed in on {sum(zoomed):,} of {counted(len(zoomed), 'picture')}"
    return replace(method, notes=(f"{name} {how if any(zoomed) else 'did not zoom'} ({options}).",))


def _frames(dataset: Dataset) -> list[LabelledFrame]:
    return [frame for sequence in dataset.sequences for frame in sequence.frames]


def _predictions(pipeline: Pipeline, dataset: Dataset) -> Iterator[Predicted[LabelledFrame]]:
    def tagged(frames: Iterable[LabelledFrame]) -> Iterator[tuple[LabelledFrame, Path]]:
        return ((frame, frame.picture) for frame in frames)

    if dataset.is_video:
        for sequence in dataset.sequences:
            yield from pipeline.clips(tagged(sequence.frames))
    elif dataset.is_bursts:
        yield from pipeline.bursts(tagged(burst.frames) for burst in dataset.sequences)
    else:
        yield from pipeline.stills(tagged(_frames(dataset)))
