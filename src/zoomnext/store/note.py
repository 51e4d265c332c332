"""The note that lies beside a job's reports while they are not what the job now holds."""

from zoomnext.core.files import write_text
from zoomnext.store.database import Database

RESULTS = "results.json"
NOTE = "REPORTS-ARE-BEHIND.txt"
_TEXT = """The reports in this folder are behind its corrections, pictures or settings.
To write them again, run `zoomnext render` on this folder. This note then goes away.
"""


def note_reports_behind(db: Database) -> None:
    """In the transaction that puts them behind."""
    db.count_up("revision")
    if not db.private and (db.folder / RESULTS).exists() and not (db.folder / NOTE).exists():
        write_text(db.folder / NOTE, _TEXT)


def note_reports_written(db: Database, revision: int) -> None:
    """`revision` is the job's when their writing began."""
    with db.writing():
        db.set("reported", revision)
        if db.setting("revision", 0) == revision:
            (db.folder / NOTE).unlink(missing_ok=True)
        else:
            note_reports_behind(db)


def reports_are_current(db: Database) -> bool:
    is_noted = (db.folder / NOTE).exists() or not (db.folder / RESULTS).exists()
    return not is_noted and db.setting("reported") == db.setting("revision", 0)
