"""Clearing outputs away, without deleting what could not be made again."""

import filecmp
from collections.abc import Container, Sequence
from functools import cache

from zoomnext.core.errors import ZoomNextError
from zoomnext.core.ownership import set_aside
from zoomnext.core.threads import in_batches
from zoomnext.jobs.drawing import needs_original
from zoomnext.jobs.originals import is_at
from zoomnext.media.identity import stamp_of
from zoomnext.store import outputs
from zoomnext.store.categories import doubted_bursts
from zoomnext.store.database import Database
from zoomnext.store.files import PAGE, update_files
from zoomnext.store.outputs import Output, is_edited, is_there, outputs_of
from zoomnext.survey.options import FINDS, LABELME
from zoomnext.survey.places import displaced
from zoomnext.survey.privacy import SHARED, WITHHELD
from zoomnext.survey.records import FileRecord


def refuse_corrected_drafts(db: Database, files: Sequence[FileRecord]) -> None:
    for output in outputs_of(db, [file.id for file in files]):
        if output.name.endswith(".json") and is_edited(db.folder, output):
            raise ZoomNextError(
                f"{db.folder / output.name} has been edited since it was written, and this run "
                "would replace it. Move or delete the corrected labels first, or use another --out."
            )


def clear_away(
    db: Database, spare: Sequence[Output], files: Sequence[FileRecord], private: Container[int]
) -> list[str]:
    """Outputs that the settings no longer ask for. Returns those that someone has changed.

    One that cannot be made again stays, but leaves the shared folders if its file is `private`.
    """
    by_id, gone = {file.id: file for file in files}, []
    for output in spare:
        if _can_be_made(db, output.name, by_id[output.file]):
            gone.append(output)
        elif output.file in private and _is_shared(output):
            _withhold(db, output)
    return outputs.remove(db, gone) if gone else []


def _is_shared(output: Output) -> bool:
    return output.name.partition("/")[0] in SHARED


def _withhold(db: Database, output: Output) -> Output:
    """It may have been there before, and was then drawn again from what lies there."""
    name = f"{WITHHELD}/{output.name}"
    if is_there(db.folder / output.name) and (db.folder / name).exists():
        if filecmp.cmp(db.folder / output.name, db.folder / name, shallow=False):
            (db.folder / name).unlink()
        else:
            set_aside(db.folder / name, "another picture takes its name")
    outputs.rename(db, output, name)
    return output._replace(name=name)


def _can_be_made(db: Database, name: str, file: FileRecord) -> bool:
    if needs_original(name):
        return is_at(file, file.path)
    return bool(db.value("SELECT 1 FROM maps WHERE file = ? LIMIT 1", file.id))


def remove_outputs(db: Database, files: Sequence[FileRecord]) -> list[str]:
    """All of theirs. Those whose original is gone are left to the user, whose names it returns.

    No later command would know that such a picture may show a person, so it is withheld now.
    """
    left, doubted = [], cache(lambda: set(doubted_bursts(db)))
    for batch in in_batches(files, PAGE):
        by_id = {file.id: file for file in batch}
        own = outputs_of(db, by_id)
        needed = {output.file for output in own if needs_original(output.name)}
        gone = {number for number in needed if not is_at(by_id[number], by_id[number].path)}
        last = [x for x in own if x.file in gone and needs_original(x.name)]
        for output in last:
            file = by_id[output.file]
            if _is_shared(output) and file.burst in doubted():
                output = _withhold(db, output)
            name = _aside(output, file) if _is_replaced(file) else output.name
            outputs.rename(db, output, name)
            db.run("DELETE FROM outputs WHERE name = ?", name)
            left.append(name)
        outputs.remove(db, set(own) - set(last))
    return left


def _is_replaced(file: FileRecord) -> bool:
    return bool(stamp_of(file.path))


def make_way(db: Database, files: Sequence[FileRecord]) -> list[FileRecord]:
    """For other pictures that have taken their names. They and their outputs get longer ones."""
    by_id = {file.id: file for file in files}
    own = outputs_of(db, by_id)
    # A draft points to its picture by the name that is now another's.
    outputs.remove(db, [x for x in own if x.name.startswith(f"{LABELME}/")])
    for output in (x for x in own if not x.name.startswith(f"{LABELME}/")):
        if is_edited(db.folder, output) and not output.name.startswith(f"{FINDS}/"):
            continue  # the user's, and in its place
        if by_id[output.file].kind != "sequence" or not output.name.endswith(".mp4"):
            outputs.rename(db, output, _aside(output, by_id[output.file]))
    moved = [
        x._replace(name=displaced(x.name, x.uid), stem=stem, film=stem if x.is_video else x.film)
        for x in files
        for stem in [displaced(x.stem, x.uid, has_suffix=False)]
    ]
    update_files(db, moved)
    return moved


def _aside(output: Output, file: FileRecord) -> str:
    *kinds, rest = output.name.split("/", 1 + output.name.startswith(f"{WITHHELD}/"))
    kind = "/".join(kinds)
    if not rest.startswith(file.stem):
        return output.name
    return f"{kind}/{displaced(file.stem, file.uid, has_suffix=False)}{rest[len(file.stem) :]}"
