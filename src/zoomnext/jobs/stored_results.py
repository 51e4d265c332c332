"""A job's folder as `Result`s, for Python."""

import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from zoomnext.core.console import counted, warn
from zoomnext.jobs.corrected import corrected_result
from zoomnext.jobs.folder import JobFolder
from zoomnext.jobs.originals import stored_pixels
from zoomnext.jobs.stamps import corrections_by_place
from zoomnext.objects.result import Result, cut_prediction
from zoomnext.objects.tracks import Tracker


def open_job(folder: str | os.PathLike[str]) -> Iterator[Result]:
    """One result for each finished picture and frame in the `--out` folder of `zoomnext predict`.

    They are cut as the job last was, and have its corrections. No model is run.
    """
    return _results(JobFolder.open(Path(folder)))


def _results(job: JobFolder) -> Iterator[Result]:
    cut, base, unmapped = job.options.cut, job.record.inputs.base, 0
    for outcome in job.outcomes():
        task, tracker = outcome.task, Tracker()
        corrections = corrections_by_place(task, job.path)
        unmapped += outcome.has_results and not job.is_stored(outcome)
        for stored in job.predictions(outcome):
            result = cut_prediction(stored.prediction, cut, partial(stored_pixels, task, stored))
            if task.kind != "picture":
                result.individuals = tracker.numbered(result.individuals, result.time)
            result = corrected_result(result, corrections.get(stored.place))
            result.file = task.file(stored.place).relative_to(base).as_posix()
            result._path = task.file(stored.place)
            yield result
    if unmapped:
        warn(
            f"No map is stored for {counted(unmapped, 'input')} of {job.path}, so they were left "
            "out. Only `zoomnext predict --overwrite` makes the maps."
        )
