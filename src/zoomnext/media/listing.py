"""Finding the files of a folder, in the order that people number them."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterator
from pathlib import Path

from zoomnext.core.console import warn

# Deleted files, snapshots and thumbnails, as computers, network drives and cameras keep them.
_SYSTEM_NAMES = re.compile(
    r"thumbs\.db|__macosx|system volume information|dfsrprivate|temporary items|thmbnl"
    r"|recycle[rd]|[$#@]recycle(\.?bin)?|(network )?recycle[ _.]?bin( \d+)?|network trash folder"
    r"|trashbox|@sharebin|[#~@]snapsho?ts?|@recently-snapshot|@gmt-[\d.-]+|@eadir|@__thumb"
    r"|lost\+found|lost\.dir|found\.\d{3}|deletedfiles",  # the last is Timelapse's
    re.IGNORECASE,
)
_TIMELAPSE_DATABASES = (".ddb", ".tdb")


def natural_key(name: str) -> tuple[list[str | int], str]:
    """Sorts `frame2` before `frame10`."""
    parts = re.split(r"([0-9]+)", name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], name


def folded(name: str) -> str:
    """Memory cards, macOS and Windows do not tell these spellings apart."""
    return unicodedata.normalize("NFC", name).casefold()


def visible_entries(folder: Path) -> list[Path]:
    """A folder's files and folders in natural order, without hidden and system ones."""
    names = [
        name
        for name in os.listdir(folder)  # noqa: PTH208 (names sort faster than paths)
        if not name.startswith(".") and not _SYSTEM_NAMES.fullmatch(name)
    ]
    if "Backups" in names and any(name.endswith(_TIMELAPSE_DATABASES) for name in names):
        names.remove("Backups")  # elsewhere, a folder of that name may hold the only copies
    return [folder / name for name in sorted(names, key=natural_key)]


def walk_files(root: Path, skip: Callable[[Path], bool] = lambda _: False) -> Iterator[Path]:
    """Every visible file below `root`. Links are followed, and each folder is entered once."""
    entered: set[Path] = set()
    top = root.resolve()

    def leads_back(link: Path) -> bool:
        """A folder inside the root is reached by its own name, and one above it is a loop."""
        target = link.resolve()
        if target.is_relative_to(top):
            return not any(part.startswith(".") for part in target.relative_to(top).parts)
        return top.is_relative_to(target)

    def walk(folder: Path) -> Iterator[Path]:
        if folder.resolve() in entered:
            return
        entered.add(folder.resolve())
        try:
            entries = visible_entries(folder)
        except OSError as error:
            warn(f"{folder} was passed over: {error.strerror}.")
            return
        for entry in entries:
            if not os.path.isdir(entry):  # noqa: PTH112 (Path.is_dir raises where access is denied)
                yield entry
            elif not skip(entry) and not (entry.is_symlink() and leads_back(entry)):
                yield from walk(entry)

    return walk(root)
