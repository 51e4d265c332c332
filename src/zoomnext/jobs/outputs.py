"""A task's files in a job's folder. Only what we can prove to be ours is replaced or deleted.

The proof is a fingerprint, in the task's line of the record. Until that line is written it lies
in the task's journal, which is added to before each file takes its name.
"""

import contextlib
import json
import threading
import uuid
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePath

from zoomnext.core.files import PARTIAL_PREFIX, sha256_of
from zoomnext.jobs.record import Record, Written
from zoomnext.jobs.store import Store
from zoomnext.jobs.tasks import Task

_JOURNAL = ".journal"


class TaskFiles:
    """Names are paths from the job's folder, with forward slashes. Threads may write at once."""

    def __init__(self, out: Path, task: Task, earlier: Written, *, still_right: bool) -> None:
        """`still_right`: the `earlier` files are what would be written now."""
        self._out, self._earlier, self._still_right = out, earlier, still_right
        self._journal = Store(out).path(task, _JOURNAL)
        self._journalled = _read_journal(self._journal)  # by a cluster's worker that was lost
        self._lock = threading.Lock()
        self._current: Written = {}
        self.edited: list[str] = []

    def keep(self, name: str) -> bool:
        """Whether the file is there already, and needs no writing."""
        if kept := self._still_right and name in self._earlier and is_there(self._out / name):
            self._current[name] = self._earlier[name]
        return kept

    @contextlib.contextmanager
    def writing(self, name: str) -> Iterator[Path]:
        """As `atomic_path`, but a file of someone else's stays in its place."""
        target = self._out / name
        target.parent.mkdir(parents=True, exist_ok=True)
        partial = target.with_name(f"{PARTIAL_PREFIX}{uuid.uuid4().hex}{target.suffix}")
        try:
            yield partial
            new = fingerprint(partial)
            if is_there(target) and not is_unchanged(target, [new, *self._proofs(name)]):
                self.edited.append(name)
                if name in self._earlier:
                    self._current[name] = self._earlier[name]
                return
            with self._lock:
                self._journal.parent.mkdir(parents=True, exist_ok=True)
                with self._journal.open("a", encoding="ascii") as journal:
                    journal.write(f"\n{json.dumps([name, new])}")
                self._journalled.setdefault(name, []).append(new)
            partial.replace(target)
            self._current[name] = new
        finally:
            partial.unlink(missing_ok=True)

    def settle(self, names: Iterable[str]) -> Written:
        """Delete the task's other files, and return the fingerprints of these."""
        written = {name: self._current[name] for name in names if name in self._current}
        for name in (self._earlier.keys() | self._journalled.keys()) - written.keys():
            if not remove_output(self._out, name, self._proofs(name)):
                self.edited.append(name)
        return written

    def _proofs(self, name: str) -> list[str | int | None]:
        return [self._earlier.get(name), *self._journalled.get(name, ())]


def fingerprint(path: Path) -> str:
    return sha256_of(path)[:16]


def is_there(path: Path) -> bool:
    """An empty file is what a power cut leaves, and nobody's work."""
    try:
        return path.stat().st_size > 0
    except (FileNotFoundError, NotADirectoryError):
        return False


def is_unchanged(path: Path, proofs: Iterable[str | int | None]) -> bool:
    if not path.is_file():
        return False
    known = set(proofs)
    if any(isinstance(proof, int) for proof in known):  # all that version 1 of the record has
        old = zlib.crc32(path.read_bytes()) if path.suffix == ".json" else path.stat().st_size
        if old in known:
            return True
    return fingerprint(path) in known


def remove_output(out: Path, name: str, proofs: Iterable[str | int | None]) -> bool:
    """False if it stays because someone has changed it."""
    relative, path = PurePath(name), out / name
    if relative.anchor or ".." in relative.parts:
        return True
    # Ends at a file that was never written, or at the first folder that still holds something.
    with contextlib.suppress(OSError):
        if is_there(path) and not is_unchanged(path, proofs):
            return False
        path.unlink()
        for parent in relative.parents[:-1]:
            (out / parent).rmdir()
    return True


def close_journal(out: Path, task: Task) -> None:
    """Once the record has the task's line."""
    Store(out).path(task, _JOURNAL).unlink(missing_ok=True)


def undo_unfinished(out: Path, record: Record | None) -> None:
    """Delete what a killed run wrote and did not get to record."""
    journals = list(Store(out).folder.glob(f"*/*{_JOURNAL}"))
    unrecorded = {name: x for journal in journals for name, x in _read_journal(journal).items()}
    for outcome in record.outcomes() if record and unrecorded else ():
        for name in outcome.written.keys() & unrecorded.keys():
            unrecorded[name] = [x for x in unrecorded[name] if x != outcome.written[name]]
    for name, proofs in unrecorded.items():
        remove_output(out, name, proofs)
    for journal in journals:
        journal.unlink()


def _read_journal(path: Path) -> dict[str, list[str]]:
    proofs: dict[str, list[str]] = {}
    for line in path.read_bytes().splitlines() if path.exists() else ():
        with contextlib.suppress(ValueError, TypeError):  # torn by a kill
            name, proof = map(str, json.loads(line))
            proofs.setdefault(name, []).append(proof)
    return proofs
