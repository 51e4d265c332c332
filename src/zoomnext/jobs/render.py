"""`zoomnext render`: a job's pictures and reports again, from its store and without a model."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any

from zoomnext.core.console import counted, progress
from zoomnext.core.threads import PixelBudget
from zoomnext.jobs.earlier_runs import remove_reports, take_over
from zoomnext.jobs.ending import Ending
from zoomnext.jobs.folder import JobFolder, locked, stopping_cleanly
from zoomnext.jobs.originals import VideoFrames, stored_pixels
from zoomnext.jobs.pieces import Piece, cause_of, render_pieces
from zoomnext.jobs.record import Outcome
from zoomnext.jobs.rendering import Rendering
from zoomnext.jobs.stamps import stamps_of
from zoomnext.jobs.tasks import Task
from zoomnext.predict.pipeline import PIXELS_AT_WORK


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
            yield Piece(rendering, stored, partial(stored_pixels, rendering.task, stored))

    def video(earlier: Outcome) -> Outcome:
        rendering, rate = begin(earlier), (job.about(earlier) or {})["frame_rate"]
        rendering.timing = lambda: (rate, Fraction(1))
        pieces = pictures(rendering)
        if earlier.task.kind == "video":
            frames = VideoFrames(
                earlier.task, {x["frame_number"] for x in earlier.entries[0]["looks"]}
            )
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
