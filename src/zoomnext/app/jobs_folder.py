"""The jobs that `zoomnext app` starts: a folder each, with its request, pictures and results."""

import os
import re
import shutil
import threading
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from itertools import count
from pathlib import Path

from zoomnext.app.job_request import JobRequest, read_request
from zoomnext.app.messages import Drop, ListedJob
from zoomnext.app.page_job import NotFoundError, PageJob
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.files import JOB_RECORD, atomic_path
from zoomnext.media.frames import VIDEO_SUFFIXES
from zoomnext.media.listing import walk_files
from zoomnext.media.pictures import PICTURE_SUFFIXES

MOST_FILES = 100_000
MOST_BYTES = 4_000_000_000  # each
SUFFIXES = sorted(PICTURE_SUFFIXES | VIDEO_SUFFIXES)
_NAMES_KEPT = 20  # of the files that were passed over
_NO_CAMERA = "unknown camera"
_JOB_NAME = re.compile(r"\d{4}-\d\d-\d\d_\d{6}(-\d+)?")
_NOT_IN_A_NAME = re.compile(r"[\x00-\x1f\\:]")  # Windows reads the last two as paths


class JobsFolder:
    def __init__(self, folder: Path, models: dict[str, str], device: str) -> None:
        """`models` has what `--weights` takes, by the names that the page lists."""
        self.folder, self.models, self._device = folder.expanduser().absolute(), models, device
        self.opened: dict[str, PageJob] = {}
        self._received: Counter[str] = Counter()
        self._lock = threading.Lock()

    def listed(self) -> list[ListedJob]:
        """The newest first."""
        jobs = []
        for name in sorted((x.name for x in self.folder.glob("*")), reverse=True):
            if not _JOB_NAME.fullmatch(name):
                continue
            request, folder = None, self.folder / name
            with suppress(ZoomNextError):  # opening it says why
                request = read_request(folder)
            started = f"{name[:10]}T{name[11:13]}:{name[13:15]}"
            if self._has_begun(name, request):
                jobs.append(ListedJob(name, _title(folder, request), started))
            elif request and request.files:
                choices = request.title, request.camera, request.model, request.bursts
                jobs.append(ListedJob(name, request.title, started, Drop(*choices, request.files)))
        return jobs

    def job(self, name: str) -> PageJob:
        with self._lock:
            if name not in self.opened:
                folder, is_ours = self.folder / name, _JOB_NAME.fullmatch(name)
                request = read_request(folder) if is_ours else None
                if not (is_ours and self._has_begun(name, request)):
                    raise NotFoundError(f"{self.folder} has no such job. Start a new one.")
                title = _title(folder, request)
                self.opened[name] = PageJob(folder / "results", title, self._device, request)
            return self.opened[name]

    def create(self, drop: Drop) -> str:
        stem = f"{datetime.now():%Y-%m-%d_%H%M%S}"
        names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        camera = _NOT_IN_A_NAME.sub("_", drop.camera).replace("/", "_").strip(". ")[:60]
        request = JobRequest(drop.title, camera, drop.model, drop.bursts, drop.files)
        with self._lock:
            name = next(x for x in names if not (self.folder / x).exists())
            _with_passed_over(request, drop.passed_over).save(self.folder / name)
        return name

    def received(self, job: str) -> dict[str, tuple[int, int]]:
        """Each file's size and time in milliseconds, so that an interrupted copy can go on."""
        pictures = self._pictures(job)
        return {
            path.relative_to(pictures).as_posix(): (x.st_size, round(x.st_mtime * 1000))
            for path in (walk_files(pictures) if pictures.is_dir() else ())
            for x in [path.stat()]
        }

    async def receive(
        self, job: str, name: str, modified: float, chunks: AsyncIterator[bytes]
    ) -> None:
        """`name` may hold folders, which are the cameras. `modified` is in seconds."""
        pictures, parts = self._pictures(job), _NOT_IN_A_NAME.sub("_", name).split("/")
        if (
            any(not x or x.startswith(".") for x in parts)
            or Path(name).suffix.lower() not in SUFFIXES
        ):
            raise ZoomNextError("That is not the name of a picture or video. Rename it.")
        if self._received[job] >= MOST_FILES:
            raise ZoomNextError(f"A job takes {MOST_FILES:,} files. Start another for the rest.")
        self._received[job] += 1
        names = (f"{number}-{parts[-1]}" if number > 1 else parts[-1] for number in count(1))
        folder = pictures.joinpath(*parts[:-1])
        target = next(folder / x for x in names if not (folder / x).exists())
        with atomic_path(target) as partial:
            with partial.open("wb") as file:
                async for chunk in chunks:
                    file.write(chunk)
                    check_size(file.tell())
            os.utime(partial, (modified, modified))

    def begin(self, job: str, model: str, bursts: bool, folder: str) -> None:
        """On the files received, or else on `folder` where it lies."""
        request, source = self._filling(job), self._pictures(job)
        if model not in self.models:
            raise ZoomNextError("That model is not on this page's list. Reload the page.")
        if not source.is_dir():
            source = Path(os.path.expanduser(folder.strip().strip("\"'")))  # noqa: PTH111 (never raises)
            if not (source.is_absolute() and source.is_dir()):
                self.discard(job)
                raise ZoomNextError(f"{folder} is not a folder. Give its whole path.")
            others = (x for x in walk_files(source) if x.suffix.lower() not in SUFFIXES)
            names = [f"{x.relative_to(source).as_posix()}: not a picture or video" for x in others]
            request = _with_passed_over(replace(request, title=request.title or source.name), names)
        choices = {"model": model, "weights": self.models[model], "source": str(source)}
        replace(request, bursts=bursts, **choices).save(self.folder / job)  # type: ignore[arg-type]
        self.job(job).predict()

    def discard(self, job: str) -> None:
        """Only a job that has not begun, and so holds nothing but copies."""
        self._filling(job)
        shutil.rmtree(self.folder / job)

    def _has_begun(self, job: str, request: JobRequest | None) -> bool:
        has_results = (self.folder / job / "results" / JOB_RECORD).exists()
        return has_results or bool(request and request.source)

    def _filling(self, job: str) -> JobRequest:
        request = read_request(self.folder / job) if _JOB_NAME.fullmatch(job) else None
        if not request or self._has_begun(job, request):
            raise NotFoundError("That job takes no more files. Start a new one.")
        return request

    def _pictures(self, job: str) -> Path:
        """Its name is that of the camera, for the files that lie directly in it."""
        return self.folder / job / "pictures" / (self._filling(job).camera or _NO_CAMERA)


def _with_passed_over(request: JobRequest, names: list[str]) -> JobRequest:
    return replace(request, passed_over=len(names), passed_over_names=names[:_NAMES_KEPT])


def _title(folder: Path, request: JobRequest | None) -> str:
    """A job of an earlier release is called after its first picture."""
    if request and request.title:
        return request.title
    return min((x.name for x in (folder / "pictures").glob("[!.]*")), default=folder.name)


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise ZoomNextError(f"It is over {MOST_BYTES // 10**9} GB. Give its folder's path instead.")
