"""What a model trains on: clips of labelled frames. A picture is a clip of one."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from zoomnext.data.dataset import Frame, Sequence
from zoomnext.media.pictures import read_picture

Pair = tuple[np.ndarray, np.ndarray]  # (H, W, 3) and (H, W), both uint8


class Example(Protocol):
    def read(self) -> list[Pair]: ...


def read_pair(frame: Frame) -> Pair:
    assert frame.label is not None
    picture = read_picture(frame.picture)
    return picture, frame.label.read((picture.shape[1], picture.shape[0]))


@dataclass(frozen=True)
class Clip:
    frames: tuple[Frame, ...]

    def read(self) -> list[Pair]:
        pairs = {frame: read_pair(frame) for frame in set(self.frames)}
        return [pairs[frame] for frame in self.frames]


def cut_clips(sequence: Sequence, length: int) -> list[Clip]:
    """Clips that cover every labelled frame. The last moves back to end on the last frame.

    A sequence shorter than a clip repeats its last frame, so a still is a clip without motion.
    """
    frames = [frame for frame in sequence.frames if frame.label]
    frames += frames[-1:] * (length - len(frames))
    starts = [min(start, len(frames) - length) for start in range(0, len(frames), length)]
    return [Clip(tuple(frames[start : start + length])) for start in starts]
