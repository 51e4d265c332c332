"""The one way from a path to data sets, for scoring and for training."""

import os
from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

import numpy as np

from zoomnext.core.console import counted
from zoomnext.core.errors import UnreadableFileError, ZoomNextError
from zoomnext.core.files import JOB_RECORD
from zoomnext.labels import benchmarks
from zoomnext.labels.coco import CocoEntry, is_coco
from zoomnext.labels.dataset import Dataset, Label, LabelledFrame, LabelledSequence
from zoomnext.labels.labelme import LabelMeFile
from zoomnext.labels.layouts import LayoutSearch, Source, part_named, source_around
from zoomnext.labels.masks import OBJECT_ABOVE, MaskFile
from zoomnext.labels.outlines import read_json
from zoomnext.labels.pairing import Pairs, left_out
from zoomnext.labels.set_list import read_set_list
from zoomnext.labels.yolo import YoloFile

ReadAs = Literal["images", "video"] | None

_LABEL_KINDS: dict[type, str] = {
    MaskFile: "mask files",
    LabelMeFile: "LabelMe files",
    CocoEntry: "a COCO file",
    YoloFile: "YOLO polygons",
}
_EXPECTED = (
    "Give a folder with pictures in Imgs/ or images/ and masks of the same names in GT/ or "
    "masks/, a folder with LabelMe, COCO or YOLO labels, or a dataset.yaml"
)
_MASKS_SAMPLED = 9


@dataclass
class _Draft:
    """A set before the rules for its kind are applied."""

    name: str
    place: Path
    is_video: bool
    groups: dict[str, Pairs] = field(default_factory=dict)  # by sequence folder, or one named ""
    scored: slice = field(default_factory=lambda: slice(None))
    notes: list[str] = field(default_factory=list)
    benchmark: str | None = None


def read_datasets(
    path: Path, read_as: ReadAs = None, *, invert: bool = False, for_training: bool = False
) -> list[Dataset]:
    """Every set at `path`. Labels are opened when they are read, not here.

    `for_training` takes the training part where there are several, and keeps COD10K's pictures
    without an object. `invert` is for mask files whose object is black.
    """
    path = Path(os.path.abspath(path.expanduser()))  # noqa: PTH100 (a link keeps its own name)
    if not path.exists():
        raise ZoomNextError(f"{path} does not exist. Check the path")
    if path.is_file() and path.suffix.casefold() in (".yaml", ".yml"):
        drafts = _listed(path, read_as, for_training)
    else:
        drafts = _searched(path, read_as, for_training)
    if not drafts and (path / "dataset.yaml").is_file():
        drafts = _listed(path / "dataset.yaml", read_as, for_training)
    if not drafts:
        raise ZoomNextError(f"{path} holds no labelled pictures. {_EXPECTED}")
    uses = Counter(draft.name for draft in drafts)
    for draft in drafts:
        draft.benchmark = draft.benchmark or benchmarks.benchmark_named(draft.name)
        if uses[draft.name] > 1:
            draft.name = "-".join((*draft.place.relative_to(path).parts[:-1], draft.name))
    return [_finish(draft, invert, for_training) for draft in drafts]


def _listed(path: Path, read_as: ReadAs, for_training: bool) -> list[_Draft]:
    drafts = []
    for listed in read_set_list(path, for_training):
        is_video = read_as == "video" if read_as else "" not in listed.sequences
        drafts.append(
            _Draft(listed.name, path, is_video, listed.sequences, listed.scored, listed.notes)
        )
    return drafts


def _searched(path: Path, read_as: ReadAs, for_training: bool) -> list[_Draft]:
    search = LayoutSearch(for_training)
    if path.is_dir():
        sources = search.sources(path) or source_around(path)
    elif path.suffix.casefold() == ".json" and is_coco(document := read_json(path)):
        in_own_folder = path.parent.name.casefold() == "annotations"
        source = search.coco_file(path, document, path.parents[1 if in_own_folder else 0])
        sources = [source] if source.pairs else []
    else:
        sources = []

    drafts: dict[tuple[Path, str], _Draft] = {}
    for source in sources:
        moca = benchmarks.moca_part(source.folder.parent)
        cad = source.pairs.by_number and any(map(benchmarks.is_cad_frame, source.pairs.frames))
        is_video = read_as == "video" if read_as else bool(moca or cad)
        nested = any("/" in frame.name for frame in source.pairs.frames)
        is_sequence = is_video and not nested and not source.part and path in source.folder.parents
        place = source.folder.parent if is_sequence else source.folder
        name = moca if moca and is_sequence else _set_name(place, source)
        draft = drafts.setdefault((place, name), _Draft(name, place, is_video))
        draft.groups[source.folder.name if is_sequence else ""] = source.pairs
        if is_video and moca == "MoCA-Mask-TE":
            draft.scored = slice(-benchmarks.MOCA_UNSCORED_FRAMES)
        if is_video and cad:
            draft.benchmark = "CAD"
    for draft in list(drafts.values())[:1]:
        draft.notes += search.notes
    return list(drafts.values())


def _set_name(place: Path, source: Source) -> str:
    if source.part:
        return f"{place.name}-{source.part}"
    return f"{place.parent.name}-{place.name}" if part_named(place.name) else place.name


def _finish(draft: _Draft, invert: bool, for_training: bool) -> Dataset:
    notes = list(draft.notes)
    frames = []
    for group, pairs in draft.groups.items():
        prefix = f"{group}/" if group else ""
        notes += [f"{group}: {note}" if group else note for note in pairs.notes]
        frames += [
            replace(
                frame, name=prefix + frame.name, label=_inverted(frame) if invert else frame.label
            )
            for frame in pairs.frames
        ]
    if any(pairs.by_number for pairs in draft.groups.values()):
        notes.append("Pictures and masks are named differently, and were paired by number.")
    if draft.is_video:
        sequences = _as_sequences(frames, draft)
        bare = [each.name for each in sequences if not any(f.label for f in each.frames)]
        notes += left_out(bare, "sequence", "any mask")
        sequences = [each for each in sequences if each.name not in bare]
    else:
        notes += left_out([f.picture.name for f in frames if not f.label], "picture", "a mask")
        frames = _apply_cod10k_rule([f for f in frames if f.label], for_training, notes)
        frames = benchmarks.score_only(frames, draft.scored) if "" in draft.groups else frames
        sequences = [LabelledSequence(frame.name, (frame,)) for frame in frames]

    dataset = Dataset(draft.name, tuple(sequences), draft.is_video, benchmark=draft.benchmark)
    unscored = sum(not frame.scored for frame in dataset.labelled)
    if unscored and not for_training:
        notes.append(f"The set's rules leave {counted(unscored, 'labelled frame')} unscored.")
    if any(_is_prediction(frame.label) for frame in dataset.labelled[:1]):
        notes.append(
            f"Warning: the masks of {dataset.name} were written by `zoomnext predict`. Unless you "
            "have corrected them, they are the model's own guesses and not labels."
        )
    if _looks_inverted(dataset):
        remedy = "leave out --invert-masks" if invert else "add --invert-masks"
        notes.append(
            f"Warning: the masks of {dataset.name} look inverted: their object covers most of the "
            f"picture's border. If that is the background, {remedy}."
        )
    return replace(dataset, notes=(_summary(dataset), *notes))


def _inverted(frame: LabelledFrame) -> Label | None:
    return replace(frame.label, invert=True) if isinstance(frame.label, MaskFile) else frame.label


def _as_sequences(frames: list[LabelledFrame], draft: _Draft) -> list[LabelledSequence]:
    by_folder = defaultdict(list)
    for frame in frames:
        by_folder[frame.name.rpartition("/")[0] or draft.name].append(frame)
    return [
        LabelledSequence(name, tuple(benchmarks.score_only(members, draft.scored)))
        for name, members in by_folder.items()
    ]


def _apply_cod10k_rule(
    frames: list[LabelledFrame], for_training: bool, notes: list[str]
) -> list[LabelledFrame]:
    others = [frame for frame in frames if not benchmarks.is_noncam(frame)]
    if len(others) in (0, len(frames)):
        return frames
    fate = "are kept as negatives" if for_training else "stay out of the benchmark"
    notes.append(
        f"{len(others):,} of its pictures show a camouflaged object. "
        f"The {len(frames) - len(others):,} named COD10K-NonCAM {fate}."
    )
    return frames if for_training else others


def _summary(dataset: Dataset) -> str:
    labelled = dataset.labelled
    kinds = " and ".join(dict.fromkeys(_LABEL_KINDS[type(frame.label)] for frame in labelled))
    if not dataset.is_video:
        return f"{dataset.name}: {counted(len(labelled), 'picture')} with {kinds}, read as images."
    unlabelled = sum(len(sequence.frames) for sequence in dataset.sequences) - len(labelled)
    return (
        f"{dataset.name}: {counted(len(dataset.sequences), 'sequence')}, read as video: "
        f"{counted(len(labelled), 'frame')} with {kinds} and {unlabelled:,} without a mask."
    )


def _is_prediction(label: Label | None) -> bool:
    folders = label.path.parents if isinstance(label, MaskFile) else ()
    return any(x.name == "mask" and (x.parent / JOB_RECORD).exists() for x in folders)


def _looks_inverted(dataset: Dataset) -> bool:
    masks = [frame.label for frame in dataset.labelled if isinstance(frame.label, MaskFile)]
    votes = []
    for label in masks[:: -(-len(masks) // _MASKS_SAMPLED) or 1]:
        try:
            mask = label.decode()
        except UnreadableFileError:
            continue  # reported by whoever uses the mask
        if mask.min() < mask.max():
            border = np.concatenate([mask[0], mask[-1], mask[:, 0], mask[:, -1]])
            votes.append(bool(np.mean(border > OBJECT_ABOVE) > 0.5))
    return sum(votes) > len(votes) / 2
