"""The logs in `DIR/corrections/`: JSON lines that only ever grow. See docs/formats.md."""

import getpass
import hashlib
import json
import os
import uuid
from collections import defaultdict
from collections.abc import Container, Iterable, Mapping
from datetime import datetime
from pathlib import Path
from typing import Any

from zoomnext.core.console import warn
from zoomnext.core.files import atomic_path
from zoomnext.objects.regions import Size
from zoomnext.store.database import newer_format
from zoomnext.survey.corrections import Correction, EventCount, marked, word_for

FORMAT_VERSION = 2
LOG = Path("corrections", "edits.jsonl")
SUBJECT = ("file", "uid", "content", "orientation", "stamp", "frame", "replaces")
_HEADER = {"format_version": FORMAT_VERSION}
_MALFORMED = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)
Line = dict[str, Any]


def logs_in(job: Path) -> list[Path]:
    """The job's own first. A colleague's may lie beside it under any name."""
    logs = (x for x in (job / LOG).parent.glob("*.jsonl") if not x.name.startswith("."))
    return sorted(logs, key=lambda path: (path.name != LOG.name, path.name))


def read_log(path: Path, checked: Container[str] = (), start: int = 0) -> list[Line]:
    """Its edits in today's version. Those whose ids are `checked` were found usable before."""
    edits, older = [], _Version1()
    unread: list[int] = []
    with path.open("rb") as file:
        file.seek(start)
        for number, text in enumerate((x for y in file for x in y.splitlines(True)), 1):
            try:
                line = json.loads(text) if text.strip() else _HEADER
                if "format_version" in line:
                    if line["format_version"] > FORMAT_VERSION:
                        raise newer_format(path, line["format_version"], FORMAT_VERSION)
                    if line.get("after_torn_line"):
                        del unread[-1:]
                    continue
                if "id" not in line and line["edit"] == older.last + 1 and number - 1 in unread:
                    del unread[-1:]  # no edit is missing: that line was torn before it was saved
                edit = line if "id" in line else older.upgraded(line)
                if edit["id"] not in checked:
                    _check(edit)
                older.note(edit)
                edits.append(edit)
            except _MALFORMED:
                if text.endswith((b"\n", b"\r")) or text.rstrip().endswith(b"]}]}"):
                    unread.append(number)
    for number in unread:
        warn(f"{path}: line {number} cannot be read, so its edit is left out. Repair it.")
    return edits


def new_edit(tab: str, **content: object) -> Line:
    now = datetime.now().astimezone().isoformat(timespec="seconds")
    return {"id": uuid.uuid4().hex[:16], "at": now, "by": account_name(), "tab": tab, **content}


def append(job: Path, edit: Line, *, states_version: bool) -> None:
    """Returns once it is on disk. The version is stated again where the log may be an older one."""
    (job / LOG).parent.mkdir(exist_ok=True)
    with (job / LOG).open("ab+") as file:
        size = file.seek(0, os.SEEK_END)
        file.seek(max(0, size - 1))
        if file.read(1) not in (b"", b"\n"):
            file.write(b"\n" + _encoded([_HEADER | {"after_torn_line": True}]))
        elif not (size and states_version):
            file.write(_encoded([_HEADER]))
        file.write(_encoded([edit]))
        file.flush()
        os.fsync(file.fileno())


def add_log(job: Path, edits: list[Line]) -> None:
    """Of another job's edits, as a file of its own."""
    content = _encoded([_HEADER, *edits])
    name = f"merged-{hashlib.sha256(content).hexdigest()[:12]}.jsonl"
    with atomic_path((job / LOG).with_name(name), durable=True) as partial:
        partial.write_bytes(content)


def state_of(correction: Correction) -> Line:
    marks = [
        {"box": x.box, "animal": True, "outline": x.outline, "area": x.area, "species": word_for(x)}
        for x in correction.animals
    ]
    return {
        "marks": marks + [{"box": box, "animal": False} for box in correction.rejected],
        "complete": correction.complete,
        "count": correction.count,
        "event_counts": [count._asdict() for count in correction.event_counts],
        "species": correction.species,
        "tags": correction.tags,
    }


def correction_of(state: Mapping[str, Any], size: Size) -> Correction:
    """`state` may also have `by`, `at`, and the `answers` of people who disagree."""
    marks = state["marks"]
    return Correction(
        tuple(
            marked(tuple(x["box"]), size, x["outline"], x["area"], x["species"])
            for x in marks
            if x["animal"]
        ),
        tuple(tuple(x["box"]) for x in marks if not x["animal"]),
        state["complete"],
        state["count"],
        tuple(EventCount(**count) for count in state["event_counts"]),
        state["species"],
        tuple(state["tags"]),
        state.get("by", ""),
        state.get("at", ""),
        tuple(correction_of(answer, size) for answer in state.get("answers", ())),
    )


def account_name() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return "unknown"


def _check(edit: Line) -> None:
    """Raises one of `_MALFORMED`."""
    datetime.fromisoformat(edit["at"]).timestamp()
    texts, numbers = [edit["id"], edit["by"], edit.get("tab", ""), edit.get("undoes", "")], []
    if "sample" in edit:
        numbers.append(edit["sample"]["population"])
        for file, frame, *uid in edit["sample"]["pictures"]:
            texts += [file, *uid]
            numbers.append(frame or 0)
    for picture in edit.get("pictures", ()):
        said = correction_of(picture, (1, 1))
        texts += [picture["file"], picture["content"], picture.get("uid", ""), *picture["replaces"]]
        texts += [said.species, *said.tags, *(x.species for x in said.animals)]
        texts += [x for count in said.event_counts for x in (count.id, count.species)]
        numbers += [picture["frame"] or 0, said.count or 0, picture.get("orientation", 1)]
        numbers += [x for count in said.event_counts for x in (count.animals, count.among)]
        for left, top, right, bottom in (*said.rejected, *(x.box for x in said.animals)):
            numbers += [left, top, right - left - 1, bottom - top - 1]
        numbers += [x.area for x in said.animals] + [
            x.region.ndim for x in said.animals if x.outline
        ]
    if not all(type(x) is str for x in texts) or not all(
        type(x) is int and 0 <= x < 2**40 for x in numbers
    ):
        raise ValueError("a value of the wrong kind")


class _Version1:
    """Its edits were numbered and each replaced the last in its log. Its counts had no ids."""

    def __init__(self) -> None:
        self.last = 0
        self._ids: dict[int, str] = {}
        self._undone: set[str] = set()
        self._states: dict[tuple[str, int | None], list[tuple[str, Line]]] = defaultdict(list)

    def note(self, edit: Line) -> None:
        self._undone.add(edit.get("undoes", ""))
        for picture in edit.get("pictures", ()):
            for key in (picture["file"], picture["content"]):
                self._states[key, picture["frame"]].append((edit["id"], picture))

    def upgraded(self, line: Line) -> Line:
        name = hashlib.sha256(json.dumps(line, sort_keys=True).encode()).hexdigest()[:16]
        self.last = max(self.last, number := int(line["edit"]))
        self._ids[number] = name
        edit = {key: x for key, x in line.items() if key != "edit"} | {"id": name}
        if "undoes" in line:
            edit["undoes"] = self._ids.get(line["undoes"], "")
        pictures = line.get("pictures", [])
        earlier = [self._standing(x["content"], x["frame"]) for x in pictures]
        before = [[count["animals"] for count in x.get("event_counts", ())] for x in earlier]
        # An edit carried an event's count along. It gave one where it changed one, or nothing else.
        given = {
            x["event_count"]
            for x, y in zip(pictures, before, strict=True)
            if [x["event_count"]] != y
        }
        is_idle = all(
            x[key] == y.get(key)
            for x, y in zip(pictures, earlier, strict=True)
            for key in ("marks", "complete", "count", "species", "tags")
        )
        for picture, was in zip(pictures, earlier, strict=True):
            count, counts = picture.pop("event_count"), was.get("event_counts", [])
            if count in given or is_idle:
                counts = [EventCount(f"{name}-{count}", count)._asdict()]
            picture["event_counts"] = [] if count is None else counts
            keys = ((picture[key], picture["frame"]) for key in ("file", "content"))
            picture["replaces"] = sorted({x for key in keys for x, _ in self._states[key][-1:]})
        return edit

    def _standing(self, content: str, frame: int | None) -> Line:
        states = reversed(self._states[content, frame])
        return next((state for edit, state in states if edit not in self._undone), {})


def _encoded(lines: Iterable[object]) -> bytes:
    return "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines).encode()
