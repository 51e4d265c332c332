"""Which files of a folder, or of two, are the pictures and which their labels."""

import re
from collections.abc import Container, Iterator
from dataclasses import replace
from pathlib import Path

from zoomnext.core.console import counted
from zoomnext.labels.dataset import LabelledFrame, Pairs
from zoomnext.labels.drawings import Drawing, DrawnPicture
from zoomnext.labels.folder_names import (
    LABEL_FOLDERS,
    PICTURE_FOLDERS,
    is_picture,
    named,
    part_named,
)
from zoomnext.labels.mask_values import looks_like_mask
from zoomnext.labels.masks import MaskFile
from zoomnext.labels.pairing import MASK_ENDING, MASK_WORD, is_label, pair_files
from zoomnext.labels.yolo import YoloSettingsFinder
from zoomnext.media.listing import folded, visible_entries, walk_files

_MASK_OF = re.compile(f"(.+?){MASK_WORD}(?:[-_. ].*|[0-9]+)")
_SAMPLED = 3


class FolderPairer:
    def __init__(self, *, is_video: bool) -> None:
        self._is_video = is_video  # whose frames often go without a label
        self.yolo = YoloSettingsFinder()

    def twins(self, folders: list[Path]) -> Iterator[tuple[Path, Path]]:
        """Folders of pictures with folders that may hold their labels, the likeliest first."""
        label_folders = []
        for folder in named(folders, LABEL_FOLDERS):  # Oxford Pet has annotations/trimaps
            inner = named(visible_entries(folder), LABEL_FOLDERS)
            label_folders += [*filter(Path.is_dir, inner), folder]
        for pictures in named(folders, PICTURE_FOLDERS):
            yield from ((pictures, labels) for labels in label_folders)
        for labels in folders:  # CamVid's layout, which CVAT exports
            pictures = labels.with_name(labels.name.removesuffix("annot") or "annot")
            if pictures != labels and pictures.is_dir():
                yield pictures, labels

    def folders(self, pictures: Path, labels: Path, foreign: Container[str] = ()) -> Pairs:
        """`foreign` holds the names of another part's pictures, whose labels are here too."""
        photos = [file for file in walk_files(pictures) if is_picture(file)]
        files = [x for x in walk_files(labels) if is_label(x) and folded(x.stem) not in foreign]
        pairs = pair_files(photos, pictures, files, labels, self.yolo)
        masks = [file for file in files if is_picture(file)]
        if (not pairs or pairs.by_number) and masks and has_own_folder(photos, pictures.parent):
            # A folder for each picture, named after it, with a mask for each object.
            label = MaskFile(masks[0], photos[0], tuple(masks[1:]))
            return Pairs([LabelledFrame(photos[0].stem, photos[0], label)], [])
        return self._with_negatives(pairs, in_own_folder=True)

    def part(self, part: Path, labels: Path) -> Pairs:
        folders = [x for x in visible_entries(labels) if part_named(x.name) and x.is_dir()]
        alike = [x for x in folders if part_named(x.name) == part_named(part.name)]
        if same := named(alike, (part.name.casefold(),)) or alike:
            return self.folders(part, same[0])
        # The parts share one folder of masks, so spare masks are expected.
        own, every = ({folded(x.stem) for x in walk_files(top)} for top in (part, part.parent))
        return replace(self.folders(part, labels, every - own), notes=[])

    def side_by_side(self, folder: Path, files: list[Path], folders: list[Path]) -> Pairs:
        """Pictures with their labels among them, or in folders among them."""
        pictures, labels = _divided(files)
        if not pictures:
            return Pairs([], [])
        stems = {folded(picture.stem) for picture in pictures}
        own = [x for child in folders if folded(child.name) in stems for x in walk_files(child)]
        if _are_masks([file for file in own if is_picture(file)]):
            labels += filter(is_picture, own)
            folders = [child for child in folders if folded(child.name) not in stems]
        if pairs := pair_files(pictures, folder, labels, folder, self.yolo):
            below = _divided([file for child in folders for file in walk_files(child)])
            if below[1]:
                everything = pictures + below[0], folder, labels + below[1], folder
                pairs = pair_files(*everything, self.yolo)
            return self._with_negatives(pairs, in_own_folder=False)
        for label_folder in named(folders, LABEL_FOLDERS):
            labels = [file for file in walk_files(label_folder) if is_label(file)]
            pairs = pair_files(pictures, folder, labels, label_folder, self.yolo)
            if pairs and not pairs.by_number:
                return self._with_negatives(pairs, in_own_folder=False)
        return Pairs([], [])

    def _with_negatives(self, pairs: Pairs, *, in_own_folder: bool) -> Pairs:
        """In a YOLO set a picture without a file is empty. Elsewhere it may be unfinished work."""
        labels = [frame.label for frame in pairs.frames if frame.label]
        bare = [frame for frame in pairs.frames if not frame.label]
        drawings = [x for x in labels if isinstance(x, Drawing) and x.format == "YOLO"]
        if self._is_video or not (bare and labels and len(drawings) == len(labels)):
            return pairs
        those = (
            f"{counted(len(bare), 'picture')} without a .txt file, such as {bare[0].picture.name}"
        )
        has_empty_files = any(not x.entry.shapes and not x.problem for x in drawings)
        is_yolo_set = self.yolo.above(drawings[0].path.parent).is_data_yaml
        if not (is_yolo_set or (in_own_folder and not has_empty_files)):
            note = (
                f"Warning: {those}, may be empty or not yet labelled. To make them negatives, give "
                "each an empty .txt file, or give the set a data.yaml."
            )
            return replace(pairs, notes=[*pairs.notes, note])
        frames = [
            replace(x, label=x.label or _negative(drawings[0].path.parent, x.picture))
            for x in pairs.frames
        ]
        note = f"Took {those}, as negatives, which is YOLO's rule."
        note = note if is_yolo_set else f"Warning: {note} Remove those that are not yet labelled."
        return Pairs(frames, [*pairs.notes, note])


def has_own_folder(photos: list[Path], folder: Path) -> bool:
    return len(photos) == 1 and photos[0].stem == folder.name


def _negative(labels: Path, picture: Path) -> Drawing:
    return Drawing(labels, picture, "YOLO", DrawnPicture("", ()))


def _divided(files: list[Path]) -> tuple[list[Path], list[Path]]:
    """Pictures and labels that lie together."""
    images = [file for file in files if is_picture(file)]
    stems = {(file.parent, folded(file.stem)) for file in images}
    masks = {
        file
        for file in images
        if MASK_ENDING.search(file.stem)
        or ((of := _MASK_OF.fullmatch(folded(file.stem))) and (file.parent, of[1]) in stems)
    }
    # moth.png and moth_2.png beside moth.jpg may be masks or photos; only their pixels tell.
    photos = {(x.parent, folded(x.stem)) for x in images if x.suffix.casefold() != ".png"}
    namesakes = [
        file
        for file in images
        if file.suffix.casefold() == ".png"
        and file not in masks
        and any((file.parent, start) in photos for start in _starts(folded(file.stem)))
    ]
    masks.update(namesakes if _are_masks(namesakes) else ())
    labels = [file for file in files if file in masks or (is_label(file) and not is_picture(file))]
    return [file for file in images if file not in masks], labels


def _starts(stem: str) -> list[str]:
    return [stem[: match.start()] for match in re.finditer("[-_. ]|$", stem)]


def _are_masks(files: list[Path]) -> bool:
    return bool(files) and all(map(looks_like_mask, files[:_SAMPLED]))
