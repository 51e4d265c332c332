"""Bringing a job's detections, pictures and reports up to date, without its model.

`zoomnext render` is this alone, and every other command that changes a job ends with it.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from zoomnext.core.console import progress
from zoomnext.core.ownership import OwnFiles, set_aside
from zoomnext.core.threads import PixelBudget, in_batches
from zoomnext.jobs import cutting
from zoomnext.jobs.categories import give_categories
from zoomnext.jobs.drawing import Drawing, Piece, all_outputs, draw_pieces
from zoomnext.jobs.folder import locked, open_database, stopping_cleanly
from zoomnext.jobs.originals import Thumbnails, VideoFrames, canvas_of, pixels_of
from zoomnext.jobs.removal import clear_away
from zoomnext.jobs.saving import in_saves
from zoomnext.jobs.summary import Shortfalls, summarise
from zoomnext.predict.pipeline import PIXELS_AT_WORK
from zoomnext.reports.filled_in import take_over_filled_in
from zoomnext.reports.report_set import write_reports
from zoomnext.reports.summary_page import THUMBNAIL_SIDE
from zoomnext.store import files as stored
from zoomnext.store import outputs
from zoomnext.store.database import Database
from zoomnext.store.deployments_file import as_csv, read_deployments
from zoomnext.store.derived import refresh, set_deployments, set_options
from zoomnext.store.edits import follow_logs
from zoomnext.store.note import note_reports_behind
from zoomnext.store.species_list import keep_species_list, read_species_list
from zoomnext.survey.deployments import Row
from zoomnext.survey.options import LABELME
from zoomnext.survey.privacy import holds_people
from zoomnext.survey.records import FileRecord


def render_job(
    out: Path,
    given: Mapping[str, Any],
    deployments: Path | None = None,
    species: Path | None = None,
    *,
    forgetting: bool = False,
) -> int:
    """`given` holds the `JobOptions` to change. Returns the exit status."""
    rows = read_deployments(deployments) if deployments else None
    names = read_species_list(species) if species else None
    db = open_database(out, forgetting=forgetting)
    replace(db.options, **given)  # a wrong value is refused before anything is touched
    with locked(db.folder), stopping_cleanly(db.folder, "run the same command again"):
        set_options(db, replace(db.options, **given))
        take_deployments(db, rows)
        keep_species_list(db, names)
        return finish(db, Shortfalls())


def take_deployments(db: Database, rows: list[Row] | None) -> None:
    """`rows` are those of the user's file, if one was given."""
    if rows is None:
        take_over_filled_in(db)
        return
    earlier = db.setting("deployments", [])
    if db.setting("deployments_on_page") and earlier != rows:
        OwnFiles(db.folder).write(path := db.folder / "deployments-from-page.csv", as_csv(earlier))
        set_aside(path, "it has the rows that were edited on the page, which the file replaces")
    set_deployments(db, rows)


def cut_to_settings(db: Database, shortfalls: Shortfalls) -> None:
    due = cutting.uncut_bursts(db)
    with progress("Cutting the maps", len(due), shown=len(due) > 100) as advance:
        shortfalls.uncut = cutting.cut_again(db, due, advance)
    cutting.apply_minimum(db)


def finish(db: Database, shortfalls: Shortfalls) -> int:
    cut_to_settings(db, shortfalls)
    shortfalls.uncategorised = give_categories(db)
    shortfalls.undrawn |= dict.fromkeys(cutting.measure(db))
    follow_logs(db, grown=True)
    refresh(db)
    with db.writing():
        note_reports_behind(db)
        revision = db.setting("revision")
    _draw(db, shortfalls)
    survey = write_reports(db, thumbnails := Thumbnails(db, THUMBNAIL_SIDE), revision)
    thumbnails.save()
    return summarise(survey, shortfalls)


def place(db: Database, staged: list[outputs.Staged], shortfalls: Shortfalls) -> None:
    if staged:
        placed = outputs.place(db, staged)
        shortfalls.edited |= dict.fromkeys(placed.edited)
        shortfalls.undrawn |= dict.fromkeys(placed.problems)


def _draw(db: Database, shortfalls: Shortfalls) -> None:
    options = db.options
    if not (options.save or LABELME in options.format or db.value("SELECT 1 FROM outputs LIMIT 1")):
        return
    total = stored.totals(db).done

    def pieces() -> Iterator[Piece]:
        for batch in in_batches(stored.bursts(db), stored.PAGE // 4):
            files = [file for burst in batch for file in burst]
            frames = {file.id: own for file, own in stored.frames_of(db, files)}
            ours = {x.name: x for x in outputs.outputs_of(db, frames)}
            needed: set[str] = set()
            private: set[int] = set()
            for burst in batch:
                wanted = all_outputs(own := [x for file in burst for x in frames[file.id]], options)
                if holds_people(own, options):
                    private.update(file.id for file in burst)
                needed.update(wanted)
                due = {
                    name: recipe
                    for name, recipe in wanted.items()
                    if name not in ours
                    or ours[name].recipe != recipe
                    or not outputs.is_there(db.folder / name)
                }
                if due:
                    yield from _pieces(db, burst, due)
            if spare := [x for x in ours.values() if x.name not in needed]:
                shortfalls.edited |= dict.fromkeys(clear_away(db, spare, files, private))
            advance(len(files))

    with progress("Drawing", total, shown=total > 500) as advance:
        for drawings in in_saves(draw_pieces(pieces(), PixelBudget(PIXELS_AT_WORK))):
            place(db, [x for drawing in drawings for x in drawing.staged], shortfalls)
            for drawing in drawings:
                shortfalls.undrawn |= drawing.problems


def _pieces(db: Database, burst: list[FileRecord], due: dict[str, str]) -> Iterator[Piece]:
    drawing = Drawing(db.options, db.folder, due)
    for file, frames in stored.frames_of(db, burst, outlines=True):
        video = VideoFrames(db.folder, file, {frame.number for frame in frames})
        if file.is_video:
            drawing.pixel_aspect = video.pixel_aspect
        for frame in frames:
            pixels = (
                partial(video.pixels, frame.number)
                if file.is_video
                else partial(pixels_of, db.folder, frame)
            )
            canvas = None if file.is_video else partial(canvas_of, db.folder, frame)
            yield Piece(
                drawing, frame, partial(stored.stored_prediction, db, frame), pixels, canvas
            )
