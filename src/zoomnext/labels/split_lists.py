"""A set's own split, where lists such as train.txt and test.txt give it."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from zoomnext.core.console import counted
from zoomnext.labels.dataset import LabelledFrame
from zoomnext.labels.documents import read_lines
from zoomnext.labels.names import Part, best_part, is_picture, named, part_named, subfolders
from zoomnext.media.listing import folded, visible_entries

_LIST_FOLDERS = ("splits", "split", "lists", "list", "annotations")
_LIST_NAME = re.compile(r"(.+?)(?:[-_](?:list|files|ids|split))?\.(?:txt|lst)")


@dataclass(frozen=True)
class Split:
    part: Part
    pictures: set[Path]
    parts: set[str]  # all that the set has
    note: str


def listed_split(
    folder: Path, entries: Sequence[Path], frames: Sequence[LabelledFrame], wanted: Part
) -> Split | None:
    """The pictures of the wanted part, if lists among the folder's entries divide `frames`."""
    for files in _lists(entries, frames):
        index = _index(frames, folder)
        listed = {part: _pictures(file, index) for part, file in files.items()}
        labelled = {frame.picture for frame in frames if frame.label}
        listed = {part: pictures for part, pictures in listed.items() if pictures & labelled}
        if not listed:
            continue
        # A picture in two lists must not be trained on, unless that leaves nothing.
        held = listed.get("val", set()) | listed.get("test", set())
        whole = listed.get("train") or listed.get("trainval") or {x.picture for x in frames}
        listed["train"] = (whole - held) or whole
        if listed.get("val", set()) >= listed["train"]:
            del listed["val"]
        part = best_part(listed, wanted)
        assert part is not None
        if labelled <= listed[part]:
            return None
        source = files.get(part) or files.get("trainval")
        others = " and ".join(file.name for file in files.values())
        which = f"that {source} lists" if source else f"that are not in {others}"
        note = (
            f"Took the {counted(len(listed[part] & labelled), 'labelled picture')} {which}, "
            f"and passed over {len(labelled - listed[part]):,}."
        )
        return Split(part, listed[part], set(listed), note)
    return None


def _lists(entries: Sequence[Path], frames: Sequence[LabelledFrame]) -> list[dict[str, Path]]:
    """Each folder's lists by their parts, the likeliest folder first."""
    folders = []
    for sets in named(entries, ("imagesets",)):
        has_masks = any(frame.label and is_picture(frame.label.path) for frame in frames)
        tasks = subfolders(sets) if sets.is_dir() else []
        first = named(tasks, ("segmentation", "main") if has_masks else ("main", "segmentation"))
        folders += [*first, sets, *reversed(tasks)]
    folders += named(entries, _LIST_FOLDERS)
    found = []
    for files in (*(visible_entries(x) for x in folders if x.is_dir()), entries):
        lists = {}
        for file in files:
            name = _LIST_NAME.fullmatch(file.name.casefold())
            part = name and ("trainval" if name[1] == "trainval" else part_named(name[1]))
            # test.txt may be the label of test.jpg.
            if part and not any(frame.label and frame.label.path == file for frame in frames):
                lists[part] = file
        found += [lists] if lists else []
    return found


def _index(frames: Sequence[LabelledFrame], folder: Path) -> dict[tuple[str, ...], set[Path]]:
    """Pictures by every ending of their paths, and by their folder, which may be a video."""
    index = defaultdict(set)
    for frame in frames:
        parts = _parts(frame.picture.as_posix())
        for start in range(max(0, len(folder.parts) - 1), len(parts)):
            index[parts[start:]].add(frame.picture)
        index[parts[-2], ""].add(frame.picture)
    return dict(index)


def _pictures(file: Path, index: dict[tuple[str, ...], set[Path]]) -> set[Path]:
    pictures: set[Path] = set()
    for line in dict.fromkeys(filter(None, read_lines(file))):
        # A name may hold spaces, or be followed by its mask's name or its class.
        for name in (line, re.split(r"[\s,;]", line)[0]):
            parts = _parts(name.strip("\"'").replace("\\", "/"))[-20:]
            keys = [*(parts[start:] for start in range(len(parts))), (parts[-1], "")]
            if key := next((key for key in keys if key in index), None):
                pictures |= index[key]
                break
    return pictures


def _parts(path: str) -> tuple[str, ...]:
    path = folded(path)
    return tuple((path.rpartition(".")[0] if is_picture(Path(path)) else path).split("/"))
