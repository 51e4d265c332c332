"""Knowing a file by its picture, whatever its name and its tags."""

import hashlib
import os
import struct
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from PIL import ExifTags, Image

from zoomnext.core.errors import UnreadableFileError
from zoomnext.media.frames import VIDEO_SUFFIXES
from zoomnext.media.pictures import check_file, open_picture

_HEAD, _TAIL = 64 * 1024, 256 * 1024  # of compressed data, which with its length tell it apart
_Span = tuple[int, int]  # start and end


class Identity(NamedTuple):
    content: str  # a digest of the picture or film alone
    tail: str  # one of the file's end, by which version 1 of the corrections knew it
    orientation: int


def identity_of(path: Path) -> Identity | None:
    """None for a file that cannot be opened."""
    with suppress(OSError, UnreadableFileError):
        check_file(path)
        with path.open("rb") as file:
            size = file.seek(0, os.SEEK_END)
            tail = _digest(_read(file, (max(0, size - _TAIL), size)))
            if is_video_name(path.name):
                return Identity(_sampled(file, _film_data(file, size)), tail, 1)
            with open_picture(path) as image:
                orientation = orientation_of(image)
                return Identity(_content(image, file, size), tail, orientation)
    return None


def is_video_name(name: str) -> bool:
    return name[name.rfind(".") :].lower() in VIDEO_SUFFIXES


def stamp_of(path: str | Path) -> str:
    """While it stays the same, the file need not be opened. Empty where it cannot be reached."""
    try:
        status = os.stat(path)  # noqa: PTH116 (for a million names, without a Path each)
    except (OSError, ValueError):
        return ""
    return f"{status.st_size} {status.st_mtime_ns}"


def orientation_of(image: Image.Image) -> int:
    with suppress(Exception):  # PNG's own getexif would decode the whole picture first
        return int(Image.Image.getexif(image).get(ExifTags.Base.Orientation, 1)) % 9 or 1
    return 1


def _content(image: Image.Image, file: BinaryIO, size: int) -> str:
    if image.format in ("JPEG", "MPO"):
        return _sampled(file, _scan(file, size))
    if image.format == "PNG":
        chunks = _chunks(file, 8, size, ">I4s", header=False, trailer=4)
        own = (span for name, span in chunks if name in (b"IHDR", b"PLTE", b"tRNS", b"IDAT"))
        return _digest(*(_read(file, span) for span in own))
    palette = bytes(image.getpalette() or ())
    return _digest(f"{image.size} {image.mode}".encode(), palette, image.tobytes())


def _scan(file: BinaryIO, size: int) -> _Span:
    """From a JPEG's first scan to its last end marker. Its tags lie before, and padding behind."""
    start = 2
    while len(segment := _read(file, (start, start + 4))) == 4 and segment[:2] != b"\xff\xda":
        is_segment = segment[0] == 0xFF and segment[1] not in (0, 0xFF)
        start += 2 + int.from_bytes(segment[2:]) if is_segment else 1
    last = max(start, size - _TAIL)
    marker = _read(file, (last, size)).rfind(b"\xff\xd9")
    return (start, size if marker < 0 else last + marker) if start < size else (0, size)


def _film_data(file: BinaryIO, size: int) -> _Span:
    """The frames of an MP4, MOV or AVI file; the whole of any other."""
    start, spans = _read(file, (0, 12)), []
    if start[:4] == b"RIFF":
        lists = (x for name, x in _chunks(file, 12, size, "<4sI", header=False) if name == b"LIST")
        spans = [x for x in lists if _read(file, (x[0], x[0] + 4)) == b"movi"]
    elif start[4:8].isalpha():
        spans = [x for name, x in _chunks(file, 0, size, ">I4s", header=True) if name == b"mdat"]
    return max(spans, key=lambda span: span[1] - span[0], default=(0, size))


def _chunks(
    file: BinaryIO, start: int, size: int, layout: str, *, header: bool, trailer: int = 0
) -> Iterator[tuple[bytes, _Span]]:
    """Each one's name and data. `header`: its stated length includes its own header."""
    while len(found := _read(file, (start, start + 8))) == 8:
        length, name = struct.unpack(layout, found)[:: 1 if layout[1] == "I" else -1]
        first = start + 8
        if header and length == 1:  # a length of 64 bits follows
            length, first = int.from_bytes(_read(file, (first, first + 8))), first + 8
        end = min(size, (start + length if length else size) if header else first + length)
        if end < first or not name.isascii() or not name.strip(b"\0"):
            return
        yield name, (first, end)
        start = end + trailer + (length % 2 if layout[0] == "<" else 0)


def _sampled(file: BinaryIO, span: _Span) -> str:
    start, end = span
    head, middle = min(end, start + _HEAD), (start + end) // 2
    parts = (start, head), (middle, min(end, middle + _HEAD)), (max(head, end - _TAIL), end)
    return _digest(b"%d " % (end - start), *(_read(file, part) for part in parts))


def _read(file: BinaryIO, span: _Span) -> bytes:
    file.seek(span[0])
    return file.read(span[1] - span[0])


def _digest(*parts: bytes) -> str:
    digest = hashlib.sha256()
    for part in parts:
        digest.update(part)
    return digest.hexdigest()[:16]
