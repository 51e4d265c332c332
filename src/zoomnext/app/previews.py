"""Pictures and video frames as JPEGs that a browser shows quickly, whatever their own format."""

import io
import threading
from pathlib import Path

import numpy as np
from PIL import Image

from zoomnext.core.threads import allowed_cores
from zoomnext.jobs.originals import VideoFrames, pixels_of
from zoomnext.objects.regions import Box, Size
from zoomnext.store.database import Database
from zoomnext.survey.records import FrameRecord

# The shorter side that is enough to decode, and the longer side that is sent at most.
SIZES = {"small": (240, 512), "large": (1000, 2048), "full": (None, 8192)}
_MARGIN, _CLOSEST = 1.3, 0.1  # a close view's side: over its box's, and over the picture's at least
_MOST_AT_ONCE = 3  # a large picture takes hundreds of megabytes to decode


class Previews:
    def __init__(self, job: Path) -> None:
        self._job, self._turns = job, threading.Semaphore(min(_MOST_AT_ONCE, allowed_cores() + 1))
        self._video: VideoFrames | None = None  # so that a step does not decode it from its start

    def jpeg(self, db: Database, frame: FrameRecord, size: str, around: Box | None = None) -> bytes:
        """Of the whole picture, or close around a box."""
        (enough, longest), share, corner = SIZES[size], *_window(around, frame.size)
        with self._turns:
            image = Image.fromarray(self.pixels(db, frame, enough and round(enough / share)))
            if share < 1:
                window = np.array([corner, corner + share]) * image.size
                image = image.crop(window.ravel().tolist())
            image.thumbnail((longest, longest), Image.Resampling.BILINEAR)
            image.save(encoded := io.BytesIO(), "JPEG", quality=88)
        return encoded.getvalue()

    def pixels(self, db: Database, frame: FrameRecord, enough: int | None = None) -> np.ndarray:
        """Upright. A JPEG may shrink to `enough` pixels a side."""
        if not frame.file.is_video:
            return pixels_of(self._job, frame, enough)
        if not (video := self._video) or video.file != frame.file:
            looked_at = set(db.column("SELECT frame FROM frames WHERE file = ?", frame.file.id))
            video = self._video = VideoFrames(self._job, frame.file, looked_at)
        return video.pixels(frame.number)


def _window(box: Box | None, size: Size) -> tuple[float, np.ndarray]:
    """Its side and its first corner, in shares of the picture, whose shape it has."""
    low, high = np.reshape(box or (0, 0, *size), (2, 2)) / size
    share = float(np.clip(_MARGIN * max(high - low), _CLOSEST, 1))
    return share, np.clip((low + high - share) / 2, 0, 1 - share)
