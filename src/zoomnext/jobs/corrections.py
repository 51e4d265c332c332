"""What people have said of a job's pictures: a log in `DIR/corrections/` that only ever grows.

A correction is attached to a picture and to places on it, never to a detection, so it outlives
the threshold and the model that it was made under. docs/formats.md describes the lines.
"""

import contextlib
import getpass
import hashlib
import json
import os
import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from filelock import FileLock

from zoomnext.core.console import warn
from zoomnext.core.errors import ZoomNextError
from zoomnext.objects.regions import Box

FORMAT_VERSION = 1
LOG = Path("corrections", "edits.jsonl")
_HEADER = {"format_version": FORMAT_VERSION}
_LOCK = ".zoomnext-corrections.lock"
_TAIL_BYTES = 256 * 1024  # the end of a file, because tagging a photo rewrites its start


class ConflictError(ZoomNextError):
    """The edit would replace one that its author has not seen."""


@dataclass(frozen=True)
class Mark:
    """A place that holds an animal, or where a find was rejected."""

    box: Box
    animal: bool
    outline: str = ""  # COCO's run lengths of the pixels inside the box; "" for a bare box
    area: int = 0
    species: str = ""


@dataclass(frozen=True)
class Correction:
    """All that has been said of one picture or video frame."""

    marks: tuple[Mark, ...] = ()
    complete: bool = False  # it holds the marked animals and no others
    count: int | None = None
    event_count: int | None = None  # of the event that it is part of
    species: str = ""
    tags: tuple[str, ...] = ()
    by: str = field(default="", compare=False)
    at: str = field(default="", compare=False)

    @property
    def animals(self) -> list[Mark]:
        return [mark for mark in self.marks if mark.animal]

    @property
    def reviewed(self) -> bool:
        """Whether a person has said how many animals it holds."""
        return self.complete or self.count is not None


_NONE = Correction()


class Subject(NamedTuple):
    """The picture that a correction is about."""

    file: str  # as results.json spelt it at the first edit
    content: str  # tells it from the next card's picture of the same name
    frame: int | None


class Sample(NamedTuple):
    """Pictures without finds, in the random order in which they were drawn."""

    population: int
    pictures: list[tuple[str, int | None]]  # file and frame


class Corrections:
    """Any number of processes may read and write one job's corrections at once."""

    def __init__(self, job: Path) -> None:
        self._path, self._lock = job / LOG, FileLock(job / _LOCK)
        self._inode = 0
        self._forget()
        self.refresh()

    def __iter__(self) -> Iterator[tuple[Subject, Correction]]:
        return ((subject, stack[-1][1]) for subject, stack in self._stacks.items() if stack)

    def __len__(self) -> int:
        """How many pictures have a correction."""
        return sum(correction != _NONE for _, correction in self)

    def __getitem__(self, subject: Subject) -> Correction:
        stack = self._stacks.get(subject)
        return stack[-1][1] if stack else _NONE

    def of_file(self, path: Path) -> dict[int | None, Correction]:
        """By frame number, which is None for a picture."""
        known = self._recognised(path) if path.name in self.names else None
        subjects = self._subjects[known] if known else ()
        return {x.frame: self[x] for x in subjects if self[x] != _NONE}

    def subject(self, path: Path, file: str, frame: int | None) -> Subject:
        known = self._recognised(path) or (file, _content(path))
        self._new_stamps[known] = _stamp(path)
        return Subject(*known, frame)

    def files_edited_after(self, edit: int) -> set[str]:
        return {x.file for x, (number, _) in self._last_touch.items() if number > edit}

    def save(self, changes: Mapping[Subject, Correction], tab: str = "", seen: int = 0) -> int:
        """Return the edit's number once it is on disk. `seen` is the last that its author saw."""
        with self._writing():
            for subject in changes:
                number, other = self._last_touch.get(subject, (0, tab))
                if number > seen and other != tab:
                    raise ConflictError(
                        f"{subject.file} was changed in another tab. Look at it again, and "
                        "repeat your edit if it still holds."
                    )
            return self._append(tab, pictures=[self._described(*x) for x in changes.items()])

    def undo(self, edit: int, tab: str = "") -> int:
        with self._writing():
            if edit not in self._touched:
                raise ConflictError(f"Edit {edit} is undone already, or changed no picture.")
            for subject in self._touched[edit]:
                if self._stacks[subject][-1][0] != edit:
                    raise ConflictError(
                        f"{subject.file} has since been changed in another tab, so this edit "
                        "cannot be undone. Correct the picture instead."
                    )
            return self._append(tab, undoes=edit)

    def save_sample(self, sample: Sample) -> None:
        with self._writing():
            self._append("", sample=sample._asdict())

    def refresh(self) -> None:
        """Read what was added since the last call."""
        status = self._path.stat() if self._path.exists() else None
        size, inode = (status.st_size, status.st_ino) if status else (0, 0)
        if size < self._end or (self._end and inode != self._inode):  # another file took its place
            self._forget()
        self._inode = inode
        if size == self._end:
            return
        with self._path.open("rb") as file:
            file.seek(self._end)
            for text in (x for line in file for x in line.splitlines(keepends=True)):
                is_whole = text.endswith((b"\n", b"\r"))
                try:
                    if text.strip():
                        self._take(json.loads(text))
                except (ValueError, KeyError, TypeError, OverflowError):
                    if not is_whole:
                        break  # being written, or torn by a kill
                    self._unread = self._lines + 1
                self._end += len(text)
                self._lines += is_whole
        self._warn_of_unread()

    def _forget(self) -> None:
        self.edits = 0  # the last one's number
        self.sample: Sample | None = None
        self.names: set[str] = set()  # of the files, without their folders
        self._end: int = 0
        self._lines: int = 0
        self._unread = 0  # the number of a line that could not be read
        self._stacks: dict[Subject, list[tuple[int, Correction]]] = {}
        self._touched: dict[int, list[Subject]] = {}
        self._last_touch: dict[Subject, tuple[int, str]] = {}
        self._stamps: dict[str, dict[str, str]] = defaultdict(dict)  # by file, then by content
        self._new_stamps: dict[tuple[str, str], str] = {}
        self._subjects: dict[tuple[str, str], set[Subject]] = defaultdict(set)

    def _recognised(self, path: Path) -> tuple[str, str] | None:
        """By the end of its path, so that the card may move, and a job may read more of it."""
        parts = path.parts
        for file in ("/".join(parts[start:]) for start in range(1, len(parts))):
            if stamps := self._stamps.get(file):
                now = _stamp(path)
                # A picture that is not there now, on an unplugged card, is known by its name.
                same = [content for content, stamp in stamps.items() if now in (stamp, "")]
                content = same[-1] if same else _content(path)
                if content in stamps:
                    return file, content
        return None

    def _take(self, line: dict[str, Any]) -> None:
        if "format_version" in line:
            if line["format_version"] > FORMAT_VERSION:
                raise ZoomNextError(
                    f"{self._path}: its format version is {line['format_version']}, and this "
                    f"zoomnext reads up to {FORMAT_VERSION}. Upgrade zoomnext."
                )
            return
        number, pictures = int(line["edit"]), line.get("pictures", [])
        changes = {_subject_of(x): _correction_of(x, line) for x in pictures}
        if number == self.edits + 1:
            self._unread = 0  # no edit is missing: that line was torn before it counted as saved
        self._warn_of_unread()
        self.edits = max(self.edits, number)
        for picture in pictures:
            self._stamps[picture["file"]][picture["content"]] = picture.get("stamp", "")
        for subject, correction in changes.items():
            self.names.add(subject.file.rpartition("/")[2])
            self._subjects[subject.file, subject.content].add(subject)
            self._stacks.setdefault(subject, []).append((number, correction))
            self._touched.setdefault(number, []).append(subject)
        undone = self._touched.pop(line.get("undoes", 0), [])
        for subject in undone:
            self._stacks[subject] = [x for x in self._stacks[subject] if x[0] != line["undoes"]]
        self._last_touch.update(dict.fromkeys([*changes, *undone], (number, line.get("tab", ""))))
        if "sample" in line:
            drawn = [(file, frame) for file, frame in line["sample"]["pictures"]]
            self.sample = Sample(line["sample"]["population"], drawn)

    def _warn_of_unread(self) -> None:
        if self._unread:
            warn(
                f"{self._path}: line {self._unread} cannot be read, so its edit is left out. "
                "Repair it, or restore the file."
            )
        self._unread = 0

    def _described(self, subject: Subject, correction: Correction) -> dict[str, Any]:
        said = asdict(correction)
        del said["by"], said["at"]
        stamp = self._new_stamps.get((subject.file, subject.content), "")
        return {**subject._asdict(), "stamp": stamp, **said}

    @contextlib.contextmanager
    def _writing(self) -> Iterator[None]:
        with self._lock:
            self.refresh()
            yield

    def _append(self, tab: str, **content: object) -> int:
        number, now = self.edits + 1, datetime.now().astimezone().isoformat(timespec="seconds")
        lines: list[object] = [{"edit": number, "at": now, "by": _user(), "tab": tab, **content}]
        self._path.parent.mkdir(exist_ok=True)
        with self._path.open("ab+") as file:
            size = file.seek(0, os.SEEK_END)
            file.seek(max(0, size - 1))
            start = b"" if file.read(1) in (b"", b"\n") else b"\n"  # after a torn line
            file.write(start + _encoded(lines if size else [_HEADER, *lines]))
            file.flush()
            os.fsync(file.fileno())
        self.refresh()
        return number


def corrections_of(job: Path, files: Iterable[Path]) -> list[dict[int | None, Correction]]:
    """As `Corrections.of_file`, from any thread. A process reads each line of the log once."""
    with _READING:
        log = _reader(job)
        log.refresh()
        return [log.of_file(file) for file in files]


_READING = threading.Lock()
_reader = lru_cache(maxsize=1)(Corrections)


def _encoded(lines: Sequence[object]) -> bytes:
    return "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines).encode()


def _subject_of(picture: dict[str, Any]) -> Subject:
    return Subject(picture["file"], picture["content"], picture["frame"])


def _correction_of(picture: dict[str, Any], line: dict[str, Any]) -> Correction:
    said = {key: picture[key] for key in ("complete", "count", "event_count", "species")}
    marks = tuple(Mark(**mark | {"box": tuple(mark["box"])}) for mark in picture["marks"])
    return Correction(marks, tags=tuple(picture["tags"]), by=line["by"], at=line["at"], **said)


def _stamp(path: Path) -> str:
    try:
        status = path.stat()
    except OSError:
        return ""
    return f"{status.st_size} {status.st_mtime_ns}"


def _content(path: Path) -> str:
    with path.open("rb") as file:
        file.seek(max(0, file.seek(0, os.SEEK_END) - _TAIL_BYTES))
        return hashlib.sha256(file.read()).hexdigest()[:16]


def _user() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return "unknown"
