"""Keeping a job's suggestions up with the names that are given on the page."""

import threading
import time
from collections.abc import Callable, Iterable, Sequence

import numpy as np

from zoomnext.core.console import warn
from zoomnext.core.errors import ZoomNextError
from zoomnext.jobs.suggesting import Suggester
from zoomnext.store.database import Database
from zoomnext.survey.records import FrameKey

_PATIENCE = 0.5  # seconds that cards wait while the job's embeddings are read
_BREATH = 0.02  # seconds between two saves, in which the page's requests get their turn


class LiveSuggestions:
    """The cards on show get theirs at once, and the rest of the job in the background."""

    def __init__(self, db: Database, is_held_up: Callable[[], bool]) -> None:
        """`is_held_up`: a model is changing the job, so what is read would soon be stale."""
        self._suggester, self._is_held_up = Suggester(db), is_held_up
        self._lock, self._starting = threading.Lock(), threading.Lock()
        self._worker: threading.Thread | None = None
        self._is_wanted = False
        self.is_on = False  # from the first name on: until then the job's own suggestions stand

    def wake(self) -> None:
        with self._starting:
            self._is_wanted = self.is_on
            if self.is_on and not self._worker:
                self._worker = threading.Thread(target=self._work, daemon=True)
                self._worker.start()

    def catch_up(self, keys: Iterable[FrameKey]) -> None:
        if self._worker and self._lock.acquire(timeout=_PATIENCE):
            try:
                if self._suggester.is_loaded:
                    self._suggester.update()
                    self._suggester.save_for(keys)
            finally:
                self._lock.release()

    def looks_at(self, keys: Sequence[FrameKey]) -> list[np.ndarray | None]:
        with self._lock:
            self._suggester.update()
            return [*map(self._suggester.looks_at, keys)]

    def finish(self, patience: float | None = None) -> None:
        with self._starting:  # a thread cannot be joined until it has started
            worker = self._worker
        if worker:
            worker.join(patience)

    @property
    def is_busy(self) -> bool:
        return self._worker is not None

    def _work(self) -> None:
        try:
            while self._goes_on():
                while not self._is_held_up() and self._step():
                    time.sleep(_BREATH)
        except BaseException as error:
            self._worker = None
            if not isinstance(error, ZoomNextError | OSError):
                raise
            warn(f"The suggestions could not be updated. {error}")

    def _goes_on(self) -> bool:
        with self._starting:
            is_wanted, self._is_wanted = self._is_wanted, False
            self._worker = self._worker if is_wanted else None
            return is_wanted

    def _step(self) -> bool:
        with self._lock:
            self._suggester.update()
            return self._suggester.save_some()
