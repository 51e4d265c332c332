"""A video's frames, a folder of pictures read as a video, and which frames are looked at."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import Protocol, TypeVar

import numpy as np

from zoomnext.core.errors import ZoomNextError
from zoomnext.media.listing import visible_entries
from zoomnext.media.pictures import PICTURE_SUFFIXES, read_picture

VIDEO_SUFFIXES = frozenset(
    {".mp4", ".m4v", ".mov", ".avi", ".mkv", ".webm"}
    | {".mpg", ".mpeg", ".mts", ".m2ts", ".wmv", ".asf", ".3gp", ".flv"}
)


@dataclass(frozen=True)
class Frame:
    number: int  # in the source, from 0
    time: float  # seconds since the first frame
    # Upright (H, W, 3) uint8, made on demand: skipped and waiting frames then cost little.
    pixels: Callable[[], np.ndarray]
    path: Path | None = None  # where the frame is a file of its own


class FrameSource(Protocol):
    """A video file, or a folder of frames."""

    @property
    def frame_rate(self) -> float: ...
    @property
    def expected_frames(self) -> int: ...
    @property
    def pixel_aspect(self) -> Fraction: ...
    @property
    def damage(self) -> str | None: ...
    def frames(self) -> Iterator[Frame]: ...


@dataclass(frozen=True)
class FrameFolder:
    files: Sequence[Path]
    frame_rate: float
    pixel_aspect = Fraction(1)
    damage = None  # each file is whole or fails by itself

    @property
    def expected_frames(self) -> int:
        return len(self.files)

    def frames(self) -> Iterator[Frame]:
        for number, path in enumerate(self.files):
            yield Frame(number, number / self.frame_rate, partial(read_picture, path), path)


def frame_files(folder: Path) -> list[Path]:
    files = [
        entry
        for entry in visible_entries(folder)
        if entry.suffix.lower() in PICTURE_SUFFIXES and not entry.is_dir()
    ]
    if not files:
        raise ZoomNextError(f"{folder} holds no pictures. Name the folder that holds the frames.")
    return files


CALIBRATION_PICTURES = 16
_FOLDER_SPACING = 0.2  # seconds; MoCA-Mask's labelled frames are about this far apart
_MAX_STRIDE = 48  # bounds the frames that wait for their clip; 0.2 s at 240 frames a second
_ROUNDING = 0.001  # seconds; MKV and WebM store times in whole milliseconds


class _Timed(Protocol):
    @property
    def number(self) -> int: ...
    @property
    def time(self) -> float: ...


Item = TypeVar("Item")
Timed = TypeVar("Timed", bound=_Timed)


@dataclass(frozen=True)
class Sampling:
    every_frames: int | None = None
    every_seconds: float | None = None
    frame_rate: float | None = None  # of a folder of frames; a file states its own

    def __post_init__(self) -> None:
        if self.every_frames is not None and self.every_seconds is not None:
            raise ZoomNextError("Sample a video by frames or by seconds, not both.")
        if self.every_frames is not None and (self.every_frames < 1 or self.every_frames % 1):
            raise ZoomNextError(f"Cannot take every {self.every_frames} frames. Give 1 or more.")
        if self.every_seconds is not None and not 0 < self.every_seconds < math.inf:
            raise ZoomNextError(
                f"Cannot take a frame every {self.every_seconds:g} seconds. Give more than 0."
            )
        if self.frame_rate is not None and not 0.001 <= self.frame_rate <= 1000:
            raise ZoomNextError(
                f"The frame rate {self.frame_rate:g} is out of range. Give 0.001 to 1000 a second."
            )

    def check_folder(self, folder: object) -> None:
        if self.every_seconds is not None and self.frame_rate is None:
            raise ZoomNextError(
                f"{folder}: a folder of frames has no timing. Give its frame rate, or sample it "
                "by frames."
            )

    def folder_rate(self, spacing: float | None) -> float:
        """Frames without a stated rate are taken to lie as far apart as the model's."""
        return self.frame_rate or 1 / (spacing or _FOLDER_SPACING)

    def interval(self, frame_rate: float) -> float:
        """Seconds between the frames that are taken."""
        return max(self.every_seconds or 0, (self.every_frames or 1) / frame_rate)

    def stride(self, frame_rate: float, spacing: float | None) -> int:
        """How many taken frames make up the spacing that the model was trained at."""
        return min(max(1, round((spacing or 0) / self.interval(frame_rate))), _MAX_STRIDE)

    def take(self, frames: Iterable[Timed]) -> Iterator[Timed]:
        """The first frame of each period, counted in frames or in seconds."""
        last = -1
        for frame in frames:
            if self.every_seconds:
                period = int((frame.time + _ROUNDING) / self.every_seconds)
            else:
                period = int(frame.number // (self.every_frames or 1))
            if period > last:
                last = period
                yield frame


def evenly_spread(items: Sequence[Item], count: int = CALIBRATION_PICTURES) -> list[Item]:
    count = min(count, len(items))
    return [items[index * len(items) // count] for index in range(count)]
