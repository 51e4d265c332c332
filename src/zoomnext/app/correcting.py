"""The requests that change what people have said: edits, the sample and the deployments."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from zoomnext.app.event_items import others_now
from zoomnext.app.messages import (
    DeploymentRows,
    EditRequest,
    FollowRequest,
    FurtherEdit,
    Nothing,
    PictureRequest,
    SampleRequest,
    Saved,
    Sliders,
    UndoRequest,
)
from zoomnext.app.page_job import PageJob
from zoomnext.app.pictures import outlined_frames
from zoomnext.core.console import counted
from zoomnext.core.errors import ZoomNextError
from zoomnext.objects.regions import Box
from zoomnext.store import derived, edits
from zoomnext.store.database import Database
from zoomnext.store.files import frames_at
from zoomnext.store.species_list import species_list
from zoomnext.store.suggestions import note_answered
from zoomnext.survey import sample
from zoomnext.survey.corrections import Correction
from zoomnext.survey.deployments import read_rows
from zoomnext.survey.editing import Changes, edited
from zoomnext.survey.edits import ConflictError, Edit
from zoomnext.survey.find_editing import followed
from zoomnext.survey.records import FrameKey, FrameRecord

_NAMING = "species", "confirm"
_ONE_AT_A_TIME = threading.Lock()  # an edit is made from the state that the last one left


def save_edit(job: PageJob, asked: EditRequest) -> Saved:
    """Returns once it is on disk."""
    return _once(job, asked, partial(_save, job, asked))


def undo(job: PageJob, asked: UndoRequest) -> Saved:
    return _once(job, asked, lambda: Saved(edits.undo_edit(job.db, asked.edit, asked.tab)))


def follow(job: PageJob, asked: FollowRequest) -> Saved:
    return _once(job, asked, partial(_follow, job, asked))


def _follow(job: PageJob, asked: FollowRequest) -> Saved:
    edits.follow_logs(db := job.db, grown=True)
    start, frame = outlined_frames(job, [asked.start, asked.picture], asked.cut)
    if not (animal := next((x for x in start.detections if x.box == asked.box), None)):
        raise ConflictError("That find is no longer there. Look at the picture again.")
    mask = job.outliner.follow(db, asked.run, start, animal, frame)
    if mask is None or not (found := followed(frame, mask, animal, asked.replaced)):
        return Saved(0, note="The animal is out of sight in this picture.")
    number = edits.save_edit(db, [(frame, found[0])], asked.tab, asked.seen)
    return Saved(number, _new_box(frame, found[0]) or found[1], replaced=found[1])


def _new_box(frame: FrameRecord, after: Correction) -> Box | None:
    return next((x.box for x in after.animals if x not in frame.correction.animals), None)


def _once(
    job: PageJob, asked: EditRequest | UndoRequest | FollowRequest, save: Callable[[], Saved]
) -> Saved:
    """A tab that has had no answer asks again, and a tag must not then be taken away again."""
    with _ONE_AT_A_TIME:
        serial, saved = job.last_saved.get(asked.tab, (0, None))
        if not (saved and serial and serial == asked.serial):
            job.last_saved[asked.tab] = asked.serial, (saved := save())
    job.suggestions.wake()
    job.changed()
    return saved


def _save(job: PageJob, asked: EditRequest) -> Saved:
    db, every = job.db, [FurtherEdit(asked.edit, asked.pictures), *asked.also]
    edits.follow_logs(db, grown=True)
    pairs: dict[FrameKey, tuple[FrameRecord, Correction]] = {}
    answered, notes = {}, []
    for edit, pictures in ((x.edit, x.pictures) for x in every):
        # Two cards may share a picture.
        frames = [
            x.with_correction(pairs[x.key][1]) if x.key in pairs else x
            for x in outlined_frames(job, pictures, asked.cut)
        ]
        changes = _changes(job, frames, edit, asked.cut)
        pairs |= {x.key: (x, changes[x.key]) for x in frames if x.key in changes}
        notes.append(_lowered(frames, edit, changes))
        named = [x for x in frames if x.has_nameless and x.key in changes]
        if edit.suggested and named and edit.action in _NAMING:
            answered[named[0].file.uid] = edit.suggested
    number = edits.save_edit(db, [*pairs.values()], asked.tab, asked.seen)
    if answered:
        note_answered(db, answered)
    if asked.edit.action in _NAMING and any(x.all_species for _, x in pairs.values()):
        job.suggestions.is_on = True
    box = _new_box(*next(iter(pairs.values()))) if asked.edit.boxes else None
    return Saved(number, box, max(notes))


def _changes(job: PageJob, frames: Sequence[FrameRecord], edit: Edit, cut: Sliders) -> Changes:
    if edit.action == "species":
        edit = replace(edit, text=_spelt(job.db, edit.text))
    keys = [x.key for x in frames]
    events = derived.events_with(job.view(cut)[0], keys) if edit.scope == "event" else []
    edit = replace(edit, others=others_now(edit.event, edit.others, events))
    recount = any(x.recount for x in events if x.taxon not in edit.others)
    return edited(frames, edit, partial(job.outliner.outline, job.db), recount=recount)


def _spelt(db: Database, typed: str) -> str:
    """A species has one spelling: its list's, or else the first that was given."""
    word, listed = " ".join(typed.split()), species_list(db)
    known = [*edits.labels(db, tags=False), *(x.name for x in listed.species)]
    name = listed.find(word).name
    return {x.casefold(): x for x in known}.get(name.casefold(), name)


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


def prepare_outliner(job: PageJob, asked: PictureRequest) -> None:
    job.outliner.prepare(job.db, *outlined_frames(job, [asked.id], None))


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
