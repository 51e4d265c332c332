"""Files that hold the labels of a whole set, and finding the pictures that they name."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from zoomnext.core.console import counted
from zoomnext.core.errors import UnreadableFileError
from zoomnext.core.files import is_job_folder
from zoomnext.labels import camtrap_dp, coco, cvat, label_studio, megadetector, speciesnet
from zoomnext.labels.dataset import LabelledFrame, Pairs
from zoomnext.labels.documents import read_json, read_xml
from zoomnext.labels.drawings import Drawing, DrawnPicture
from zoomnext.labels.folder_names import (
    LABEL_FOLDERS,
    PICTURE_FOLDERS,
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
from zoomnext.media.listing import folded, natural_key, visible_entries, walk_files

_READERS: dict[str, Any] = {
    "COCO": coco.read_coco,
    "CVAT": cvat.read_cvat,
    "Label Studio": label_studio.read_label_studio,
    "MegaDetector": megadetector.read_megadetector,
    "SpeciesNet": speciesnet.read_speciesnet,
    "Camtrap DP": camtrap_dp.read_camtrap_dp,
}
DETECTORS = ("MegaDetector", "SpeciesNet")  # whose files hold a model's guesses
_PARTS = 3  # each may have a picture of one name
_DEEPEST = 12
_Ending = tuple[str, ...]  # the last parts of a path, folded


def is_document(file: Path) -> bool:
    is_table = file.name.casefold() == camtrap_dp.OBSERVATIONS
    return (is_table or file.suffix.casefold() in (".json", ".xml")) and file.is_file()


def read_document(path: Path) -> Any:
    if path.suffix.casefold() == ".csv":
        return {}  # it is read with its package's other table
    return read_xml(path) if path.suffix.casefold() == ".xml" else read_json(path)


def catalogue_format(path: Path, document: Any) -> str | None:
    if path.suffix.casefold() == ".xml":
        return "CVAT" if cvat.is_cvat(document) else None
    if coco.is_coco(document):
        return "COCO"
    if megadetector.is_megadetector(document):
        return "MegaDetector"
    if speciesnet.is_speciesnet(document):
        return "SpeciesNet"
    if camtrap_dp.is_camtrap_dp(path, document):
        return "Camtrap DP"
    return "Label Studio" if label_studio.is_label_studio(document) else None


@dataclass
class PictureTree:
    """The pictures of a set's folder. All its catalogues share one, so it is listed only once."""

    root: Path
    _listed: dict[Path, dict[str, list[Path]]] = field(default_factory=dict)

    def pair(self, path: Path, document: Any, format: str) -> Pairs:
        entries = _READERS[format](path, document)
        entries.sort(key=lambda entry: natural_key(entry.file_name))
        listed = {folded(re.split(r"[/\\]", x.file_name)[-1]) for x in entries}
        notes = videos_left_out([x.file_name for x in entries if is_video(Path(x.file_name))])
        entries = [x for x in entries if not is_video(Path(x.file_name))]
        if unreadable := [x.file_name for x in entries if x.is_unreadable]:
            notes.append(
                f"Left out {counted(len(unreadable), 'picture')} that {path.name} marks as "
                f"corrupt or failed, such as {unreadable[0]}."
            )
        if not (entries := [x for x in entries if not x.is_unreadable]):
            return Pairs([], [])
        folder, pictures = self._locate(path, entries)
        found: dict[Path, DrawnPicture] = {}
        for entry, picture in zip(entries, pictures, strict=True):
            if picture and found.setdefault(picture, entry) is not entry:
                raise UnreadableFileError(path, f"two entries are for {picture}. Keep one")
        absent = [x.file_name for x, picture in zip(entries, pictures, strict=True) if not picture]
        if not found:
            raise UnreadableFileError(
                path,
                f"none of its pictures, such as {absent[0]}, is in {self.root} or just once below "
                f"it. Put this {format} file in the folder that its pictures' names start from",
            )
        names = unique_names(list(found), folder)
        frames = [
            LabelledFrame(
                names[picture],
                picture,
                None if entry.shapes is None else Drawing(path, picture, format, entry),
                camera=entry.camera and f"{self.root}/{entry.camera}",
                burst=entry.burst,
            )
            for picture, entry in found.items()
        ]
        notes += left_out(absent, "label", "a picture")
        if not part_in_file_name(path):
            beside = (x for place in {x.parent for x in found} for x in visible_entries(place))
            others = [x for x in beside if is_picture(x) and x not in found]
            unlisted = sorted(x.name for x in others if folded(x.name) not in listed)
            notes += left_out(unlisted, "picture", f"an entry in {path.name}")
        if format in DETECTORS:
            least = megadetector.least_confidence(path, document)
            which = f"Those of confidence {least:g} or more" if least else "All"
            notes.append(
                f"Warning: {path.name} holds a detector's boxes. {which} count, unless a person "
                "has said otherwise. The unchecked ones are a model's guesses."
            )
        return Pairs(frames, notes)

    def _locate(self, path: Path, entries: list[DrawnPicture]) -> tuple[Path, list[Path | None]]:
        """The folder that names start from, and each entry's picture."""
        names = [entry.file_name.replace("\\", "/") for entry in entries]
        endings = [list(_endings(folded(name).split("/"))) for name in names]
        uses = Counter(ending for several in endings for ending in several)

        def inside(folder: Path) -> list[Path | None]:
            # Tools often record the folders of the machine that they ran on.
            return [
                _file(folder / name)
                or (_file(folder / name.rpartition("/")[2]) if uses[own[-1]] == 1 else None)
                for name, own in zip(names, endings, strict=True)
            ]

        folder: Path = self.root
        pictures: list[Path | None] = [None] * len(entries)
        for place in self._likely_folders(path):
            if (there := inside(place)).count(None) < pictures.count(None):
                folder, pictures = place, there
            if all(pictures):
                return folder, pictures
        taken, part = set(pictures), part_named(part_in_file_name(path))
        others = Counter(folded(entry.other_name or "") for entry in entries)
        for index, entry in enumerate(entries):
            own = [ending for ending in endings[index] if uses[ending] == 1]
            if entry.other_name and others[folded(entry.other_name)] == 1:
                own.append((folded(entry.other_name),))
            if not pictures[index] and (found := self._only(own, part)) not in taken:
                pictures[index] = found
        if taken == {None} and (located := [picture.parent for picture in pictures if picture]):
            folder = Path(os.path.commonpath(located))
        return folder, pictures

    def _likely_folders(self, path: Path) -> list[Path]:
        """Those named after the file, as images/default is for instances_default, come first."""
        near = list(dict.fromkeys([path.parent, self.root, *self._picture_folders]))
        words = [path.stem, path.stem.partition("_")[2], part_named(part_in_file_name(path))]
        alike = [
            folder
            for parent in near
            for word in filter(None, words)
            for folder in self._subfolders(parent).get(folded(word), [])
        ]
        return list(dict.fromkeys([*alike, *near]))

    @cached_property
    def _picture_folders(self) -> list[Path]:
        return named(subfolders(self.root), PICTURE_FOLDERS)

    def _subfolders(self, parent: Path) -> dict[str, list[Path]]:
        """By their names, and by the part that they name."""
        if parent not in self._listed:
            self._listed[parent] = defaultdict(list)
            for folder in subfolders(parent):
                for key in {folded(folder.name), part_named(folder.name) or ""}:
                    self._listed[parent][key].append(folder)
        return self._listed[parent]

    def _only(self, endings: list[_Ending], part: str | None) -> Path | None:
        """The one picture with the longest of these endings, outside the set's other parts."""
        files = next((self._by_ending[x] for x in endings if x in self._by_ending), [])
        if part and len(files) <= _PARTS:
            below = len(self.root.parts)
            files = [x for x in files if {*map(part_named, x.parts[below:-1])} <= {None, part}]
        return files[0] if len(files) == 1 else None

    @cached_property
    def _by_ending(self) -> dict[_Ending, list[Path]]:
        def holds_no_photos(folder: Path) -> bool:
            return folder.name.casefold() in LABEL_FOLDERS or is_job_folder(folder)

        index = defaultdict(list)
        if not is_job_folder(self.root):  # a job's overlays are named as its pictures
            for file in filter(is_picture, walk_files(self.root, holds_no_photos)):
                for ending in _endings([*map(folded, file.parts[len(self.root.parts) :])]):
                    index[ending].append(file)
        return dict(index)


def looks_like_labels(path: Path) -> bool:
    """Whether a file that cannot be parsed was meant to hold labels."""
    try:
        with path.open("rb") as file:
            start = file.read(1 << 16).replace(b"\0", b"")
    except OSError:
        return True
    return bool(
        re.search(
            rb"[\"'<](images|annotations?|categories|shapes|filepath|detections)[\"'>]", start
        )
    )


def _endings(parts: Sequence[str]) -> Iterator[_Ending]:
    """The longest first."""
    return (tuple(parts[start:]) for start in range(max(0, len(parts) - _DEEPEST), len(parts)))


def _file(path: Path) -> Path | None:
    return path if os.path.isfile(path) else None  # noqa: PTH113 (Path's raises for a long name)
