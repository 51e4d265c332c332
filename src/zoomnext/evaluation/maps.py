"""A method's saved maps: finding the one for each frame, and reading it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import ImageOps

from zoomnext.core.console import counted, listed
from zoomnext.core.errors import UnreadableFileError, ZoomNextError
from zoomnext.evaluation.confusion import Confusion
from zoomnext.evaluation.detection_scores import Verdict
from zoomnext.labels.benchmarks import benchmark_named
from zoomnext.labels.dataset import Dataset, LabelledFrame
from zoomnext.labels.folder_names import LABEL_FOLDERS, PICTURE_FOLDERS, is_picture
from zoomnext.media.listing import folded, walk_files
from zoomnext.media.pictures import open_picture

Key = tuple[str, ...]

_MEANINGLESS_FOLDERS = {*PICTURE_FOLDERS, "pred", "preds"}


@dataclass(frozen=True)
class Method:
    name: str
    maps: dict[tuple[str, str], Path]  # by the names of the set and the frame
    notes: tuple[str, ...] = ()
    verdicts: dict[tuple[str, str], Verdict] = field(default_factory=dict)  # a model's own
    confusions: list[Confusion] = field(default_factory=list)


class _Rank(NamedTuple):
    """How well the folders that lead to some maps fit a set. The earlier field counts more."""

    from_pictures: bool  # `predict`, given a whole set, makes maps of its masks too
    names_set: bool
    mirrors_set: bool
    nearness: int


def read_map(path: Path) -> np.ndarray:
    """(H, W) uint8."""
    with open_picture(path) as image:
        ImageOps.exif_transpose(image, in_place=True)
        if not (image.mode.startswith("I") or image.mode == "F"):
            return np.asarray(image if image.mode == "L" else image.convert("L"))
        values = np.asarray(image)
    if not np.isfinite(values).all() or values.min() < 0:
        raise UnreadableFileError(path, "it holds negative or NaN values. Save probabilities")
    top = values.max()
    white = 1 if values.dtype.kind == "f" and top <= 1 else 255 if top <= 255 else 65535
    return np.rint(values * (255 / white)).clip(0, 255).astype(np.uint8)


def find_maps(name: str, folder: Path, datasets: Sequence[Dataset]) -> Method:
    """Match every scored frame with a file below `folder`, or name those that have none."""
    if not folder.is_dir():
        raise ZoomNextError(f"{folder} is not a folder. Give --maps NAME=FOLDER")
    if (folder / "probability").is_dir():
        folder = folder / "probability"
    files = [file for file in walk_files(folder) if is_picture(file)]
    by_stem: dict[str, dict[Key, Path]] = defaultdict(dict)
    for file in sorted(files, key=lambda file: file.suffix.casefold() != ".png"):
        key = _key(file.relative_to(folder).with_suffix("").as_posix())
        by_stem[key[-1]].setdefault(key, file)

    notes = []
    if affix := _shared_affix(by_stem, datasets):
        by_stem = {
            short: {(*key[:-1], short): file for key, file in alike.items()}
            for stem, alike in by_stem.items()
            if stem.startswith(affix[0]) and stem.endswith(affix[1])
            for short in [stem.removeprefix(affix[0]).removesuffix(affix[1])]
        }
        notes.append(f"{name}: the maps are named {affix[0]}PICTURE{affix[1]}.")

    maps = {}
    owners: dict[Path, LabelledFrame] = {}
    for dataset in datasets:
        for frame, file in _match(name, folder, dataset, by_stem):
            if file.name == frame.picture.name and file.samefile(frame.picture):
                raise ZoomNextError(f"{file} is the set's own picture. Give --maps a method's maps")
            owner = owners.setdefault(file, frame)
            if owner.picture != frame.picture:
                raise ZoomNextError(
                    f"{file} could be the map of {owner.picture} or of {frame.picture}. "
                    f"Put each set's maps in a folder of its name, such as {folder / dataset.name}"
                )
            maps[dataset.name, frame.name] = file
    if spare := [file for file in files if file not in owners]:
        notes.append(f"{name}: {counted(len(spare), 'spare map')} not scored, such as {spare[0]}.")
    return Method(name, maps, tuple(notes))


def _shared_affix(
    by_stem: dict[str, dict[Key, Path]], datasets: Sequence[Dataset]
) -> tuple[str, str] | None:
    """What every map's name has before and after its picture's, as in NAME_sal_fuse.png."""
    frames = [frame for dataset in datasets for frame in dataset.labelled if frame.scored]
    if any(_offers(frame, by_stem) for frame in frames):
        return None
    wanted = {_key(frame.name)[-1] for frame in frames}
    longest = max(wanted, key=len)
    affixes = {stem.partition(longest)[::2] for stem in by_stem if longest in stem}
    fitting = sorted(x for x in affixes if all(x[0] + stem + x[1] in by_stem for stem in wanted))
    # A digit would make another picture's name: frame 1 is not frame 10.
    fitting = [x for x in fitting if not (x[0][-1:].isdigit() or x[1][:1].isdigit())]
    if len(fitting) > 1:
        first, second = (next(iter(by_stem[a + longest + b].values())) for a, b in fitting[:2])
        raise ZoomNextError(
            f"{first} and {second.name} could both be a picture's map, with another prefix or "
            "ending. Put each kind in a folder of its own"
        )
    return fitting[0] if fitting else None


def _match(
    method: str, folder: Path, dataset: Dataset, by_stem: dict[str, dict[Key, Path]]
) -> list[tuple[LabelledFrame, Path]]:
    frames = [frame for sequence in dataset.sequences for frame in sequence.frames]
    offers = [_offers(frame, by_stem) for frame in frames]
    examples = {place: file for offer in reversed(offers) for place, file in offer.items()}
    ranks = {place: _rank(place, dataset) for place in examples}
    fitting = sorted(
        (p for p in ranks if ranks[p].names_set or ranks[p].mirrors_set),
        key=ranks.__getitem__,
        reverse=True,
    )
    if len(fitting) > 1 and ranks[fitting[0]] == ranks[fitting[1]]:
        first, second = (examples[place].parent for place in fitting[:2])
        raise ZoomNextError(
            f"{first} and {second} both hold maps for {dataset.name}. Give --maps one of them"
        )
    place = fitting[0] if fitting else ()
    # `predict` moves into a source's folder only the results whose names would clash.
    files = [offer.get(place) or offer.get(()) for offer in offers]
    missing = [
        frame.name
        for frame, file in zip(frames, files, strict=True)
        if frame.label and frame.scored and not file
    ]
    if missing:
        remedy = "Save a map for each, named as its picture"
        if by_stem and not examples:
            example = next(iter(next(iter(by_stem.values())).values()))
            remedy += (
                f", with one prefix and ending for all. The files there are like {example.name}"
            )
        if examples and not fitting:
            elsewhere = next(iter(examples.values())).parent
            remedy = f"If those in {elsewhere} are meant, give that folder to --maps"
        raise ZoomNextError(
            f"{method} has no map in {folder} for {counted(len(missing), 'picture')} of "
            f"{dataset.name}:{listed(missing)}\n{remedy}."
        )
    return [(frame, file) for frame, file in zip(frames, files, strict=True) if file]


def _offers(frame: LabelledFrame, by_stem: dict[str, dict[Key, Path]]) -> dict[Key, Path]:
    """The files that are named like the frame or its mask, by the folders that lead to them."""
    *folders, stem = _key(frame.name)
    stems = [folded(frame.picture.name), stem]
    if frame.label and is_picture(frame.label.path):
        stems.append(folded(frame.label.path.stem))
    offers: dict[Key, Path] = {}
    for stem in stems:
        for key, file in by_stem.get(stem, {}).items():
            start = len(key) - 1 - len(folders)
            if start >= 0 and list(key[start:-1]) == folders:
                offers.setdefault(key[:start], file)
    return offers


def _rank(place: Key, dataset: Dataset) -> _Rank:
    names_set = any(
        folder == folded(dataset.name) or benchmark_named(folder) == (dataset.benchmark or "")
        for folder in place
    )
    own_folders = _key(dataset.labelled[0].picture.as_posix())
    from_pictures = set(place).isdisjoint(LABEL_FOLDERS)
    return _Rank(from_pictures, names_set, set(place) <= set(own_folders), -len(place))


def _key(path: str) -> Key:
    *folders, stem = folded(path).split("/")
    return (*(folder for folder in folders if folder not in _MEANINGLESS_FOLDERS), stem)
