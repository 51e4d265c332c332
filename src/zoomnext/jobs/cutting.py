"""Keeping a job's detections to its settings: cut from its maps, tracked and measured."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

import numpy as np

from zoomnext.core.errors import UnreadableFileError, fault_of_one_file
from zoomnext.core.threads import PixelBudget, file_threads, in_batches, in_threads
from zoomnext.jobs.drawing import NO_MAP
from zoomnext.jobs.originals import VideoFrames, pixels_of
from zoomnext.objects.detecting import find_individuals
from zoomnext.objects.individuals import Individual
from zoomnext.objects.prediction import Prediction
from zoomnext.objects.rows import with_camouflage
from zoomnext.objects.tracks import Tracker
from zoomnext.predict.pipeline import PIXELS_AT_WORK
from zoomnext.store import files as stored
from zoomnext.store.database import AMONG, Database
from zoomnext.survey.options import JobOptions
from zoomnext.survey.records import FrameRecord

Advance = Callable[[int], object]
_BURSTS_AT_ONCE = 50  # whose maps are cut for one transaction


def detections_in(prediction: Prediction, options: JobOptions) -> list[Individual]:
    """All that a job keeps, whatever its minimum confidence."""
    found = find_individuals(prediction, options.stored_cut)
    return [replace(x, shape=x.measure()) for x in found] if options.writes_csv else found


def with_camouflage_of(
    found: Sequence[Individual], minimum: float, pixels: Callable[[], np.ndarray]
) -> list[Individual]:
    """Only those that reach the minimum are measured. They come first."""
    shown = [x for x in found if x.confidence >= minimum]
    return [*(with_camouflage(shown, pixels()) if shown else ()), *found[len(shown) :]]


def tracked(frame: FrameRecord, minimum: float, tracker: Tracker | None) -> FrameRecord:
    """Give a tracker every frame of its burst or video in turn."""
    if tracker is None:
        return frame
    shown = tracker.numbered([x for x in frame.found if x.confidence >= minimum], frame.seconds)
    return frame.with_found([*shown, *frame.found[len(shown) :]]) if shown else frame


def minimums(db: Database) -> dict[str, float]:
    """By the weights' checksums."""
    options = db.options
    return {x: stored.minimum_of(options, y) for x, y in stored.calibrations(db).items()}


def uncut_bursts(db: Database) -> list[int]:
    query = """SELECT DISTINCT burst FROM files NOT INDEXED
        WHERE cut != ? AND weights != '' AND failure = ''"""
    return db.column(query, db.options.cut_name)


def cut_again(db: Database, due: Sequence[int], advance: Advance) -> list[str]:
    """Returns why each file that could not be cut keeps its earlier detections."""
    options, least, budget = db.options, minimums(db), PixelBudget(PIXELS_AT_WORK)
    problems = {}

    def cut(frame: FrameRecord) -> FrameRecord:
        try:
            if (prediction := stored.stored_prediction(db, frame)) is None:
                raise UnreadableFileError(frame.file.path, NO_MAP)
            with budget.holding(frame.size[0] * frame.size[1]):
                found = detections_in(prediction, options)
        except (UnreadableFileError, MemoryError) as error:
            problems[frame.file.id] = str(fault_of_one_file(frame.file.path, error))
            return frame
        known = {(x.box, x.area): x.camouflage for x in frame.found}  # its photo may be gone
        return frame.with_found([replace(x, camouflage=known.get((x.box, x.area))) for x in found])

    for batch in in_batches(stored.bursts(db, due), _BURSTS_AT_ONCE):
        files = [file for burst in batch for file in burst]
        frames = (frame for _, own in stored.frames_of(db, files) for frame in own)
        done = list(_tracked_bursts(list(in_threads(cut, frames, file_threads())), least))
        with db.writing():
            for weights, own in groupby(done, lambda frame: frame.file.weights):
                sound = [frame for frame in own if frame.file.id not in problems]
                stored.replace_detections(db, sound, least[weights])
            ids = [file.id for file in files if file.id not in problems]
            db.run(f"UPDATE files SET cut = ? WHERE id {AMONG}", options.cut_name, ids)
            db.count_up("results")
        advance(len(batch))
    return list(problems.values())


def apply_minimum(db: Database) -> None:
    """It shows or hides stored detections, and tracks the bursts in which any changed."""
    least = minimums(db)
    query = """SELECT DISTINCT burst FROM detections CROSS JOIN files ON id = file
        WHERE shown != (confidence >= ?) AND weights = ?"""
    due = {x for weights, minimum in least.items() for x in db.column(query, minimum, weights)}
    for batch in in_batches(stored.bursts(db, sorted(due)), stored.PAGE // 4):
        files = [file for burst in batch for file in burst]
        with db.writing():
            change = """UPDATE detections SET shown = confidence >= ?,
                track = CASE WHEN ? THEN track END WHERE file = ?"""
            db.run_each(change, [(least[x.weights], x.is_followed, x.id) for x in files])
            grouped = stored.frames_of(db, [file for file in files if file.kind != "picture"])
            frames = _tracked_bursts([frame for _, own in grouped for frame in own], least)
            db.run_each(
                "UPDATE detections SET track = ? WHERE (file, frame, number) = (?, ?, ?)",
                [(x.track, *frame.key, x.number) for frame in frames for x in frame.found],
            )
            stored.outdate(db, [file.id for file in files])
            db.count_up("results")


def _tracked_bursts(frames: list[FrameRecord], least: dict[str, float]) -> Iterator[FrameRecord]:
    for (_, kind), own in groupby(frames, lambda frame: (frame.file.burst, frame.file.kind)):
        tracker = None if kind == "picture" else Tracker()
        yield from (tracked(frame, least[frame.file.weights], tracker) for frame in own)


def measure(db: Database) -> list[str]:
    """What results.csv needs and the detections lack. Returns why any photo could not be read."""
    options, problems = db.options, {}
    hiding = "camouflage" in options.format
    lacking = "shape IS NULL" + " OR camouflage IS NULL" * hiding
    query = f"""SELECT DISTINCT file FROM detections CROSS JOIN outlines USING (file, frame, number)
        WHERE shown AND ({lacking})"""

    def measured(pair: stored.FileFrames) -> list[FrameRecord]:
        file, frames = pair[0], [frame for frame in pair[1] if frame.found]
        video, done = VideoFrames(db.folder, file, {x.number for x in frames}), []
        for frame in frames:
            found = [replace(x, shape=x.measure()) if x.outline else x for x in frame.found]
            pixels = (
                partial(video.pixels, frame.number)
                if file.is_video
                else partial(pixels_of, db.folder, frame)
            )
            try:
                found = with_camouflage_of(found, 0, pixels) if hiding else found
            except (UnreadableFileError, MemoryError) as error:
                problems[file.id] = str(fault_of_one_file(file.path, error))
            done.append(frame.with_found(found))
        return done

    for ids in in_batches(db.column(query) if options.writes_csv else (), _BURSTS_AT_ONCE):
        loaded = stored.frames_of(db, stored.files_with(db, ids), outlines=True)
        frames = [x for own in in_threads(measured, loaded, file_threads()) for x in own]
        with db.writing():
            stored.save_measurements(db, frames)
    return list(problems.values())
