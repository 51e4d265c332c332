"""When a picture or a video was taken: by its tags, its maker's note or its name."""

import re
import struct
from collections.abc import Iterator, Mapping
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any, NamedTuple

from PIL import ExifTags, Image

from zoomnext.core.errors import ZoomNextError
from zoomnext.media.frames import VIDEO_SUFFIXES
from zoomnext.media.pictures import open_picture


class Capture(NamedTuple):
    time: datetime | None  # by the camera's clock, without a time zone
    utc_offset: timedelta | None  # only where the file states it


UNKNOWN = Capture(None, None)

_TAG = ExifTags.Base
_ORIGINAL = _TAG.DateTimeOriginal, _TAG.SubsecTimeOriginal, _TAG.OffsetTimeOriginal
_DIGITIZED = _TAG.DateTimeDigitized, _TAG.SubsecTimeDigitized, _TAG.OffsetTimeDigitized
_SAVED = _TAG.DateTime, _TAG.SubsecTime, _TAG.OffsetTime
_XMP_TIME = re.compile(rb"""(?:exif:DateTimeOriginal|photoshop:DateCreated)(?:=["']|>)([^"'<]+)""")
# By how a Reconyx note begins: where its time lies, how it is packed, and the order of its fields.
_RECONYX_NOTES = {
    b"\x01\xf1": (22, "6H", "second minute hour month day year"),  # RapidFire, HyperFire
    b"RECONYXH2\0": (62, "6H", "second minute hour day month year"),  # HyperFire 2
    b"RECONYXHF4K\0": (47, "5BH", "second minute hour day month year"),  # HyperFire 4K
    b"RECONYXUF\0": (59, "5BH", "second minute hour day month year"),  # UltraFire
    b"RECONYXMF\0": (78, "6H", "second minute hour month day year"),  # MicroFire
}
_LOCAL_VIDEO_TAGS = ("com.apple.quicktime.creationdate", "datetimeoriginal", "date")
_WRAPPED_EPOCH = datetime(2036, 2, 6, 6, 28, 16)  # 1904 as a 32-bit count from 1970
_WIDEST_OFFSET = timedelta(hours=14)
_ZONE_STEP = timedelta(minutes=15)
_SAVING = timedelta(seconds=10)  # from a video's last frame to the stamp in its header

_HALF = r"(?:[ _]?(?P<half>[ap])\.?m(?![a-z])\.?)?"
_OFFSET = re.compile(r"\s*(?:UTC|GMT)?([+-])(\d\d?):?(\d\d)?(?!\d)")
_IN_TAG = re.compile(
    r"\s*(?P<year>\d{4})\D ?(?P<month>\d\d?)\D ?(?P<day>\d\d?)\D+(?P<hour>\d\d?)[:.-] ?"
    rf"(?P<minute>\d\d?)(?:[:.-] ?(?P<second>\d\d?)(?:[.,](?P<fraction>\d+))?)?\s*{_HALF}",
    re.IGNORECASE,
)
_YEAR = r"(?P<year>199\d|20\d\d)"
_SIX_DIGITS = r"(?P<hour>\d\d)(?P<minute>\d\d)(?P<second>\d\d)"
_DATE = rf"(?<!\d){_YEAR}[-_.]?(?P<month>\d\d)[-_.]?(?P<day>\d\d)"
# A date with four digits after it is not among these: those are as often a counter.
_IN_NAME = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        # Tactacam: the camera's serial number, two counters, and the month first.
        rf"(?<!\d)\d{{15}}-\d+-\d+-(?P<month>\d\d)(?P<day>\d\d){_YEAR}{_SIX_DIGITS}(?!\d)",
        rf"{_DATE}[-_ T]{{0,3}}{_SIX_DIGITS}(?P<fraction>\d{{3}})?(?!\d){_HALF}",
        rf"{_DATE}(?:[-_ T]+| [a-z]{{1,3}} )(?P<hour>\d\d?)[-_.:h](?P<minute>\d\d)"
        rf"(?:[-_.:m](?P<second>\d\d))?(?!\d){_HALF}",
    )
]


def capture_of(path: Path) -> Capture:
    """Of a picture or a video, from its header. A file that cannot be read has only its name."""
    try:
        if path.suffix.lower() in VIDEO_SUFFIXES:
            from zoomnext.media.videos import VideoFile

            return VideoFile(path).capture
        with open_picture(path) as image:
            return capture_of_image(image, path.name)
    except (ZoomNextError, ImportError):
        return Capture(_time_in_name(path.name), None)


def capture_of_image(image: Image.Image, name: str = "") -> Capture:
    """`name` is its file's, which counts only where the picture states no time."""
    stated = next((x for x in _stated_captures(image) if x.time), None)
    return stated or Capture(_time_in_name(name), None)


def capture_of_video(tags: Mapping[str, str], name: str, seconds: float) -> Capture:
    """A header's time is UTC by the standard, but most cameras put their own clock's there."""
    tags = {key.lower(): text for key, text in tags.items()}
    for key in _LOCAL_VIDEO_TAGS:
        if _is_set((stated := read_time(tags.get(key, ""))).time):
            return stated
    header, named = read_time(tags.get("creation_time", "")), _time_in_name(name)
    if header.time is None or not _is_set(header.time):
        return Capture(named, None)
    if (offset := _offset(tags.get("com.samsung.android.utc_offset", ""))) is not None:
        return Capture(header.time + offset, offset)
    if named and _ZONE_STEP / 2 < abs(header.time - named) <= _WIDEST_OFFSET + _ZONE_STEP:
        # A phone names a video by its local start, and stamps it with its start or end in UTC.
        late = (header.time - named + _SAVING) % _ZONE_STEP
        if late <= timedelta(seconds=seconds) + 2 * _SAVING:
            return Capture(named, None)
    return header


def read_time(text: str) -> Capture:
    """A date and time with the year first. "Z" is no offset: cameras add it to local times."""
    if (stated := _IN_TAG.match(text)) and (time := _time(stated.groupdict())):
        return Capture(time, _offset(text[stated.end() :]))
    return UNKNOWN


def _stated_captures(image: Image.Image) -> Iterator[Capture]:
    """The most trustworthy first."""
    try:
        exif = Image.Image.getexif(image)  # PNG's own would decode the whole picture first
        tags = {**exif, **exif.get_ifd(ExifTags.IFD.Exif)}
    except (OSError, ValueError, SyntaxError, TypeError, struct.error):
        tags = {}
    yield _from_tags(tags, *_ORIGINAL)
    yield _from_tags(tags, *_DIGITIZED)
    yield Capture(_reconyx_time(tags.get(_TAG.MakerNote)), None)
    if isinstance(xmp := image.info.get("xmp"), bytes) and (stated := _XMP_TIME.search(xmp)):
        yield read_time(_text(stated[1]))
    if _TAG.Make in tags or _TAG.Model in tags or _TAG.Software not in tags:
        yield _from_tags(tags, *_SAVED)  # otherwise it is when an editor saved the picture


def _from_tags(tags: Mapping[int, Any], clock: int, fraction: int, offset: int) -> Capture:
    time, stated_offset = read_time(_text(tags.get(clock)))
    if time is None:
        return UNKNOWN
    if digits := re.match("[0-9]+", _text(tags.get(fraction)).strip()):
        time = time.replace(microsecond=_microseconds(digits[0]))
    offsets = [_offset(_text(tags.get(offset))), stated_offset]
    if tags.get(_TAG.DateTime) == tags[clock]:  # one moment, for which one offset was written
        offsets.append(_offset(_text(tags.get(_TAG.OffsetTime))))
    return Capture(time, next((x for x in offsets if x is not None), None))


def _reconyx_time(note: object) -> datetime | None:
    for start, (place, packing, order) in _RECONYX_NOTES.items():
        if isinstance(note, bytes) and note.startswith(start):
            for byte_order in "<>":  # some firmware turns just these words round
                try:
                    values = struct.unpack_from(byte_order + packing, note, place)
                    fields: dict[str, Any] = dict(zip(order.split(), values, strict=True))
                    return datetime(**fields)
                except (struct.error, ValueError):
                    continue
    return None


def _time_in_name(name: str) -> datetime | None:
    times = (_time(x.groupdict()) for pattern in _IN_NAME for x in pattern.finditer(name))
    return next(filter(None, times), None)


def _time(fields: Mapping[str, str | None]) -> datetime | None:
    names = ("year", "month", "day", "hour", "minute", "second")
    year, month, day, hour, minute, second = (int(fields[name] or 0) for name in names)
    if (half := fields.get("half")) and 1 <= hour <= 12:
        hour = hour % 12 + 12 * (half.lower() == "p")
    try:
        fraction = _microseconds(fields.get("fraction") or "")
        return datetime(year, month, day, hour, minute, second, fraction)
    except ValueError:  # an unset clock writes zeros
        return None


def _microseconds(digits: str) -> int:
    return int(digits.ljust(6, "0")[:6])


def _offset(text: str) -> timedelta | None:
    if not (stated := _OFFSET.match(text)):
        return None
    offset = timedelta(hours=int(stated[2]), minutes=int(stated[3] or 0))
    return None if offset > _WIDEST_OFFSET else offset * int(f"{stated[1]}1")


def _text(value: object) -> str:
    return value.decode("latin-1") if isinstance(value, bytes) else str(value or "")


def _is_set(time: datetime | None) -> bool:
    """A video's unset clock writes a format's epoch, or the start of some year."""
    if time is None:
        return False
    return time.year > 1980 and time not in (datetime(time.year, 1, 1), _WRAPPED_EPOCH)
