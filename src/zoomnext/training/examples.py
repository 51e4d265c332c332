"""What a model trains on: clips of labelled frames, in an order that can resume."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

import numpy as np

from zoomnext.labels.dataset import LabelledFrame, LabelledSequence
from zoomnext.media.pictures import read_picture

Pair = tuple[np.ndarray, np.ndarray]  # (H, W, 3) and (H, W), both uint8


class Example(Protocol):
    def read(self) -> list[Pair]: ...


def read_pair(frame: LabelledFrame) -> Pair:
    assert frame.label is not None
    picture = read_picture(frame.picture)
    return picture, frame.label.read((picture.shape[1], picture.shape[0]))


@dataclass(frozen=True)
class TrainingClip:
    frames: tuple[LabelledFrame, ...]

    def read(self) -> list[Pair]:
        pairs = {frame: read_pair(frame) for frame in set(self.frames)}
        return [pairs[frame] for frame in self.frames]


def training_clips(sequence: LabelledSequence, length: int) -> list[TrainingClip]:
    """Clips that cover every labelled frame. The last moves back to end on the last frame.

    A sequence shorter than a clip repeats its last frame, so a still is a clip without motion.
    """
    frames = [frame for frame in sequence.frames if frame.label]
    frames += frames[-1:] * (length - len(frames))
    starts = [min(start, len(frames) - length) for start in range(0, len(frames), length)]
    return [TrainingClip(tuple(frames[start : start + length])) for start in starts]


Draw = tuple[int, int]  # epoch, index


@dataclass(frozen=True)
class SampleOrder:
    """Shuffled epochs, end to end, dealt out in full batches to each device in turn."""

    examples: int
    seed: int
    batch_size: int
    devices: int = 1

    def batch(self, number: int, rank: int) -> list[Draw]:
        first = (number * self.devices + rank) * self.batch_size
        places = (
            divmod(position, self.examples) for position in range(first, first + self.batch_size)
        )
        return [
            (epoch, int(_shuffled(self.examples, self.seed, epoch)[at])) for epoch, at in places
        ]


def random_for(seed: int, draw: Draw) -> np.random.Generator:
    """The source of one example's augmentation in one epoch."""
    return np.random.default_rng([1, seed, *draw])


@lru_cache(maxsize=2)
def _shuffled(count: int, seed: int, epoch: int) -> np.ndarray:
    return np.random.default_rng([0, seed, epoch]).permutation(count)
