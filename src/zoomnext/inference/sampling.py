"""Which frames and pictures are looked at, and how far apart a clip's frames lie."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from zoomnext.errors import ZoomNextError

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
Frame = TypeVar("Frame", bound=_Timed)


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

    def take(self, frames: Iterable[Frame]) -> Iterator[Frame]:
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
