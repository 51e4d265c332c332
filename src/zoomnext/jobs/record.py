"""The job record: JSON lines that are only ever appended, so keeping it costs linear time.

The first line describes the job. Each later one says that a task was started, finished or removed,
and the last line about a task is the one that counts.
"""

import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple, TypedDict

from zoomnext.core.errors import ZoomNextError
from zoomnext.core.files import atomic_path
from zoomnext.jobs.outcomes import Outcome
from zoomnext.jobs.tasks import Task

FORMAT_VERSION = 1
_START_AGAIN = "start again with --overwrite"


class Header(TypedDict):
    format_version: int
    weights: str  # the file's name
    weights_sha256: str
    options: dict[str, Any]
    runtime: dict[str, str]  # device, backend and precision, as settled
    calibration: list[str]


class Line(NamedTuple):
    finished: bool
    outcome: Outcome  # empty until it is finished


class Record:
    """Memory holds only where each task's line is."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._offsets: dict[str, int] = {}
        with path.open("rb") as file:
            first = file.readline()
            self.header = self._header_from(first)
            self._end = len(first)
            for text in file:
                if not text.endswith(b"\n"):
                    break  # torn by a kill or a full disk; the next line is written over it
                self._index(text)

    @classmethod
    def begin(cls, path: Path, header: Header) -> "Record":
        with atomic_path(path, durable=True) as partial:
            partial.write_bytes(_encoded(header))
        return cls(path)

    def __contains__(self, task: Task) -> bool:
        return task.key in self._offsets

    def started(self, task: Task) -> None:
        """Before any output is written, so that a later run knows what to clear away."""
        self._append("started", task)

    def finished(self, outcome: Outcome) -> None:
        self._append("finished", outcome.task, entries=outcome.entries, written=outcome.written)

    def removed(self, task: Task) -> None:
        self._append("removed", task)

    def lines(self, tasks: list[Task] | None = None) -> Iterator[Line]:
        """The last word on each of `tasks`, or on every task."""
        keys = list(self._offsets) if tasks is None else (task.key for task in tasks)
        with self._path.open("rb") as file:
            for key in keys:
                file.seek(self._offsets[key])
                line = json.loads(file.readline())
                outcome = Outcome(_task_of(line), line.get("entries", []), line.get("written", {}))
                yield Line(line["state"] == "finished", outcome)

    def _append(self, state: str, task: Task, **results: object) -> None:
        described = {name: getattr(task, name) for name in ("kind", "path", "name", "stamp")}
        text = _encoded({"state": state, **described, "frames": task.frames, **results})
        with self._path.open("rb+") as file:
            if file.seek(0, os.SEEK_END) != self._end:
                file.truncate(file.seek(self._end))
            file.write(text)
        self._note(state, task, len(text))

    def _index(self, text: bytes) -> None:
        try:
            line = json.loads(text)
            self._note(line["state"], _task_of(line), len(text))
        except (ValueError, KeyError, TypeError):  # lost in a power cut: that task is redone
            self._end += len(text)

    def _note(self, state: str, task: Task, length: int) -> None:
        if state == "removed":
            self._offsets.pop(task.key, None)
        else:
            self._offsets[task.key] = self._end
        self._end += length

    def _header_from(self, text: bytes) -> Header:
        try:
            header = json.loads(text)
            if header["format_version"] > FORMAT_VERSION:
                raise ZoomNextError(
                    f"{self._path}: its format version is {header['format_version']}, and this "
                    f"zoomnext reads up to {FORMAT_VERSION}. Upgrade zoomnext, or {_START_AGAIN}."
                )
            return Header(**{key: header[key] for key in Header.__annotations__})  # type: ignore[typeddict-item]
        except (ValueError, KeyError, TypeError) as error:
            raise ZoomNextError(
                f"{self._path}: the job's record is damaged. Restore it, or {_START_AGAIN}."
            ) from error


def _encoded(line: object) -> bytes:
    return json.dumps(line, separators=(",", ":")).encode() + b"\n"


def _task_of(line: dict[str, Any]) -> Task:
    frames = tuple((file, name) for file, name in line["frames"])
    return Task(line["kind"], line["path"], line["name"], line["stamp"], frames)
