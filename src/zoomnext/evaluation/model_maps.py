"""Running a model over data sets. Its maps are saved, and then scored like anyone else's."""

from collections.abc import Iterator, Sequence
from dataclasses import astuple, replace
from pathlib import Path

from zoomnext.core.console import progress, say
from zoomnext.core.errors import UnreadableFileError
from zoomnext.evaluation.maps import Method
from zoomnext.jobs.models import ModelRequest, open_model
from zoomnext.labels.dataset import Dataset, LabelledFrame
from zoomnext.media.frames import evenly_spread
from zoomnext.media.pictures import write_picture
from zoomnext.metrics.levels import to_levels
from zoomnext.objects.cut import Cut
from zoomnext.objects.result import cut_prediction
from zoomnext.predict.pipeline import Pipeline, Predicted


def save_model_maps(
    name: str, model: ModelRequest, datasets: Sequence[Dataset], folder: Path
) -> Method:
    pictures = [str(frame.picture) for dataset in datasets for frame in _frames(dataset)]
    calibration = tuple(evenly_spread(pictures))
    backend = open_model(replace(model, workload=len(pictures), calibration=calibration))
    say(f"Model: {name} ({', '.join(astuple(backend.choice))}).")
    maps: dict[tuple[str, str], Path] = {}
    for dataset in datasets:
        with progress(f"Predicting {dataset.name}", len(_frames(dataset))) as advance:
            for frame, prediction in _predictions(Pipeline(backend), dataset):
                if isinstance(prediction, UnreadableFileError):
                    raise prediction
                if frame.label and frame.scored:
                    probability = cut_prediction(prediction, Cut()).probability
                    path = maps[dataset.name, frame.name] = folder / f"{len(maps)}.png"
                    write_picture(path, to_levels(probability, probability.shape))
                advance()
    return Method(name, maps)


def _frames(dataset: Dataset) -> list[LabelledFrame]:
    return [frame for sequence in dataset.sequences for frame in sequence.frames]


def _predictions(pipeline: Pipeline, dataset: Dataset) -> Iterator[Predicted[LabelledFrame]]:
    if dataset.is_video:
        for sequence in dataset.sequences:
            yield from pipeline.clips((frame, frame.picture) for frame in sequence.frames)
    else:
        yield from pipeline.stills((frame, frame.picture) for frame in _frames(dataset))
