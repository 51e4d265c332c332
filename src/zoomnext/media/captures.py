"""When a picture was taken, by which camera, and with which others in a burst."""

import re
import struct
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path, PurePath

import numpy as np
from PIL import ExifTags, Image

from zoomnext.core.errors import UnreadableFileError
from zoomnext.core.threads import file_threads, in_threads
from zoomnext.media.listing import natural_key
from zoomnext.media.pictures import open_picture

BURST_GAP = 30.0  # seconds
LONGEST_UNTIMED_BURST = 100
_NUMBERED_FOLDER = re.compile(r"[1-9][0-9]{2}[0-9A-Z_]{5}", re.IGNORECASE)  # as in 100RECNX
_CLOCK = re.compile(r"\s*(\d{4})\D(\d\d?)\D(\d\d?)\D+(\d\d?)\D(\d\d?)\D(\d\d?)")
_TAG = ExifTags.Base
_TIME_TAGS = (
    (_TAG.DateTimeOriginal, _TAG.SubsecTimeOriginal),
    (_TAG.DateTimeDigitized, _TAG.SubsecTimeDigitized),
    (_TAG.DateTime, _TAG.SubsecTime),
)
_SKETCH_SIDE = 32
_SAME_SCENE = 0.35  # the correlation of two sketches
_SKETCHES_KEPT = 3  # an animal at the lens hides the scene for a picture or two


def capture_time(path: Path) -> datetime | None:
    """By the camera's own clock, without a time zone. None if it is not stated, or unreadable."""
    try:
        with open_picture(path) as image:
            return stated_time(image)
    except UnreadableFileError:
        return None


def stated_time(image: Image.Image) -> datetime | None:
    try:
        exif = Image.Image.getexif(image)  # PNG's own would decode the whole picture first
        tags = {**exif, **exif.get_ifd(ExifTags.IFD.Exif)}
    except (OSError, ValueError, SyntaxError, TypeError, struct.error):
        return None
    if _TAG.Make not in tags and _TAG.Model not in tags and _TAG.Software in tags:
        tags.pop(_TAG.DateTime, None)  # when an editor saved it
    for clock, fraction in _TIME_TAGS:
        if stated := _CLOCK.match(str(tags.get(clock, ""))):
            digits = re.search("[0-9]*", str(tags.get(fraction, "")).strip())
            microseconds = int((digits[0] if digits else "").ljust(6, "0")[:6])
            year, month, day, hour, minute, second = map(int, stated.groups())
            try:
                return datetime(year, month, day, hour, minute, second, microseconds)
            except ValueError:  # an unset clock writes zeros
                continue
    return None


def camera_of(path: PurePath, base: PurePath | None = None, level: int | None = None) -> PurePath:
    """The picture's folder, with DCIM's numbered folders joined; or that `level` below `base`."""
    folder = path.parent
    if level is not None and base is not None:
        return base.joinpath(*folder.relative_to(base).parts[:level])
    # A date or a site number, such as 20240501 or 123NORTH, is a camera of its own.
    in_dcim = folder.parent.name.upper() == "DCIM"
    is_numbered = _NUMBERED_FOLDER.fullmatch(folder.name) and (
        in_dcim or (folder.name.startswith("1") and not folder.name.isdigit())
    )
    return folder.parent if is_numbered else folder


def group_bursts(
    paths: Sequence[Path],
    gap: float = BURST_GAP,
    base: Path | None = None,
    level: int | None = None,
) -> list[list[Path]]:
    """Every picture once, camera by camera."""
    cameras: dict[PurePath, list[Path]] = defaultdict(list)
    for path in sorted(paths, key=lambda path: natural_key(str(path))):
        cameras[camera_of(path, base, level)].append(path)
    return [burst for pictures in cameras.values() for burst in bursts_of_camera(pictures, gap)]


def bursts_of_camera(pictures: Sequence[Path], gap: float = BURST_GAP) -> list[list[Path]]:
    """Those at most `gap` seconds apart. The given order settles equal and missing times."""
    times = [capture_time(path) for path in pictures]
    bursts: list[list[Path]] = []
    last = None
    for time, index in sorted((time, index) for index, time in enumerate(times) if time):
        if last is None or (time - last).total_seconds() > gap:
            bursts.append([])
        bursts[-1].append(pictures[index])
        last = time
    return [*bursts, *_by_scene([x for x, time in zip(pictures, times, strict=True) if not time])]


def _by_scene(pictures: list[Path]) -> Iterator[list[Path]]:
    if len(pictures) < 2:
        yield from ([picture] for picture in pictures)
        return
    burst: list[Path] = []
    recent: deque[np.ndarray] = deque(maxlen=_SKETCHES_KEPT)
    for path, sketch in zip(pictures, in_threads(_sketch, pictures, file_threads()), strict=True):
        changed = sketch is not None and recent and max(x @ sketch for x in recent) < _SAME_SCENE
        if changed or len(burst) == LONGEST_UNTIMED_BURST:
            yield burst
            burst = []
            recent.clear()
        burst.append(path)
        if sketch is not None:
            recent.append(sketch)
    yield burst


def _sketch(path: Path) -> np.ndarray | None:
    """A unit vector of the scene's edges, which outlast a change of light. None if it has none."""
    try:
        with open_picture(path) as image:
            image.draft("L", (_SKETCH_SIDE, _SKETCH_SIDE))
            grey = image.convert("L")
    except UnreadableFileError:
        return None
    without_stamps = (0, 0.1 * grey.height, grey.width, 0.9 * grey.height)
    small = grey.resize((_SKETCH_SIDE, _SKETCH_SIDE), Image.Resampling.BOX, without_stamps)
    light = np.log(np.asarray(small, np.float32) + 16)
    edges = np.concatenate([np.diff(light, axis=axis).ravel() for axis in (0, 1)])
    edges = np.sign(edges) * np.sqrt(np.abs(edges))  # so that one bright animal cannot dominate
    length = np.linalg.norm(edges)
    return edges / length if length else None
