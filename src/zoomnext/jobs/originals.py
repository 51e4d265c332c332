"""The files that a job was run on, read again for a stored prediction."""

import threading
from collections import deque
from collections.abc import Container, Iterator
from fractions import Fraction
from pathlib import Path

import numpy as np

from zoomnext.core.errors import UnreadableFileError
from zoomnext.jobs.store import Stored
from zoomnext.jobs.tasks import Task, file_bytes
from zoomnext.media.frames import Frame
from zoomnext.media.pictures import check_file
from zoomnext.predict.reading import same_picture

_FRAMES_IN_HAND = 24  # more than the drawing threads can be apart


def stored_pixels(task: Task, stored: Stored) -> np.ndarray:
    """A video is decoded from its start: for many of its frames, use `VideoFrames`."""
    if task.kind == "video":
        return VideoFrames(task, {stored.place}).pixels(stored)
    return same_picture(unchanged(task.file(stored.place), stored), stored.prediction.size)


def unchanged(path: Path, stored: Stored) -> Path:
    """A card that is used again gives its old names to new pictures."""
    check_file(path)
    if file_bytes(path) != stored.file_bytes:
        raise UnreadableFileError(path, "the file has changed since the model saw it")
    return path


class VideoFrames:
    """Decodes a video only if a frame is asked for. Threads ask in nearly the frames' order."""

    def __init__(self, task: Task, wanted: Container[int]) -> None:
        self._path = Path(task.path)
        self._wanted = wanted
        self._frames: Iterator[Frame] | None = None
        self._in_hand: deque[Frame] = deque(maxlen=_FRAMES_IN_HAND)
        self._lock = threading.Lock()

    @property
    def pixel_aspect(self) -> Fraction:
        return self._video.pixel_aspect

    def pixels(self, stored: Stored) -> np.ndarray:
        from zoomnext.media.videos import VideoFile

        with self._lock:
            if self._frames is None:
                self._video = VideoFile(unchanged(self._path, stored))
                self._frames = (x for x in self._video.frames() if x.number in self._wanted)
            while not self._in_hand or self._in_hand[-1].number < stored.place:
                if (frame := next(self._frames, None)) is None:
                    break
                self._in_hand.append(frame)
            frame = next((x for x in self._in_hand if x.number == stored.place), None)
        if frame is None:
            raise UnreadableFileError(self._path, "the file has changed since the model saw it")
        return frame.pixels()
