"""Suggested species. One belongs to a picture, so it holds for whatever is found there later."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from zoomnext.store.database import AMONG, Database
from zoomnext.store.files import files_where, frames_at, outdate
from zoomnext.survey.records import FileRecord, FrameKey, FrameRecord, Naming

_Row = tuple[int, int, str, float | None]
_ANSWERS_KEPT = 1000


def sightings_by_series(db: Database) -> Iterator[list[FrameRecord]]:
    """The frames with animals."""
    for series in db.column("SELECT DISTINCT series FROM sightings"):
        keys = db.rows("SELECT file, frame FROM sightings WHERE series = ?", series)
        yield list(frames_at(db, keys).values())


def runs_in(db: Database, series: str) -> list[tuple[FrameKey, ...]]:
    """Its frames with animals, parted where they are the gap or more apart."""
    query = "SELECT moment, file, frame FROM sightings WHERE series = ? ORDER BY moment"
    runs: list[list[FrameKey]] = []
    gap, last = 60 * db.options.event_gap, -math.inf
    for moment, file, frame in db.rows(query, series):
        if moment - last >= gap:
            runs.append([])
        runs[-1].append((file, frame))
        last = moment
    return [*map(tuple, runs)]


def files_edited_since(db: Database, number: int) -> list[FileRecord]:
    later = "SELECT iif(undoes = '', id, undoes) FROM edits WHERE number > ?"
    return files_where(db, f"uid IN (SELECT uid FROM statements WHERE edit IN ({later}))", number)


def unembedded_bursts(db: Database, embedder: str) -> int:
    """Of those in which the model found something that still stands."""
    query = """SELECT count(*) FROM (
        SELECT burst FROM sightings s CROSS JOIN files ON id = s.file WHERE EXISTS
            (SELECT 1 FROM detections d WHERE (d.file, d.frame) = (s.file, s.frame) AND shown)
        EXCEPT SELECT burst FROM embeddings CROSS JOIN files ON id = file WHERE embedder = ?)"""
    return int(db.value(query, embedder))


def replace_suggestions(db: Database, names: Mapping[FrameKey, Naming]) -> None:
    """`names` has every frame with animals, named or not."""
    with db.writing():
        if _change(db, db.rows("SELECT * FROM suggestions"), _rows(_whole_bursts(db, names))):
            db.count_up("results")


def update_suggestions(db: Database, names: Mapping[FrameKey, Naming]) -> None:
    """Of some runs. The others' stay, also within one long video."""
    with db.writing():
        new = _whole_bursts(db, names)
        files = {file for file, _ in new}
        sighted = db.rows(f"SELECT file, frame FROM sightings WHERE file {AMONG}", files)
        kept = set(sighted) - names.keys()
        before = db.rows(f"SELECT * FROM suggestions WHERE file {AMONG}", files)
        rows = [x for x in _rows(new) if x[:2] not in kept] + [x for x in before if x[:2] in kept]
        if _change(db, before, rows):
            db.count_up("suggested")


def follow_suggestions(copy: Database, job: Database) -> None:
    """Into a private copy of the job's database."""
    if (updates := job.setting("suggested")) != copy.setting("suggested"):
        rows = job.rows("SELECT * FROM suggestions")
        with copy.writing():
            _change(copy, copy.rows("SELECT * FROM suggestions"), rows)
            copy.set("suggested", updates)


def _rows(names: Mapping[FrameKey, Naming]) -> list[_Row]:
    return [(*key, x.species, x.species_confidence) for key, x in names.items() if x.species]


def _change(db: Database, before: Sequence[_Row], rows: Sequence[_Row]) -> bool:
    changed = {row[0] for row in set(rows) ^ set(before)}
    db.run(f"DELETE FROM suggestions WHERE file {AMONG}", changed)
    db.insert("suggestions", sorted(row for row in rows if row[0] in changed))
    outdate(db, list(changed))
    return bool(changed)


def _whole_bursts(db: Database, names: Mapping[FrameKey, Naming]) -> dict[FrameKey, Naming]:
    """Empty pictures take the name before them, or their burst's first; and copies their own.

    Otherwise a lower threshold, or an animal that a person adds, would split the visit.
    """
    query = f"""SELECT burst, uid, id, frame FROM files CROSS JOIN frames ON id = file
        WHERE burst IN (SELECT burst FROM files WHERE id {AMONG}) ORDER BY burst, place, frame"""
    bursts, by_picture = defaultdict(list), {}
    for burst, uid, file, frame in db.rows(query, {file for file, _ in names}):
        bursts[burst].append((uid, (file, frame)))
    for own in bursts.values():
        name = next((names[key] for _, key in own if key in names), Naming())
        for uid, key in own:
            name = names.get(key, name)
            if key in names or (uid, key[1]) not in by_picture:
                by_picture[uid, key[1]] = name
    query = f"SELECT uid, id, frame FROM files CROSS JOIN frames ON id = file WHERE uid {AMONG}"
    rows = db.rows(query, {uid for uid, _ in by_picture})
    return {(file, frame): by_picture.get((uid, frame), Naming()) for uid, file, frame in rows}


def suggested_species(db: Database) -> list[str]:
    """Each step leaps to the next in the index."""
    found, query = [""], "SELECT min(species) FROM suggestions WHERE species > ?"
    while name := db.value(query, found[-1]):
        found.append(name)
    return found[1:]


def note_answered(db: Database, suggested: Mapping[str, str]) -> None:
    """The species that were on the screen, by the uids of the pictures that a person then named."""
    with db.writing():
        answered = db.setting("answered", {}) | dict(suggested)
        db.set("answered", dict([*answered.items()][-_ANSWERS_KEPT:]))


def track_record(db: Database) -> tuple[int, int]:
    """How many of the answered suggestions were right, by today's names; and of how many."""
    answered, names = db.setting("answered", {}), defaultdict(set)
    query = f"SELECT uid, text FROM labels WHERE NOT is_tag AND uid {AMONG}"
    for uid, name in db.rows(query, list(answered)):
        names[uid].add(name.casefold())
    return sum(answered[uid].casefold() in own for uid, own in names.items()), len(names)
