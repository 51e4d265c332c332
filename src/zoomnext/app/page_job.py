"""One job on the page: its database, and the work that runs on it."""

import threading
import time
from collections import deque
from dataclasses import replace
from pathlib import Path
from typing import Any

from zoomnext.app.job_request import JobRequest
from zoomnext.app.live_suggestions import LiveSuggestions
from zoomnext.app.messages import JobState, Saved, Sliders, WorkState
from zoomnext.app.outliner import Outliner
from zoomnext.app.previews import Previews
from zoomnext.app.views import View
from zoomnext.app.work import Kind, Work
from zoomnext.core.console import say, warn
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.files import JOB_RECORD
from zoomnext.jobs.cutting import minimums
from zoomnext.jobs.folder import is_locked, open_database
from zoomnext.jobs.summary import correction_warnings
from zoomnext.objects.confidence import default_minimum
from zoomnext.objects.cut import Cut
from zoomnext.objects.individuals import PERSON, VEHICLE
from zoomnext.reports import ecology
from zoomnext.reports.report_set import REPORTS
from zoomnext.store import edits
from zoomnext.store.database import Database
from zoomnext.store.derived import UNTIMED, refresh
from zoomnext.store.files import calibrations, totals
from zoomnext.store.note import reports_are_current
from zoomnext.store.suggestions import suggested_species

_PAUSE = 20  # seconds without an edit, after which the reports are written
_PACE_POLLS = 200  # how many of the latest changes in progress give the time left
_VIEWS_KEPT = 3
_PATIENCE = 0.4  # seconds that a request waits for a view; the page asks again until it is there


class NotFoundError(ZoomNextError):
    """The page asks for something that this job does not have."""


class PageJob:
    """A job that is just starting has no database yet."""

    def __init__(
        self, folder: Path, name: str, device: str, request: JobRequest | None = None
    ) -> None:
        self.folder, self.name, self.device, self._request = folder, name, device, request
        self.last_saved: dict[str, tuple[int, Saved]] = {}  # by tab, with the request's serial
        self.previews = Previews(folder)
        self.outliner = Outliner(self.previews, device)
        self.work: Work | None = None
        self._rendering: Work | None = None  # apart, so that learning never holds the reports up
        self._db: Database | None = None
        self._suggestions: LiveSuggestions | None = None
        self.naming_orders: dict[str, list[str]] = {}  # the latest, as their events' ids
        self._views: dict[Cut, View] = {}
        self._lock = threading.RLock()
        self._pace: deque[tuple[float, int]] = deque(maxlen=_PACE_POLLS)
        self._timer: threading.Timer | None = None

    @property
    def db(self) -> Database:
        with self._lock:
            if self._db is None:
                self._db = open_database(self.folder)
                if not reports_are_current(self._db):
                    self.changed()
            return self._db

    @property
    def suggestions(self) -> LiveSuggestions:
        with self._lock:
            self._suggestions = self._suggestions or LiveSuggestions(self.db, self._is_worked_on)
            return self._suggestions

    @property
    def sliders(self) -> Sliders:
        """The job's own."""
        options, weights = self.db.options, self.db.setting("model")["weights_sha256"]
        return Sliders(
            options.threshold, minimums(self.db).get(weights, options.min_confidence or 0)
        )

    def cut_at(self, sliders: Sliders) -> Cut:
        """As `render` would be told it. The model's own minimum is None there."""
        own, minimum = self.db.options.cut, sliders.min_confidence
        if minimum == self.sliders.min_confidence:
            return replace(own, threshold=sliders.threshold)
        calibration = calibrations(self.db).get(self.db.setting("model")["weights_sha256"])
        is_models = minimum == default_minimum(calibration)
        return Cut(sliders.threshold, own.min_area, None if is_models else minimum)

    def view(self, sliders: Sliders, patience: float | None = _PATIENCE) -> tuple[Database, float]:
        """The job at these sliders, and how far that is made. Until it is, the job's own."""
        if (cut := self.cut_at(sliders)) == self.db.options.cut:
            return self.db, 1
        with self._lock:
            view = self._views[cut] = (
                self._views.pop(cut) if cut in self._views else View(self.db, cut)
            )
            if len(self._views) > _VIEWS_KEPT:
                self._views.pop(next(iter(self._views))).dropped = True
        return view.database(patience, running=self._is_written_to()) or self.db, view.share

    def state(self) -> JobState:
        work, rendering = _state_of(self.work), _state_of(self._rendering)
        rendering = rendering if rendering and (rendering.running or rendering.error) else None
        request, about = self._request or JobRequest(), (self.name, str(self.folder))
        passed_over = request.passed_over, request.passed_over_names
        if not (self.folder / JOB_RECORD).exists() and not self._db:
            if not request.source:
                raise NotFoundError(f"{self.folder} holds no job. Start a new one.")
            return JobState(*about, work, None, bool(work and work.running), *passed_over)
        db, running = self.db, self._is_written_to()  # first: a job may end while it is being read
        edits.follow_logs(db, grown=True)
        if not running:
            refresh(db)
            self.suggestions.wake()  # for new finds, and edits made elsewhere
        sums, categories = totals(db), (PERSON, VEHICLE) if db.options.gives_categories else ()
        return JobState(
            *(*about, work, rendering, running, *passed_over, self.sliders),
            minimum_is_models=db.options.min_confidence is None,
            models=sorted(x["name"] for x in db.setting("models", {}).values()),
            files=sums.files,
            done=sums.done,
            seconds_left=self._seconds_left(sums.files, sums.done, running),
            timed=db.value("SELECT min(start) FROM summaries") not in (None, UNTIMED),
            bursts=db.options.read_as == "bursts",
            cameras=db.setting("cameras", []),
            species=sorted({*edits.labels(db, tags=False), *suggested_species(db), *categories}),
            tags=edits.labels(db, tags=True),
            edits=edits.last_edit(db),
            version=db.setting("results", 0),
            suggested=db.setting("suggested", 0),
            reports=self.reports(),
            reports_current=reports_are_current(db),
            warnings=[x.partition("\n")[0] for x in correction_warnings(db)] * (not running),
        )

    def reports(self) -> list[str]:
        names = (*REPORTS, *ecology.written(self.folder))
        return [name for name in names if (self.folder / name).is_file()]

    def start(self, kind: Kind, **arguments: Any) -> None:
        with self._lock:
            if self.work and self.work.running and (kind, self.work.kind) != ("render", "learn"):
                raise ZoomNextError("Other work is running. Wait for it to end, or stop it.")
            if self._rendering and kind != "learn":
                self._rendering.wait()
            work = Work(kind, self.folder, device=self.device, **arguments)
            if kind == "render":
                self._rendering = work
            else:
                self.work = work

    def predict(self) -> None:
        """From the start, or from where it was stopped."""
        request, has_record = self._request, (self.folder / JOB_RECORD).exists()
        if request and not has_record:
            self.start(
                "predict", source=request.source, given=request.options, weights=request.weights
            )
        elif request and not totals(self.db).files:  # before it had listed them
            self.start("predict", source=request.source, given={})
        else:
            self.start("predict")

    def stop(self, kind: Kind) -> None:
        """Work that has ended is dismissed."""
        work = self._rendering if kind == "render" else self.work
        if work and work.kind == kind:
            work.stop()
            self.work, self._rendering = (
                None if x is work else x for x in (self.work, self._rendering)
            )

    def finish_reports(self) -> None:
        """Returns once they have every correction."""
        self.suggestions.finish()
        if self._rendering:
            self._rendering.wait()
        with self._lock:
            if not reports_are_current(self.db):
                self.render()
            rendering = self._rendering
        if rendering:
            rendering.wait()
            if rendering.error and not reports_are_current(self.db):
                raise ZoomNextError(rendering.error)

    def render(self, sliders: Sliders | None = None) -> None:
        cut = sliders and self.cut_at(sliders)
        self.start(
            "render",
            given={"threshold": cut.threshold, "min_confidence": cut.min_confidence} if cut else {},
        )

    def changed(self) -> None:
        """Puts off the reports until the user pauses."""
        timer = threading.Timer(_PAUSE, self._after_a_pause)
        timer.daemon = True
        timer.start()  # before another request can take it for its own
        earlier, self._timer = self._timer, timer
        if earlier:
            earlier.cancel()

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
        for view in self._views.values():
            view.dropped = True
        if self._rendering:
            self._rendering.wait()
        if self.work:
            self.work.stop()
        if self._suggestions:
            self._suggestions.finish()
        if self._timer and self._owes_reports() and not self._is_written_to():
            say(f"Writing the corrections into the reports of {self.folder}.")
            try:
                self.finish_reports()
            except ZoomNextError as error:
                warn(str(error))

    def _after_a_pause(self) -> None:
        with self._lock:
            if self._is_written_to() or self.suggestions.is_busy:
                self.changed()
            elif self._owes_reports():
                self.render()

    def _owes_reports(self) -> bool:
        """Those of a first run that is not finished are written when it is."""
        sums = totals(self.db)
        is_due = (sums.files and sums.files == sums.done) or self.reports()
        return bool(is_due) and not self.db.private and not reports_are_current(self.db)

    def _is_worked_on(self) -> bool:
        return bool(self.work and self.work.running and self.work.kind != "learn")

    def _is_written_to(self) -> bool:
        if self._is_worked_on() or (self._rendering and self._rendering.running):
            return True
        with self._lock:  # looking takes the folder's lock, which another look would then see
            return not reports_are_current(self.db) and is_locked(self.folder)

    def _seconds_left(self, files: int, done: int, running: bool) -> float | None:
        if not running or (self._pace and done < self._pace[-1][1]):
            self._pace.clear()
        elif done and (not self._pace or done > self._pace[-1][1]):
            self._pace.append((time.monotonic(), done))
        if len(self._pace) < 2:
            return None
        (start, first), (end, last) = self._pace[0], self._pace[-1]
        return (files - done) * (end - start) / (last - first)


def _state_of(work: Work | None) -> WorkState | None:
    if work is None:
        return None
    return WorkState(work.kind, work.running, work.share, work.step, work.note, work.error)
