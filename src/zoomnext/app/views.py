"""A job as it would be at another threshold or minimum confidence, which only the page sees."""

import threading
import time
from dataclasses import replace

from zoomnext.jobs import cutting
from zoomnext.jobs.folder import private_copy
from zoomnext.objects.cut import Cut
from zoomnext.store.database import Database
from zoomnext.store.derived import refresh, set_options
from zoomnext.store.edits import follow_logs
from zoomnext.store.suggestions import follow_suggestions

_REST = 3  # times as long as it took to make, before a view is made again for a running job


class _DroppedError(Exception):
    pass


class View:
    """A scratch copy of the job's database, cut in the background. It follows the same logs."""

    def __init__(self, job: Database, cut: Cut) -> None:
        self._job, self._cut = job, cut
        self._db: Database | None = None
        self._maker: threading.Thread | None = None
        self._fault: Exception | None = None
        self._rested_at = 0.0
        self._lock = threading.Lock()
        self.share, self.dropped = 0.0, False

    def database(self, patience: float | None, *, running: bool) -> Database | None:
        """None until it is first made. `share` is under 1 while a newer one is on its way."""
        with self._lock:  # two requests must not both start it
            made_of = self._db and self._db.setting("of_results", 0)
            is_stale = self._db is None or made_of != self._job.setting("results", 0)
            is_due = is_stale and not (running and time.monotonic() < self._rested_at)
            if is_due and not (self._maker and self._maker.is_alive()):
                self.share, self._maker = 0, threading.Thread(target=self._make, daemon=True)
                self._maker.start()
            maker = self._maker
        if maker:
            maker.join(patience)
        if fault := self._fault:
            self._fault = None
            raise fault
        if db := self._db:
            follow_logs(db, grown=True, forgetting=True)
            follow_suggestions(db, self._job)
            refresh(db)
        return db

    def _make(self) -> None:
        start = time.monotonic()
        due: list[int] = []

        def advance(bursts: int) -> None:
            self.share += 0.95 * bursts / len(due)
            if self.dropped:
                raise _DroppedError

        try:
            db = private_copy(self._job, empty=("outlines",))
            db.set("of_results", db.setting("results"))
            cut = {"threshold": self._cut.threshold, "min_confidence": self._cut.min_confidence}
            set_options(db, replace(db.options, format=(), **cut))  # type: ignore[arg-type]
            due += cutting.uncut_bursts(db)
            cutting.cut_again(db, due, advance)
            cutting.apply_minimum(db)
            refresh(db)
        except Exception as error:
            self._fault = error
            return
        self._db, self.share = db, 1
        self._rested_at = time.monotonic() + _REST * (time.monotonic() - start)
