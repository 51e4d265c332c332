"""Suggested species. One belongs to a picture, so it holds for whatever is found there later."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from zoomnext.store.database import AMONG, Database
from zoomnext.store.files import frames_at, outdate
from zoomnext.survey.records import FrameKey, FrameRecord, Naming


def sightings_by_series(db: Database) -> Iterator[list[FrameRecord]]:
    """The frames with animals."""
    for series in db.column("SELECT DISTINCT series FROM sightings"):
        keys = db.rows("SELECT file, frame FROM sightings WHERE series = ?", series)
        yield list(frames_at(db, keys).values())


def replace_suggestions(db: Database, names: Mapping[FrameKey, Naming]) -> None:
    """`names` has every frame with animals, named or not."""
    rows = {
        (*key, name.species, name.species_confidence)
        for key, name in _whole_bursts(db, names).items()
        if name.species
    }
    with db.writing():
        changed = {row[0] for row in rows ^ set(db.rows("SELECT * FROM suggestions"))}
        if changed:
            db.run(f"DELETE FROM suggestions WHERE file {AMONG}", changed)
            db.insert("suggestions", sorted(row for row in rows if row[0] in changed))
            outdate(db, list(changed))
            db.count_up("results")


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
