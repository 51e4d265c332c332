"""From the folders that the user names to checked training and validation examples."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from zoomnext.core.console import counted, listed, say, warn
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.recipe import Recipe
from zoomnext.labels.dataset import LabelledFrame, LabelledSequence
from zoomnext.labels.reader import ReadAs, read_datasets
from zoomnext.training.examples import Example, training_clips
from zoomnext.training.holdout import find_twins, hold_out, summarise
from zoomnext.training.variants import plan_variants

_FEW_HELD_OUT = 5


@dataclass(frozen=True)
class DataSources:
    training: tuple[Path, ...]
    validation: tuple[Path, ...] = ()
    read_as: ReadAs = None
    invert: bool = False


@dataclass(frozen=True)
class Corpus:
    training: list[Example]
    validation: list[LabelledSequence]
    fingerprint: str  # differs when the pictures, the labels or the split do


def read_corpus(sources: DataSources, recipe: Recipe, *, speaks: bool = True) -> Corpus:
    training = _read(sources.training, sources, for_training=True, speaks=speaks)
    validation = _read(sources.validation, sources, for_training=False, speaks=speaks)
    if recipe.model.frames > 1 and all(len(sequence.frames) == 1 for sequence in training):
        raise ZoomNextError(
            f"A model of {recipe.model.frames} frames learns from video, and this data is separate "
            "pictures. Pass --as video if its folders are sequences."
        )
    summaries = summarise(_labelled(training + validation), shown=speaks)
    if not any(summaries[frame].box for frame in _labelled(training)):
        raise ZoomNextError("Every training label is empty. Label some objects, and run again.")
    twins = find_twins(summaries)
    if not sources.validation:
        training, validation = hold_out(training, twins, recipe.validation)
    examples: list[Example] = [
        clip for sequence in training for clip in training_clips(sequence, recipe.model.frames)
    ]
    variants = plan_variants({x: summaries[x] for x in _labelled(training)}, recipe.variants)
    if speaks:
        _report_twins(twins, training, validation)
        extra = f" and {counted(len(variants), 'variant')} of them" if variants else ""
        say(
            f"Training on {counted(len(_labelled(training)), 'picture')}{extra}; "
            f"validating on {len(_labelled(validation)):,}."
        )
        if recipe.validation and not validation:
            warn(
                "There are too few different pictures or sequences to hold any out, so there will "
                "be no scores and no best.safetensors. Label more, or give --val."
            )
        elif 0 < len(_labelled(validation)) < _FEW_HELD_OUT:
            warn("Scores on so few held-out pictures are only a rough guide.")
    digest = hashlib.sha256()
    for part in (training, validation):
        digest.update(repr([len(sequence.frames) for sequence in part]).encode())
        for frame in _labelled(part):
            digest.update(summaries[frame].thumbnails.tobytes())
    return Corpus([*examples, *variants], validation, digest.hexdigest())


def _read(
    paths: tuple[Path, ...], sources: DataSources, *, for_training: bool, speaks: bool
) -> list[LabelledSequence]:
    sequences: list[LabelledSequence] = []
    for path in paths:
        for dataset in read_datasets(
            path, sources.read_as, invert=sources.invert, for_training=for_training
        ):
            sequences += [x for x in dataset.sequences if _labelled([x])]
            for note in dataset.notes if speaks else ():
                say(note)
    return sequences


def _labelled(sequences: list[LabelledSequence]) -> list[LabelledFrame]:
    return [frame for sequence in sequences for frame in sequence.frames if frame.label]


def _report_twins(
    twins: list[tuple[LabelledFrame, LabelledFrame]],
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
