"""A video's frames, and a folder of pictures read as a video."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from pathlib import Path

import numpy as np

from zoomnext.errors import ZoomNextError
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
