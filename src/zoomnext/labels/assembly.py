"""From paired files to a data set: the decisions that take a whole set, and what to say of it."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from zoomnext.core.console import counted
from zoomnext.labels import benchmarks
from zoomnext.labels.burst_rule import BurstRule, as_bursts
from zoomnext.labels.catalogues import DETECTORS
from zoomnext.labels.classes import ClassRules, understand
from zoomnext.labels.dataset import Dataset, Label, LabelledFrame, LabelledSequence, Pairs
from zoomnext.labels.drawings import Drawing, settle_kinds
from zoomnext.labels.fitting import unsettled_turns
from zoomnext.labels.folder_names import left_out
from zoomnext.labels.mask_coding import Ranges
from zoomnext.labels.masks import MaskFile, settle_coding

_DRAWN = {"mask": "outlines", "boxes": "boxes", "presence": "tags"}


@dataclass(frozen=True)
class LabelOptions:
    """What the user says about reading a set."""

    mask_values: Ranges | None = None
    bursts: BurstRule = field(default_factory=BurstRule)
    classes: ClassRules = field(default_factory=ClassRules)


@dataclass
class Draft:
    """A set before the rules for its kind are applied."""

    name: str
    place: Path
    kind: Literal["images", "video", "bursts"]
    groups: dict[str, Pairs] = field(default_factory=dict)  # by sequence folder, or one named ""
    scored: slice = field(default_factory=lambda: slice(None))
    notes: list[str] = field(default_factory=list)
    benchmark: str | None = None
    camera_base: Path | None = None

    @property
    def frames(self) -> list[LabelledFrame]:
        return [
            replace(frame, name=f"{group}/{frame.name}") if group else frame
            for group, pairs in self.groups.items()
            for frame in pairs.frames
        ]


def assemble(draft: Draft, options: LabelOptions, invert: bool, for_training: bool) -> Dataset:
    notes = list(draft.notes)
    for group, pairs in draft.groups.items():
        notes += [f"{group}: {note}" if group else note for note in pairs.notes]
    if any(pairs.by_number for pairs in draft.groups.values()):
        notes.append("Pictures and masks are named differently, and were paired by number.")
    frames, told = understand(draft.frames, options.classes)
    notes += told
    both = zip(draft.frames, frames, strict=True)
    set_aside = [x.label for x, now in both if now.is_set_aside and isinstance(x.label, Drawing)]
    frames = _settled(frames, set_aside, draft.name, options, invert, notes)
    if draft.kind == "images":
        lacking = "a mask" if all(f.kind in ("mask", None) for f in frames) else "a label"
        bare = [f.picture.name for f in frames if not (f.label or f.is_set_aside)]
        notes += left_out(bare, "picture", lacking)
        frames = _apply_cod10k_rule([f for f in frames if f.label], for_training, notes)
        frames = benchmarks.score_only(frames, draft.scored) if "" in draft.groups else frames
        sequences = [LabelledSequence(frame.name, (frame,)) for frame in frames]
    else:
        if draft.kind == "video":
            noun, lacking, sequences = "sequence", "any mask", _by_folder(frames, draft)
        else:
            noun, lacking = "burst", "any label"
            sequences = as_bursts(frames, draft.camera_base or draft.place, options.bursts)
        bare = [each.name for each in sequences if not any(f.label for f in each.frames)]
        notes += left_out(bare, noun, lacking)
        sequences = [each for each in sequences if any(f.label for f in each.frames)]

    is_video, is_bursts = draft.kind == "video", draft.kind == "bursts"
    dataset = Dataset(draft.name, tuple(sequences), is_video, (), draft.benchmark, is_bursts)
    unscored = sum(not frame.scored for frame in dataset.labelled)
    if unscored and not for_training:
        notes.append(f"The set's rules leave {counted(unscored, 'labelled frame')} unscored.")
    return replace(dataset, notes=(_summary(dataset), *notes))


def _settled(
    frames: list[LabelledFrame],
    set_aside: list[Drawing],
    name: str,
    options: LabelOptions,
    invert: bool,
    notes: list[str],
) -> list[LabelledFrame]:
    """With labels that know their kind and their coding."""
    masks = [frame.label for frame in frames if isinstance(frame.label, MaskFile)]
    drawings = [frame.label for frame in frames if isinstance(frame.label, Drawing)]
    settled: dict[Label | None, Label] = {}
    if masks:
        coded, told = settle_coding(
            masks, options.mask_values, invert, name, options.classes.meanings
        )
        settled.update(zip(masks, coded, strict=True))
        notes += told
    known, told = settle_kinds(drawings, set_aside, among_masks=bool(masks))
    settled.update(zip(drawings, known, strict=True))
    notes += told
    placed = [x for x in known if x.kind != "presence" and x.objects]
    # These detectors turn every photo upright before they look, and then give fractions.
    placed = [x for x in placed if not (x.format in DETECTORS and x.entry.in_fractions)]
    turnable = [(x.picture, x.entry.canvas is not None) for x in placed]
    notes += unsettled_turns(turnable + [(x.picture, True) for x in masks if x.picture])
    return [replace(frame, label=settled.get(frame.label, frame.label)) for frame in frames]


def _by_folder(frames: list[LabelledFrame], draft: Draft) -> list[LabelledSequence]:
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
    kinds = " and ".join(dict.fromkeys(_described(x.label) for x in labelled if x.label))
    unlabelled = sum(len(sequence.frames) for sequence in dataset.sequences) - len(labelled)
    if dataset.is_video:
        return (
            f"{dataset.name}: {counted(len(dataset.sequences), 'sequence')}, read as video: "
            f"{counted(len(labelled), 'frame')} with {kinds} and {unlabelled:,} without a mask."
        )
    pictures = f"{dataset.name}: {counted(len(labelled), 'picture')} with {kinds}"
    if not dataset.is_bursts:
        return f"{pictures}, read as images."
    cameras = counted(len({sequence.camera for sequence in dataset.sequences}), "camera")
    context = f" and {unlabelled:,} without a label" if unlabelled else ""
    return f"{pictures}{context}, read as {counted(len(dataset.sequences), 'burst')} of {cameras}."


def _described(label: Label) -> str:
    return f"{label.format} {_DRAWN[label.kind]}" if isinstance(label, Drawing) else label.format
