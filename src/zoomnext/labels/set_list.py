"""The `dataset.yaml` of the paper's authors, which lists sets by their folders."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from zoomnext.core.errors import UnreadableFileError
from zoomnext.labels.dataset import Pairs
from zoomnext.labels.pairing import is_label, pair_files
from zoomnext.labels.yolo import YoloSettingsFinder
from zoomnext.media.listing import visible_entries

_FORM = "NAME: {root: ..., image: {path: ..., suffix: ...}, mask: {path: ..., suffix: ...}}"
_KEYS = {"root", "image", "mask", "start_idx", "end_idx"}
_TRAINING_NAME = re.compile(r".*[-_](tr|train)", re.IGNORECASE)


@dataclass(frozen=True)
class ListedSet:
    name: str
    sequences: dict[str, Pairs]  # one, named "", for still pictures
    scored: slice
    notes: list[str]


class _AbsentSetError(UnreadableFileError):
    pass


def read_set_list(path: Path, document: Any, for_training: bool) -> list[ListedSet]:
    if not (isinstance(document, dict) and document and all(type(x) is str for x in document)):
        raise UnreadableFileError(path, f"it lists no sets. Write each as {_FORM}")
    wanted = [name for name in document if bool(_TRAINING_NAME.fullmatch(name)) == for_training]
    listed, absent = [], []
    for name in wanted or document:
        try:
            listed.append(_read_entry(path, name, document[name]))
        except _AbsentSetError as error:
            absent.append(error)
    # Scores on the other sets stand by themselves. Training without a set gives another model.
    if absent and (for_training or not listed):
        raise absent[0]
    listed[0].notes.extend(f"Warning: a set is not scored: {error.cause}." for error in absent)
    if wanted and (passed := [name for name in document if name not in wanted]):
        purpose = "not named for training" if for_training else "named for training"
        listed[0].notes.append(f"Passed over {', '.join(passed)}: {purpose}.")
    return listed


def _read_entry(path: Path, name: str, entry: Any) -> ListedSet:
    try:
        root = path.parent / Path(_with_slashes(entry["root"])).expanduser()
        sides = [
            (_with_slashes(entry[side]["path"]), entry[side]["suffix"].strip())
            for side in ("image", "mask")
        ]
    except (KeyError, TypeError, AttributeError, RuntimeError, ValueError) as error:
        raise UnreadableFileError(path, f"{name} is incomplete. Write it as {_FORM}") from error
    try:
        scored = slice(int(entry.get("start_idx") or 0), int(entry.get("end_idx") or 0) or None)
    except (ValueError, TypeError) as error:
        cause = f"{name}'s start_idx and end_idx must be whole numbers. Correct them"
        raise UnreadableFileError(path, cause) from error
    notes = [f"{name}'s key {key!r} has no meaning here." for key in entry if key not in _KEYS]

    def files(folder: Path, suffix: str) -> list[Path]:
        if not os.path.isdir(folder):  # noqa: PTH112 (Path's raises for a name that is too long)
            cause = f"{name}'s folder {folder} does not exist. Correct the entry or remove it"
            is_absent = not os.path.isdir(root)  # noqa: PTH112
            raise (_AbsentSetError if is_absent else UnreadableFileError)(path, cause)
        ending = suffix.casefold()
        return [file for file in visible_entries(folder) if file.name.casefold().endswith(ending)]

    (picture_path, picture_suffix), (mask_path, mask_suffix) = sides
    sequences = [""]
    if "*" in picture_path:
        before, _, after = picture_path.partition("*")
        parent, _, prefix = before.rpartition("/")
        ending = after.partition("/")[0]
        sequences = [
            folder.name.removeprefix(prefix).removesuffix(ending)
            for folder in files(root / parent, ending)
            if folder.is_dir() and folder.name.startswith(prefix)
        ]
        sequences = [s for s in sequences if (root / picture_path.replace("*", s)).is_dir()]
    paired, yolo = {}, YoloSettingsFinder()
    for sequence in sequences:
        pictures = root / picture_path.replace("*", sequence)
        masks = root / mask_path.replace("*", sequence)
        photos, labels = files(pictures, picture_suffix), files(masks, mask_suffix)
        paired[sequence] = pair_files(photos, pictures, [*filter(is_label, labels)], masks, yolo)
    if not any(paired.values()):
        cause = f"{name} has no picture with a mask under {root}. Check its paths and suffixes"
        raise UnreadableFileError(path, cause)
    return ListedSet(name, paired, scored, notes)


def _with_slashes(path: str) -> str:
    return path.strip().replace("\\", "/")
