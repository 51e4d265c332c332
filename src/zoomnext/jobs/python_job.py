"""A job's folder, for Python."""

import os
from collections.abc import Iterator
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from zoomnext.jobs.drawing import FrameResult
from zoomnext.jobs.folder import open_database
from zoomnext.jobs.originals import pixels_of
from zoomnext.objects.individuals import Individual
from zoomnext.objects.result import Result
from zoomnext.objects.rows import Scale
from zoomnext.reports.events_table import event_rows
from zoomnext.reports.results_table import rows_of
from zoomnext.reports.survey import Survey
from zoomnext.store.database import Database
from zoomnext.store.files import in_order, stored_prediction
from zoomnext.survey.deployments import COLUMNS
from zoomnext.survey.options import JobOptions
from zoomnext.survey.records import FrameRecord


def open_job(folder: str | os.PathLike[str]) -> "Job":
    """The `--out` folder of `zoomnext predict`, as it was last cut and with its corrections.

    Iterating gives a `Result` for each picture and frame. No model is run.
    """
    return Job(open_database(Path(folder)))


class Job(Iterator[Result]):
    def __init__(self, db: Database) -> None:
        self._db = db
        self._frames = (frame for _, own in in_order(db, outlines=True) for frame in own)

    def __repr__(self) -> str:
        return f"<Job in {self._db.folder}>"

    def __next__(self) -> Result:
        return _JobResult(self, next(self._frames))

    def events(self) -> list[dict[str, Any]]:
        """A dict for each row of events.csv."""
        return list(event_rows(self._survey))

    def deployments(self) -> list[dict[str, Any]]:
        """A dict for each, with the columns of a deployments file. What is not known is None."""
        return [
            {name: x.as_row()[name] or None for name in COLUMNS}
            | {"latitude": x.latitude, "longitude": x.longitude, **x.more}
            for x in self._survey.deployments
        ]

    @cached_property
    def _survey(self) -> Survey:
        return Survey(self._db)

    @cached_property
    def _options(self) -> JobOptions:
        return self._db.options


class _JobResult(FrameResult):
    def __init__(self, job: Job, frame: FrameRecord) -> None:
        prediction = partial(stored_prediction, job._db, frame)
        pixels = partial(pixels_of, job._db.folder, frame)
        super().__init__(frame, job._options.cut, prediction, pixels)
        self._job, self._frame = job, frame

    def _rows(self, found: list[Individual], scale: str | float | None) -> list[dict[str, Any]]:
        frame = self._frame.with_found(self._frame.found)
        frame.detections = found
        units = Scale.of(self._job._options.scale if scale is None else scale)
        return rows_of(self._job._survey, frame, units) if frame.count or found else []
