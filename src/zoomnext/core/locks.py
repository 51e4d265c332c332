"""Locks between processes, also on the network and FUSE file systems that lack `flock`."""

import sys
import tempfile
from pathlib import Path

from filelock import BaseFileLock, FileLock, SoftFileLock

_TWO_TRIES = 0.2  # seconds; the first try may only break a dead process's lock


def file_lock(path: Path, timeout: float = -1) -> BaseFileLock:
    """A lock to take with `with`, which raises filelock's Timeout after `timeout` seconds, if >= 0.

    Without `flock` the lock is a file that names its process, and is broken once that has ended.
    It has a name of its own, `lock_file`, since `path` outlasts the locks of other computers.
    """
    if _has_flock(path.parent):
        return FileLock(path, timeout=timeout)
    patience = timeout if timeout < 0 else max(timeout, _TWO_TRIES)
    return SoftFileLock(path.with_name(f"{path.name}.held"), timeout=patience)


def _has_flock(folder: Path) -> bool:
    if sys.platform == "win32":
        return True
    import fcntl

    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(prefix=".", dir=folder) as probe:
            try:
                fcntl.flock(probe, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except OSError:  # nobody else has this file, so the file system has refused
                return False
    except OSError:  # a folder that cannot be written to, which taking the lock will report
        pass
    return True
