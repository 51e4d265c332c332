"""Telling which of a job's files a picture on disk is."""

import hashlib
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from zoomnext.media.identity import Identity, identity_of, stamp_of
from zoomnext.media.times import capture_of
from zoomnext.store.database import Database
from zoomnext.survey.records import FileRecord

_TELLING_SIZE = 100_000  # bytes: two photos this large hardly ever have one size, unless padded


class Sighted(NamedTuple):
    """A file as it lies on disk."""

    path: str
    stamp: str
    identity: Identity | None  # None where it cannot be opened
    taken: str
    utc_offset: float | None

    def laid_over(self, file: FileRecord) -> FileRecord:
        content, _, orientation = self.identity or ("", "", 1)
        file = file._replace(path=self.path, stamp=self.stamp, taken=self.taken)
        return file._replace(content=content, orientation=orientation, utc_offset=self.utc_offset)


def sighted(path: str) -> Sighted:
    stamp, identity = stamp_of(path), identity_of(Path(path))
    time, offset = capture_of(Path(path)) if identity else (None, None)
    seconds = None if offset is None else offset.total_seconds()
    return Sighted(path, stamp, identity, time.isoformat() if time else "", seconds)


def uid_of(content: str, taken: str) -> str:
    """From the first sight of it, and kept when its clock is mended."""
    return hashlib.sha256(ascii((content, taken)).encode()).hexdigest()[:16]


def is_unidentified_match(file: FileRecord, now: Sighted) -> bool:
    """For a file that an earlier release recorded, which kept only its size and times."""
    size = file.stamp.partition(" ")[0]
    if file.stamp == now.stamp:
        return True
    if size not in ("", now.stamp.partition(" ")[0]):
        return False
    return file.taken in ("", now.taken) or bool(
        size and int(size) > _TELLING_SIZE and int(size) % 512
    )


def note_aliases(db: Database, pictures: Iterable[tuple[str, Sighted]]) -> None:
    """The keys by which a correction, or a later sight of the picture, finds its uid."""
    rows = [
        (key, uid, now.identity.orientation)
        for uid, now in pictures
        if now.identity
        for key in (now.identity.content, now.identity.tail)
    ]
    db.insert("aliases", rows, "IGNORE")
