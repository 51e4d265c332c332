"""The requests that change what people have said: edits, the sample and the deployments."""

import threading
from dataclasses import replace
from functools import partial

from zoomnext.app.messages import DeploymentRows, EditRequest, Nothing, SampleRequest, UndoRequest
from zoomnext.app.page_job import PageJob
from zoomnext.app.pictures import outlined_frames
from zoomnext.core.errors import ZoomNextError
from zoomnext.store import derived, edits
from zoomnext.store.files import frames_at
from zoomnext.survey import sample
from zoomnext.survey.deployments import read_rows
from zoomnext.survey.editing import ConflictError, edited

_ONE_AT_A_TIME = threading.Lock()  # an edit is made from the state that the last one left


def save_edit(job: PageJob, asked: EditRequest) -> int:
    """Returns its number once it is on disk."""
    db, edit = job.db, asked.edit
    with _ONE_AT_A_TIME:
        edits.follow_logs(db, grown=True)
        frames = outlined_frames(job, asked.pictures, asked.cut)
        if edit.action == "species":  # one spelling of each
            known = {name.casefold(): name for name in edits.labels(db, tags=False)}
            name = " ".join(edit.text.split())
            edit = replace(edit, text=known.get(name.casefold(), name))
        by_key = {frame.key: frame for frame in frames}
        events = (
            derived.events_with(job.view(asked.cut)[0], by_key) if edit.scope == "event" else []
        )
        recount = any(x.recount for x in events if x.taxon not in edit.others)
        changes = edited(frames, edit, partial(job.outliner.outline, db), recount=recount)
        number = edits.save_edit(
            db, [(by_key[x], y) for x, y in changes.items()], asked.tab, asked.seen
        )
    job.changed()
    return number


def undo(job: PageJob, asked: UndoRequest) -> int:
    with _ONE_AT_A_TIME:
        number = edits.undo_edit(job.db, asked.edit, asked.tab)
    job.changed()
    return number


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
