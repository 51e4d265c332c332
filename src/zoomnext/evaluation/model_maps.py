"""Running a model over data sets. Its maps are saved, and then scored like anyone else's."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from zoomnext.console import progress
from zoomnext.data.dataset import Dataset, Frame
from zoomnext.evaluation.maps import Method
from zoomnext.media.pictures import write_picture
from zoomnext.metrics.levels import to_levels

if TYPE_CHECKING:
    from zoomnext.inference.segmenter import Segmenter


def save_model_maps(
    name: str, segmenter: "Segmenter", datasets: Sequence[Dataset], folder: Path
) -> Method:
    maps: dict[tuple[str, str], Path] = {}
    for dataset in datasets:
        total = sum(len(sequence.frames) for sequence in dataset.sequences)
        with progress(f"Predicting {dataset.name}", total) as advance:
            for frame, probability in _predictions(segmenter, dataset):
                if frame.label and frame.scored:
                    path = maps[dataset.name, frame.name] = folder / f"{len(maps)}.png"
                    write_picture(path, to_levels(probability, probability.shape))
                advance()
    return Method(name, maps)


def _predictions(segmenter: "Segmenter", dataset: Dataset) -> Iterator[tuple[Frame, np.ndarray]]:
    for sequence in dataset.sequences:
        pictures = [frame.picture for frame in sequence.frames]
        if dataset.is_video:
            results = segmenter.predict_sequence(pictures, overlap=0)
        else:
            results = (segmenter.predict(picture) for picture in pictures)
        for frame, result in zip(sequence.frames, results, strict=True):
            yield frame, result.probability
