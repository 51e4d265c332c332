"""The job record: JSON lines that are appended as the job runs, so keeping it costs linear time.

The first line describes the job and the second lists its tasks. Each later one says that a task
was finished or removed, and the last line about a task is the one that counts.
"""

import json
import os
import uuid
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple, NotRequired, TypedDict, get_args

from zoomnext.core.errors import ZoomNextError
from zoomnext.core.files import atomic_path
from zoomnext.jobs.job_options import JobOptions
from zoomnext.jobs.naming import Kind
from zoomnext.jobs.tasks import Inputs, Task, inputs_of_recorded

FORMAT_VERSION = 2
_START_AGAIN = "start again with --overwrite"
_CHECK = b',"check":"%08x"}\n'
_CHECK_LENGTH = len(_CHECK % 0)
_MALFORMED = (ValueError, KeyError, TypeError, AttributeError, RecursionError)
Written = dict[str, str | int]  # each output's path in the job's folder, and its fingerprint


class Found(TypedDict):
    box: list[int]  # left, top, right, bottom
    area: int
    confidence: float
    rle: NotRequired[dict[str, Any]]
    track: NotRequired[int]
    shape: NotRequired[list[float]]  # the centre's x and y, the length and the width, in pixels
    camouflage: NotRequired[list[float]]  # as in `Camouflage`
    repeat: NotRequired[int]  # only on the way to the reports
    # From a person's corrections, on the way to the reports. The record has none of these.
    checked: NotRequired[bool]
    species: NotRequired[str]


class Look(TypedDict):
    """One picture, or one frame of a video file."""

    size: list[int]  # width, height
    objects: list[Found]
    frame_number: NotRequired[int]
    time: NotRequired[float]
    peak: NotRequired[float]  # where nothing is found: the highest that the model's map rose
    # From a person's corrections, on the way to the reports. The record has none of these.
    checked: NotRequired[bool]  # they have said how many animals it holds
    checked_by: NotRequired[str]  # who last corrected anything in it, and when
    checked_at: NotRequired[str]
    count: NotRequired[int]
    event_count: NotRequired[int]
    species: NotRequired[str]
    tags: NotRequired[list[str]]


class Entry(TypedDict):
    """One input file."""

    looks: list[Look]
    frame_file: NotRequired[str]  # its path within a burst or a folder of frames
    frame_rate: NotRequired[float]
    taken: NotRequired[str]  # ISO 8601, by the camera's clock
    failure: NotRequired[str]
    warning: NotRequired[str]  # it gave results, but not all of it could be read


class Outcome(NamedTuple):
    """What a finished task leaves. Plain values, so that it also crosses the network."""

    task: Task
    entries: list[Entry]
    written: Written
    weights: str = ""  # the checksum of those that predicted it
    drawn_with: str = ""  # changes when its pictures would
    rendered_with: str = ""  # changes when its pictures, their kinds or its entries would
    # Only to tell the user; the record does not keep them.
    unread: tuple[str, ...] = ()  # why each of these inputs could not be drawn on
    edited: tuple[str, ...] = ()  # outputs that someone changed, and that were left as they are

    @property
    def has_results(self) -> bool:
        return any(entry["looks"] for entry in self.entries)


def failed(task: Task, cause: str) -> Outcome:
    frames = [Entry(looks=[], frame_file=file, failure=cause) for file, _ in task.frames]
    return Outcome(task, frames or [Entry(looks=[], failure=cause)], {})


class Header(TypedDict):
    format_version: int
    weights: str  # the file's name
    weights_sha256: str
    weights_source: NotRequired[str]  # what `--weights` takes to open them
    earlier_weights: NotRequired[dict[str, str]]  # names by checksum, once the model was changed
    options: dict[str, Any]
    runtime: dict[str, str]  # device, backend and precision, as settled
    calibration: list[str]  # the pictures for int8


class Record:
    """Memory holds only where each task's line is. Another process may read it while it grows."""

    header: Header

    def __init__(self, path: Path, *, salvaging: bool = False) -> None:
        """`salvaging` reads what it can of the tasks, and leaves out a header that it cannot."""
        self._path, self._salvaging = path, salvaging
        self._first_line: bytes | None = None
        self._offsets: dict[str, int] = {}
        self._listed: Inputs | None = None
        self._end = 0
        self.version = 0  # stays 0 where the header could not be read
        self.refresh()

    @classmethod
    def begin(cls, path: Path, header: Header, inputs: Inputs) -> "Record":
        _write(path, header, inputs, [])
        return cls(path)

    @property
    def inputs(self) -> Inputs:
        """What the last run was given, finished or not."""
        if self._listed is None:  # version 1 has no such line
            self._listed = inputs_of_recorded([outcome.task for outcome in self.outcomes()])
        return self._listed

    def __contains__(self, task: Task) -> bool:
        return task.key in self._offsets

    def refresh(self) -> list[str]:
        """Read the lines that are new, and return their tasks' keys."""
        with self._path.open("rb") as file:
            return self._catch_up(file)

    def outcomes(self, tasks: Iterable[Task] | None = None) -> Iterator[Outcome]:
        """Of every finished task; or of the finished ones among `tasks`, at those tasks' paths."""
        with self._path.open("rb") as file:
            if file.readline() != self._first_line:
                self._catch_up(file)
            wanted = (
                dict.fromkeys(self._offsets).items()
                if tasks is None
                else ((x.key, x) for x in tasks)
            )
            for key, task in wanted:
                if key in self._offsets:
                    file.seek(self._offsets[key])
                    outcome = _outcome_of(json.loads(file.readline()))
                    yield outcome._replace(task=task) if task else outcome

    def finished(self, outcome: Outcome) -> None:
        self._append(outcome.task, _finished_line(outcome), True)

    def removed(self, task: Task) -> None:
        self._append(task, _sealed({"state": "removed", **_described(task)}), False)

    def rewrite(self, header: Header, inputs: Inputs) -> None:
        """In today's version, and without the lines that no longer count."""
        weights = self.header["weights_sha256"]
        kept = (x._replace(weights=x.weights or weights) for x in self.outcomes())
        _write(self._path, header, inputs, kept)
        self.refresh()

    def _append(self, task: Task, text: bytes, counts: bool) -> None:
        assert self.version == FORMAT_VERSION, (
            "version 1 is rewritten before anything is added to it"
        )
        with self._path.open("rb+") as file:
            if file.seek(0, os.SEEK_END) != self._end:
                file.truncate(file.seek(self._end))
            file.write(text)
        self._note(task.key, counts)
        self._end += len(text)

    def _note(self, key: str, counts: bool) -> None:
        if counts:
            self._offsets[key] = self._end
        else:
            self._offsets.pop(key, None)

    def _catch_up(self, file: BinaryIO) -> list[str]:
        file.seek(0)
        if (first := file.readline()) != self._first_line:
            self._first_line, self._end, self._offsets, self._listed = first, len(first), {}, None
            try:
                self.header = _header_from(first, self._path)
                self.version = self.header["format_version"]
            except ZoomNextError:
                if not self._salvaging:
                    raise
        file.seek(self._end)
        keys = []
        for text in file:
            if not text.endswith(b"\n"):
                break  # torn by a kill or a full disk; the next line is written over it
            with suppress(*_MALFORMED):  # lost in a power cut: that task is redone
                keys += self._index(text)
            self._end += len(text)
        return keys

    def _index(self, text: bytes) -> list[str]:
        if self.version > 1 and not text.endswith(_CHECK % zlib.crc32(text[:-_CHECK_LENGTH])):
            return []
        line = json.loads(text)
        if line["state"] == "listed":
            sources = tuple(map(Path, line["sources"]))
            self._listed = Inputs([*map(_task_of, line["tasks"])], Path(line["base"]), sources)
            return []
        key, counts = _task_of(line).key, line["state"] == "finished"
        if counts and self.version < 2:
            _check_shape(_outcome_of(line))
        self._note(key, counts)
        return [key]


def read_header(path: Path) -> Header:
    with path.open("rb") as file:
        return _header_from(file.readline(), path)


def _header_from(text: bytes, path: Path) -> Header:
    try:
        header: Header = json.loads(text)
        if header["format_version"] not in range(1, 1000):
            raise ValueError("no version")
        if header["format_version"] > FORMAT_VERSION:
            raise ZoomNextError(
                f"{path}: its format version is {header['format_version']}, and this "
                f"zoomnext reads up to {FORMAT_VERSION}. Upgrade zoomnext, or {_START_AGAIN}."
            )
        JobOptions.from_flags(header["options"])
        runtime = [header["runtime"][key] for key in ("device", "backend", "precision")]
        "".join([header["weights"], header["weights_sha256"], *runtime, *header["calibration"]])
        return header
    except _MALFORMED as error:
        raise ZoomNextError(
            f"{path}: the job's record is damaged. Restore it, or {_START_AGAIN}."
        ) from error


def _check_shape(outcome: Outcome) -> None:
    """For lines without a checksum. Raises one of `_MALFORMED`."""
    task = outcome.task
    is_named = all(file.root and file.name for file in task.files) and task.kind in get_args(Kind)
    if not is_named or len(outcome.entries) > len(task.files):
        raise ValueError(task)
    dict(outcome.written)
    "".join(name for _, name in task.frames)
    for look in (look for entry in outcome.entries for look in entry["looks"]):
        width, height = look["size"]
        for found in look["objects"]:
            left, top, right, bottom = found["box"]
            if not (0 <= left <= right <= width and 0 <= top <= bottom <= height and found["area"]):
                raise ValueError(found)
            float(found["confidence"])


def _write(path: Path, header: Header, inputs: Inputs, outcomes: Iterable[Outcome]) -> None:
    # The edition tells a reader that its offsets no longer hold.
    first = {**header, "format_version": FORMAT_VERSION, "edition": uuid.uuid4().hex}
    listed = {"state": "listed", "base": str(inputs.base), "sources": [*map(str, inputs.sources)]}
    with atomic_path(path, durable=True) as partial, partial.open("wb") as file:
        file.write(_encoded(first) + b"\n")
        file.write(_sealed(listed | {"tasks": [*map(_described, inputs.tasks)]}))
        file.writelines(map(_finished_line, outcomes))


def _finished_line(outcome: Outcome) -> bytes:
    kept = ("entries", "written", "weights", "drawn_with", "rendered_with")
    results = {name: getattr(outcome, name) for name in kept}
    return _sealed({"state": "finished", **_described(outcome.task), **results})


def _outcome_of(line: dict[str, Any]) -> Outcome:
    stamps = (line.get(name, "") for name in ("weights", "drawn_with", "rendered_with"))
    return Outcome(_task_of(line), line["entries"], line["written"], *stamps)


def _described(task: Task) -> dict[str, Any]:
    return {name: getattr(task, name) for name in ("kind", "path", "name", "stamp", "frames")}


def _task_of(line: dict[str, Any]) -> Task:
    frames = tuple((file, name) for file, name in line["frames"])
    return Task(
        line["kind"], os.fspath(line["path"]), os.fspath(line["name"]), line["stamp"], frames
    )


def _encoded(line: object) -> bytes:
    return json.dumps(line, separators=(",", ":")).encode()


def _sealed(line: dict[str, Any]) -> bytes:
    text = _encoded(line)[:-1]
    return text + _CHECK % zlib.crc32(text)
