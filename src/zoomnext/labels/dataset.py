"""A labelled data set. A still picture is a sequence of one frame."""

from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import numpy as np


class Label(Protocol):
    """Where a picture's truth comes from: a mask file or polygons. Picklable."""

    @property
    def path(self) -> Path: ...

    def read(self, size: tuple[int, int]) -> np.ndarray:
        """The mask as (H, W) uint8, 255 on the object, for an upright picture of `size` (W, H)."""
        ...


@dataclass(frozen=True)
class LabelledFrame:
    name: str  # unique in its set, with forward slashes and no extension
    picture: Path
    label: Label | None  # only a video's frames may go without
    scored: bool = True  # a benchmark's rules leave some labelled frames out of its scores


@dataclass(frozen=True)
class LabelledSequence:
    name: str
    frames: tuple[LabelledFrame, ...]


@dataclass(frozen=True)
class Dataset:
    name: str
    sequences: tuple[LabelledSequence, ...]
    is_video: bool = False
    notes: tuple[str, ...] = ()  # what the reader found, to tell the user
    benchmark: str | None = None  # the published test set that its name or layout says it is

    @property
    def labelled(self) -> list[LabelledFrame]:
        return [frame for sequence in self.sequences for frame in sequence.frames if frame.label]
