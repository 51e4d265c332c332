"""Running a model over data sets. Its maps are saved, and then scored like anyone else's."""

from collections.abc import Iterator, Sequence
from dataclasses import astuple, replace
from pathlib import Path

import numpy as np

from zoomnext.backends.interface import Backend
from zoomnext.core.console import progress, say
from zoomnext.core.threads import file_threads, in_threads
from zoomnext.evaluation.maps import Method
from zoomnext.jobs.models import open_model
from zoomnext.jobs.settings import ModelRequest
from zoomnext.labels.dataset import Dataset, LabelledFrame
from zoomnext.media.frames import evenly_spread
from zoomnext.media.pictures import write_picture
from zoomnext.media.views import Views
from zoomnext.metrics.levels import to_levels
from zoomnext.objects.result import Result
from zoomnext.predict.clips import map_frames, map_stills
from zoomnext.predict.inputs import view

_Sized = tuple[LabelledFrame, tuple[int, int]]


def save_model_maps(
    name: str, model: ModelRequest, datasets: Sequence[Dataset], folder: Path
) -> Method:
    pictures = [str(frame.picture) for dataset in datasets for frame in _frames(dataset)]
    calibration = tuple(evenly_spread(pictures))
    runtime = open_model(replace(model, workload=len(pictures), calibration=calibration))
    say(f"Model: {name} ({', '.join(astuple(runtime.choice))}).")
    maps: dict[tuple[str, str], Path] = {}
    for dataset in datasets:
        with progress(f"Predicting {dataset.name}", len(_frames(dataset))) as advance:
            for (frame, size), network_map in _network_maps(runtime, dataset):
                if frame.label and frame.scored:
                    probability = Result(network_map, size).probability
                    path = maps[dataset.name, frame.name] = folder / f"{len(maps)}.png"
                    write_picture(path, to_levels(probability, probability.shape))
                advance()
    return Method(name, maps)


def _frames(dataset: Dataset) -> list[LabelledFrame]:
    return [frame for sequence in dataset.sequences for frame in sequence.frames]


def _network_maps(runtime: Backend, dataset: Dataset) -> Iterator[tuple[_Sized, np.ndarray]]:
    def read(frame: LabelledFrame) -> tuple[_Sized, Views]:
        viewed = view(frame.picture, runtime)
        return (frame, viewed.size), viewed.views

    if dataset.is_video:
        for sequence in dataset.sequences:
            yield from map_frames(runtime, in_threads(read, sequence.frames, file_threads()))
    else:
        yield from map_stills(runtime, in_threads(read, _frames(dataset), file_threads()))
