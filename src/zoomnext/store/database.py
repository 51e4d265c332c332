"""The connection to a job's database.

It has a rollback journal and no write-ahead log, so that it works on network shares, and is one
whole file between two commands. Transactions are short, so that the page can work beside a job.
"""

import errno
import json
import sqlite3
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

from zoomnext.core.errors import ZoomNextError
from zoomnext.core.files import JOB_DATABASE
from zoomnext.store import schema
from zoomnext.survey.options import JobOptions

START_AGAIN = "start again with --overwrite, which keeps the corrections"
AMONG = "IN (SELECT value FROM json_each(?))"  # takes a list or a set
_PATIENCE = 120  # seconds to wait for another process's transaction
# A file's name need not be Unicode. Python's stand-ins for its bytes are kept as private ones.
_STORED = {code: 0x10F000 + code - 0xD800 for code in range(0xD800, 0xE000)}
_RESTORED = {private: code for code, private in _STORED.items()}
_DISK_FAULTS = {
    sqlite3.SQLITE_FULL: errno.ENOSPC,
    sqlite3.SQLITE_IOERR: errno.EIO,
    sqlite3.SQLITE_READONLY: errno.EROFS,
    sqlite3.SQLITE_CANTOPEN: errno.EACCES,
    sqlite3.SQLITE_NOMEM: errno.ENOMEM,
}


class DamagedJobError(ZoomNextError):
    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(
            f"{path} is damaged ({cause}), as after a copy that did not finish. Copy the job "
            f"again with its hidden files, or {START_AGAIN}."
        )


class Database:
    """Any thread may use it. A private one is a scratch copy, which leaves the folder alone."""

    def __init__(self, folder: Path, path: Path | None = None, *, private: bool = False) -> None:
        self.folder, self.path, self.private = folder, path or folder / JOB_DATABASE, private
        self._lock = threading.RLock()
        with self._explained():
            self._connection = sqlite3.connect(
                self.path, timeout=_PATIENCE, isolation_level=None, check_same_thread=False
            )
        self._connection.text_factory = _restored
        if private:
            self.run("PRAGMA synchronous = OFF")

    @classmethod
    def open(cls, folder: Path) -> "Database":
        if not (folder / JOB_DATABASE).is_file():
            raise DamagedJobError(folder / JOB_DATABASE, "it is missing")
        database = cls(folder)
        try:
            version = database.value("PRAGMA user_version")
            if database.value("PRAGMA application_id") != schema.APPLICATION_ID:
                raise DamagedJobError(database.path, "it is no job's database")
            if version > schema.FORMAT_VERSION:
                raise newer_format(database.path, version, schema.FORMAT_VERSION)
            # SQLite reads the missing end of a last page as zeros.
            if database.path.stat().st_size % database.value("PRAGMA page_size"):
                raise DamagedJobError(database.path, "it is cut short")
            _ = database.options
        except BaseException:
            database.close()
            raise
        return database

    def create(self, *, without: tuple[str, ...] = ()) -> "Database":
        with self.writing():
            for statement in schema.statements(without=without):
                self.run(statement)
            self.run(f"PRAGMA application_id = {schema.APPLICATION_ID}")
            self.run(f"PRAGMA user_version = {schema.FORMAT_VERSION}")
        return self

    def private_copy(self, path: Path, empty: tuple[str, ...] = ()) -> "Database":
        """The large tables are not copied but read where they are, unless they start `empty`."""
        shared = tuple({"maps", "outlines", "embeddings"} - set(empty))
        copy = Database(self.folder, path, private=True).create(without=shared)
        copy.run("ATTACH CAST(? AS TEXT) AS job", bytes(self.path))
        with copy.writing():
            for table in schema.TABLES.keys() - {"totals", *shared, *empty}:
                copy.run(f"INSERT INTO main.{table} SELECT * FROM job.{table}")
        return copy

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def closer(self) -> Callable[[], None]:
        """For a finaliser, which must not refer to this object."""
        return self._connection.close

    def rows(self, query: str, *values: Any) -> list[Any]:
        with self._lock, self._explained():
            return self._connection.execute(query, _stored(values)).fetchall()

    def column(self, query: str, *values: Any) -> list[Any]:
        return [row[0] for row in self.rows(query, *values)]

    def value(self, query: str, *values: Any) -> Any:
        """None where there is no row."""
        return next(iter(self.column(query, *values)), None)

    def run(self, statement: str, *values: Any) -> None:
        self.rows(statement, *values)

    def run_each(self, statement: str, rows: Iterable[Sequence[Any]]) -> None:
        with self._lock, self._explained():
            self._connection.executemany(statement, map(_stored, rows))

    def insert(self, table: str, rows: Sequence[Sequence[Any]], unless: str = "ABORT") -> None:
        if rows:
            marks = ", ".join("?" * len(rows[0]))
            self.run_each(f"INSERT OR {unless} INTO {table} VALUES ({marks})", rows)

    def reading(self) -> AbstractContextManager[None]:
        """A transaction, or part of the one that is open."""
        return self._transaction("BEGIN")

    def writing(self) -> AbstractContextManager[None]:
        """With the write lock from its start, since only then does SQLite wait for that."""
        return self._transaction("BEGIN" if self.private else "BEGIN IMMEDIATE")

    @contextmanager
    def _transaction(self, beginning: str) -> Iterator[None]:
        with self._lock:
            if self._connection.in_transaction:
                yield
                return
            try:
                self.run(beginning)
                yield
                self.run("COMMIT")
            finally:
                with self._explained():
                    self._connection.rollback()

    def setting(self, name: str, default: Any = None) -> Any:
        text = self.value("SELECT value FROM settings WHERE name = ?", name)
        return default if text is None else self.parsed(text)

    def set(self, name: str, value: Any) -> None:
        if self.setting(name) != value:
            self.insert("settings", [(name, json.dumps(value))], "REPLACE")

    def count_up(self, name: str) -> None:
        self.set(name, self.setting(name, 0) + 1)

    def parsed(self, text: str) -> Any:
        with self.decoding():
            return json.loads(text)

    @contextmanager
    def decoding(self) -> Iterator[None]:
        """SQLite does not notice damage within a row."""
        try:
            yield
        except (ValueError, TypeError, LookupError) as error:
            raise DamagedJobError(self.path, error) from error

    @property
    def options(self) -> JobOptions:
        try:
            return JobOptions.from_flags(self.setting("options"))
        except (TypeError, LookupError, AttributeError) as error:
            raise DamagedJobError(self.path, "it has no options") from error

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in _DISK_FAULTS:
                raise OSError(_DISK_FAULTS[code], str(error), str(self.path)) from error
            if code == sqlite3.SQLITE_BUSY:
                raise ZoomNextError(
                    f"{self.path} is locked by another program. Close that, and try again."
                ) from error
            raise DamagedJobError(self.path, error) from error


def newer_format(path: Path, version: object, known: int) -> ZoomNextError:
    return ZoomNextError(
        f"{path}: its format version is {version}, and this zoomnext reads up to {known}. "
        "Upgrade zoomnext."
    )


def _stored(values: Sequence[Any]) -> list[Any]:
    return [
        (x if x.isascii() else x.translate(_STORED))
        if type(x) is str
        else json.dumps(list(x), ensure_ascii=False).translate(_STORED)
        if type(x) in (list, set)
        else x
        for x in values
    ]


def _restored(data: bytes) -> str:
    return data.decode() if data.isascii() else data.decode().translate(_RESTORED)
