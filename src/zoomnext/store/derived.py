"""The tables that follow from the others: corrected times, summaries of files, and events.

Whoever changes what they follow from notes that in an `outdated_` table, in the same transaction.
So `refresh` does only what is due, and takes up where a killed one stopped.
"""

import json
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from functools import cache, partial
from typing import Any

from zoomnext.objects.individuals import ANIMAL
from zoomnext.store.categories import clear_categories
from zoomnext.store.database import AMONG, Database
from zoomnext.store.files import (
    PAGE,
    files_with,
    frames_at,
    frames_of,
    outdate,
    position_of,
    update_files,
)
from zoomnext.store.note import note_reports_behind
from zoomnext.survey.clocks import FileTime, read_clock
from zoomnext.survey.deployments import Deployments, Row, placed
from zoomnext.survey.events import Event, find_events
from zoomnext.survey.options import JobOptions
from zoomnext.survey.places import Root, camera_names, own_name
from zoomnext.survey.records import FileRecord, FrameKey, FrameRecord, Summary, summary_of
from zoomnext.survey.repeats import Recurrence, find_repeats

_LONGEST_LOCK = 0.5  # seconds, after which another process gets its turn
UNTIMED = "~"  # sorts after every time
SEPARATOR = "\x1f"  # around each species and tag in `labels`
# "Doubtful first": disagreements, the least confident finds, the surer ones, the empty pictures
# that came closest to a find, failures, and then what is reviewed.
_DISPUTED, _EMPTY, _FAILED, _REVIEWED = -1, 3, 4, 5


def refresh(db: Database) -> None:
    for name in db.column("SELECT name FROM outdated_cameras"):
        with db.writing():
            _set_times(db, name)
            db.run("DELETE FROM outdated_cameras WHERE name = ?", name)
            db.set("cameras", _cameras(db))
    while db.value("SELECT 1 FROM outdated_files LIMIT 1"):
        with db.writing():
            note_reports_behind(db)
            _summarise(db, db.column(f"SELECT id FROM outdated_files LIMIT {PAGE}"))
    while due := db.column(f"SELECT DISTINCT series FROM outdated_spans LIMIT {PAGE}"):
        end = time.monotonic() + _LONGEST_LOCK
        with db.writing():
            for series in due:
                _join_events(db, series)
                if time.monotonic() > end:
                    break


def set_options(db: Database, options: JobOptions) -> None:
    with db.writing():
        before = db.options
        if options != before:
            db.set("options", options.as_flags())
            note_reports_behind(db)
        if options.categories != before.categories:
            clear_categories(db)
        if options.camera_level != before.camera_level:
            name_cameras(db)
        if options.event_gap != before.event_gap:
            db.run("INSERT OR IGNORE INTO outdated_cameras SELECT DISTINCT camera FROM files")
            spans = "SELECT series, min(moment), max(moment) FROM sightings GROUP BY series"
            db.run(f"INSERT INTO outdated_spans {spans}")
            db.count_up("results")


def set_deployments(db: Database, rows: list[Row], *, on_page: bool = False) -> None:
    """`on_page`: no file of the user's has these rows."""
    with db.writing():
        if rows != db.setting("deployments", []):
            db.set("deployments", rows)
            db.set("deployments_on_page", on_page)
            db.run("INSERT OR IGNORE INTO outdated_cameras SELECT DISTINCT camera FROM files")
            db.count_up("results")
            note_reports_behind(db)


def roots(db: Database) -> list[Root]:
    return [Root(*root) for root in db.setting("roots", [])]


def name_cameras(db: Database) -> None:
    camera_of = camera_names(roots(db), db.options.camera_level)
    rows = db.rows("SELECT id, name, camera FROM files")
    changed = [number for number, name, camera in rows if camera_of(name) != camera]
    for start in range(0, len(changed), PAGE):
        files = files_with(db, changed[start : start + PAGE])
        update_files(db, [file._replace(camera=camera_of(file.name)) for file in files])


def deployments(db: Database) -> Deployments:
    return Deployments(db.setting("deployments", []))


def _cameras(db: Database) -> list[str]:
    found, query = [""], "SELECT min(camera) FROM files WHERE camera > ?"
    while name := db.value(query, found[-1]):
        found.append(name)
    return sorted(found[1:], key=position_of)


def _set_times(db: Database, camera: str) -> None:
    columns = "id, name, kind, taken, card, is_copy, deployment, series, time, clock_issue"
    rows = db.rows(f"SELECT {columns} FROM files WHERE camera = ?", camera)
    gap, changes = timedelta(minutes=db.options.event_gap), []
    rows_of = cache(partial(deployments(db).of_folder, camera=camera))
    for copies in (False, True):  # among the others they would look like jumps of the clock
        own = [row for row in rows if row[5] == copies]
        times = [
            FileTime(own_name(name), kind == "video", _time(taken), card)
            for _, name, kind, taken, card, *_ in own
        ]
        for row, clock in zip(own, read_clock(times, gap), strict=True):
            deployment, true = placed(rows_of(row[1].rpartition("/")[0]), camera, clock.time)
            series = f"{clock.stretch} {deployment or SEPARATOR + camera}" if true else ""
            now = (
                deployment,
                series,
                true.isoformat() if true else "",
                "" if copies else clock.issue,
            )
            if now != row[6:]:
                changes.append((*now, row[0]))
    change = "UPDATE files SET deployment = ?, series = ?, time = ?, clock_issue = ? WHERE id = ?"
    db.run_each(change, changes)
    outdate(db, [row[-1] for row in changes])


def _time(text: str) -> datetime | None:
    return datetime.fromisoformat(text) if text else None


def _summarise(db: Database, ids: list[int]) -> None:
    # Whether a count holds depends on all of its pictures, in whichever events they now are.
    sharing = f"SELECT file FROM counts WHERE id IN (SELECT id FROM counts WHERE file {AMONG})"
    spans = "INSERT INTO outdated_spans SELECT series, min(moment), max(moment) FROM sightings"
    spans += f" WHERE file IN (SELECT value FROM json_each(?) UNION {sharing}) GROUP BY series"
    db.run(spans, ids, ids)
    for table, key in (("summaries", "id"), ("sightings", "file"), ("counts", "file")):
        db.run(f"DELETE FROM {table} WHERE {key} {AMONG}", ids)
    done = frames_of(db, [file for file in files_with(db, ids) if file.weights])
    db.insert("summaries", [_summary_row(*pair) for pair in done])
    seen = [x for file, frames in done if not file.is_copy for x in frames if x.count]
    db.insert("sightings", [(*x.key, x.file.event_series, x.moment) for x in seen])
    db.insert("counts", [(y.id, *x.key) for x in seen for y in x.correction.event_counts], "IGNORE")
    db.run(spans, ids, ids)
    db.run(f"DELETE FROM outdated_files WHERE id {AMONG}", ids)


def _summary_row(file: FileRecord, frames: list[FrameRecord]) -> tuple[Any, ...]:
    start = file.id, file.camera, position_of(file.name), file.time or UNTIMED, file.time
    if not frames:
        return *start, "failed", False, False, 0, _FAILED, "", 0, 0, 0, 0, 1
    whole, counts = summary_of(frames), [x.count for x in frames]
    others = sorted({_other(taxon.category) for x in frames for taxon in x.counts})
    return (
        *start,
        "found" if whole.animals else "empty",
        *_listed(whole, whole.reviewed, [*whole.species, *others], max(x.peak for x in frames)),
        *(len(frames), sum(map(bool, counts)), sum(counts), sum(x.checked for x in frames), 0),
    )


def _other(category: str) -> str:
    """People and vehicles are filtered for as a species is."""
    return "" if category == ANIMAL else category


def _listed(
    whole: Summary | Event, reviewed: bool, species: list[str], peak: float = 0
) -> tuple[Any, ...]:
    """The columns by which the page filters and orders."""
    doubt = _REVIEWED if reviewed else whole.confidence or _EMPTY - peak
    if whole.disputed or (isinstance(whole, Event) and whole.recount):
        doubt = _DISPUTED
    labels = [*filter(None, species), *whole.tags]
    text = SEPARATOR.join(["", *labels, ""]).casefold() if labels else ""
    return reviewed, whole.disputed, whole.confidence, doubt, text


def _join_events(db: Database, series: str) -> None:
    gap = db.options.event_gap
    spans = "SELECT min(first), max(last) FROM outdated_spans WHERE series = ?"
    ((first, last),) = db.rows(spans, series)
    if first is None:  # another process has done it
        return
    first, last = (_reach(db, series, x, step * 60 * gap) for x, step in ((first, -1), (last, 1)))
    db.run("DELETE FROM events WHERE series = ? AND last >= ? AND first <= ?", series, first, last)
    within = "SELECT file, frame FROM sightings WHERE series = ? AND moment BETWEEN ? AND ?"
    frames = frames_at(db, db.rows(within, series, first, last)).values()
    rows = [
        (
            *(x.id, x.camera, position_of(f"{x.camera}/{x.start or UNTIMED}/{x.best[2]}")),
            *(
                x.start or UNTIMED,
                x.end,
                "found",
                *_listed(x, x.checked, [x.species, _other(x.category)]),
                series,
                x.first,
                x.last,
            ),
            json.dumps(x),
        )
        for x in find_events(frames, gap, partial(carriers, db))
    ]
    db.insert("events", rows, "REPLACE")  # its first find may have been in another series
    db.run("DELETE FROM outdated_spans WHERE series = ?", series)


def carriers(db: Database, count: str) -> int:
    """How many pictures with animals carry that count of an event."""
    return int(db.value("SELECT count(*) FROM counts WHERE id = ?", count))


def _reach(db: Database, series: str, moment: float, step: float) -> float:
    """How far sightings go on from `moment` without a gap, and so how far an event may."""
    query = f"SELECT {'max' if step > 0 else 'min'}(moment) FROM sightings WHERE series = ?"
    while True:
        span = sorted((moment, moment + step))
        further = db.value(f"{query} AND moment BETWEEN ? AND ?", series, *span)
        if further in (None, moment):
            return moment
        moment = further


def events_where(db: Database, condition: str, *values: Any) -> list[Event]:
    texts = db.column(f"SELECT event FROM events WHERE {condition}", *values)
    with db.decoding():
        events = (Event._make(json.loads(text)) for text in texts)
        return [x._replace(frames=[(file, frame) for file, frame in x.frames]) for x in events]


def all_events(db: Database) -> Iterator[Event]:
    """By camera, and then by time."""
    for camera in db.setting("cameras", []):
        yield from events_where(db, "camera = ? ORDER BY start, position, id", camera)


def events_with(db: Database, keys: Iterable[FrameKey]) -> list[Event]:
    """Those that any of these frames is part of."""
    wanted, spans = set(keys), defaultdict(list)
    query = f"SELECT file, frame, series, moment FROM sightings WHERE file {AMONG}"
    for file, frame, series, moment in db.rows(query, {file for file, _ in wanted}):
        if (file, frame) in wanted:
            spans[series].append(moment)
    gap, condition = 60 * db.options.event_gap, "series = ? AND last BETWEEN ? AND ?"
    near = (
        events_where(db, condition, series, min(own), _reach(db, series, max(own), gap))
        for series, own in spans.items()
    )
    return [event for events in near for event in events if wanted.intersection(event.frames)]


def find_all_repeats(db: Database) -> None:
    """They need all of a camera's events, so an edit does not find them again."""
    results, rows = db.setting("results"), []
    for camera in db.setting("cameras", []):
        events = events_where(db, "camera = ? ORDER BY start, position, id", camera)
        frames = frames_at(db, {key for event in events for key in event.frames})
        rows += [(camera, json.dumps(members)) for members in find_repeats(events, frames)]
    with db.writing():
        db.run("DELETE FROM repeats")
        db.insert("repeats", [(number, *row) for number, row in enumerate(rows, 1)])
        db.set("repeats_of", results)


def repeats(db: Database) -> Iterator[tuple[int, str, list[Recurrence]]]:
    """Each one's number, camera and members."""
    for number, camera, members in db.rows("SELECT * FROM repeats"):
        yield number, camera, [Recurrence(*x[:4], tuple(x[4])) for x in db.parsed(members)]  # type: ignore[call-arg]
