"""Converted models, kept between runs and shared between processes."""

import hashlib
import mmap
import shutil
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import BaseFileLock, Timeout

from zoomnext.core.console import warn
from zoomnext.core.files import cache_folder
from zoomnext.core.locks import file_lock

ENTRIES_KEPT = 12
_SEAL = "crc32.txt"  # written last, so an entry without it was never finished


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
        return "".join(f"{_crc_of(file):08x}  {file.name}\n" for file in files).encode()


def _crc_of(path: Path) -> int:
    """Against damage a CRC is enough, and every start waits for it."""
    if not path.stat().st_size:
        return 0
    # In one call: between blocks, a thread would queue for the interpreter behind the imports.
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        return zlib.crc32(content)


def _lock(folder: Path, timeout: float = -1) -> BaseFileLock:
    return file_lock(folder.with_suffix(".lock"), timeout)


def _drop_least_used(cache: Path) -> None:
    with suppress(FileNotFoundError):  # another process is doing the same
        entries = [entry for entry in cache.iterdir() if entry.is_dir()]
        for entry in sorted(entries, key=lambda entry: entry.stat().st_mtime)[:-ENTRIES_KEPT]:
            with suppress(Timeout), _lock(entry, timeout=0):
                shutil.rmtree(entry, ignore_errors=True)
