"""Which camera took a picture, and with which others in a burst."""

from collections import defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from pathlib import Path, PurePath

import numpy as np
from PIL import Image

from zoomnext.core.errors import UnreadableFileError
from zoomnext.core.threads import file_threads, in_threads
from zoomnext.media.card_folders import card_of
from zoomnext.media.listing import natural_key
from zoomnext.media.pictures import open_picture
from zoomnext.media.times import capture_of, capture_of_image

BURST_GAP = 30.0  # seconds
LONGEST_UNTIMED_BURST = 100
_SKETCH_SIDE = 32
_SAME_SCENE = 0.35  # the correlation of two sketches
_SKETCHES_KEPT = 3  # an animal at the lens hides the scene for a picture or two


def capture_time(path: Path) -> datetime | None:
    """By the camera's own clock, without a time zone. None if it is not stated, or unreadable."""
    return capture_of(path).time


def stated_time(image: Image.Image, name: str = "") -> datetime | None:
    """As `capture_time`, of a picture that is open. `name` is its file's."""
    return capture_of_image(image, name).time


def camera_of(path: PurePath, base: PurePath | None = None, level: int | None = None) -> PurePath:
    """The file's folder, without those that a card brings along; or that `level` below `base`."""
    folder = path.parent
    if level is not None and base is not None:
        return base.joinpath(*folder.relative_to(base).parts[:level])
    return card_of(folder, base)


def group_bursts(
    paths: Sequence[Path],
    gap: float = BURST_GAP,
    base: Path | None = None,
    level: int | None = None,
    times: Mapping[Path, datetime | None] | None = None,
) -> list[list[Path]]:
    """Every picture once, camera by camera. Those in `times` are not opened for theirs."""
    cameras: dict[PurePath, list[Path]] = defaultdict(list)
    for path in sorted(paths, key=lambda path: natural_key(str(path))):
        cameras[camera_of(path, base, level)].append(path)
    return [burst for own in cameras.values() for burst in bursts_of_camera(own, gap, times)]


def bursts_of_camera(
    pictures: Sequence[Path],
    gap: float = BURST_GAP,
    times: Mapping[Path, datetime | None] | None = None,
) -> list[list[Path]]:
    """Those at most `gap` seconds apart. The given order settles equal and missing times.

    Pictures without a time are opened even if `times` has them, to be compared by their scenes.
    """
    known = times or {}
    taken = [known[path] if path in known else capture_time(path) for path in pictures]
    bursts: list[list[Path]] = []
    last = None
    for time, index in sorted((time, index) for index, time in enumerate(taken) if time):
        if last is None or (time - last).total_seconds() > gap:
            bursts.append([])
        bursts[-1].append(pictures[index])
        last = time
    return [*bursts, *_by_scene([x for x, time in zip(pictures, taken, strict=True) if not time])]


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
