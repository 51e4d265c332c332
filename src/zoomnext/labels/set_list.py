"""The `dataset.yaml` of the paper's authors, which lists sets by their folders."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from zoomnext.core.errors import UnreadableFileError
from zoomnext.labels.pairing import Pairs, pair_files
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


def read_set_list(path: Path, for_training: bool) -> list[ListedSet]:
    try:
        document = yaml.load(path.read_bytes(), Loader=_TextLoader)
    except yaml.YAMLError as error:
        cause = " ".join(str(error).split())
        raise UnreadableFileError(path, f"not valid UTF-8 YAML ({cause}). Correct it") from error
    if not isinstance(document, dict) or not document:
        raise UnreadableFileError(path, f"it lists no sets. Write each as {_FORM}")
    if "names" in document and "train" in document:
        raise UnreadableFileError(path, "this is YOLO's settings file. Give the set's folder")
    wanted = [name for name in document if bool(_TRAINING_NAME.fullmatch(name)) == for_training]
    listed = [_read_entry(path, name, document[name]) for name in wanted or document]
    if wanted and (passed := [name for name in document if name not in wanted]):
        purpose = "not named for training" if for_training else "named for training"
        listed[0].notes.append(f"Passed over {', '.join(passed)}: {purpose}.")
    return listed


class _TextLoader(yaml.SafeLoader):
    """Keeps every scalar as text, so that a folder called 010 or `no` stays that."""

    yaml_implicit_resolvers = {"<": yaml.SafeLoader.yaml_implicit_resolvers["<"]}  # noqa: RUF012


def _read_entry(path: Path, name: str, entry: Any) -> ListedSet:
    try:
        root = path.parent / Path(_with_slashes(entry["root"])).expanduser()
        sides = [
            (_with_slashes(entry[side]["path"]), entry[side]["suffix"].strip())
            for side in ("image", "mask")
        ]
    except (KeyError, TypeError, AttributeError) as error:
        raise UnreadableFileError(path, f"{name} is incomplete. Write it as {_FORM}") from error
    try:
        scored = slice(int(entry.get("start_idx") or 0), int(entry.get("end_idx") or 0) or None)
    except (ValueError, TypeError) as error:
        cause = f"{name}'s start_idx and end_idx must be whole numbers. Correct them"
        raise UnreadableFileError(path, cause) from error
    notes = [f"{name}'s key {key!r} has no meaning here." for key in entry if key not in _KEYS]

    def files(folder: Path, suffix: str) -> list[Path]:
        if not folder.is_dir():
            cause = f"{name}'s folder {folder} does not exist. Correct the entry or remove it"
            raise UnreadableFileError(path, cause)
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
    paired = {}
    for sequence in sequences:
        pictures = root / picture_path.replace("*", sequence)
        masks = root / mask_path.replace("*", sequence)
        paired[sequence] = pair_files(
            files(pictures, picture_suffix), pictures, files(masks, mask_suffix), masks
        )
    if not any(paired.values()):
        cause = f"{name} has no picture with a mask under {root}. Check its paths and suffixes"
        raise UnreadableFileError(path, cause)
    return ListedSet(name, paired, scored, notes)


def _with_slashes(path: str) -> str:
    return path.strip().replace("\\", "/")
