"""The requests that change what people have said: edits, the sample and the deployments."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from zoomnext.app.messages import (
    DeploymentRows,
    EditRequest,
    Nothing,
    SampleRequest,
    Saved,
    UndoRequest,
)
from zoomnext.app.page_job import PageJob
from zoomnext.app.pictures import outlined_frames
from zoomnext.core.console import counted
from zoomnext.core.errors import ZoomNextError
from zoomnext.store import derived, edits
from zoomnext.store.database import Database
from zoomnext.store.files import frames_at
from zoomnext.store.species_list import species_list
from zoomnext.survey import sample
from zoomnext.survey.corrections import species_named
from zoomnext.survey.deployments import read_rows
from zoomnext.survey.editing import Changes, ConflictError, Edit, edited
from zoomnext.survey.records import FrameRecord
from zoomnext.survey.species_names import Species

_ONE_AT_A_TIME = threading.Lock()  # an edit is made from the state that the last one left


def save_edit(job: PageJob, asked: EditRequest) -> Saved:
    """Returns once it is on disk."""
    return _once(job, asked, partial(_save, job, asked))


def undo(job: PageJob, asked: UndoRequest) -> Saved:
    return _once(job, asked, lambda: Saved(edits.undo_edit(job.db, asked.edit, asked.tab)))


def _once(job: PageJob, asked: EditRequest | UndoRequest, save: Callable[[], Saved]) -> Saved:
    """A tab that has had no answer asks again, and a tag must not then be taken away again."""
    with _ONE_AT_A_TIME:
        serial, saved = job.last_saved.get(asked.tab, (0, None))
        if not (saved and serial and serial == asked.serial):
            job.last_saved[asked.tab] = asked.serial, (saved := save())
    job.changed()
    return saved


def _save(job: PageJob, asked: EditRequest) -> Saved:
    db, edit = job.db, asked.edit
    edits.follow_logs(db, grown=True)
    frames = outlined_frames(job, asked.pictures, asked.cut)
    if edit.action == "species":
        edit = replace(edit, text=_spelt(db, edit.text))
    by_key = {frame.key: frame for frame in frames}
    events = derived.events_with(job.view(asked.cut)[0], by_key) if edit.scope == "event" else []
    recount = any(x.recount for x in events if x.taxon not in edit.others)
    changes = edited(frames, edit, partial(job.outliner.outline, db), recount=recount)
    pairs = [(by_key[key], correction) for key, correction in changes.items()]
    number = edits.save_edit(db, pairs, asked.tab, asked.seen)
    before, after = pairs[0][0].correction.animals, pairs[0][1].animals
    new = next((x.box for x in after if x not in before), None)
    return Saved(number, new if edit.boxes else None, _lowered(frames, edit, changes))


def _spelt(db: Database, typed: str) -> str:
    """A species has one spelling: its list's, or else the first that was given."""
    word, listed = " ".join(typed.split()), species_list(db)
    known = [*edits.labels(db, tags=False), *(x.name for x in listed.species)]
    name = listed.find(word).name
    return {x.casefold(): x for x in known}.get(name.casefold(), name)


def known_species(job: PageJob, _: Nothing) -> list[Species]:
    """For completion: the user's list, and what else people have given."""
    listed = species_list(job.db)
    given = filter(species_named, edits.labels(job.db, tags=False))
    return sorted({*listed.species, *map(listed.find, given)}, key=lambda x: x.name.casefold())


def _lowered(frames: Sequence[FrameRecord], edit: Edit, changes: Changes) -> str:
    """The later answer stands, but never without a word."""
    if edit.action != "count" or not edit.count or len(frames) == 1:
        return ""
    said = [(x.correction.stated_count, changes[x.key].count) for x in frames if x.key in changes]
    higher = [was for was, now in said if was and now and was > now]
    if not higher:
        return ""
    return (
        f"You had counted up to {max(higher):,} in {counted(len(higher), 'picture')} of it. That "
        f"is now {edit.count:,} too; U takes it back."
    )


def prepare_outliner(job: PageJob, _: Nothing) -> None:
    job.outliner.prepare(job.db)


def draw_sample(job: PageJob, asked: SampleRequest) -> None:
    if not 1 <= asked.size <= sample.LARGEST_SAMPLE:
        raise ZoomNextError(f"Draw from 1 to {sample.LARGEST_SAMPLE:,} pictures.")
    db, _ = job.view(asked.cut, patience=None)
    empty = """FROM files CROSS JOIN frames f ON id = f.file WHERE NOT is_copy
        AND NOT EXISTS (SELECT 1 FROM sightings s WHERE (s.file, s.frame) = (f.file, f.frame))
        AND NOT EXISTS (SELECT 1 FROM corrections c WHERE (c.uid, c.frame) = (files.uid, f.frame)
            AND (json_extract(state, '$.complete') OR json_extract(state, '$.count') = 0))"""
    if not (keys := db.rows(f"SELECT id, frame {empty} ORDER BY random() LIMIT ?", asked.size)):
        raise ZoomNextError("Every picture without a find has been reviewed already.")
    edits.save_sample(job.db, db.value(f"SELECT count(*) {empty}"), [*frames_at(db, keys).values()])


def estimate(job: PageJob, _: Nothing) -> sample.Estimate | None:
    drawn = edits.sample(job.db)
    return sample.estimate(*drawn) if drawn else None


def deployments(job: PageJob, _: Nothing) -> DeploymentRows:
    saved, known = job.db.setting("deployments", []), derived.deployments(job.db)
    folders = [row["folder"] for row in saved]
    without = [
        {"folder": camera}
        for camera in job.db.setting("cameras", [])
        if not (known.of_folder(camera, camera) or any(x.startswith(f"{camera}/") for x in folders))
    ]
    return DeploymentRows(saved, saved + without)


def save_deployments(job: PageJob, asked: DeploymentRows) -> None:
    """A row with nothing but a camera's folder says nothing."""
    cameras = set(job.db.setting("cameras", []))
    filled = {
        f"Row {number}": row
        for number, row in enumerate(asked.rows, 1)
        if any(x.strip() for name, x in row.items() if name != "folder" or x not in cameras)
    }
    rows = [row.as_row() for row in read_rows([*filled.values()], [*filled])]
    with job.db.writing():
        if job.db.setting("deployments", []) != asked.saved:
            raise ConflictError("The deployments were changed elsewhere. Open them again.")
        derived.set_deployments(job.db, rows, on_page=True)
        derived.refresh(job.db)  # in the transaction: a tab that hears of it asks for the times
    job.changed()
