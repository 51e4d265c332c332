"""A labelled data set. A still picture is a sequence of one frame."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Protocol

import numpy as np

from zoomnext.core.errors import UnreadableFileError
from zoomnext.labels.meanings import CATEGORIES, Meaning

Box = tuple[float, float, float, float]  # left, top, right, bottom, as fractions of the picture
LabelKind = Literal["mask", "boxes", "presence"]

_ROBOFLOW_COPY = re.compile(r"(.+)\.rf\.[0-9a-z]+", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Truth:
    """What a label says of its upright picture."""

    boxes: tuple[Box, ...] | None  # None: it holds an object, whose place is unknown
    mask: np.ndarray | None = None  # (H, W) uint8, 255 on the object

    @classmethod
    def of_mask(cls, mask: np.ndarray) -> "Truth":
        box = box_around(mask > 128)
        return cls((box,) if box else (), mask)

    @property
    def present(self) -> bool:
        return self.boxes != ()


def box_around(region: np.ndarray) -> Box | None:
    rows, columns = (np.flatnonzero(region.any(axis)).tolist() for axis in (1, 0))
    if not rows:
        return None
    height, width = region.shape
    return columns[0] / width, rows[0] / height, (columns[-1] + 1) / width, (rows[-1] + 1) / height


class Label(Protocol):
    """Where a picture's truth comes from. Picklable. `size` is the upright picture's (W, H)."""

    @property
    def path(self) -> Path: ...

    @property
    def kind(self) -> LabelKind: ...

    @property
    def format(self) -> str: ...

    def truth(self, size: tuple[int, int]) -> Truth: ...

    def read(self, size: tuple[int, int]) -> np.ndarray:
        """The mask. Only a label of that kind has one: a box is never filled in."""
        ...


@dataclass(frozen=True)
class SortedPicture:
    """The label that a picture has from lying in a folder such as animal/ or empty/."""

    path: Path  # of that folder
    name: str  # its own, or that of a folder in it which says more
    meaning: Meaning
    kind: LabelKind = "presence"
    format: str = "sorted folders"

    def truth(self, size: tuple[int, int]) -> Truth:
        return Truth(None if self.meaning in CATEGORIES else ())

    def read(self, size: tuple[int, int]) -> np.ndarray:
        raise UnreadableFileError(self.path, "a sorted folder gives no outline. Give masks")


@dataclass(frozen=True)
class LabelledFrame:
    name: str  # unique in its set, with forward slashes and no extension
    picture: Path
    label: Label | None  # only the frames of a video or a burst may go without
    scored: bool = True  # a benchmark's rules leave some labelled frames out of its scores
    unsorted: Path | None = None  # where the picture lay before it was sorted into a folder
    camera: str | None = None  # this and the burst only where the label file states them
    burst: str | None = None
    is_set_aside: bool = False  # it had a label, by which it is neither occupied nor empty
    is_private: bool = False  # it may show a person, and so stays off sheets and reports

    @property
    def kind(self) -> LabelKind | None:
        return self.label.kind if self.label else None

    @property
    def original(self) -> str:
        """The same for all of Roboflow's augmented copies of one photo."""
        copy = _ROBOFLOW_COPY.fullmatch(self.picture.stem)
        return copy[1] if copy else str(self.picture)

    def truth(self, size: tuple[int, int]) -> Truth:
        assert self.label is not None
        return self.label.truth(size)


@dataclass(frozen=True)
class LabelledSequence:
    name: str
    frames: tuple[LabelledFrame, ...]
    camera: str | None = None  # of a burst; unique across sets


@dataclass(frozen=True)
class Dataset:
    name: str
    sequences: tuple[LabelledSequence, ...]
    is_video: bool = False
    notes: tuple[str, ...] = ()  # what the reader found, to tell the user
    benchmark: str | None = None  # the published test set that its name or layout says it is
    is_bursts: bool = False

    @property
    def labelled(self) -> list[LabelledFrame]:
        return [frame for sequence in self.sequences for frame in sequence.frames if frame.label]


@dataclass(frozen=True)
class Pairs:
    """Pictures and their labels, on the way to becoming a set."""

    frames: list[LabelledFrame]  # with the pictures that have no label
    notes: list[str]
    by_number: bool = False

    def __bool__(self) -> bool:
        return any(frame.label for frame in self.frames)
