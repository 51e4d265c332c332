"""A job's folder: opening it, upgrading it on first use, and the lock under which it is written."""

import json
import os
import shutil
import tempfile
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from filelock import Timeout

from zoomnext.core.console import say
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.files import (
    JOB_DATABASE,
    JOB_RECORD,
    atomic_path,
    is_job_folder,
    remove_partials,
    write_text,
)
from zoomnext.core.locks import file_lock
from zoomnext.store.database import DamagedJobError, Database, newer_format
from zoomnext.store.derived import refresh
from zoomnext.store.edits import follow_logs
from zoomnext.store.old_jobs import MALFORMED, OLD_STORE
from zoomnext.store.outputs import clear_staging
from zoomnext.survey.options import JobOptions

LOCK = ".zoomnext-job.lock"
FOLDER_VERSION = 3  # in the record, which earlier releases read first and which has nothing else


def open_database(folder: Path, *, private: bool = False, forgetting: bool = False) -> Database:
    """Up to date with the corrections. A `private` one, or a read-only folder's, is a copy."""
    folder = folder.expanduser().resolve()
    if not is_job_folder(folder):
        raise ZoomNextError(
            f"{folder} holds no job. Give the --out folder of `zoomnext predict`, with its hidden "
            "files."
        )
    private = private or not os.access(folder, os.W_OK)
    if private:
        db = _private(folder)
    else:
        if _version(folder) < FOLDER_VERSION:
            with locked(folder):
                _upgrade(folder)
        db = Database.open(folder)
    weakref.finalize(db, db.closer())
    follow_logs(db, forgetting=forgetting)
    refresh(db)
    return db


def new_database(folder: Path, options: JobOptions, model: object) -> Database:
    with atomic_path(folder / JOB_DATABASE, durable=True) as partial:
        fresh = Database(folder, partial, private=True)
        try:
            begin(fresh.create(), options, model)
        finally:
            fresh.close()
    _mark(folder)
    return Database.open(folder)


def begin(db: Database, options: JobOptions, model: object) -> None:
    db.set("options", options.as_flags())
    db.set("model", model)
    db.set("created", datetime.now(UTC).isoformat(timespec="seconds"))


def _version(folder: Path) -> int:
    has_database = (folder / JOB_DATABASE).exists()
    try:
        with (folder / JOB_RECORD).open("rb") as file:
            version = json.loads(file.readline())["format_version"]
        if version not in range(1, 1000):
            raise ValueError("it has no version")
    except (FileNotFoundError, *MALFORMED) as error:
        if has_database:
            return 0
        raise DamagedJobError(folder / JOB_RECORD, error) from error
    if version > FOLDER_VERSION:
        raise newer_format(folder / JOB_RECORD, version, FOLDER_VERSION)
    return int(version)


def _upgrade(folder: Path) -> None:
    """The old files go only once the database has its name."""
    from zoomnext.jobs.upgrade import upgrade_into

    if not (folder / JOB_DATABASE).exists():
        say(f"Upgrading the job in {folder}. Earlier releases will no longer open it.")
        with (
            stopping_cleanly(folder, "run the same command again", "The job is as it was"),
            atomic_path(folder / JOB_DATABASE, durable=True) as partial,
        ):
            db = Database(folder, partial, private=True)
            try:
                upgrade_into(db.create(), adopting=True)
            finally:
                db.close()
    Database.open(folder).close()
    _mark(folder)
    shutil.rmtree(folder / OLD_STORE, ignore_errors=True)


def _private(folder: Path) -> Database:
    from zoomnext.jobs.upgrade import upgrade_into

    if _version(folder) == FOLDER_VERSION or (folder / JOB_DATABASE).exists():
        own = Database.open(folder)
        try:
            return private_copy(own)
        finally:
            own.close()
    scratch = Path(tempfile.mkdtemp(prefix="zoomnext-"))
    db = _with_scratch(Database(folder, scratch / JOB_DATABASE, private=True), scratch)
    upgrade_into(db.create(), adopting=False)
    return db


def private_copy(db: Database, empty: tuple[str, ...] = ()) -> Database:
    """It is deleted once nothing refers to it."""
    scratch = Path(tempfile.mkdtemp(prefix="zoomnext-"))
    return _with_scratch(db.private_copy(scratch / JOB_DATABASE, empty), scratch)


def _with_scratch(db: Database, scratch: Path) -> Database:
    weakref.finalize(db, _discard, db.closer(), scratch)
    return db


def _discard(close: Callable[[], None], scratch: Path) -> None:
    close()
    shutil.rmtree(scratch, ignore_errors=True)


def _mark(folder: Path) -> None:
    write_text(folder / JOB_RECORD, f'{{"format_version":{FOLDER_VERSION}}}\n')


@contextmanager
def locked(out: Path) -> Iterator[None]:
    """Whoever has the lock clears away what a killed command left."""
    out.mkdir(parents=True, exist_ok=True)
    try:
        lock = file_lock(out / LOCK, timeout=0.5).acquire()  # the page takes it to see who has it
    except Timeout as error:
        raise ZoomNextError(
            f"Another job is writing to {out}. Wait for it to end, or use another --out."
        ) from error
    with lock:
        clear_staging(out)
        remove_partials(out, below=False)
        try:
            yield
        finally:
            clear_staging(out)


def is_locked(out: Path) -> bool:
    """Whether a job is writing there now."""
    try:
        with file_lock(out / LOCK, timeout=0):
            return False
    except OSError as error:  # or the folder is read-only
        return isinstance(error, Timeout)


@contextmanager
def stopping_cleanly(
    out: Path, carry_on: str, kept: str = "What is finished is kept"
) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ZoomNextError(
            f"{out}: the results cannot be written ({error.strerror or error}). {kept}: check the "
            f"free space and the permissions, then {carry_on}."
        ) from error
    except KeyboardInterrupt:
        say(f"Stopped. {kept}: to carry on, {carry_on}.")
        raise
