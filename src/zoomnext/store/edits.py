"""The corrections in a job's database, which follow its logs; and saving or undoing an edit."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any

from zoomnext.core.console import counted, warn
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.locks import file_lock
from zoomnext.store import edit_log
from zoomnext.store.database import AMONG, Database
from zoomnext.store.derived import refresh
from zoomnext.store.edit_log import LOG, SUBJECT, Line, correction_of, state_of
from zoomnext.store.files import frames_at
from zoomnext.survey.answers import Statement, agreed, standing
from zoomnext.survey.corrections import NOTHING_SAID, Correction
from zoomnext.survey.edits import ConflictError
from zoomnext.survey.records import FrameRecord

_LOCK = ".zoomnext-corrections.lock"
_ENDING = 64  # bytes of a log that show that it has only grown
_Picture = tuple[str, int]  # uid and frame


def follow_logs(db: Database, *, grown: bool = False, forgetting: bool = False) -> None:
    """Take what has changed in `DIR/corrections/`.

    `grown` trusts that a longer log has only been added to. Edits that the job had and its logs
    lack are refused, unless it is `forgetting` them.
    """
    if _stamps(db.folder) == db.setting("logs", {}):
        return
    with db.writing():
        before, now = db.setting("logs", {}), _stamps(db.folder)
        added = _added_lines(db.folder, before, now) if grown else None
        if added is None:
            known = set(db.column("SELECT id FROM edits"))
            logs = [edit_log.read_log(path, known) for path in edit_log.logs_in(db.folder)]
            edits = {edit["id"]: edit for log in reversed(logs) for edit in log}
            added = [x for log in logs for x in log if x["id"] not in known]
            _drop(db, known - edits.keys(), edits.keys() - known, forgetting)
            samples = [x for x in edits.values() if "sample" in x]
            db.set("sample", max(samples, key=_time, default=None))
            own = (x for x in logs[0]) if (db.folder / LOG).exists() else ()
            db.set("log_is_current", any("uid" in y for x in own for y in x.get("pictures", ())))
        _take(db, added)
        db.set("logs", now)


def _stamps(job: Path) -> dict[str, list[Any]]:
    stamps = {}
    for path in edit_log.logs_in(job):
        status = path.stat()
        stamps[path.name] = [status.st_size, status.st_mtime_ns, _ending(path, status.st_size)]
    return stamps


def _ending(path: Path, size: int) -> str:
    with path.open("rb") as file:
        return file.read(size - file.seek(max(0, size - _ENDING))).hex()


def _added_lines(job: Path, before: Mapping[str, Any], now: Mapping[str, Any]) -> list[Line] | None:
    """None unless the job's own log has grown by whole lines of today's version."""
    size, _, ending = before.get(LOG.name, (0, 0, ""))
    others = ({name: x for name, x in y.items() if name != LOG.name} for y in (before, now))
    if next(others) != next(others) or now.get(LOG.name, [0])[0] <= size:
        return None
    if _ending(job / LOG, size) != ending or ending[-2:] not in ("", "0a"):
        return None
    lines = edit_log.read_log(job / LOG, start=size)
    is_current = all(x.get("undoes") or x.get("pictures", [{}])[0].get("uid") for x in lines)
    return lines if lines and is_current else None


def _time(edit: Line) -> float:
    return datetime.fromisoformat(edit["at"]).timestamp()


def _drop(db: Database, missing: set[str], new: set[str], forgetting: bool) -> None:
    if not missing:
        return
    folder, what = (db.folder / LOG).parent, counted(len(missing), "edit")
    if len(missing) > len(new) and not forgetting:
        raise ZoomNextError(
            f"{folder} lacks {what} that this job had, as after a copy that did not finish. Copy "
            "the corrections again. To go on without them: zoomnext render DIR --drop-missing-edits"
        )
    warn(f"{folder} no longer has {what} that this job had, and the reports go without them.")
    undone = set(db.column(f"SELECT undoes FROM edits WHERE id {AMONG}", missing))
    touched = _pictures_of(db, missing | undone)
    db.run(f"DELETE FROM edits WHERE id {AMONG}", missing)
    db.run(f"DELETE FROM statements WHERE edit {AMONG}", missing)
    _settle(db, touched)


def _take(db: Database, edits: Sequence[Line]) -> None:
    taken = set()
    for edit in edits:
        if db.value("SELECT 1 FROM edits WHERE id = ?", edit["id"]):
            continue
        about = edit["id"], edit["at"], edit["by"], edit.get("tab", ""), edit.get("undoes", "")
        db.insert("edits", [(None, *about)])
        rows = []
        for picture in edit.get("pictures", ()):
            subject = {key: picture[key] for key in SUBJECT if key in picture}
            state = {key: x for key, x in picture.items() if key not in SUBJECT}
            uid, orientation = _recognised(db, subject)
            frame = picture["frame"] or 0
            rows.append((edit["id"], uid, frame, orientation, *map(json.dumps, (subject, state))))
        db.insert("statements", rows)
        taken |= {edit["id"], edit.get("undoes", "")}
    _settle(db, _pictures_of(db, taken))


def _recognised(db: Database, subject: Line) -> tuple[str, int]:
    """The uid of the picture that is meant, and its orientation at the time; or no uid."""
    has_it = "SELECT 1 FROM files WHERE uid = ?"
    if db.value(has_it, subject.get("uid", "")):
        return subject["uid"], subject.get("orientation", 1)
    query = "SELECT a.uid, a.orientation, name FROM aliases a JOIN files USING (uid) WHERE key = ?"
    for key in filter(None, (subject.get("uid"), subject["content"])):
        known = db.rows(query, key)
        if len({uid for uid, *_ in known}) > 1:  # the same pixels at several times
            known = [x for x in known if ends_alike(x[2], subject["file"])]
        if known:
            return known[0][0], subject.get("orientation", known[0][1])
    return "", 1


def ends_alike(name: str, other: str) -> bool:
    """Whether they may be one file, named from two folders above it."""
    return f"/{name}".endswith(f"/{other}") or f"/{other}".endswith(f"/{name}")


def attach_corrections(db: Database) -> None:
    """After files have come or gone."""
    with db.writing():
        query = "SELECT rowid, uid, frame, subject FROM statements s"
        loose = db.rows(f"{query} WHERE NOT EXISTS (SELECT 1 FROM files WHERE uid = s.uid)")
        touched = set()
        for row, before, frame, subject in loose:
            uid, orientation = _recognised(db, db.parsed(subject))
            if uid != before:
                change = "UPDATE statements SET uid = ?, orientation = ? WHERE rowid = ?"
                db.run(change, uid, orientation, row)
                touched |= {(before, frame), (uid, frame)}
        _settle(db, touched)


def unattached(db: Database) -> int:
    """How many files have corrections, and are not in the job."""
    content = "json_extract(subject, '$.content')"
    return int(db.value(f"SELECT count(DISTINCT {content}) FROM statements WHERE uid = ''"))


def _pictures_of(db: Database, edits: set[str]) -> set[_Picture]:
    return set(db.rows(f"SELECT uid, frame FROM statements WHERE edit {AMONG}", edits))


def _statements(db: Database, picture: _Picture) -> list[tuple[Statement, int]]:
    """Each with the picture's orientation at its time."""
    query = """SELECT edit, orientation, subject, state, at, by,
        EXISTS (SELECT 1 FROM edits undoing WHERE undoing.undoes = s.edit)
        FROM statements s JOIN edits ON id = edit WHERE uid = ? AND frame = ?"""
    return [
        (Statement(edit, db.parsed(subject)["replaces"], undone, said), orientation)
        for edit, orientation, subject, state, at, by, undone in db.rows(query, *picture)
        for said in [correction_of(db.parsed(state) | {"at": at, "by": by}, (0, 0))]
    ]


def _heads(db: Database, picture: _Picture) -> list[str]:
    return [x.edit for x in standing([x for x, _ in _statements(db, picture)])]


def _settle(db: Database, pictures: Iterable[_Picture]) -> None:
    uids = set()
    for picture in (x for x in pictures if x[0]):
        uids.add(picture[0])
        own = _statements(db, picture)
        said = agreed([statement for statement, _ in own])
        db.run("DELETE FROM corrections WHERE uid = ? AND frame = ?", *picture)
        if said != NOTHING_SAID:
            orientation = next(y for x, y in reversed(own) if x.correction.at == said.at)
            db.insert("corrections", [(*picture, orientation, json.dumps(_signed(said)))])
    db.run(f"DELETE FROM labels WHERE uid {AMONG}", uids)
    for uid, text in db.rows(f"SELECT uid, state FROM corrections WHERE uid {AMONG}", uids):
        said = correction_of(db.parsed(text), (0, 0))
        labels = [*((False, x) for x in said.all_species), *((True, x) for x in said.tags)]
        db.insert("labels", [(*label, uid) for label in labels], "IGNORE")
    db.run(f"INSERT OR IGNORE INTO outdated_files SELECT id FROM files WHERE uid {AMONG}", uids)


def _signed(said: Correction) -> Line:
    return state_of(said) | {"by": said.by, "at": said.at, "answers": [*map(_signed, said.answers)]}


def labels(db: Database, *, tags: bool) -> list[str]:
    """The species or the tags that people have given. Each step leaps to the next in the index."""
    found, query = [""], "SELECT min(text) FROM labels WHERE is_tag = ? AND text > ?"
    while text := db.value(query, tags, found[-1]):
        found.append(text)
    return found[1:]


def last_edit(db: Database) -> int:
    """Edits are numbered as this database learnt of them."""
    return int(db.value("SELECT max(number) FROM edits") or 0)


def save_edit(
    db: Database, changes: Sequence[tuple[FrameRecord, Correction]], tab: str = "", seen: int = 0
) -> int:
    """Returns its number once it is on disk. `seen` is the last that its author had before them."""
    with _editing(db):
        unseen = "SELECT id, undoes FROM edits WHERE number > ? AND tab != ?"
        theirs = (
            _pictures_of(db, {x for row in db.rows(unseen, seen, tab) for x in row})
            if tab
            else set()
        )
        pictures = {}
        for frame, correction in changes:
            file, key = frame.file, (frame.file.uid, frame.number)
            if key in theirs:
                raise ConflictError(
                    f"{file.name} was changed in another tab. Look at it again, and repeat your "
                    "edit if it still holds."
                )
            subject = {"file": file.name, "uid": file.uid, "content": file.content}
            subject |= {"orientation": file.orientation, "frame": frame.frame_number}  # type: ignore[dict-item]
            pictures[key] = {**subject, "replaces": _heads(db, key), **state_of(correction)}
        return _append(db, edit_log.new_edit(tab, pictures=list(pictures.values())))


def undo_edit(db: Database, number: int, tab: str = "") -> int:
    with _editing(db):
        edit = db.value("SELECT id FROM edits WHERE number = ?", number) or ""
        pictures = _pictures_of(db, {edit})
        if not pictures or db.value("SELECT 1 FROM edits WHERE undoes = ?", edit):
            raise ConflictError(f"Edit {number} is undone already, or changed no picture.")
        if any(edit not in _heads(db, picture) for picture in pictures):
            raise ConflictError(
                "A picture has since been changed in another tab, so this edit cannot be undone. "
                "Correct the picture instead."
            )
        return _append(db, edit_log.new_edit(tab, undoes=edit))


def save_sample(db: Database, population: int, drawn: Sequence[FrameRecord]) -> None:
    pictures = [(x.file.name, x.frame_number, x.file.uid) for x in drawn]
    with _editing(db):
        _append(db, edit_log.new_edit("", sample={"population": population, "pictures": pictures}))


def sample(db: Database) -> tuple[int, list[FrameRecord]] | None:
    """Its population, and its pictures in the order drawn, without what has left the job."""
    if not (edit := db.setting("sample")):
        return None
    keys = []
    for name, frame, *uid in edit["sample"]["pictures"]:
        query = f"SELECT min(id) FROM files WHERE {'uid' if uid else 'name'} = ?"
        keys.append((db.value(query, *uid or [name]) or 0, frame or 0))
    return edit["sample"]["population"], list(frames_at(db, keys).values())


@contextmanager
def _editing(db: Database) -> Iterator[None]:
    with file_lock(db.folder / _LOCK):
        follow_logs(db, grown=True)
        yield


def _append(db: Database, edit: Line) -> int:
    edit_log.append(db.folder, edit, states_version=db.setting("log_is_current", False))
    with db.writing():
        follow_logs(db, grown=True)
        db.set("log_is_current", True)
        refresh(db)
    return int(db.value("SELECT number FROM edits WHERE id = ?", edit["id"]))
