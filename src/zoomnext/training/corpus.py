"""From the folders that the user names to checked training and validation examples."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from lightning.fabric import Fabric

from zoomnext.core.console import counted, listed, say, warn
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.recipe import Recipe
from zoomnext.labels.assembly import LabelOptions
from zoomnext.labels.dataset import Dataset, LabelledFrame, LabelledSequence
from zoomnext.labels.meanings import CATEGORIES
from zoomnext.labels.reader import ReadAs, read_datasets, read_split
from zoomnext.media.listing import natural_key
from zoomnext.training.examples import Example, training_clips
from zoomnext.training.holdout import PictureFacts, Twins, find_twins, hold_out, summarise
from zoomnext.training.presence.scenes import Burst, Photo
from zoomnext.training.teacher import Teacher
from zoomnext.training.variants import plan_variants

_FEW_HELD_OUT = 5


@dataclass(frozen=True)
class DataSources:
    training: tuple[Path, ...]
    validation: tuple[Path, ...] = ()
    read_as: ReadAs = None
    invert: bool = False
    labels: LabelOptions | None = None
    own_validation: bool = True  # use the validation part that a set comes with
    given_training: tuple[LabelledSequence, ...] = ()  # these two are read and cut already
    given_validation: tuple[LabelledSequence, ...] = ()


@dataclass(frozen=True)
class Corpus:
    training: list[Example]  # for the outlines, which learn from masks alone
    validation: list[LabelledSequence]
    bursts: list[Burst]  # every training picture, for the presence head
    held_bursts: list[Burst]
    held_out: list[Path]  # the first picture of each sequence
    fingerprint: str  # differs when the pictures, the labels or the split do
    teacher_checksum: str | None

    @property
    def has_bursts(self) -> bool:
        return any(len(burst) > 1 for burst in self.bursts)

    @property
    def needs_presence(self) -> bool:
        """Whether it holds anything that only the presence head can learn."""
        return self.has_bursts or any(x[0].frame.kind != "mask" for x in self.bursts)


@dataclass
class _Sequences:
    training: list[LabelledSequence] = field(default_factory=list)
    validation: list[LabelledSequence] = field(default_factory=list)
    uncut: list[LabelledSequence] = field(default_factory=list)  # a share of these will validate


def read_corpus(sources: DataSources, recipe: Recipe, fabric: Fabric | None = None) -> Corpus:
    """Every rank of `fabric` calls it, and reads its share of the pictures."""
    speaks = fabric is None or fabric.is_global_zero
    read = _read(sources, recipe.presence.passers_by, speaks=speaks)
    _check_usable(read.training + read.uncut, recipe)
    facts = summarise(_labelled(read.training + read.uncut + read.validation), fabric)
    if not any(facts[frame].animals.occupied for frame in _labelled(read.training + read.uncut)):
        raise ZoomNextError("Every training label is empty. Label some objects, and run again.")
    # A burst's pictures are alike by nature, and stay together anyway.
    in_bursts = set(_labelled([x for part in vars(read).values() for x in part if x.camera]))
    twins = find_twins({frame: x for frame, x in facts.items() if frame not in in_bursts})
    training, validation = _cut(read, twins, recipe)
    teacher = Teacher(recipe.teacher, fabric) if recipe.teacher and recipe.outlines else None
    places = {x: facts[x].animals for x in _labelled(training)}
    taught = teacher.teach(places) if teacher else {}
    masks = {taught.get(x, x): facts[x] for x in _labelled(training) if x.kind == "mask"}
    outlined = _outlined(
        [replace(x, frames=tuple(taught.get(y, y) for y in x.frames)) for x in training]
    )
    shown = [*masks.values(), *(facts[frame] for frame in taught)]
    if not (recipe.outlines and any(x.box for x in shown)):
        outlined, masks = [], {}
    examples: list[Example] = [
        clip for sequence in outlined for clip in training_clips(sequence, recipe.model.frames)
    ]
    variants = plan_variants(masks, recipe.variants) if masks else []
    if speaks:
        _report_twins(twins, training, validation)
        _report_cut(training, len(variants), validation, recipe)
        if unmasked := sum(frame.kind != "mask" for frame in taught):
            say(f"The teacher outlined {counted(unmasked, 'picture')} without a mask.")
    teacher_checksum = teacher.checksum if teacher else None
    return Corpus(
        [*examples, *variants],
        _outlined(validation),
        _bursts(training, facts),
        _bursts(validation, facts),
        [sequence.frames[0].picture for sequence in validation],
        _fingerprint(training, validation, facts, teacher_checksum),
        teacher_checksum,
    )


def _fingerprint(
    training: list[LabelledSequence],
    validation: list[LabelledSequence],
    facts: dict[LabelledFrame, PictureFacts],
    teacher_checksum: str | None,
) -> str:
    digest = hashlib.sha256((teacher_checksum or "").encode())
    for part in (training, validation):
        digest.update(repr([len(sequence.frames) for sequence in part]).encode())
        for frame in _labelled(part):
            digest.update(facts[frame].thumbnails.tobytes())
    return digest.hexdigest()


def _read(sources: DataSources, passers_by: bool, *, speaks: bool) -> _Sequences:
    if passers_by:
        labels = sources.labels or LabelOptions()
        classes = replace(labels.classes, counted=CATEGORIES)
        sources = replace(sources, labels=replace(labels, classes=classes))

    def sequences(datasets: Iterable[Dataset]) -> list[LabelledSequence]:
        found = []
        for dataset in datasets:
            found += [x for x in _sequences_of(dataset, passers_by) if _labelled([x])]
            for note in dataset.notes if speaks else ():
                say(note)
        return found

    read = _Sequences(list(sources.given_training), list(sources.given_validation))
    for path in sources.training:
        training, own = read_split(
            path, sources.read_as, invert=sources.invert, options=sources.labels
        )
        uses_own = bool(own) and sources.own_validation and not sources.validation
        (read.training if uses_own or sources.validation else read.uncut).extend(
            sequences(training)
        )
        read.validation += sequences(own if uses_own else [])
    for path in sources.validation:
        read.validation += sequences(
            read_datasets(path, sources.read_as, invert=sources.invert, options=sources.labels)
        )
    return read


def _sequences_of(dataset: Dataset, passers_by: bool) -> Iterable[LabelledSequence]:
    """A collection of outlined photos stays one, also when it is given beside bursts.

    So does one of boxed photos, which is how `passers_by` come.
    """
    frames = dataset.labelled
    lone = sum(len(sequence.frames) == 1 for sequence in dataset.sequences)
    is_collection = passers_by or all(x.kind == "mask" for x in frames)
    if dataset.is_bursts and lone > len(frames) / 2 and is_collection:
        by_name = sorted(frames, key=lambda frame: natural_key(frame.name))
        return [LabelledSequence(frame.name, (frame,)) for frame in by_name]
    return dataset.sequences


def _check_usable(training: list[LabelledSequence], recipe: Recipe) -> None:
    only_masks = all(map(_is_outlined, training))
    if recipe.model.frames > 1 and recipe.presence.steps and not only_masks:
        raise ZoomNextError(
            "A video model learns from masks on video frames, not from boxes, sorted folders or "
            "bursts. Start from an image model, such as --weights small."
        )
    is_stills = all(len(sequence.frames) == 1 for sequence in training)
    if recipe.model.frames > 1 and recipe.outlines and is_stills:
        raise ZoomNextError(
            f"A model of {recipe.model.frames} frames learns from video, and this data is separate "
            "pictures. Pass --as video if its folders are sequences."
        )


def _cut(
    read: _Sequences, twins: Twins, recipe: Recipe
) -> tuple[list[LabelledSequence], list[LabelledSequence]]:
    """Collections of photos are cut by themselves, so that adding one holds out the same bursts."""

    def kind_of(sequence: LabelledSequence) -> str:
        if _is_outlined(sequence):
            return "outlined"
        return "boxed" if recipe.presence.passers_by and not sequence.camera else "bursts"

    training, validation = list(read.training), list(read.validation)
    for kind in ("outlined", "bursts", "boxed"):
        if part := [x for x in read.uncut if kind_of(x) == kind]:
            share = recipe.validation if kind == "outlined" else _share_of_bursts(recipe)
            kept, held = hold_out(part, twins, share)
            training, validation = training + kept, validation + held
    return training, validation


def _share_of_bursts(recipe: Recipe) -> float:
    return recipe.validation if recipe.presence.validation is None else recipe.presence.validation


def _is_outlined(sequence: LabelledSequence) -> bool:
    return not sequence.camera and all(x.kind == "mask" for x in _labelled([sequence]))


def _outlined(sequences: list[LabelledSequence]) -> list[LabelledSequence]:
    """Without the frames whose labels are no masks."""
    kept = [
        replace(sequence, frames=tuple(x for x in sequence.frames if x.kind in ("mask", None)))
        for sequence in sequences
    ]
    return [sequence for sequence in kept if _labelled([sequence])]


def _bursts(
    sequences: list[LabelledSequence], facts: dict[LabelledFrame, PictureFacts]
) -> list[Burst]:
    """A video's frames count as lone pictures."""
    bursts: list[Burst] = []
    for sequence in sequences:
        shots = [Photo(x, facts[x].animals) if x.label else Photo(x) for x in sequence.frames]
        bursts += [shots] if sequence.camera else [[x] for x in shots if x.frame.label]
    return bursts


def _report_cut(
    training: list[LabelledSequence], variants: int, held: list[LabelledSequence], recipe: Recipe
) -> None:
    extra = f" and {counted(variants, 'variant')} of them" if variants else ""
    say(
        f"Training on {counted(len(_labelled(training)), 'picture')}{extra}; "
        f"validating on {len(_labelled(held)):,}."
    )
    if recipe.validation and not held:
        warn(
            "There are too few different pictures or sequences to hold any out, so there will "
            "be no scores, no fitted confidence and no best.safetensors. Label more, or give --val."
        )
    elif 0 < len(_labelled(held)) < _FEW_HELD_OUT:
        warn("Scores on so few held-out pictures are only a rough guide.")


def _labelled(sequences: list[LabelledSequence]) -> list[LabelledFrame]:
    return [frame for sequence in sequences for frame in sequence.frames if frame.label]


def _report_twins(
    twins: Twins,
    training: list[LabelledSequence],
    validation: list[LabelledSequence],
) -> None:
    home = {frame: x for x in training + validation for frame in x.frames}
    trained, held = set(_labelled(training)), set(_labelled(validation))
    leaks = [(a, b) for a, b in twins if {a, b} & trained and {a, b} & held]
    leaks += [(frame, frame) for frame in _labelled(validation) if frame in trained]
    repeats = [(a, b) for a, b in twins if home[a] is not home[b] and (a in held) == (b in held)]
    for pairs, meaning in (
        (repeats, "These pictures occur twice, or nearly so"),
        (leaks, "These pictures are in both training and validation, which flatters the scores"),
    ):
        if pairs:
            warn(f"{meaning}:{listed([f'{a.picture} = {b.picture}' for a, b in pairs])}")
