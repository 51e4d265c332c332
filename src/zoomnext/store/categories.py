"""The model's categories of detections. `may_be_person` is NULL where it has given none."""

from collections.abc import Iterable, Sequence

from zoomnext.objects.individuals import ANIMAL, PERSON, Individual
from zoomnext.objects.regions import Box
from zoomnext.store.database import AMONG, Database
from zoomnext.store.files import outdate
from zoomnext.survey.corrections import category_named
from zoomnext.survey.records import FrameKey


def save_categories(db: Database, finds: Sequence[tuple[FrameKey, Individual]]) -> None:
    db.run_each(
        """UPDATE detections SET category = ?, may_be_person = ?
        WHERE (file, frame, number) = (?, ?, ?)""",
        [(x.category, x.may_be_person, *key, x.number) for key, x in finds],
    )
    outdate(db, [file for (file, _), _ in finds])
    db.count_up("results")


def take_for_animals(db: Database, weights: Sequence[str]) -> None:
    """What those weights found, without a look at it."""
    own = f"SELECT id FROM files NOT INDEXED WHERE weights {AMONG}"
    change = "UPDATE detections SET may_be_person = 0 WHERE may_be_person IS NULL"
    if weights:
        db.run(f"{change} AND file IN ({own})", list(weights))


def bursts_with_suspects(db: Database, weights: str, least: float, minimum: float) -> list[int]:
    """Those that have not been searched for passers-by, and have finds of that confidence."""
    query = """SELECT DISTINCT burst FROM detections CROSS JOIN files ON id = file
        WHERE is_raised IS NULL AND confidence >= ? AND confidence < ? AND weights = ? ORDER BY 1"""
    return db.column(query, least, minimum, weights)


def save_passers_by(
    db: Database, files: Sequence[int], raised: Sequence[tuple[FrameKey, Individual]]
) -> None:
    """Of all of those files. `is_raised` says that a confidence is the category head's."""
    db.run(f"UPDATE detections SET is_raised = 0 WHERE file {AMONG} AND is_raised IS NULL", files)
    db.run_each(
        """UPDATE detections SET confidence = ?, is_raised = 1, may_be_person = NULL
        WHERE (file, frame, number) = (?, ?, ?)""",
        [(x.confidence, *key, x.number) for key, x in raised],
    )
    if raised:
        outdate(db, [file for (file, _), _ in raised])
        db.count_up("results")


def uncategorised_bursts(db: Database) -> list[int]:
    query = """SELECT DISTINCT burst FROM detections CROSS JOIN files ON id = file
        WHERE shown AND may_be_person IS NULL ORDER BY 1"""
    return db.column(query)


def doubted_bursts(db: Database) -> list[int]:
    """Those in which the model or a correction may have a person."""
    doubt = "IS NOT 0" if db.options.gives_categories else "= 1"
    words = db.column("SELECT DISTINCT text FROM labels WHERE NOT is_tag")
    query = f"""SELECT burst FROM detections CROSS JOIN files ON id = file
        WHERE shown AND may_be_person {doubt}
        UNION SELECT burst FROM people CROSS JOIN files ON id = file
        UNION SELECT burst FROM summaries JOIN files USING (id) WHERE doubt < 0 AND disputed
        UNION SELECT burst FROM labels CROSS JOIN files USING (uid)
        WHERE NOT is_tag AND text {AMONG}"""
    return db.column(query, [x for x in words if category_named(x) == PERSON])


def note_people(db: Database, places: Iterable[tuple[FrameKey, Box]]) -> None:
    """They outlast the detections, so that a stricter cut does not publish a known person."""
    db.insert("people", [(*key, *box) for key, box in places], "IGNORE")


def clear_categories(db: Database) -> None:
    outdate(db, db.column("SELECT file FROM detections WHERE category != ?", ANIMAL))
    db.run("UPDATE files SET cut = '' WHERE id IN (SELECT file FROM detections WHERE is_raised)")
    db.run("UPDATE detections SET category = ?, may_be_person = NULL, is_raised = NULL", ANIMAL)
    db.count_up("results")
