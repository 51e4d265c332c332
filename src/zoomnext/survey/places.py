"""How a job names its files and cameras, wherever the cards lie.

A root is a folder that the job was given, and the prefix that its files' names have. The first has
none. The job keeps them in the order in which it met them.
"""

import re
from collections.abc import Callable, Collection, Sequence
from functools import cache
from itertools import count
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from zoomnext.media.captures import camera_of
from zoomnext.media.listing import folded

_DISPLACED = re.compile(r"~[0-9a-f]{8}(?=\.[^./]*$|$)")


class Root(NamedTuple):
    prefix: str
    path: str


def joined(*parts: str) -> str:
    return "/".join(part for part in parts if part not in ("", "."))


def is_below(name: str, folder: str) -> bool:
    return not folder or f"{name}/".startswith(f"{folder}/")


def displaced(name: str, uid: str, *, has_suffix: bool = True) -> str:
    """What a picture is called once another has taken its name."""
    suffix = PurePosixPath(name).suffix if has_suffix else ""
    return f"{own_name(name.removesuffix(suffix))}~{uid[:8]}{suffix}"


def own_name(name: str) -> str:
    """As its camera wrote it."""
    return _DISPLACED.sub("", name) if "~" in name else name


def root_of(roots: Sequence[Root], name: str) -> Root:
    return max((x for x in roots if is_below(name, x.prefix)), key=lambda x: len(x.prefix))


def camera_names(roots: Sequence[Root], level: int | None) -> Callable[[str], str]:
    """From a file's name to its camera's folder; or to the root's own name, if it is that."""

    @cache
    def of_folder(folder: str) -> str:
        root = root_of(roots, folder)
        base = Path(root.path)
        camera = camera_of(base / folder[len(root.prefix) :].lstrip("/") / "file", base, level)
        if base not in camera.parents:
            return root.prefix or camera.name or str(camera)
        name = joined(root.prefix, camera.relative_to(base).as_posix())
        return f"{name}/{name}" if name == base.name and not root.prefix else name

    return lambda name: of_folder(name.rpartition("/")[0])


def free_prefix(folder: Path, names: Collection[str], taken: Collection[str]) -> str:
    """For a card that the job has not seen, whose files have these `names` below `folder`.

    `taken` has the job's cameras and first folders. A new card never joins one of those, since
    two cameras' cards look alike.
    """
    taken = {folded(name) for name in taken}
    folders = {name.rpartition("/")[0] for name in names}
    cameras = {camera_of(folder / x / "file", folder) for x in folders}
    firsts = {folded(x.partition("/")[0]) for x in folders}
    if all(folder in camera.parents for camera in cameras) and not firsts & taken:
        return ""
    parts = camera_of(folder / "file").parts[1:] or ("card",)
    choices = ["/".join(parts[-depth:]) for depth in (1, 2)]
    numbered = (f"{parts[-1]}-{number}" for number in count(2))
    free = (x for y in (choices, numbered) for x in y if folded(x.partition("/")[0]) not in taken)
    return next(free)
