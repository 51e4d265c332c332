"""Doing a job's tasks in this process, be it the command's own or a cluster's worker."""

import errno
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict
from functools import cache
from itertools import groupby
from pathlib import Path

import numpy as np

from zoomnext.backends.interface import Backend
from zoomnext.core.errors import UnreadableFileError
from zoomnext.core.threads import PixelBudget, file_threads, in_threads
from zoomnext.jobs.folder import remove_outputs, written_by
from zoomnext.jobs.outcomes import Entry, Outcome, failed
from zoomnext.jobs.saving import look_of, save_outputs
from zoomnext.jobs.settings import JobOptions
from zoomnext.jobs.tasks import Task
from zoomnext.jobs.videos import VideoRun
from zoomnext.media.pictures import open_picture, read_picture
from zoomnext.media.views import Views
from zoomnext.objects.result import Result
from zoomnext.predict.clips import check_overlap, map_stills
from zoomnext.predict.inputs import Viewed, view
from zoomnext.predict.second_look import look_again

_PIXELS_AT_WORK = 50_000_000  # being decoded or drawn at once; a larger picture goes alone
_BYTES_WAITING = 300_000_000  # decoded pictures between reading and writing; others are read twice
_FAULTS_OF_A_NAME = {errno.ENAMETOOLONG, errno.EINVAL, errno.EILSEQ, errno.EISDIR}
_ONE_FILES_FAULTS = (UnreadableFileError, MemoryError, OSError)


class Processor:
    def __init__(self, runtime: Backend, settings: JobOptions, out: Path) -> None:
        check_overlap(settings.overlap, runtime.config.frames)
        self._runtime, self._settings, self._out = runtime, settings, out
        self._budget = PixelBudget(_PIXELS_AT_WORK)
        waiting = 2 * (file_threads() + 1) + runtime.batch_size * (runtime.streams + 2)
        needs_pixels = settings.second_look or bool({"overlay", "cutout"} & set(settings.save))
        self._largest_kept = _BYTES_WAITING // waiting if needs_pixels else 0

    @property
    def choice(self) -> dict[str, str]:
        return asdict(self._runtime.choice)

    def process(
        self, tasks: Iterable[Task], show: Callable[[str], None] = lambda _: None
    ) -> Iterator[Outcome]:
        """One outcome for each task. `show` is told how far a video has come."""
        for are_pictures, group in groupby(tasks, lambda task: task.kind == "picture"):
            if are_pictures:
                yield from self._pictures(group)
            else:
                yield from (self._video(task, show) for task in group)

    def _pictures(self, tasks: Iterable[Task]) -> Iterator[Outcome]:
        failures: deque[Outcome] = deque()

        def readable() -> Iterator[tuple[tuple[Task, Viewed], Views]]:
            for task, viewed in in_threads(self._read, tasks, file_threads()):
                if isinstance(viewed, Outcome):
                    failures.append(viewed)
                else:
                    yield (task, viewed), viewed.views

        maps = map_stills(self._runtime, readable())
        for outcome in in_threads(self._write, maps, file_threads()):
            while failures:
                yield failures.popleft()
            yield outcome
        yield from failures

    def _read(self, task: Task) -> tuple[Task, Viewed | Outcome]:
        try:
            with open_picture(Path(task.path)) as image:
                pixels = image.width * image.height
            with self._budget.holding(pixels):
                viewed = view(task.path, self._runtime)
                return task, viewed._replace(
                    pixels=None
                ) if 3 * pixels > self._largest_kept else viewed
        except _ONE_FILES_FAULTS as error:
            return task, self._failure(task, error)

    def _write(self, mapped: tuple[tuple[Task, Viewed], np.ndarray]) -> Outcome:
        (task, viewed), network_map = mapped
        try:
            with self._budget.holding(viewed.size[0] * viewed.size[1]):
                return self._saved(task, viewed, network_map)
        except _ONE_FILES_FAULTS as error:
            return self._failure(task, error)

    def _saved(self, task: Task, viewed: Viewed, network_map: np.ndarray) -> Outcome:
        settings, path = self._settings, Path(task.path)

        @cache
        def pixels() -> np.ndarray:
            whole = read_picture(path) if viewed.pixels is None else viewed.pixels
            if whole.shape[1::-1] != viewed.size:
                raise UnreadableFileError(path, "the file changed while it was read. Use --resume")
            return whole

        if settings.second_look:
            network_map = look_again(self._runtime, network_map, pixels)
        result = Result(network_map, viewed.size).with_threshold(
            settings.threshold, settings.min_area
        )
        entry = Entry(looks=[look_of(result, settings)])
        written = save_outputs(
            result, pixels, task.name, path, out=self._out, settings=settings, kinds=settings.save
        )
        return Outcome(task, [entry], written)

    def _video(self, task: Task, show: Callable[[str], None]) -> Outcome:
        try:
            return VideoRun(task, self._runtime, self._settings, self._out).run(show)
        except _ONE_FILES_FAULTS as error:
            return self._failure(task, error)

    def _failure(self, task: Task, error: Exception) -> Outcome:
        """A fault that the next file would meet too, such as a full disk, is raised again."""
        if isinstance(error, UnreadableFileError):
            cause = error.cause
        elif isinstance(error, MemoryError):
            cause = "there is not enough memory for it. Shrink it, or use a larger machine"
        elif isinstance(error, OSError) and error.errno in _FAULTS_OF_A_NAME:
            cause = f"its results cannot be saved under its name ({error.strerror}). Rename it"
        else:
            raise error
        folders, _ = written_by(self._settings.save, self._settings.format)
        remove_outputs(self._out, folders, task.kind, task.name, (name for _, name in task.frames))
        return failed(task, cause)
