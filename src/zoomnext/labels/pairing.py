"""Matching each picture with its own label files."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from zoomnext.core.console import counted
from zoomnext.core.errors import UnreadableFileError, ZoomNextError
from zoomnext.labels.dataset import Label, LabelledFrame, Pairs
from zoomnext.labels.documents import read_json, read_xml
from zoomnext.labels.drawings import Drawing, DrawnPicture
from zoomnext.labels.folder_names import (
    is_picture,
    left_out,
    part_named,
    relative_name,
    unique_names,
)
from zoomnext.labels.label_studio import BRUSH_FILE
from zoomnext.labels.labelme import is_labelme, read_labelme
from zoomnext.labels.masks import MaskFile
from zoomnext.labels.meanings import is_object_name
from zoomnext.labels.voc import is_voc, read_voc
from zoomnext.labels.yolo import YoloSettingsFinder, read_yolo
from zoomnext.media.listing import folded

MASK_WORD = r"[-_. ](?:gt|mask|segmentation|seg|label)"
MASK_ENDING = re.compile(f"{MASK_WORD}$", re.IGNORECASE)
_MASK_START = re.compile(r"(^|/)(?:gt|mask|seg|label)[-_]")
_NUMBERED_MASK = re.compile(rf"(?:{MASK_WORD})?[-_./ ]?\(?[0-9]+\)?(?:{MASK_WORD})?")
_NOT_A_MASK = {"edge", "edges", "overlay", "vis", "viz", "preview", "depth"}
_FORMATS = {".json": "LabelMe", ".xml": "Pascal VOC", ".txt": "YOLO"}
_PREFERRED = {".png": 0, ".json": 2, ".txt": 3, ".xml": 4}  # any other picture format ranks 1
_ABOUT_THE_SET = re.compile(r"classes|class_names|labelmap|labels|list|trainval|readme.*|license")


def is_label(path: Path) -> bool:
    is_drawn = path.suffix.casefold() in _FORMATS and path.name.casefold() != "classes.txt"
    return is_drawn or is_picture(path)


def pair_files(
    pictures: Sequence[Path],
    picture_folder: Path,
    labels: Sequence[Path],
    label_folder: Path,
    yolo: YoloSettingsFinder,
) -> Pairs:
    """Pair by name. Where no name matches at all, pair by the last number in each name."""
    whole = {picture: relative_name(picture, picture_folder) for picture in pictures}
    stems = {picture: name.removesuffix(picture.suffix) for picture, name in whole.items()}
    ranked = sorted(labels, key=lambda label: _PREFERRED.get(label.suffix.casefold(), 1))
    label_stems = {x: relative_name(x, label_folder).removesuffix(x.suffix) for x in ranked}
    partners: dict[Path, Label] = {}
    used: set[str] = set()

    def match(keys: dict[Path, str], normal: Callable[[str], str]) -> None:
        waiting = _group((normal(key), file) for file, key in keys.items() if file not in partners)
        for path, stem in label_stems.items() if waiting else ():
            rivals = stem not in used and waiting.get(normal(stem))
            if rivals and (label := read_label(path, rivals[0], yolo)):
                if len(rivals) > 1:
                    both = f"{rivals[0].name} and {rivals[1].name}"
                    raise ZoomNextError(f"{path} could be the label of {both}. Rename one")
                partners[waiting.pop(normal(stem))[0]] = label
                used.add(stem)

    match(whole, str)
    match(stems, str)
    match(stems, folded)
    match(stems, lambda stem: MASK_ENDING.sub("", folded(stem)))
    match(stems, lambda stem: _MASK_START.sub(r"\1", folded(stem)))
    spare_masks = {x: stem for x, stem in label_stems.items() if stem not in used and is_picture(x)}
    for picture, masks in _masks_by_picture(spare_masks, stems, partners).items():
        first, *more = [partners[picture].path, *masks] if picture in partners else masks
        partners[picture] = MaskFile(first, picture, tuple(more))
        used.update(label_stems[mask] for mask in masks)
    # Only masks: instances_2017.json must not be paired with picture 2017.
    by_number = not partners and _numbered_once(stems) and _numbered_once(spare_masks)
    by_number = by_number and not any(BRUSH_FILE.fullmatch(mask.stem) for mask in spare_masks)
    if by_number and picture_folder != label_folder:
        label_stems = spare_masks
        match(stems, _frame_number)

    spare = [
        label.name
        for label, stem in label_stems.items()
        if stem not in used and not (part_named(stem) or _ABOUT_THE_SET.fullmatch(folded(stem)))
    ]
    notes = left_out(spare, "label", "a picture")
    if joined := [x for x, label in partners.items() if isinstance(label, MaskFile) and label.more]:
        notes.append(
            f"Joined the several masks of {counted(len(joined), 'picture')}, "
            f"such as {joined[0].name}."
        )
    names = unique_names(pictures, picture_folder)
    frames = [LabelledFrame(names[file], file, partners.get(file)) for file in pictures]
    return Pairs(frames, notes, by_number)


def read_label(path: Path, picture: Path, yolo: YoloSettingsFinder) -> Label | None:
    """None for a file of some other program, such as a photo's metadata."""
    if is_picture(path):
        return MaskFile(path, picture)
    format = _FORMATS[path.suffix.casefold()]
    settings = yolo.above(path.parent) if format == "YOLO" else None
    try:
        if settings:
            entry = read_yolo(path, settings)
        elif format == "LabelMe" and is_labelme(document := read_json(path)):
            entry = read_labelme(path, document)
        elif format == "Pascal VOC" and is_voc(root := read_xml(path)):
            entry = read_voc(path, root)
        else:
            return None
    except UnreadableFileError as error:
        return Drawing(path, picture, format, DrawnPicture("", ()), problem=error.cause)
    return Drawing(path, picture, format, entry)


def _masks_by_picture(
    masks: dict[Path, str], stems: dict[Path, str], partners: dict[Path, Label]
) -> dict[Path, list[Path]]:
    """Masks whose names go on after a picture's: moth_2.png, moth_wing.png or moth/2.png."""
    pictures = _group((folded(stem), picture) for picture, stem in stems.items())
    found = defaultdict(list)
    for mask, stem in masks.items():
        stem = folded(stem)
        ends = [match.start() for match in re.finditer("[-_./ ]", stem)]
        end = next((end for end in reversed(ends) if stem[:end] in pictures), None)
        if end is None or len(pictures[stem[:end]]) > 1:
            continue
        (picture,), rest = pictures[stem[:end]], stem[end:]
        words = re.findall("[a-z]+", rest)
        if _NOT_A_MASK.intersection(words) or not all(map(is_object_name, words)):
            continue
        # Beside a picture's own mask, only numbered files are more of the same.
        own = partners.get(picture)
        if own is None or (isinstance(own, MaskFile) and _NUMBERED_MASK.fullmatch(rest)):
            found[picture].append(mask)
    return found


def _group(items: Iterable[tuple[str, Path]]) -> dict[str, list[Path]]:
    groups = defaultdict(list)
    for key, file in items:
        groups[key].append(file)
    return groups


def _frame_number(stem: str) -> str:
    """`seq/frog_012` and `seq/12_gt` both give `seq/12`; a name without digits gives nothing."""
    folder, _, name = stem.rpartition("/")
    numbers = re.findall("[0-9]+", name)
    return f"{folded(folder)}/{int(numbers[-1])}" if numbers else ""


def _numbered_once(stems: dict[Path, str]) -> bool:
    """Whether the names differ in their last number alone, as a video's frames do."""
    patterns = {
        (stem.rpartition("/")[0], re.sub("[0-9]+([^0-9/]*)$", r"\1", stem))
        for stem in stems.values()
    }
    numbers = {_frame_number(stem) for stem in stems.values()}
    one_pattern_a_folder = len(patterns) == len({folder for folder, _ in patterns})
    return one_pattern_a_folder and "" not in numbers and len(numbers) == len(stems)
