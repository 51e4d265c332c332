"""One job on the page: its catalogue, and the work that runs on it."""

import threading
import time
from collections import deque
from dataclasses import asdict
from pathlib import Path
from typing import Any

from zoomnext.app.catalogue import Catalogue, NotFoundError, Setting
from zoomnext.app.outliner import Outliner
from zoomnext.app.previews import Previews
from zoomnext.app.work import Kind, Work
from zoomnext.core.console import counted, say, warn
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.files import JOB_RECORD
from zoomnext.jobs.corrections import LOG
from zoomnext.jobs.folder import is_locked
from zoomnext.jobs.naming import REPORTS, RESULTS

_PAUSE = 20  # seconds without an edit, after which the reports are written
_PACE_POLLS = 200  # how many of the latest changes in progress give the time left


class Desk:
    """A job that is just starting has no record yet, and so no catalogue."""

    def __init__(self, folder: Path, name: str, device: str) -> None:
        self.folder, self.name, self.device = folder, name, device
        self.previews = Previews()
        self.outliner = Outliner(self.previews, device)
        self.work: Work | None = None
        self._catalogue: Catalogue | None = None
        self._lock = threading.RLock()
        self._pace: deque[tuple[float, int]] = deque(maxlen=_PACE_POLLS)
        self._timer: threading.Timer | None = None
        self._last_render: tuple[Work, int] | None = None  # and the last edit before it began
        self._edits_in_reports = 0

    @property
    def catalogue(self) -> Catalogue:
        with self._lock:
            if self._catalogue is None:
                self._catalogue = Catalogue(self.folder)
                if _is_newer(self.folder / RESULTS, self.folder / LOG):
                    self._edits_in_reports = self._catalogue.edits
                elif self._catalogue.edits:  # the last server was killed before it wrote them
                    self.edited()
            return self._catalogue

    def state(self) -> dict[str, Any]:
        work = self.work
        about_work = work and {
            x: getattr(work, x) for x in ("kind", "running", "share", "note", "error")
        }
        state = {"name": self.name, "folder": str(self.folder), "work": about_work}
        if not (self.folder / JOB_RECORD).exists():
            if work is None:
                raise NotFoundError(f"{self.folder} holds no job. Start a new one.")
            return state | {
                "running": work.running,
                "cut": None,
                "files": 0,
                "done": 0,
                "models": [],
                "warnings": [],
                "seconds_left": None,
            }
        running = self._is_written_to()  # first: a job may end while its record is being read
        catalogue = self.catalogue
        catalogue.refresh()
        files, done = catalogue.progress
        corrections = [x.correction for x in list(catalogue.shots.values()) if x.correction]
        species = {x for y in corrections for x in (y.species, *(z.species for z in y.marks)) if x}
        return state | {
            "models": sorted(catalogue.models.values()),
            "files": files,
            "done": done,
            "running": running,
            "seconds_left": self._seconds_left(files, done, running),
            "cut": asdict(catalogue.setting),
            "timed": catalogue.is_timed,
            "bursts": catalogue.job.options.read_as == "bursts",
            "cameras": catalogue.cameras,
            "species": sorted(species),
            "tags": sorted({tag for x in corrections for tag in x.tags}),
            "edits": catalogue.edits,
            "version": catalogue.version,
            "reports": self.reports(),
            "reports_current": self._reports_are_current(),
            "warnings": self._warnings(len(corrections)),
        }

    def reports(self) -> list[str]:
        names = dict.fromkeys([RESULTS, *(name for files in REPORTS.values() for name in files)])
        return [name for name in names if (self.folder / name).is_file()]

    def start(self, kind: Kind, **arguments: Any) -> Work:
        with self._lock:
            if self.work and self.work.running:
                if self.work.kind != "render":
                    raise ZoomNextError("Other work is running. Wait for it to end, or stop it.")
                self.work.wait()
            self.work = Work(kind, self.folder, device=self.device, **arguments)
            return self.work

    def stop(self) -> None:
        if work := self.work:
            work.stop()
            self.work = None

    def render(self, setting: Setting | None = None) -> None:
        given = asdict(self.catalogue.cut_at(setting)) if setting else {}
        with self._lock:
            edits = self.catalogue.edits
            self._last_render = self.start("render", given=given), edits

    def edited(self) -> None:
        """Puts off the reports until the user pauses."""
        if self._timer:
            self._timer.cancel()
        self._timer = threading.Timer(_PAUSE, self._after_a_pause)
        self._timer.daemon = True
        self._timer.start()

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self.work and self.work.kind == "render":
            self.work.wait()
        self.stop()
        if self._timer and self._owes_reports() and not self._is_written_to():
            say(f"Writing the corrections into the reports of {self.folder}.")
            self.render()
            assert self.work
            self.work.wait()
            if self.work.error:
                warn(self.work.error)

    def _after_a_pause(self) -> None:
        with self._lock:
            if (self.work and self.work.running) or self._is_written_to():
                self.edited()
            elif self._owes_reports() and not (self.work and self.work.error):
                self.render()

    def _owes_reports(self) -> bool:
        """Those of a job that is not finished are written when it is."""
        files, done = self.catalogue.progress
        return files == done and not self._reports_are_current()

    def _reports_are_current(self) -> bool:
        work, edits = self._last_render or (None, 0)
        if work and work.succeeded:
            self._edits_in_reports = edits
        return (self.folder / RESULTS).exists() and self.catalogue.edits in (
            0,
            self._edits_in_reports,
        )

    def _is_written_to(self) -> bool:
        if self.work and self.work.running and self.work.kind != "learn":
            return True
        return not (self.folder / RESULTS).exists() and is_locked(self.folder)

    def _seconds_left(self, files: int, done: int, running: bool) -> float | None:
        if not running or (self._pace and done < self._pace[-1][1]):
            self._pace.clear()
        elif done and (not self._pace or done > self._pace[-1][1]):
            self._pace.append((time.monotonic(), done))
        if len(self._pace) < 2:
            return None
        (start, first), (end, last) = self._pace[0], self._pace[-1]
        return (files - done) * (end - start) / (last - first)

    def _warnings(self, in_use: int) -> list[str]:
        catalogue = self.catalogue
        files, done = catalogue.progress
        with catalogue.lock:
            unused = len(catalogue.corrections) - in_use
        if unused <= 0 or done < files:
            return []
        return [
            f"{LOG.as_posix()} also has corrections of {counted(unused, 'picture')} that this job "
            "does not hold: removed, renamed or replaced. They are kept."
        ]


def _is_newer(path: Path, other: Path) -> bool:
    return path.exists() and other.exists() and path.stat().st_mtime > other.stat().st_mtime
