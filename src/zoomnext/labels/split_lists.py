"""A set's own split, where lists such as train.txt and test.txt give it."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from zoomnext.core.console import counted
from zoomnext.labels.dataset import LabelledFrame
from zoomnext.labels.documents import read_lines, read_yaml
from zoomnext.labels.folder_names import Part, best_part, is_picture, named, part_named, subfolders
from zoomnext.labels.yolo import is_data_yaml
from zoomnext.media.listing import folded, visible_entries

_LIST_FOLDERS = ("splits", "split", "lists", "list", "annotations")
_LIST_NAME = re.compile(r"(?:autosplit_)?(.+?)(?:[-_](?:list|files|ids|split))?\.(?:txt|lst)")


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
    for files, lines in _candidates(entries, frames):
        index = _index(frames, folder)
        listed = {part: _pictures(lines[part], index) for part in files}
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
        others = " and ".join(dict.fromkeys(file.name for file in files.values()))
        which = f"that {source} lists" if source else f"that are not in {others}"
        note = (
            f"Took the {counted(len(listed[part] & labelled), 'labelled picture')} {which}, "
            f"and passed over {len(labelled - listed[part]):,}."
        )
        return Split(part, listed[part], set(listed), note)
    return None


def _candidates(
    entries: Sequence[Path], frames: Sequence[LabelledFrame]
) -> Iterator[tuple[dict[str, Path], dict[str, list[str]]]]:
    """By part: the file that lists it, and the pictures or folders that it names."""
    for files in _lists(entries, frames):
        yield files, {part: read_lines(file) for part, file in files.items()}
    for path in named(entries, ("data.yaml", "dataset.yaml")):
        if is_data_yaml(document := read_yaml(path)):
            lines: dict[str, list[str]] = defaultdict(list)
            for part in ("train", "val", "test"):
                places = document.get(part)
                for place in places if isinstance(places, list) else [places]:
                    if isinstance(place, str):
                        is_list = os.path.isfile(path.parent / place)  # noqa: PTH113
                        lines[part] += read_lines(path.parent / place) if is_list else [place]
            yield dict.fromkeys(lines, path), lines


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


def _pictures(lines: list[str], index: dict[tuple[str, ...], set[Path]]) -> set[Path]:
    pictures: set[Path] = set()
    for line in dict.fromkeys(filter(None, lines)):
        # A name may hold spaces, or be followed by its mask's name or its class.
        for name in (line, re.split(r"[\s,;]", line)[0]):
            parts = _parts(name.strip("\"'").replace("\\", "/").rstrip("/"))[-20:]
            keys = [*(parts[start:] for start in range(len(parts))), (parts[-1], "")]
            if key := next((key for key in keys if key in index), None):
                pictures |= index[key]
                break
    return pictures


def _parts(path: str) -> tuple[str, ...]:
    path = folded(path)
    return tuple((path.rpartition(".")[0] if is_picture(Path(path)) else path).split("/"))
