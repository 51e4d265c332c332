"""Matching each picture with its label file."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from zoomnext.core.console import counted
from zoomnext.core.errors import ZoomNextError
from zoomnext.labels.dataset import Label, LabelledFrame
from zoomnext.labels.labelme import LabelMeFile
from zoomnext.labels.masks import MaskFile
from zoomnext.labels.yolo import YoloFile
from zoomnext.media.listing import folded
from zoomnext.media.pictures import PICTURE_SUFFIXES

MASK_ENDING = re.compile(r"[-_.](gt|mask|segmentation|seg|label)$", re.IGNORECASE)
_PREFERRED_LABELS = {".png": 0, ".json": 2, ".txt": 3}  # any other picture format ranks 1


@dataclass(frozen=True)
class Pairs:
    frames: list[LabelledFrame]  # with the pictures that have no label
    notes: list[str]
    by_number: bool = False

    def __bool__(self) -> bool:
        return any(frame.label for frame in self.frames)


def is_picture(path: Path) -> bool:
    return path.suffix.casefold() in PICTURE_SUFFIXES


def is_label(path: Path) -> bool:
    drawn = path.suffix.casefold() in (".json", ".txt") and path.name.casefold() != "classes.txt"
    return drawn or is_picture(path)


def left_out(names: Sequence[object], noun: str, lacking: str) -> list[str]:
    if not names:
        return []
    return [f"Left out {counted(len(names), noun)} without {lacking}, such as {names[0]}."]


def unique_names(files: Sequence[Path], folder: Path) -> dict[Path, str]:
    """Paths from `folder`, without the extension unless two would clash."""
    whole = {file: _relative(file, folder) for file in files}
    short = {file: name.removesuffix(file.suffix) for file, name in whole.items()}
    uses = Counter(short.values())
    return {file: name if uses[name] == 1 else whole[file] for file, name in short.items()}


def pair_files(
    pictures: Sequence[Path], picture_folder: Path, labels: Sequence[Path], label_folder: Path
) -> Pairs:
    """Pair by name. Where no name matches at all, pair by the last number in each name."""
    names = unique_names(pictures, picture_folder)
    whole = {picture: _relative(picture, picture_folder) for picture in pictures}
    stems = {picture: name.removesuffix(picture.suffix) for picture, name in whole.items()}
    ranked = sorted(labels, key=lambda label: _PREFERRED_LABELS.get(label.suffix.casefold(), 1))
    label_stems = {
        label: _relative(label, label_folder).removesuffix(label.suffix) for label in ranked
    }

    partners: dict[Path, Path] = {}

    def match(keys: dict[Path, str], normal: Callable[[str], str]) -> None:
        used = {label_stems[label] for label in partners.values()}
        waiting = _group((normal(key), file) for file, key in keys.items() if file not in partners)
        for label, stem in label_stems.items():
            if stem not in used and (rivals := waiting.pop(normal(stem), None)):
                if len(rivals) > 1:
                    both = f"{rivals[0].name} and {rivals[1].name}"
                    raise ZoomNextError(f"{label} could be the label of {both}. Rename one")
                partners[rivals[0]] = label

    match(whole, str)
    match(stems, str)
    match(stems, folded)
    match(stems, lambda stem: MASK_ENDING.sub("", folded(stem)))
    by_number = not partners and _numbered_once(stems) and _numbered_once(label_stems)
    if by_number and picture_folder != label_folder:
        match(stems, _frame_number)

    used = {label_stems[label] for label in partners.values()}
    spare = [label.name for label in labels if label_stems[label] not in used]
    frames = [
        LabelledFrame(names[file], file, _label(partners.get(file), file)) for file in pictures
    ]
    return Pairs(frames, left_out(spare, "label", "a picture"), by_number)


def _label(path: Path | None, picture: Path) -> Label | None:
    if path is None:
        return None
    if is_picture(path):
        return MaskFile(path)
    return LabelMeFile(path, picture) if path.suffix.casefold() == ".json" else YoloFile(path)


def _relative(file: Path, folder: Path) -> str:
    return file.relative_to(folder).as_posix() if file.is_relative_to(folder) else file.name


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
