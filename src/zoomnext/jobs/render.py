"""`zoomnext render`: a job's pictures and reports again, from its store and without a model."""

import threading
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np

from zoomnext.core.console import counted, progress
from zoomnext.core.errors import UnreadableFileError
from zoomnext.core.threads import PixelBudget
from zoomnext.jobs.earlier_runs import remove_reports, take_over
from zoomnext.jobs.ending import Ending
from zoomnext.jobs.folder import JobFolder, locked, stopping_cleanly
from zoomnext.jobs.record import Outcome
from zoomnext.jobs.rendering import Piece, Rendering, cause_of, render_pieces, stamps_of
from zoomnext.jobs.store import Stored
from zoomnext.jobs.tasks import Task, file_bytes
from zoomnext.media.frames import Frame
from zoomnext.media.pictures import check_file
from zoomnext.predict.inputs import same_picture
from zoomnext.predict.pipeline import PIXELS_AT_WORK

_FRAMES_IN_HAND = 24  # more than the drawing threads can be apart


def render_job(out: Path, given: Mapping[str, Any], *, only_outdated: bool = False) -> int:
    """`given` holds the `JobOptions` to change. Returns the exit status.

    `only_outdated` passes over the tasks whose stamps say that nothing would change.
    """
    job = JobFolder.open(out)
    replace(job.options, **given)  # a wrong value is refused before anything is touched
    with locked(job.path), stopping_cleanly(job.path, "run the same command again"):
        record = job.record
        record.refresh()
        options = replace(job.options, **given)
        take_over(job.path, record)
        remove_reports(job.path)
        record.rewrite(record.header | {"options": options.as_flags()}, record.inputs)
        ending = Ending(job)
        unmapped: list[Task] = []

        def due() -> Iterator[Outcome]:
            for outcome in job.outcomes():
                is_current = outcome.rendered_with == stamps_of(outcome.task, options, job.path)[1]
                if not outcome.has_results or (only_outdated and is_current):
                    advance()
                elif job.is_stored(outcome):
                    yield outcome
                else:
                    unmapped.append(outcome.task)
                    advance()

        unfinished = [task for task in record.inputs.tasks if task not in record]
        with progress("Rendering", len(record.inputs.tasks) - len(unfinished)) as advance:
            for outcome in render_stored(job, due()):
                ending.record(outcome)
                advance()
        if unmapped:
            ending.fall_short(
                f"No map is stored for {counted(len(unmapped), 'input')}, such as "
                f"{unmapped[0].path}, so their pictures and entries are as they were. Only "
                "`zoomnext predict --overwrite` makes the maps."
            )
        if unfinished:
            ending.fall_short(
                "The job is not finished: the reports leave out "
                f"{counted(len(unfinished), 'input')}. Finish it with `zoomnext predict --resume`."
            )
        return ending.report(failures_count=False)


def render_stored(job: JobFolder, outcomes: Iterable[Outcome]) -> Iterator[Outcome]:
    """New outcomes for these, whose predictions must be in the store."""
    options, budget = job.options, PixelBudget(PIXELS_AT_WORK)

    def begin(earlier: Outcome) -> Rendering:
        rendering = Rendering(earlier.task, options, job.path, earlier.weights, earlier)
        places = {file: place for place, (file, _) in enumerate(earlier.task.frames)}
        for entry in earlier.entries:
            if "failure" in entry:
                rendering.failures[places[entry["frame_file"]]] = entry["failure"]
        return rendering

    def pictures(rendering: Rendering) -> Iterator[Piece]:
        for stored in job.store.read(rendering.task):
            yield Piece(rendering, stored, partial(_picture, rendering.task, stored))

    def video(earlier: Outcome) -> Outcome:
        rendering, rate = begin(earlier), (job.about(earlier) or {})["frame_rate"]
        rendering.timing = lambda: (rate, Fraction(1))
        pieces = pictures(rendering)
        if earlier.task.kind == "video":
            frames = _VideoFrames(earlier)
            rendering.about_video = lambda: earlier.entries[0]
            rendering.timing = lambda: (rate, frames.pixel_aspect)
            pieces = (
                x._replace(pixels=partial(frames.pixels, x.stored)) for x in pieces if x.stored
            )
        try:
            (outcome,) = render_pieces(pieces, options.cut, budget)
        except Exception as error:
            return rendering.abandon(cause_of(error))
        return outcome

    for are_videos, group in groupby(outcomes, lambda outcome: outcome.task.is_video):
        if are_videos:
            yield from map(video, group)
        else:
            pieces = (piece for earlier in group for piece in pictures(begin(earlier)))
            yield from render_pieces(pieces, options.cut, budget)


def _picture(task: Task, stored: Stored) -> np.ndarray:
    return same_picture(_unchanged(task.file(stored.place), stored), stored.prediction.size)


def _unchanged(path: Path, stored: Stored) -> Path:
    """A card that is used again gives its old names to new pictures."""
    check_file(path)
    if file_bytes(path) != stored.file_bytes:
        raise UnreadableFileError(path, "the file has changed since the model saw it")
    return path


class _VideoFrames:
    """Decodes a video only if a frame is asked for. Threads ask in nearly the frames' order."""

    def __init__(self, earlier: Outcome) -> None:
        self._path = Path(earlier.task.path)
        self._wanted = {look["frame_number"] for look in earlier.entries[0]["looks"]}
        self._frames: Iterator[Frame] | None = None
        self._in_hand: deque[Frame] = deque(maxlen=_FRAMES_IN_HAND)
        self._lock = threading.Lock()

    @property
    def pixel_aspect(self) -> Fraction:
        return self._video.pixel_aspect

    def pixels(self, stored: Stored) -> np.ndarray:
        from zoomnext.media.videos import VideoFile

        with self._lock:
            if self._frames is None:
                self._video = VideoFile(_unchanged(self._path, stored))
                self._frames = (x for x in self._video.frames() if x.number in self._wanted)
            while not self._in_hand or self._in_hand[-1].number < stored.place:
                if (frame := next(self._frames, None)) is None:
                    break
                self._in_hand.append(frame)
            frame = next((x for x in self._in_hand if x.number == stored.place), None)
        if frame is None:
            raise UnreadableFileError(self._path, "the file has changed since the model saw it")
        return frame.pixels()
