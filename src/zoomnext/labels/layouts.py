"""Finding the labelled folders below a path, however their publisher arranged them."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from zoomnext.core.errors import UnreadableFileError, ZoomNextError
from zoomnext.core.files import is_job_folder
from zoomnext.labels.catalogues import (
    DETECTORS,
    PictureTree,
    catalogue_format,
    is_document,
    looks_like_labels,
    read_document,
)
from zoomnext.labels.classes import ClassRules
from zoomnext.labels.dataset import LabelledFrame, Pairs
from zoomnext.labels.folder_names import (
    LABEL_FOLDERS,
    PICTURE_FOLDERS,
    Part,
    best_part,
    is_picture,
    is_video,
    left_out,
    named,
    part_in_file_name,
    part_named,
    subfolders,
    unique_names,
    videos_left_out,
)
from zoomnext.labels.folder_pairs import FolderPairer, has_own_folder
from zoomnext.labels.labelme import is_labelme, named_picture
from zoomnext.labels.masks import label_files
from zoomnext.labels.meanings import meaning_of_whole
from zoomnext.labels.pairing import read_label
from zoomnext.labels.sorted_folders import (
    SortedLikeness,
    are_sorted,
    is_class_folder,
    sorted_frames,
)
from zoomnext.labels.split_lists import listed_split
from zoomnext.media.listing import visible_entries, walk_files


@dataclass(frozen=True)
class Source:
    """Paired files that will become a set, or one sequence of a set."""

    folder: Path
    pairs: Pairs
    part: str = ""  # the name of a part that lies inside `folder`, such as Images/Test
    is_piece: bool = False  # of one set with its siblings, as a folder of a tree of LabelMe files
    is_loose: bool = False  # a folder of pictures as they came, such as one camera's


class LayoutSearch:
    """Collects the sources of the wanted part, and notes on what it passed over."""

    def __init__(self, wanted: Part, rules: ClassRules, *, as_video: bool) -> None:
        self.wanted, self._rules = wanted, rules
        self.notes: list[str] = []
        self.passed: dict[Path, str | None] = {}  # with the part that each names
        self.has_listed_validation = False
        self._pairer = FolderPairer(is_video=as_video)
        self._entered: set[Path] = set()
        self._detector_files: list[tuple[Path, PictureTree]] = []
        self._sorted: list[Path] = []
        self._unlabelled: list[Path] = []  # pictures and videos in folders that gave no labels

    def sources_at(self, path: Path) -> list[Source]:
        if not path.is_dir():
            in_own_folder = path.parent.name.casefold() == "annotations"
            return self._catalogue(path, PictureTree(path.parents[1 if in_own_folder else 0]))
        found = self._sources(path) or self._around(path)
        alone = self._rules.meanings.chosen_for(path.name) or meaning_of_whole(path.name)
        if not found and self._rules.is_sorted:
            found = self._all_sorted(subfolders(path))
        if not found and alone not in (None, "ignore"):
            found = self._sorted_folder(path, [])
        if found:
            found += self._other_stations(path, found)
            self._note_unlabelled(found)
        # A person's labels come before a detector's.
        if found:
            self.passed |= {file: None for file, _ in self._detector_files}
        return found or [x for pair in self._detector_files for x in self._catalogue(*pair)]

    def _sources(self, folder: Path) -> list[Source]:
        if folder.resolve() in self._entered:
            return []
        self._entered.add(folder.resolve())
        if self.wanted != "test" and is_job_folder(folder):  # a model must not learn its guesses
            self.notes.append(f"Passed over {folder}, which holds the results of `predict`.")
            return []
        entries = visible_entries(folder)
        folders = [entry for entry in entries if entry.is_dir()]
        files = [entry for entry in entries if not entry.is_dir()]
        found = self._twin_folders(folder, folders)
        if not found and (pairs := self._pairer.side_by_side(folder, files, folders)):
            found = [Source(folder, pairs, is_loose=True)]
        found = (
            found
            or self._documents(folder, files, folders)
            or self._sorted_folders(folders)
            or self._below(folder, folders)
        )
        if not found and (pictures := named(folders, PICTURE_FOLDERS)):
            self.notes.append(f"Passed over {pictures[0]}: no label is named as its pictures.")
        if not any(source.folder == folder for source in found):
            self._unlabelled += [file for file in files if is_picture(file) or is_video(file)]
        return self._listed_part(folder, entries, found)

    def _note_unlabelled(self, found: list[Source]) -> None:
        frames = [frame for source in found for frame in source.pairs.frames]
        used = {x.picture for x in frames} | {y for x in frames for y in label_files(x.label)}
        rest = [x for x in dict.fromkeys(self._unlabelled) if x not in used]
        self.notes += left_out([*filter(is_picture, rest)], "picture", "a label or a sorted folder")
        self.notes += videos_left_out([*filter(is_video, rest)])

    def _below(self, folder: Path, folders: list[Path]) -> list[Source]:
        chosen = self._chosen(folders, [x.name for x in folders])
        found = [source for child in chosen for source in self._sources(child)]
        if not found and (rest := [child for child in folders if child in self.passed]):
            for child in rest:  # a part may come without labels
                del self.passed[child]
            return self._below(folder, rest)
        if len(found) > 1 and all(source.is_piece for source in found):
            return [replace(joined(found, folder), is_piece=True)]
        return found

    def _chosen(self, paths: Sequence[Path], names: Sequence[str]) -> list[Path]:
        """Those that are of the wanted part, or of none."""
        parts = dict(zip(paths, map(part_named, names), strict=True))
        best = best_part(parts.values(), self.wanted)
        self.passed |= {path: part for path, part in parts.items() if part not in (None, best)}
        return [path for path, part in parts.items() if part in (None, best)]

    def _listed_part(self, folder: Path, entries: list[Path], found: list[Source]) -> list[Source]:
        if not found or any(source.part or part_named(source.folder.name) for source in found):
            return found
        frames = [frame for source in found for frame in source.pairs.frames]
        if not (split := listed_split(folder, entries, frames, self.wanted)):
            return found
        self.notes.append(split.note)
        self.has_listed_validation |= split.part != "val" and "val" in split.parts
        kept = [[x for x in source.pairs.frames if x.picture in split.pictures] for source in found]
        found = [_with_frames(source, frames) for source, frames in zip(found, kept, strict=True)]
        return [source for source in found if source.pairs]

    def _twin_folders(self, folder: Path, folders: list[Path]) -> list[Source]:
        twins = list(self._pairer.twins(folders))
        annotated = {x: y for x, y in twins if part_named(x.name)}  # train/ and trainannot/
        if annotated:
            chosen = self._chosen(list(annotated), [x.name for x in annotated])
            found = [Source(folder, self._pairer.folders(x, annotated[x]), x.name) for x in chosen]
            return [source for source in found if source.pairs]
        for pictures, labels in twins:
            parts = {
                part: pairs
                for part in subfolders(pictures)
                if part_named(part.name) and (pairs := self._pairer.part(part, labels))
            }
            if parts:
                chosen = self._chosen(list(parts), [part.name for part in parts])
                return [Source(folder, parts[part], part.name) for part in chosen]
            if pairs := self._pairer.folders(pictures, labels):
                alone = has_own_folder([frame.picture for frame in pairs.frames], folder)
                return [Source(folder, pairs, is_piece=alone)]
        return []

    def _around(self, pictures: Path) -> list[Source]:
        """For a path that names the pictures' own folder, such as CAMO/Imgs or images/val."""
        is_part = part_named(pictures.name) is not None
        picture_folder = pictures.parent if is_part else pictures
        if picture_folder.name.casefold() not in PICTURE_FOLDERS:
            return []
        root, pair = picture_folder.parent, self._pairer.part if is_part else self._pairer.folders
        for twin, labels in self._pairer.twins(subfolders(root)):
            if twin == picture_folder and (pairs := pair(pictures, labels)):
                return [Source(root, pairs, pictures.name if is_part else "")]
        return []

    def _documents(self, folder: Path, files: list[Path], folders: list[Path]) -> list[Source]:
        """Catalogues in the folder or its annotations, or LabelMe files without their pictures."""
        beside = [file for near in named(folders, LABEL_FOLDERS) for file in visible_entries(near)]
        tree, catalogues, has_package = PictureTree(folder), [], False
        for file in filter(is_document, files + beside):
            try:
                document = read_document(file)
            except UnreadableFileError:
                catalogues += [file] if looks_like_labels(file) else []  # raises if it is chosen
                continue
            if is_labelme(document):
                if file.parent == folder:
                    return self._labelme_tree(folder)
                break
            if (format := catalogue_format(file, document)) in DETECTORS:
                self._detector_files.append((file, tree))
            elif format == "Camtrap DP":
                # Its two files lead to the same tables, and a job's repeat its results.json.
                if not (has_package or is_job_folder(folder.parent)):
                    catalogues.append(file)
                has_package = True
            elif format:
                catalogues.append(file)
        # COCO's keypoints come in a second file, for some of the same objects.
        catalogues = [x for x in catalogues if "keypoints" not in x.stem] or catalogues
        chosen = self._chosen(catalogues, [*map(part_in_file_name, catalogues)])
        found = [(file, source) for file in chosen for source in self._catalogue(file, tree)]
        return [replace(x, part=file.stem) if len(found) > 1 else x for file, x in found]

    def _catalogue(self, file: Path, tree: PictureTree) -> list[Source]:
        document = read_document(file) if is_document(file) else None
        format = None if document is None else catalogue_format(file, document)
        pairs = tree.pair(file, document, format) if format else None
        return [Source(tree.root, pairs, part_in_file_name(file))] if pairs else []

    def _labelme_tree(self, folder: Path) -> list[Source]:
        """Every LabelMe file below a folder that holds one, with the picture that it names."""
        pictures, absent = {}, []
        for file in (file for file in walk_files(folder) if file.suffix.casefold() == ".json"):
            if looks_like_labels(file) and is_labelme(document := read_document(file)):
                picture = named_picture(file, document)
                if os.path.isfile(picture):  # noqa: PTH113 (Path's raises for a long name)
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
            LabelledFrame(names[file], picture, read_label(file, picture, self._pairer.yolo))
            for file, picture in pictures.items()
        ]
        pairs = Pairs(frames, left_out(absent, "label", "a picture"))
        return [Source(folder, pairs, is_piece=True)] if pairs else []

    def _sorted_folders(self, folders: list[Path]) -> list[Source]:
        """empty/ beside animal/, or beside a folder for each species."""
        meanings = self._rules.meanings
        if not are_sorted(folders, meanings):
            return []
        chosen = self._chosen(folders, [folder.name for folder in folders])
        inside = {folder: self._sources(folder) for folder in chosen}
        among_sets = named(folders, LABEL_FOLDERS + PICTURE_FOLDERS) or not all(
            source.is_loose for sources in inside.values() for source in sources
        )
        found = []
        for folder, sources in inside.items():
            is_sorted = meanings.known(folder.name) or not (among_sets or part_named(folder.name))
            is_sorted = is_sorted and is_class_folder(folder, meanings)
            if is_sorted and all(source.is_loose for source in sources):
                sources = self._sorted_folder(folder, sources)
            found += sources
        return found if any(source.pairs for source in found) else []

    def _other_stations(self, path: Path, found: list[Source]) -> list[Source]:
        """Those of a sorted set that have no empty folder."""
        done = {frame.picture for source in found for frame in source.pairs.frames}
        folders = {x.parent for x in self._unlabelled if x not in done} if self._sorted else set()
        stations = {above for x in folders for above in x.parents if path in above.parents}
        stations -= {above for source in found for above in (source.folder, *source.folder.parents)}
        likeness, more = SortedLikeness(self._sorted, self._rules.meanings), []
        taken: set[Path] = set()
        for station in sorted(stations):
            if taken.isdisjoint(station.parents) and likeness.fits(station):
                taken.add(station)
                more += self._all_sorted(subfolders(station))
        return more

    def _all_sorted(self, folders: list[Path]) -> list[Source]:
        folders = [x for x in folders if is_class_folder(x, self._rules.meanings)]
        return [
            x
            for folder in folders
            if folder not in self.passed
            for x in self._sorted_folder(folder, [])
        ]

    def _sorted_folder(self, folder: Path, inside: list[Source]) -> list[Source]:
        own = {frame.picture: frame for source in inside for frame in source.pairs.frames}
        masks = {mask for frame in own.values() for mask in label_files(frame.label)}
        files = [x for x in walk_files(folder, is_job_folder) if x not in masks]
        self._unlabelled += filter(is_video, files)
        self._sorted.append(folder)
        frames = sorted_frames(folder, [*filter(is_picture, files)], own, self._rules.meanings)
        notes = [note for source in inside for note in source.pairs.notes]
        return [Source(folder, Pairs(frames, notes), is_loose=True)] if frames else []


def joined(sources: Sequence[Source], folder: Path) -> Source:
    """One source for several below `folder`. A picture that two of them label counts once."""
    frames: dict[Path, LabelledFrame] = {}
    shared = len({source.folder for source in sources}) < len(sources)
    for source in sources:
        prefix = [*source.folder.relative_to(folder).parts, source.part if shared else ""]
        for frame in source.pairs.frames:
            if frame.picture not in frames or not frames[frame.picture].label:
                name = "/".join([*filter(None, prefix), frame.name])
                frames[frame.picture] = replace(frame, name=name)
    notes = dict.fromkeys(note for source in sources for note in source.pairs.notes)
    return Source(folder, Pairs(list(frames.values()), list(notes)))


def _with_frames(source: Source, frames: list[LabelledFrame]) -> Source:
    return replace(source, pairs=replace(source.pairs, frames=frames))
