"""The jobs that `zoomnext app` starts: a folder each, with `pictures/` and `results/` in it."""

import itertools
import os
import re
import threading
from collections.abc import AsyncIterator
from datetime import datetime
from pathlib import Path

from zoomnext.app.page_job import NotFoundError, PageJob
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.files import JOB_RECORD, atomic_path
from zoomnext.media.frames import VIDEO_SUFFIXES
from zoomnext.media.pictures import PICTURE_SUFFIXES

MOST_FILES = 100_000
MOST_BYTES = 4_000_000_000  # each
SECONDS_BETWEEN_FRAMES = 0.5
SUFFIXES = sorted(PICTURE_SUFFIXES | VIDEO_SUFFIXES)
_JOB_NAME = re.compile(r"\d{4}-\d\d-\d\d_\d{6}(-\d+)?")
_NOT_IN_A_NAME = re.compile(r"[\x00-\x1f\\:]")  # Windows reads the last two as paths


class JobsFolder:
    def __init__(self, folder: Path, models: dict[str, str], device: str) -> None:
        """`models` has what `--weights` takes, by the names that the page lists."""
        self.folder, self.models, self._device = folder.expanduser().absolute(), models, device
        self.opened: dict[str, PageJob] = {}
        self._filling: dict[str, int] = {}  # the jobs that have not begun, and their files so far
        self._lock = threading.Lock()

    def names(self) -> list[str]:
        """The newest first."""
        begun = {x.parents[1].name for x in self.folder.glob(f"*/results/{JOB_RECORD}")}
        return sorted(filter(_JOB_NAME.fullmatch, begun | self.opened.keys()), reverse=True)

    def job(self, name: str) -> PageJob:
        with self._lock:
            if name not in self.opened:
                if name not in self.names():
                    raise NotFoundError(f"{self.folder} has no such job. Start a new one.")
                self.opened[name] = PageJob(self.folder / name / "results", name, self._device)
            return self.opened[name]

    def create(self) -> str:
        stem = f"{datetime.now():%Y-%m-%d_%H%M%S}"
        names = (f"{stem}-{number}" if number > 1 else stem for number in itertools.count(1))
        with self._lock:
            name = next(
                x for x in names if x not in self._filling and not (self.folder / x).exists()
            )
            self._filling[name] = 0
        return name

    async def receive(
        self, job: str, name: str, modified: float, chunks: AsyncIterator[bytes]
    ) -> None:
        """`name` may hold folders, which are the cameras. `modified` is in seconds."""
        self._check_filling(job)
        parts = _NOT_IN_A_NAME.sub("_", name).split("/")
        if (
            any(not x or x.startswith(".") for x in parts)
            or Path(name).suffix.lower() not in SUFFIXES
        ):
            raise ZoomNextError("That is not the name of a picture or video. Rename it.")
        if self._filling[job] >= MOST_FILES:
            raise ZoomNextError(f"A job takes {MOST_FILES:,} files. Start another for the rest.")
        self._filling[job] += 1
        target = self.folder.joinpath(job, "pictures", *parts)
        if target.exists():
            target = target.with_name(f"{self._filling[job]}-{target.name}")
        with atomic_path(target) as partial, partial.open("wb") as file:
            async for chunk in chunks:
                file.write(chunk)
                check_size(file.tell())
        os.utime(target, (modified, modified))

    def begin(self, job: str, model: str, bursts: bool, folder: str) -> None:
        """On the files received, or else on `folder` where it lies."""
        self._check_filling(job)
        if model not in self.models:
            raise ZoomNextError("That model is not on this page's list. Reload the page.")
        source = self.folder / job / "pictures"
        if not self._filling[job]:
            source = Path(os.path.expanduser(folder.strip().strip("\"'")))  # noqa: PTH111 (never raises)
            if not (source.is_absolute() and source.is_dir()):
                raise ZoomNextError(f"{folder} is not a folder. Give its whole path.")
        given = {
            "read_as": "bursts" if bursts else "images",
            "format": ["csv", "events"],
            "only_finds": True,
            "every_seconds": SECONDS_BETWEEN_FRAMES,
        }
        started = PageJob(self.folder / job / "results", job, self._device)
        started.start("predict", source=str(source), weights=self.models[model], given=given)
        with self._lock:
            self.opened[job] = started
            del self._filling[job]

    def _check_filling(self, job: str) -> None:
        if job not in self._filling:
            raise NotFoundError("That job takes no more files. Start a new one.")


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise ZoomNextError(f"It is over {MOST_BYTES // 10**9} GB. Give its folder's path instead.")
