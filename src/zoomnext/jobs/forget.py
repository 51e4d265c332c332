"""`zoomnext forget`: taking files out of a job's record. The photos themselves are not touched."""

from collections.abc import Sequence
from pathlib import Path

from zoomnext.core.console import counted, listed, say
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.threads import in_batches
from zoomnext.jobs.folder import locked, open_database, stopping_cleanly
from zoomnext.jobs.removal import remove_outputs
from zoomnext.jobs.render import finish
from zoomnext.jobs.summary import Shortfalls
from zoomnext.media.listing import folded
from zoomnext.store import files as stored
from zoomnext.store.database import Database
from zoomnext.store.edits import attach_corrections
from zoomnext.survey.places import is_below, joined


def forget_paths(out: Path, paths: Sequence[str]) -> int:
    """Returns the exit status. Nothing is forgotten unless every path is known."""
    db = open_database(out)
    with locked(db.folder), stopping_cleanly(db.folder, "run the same command again"):
        ids, left = sorted({number for path in paths for number in _files_at(db, path)}), []
        for batch in in_batches(ids, stored.PAGE):
            left += remove_outputs(db, files := stored.files_with(db, batch))
            with db.writing():
                stored.remove_files(db, files)
        attach_corrections(db)
        say(
            f"Forgot {counted(len(ids), 'file')}. `predict --resume` takes in any that are still "
            "among its sources."
        )
        if left:
            say(f"These stay, since their originals are gone:{listed(left)}")
        return finish(db, Shortfalls())


def _files_at(db: Database, path: str) -> list[int]:
    names = db.rows("SELECT id, name FROM files")
    wanted = joined(*path.replace("\\", "/").split("/"))
    found = [x for x, name in names if name == path or (wanted and is_below(name, wanted))]
    if wanted and not found:
        found = [x for x, name in names if is_below(folded(name), folded(wanted))]
    if not found:
        example = f", such as {names[0][1]}" if names else ""
        raise ZoomNextError(
            f"The job in {db.folder} has no file or folder {path!r}. Spell it as `file` is in "
            f"results.json{example}."
        )
    return found
