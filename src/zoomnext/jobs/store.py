"""A job's predictions on disk: a file for each task, which appears whole or not at all.

A file is a run of blocks, each with a checksum: first what its task and model were, then one for
each picture or frame. docs/formats.md has the layout.
"""

import hashlib
import json
import struct
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import numpy as np

from zoomnext.core.errors import ZoomNextError
from zoomnext.core.files import atomic_path
from zoomnext.jobs.tasks import Task
from zoomnext.objects.prediction import CloseUp, Prediction, Window, resized_map

STORE = ".zoomnext-store"
FORMAT_VERSION = 1
MOST_BYTES = 96_000  # of one picture's maps, which leaves room for the rest in 100 kB
_QUIET_BYTES = 3_500  # what a map that finds nothing may spend on being finer than 8 bits
_QUIET = 0.5
_STEPS = (65535, 4095, 255, 63)  # from 0 to 1; the finest that fits is used
_NEVER_CERTAIN = 1e-6  # as with a sigmoid, a threshold of 0 passes everything and 1 nothing
_BLOCK = struct.Struct("<III")  # the lengths of the JSON and of the maps, and their CRC-32
_LARGEST_BLOCK = 10_000_000


class Stored(NamedTuple):
    """One picture or frame."""

    place: int  # among its task's files, or in its video
    prediction: Prediction
    file_bytes: int  # its file's size, to notice when another has taken its name
    taken: str | None


class Store:
    def __init__(self, out: Path) -> None:
        self.folder = out / STORE

    def path(self, task: Task, suffix: str = ".maps") -> Path:
        """By a hash, since a task's name may be as long as the disk allows."""
        name = hashlib.sha256(ascii(task.key).encode()).hexdigest()[:24]
        return self.folder / f"{name[:2]}/{name[2:]}{suffix}"

    @contextmanager
    def writing(self, task: Task, about: Mapping[str, Any]) -> Iterator[Callable[[bytes], object]]:
        """Yield `add(packed)`."""
        with atomic_path(self.path(task)) as partial, partial.open("wb") as file:
            file.write(_block({"format_version": FORMAT_VERSION, "stamp": task.stamp, **about}))
            yield file.write

    def about(self, task: Task, at_least: int) -> dict[str, Any] | None:
        """What was given to `writing`, if the file is whole and holds that many predictions."""
        try:
            with self.path(task).open("rb") as file:
                blocks = _blocks(file)
                about: dict[str, Any] = json.loads(next(blocks)[0])
                if about["format_version"] > FORMAT_VERSION:
                    raise ZoomNextError(
                        f"{self.folder}: its format version is {about['format_version']}, and this "
                        f"zoomnext reads up to {FORMAT_VERSION}. Upgrade zoomnext."
                    )
                whole = sum(1 for _ in blocks) >= at_least
        except (OSError, ValueError, StopIteration):
            return None
        return about if whole and about["stamp"] == task.stamp else None

    def read(self, task: Task, place: int | None = None) -> Iterator[Stored]:
        """All of a task's predictions, or the one at `place`. Ask `about` first."""
        with self.path(task).open("rb") as file:
            blocks = _blocks(file)
            calibration = json.loads(next(blocks)[0]).get("calibration")
            for text, maps in blocks:
                facts = json.loads(text)
                if place in (None, facts["place"]):
                    yield _unpacked(facts, maps, calibration)


def pack(stored: Stored) -> tuple[bytes, Stored]:
    """Its block, and what reading that gives. A job renders the latter, so `render` agrees."""
    prediction = stored.prediction
    arrays = [prediction.map, *(x.map for x in prediction.close_ups), *prediction.outputs.values()]
    shapes, steps, maps = _encoded(arrays)
    facts = {
        "place": stored.place,
        "file_bytes": stored.file_bytes,
        "taken": stored.taken,
        "size": prediction.size,
        "frame_number": prediction.frame_number,
        "time": prediction.time,
        "windows": [close_up.window for close_up in prediction.close_ups],
        "outputs": list(prediction.outputs),
        "shapes": shapes,
        "steps": steps,
    }
    return _block(facts, maps), _unpacked(facts, maps, prediction.calibration)


def _encoded(arrays: list[np.ndarray]) -> tuple[list[tuple[int, ...]], int, bytes]:
    quiet = arrays[0].max() < _QUIET
    # A network's whole map is never that small in more than 8 bits, so those tries are saved.
    first = _STEPS.index(255) if quiet and arrays[0].size > 4 * _QUIET_BYTES else 0
    for attempt in count(first):
        steps = _STEPS[min(attempt, len(_STEPS) - 1)]
        if attempt >= len(_STEPS):  # noise, or a very large map
            arrays = [resized_map(x, -(-x.shape[1] // 2), -(-x.shape[0] // 2)) for x in arrays]
        packer = zlib.compressobj(strategy=zlib.Z_RLE)
        maps = b"".join(packer.compress(_differences(x, steps)) for x in arrays) + packer.flush()
        if len(maps) <= (_QUIET_BYTES if quiet and steps > 255 else MOST_BYTES):
            break
    return [x.shape for x in arrays], steps, maps


def _integers(steps: int) -> np.dtype:
    return np.dtype("<u2" if steps > 255 else "u1")


def _differences(values: np.ndarray, steps: int) -> bytes:
    """Each level less the one above it, wrapping round; all low bytes, and then all high ones."""
    levels = np.rint(values.clip(0, 1) * np.float32(steps)).astype(_integers(steps), order="C")
    levels[1:] -= levels[:-1].copy()
    return levels.reshape(-1, 1).view(np.uint8).T.tobytes()


def _unpacked(facts: dict[str, Any], maps: bytes, calibration: Mapping[str, Any] | None) -> Stored:
    steps = facts["steps"]
    kind, planes = _integers(steps), np.frombuffer(zlib.decompress(maps), np.uint8)
    arrays = []
    for rows, columns in facts["shapes"]:
        own, planes = np.split(planes, [rows * columns * kind.itemsize])
        differences = own[-rows * columns :].astype(kind)
        if kind.itemsize == 2:
            differences <<= 8
            differences |= own[: rows * columns]
        levels = differences.reshape(rows, columns).cumsum(0, kind)
        values = np.divide(levels, steps, dtype=np.float32)
        arrays.append(values.clip(_NEVER_CERTAIN, 1 - _NEVER_CERTAIN, values))
    windows = [Window(*window) for window in facts["windows"]]
    width, height = facts["size"]
    prediction = Prediction(
        arrays[0],
        (width, height),
        outputs=dict(zip(facts["outputs"], arrays[1 + len(windows) :], strict=True)),
        calibration=calibration,
        close_ups=tuple(map(CloseUp, windows, arrays[1:])),
        frame_number=facts["frame_number"],
        time=facts["time"],
    )
    return Stored(facts["place"], prediction, facts["file_bytes"], facts["taken"])


def _block(facts: Mapping[str, Any], maps: bytes = b"") -> bytes:
    text = json.dumps(facts, separators=(",", ":")).encode()
    return _BLOCK.pack(len(text), len(maps), zlib.crc32(text + maps)) + text + maps


def _blocks(file: BinaryIO) -> Iterator[tuple[bytes, bytes]]:
    """Raises ValueError at a damaged one."""
    while start := file.read(_BLOCK.size):
        text_length, maps_length, checksum = _BLOCK.unpack(start.ljust(_BLOCK.size, b"\0"))
        content = file.read(min(text_length + maps_length, _LARGEST_BLOCK))
        if not text_length or zlib.crc32(content) != checksum:
            raise ValueError("a damaged block")
        yield content[:text_length], content[text_length:]
