"""Reading a job of an earlier release: versions 1 and 2 of its record, and version 1 of its store.

The record is JSON lines: the job, in version 2 a list of its tasks, and then a line for each task
that was finished or removed. The store has a file of blocks for each task.
"""

import hashlib
import json
import os
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from zoomnext.core.files import JOB_RECORD
from zoomnext.objects.individuals import Individual, Shape
from zoomnext.store.database import DamagedJobError
from zoomnext.store.files import BLANK, FileFrames
from zoomnext.store.maps import blocks_in
from zoomnext.store.note import RESULTS
from zoomnext.store.outputs import Output
from zoomnext.survey.options import JobOptions
from zoomnext.survey.records import FileRecord, FrameRecord

OLD_STORE = ".zoomnext-store"
MALFORMED = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError)
_CHECK = b',"check":"%08x"}\n'
Line = dict[str, Any]


class OldTask(NamedTuple):
    """Its files have no ids yet: each one's `place` stands in for that."""

    results: list[FileFrames]
    maps: Iterator[tuple[int, int, bytes]]  # place, frame and block
    outputs: list[Output]
    calibration: Any
    had_maps: bool  # also where they are lost


class OldJob:
    def __init__(self, folder: Path) -> None:
        """Raises one of `MALFORMED` where the first line is."""
        self._folder, self._path = folder, folder / JOB_RECORD
        self._finished: dict[str, int] = {}  # where each task's last line is
        listed: Line | None = None
        tasks: dict[str, Line] = {}
        with self._path.open("rb") as file:
            self.header: Line = json.loads(text := file.readline())
            self.options = JobOptions.from_flags(self.header["options"])
            offset, self.version = len(text), self.header["format_version"]
            for text in file:
                with suppress(*MALFORMED):  # torn, or lost in a power cut: that task is done again
                    line = self._checked(text)
                    if line["state"] == "listed":
                        listed = line
                    elif line["state"] == "finished":
                        self._finished[_key(line)] = offset
                        tasks[_key(line)] = {key: line[key] for key in _TASK}
                    else:
                        self._finished.pop(_key(line), None)
                offset += len(text)
        tasks = {key: task for key, task in tasks.items() if key in self._finished}
        wanted = {_key(task): task for task in listed["tasks"]} if listed else {}
        if (self.version > 1 and not listed) or self._reports_have_more():
            raise DamagedJobError(self._path, "it lacks results that the reports have")
        self.sources: list[str] = listed["sources"] if listed else []
        self.base = Path(listed["base"]) if listed else _base_of(list(tasks.values()))
        # Those that were no longer among the sources are part of the record too.
        self._tasks = [*wanted.values(), *(x for key, x in tasks.items() if key not in wanted)]

    def __len__(self) -> int:
        return len(self._tasks)

    def tasks(self) -> Iterator[OldTask]:
        with self._path.open("rb") as file:
            for task in self._tasks:
                line: Line = task | {"entries": [], "written": {}}
                if _key(task) in self._finished:
                    file.seek(self._finished[_key(task)])
                    finished = json.loads(file.readline())
                    line = finished | task if finished["stamp"] == task["stamp"] else line
                yield self._task(line)

    def _reports_have_more(self) -> bool:
        with suppress(OSError, *MALFORMED):
            reported = len(json.loads((self._folder / RESULTS).read_bytes())["images"])
            with self._path.open("rb") as file:
                recorded = sum(
                    len(json.loads(file.readline())["entries"])
                    for offset in self._finished.values()
                    if file.seek(offset)
                )
            return reported > recorded
        return False

    def _checked(self, text: bytes) -> Line:
        ending = _CHECK % zlib.crc32(text[: -len(_CHECK % 0)]) if self.version > 1 else b"\n"
        if not text.endswith(ending):
            raise ValueError("a torn line")
        line: Line = json.loads(text)
        if line["state"] == "finished" and self.version == 1:  # which has no checksums
            for file, frames in self._results(line, {}):
                if not os.path.isabs(file.path) or not all(map(_is_sound, frames)):  # noqa: PTH117
                    raise ValueError(file)
            "".join(
                [
                    line["name"],
                    line["stamp"],
                    *dict(line["written"]),
                    *dict(line["frames"]).values(),
                ]
            )
        return line

    def _task(self, line: Line) -> OldTask:
        name = hashlib.sha256(ascii(_key(line)).encode()).hexdigest()[:24]
        path, is_video = (
            self._folder / OLD_STORE / name[:2] / f"{name[2:]}.maps",
            line["kind"] == "video",
        )
        about: Line = {}
        sizes = {}
        with suppress(OSError, ValueError), path.open("rb") as file:
            for facts, _ in blocks_in(file):
                about = about or facts
                sizes[facts.get("place")] = facts.get("file_bytes")
        if about.get("stamp") != line["stamp"] or not line["entries"]:
            about, sizes = {}, {}

        def maps() -> Iterator[tuple[int, int, bytes]]:
            with suppress(ValueError), path.open("rb") as file:
                for facts, block in blocks_in(file):
                    if (place := facts.get("place")) is not None:
                        yield (0, place, block) if is_video else (place, 0, block)

        results = self._results(line, sizes, about.get("frame_rate"))
        stems = {file.stem: file.place for file, _ in results}
        outputs = [
            Output(name, stems.get(name.partition("/")[2].rpartition(".")[0], 0), "", proof)
            for name, proof in line["written"].items()
        ]
        had = bool(about or line.get("drawn_with"))
        return OldTask(
            results, maps() if about else iter(()), outputs, about.get("calibration"), had
        )

    def _results(
        self, line: Line, sizes: dict[Any, Any], rate: float | None = None
    ) -> list[FileFrames]:
        entries = {x.get("frame_file", ""): x for x in line["entries"]}
        weights = line.get("weights") or self.header["weights_sha256"]
        results = []
        for place, (name, stem) in enumerate(line["frames"] or [("", line["name"])]):
            entry = entries.get(name, {})
            stamp = f"{sizes.get(place) or ''} " if line["frames"] else line["stamp"]
            file = BLANK._replace(
                id=place,
                path=os.fspath(Path(line["path"], name)),
                stamp=" ".join(stamp.split(" ")[:2]),
                orientation=1,
                kind=_KINDS[line["kind"]],
                stem=stem,
                film=line["name"] if line["kind"] in ("video", "sequence") else "",
                taken=str(entry.get("taken", "")),
                place=place,
                weights=weights if entry else "",
                failure=str(entry.get("failure", "")),
                warning=str(entry.get("warning", "")),
                frame_rate=entry.get("frame_rate", rate),
            )
            results.append((file, [_frame(file, look) for look in entry.get("looks", ())]))
        return results


_TASK = ("kind", "path", "name", "stamp", "frames")
_KINDS = {kind: kind for kind in ("picture", "burst", "video", "sequence")}


def _key(task: Line) -> str:
    return f"{task['kind']}:{task['name']}"


def _frame(file: FileRecord, look: Line) -> FrameRecord:
    width, height = look["size"]
    found = [
        Individual(
            *(tuple(x["box"]), int(x["area"]), float(x["confidence"]), (width, height)),
            number=number,
            track=x.get("track"),
            shape=Shape(*x["shape"]) if "shape" in x else None,
            camouflage=tuple(x["camouflage"]) if "camouflage" in x else None,
        )
        for number, x in enumerate(look["objects"])
    ]
    seconds = (
        float(look["time"]) if file.is_video else file.frame_rate and file.place / file.frame_rate
    )
    number = look["frame_number"] if file.is_video else 0
    return FrameRecord(file, number, (width, height), seconds, look.get("peak", 0), found)


def _is_sound(frame: FrameRecord) -> bool:
    (width, height), boxes = frame.size, [x.box for x in frame.found]
    numbers = [frame.number, width - 1, height - 1, *(x.area for x in frame.found)]
    numbers += [x for a, b, c, d in boxes for x in (a, b, c - a, d - b, width - c, height - d)]
    is_timed = 0 <= (frame.seconds or 0) < 1e9 and 0 <= (frame.file.frame_rate or 0) < 1e9
    is_rated = all(0 <= x.confidence <= 1 for x in frame.found)
    return is_timed and is_rated and all(type(x) is int and 0 <= x < 2**40 for x in numbers)


def _base_of(tasks: list[Line]) -> Path:
    """Version 1 does not state it. An output's name shows where its source began."""
    roots = set()
    for task in tasks:
        file, name = task["frames"][0] if task["frames"] else ("", task["name"])
        roots.add(list(Path(task["path"], file).parents)[: name.count("/") + 1][-1])
    return Path(os.path.commonpath(roots)) if roots else Path()
