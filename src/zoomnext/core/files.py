"""Writing files safely: a crash leaves the old one or the new one, never a part."""

import hashlib
import os
import re
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

PARTIAL_PREFIX = ".partial-"
JOB_RECORD = ".zoomnext-job.jsonl"  # states the version of a job's folder
JOB_DATABASE = ".zoomnext-job.sqlite"


def is_job_folder(path: Path) -> bool:
    """Whether `zoomnext predict` has written its results there."""
    return (path / JOB_RECORD).exists() or (path / JOB_DATABASE).exists()


@contextmanager
def atomic_path(target: Path, *, durable: bool = False) -> Iterator[Path]:
    """Yield a path to write to; it replaces `target` when the block ends without an error.

    The path keeps the target's extension, for writers that choose a format by it.
    `durable` also survives a power cut, at the cost of waiting for the disk.
    """
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(f"{PARTIAL_PREFIX}{uuid.uuid4().hex}{target.suffix}")
    try:
        yield partial
        if durable:
            with partial.open("rb+") as written:
                os.fsync(written.fileno())
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def write_text(target: Path, text: str) -> None:
    with atomic_path(target) as partial:
        partial.write_text(text, encoding="utf-8", newline="")


def csv_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def remove_partials(folder: Path, *, below: bool = True) -> None:
    """Delete what killed writers left. Only for a folder that no other process writes to."""
    for partial in (folder.rglob if below else folder.glob)(f"{PARTIAL_PREFIX}*"):
        if re.fullmatch(r"[0-9a-f]{32}(\..*)?", partial.name.removeprefix(PARTIAL_PREFIX)):
            partial.unlink()


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def cache_folder(purpose: str) -> Path:
    """Where to keep things that can be computed again."""
    default = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "zoomnext"
    return Path(os.environ.get("ZOOMNEXT_CACHE") or default) / purpose
