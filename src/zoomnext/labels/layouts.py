"""Finding the labelled folders below a path, however their publisher arranged them."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from zoomnext.core.errors import ZoomNextError
from zoomnext.labels.coco import is_coco, read_coco
from zoomnext.labels.dataset import LabelledFrame
from zoomnext.labels.labelme import LabelMeFile, is_labelme, named_picture
from zoomnext.labels.outlines import read_json
from zoomnext.labels.pairing import (
    MASK_ENDING,
    Pairs,
    is_label,
    is_picture,
    left_out,
    pair_files,
    unique_names,
)
from zoomnext.media.listing import visible_entries, walk_files

# Both in order of preference.
PICTURE_FOLDERS = (
    *("imgs", "image", "images", "im", "img", "frames", "frame"),
    *("jpegimages", "photos", "pictures"),
)
LABEL_FOLDERS = (
    *("gt_object", "gt", "gts", "mask", "masks", "groundtruth", "ground_truth", "ground-truth"),
    *("labels", "label", "annotations", "labelme", "json", "jsons"),
)
_PART = re.compile(r"(train|test|val)(?:ing|id|idation)?[-_ ]?(?:data)?(?:set)?(?:_per_sq|20\d\d)?")


@dataclass(frozen=True)
class Source:
    """Paired files that will become a set, or one sequence of a set."""

    folder: Path
    pairs: Pairs
    part: str = ""  # the name of a part that lies inside `folder`, such as Images/Test
    points_elsewhere: bool = False  # LabelMe files whose pictures are in another tree


def part_named(name: str) -> str | None:
    """`train`, `test` or `val`, for names such as `TestDataset` and `valid`."""
    match = _PART.fullmatch(name.casefold())
    return match[1] if match else None


def choose_part(names: list[str], for_training: bool) -> list[str]:
    """The names to pass over, where a set comes in several parts."""
    parts = {part_named(name) for name in names} - {None}
    wanted = ("train", "val", "test") if for_training else ("test", "val", "train")
    chosen = next((part for part in wanted if part in parts), None)
    return [name for name in names if part_named(name) not in (None, chosen)]


class LayoutSearch:
    """Collects sources, and notes on the parts that it passed over."""

    def __init__(self, for_training: bool) -> None:
        self.for_training = for_training
        self.notes: list[str] = []
        self._entered: set[Path] = set()

    def sources(self, folder: Path) -> list[Source]:
        if folder.resolve() in self._entered:
            return []
        self._entered.add(folder.resolve())
        entries = visible_entries(folder)
        folders = [entry for entry in entries if entry.is_dir()]
        files = [entry for entry in entries if not entry.is_dir()]
        found = (
            self._twin_folders(folder, folders)
            or _side_by_side(folder, files, folders)
            or self._coco_files(folder, files, folders)
            or _labelme_tree(folder, files)
        )
        found = found or self._below(folder, folders)
        if not found and (pictures := _named(folders, PICTURE_FOLDERS)):
            self.notes.append(f"Passed over {pictures[0]}: no label is named as its pictures.")
        return found

    def coco_file(self, path: Path, document: dict[str, Any], root: Path) -> Source:
        part = _part_in_file_name(path)
        near = [path.parent, root, *_named(_subfolders(root), PICTURE_FOLDERS)]
        same_part = [
            folder
            for parent in near
            for folder in _subfolders(parent)
            if part and part_named(folder.name) == part_named(part)
        ]
        places = same_part + near + _subfolders(root)
        return Source(root, read_coco(path, document, places), part)

    def _below(self, folder: Path, folders: list[Path]) -> list[Source]:
        found = [source for child in self._chosen(folders) for source in self.sources(child)]
        if not found:  # a part may come without labels
            found = [source for child in folders for source in self.sources(child)]
        if len(found) > 1 and all(source.points_elsewhere for source in found):
            return [_joined(folder, found)]
        return found

    def _chosen(self, folders: list[Path]) -> list[Path]:
        passed = choose_part([folder.name for folder in folders], self.for_training)
        self._note_passed([folder for folder in folders if folder.name in passed])
        return [folder for folder in folders if folder.name not in passed]

    def _note_passed(self, paths: list[Path]) -> None:
        self.notes += [f"Passed over {path}. Give that path itself to read it." for path in paths]

    def _twin_folders(self, folder: Path, folders: list[Path]) -> list[Source]:
        for pictures in _named(folders, PICTURE_FOLDERS):
            for labels in _named(folders, LABEL_FOLDERS):
                parts = {
                    part.name: pairs
                    for part in _subfolders(pictures)
                    if part_named(part.name) and (pairs := _pair_part(part, labels))
                }
                if parts:
                    chosen = self._chosen([pictures / name for name in parts])
                    return [Source(folder, parts[part.name], part.name) for part in chosen]
                if pairs := _pair_folders(pictures, labels):
                    return [Source(folder, pairs)]
        return []

    def _coco_files(self, folder: Path, files: list[Path], folders: list[Path]) -> list[Source]:
        beside = [file for near in _named(folders, LABEL_FOLDERS) for file in visible_entries(near)]
        candidates = [file for file in files + beside if _is_json(file)]
        passed = choose_part([_part_in_file_name(file) for file in candidates], self.for_training)
        found = []
        for file in candidates:
            if _part_in_file_name(file) in passed:
                continue
            document = read_json(file)
            if is_labelme(document):
                return []
            if is_coco(document):
                source = self.coco_file(file, document, folder)
                found.append((file, source))
        if found:
            self._note_passed([file for file in candidates if _part_in_file_name(file) in passed])
        if len(found) > 1:
            return [replace(source, part=file.stem) for file, source in found if source.pairs]
        return [source for _, source in found if source.pairs]


def source_around(pictures: Path) -> list[Source]:
    """For a path that names the pictures' own folder, such as CAMO/Imgs or images/val."""
    is_part = part_named(pictures.name) is not None
    picture_folder = pictures.parent if is_part else pictures
    if picture_folder.name.casefold() in PICTURE_FOLDERS:
        root = picture_folder.parent
        for labels in _named(_subfolders(root), LABEL_FOLDERS):
            if pairs := (_pair_part if is_part else _pair_folders)(pictures, labels):
                return [Source(root, pairs, pictures.name if is_part else "")]
    return []


def _pair_part(part: Path, labels: Path) -> Pairs:
    for folder in _subfolders(labels):
        if folder.name.casefold() == part.name.casefold():
            return _pair_folders(part, folder)
    # The parts share one folder of masks, so spare masks are expected.
    return replace(_pair_folders(part, labels), notes=[])


def _pair_folders(pictures: Path, labels: Path) -> Pairs:
    picture_files = [file for file in walk_files(pictures) if is_picture(file)]
    label_files = [file for file in walk_files(labels) if is_label(file)]
    if not any(map(is_picture, label_files)):
        # instances_2017.json must not be paired, by its number, with picture 2017.
        pairs = pair_files(picture_files, pictures, label_files, labels)
        return Pairs([], []) if pairs.by_number else pairs
    return pair_files(picture_files, pictures, label_files, labels)


def _side_by_side(folder: Path, files: list[Path], folders: list[Path]) -> list[Source]:
    """Pictures with their labels among them, or in a folder among them."""
    masks = {file for file in files if is_picture(file) and MASK_ENDING.search(file.stem)}
    pictures = [file for file in files if is_picture(file) and file not in masks]
    if not pictures:
        return []
    labels = [file for file in files if file in masks or (is_label(file) and not is_picture(file))]
    if pairs := pair_files(pictures, folder, labels, folder):
        below = [file for child in folders for file in walk_files(child) if is_label(file)]
        drawn = [file for file in below if not is_picture(file) or MASK_ENDING.search(file.stem)]
        if drawn:
            pictures += [
                file for file in below if is_picture(file) and not MASK_ENDING.search(file.stem)
            ]
            pairs = pair_files(pictures, folder, labels + drawn, folder)
        return [Source(folder, pairs)]
    for label_folder in _named(folders, LABEL_FOLDERS):
        labels = [file for file in visible_entries(label_folder) if is_label(file)]
        pairs = pair_files(pictures, folder, labels, label_folder)
        if pairs and not pairs.by_number:
            return [Source(folder, pairs)]
    return []


def _labelme_tree(folder: Path, files: list[Path]) -> list[Source]:
    """Every LabelMe file below a folder that holds one, with the picture that it names."""
    if not any(is_labelme(read_json(file)) for file in files if _is_json(file)):
        return []
    pictures, absent = {}, []
    for file in filter(_is_json, walk_files(folder)):
        if is_labelme(document := read_json(file)):
            picture = named_picture(file, document)
            if picture.is_file():
                pictures[file] = picture
            else:
                absent.append(f"{file} (for {picture})")
    if absent and not pictures:
        raise ZoomNextError(
            f"No picture is where its label says, such as {absent[0]}. "
            "Put the pictures beside the labels"
        )
    names = unique_names(list(pictures), folder)
    frames = [
        LabelledFrame(names[file], at, LabelMeFile(file, at)) for file, at in pictures.items()
    ]
    pairs = Pairs(frames, left_out(absent, "label", "a picture"))
    return [Source(folder, pairs, points_elsewhere=True)]


def _joined(folder: Path, sources: list[Source]) -> Source:
    frames = [
        replace(frame, name=f"{source.folder.relative_to(folder).as_posix()}/{frame.name}")
        for source in sources
        for frame in source.pairs.frames
    ]
    notes = [note for source in sources for note in source.pairs.notes]
    return Source(folder, Pairs(frames, notes), points_elsewhere=True)


def _part_in_file_name(file: Path) -> str:
    return next((word for word in re.split("[-_. ]", file.stem) if part_named(word)), "")


def _is_json(file: Path) -> bool:
    return file.suffix.casefold() == ".json"


def _subfolders(folder: Path) -> list[Path]:
    return [entry for entry in visible_entries(folder) if entry.is_dir()]


def _named(folders: list[Path], names: tuple[str, ...]) -> list[Path]:
    return [folder for name in names for folder in folders if folder.name.casefold() == name]
