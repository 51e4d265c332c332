"""Scoring the model in training on the held-out pictures, and showing a few of its maps."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from PIL import Image
from torch import Tensor

from zoomnext.core.threads import file_threads, in_batches, in_threads
from zoomnext.labels.dataset import LabelledFrame, LabelledSequence
from zoomnext.media.pictures import write_picture
from zoomnext.metrics import ScoreAverage, Scores, score_map
from zoomnext.model.layers import resize
from zoomnext.training.examples import Pair, TrainingClip, read_pair, training_clips
from zoomnext.training.samples import Batch, Samples

SCORE_NAMES = ("s_measure", "weighted_f", "mae")
_LONGEST_SIDE = 1024  # scoring a camera's full size would take longer than training
_SAMPLES, _SAMPLE_SIDE = 8, 192


class _HeldOutMap(NamedTuple):
    clip: int
    frame: LabelledFrame
    probability: Tensor  # (1, H, W)


def validation_clips(
    sequences: list[LabelledSequence], length: int
) -> list[tuple[int, TrainingClip]]:
    """Each clip with its sequence's number."""
    return [
        (number, clip)
        for number, sequence in enumerate(sequences)
        for clip in training_clips(sequence, length)
    ]


@dataclass(frozen=True)
class Validation:
    clips: list[tuple[int, TrainingClip]]
    samples: Samples
    first: int  # where its clips start among the samples
    batch_size: int

    def score(self, forward: Callable[[Batch], Tensor], sheet: Path) -> dict[str, float]:
        """Per sequence, then across sequences. `sheet` gets pictures above truths above maps."""
        average = ScoreAverage()
        columns: list[np.ndarray] = []
        for index, scores, column in in_threads(_scored, self._maps(forward), file_threads()):
            average.add(scores, self.clips[index][0])
            if len(columns) < _SAMPLES and index >= len(columns) * len(self.clips) / _SAMPLES:
                columns.append(column())
        write_picture(sheet, np.hstack(columns))
        metrics = average.mean().metrics
        return {name: metrics[name] for name in SCORE_NAMES}

    def _maps(self, forward: Callable[[Batch], Tensor]) -> Iterator[_HeldOutMap]:
        def read(indices: list[int]) -> tuple[list[int], Batch]:
            draws = [(0, self.first + index) for index in indices]
            return indices, self.samples.batch(draws, augment=False)

        seen = set()
        groups = in_batches(range(len(self.clips)), self.batch_size)
        for indices, batch in in_threads(read, groups, file_threads()):
            with torch.no_grad():
                maps = forward(batch).float().sigmoid().cpu()
            frames = [(index, x) for index in indices for x in self.clips[index][1].frames]
            for (index, frame), probability in zip(frames, maps, strict=True):
                if frame not in seen:  # a sequence's last clip overlaps the one before
                    seen.add(frame)
                    yield _HeldOutMap(index, frame, probability)


def _scored(held: _HeldOutMap) -> tuple[int, Scores, Callable[[], np.ndarray]]:
    """With a way to draw its column of the sheet."""
    pair = read_pair(held.frame)
    mask = Image.fromarray(pair[1])
    mask.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), Image.Resampling.BOX)
    levels = resize(held.probability[None], mask.size[::-1])[0, 0].mul(255).round().byte().numpy()
    truth = np.asarray(mask)
    # Stretched, the faintest mark on an empty picture would count as a sure find.
    scores = score_map(levels, truth, stretch=bool(truth.any()))
    return held.clip, scores, partial(_column, pair, levels, held.frame.is_private)


def _column(pair: Pair, levels: np.ndarray, is_private: bool) -> np.ndarray:
    size = (_SAMPLE_SIDE, _SAMPLE_SIDE)
    images = [Image.fromarray(x).resize(size).convert("RGB") for x in (*pair, levels)]
    if is_private:
        images[0] = Image.new("RGB", size, "grey")
    return np.vstack([np.asarray(image) for image in images])
