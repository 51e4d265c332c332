"""What the names of folders and files say about their place in a data set."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Literal

from zoomnext.core.console import counted
from zoomnext.media.frames import VIDEO_SUFFIXES
from zoomnext.media.listing import visible_entries
from zoomnext.media.pictures import PICTURE_SUFFIXES

Part = Literal["train", "val", "test"]

# Both in order of preference.
PICTURE_FOLDERS = (
    *("imgs", "image", "images", "im", "img", "frames", "frame"),
    *("jpegimages", "photos", "pictures", "img_dir", "pngimages"),
)
LABEL_FOLDERS = (
    *("gt_object", "gt", "gts", "mask", "masks", "groundtruth", "ground_truth", "ground-truth"),
    *("segmentationclassaug", "segmentationclasspng", "segmentationclass"),
    *("segmentationobjectpng", "segmentationobject", "ann_dir", "trimaps", "masks_machine"),
    *("labels", "label", "annotations", "annotation", "labelme", "json", "jsons", "xml", "xmls"),
)
_PART = re.compile(r"(train|test|val)(?:ing|id|idation)?[-_ ]?(?:data)?(?:set)?(?:_per_sq|20\d\d)?")
_CVAT_PART = re.compile(r"obj_(.+)_data")
_PREFERENCES: dict[Part, tuple[Part, ...]] = {
    "train": ("train", "val", "test"),
    "val": ("val", "train", "test"),
    "test": ("test", "val", "train"),
}


def part_named(name: str) -> str | None:
    """`train`, `test` or `val`, for names such as `TestDataset` and `valid`."""
    name = name.casefold()
    match = _PART.fullmatch(inner[1] if (inner := _CVAT_PART.fullmatch(name)) else name)
    return match[1] if match else None


def part_in_file_name(file: Path) -> str:
    return next((word for word in re.split("[-_. ]", file.stem) if part_named(word)), "")


def best_part(parts: Iterable[str | None], wanted: Part) -> Part | None:
    available = set(parts)
    return next((part for part in _PREFERENCES[wanted] if part in available), None)


def is_picture(path: Path) -> bool:
    return path.suffix.casefold() in PICTURE_SUFFIXES


def is_video(path: Path) -> bool:
    return path.suffix.casefold() in VIDEO_SUFFIXES


def subfolders(folder: Path) -> list[Path]:
    return [entry for entry in visible_entries(folder) if entry.is_dir()]


def named(folders: Sequence[Path], names: Sequence[str]) -> list[Path]:
    """In the order of `names`."""
    fitting = [folder for folder in folders if folder.name.casefold() in names]
    return sorted(fitting, key=lambda folder: names.index(folder.name.casefold()))


def relative_name(file: Path, folder: Path) -> str:
    depth = len(folder.parts)
    return "/".join(file.parts[depth:]) if file.parts[:depth] == folder.parts else file.name


def unique_names(files: Sequence[Path], folder: Path) -> dict[Path, str]:
    """Paths from `folder`, without the extension unless two would clash."""
    whole = {file: relative_name(file, folder) for file in files}
    uses = Counter(whole.values())
    whole = {x: name if uses[name] == 1 else x.as_posix().lstrip("/") for x, name in whole.items()}
    short = {file: name.removesuffix(file.suffix) for file, name in whole.items()}
    uses = Counter(short.values())
    return {file: name if uses[name] == 1 else whole[file] for file, name in short.items()}


def left_out(names: Sequence[object], noun: str, lacking: str) -> list[str]:
    if not names:
        return []
    return [f"Left out {counted(len(names), noun)} without {lacking}, such as {names[0]}."]


def videos_left_out(videos: Sequence[object]) -> list[str]:
    if not videos:
        return []
    return [
        f"Left out {counted(len(videos), 'video')}, such as {videos[0]}: labels are read for "
        "pictures. To use a video, save frames of it as pictures and label those."
    ]
