"""Pictures that are labelled by the folder that they lie in, such as fox/ or empty/."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from zoomnext.labels.dataset import Label, LabelledFrame, SortedPicture
from zoomnext.labels.drawings import Drawing
from zoomnext.labels.folder_names import subfolders, unique_names
from zoomnext.labels.masks import MaskFile
from zoomnext.labels.meanings import CATEGORIES, Meanings, names_an_animal, species_in
from zoomnext.media.card_folders import card_of
from zoomnext.media.listing import folded


def are_sorted(folders: Sequence[Path], meanings: Meanings) -> bool:
    """Whether neighbouring folders are classes, and not cameras."""
    known = {meanings.known(folder.name) for folder in folders}
    return (
        "empty" in known
        or {"animal", "person"} <= known
        or any(meanings.chosen_for(folder.name) not in (None, "ignore") for folder in folders)
    )


def is_class_folder(folder: Path, meanings: Meanings) -> bool:
    """Among sorted folders, DCIM or videos/ holds what has not been sorted."""
    return bool(meanings.chosen_for(folder.name)) or card_of(folder) == folder


class SortedLikeness:
    """Tells whether a station without an empty folder is sorted as some others are."""

    def __init__(self, sorted_folders: Sequence[Path], meanings: Meanings) -> None:
        self._species = {folded(x.name) for x in sorted_folders if species_in(x.name)}
        self._stations = {_kind_of(folder.parent) for folder in sorted_folders}
        self._meanings = meanings

    def fits(self, station: Path) -> bool:
        own = [x.name for x in subfolders(station) if is_class_folder(x, self._meanings)]
        if any(self._meanings.known(x) in CATEGORIES or folded(x) in self._species for x in own):
            return True
        # Names with numbers are those of cameras and visits, and Fox Hill is a place.
        if any(re.search(r"\d", name) for name in own):
            return False
        ends_in_animal = any(names_an_animal(re.split("[ _-]", name)[-1]) for name in own)
        return ends_in_animal or (bool(own) and _kind_of(station) in self._stations)


def _kind_of(station: Path) -> tuple[Path, str]:
    """The same for StationA and StationB, and for site_1 and site_12."""
    return station.parent, re.sub(r"\d+|(?<=[a-z\W_])[A-Z]$|(?<=[\W_])[a-z]$", "", station.name)


def sorted_frames(
    folder: Path, pictures: Sequence[Path], own: Mapping[Path, LabelledFrame], meanings: Meanings
) -> list[LabelledFrame]:
    """A picture's `own` label, which says more, comes before its folder's."""
    places = {picture.parent for picture in pictures}
    inner = {x.relative_to(folder).parts[0] for x in places if x != folder}
    holds_species = not names_an_animal(folder.name) and any(map(names_an_animal, inner))
    sorting = {x: _sorting(folder, x, meanings, holds_species=holds_species) for x in places}
    frames = []
    for picture, name in unique_names(pictures, folder).items():
        frame, (label, place) = own.get(picture), sorting[picture.parent]
        if frame and frame.unsorted:  # by a folder further in
            place = folder.parent / frame.unsorted.parent.relative_to(folder)
        mine = _named(frame.label, label) if frame and frame.label else label
        frame = frame or LabelledFrame(name, picture, None)
        frames.append(replace(frame, name=name, label=mine, unsorted=place / picture.name))
    return frames


def _sorting(
    top: Path, folder: Path, meanings: Meanings, *, holds_species: bool
) -> tuple[SortedPicture, Path]:
    """The label of a folder in or below `top`, and its path without the names of classes."""
    name, place = top.name, top.parent
    for depth, part in enumerate(folder.relative_to(top).parts):
        is_species = holds_species and not depth and is_class_folder(top / part, meanings)
        known = meanings.known(part, is_drawn=True)  # not grass/ or new/, which may be cameras
        if not (known or is_species):
            place /= part
        elif meanings.of(name) == "animal" and (known != "animal" or species_in(part)):
            name = part
    return SortedPicture(top, name, meanings.of(name)), place


def _named(own: Label, folder: SortedPicture) -> Label:
    """Shapes and masks without a name are what their folder says."""
    if folder.meaning in ("empty", "ignore") or (
        folder.meaning == "animal" and not species_in(folder.name)
    ):
        return own
    if isinstance(own, MaskFile):
        return replace(own, name=own.name or folder.name) if folder.meaning == "animal" else folder
    if isinstance(own, Drawing) and own.entry.shapes:
        shapes = [
            replace(x, name=folder.name) if x.name in ("", "0", "object") else x
            for x in own.entry.shapes
        ]
        return replace(own, entry=replace(own.entry, shapes=tuple(shapes)))
    return own
