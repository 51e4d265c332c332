"""A job's folder as others read it, and the lock under which it is written."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from zoomnext.core.console import say
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.files import JOB_RECORD, PARTIAL_PREFIX, remove_partials
from zoomnext.jobs.corrected import corrected_look
from zoomnext.jobs.corrections import LOG, corrections_of
from zoomnext.jobs.job_options import JobOptions
from zoomnext.jobs.naming import CAMTRAP, LOCK, OUTPUT_FOLDERS
from zoomnext.jobs.record import Outcome, Record
from zoomnext.jobs.reports import Listed, listed_files
from zoomnext.jobs.store import STORE, Store, Stored


class JobFolder:
    """It takes no lock, so it also reads a job that is running: `record.refresh()` catches up."""

    def __init__(self, path: Path, record: Record) -> None:
        self.path, self.record, self.store = path, record, Store(path)

    @classmethod
    def open(cls, path: Path) -> "JobFolder":
        path = path.expanduser().resolve()
        if not (path / JOB_RECORD).is_file():
            raise ZoomNextError(
                f"{path} holds no job. Give the --out folder of `zoomnext predict`, with its "
                f"hidden files ({JOB_RECORD} and {STORE})."
            )
        return cls(path, Record(path / JOB_RECORD))

    @property
    def options(self) -> JobOptions:
        return JobOptions.from_flags(self.record.header["options"])

    def outcomes(self) -> Iterator[Outcome]:
        """Of the inputs that are finished, in the reports' order."""
        return self.record.outcomes(self.record.inputs.tasks)

    def files(self) -> Iterator[Listed]:
        """With the corrections that people have made."""
        files, options = listed_files(self.outcomes(), self.record.inputs.base), self.options
        if not (self.path / LOG).exists():
            return files
        return (self._corrected(x, "coco" in options.format, options.writes_csv) for x in files)

    def _corrected(self, file: Listed, rle: bool, shapes: bool) -> Listed:
        (said,) = corrections_of(
            self.path, [Path(file.task.path, file.entry.get("frame_file", ""))]
        )
        looks = [
            corrected_look(x, said.get(x.get("frame_number")), rle=rle, shapes=shapes)
            for x in file.entry["looks"]
        ]
        return file._replace(entry=file.entry | {"looks": looks})

    def is_stored(self, outcome: Outcome) -> bool:
        return self.about(outcome) is not None

    def about(self, outcome: Outcome) -> dict[str, Any] | None:
        """What the store says of a task, if it holds all of its predictions."""
        return self.store.about(outcome.task, sum(len(x["looks"]) for x in outcome.entries))

    def predictions(self, outcome: Outcome, place: int | None = None) -> Iterator[Stored]:
        """None at all where the task has no stored maps."""
        return self.store.read(outcome.task, place) if self.is_stored(outcome) else iter(())


@contextmanager
def locked(out: Path) -> Iterator[None]:
    out.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(out / LOCK, timeout=0):
            yield
    except Timeout as error:
        if error.lock_file != str(out / LOCK):
            raise
        raise ZoomNextError(
            f"Another job is writing to {out}. Wait for it to end, or use another --out."
        ) from error


def is_locked(out: Path) -> bool:
    """Whether a job is writing there now."""
    try:
        with FileLock(out / LOCK, timeout=0):
            return False
    except OSError as error:  # or the folder is read-only
        return isinstance(error, Timeout)


@contextmanager
def stopping_cleanly(out: Path, carry_on: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ZoomNextError(
            f"{out}: the results cannot be written ({error.strerror or error}). What is finished "
            f"is kept: check the free space and the permissions, then {carry_on}."
        ) from error
    except KeyboardInterrupt:
        say(f"Stopped. What is finished is kept: to carry on, {carry_on}.")
        raise


def remove_job_partials(out: Path) -> None:
    """Not in every sub-folder: another job's folder may lie inside this one."""
    for name in (*OUTPUT_FOLDERS, CAMTRAP, STORE):
        remove_partials(out / name)
    for partial in out.glob(f"{PARTIAL_PREFIX}*"):
        partial.unlink()
