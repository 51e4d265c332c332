"""Pictures and video frames as JPEGs that a browser shows quickly, whatever their own format."""

import io
import threading
from collections import deque
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image

from zoomnext.app.catalogue import Shot
from zoomnext.core.errors import UnreadableFileError
from zoomnext.core.threads import allowed_cores
from zoomnext.media.frames import Frame
from zoomnext.media.pictures import read_reduced

# The shorter side that is enough to decode, and the longer side that is sent at most.
SIZES = {"small": (240, 512), "large": (1000, 2048), "full": (None, 8192)}
_MOST_AT_ONCE = 3  # a large picture takes hundreds of megabytes to decode
_FRAMES_IN_HAND = 12  # so that a step back does not decode the video from its start


class Previews:
    def __init__(self) -> None:
        self._turns = threading.Semaphore(min(_MOST_AT_ONCE, allowed_cores() + 1))
        self._video_lock = threading.Lock()
        self._video: Path | None = None
        self._frames: Iterator[Frame] = iter(())
        self._in_hand: deque[Frame] = deque(maxlen=_FRAMES_IN_HAND)

    def jpeg(self, shot: Shot, size: str) -> bytes:
        enough, longest = SIZES[size]
        with self._turns:
            image = Image.fromarray(self.pixels(shot, enough))
            image.thumbnail((longest, longest), Image.Resampling.BILINEAR)
            image.save(encoded := io.BytesIO(), "JPEG", quality=88)
        return encoded.getvalue()

    def pixels(self, shot: Shot, enough: int | None = None) -> np.ndarray:
        """Upright. A JPEG may shrink to `enough` pixels a side."""
        if shot.frame is not None:
            return self._frame(shot).pixels()
        pixels, size = read_reduced(shot.path, enough)
        if list(size) != shot.seen.look.get("size"):
            raise UnreadableFileError(shot.path, "the file has changed since the model saw it")
        return pixels

    def _frame(self, shot: Shot) -> Frame:
        from zoomnext.media.videos import VideoFile  # pictures need not wait for PyAV

        with self._video_lock:
            if (
                shot.path != self._video
                or not self._in_hand
                or self._in_hand[0].number > shot.place
            ):
                looked_at = {x["frame_number"] for x in shot.outcome.entries[0]["looks"]}
                self._in_hand.clear()
                self._frames = (x for x in VideoFile(shot.path).frames() if x.number in looked_at)
                self._video = shot.path
            while not self._in_hand or self._in_hand[-1].number < shot.place:
                if (frame := next(self._frames, None)) is None:
                    raise UnreadableFileError(shot.path, "the video is shorter than it was")
                self._in_hand.append(frame)
            return next(frame for frame in self._in_hand if frame.number == shot.place)
