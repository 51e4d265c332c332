"""Mask files as labels."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from zoomnext.core.console import progress
from zoomnext.core.errors import UnreadableFileError
from zoomnext.core.files import is_job_folder
from zoomnext.core.threads import file_threads, in_threads
from zoomnext.labels.dataset import Label, LabelKind, Truth
from zoomnext.labels.fitting import laid_over, turned_with
from zoomnext.labels.mask_coding import MaskCoding, MaskSurvey, Ranges, decide
from zoomnext.labels.mask_values import OBJECT_ABOVE, WHITES, border_of, read_values
from zoomnext.labels.meanings import Meanings

_SAMPLED = 9
_WORTH_A_BAR = 500
_ALL_AROUND = 0.75  # of the border; no set's objects cover that much in nearly every picture


@dataclass(frozen=True)
class MaskFile:
    path: Path
    picture: Path | None = None
    more: tuple[Path, ...] = ()  # masks of the picture's other objects
    coding: MaskCoding | None = None  # its set's; without one, each file is a set of its own
    kind: LabelKind = "mask"
    format: str = "mask files"
    name: str = ""  # of its object, where a sorted folder gives it

    def truth(self, size: tuple[int, int]) -> Truth:
        return Truth.of_mask(self.read(size))

    def read(self, size: tuple[int, int]) -> np.ndarray:
        return laid_over(self.read_unresized(size), self.path, None, size)

    def read_unresized(self, picture_size: tuple[int, int]) -> np.ndarray:
        """The mask at its own size, which is where scores are taken."""
        mask = turned_with(self.decode(self.path), self.path, self.picture, picture_size)
        for path in self.more:
            other = turned_with(self.decode(path), path, self.picture, picture_size)
            mask = np.maximum(mask, laid_over(other, path, None, (mask.shape[1], mask.shape[0])))
        return mask

    def decode(self, path: Path) -> np.ndarray:
        file = read_values(path)
        return (self.coding or decide(MaskSurvey.of(path, file), None, False)[0]).mask(file)


def label_files(label: Label | None) -> list[Path]:
    return [] if not label else [label.path, *(label.more if isinstance(label, MaskFile) else ())]


def settle_coding(
    masks: Sequence[MaskFile],
    chosen: Ranges | None,
    invert: bool,
    set_name: str,
    meanings: Meanings,
) -> tuple[list[MaskFile], list[str]]:
    """A set's masks with the coding that all of them together show, and notes on it."""
    paths = [path for mask in masks for path in label_files(mask)]
    survey = MaskSurvey()
    with progress("Reading the masks", len(paths), shown=len(paths) > _WORTH_A_BAR) as advance:
        for one in in_threads(_survey, paths, file_threads()):
            survey.add(one)
            advance()
    coding, notes = decide(survey, chosen, invert, meanings)
    settled = [replace(mask, coding=coding) for mask in masks]
    if any(x.name == "mask" and is_job_folder(x.parent) for x in paths[0].parents):
        notes.append(
            f"Warning: the masks of {set_name} were written by `zoomnext predict`. Unless you "
            "have corrected them, they are the model's own guesses and not labels."
        )
    shares = _border_shares(settled)
    is_plain = not (chosen or invert) and survey.levels <= {0, *WHITES} and len(shares) > 1
    if is_plain and np.mean(np.greater(shares, _ALL_AROUND)) > 0.8:
        settled = [replace(mask, coding=replace(coding, invert=True)) for mask in masks]
        notes.append(
            f"The masks of {set_name} look inverted, with white all around, so black is read as "
            "the object. --mask-values 255 overrules this."
        )
    elif sum(share > 0.5 for share in shares) > len(shares) / 2:
        remedy = "leave out --invert-masks" if invert else "add --invert-masks"
        remedy = "give --mask-values" if chosen or len(survey.levels) > 2 else remedy
        notes.append(
            f"Warning: the masks of {set_name} look inverted: their object covers most of the "
            f"picture's border. If that is the background, {remedy}."
        )
    return settled, notes


def _survey(path: Path) -> MaskSurvey:
    try:
        return MaskSurvey.of(path, read_values(path))
    except UnreadableFileError:
        return MaskSurvey()  # reported by whoever uses the mask


def _border_shares(masks: Sequence[MaskFile]) -> list[float]:
    """How much of the border the object covers, in a sample of the masks that have both."""
    shares = []
    for label in masks[:: -(-len(masks) // _SAMPLED)]:
        try:
            mask = label.decode(label.path)
        except UnreadableFileError:
            continue
        if mask.min() < mask.max():
            shares.append(float(np.mean(border_of(mask) > OBJECT_ABOVE)))
    return shares
