"""The files that a job was run on, read again."""

import threading
from collections import deque
from collections.abc import Container, Iterator
from fractions import Fraction
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image
from PIL.JpegImagePlugin import JpegImageFile

from zoomnext.core.errors import UnreadableFileError, ZoomNextError
from zoomnext.media.frames import Frame
from zoomnext.media.identity import identity_of, stamp_of
from zoomnext.media.pictures import check_file, read_canvas, read_reduced
from zoomnext.store.database import Database
from zoomnext.survey.options import FINDS
from zoomnext.survey.privacy import WITHHELD
from zoomnext.survey.records import FileRecord, FrameRecord

_FRAMES_IN_HAND = 24  # more than the drawing threads can be apart
_CHANGED = "the file has changed since the model saw it"


def is_at(file: FileRecord, path: str | Path) -> bool:
    """A card that is used again gives its old names to new pictures."""
    stamp = stamp_of(path)
    if not stamp or stamp == file.stamp:
        return bool(stamp)
    found = identity_of(Path(path))
    if found and not file.content:  # it was out of reach when its job was upgraded
        return stamp.split()[0] == file.stamp.partition(" ")[0]
    return found is not None and (found.content, found.orientation) == (
        file.content,
        file.orientation,
    )


def copy_name(file: FileRecord) -> str:
    return f"{FINDS}/{file.stem}{Path(file.name).suffix}"


def original(job: Path, file: FileRecord) -> Path:
    """Where it was last seen, or else its copy in `finds/`."""
    for path in (Path(file.path), job / copy_name(file), job / WITHHELD / copy_name(file)):
        if is_at(file, path):
            return path
    check_file(Path(file.path))
    raise UnreadableFileError(file.path, _CHANGED)


def pixels_of(job: Path, frame: FrameRecord, enough: int | None = None) -> np.ndarray:
    """Upright; a JPEG may shrink to `enough` a side. A video is decoded from its start."""
    if frame.file.is_video:
        return VideoFrames(job, frame.file, {frame.number}).pixels(frame.number)
    pixels, size = read_reduced(original(job, frame.file), enough)
    if size != frame.size:
        raise UnreadableFileError(frame.file.path, _CHANGED)
    return pixels


def canvas_of(job: Path, frame: FrameRecord) -> Image.Image:
    """A photo, to draw on."""
    if (canvas := read_canvas(original(job, frame.file))).size != frame.size:
        raise UnreadableFileError(frame.file.path, _CHANGED)
    return canvas


class Thumbnails:
    """The job keeps those that its summary has shown, which so outlast the photos."""

    def __init__(self, db: Database, side: int) -> None:
        self._db, self._side = db, side
        self._new: list[tuple[int, int, bytes]] = []

    def __call__(self, frame: FrameRecord) -> Image.Image | None:
        query = "SELECT jpeg FROM thumbnails WHERE file = ? AND frame = ?"
        try:
            if not (jpeg := self._db.value(query, *frame.key)):
                image = Image.fromarray(pixels_of(self._db.folder, frame, self._side // 2))
                image.thumbnail((self._side, self._side))
                image.save(encoded := BytesIO(), "JPEG", quality=92)
                self._new.append((*frame.key, jpeg := encoded.getvalue()))
            return JpegImageFile(BytesIO(jpeg)).copy()
        except (ZoomNextError, OSError, SyntaxError):
            return None

    def save(self) -> None:
        with self._db.writing():
            self._db.insert("thumbnails", self._new, "REPLACE")


class VideoFrames:
    """Decodes a video only if a frame is asked for. Threads ask in nearly the frames' order."""

    def __init__(self, job: Path, file: FileRecord, wanted: Container[int]) -> None:
        self._job, self.file, self._wanted = job, file, wanted
        self._frames: Iterator[Frame] | None = None
        self._in_hand: deque[Frame] = deque(maxlen=_FRAMES_IN_HAND)
        self._lock = threading.Lock()

    def pixel_aspect(self) -> Fraction:
        return self._video.pixel_aspect

    def pixels(self, number: int) -> np.ndarray:
        from zoomnext.media.videos import VideoFile  # pictures need not wait for PyAV

        with self._lock:
            if self._frames is None or (self._in_hand and self._in_hand[0].number > number):
                self._in_hand.clear()
                self._video = VideoFile(original(self._job, self.file))
                self._frames = (x for x in self._video.frames() if x.number in self._wanted)
            while not self._in_hand or self._in_hand[-1].number < number:
                if (frame := next(self._frames, None)) is None:
                    break
                self._in_hand.append(frame)
            frame = next((x for x in self._in_hand if x.number == number), None)
        if frame is None:
            raise UnreadableFileError(self.file.path, _CHANGED)
        return frame.pixels()
