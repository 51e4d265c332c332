"""Converted models, kept between runs and shared between processes."""

import hashlib
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from zoomnext.core.console import warn
from zoomnext.core.files import cache_folder, sha256_of

ENTRIES_KEPT = 12
_SEAL = "checksums.txt"  # written last, so an entry without it was never finished


class CacheEntry:
    """A folder named after everything that its contents depend on."""

    def __init__(self, kind: str, *dependencies: object) -> None:
        digest = hashlib.sha256(repr(dependencies).encode()).hexdigest()[:24]
        self.folder = cache_folder("converted") / f"{kind}-{digest}"

    def exists(self) -> bool:
        return (self.folder / _SEAL).is_file()

    @contextmanager
    def opened(self, build: Callable[[Path], object]) -> Iterator[Path]:
        """The folder, whole, and left alone by other processes until the block ends."""
        seal = self.folder / _SEAL
        self.folder.parent.mkdir(parents=True, exist_ok=True)
        with _lock(self.folder):
            if self.exists() and seal.read_bytes() != self._checksums():
                warn(f"{self.folder}: this cached model is damaged, and is being rebuilt.")
                seal.unlink()
            if not self.exists():
                shutil.rmtree(self.folder, ignore_errors=True)
                self.folder.mkdir()
                build(self.folder)
                seal.write_bytes(self._checksums())
                _drop_least_used(self.folder.parent)
            self.folder.touch()
            yield self.folder

    def _checksums(self) -> bytes:
        files = sorted(self.folder.glob("model.*"))
        return "".join(f"{sha256_of(file)}  {file.name}\n" for file in files).encode()


def _lock(folder: Path, timeout: float = -1) -> FileLock:
    return FileLock(folder.with_suffix(".lock"), timeout)


def _drop_least_used(cache: Path) -> None:
    with suppress(FileNotFoundError):  # another process is doing the same
        entries = [entry for entry in cache.iterdir() if entry.is_dir()]
        for entry in sorted(entries, key=lambda entry: entry.stat().st_mtime)[:-ENTRIES_KEPT]:
            with suppress(Timeout), _lock(entry, timeout=0):
                shutil.rmtree(entry, ignore_errors=True)
