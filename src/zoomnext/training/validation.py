"""Scoring the model in training on the held-out pictures, and showing a few of its maps."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from torch import Tensor

from zoomnext.labels.dataset import LabelledSequence
from zoomnext.media.pictures import write_picture
from zoomnext.metrics import ScoreAverage, score_map
from zoomnext.model.layers import resize
from zoomnext.training.examples import Pair, TrainingClip, training_clips
from zoomnext.training.samples import Batch, Samples

SCORE_NAMES = ("s_measure", "weighted_f", "mae")
_LONGEST_SIDE = 1024  # scoring a camera's full size would take longer than training
_SAMPLES, _SAMPLE_SIDE = 8, 192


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

    @torch.no_grad()
    def score(self, forward: Callable[[Batch], Tensor], sheet: Path) -> dict[str, float]:
        """Per sequence, then across sequences. `sheet` gets pictures above truths above maps."""
        average, seen = ScoreAverage(), set()
        columns: list[np.ndarray] = []
        for index, (sequence, clip) in enumerate(self.clips):
            maps = (
                forward(self.samples.batch([(0, self.first + index)], augment=False))
                .float()
                .sigmoid()
                .cpu()
            )
            for frame, pair, probability in zip(clip.frames, clip.read(), maps, strict=True):
                if frame in seen:  # a sequence's last clip overlaps the one before
                    continue
                seen.add(frame)
                mask = Image.fromarray(pair[1])
                mask.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), Image.Resampling.BOX)
                levels = resize(probability[None], mask.size[::-1])[0, 0].mul(255).round().byte()
                truth = np.asarray(mask)
                # Stretched, the faintest mark on an empty picture would count as a sure find.
                average.add(score_map(levels.numpy(), truth, stretch=bool(truth.any())), sequence)
                if len(columns) < _SAMPLES and index >= len(columns) * len(self.clips) / _SAMPLES:
                    columns.append(_column(pair, levels.numpy()))
        write_picture(sheet, np.hstack(columns))
        metrics = average.mean().metrics
        return {name: metrics[name] for name in SCORE_NAMES}


def _column(pair: Pair, levels: np.ndarray) -> np.ndarray:
    size = (_SAMPLE_SIDE, _SAMPLE_SIDE)
    images = [Image.fromarray(x).resize(size).convert("RGB") for x in (*pair, levels)]
    return np.vstack([np.asarray(image) for image in images])
