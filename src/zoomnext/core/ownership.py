"""A command replaces or deletes only what it can prove that it wrote and nobody has changed."""

import json
import os
import shutil
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from os.path import lexists
from pathlib import Path

from zoomnext.core.console import warn
from zoomnext.core.files import atomic_path, sha256_of, write_text

CHECKSUMS = ".zoomnext-written.json"
FORMAT_VERSION = 1


def set_aside(path: Path, reason: str = "zoomnext did not write it, or it was changed") -> Path:
    """Rename a file or folder to a free name beside it, such as index.kept-1.html, and say so."""
    names = (path.with_name(f"{path.stem}.kept-{number}{path.suffix}") for number in count(1))
    free = next(name for name in names if not lexists(name))
    path.rename(free)
    warn(f"{path} is kept as {free.name}: {reason}.")
    return free


class OwnFiles:
    """What a command wrote in a folder, by checksum. For tens of files, and one writer."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._checksums = _read_checksums(folder / CHECKSUMS)

    def owns(self, path: Path) -> bool:
        known = self._checksums.get(self._name(path))
        if not known or path.is_symlink() or not path.is_file():
            return False
        return sha256_of(path) in known

    def has_written(self, path: Path) -> bool:
        """Whether or not it was changed or deleted since."""
        return bool(self._checksums.get(self._name(path)))

    @contextmanager
    def writing(self, target: Path, *, durable: bool = False) -> Iterator[Path]:
        """As `atomic_path`, but whatever else has the target's name is set aside first."""
        with atomic_path(target, durable=durable) as partial:
            yield partial
            checksums = [sha256_of(partial)]
            if target.is_file() and not target.is_symlink():
                # Both are noted until it is replaced, so that a kill leaves a known file.
                checksums.append(present := sha256_of(target))
                if present not in (checksums[0], *self._checksums.get(self._name(target), ())):
                    checksums.pop()
                    set_aside(target)
            elif lexists(target):
                set_aside(target)
            self._note(target, checksums)
        self._note(target, checksums[:1])

    def write(self, target: Path, content: str | bytes) -> None:
        with self.writing(target) as partial:
            partial.write_bytes(content.encode() if isinstance(content, str) else content)

    def replace_together(self, made: Mapping[Path, Path | None]) -> None:
        """Each target takes the file that was made for it, or goes: all of them, or none.

        The files that were made lie on the same disk, in a folder that the caller clears.
        """
        scratch = next(path.parent for path in made.values() if path)
        earlier = {target: scratch / uuid.uuid4().hex for target in made if self.owns(target)}
        checksums = {target: [sha256_of(path)] if path else [] for target, path in made.items()}
        for target, path in made.items():
            if target in earlier:
                try:
                    os.link(target, earlier[target])
                except OSError:  # a memory card's file system has no links
                    shutil.copy2(target, earlier[target])
            elif path and lexists(target):
                if not (target.is_file() and sha256_of(target) in checksums[target]):
                    set_aside(target)
            elif path:
                target.parent.mkdir(exist_ok=True)
        for target in made:  # both are noted until it is replaced, so a kill leaves known files
            self._note(target, checksums[target] + self._checksums.get(self._name(target), []))
        changed = []
        try:
            for target, path in made.items():
                changed.append(target)
                if path:
                    path.replace(target)
                elif target in earlier:
                    target.unlink()
        except BaseException:
            for target in changed:
                with suppress(OSError):  # the one that could not be replaced is as it was
                    if target in earlier:
                        earlier[target].replace(target)
                    elif (path := made[target]) and not path.exists():
                        target.unlink()
            raise
        for target in made:
            self._note(target, checksums[target])

    def adopt(self, path: Path) -> None:
        """Note a file as it is now, where the caller has other proof that the command wrote it."""
        self._note(path, [sha256_of(path)])

    def remove(self, path: Path) -> None:
        """Free a name. Of a file or a folder, our own part is deleted and the rest set aside."""
        is_folder = path.is_dir() and not path.is_symlink()
        for file in list(path.iterdir()) if is_folder else [path]:
            if self.owns(file):
                file.unlink()
            if self.has_written(file):
                self._note(file, [])
        if is_folder and not any(path.iterdir()):
            path.rmdir()
        if lexists(path):
            set_aside(path)

    def _name(self, path: Path) -> str:
        return path.relative_to(self._folder).as_posix()

    def _note(self, path: Path, checksums: list[str]) -> None:
        self._checksums[self._name(path)] = checksums
        files = {name: known for name, known in self._checksums.items() if known}
        record = {"format_version": FORMAT_VERSION, "files": files}
        write_text(self._folder / CHECKSUMS, json.dumps(record, indent=1))


def _read_checksums(path: Path) -> dict[str, list[str]]:
    """A missing, damaged or newer list proves nothing, so every file is kept."""
    try:
        record = json.loads(path.read_bytes())
        if record["format_version"] == FORMAT_VERSION:
            return {name: list(known) for name, known in record["files"].items()}
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        pass
    return {}
