"""Pictures and video frames as JPEGs that a browser shows quickly, whatever their own format."""

import io
import threading
from pathlib import Path

import numpy as np
from PIL import Image

from zoomnext.core.threads import allowed_cores
from zoomnext.jobs.originals import VideoFrames, pixels_of
from zoomnext.store.database import Database
from zoomnext.survey.records import FrameRecord

# The shorter side that is enough to decode, and the longer side that is sent at most.
SIZES = {"small": (240, 512), "large": (1000, 2048), "full": (None, 8192)}
_MOST_AT_ONCE = 3  # a large picture takes hundreds of megabytes to decode


class Previews:
    def __init__(self, job: Path) -> None:
        self._job, self._turns = job, threading.Semaphore(min(_MOST_AT_ONCE, allowed_cores() + 1))
        self._video: VideoFrames | None = None  # so that a step does not decode it from its start

    def jpeg(self, db: Database, frame: FrameRecord, size: str) -> bytes:
        enough, longest = SIZES[size]
        with self._turns:
            image = Image.fromarray(self.pixels(db, frame, enough))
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
