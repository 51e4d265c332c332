"""The pictures in a job's folder. Only what we can prove to be ours is replaced or deleted.

A picture is made in a staging folder, by any thread or machine. The one process that writes the
database notes its checksum, and only then gives it its name.
"""

import contextlib
import errno
import shutil
import uuid
import zlib
from collections.abc import Iterable, Iterator, Sequence
from os.path import lexists
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from zoomnext.core.files import atomic_path, sha256_of
from zoomnext.core.ownership import set_aside
from zoomnext.store.database import AMONG, Database
from zoomnext.survey.options import FINDS

STAGING = ".zoomnext-staging"
COPY = "copy"  # the recipe of a file in finds/, which no setting changes


class Output(NamedTuple):
    name: str  # from the job's folder, with forward slashes
    file: int
    recipe: str  # changes when its content would; empty while it is being replaced
    proof: str | int  # the first release kept a size, or a draft's CRC-32
    earlier_proof: str | int | None = None


class Staged(NamedTuple):
    output: Output
    staged_as: str


@contextlib.contextmanager
def staging(folder: Path, name: str) -> Iterator[Path]:
    """A path to write to, with the extension of `name`. It is deleted if the block fails."""
    (folder / STAGING).mkdir(exist_ok=True)
    path = folder / STAGING / f"{uuid.uuid4().hex}{PurePosixPath(name).suffix}"
    try:
        yield path
    except BaseException:
        path.unlink(missing_ok=True)
        raise


def clear_staging(folder: Path) -> None:
    shutil.rmtree(folder / STAGING, ignore_errors=True)


def fingerprint(path: Path) -> str:
    return sha256_of(path)[:16]


def outputs_of(db: Database, ids: Iterable[int]) -> list[Output]:
    return [*map(Output._make, db.rows(f"SELECT * FROM outputs WHERE file {AMONG}", list(ids)))]


def is_there(path: Path) -> bool:
    """An empty file is what a power cut leaves, and nobody's work."""
    try:
        return path.stat().st_size > 0
    except OSError:
        return False


def is_edited(folder: Path, output: Output) -> bool:
    path, proofs = folder / output.name, (output.proof, output.earlier_proof)
    if not is_there(path):
        return False
    if not path.is_file():
        return True
    if any(isinstance(proof, int) for proof in proofs):
        old = zlib.crc32(path.read_bytes()) if path.suffix == ".json" else path.stat().st_size
        if old in proofs:
            return False
    return fingerprint(path) not in proofs


class Placed(NamedTuple):
    edited: list[str]  # someone else's files, which stay in their places
    problems: list[str]


def place(db: Database, staged: Sequence[Staged]) -> Placed:
    """Gives them their names. A full disk is raised; a fault of one name is returned."""
    folder, placed, ours = db.folder, Placed([], []), []
    for output, staged_as in staged:
        row = db.rows("SELECT * FROM outputs WHERE name = ?", output.name)
        earlier = Output(*row[0]) if row else output
        if is_edited(folder, earlier) and is_edited(folder, output):
            if not output.name.startswith(f"{FINDS}/"):
                placed.edited.append(output.name)
                (folder / STAGING / staged_as).unlink()
                continue
            set_aside(folder / output.name)  # either may be the only one of its picture
        ours.append((output._replace(earlier_proof=earlier.proof), folder / STAGING / staged_as))
    with db.writing():
        db.insert("outputs", [output._replace(recipe="") for output, _ in ours], "REPLACE")
    done = []
    for output, path in ours:
        try:
            _move(path, folder / output.name)
            done.append(output._replace(earlier_proof=None))
        except OSError as error:
            if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
                raise
            placed.problems.append(
                f"{output.name} cannot be saved ({error.strerror}). Rename its picture, or clear "
                "the way"
            )
    with db.writing():
        db.insert("outputs", done, "REPLACE")
    return placed


def _move(path: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        path.replace(target)
    except OSError as error:
        if error.errno != errno.EXDEV:  # a kind's folder may be a link to another disk
            raise
        with atomic_path(target) as partial:
            shutil.copy2(path, partial)
        path.unlink()


def remove(db: Database, outputs: Iterable[Output]) -> list[str]:
    """Returns the names of those that stay, because someone has changed them."""
    edited, names = [], []
    for output in outputs:
        names.append((output.name,))
        relative = PurePosixPath(output.name)
        if Path(output.name).anchor or ".." in relative.parts:
            continue
        if is_edited(db.folder, output):
            edited.append(output.name)
            continue
        # Ends at a file that was never written, or at the first folder that still holds something.
        with contextlib.suppress(OSError):
            (db.folder / relative).unlink()
            for parent in relative.parents[:-1]:
                (db.folder / parent).rmdir()
    with db.writing():
        db.run_each("DELETE FROM outputs WHERE name = ?", names)
    return edited


def rename(db: Database, output: Output, name: str) -> None:
    """For one that cannot be made again, and whose name another picture needs."""
    path, target = db.folder / output.name, db.folder / name
    if is_there(path) and not lexists(target):
        _move(path, target)
    db.run("DELETE FROM outputs WHERE name = ?", output.name)
    db.insert("outputs", [output._replace(name=name)], "REPLACE")
