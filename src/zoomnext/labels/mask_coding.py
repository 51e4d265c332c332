"""Deciding once, from all of a set's masks, which of their values are the object."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from zoomnext.core.console import counted
from zoomnext.core.errors import UnreadableFileError, ZoomNextError
from zoomnext.labels.label_maps import find_label_map
from zoomnext.labels.mask_values import (
    BLACK_BELOW,
    COLOUR,
    OBJECT_ABOVE,
    VOC_VOID,
    WHITES,
    MaskValues,
    as_mask,
    border_of,
    colour_value,
    contacts,
    dim_plateau,
    levels_of,
)
from zoomnext.labels.meanings import Meanings, is_background_name

Ranges = tuple[tuple[int, int], ...]  # of values, with both ends

_BANDS = (127, 128, *WHITES)  # the values that tools give to an undecided rim
_RARE = 0.1  # of a set's masks
_CLASS_NUMBERS_BELOW = 64  # grey levels that are meant to be seen start about here
_OVERRULE = "--mask-values overrules this"


@dataclass(frozen=True)
class MaskCoding:
    ground: frozenset[int] = frozenset({0})  # every other number is the object
    chosen: Ranges | None = None  # the user's own choice of the object's values
    invert: bool = False
    dim_patches_count: bool = False
    faint_is_noise: bool = False

    def mask(self, file: MaskValues) -> np.ndarray:
        values, mask = file.values, file.shades
        if self.chosen:
            inside = [(values >= low) & (values <= high) for low, high in self.chosen]
            mask = as_mask(np.logical_or.reduce(inside))
        elif mask is None and self.faint_is_noise and _is_faint_and_white(levels_of(values)):
            mask = as_mask(values >= BLACK_BELOW)
        elif mask is None:
            mask = as_mask(np.logical_and.reduce([values != value for value in self.ground]))
        elif self.dim_patches_count and (level := dim_plateau(mask)):
            mask = as_mask(mask > level // 2)
        return 255 - mask if self.invert else mask


def parse_values(text: str) -> Ranges:
    """From `1,2,100-200,#ff0000`."""
    ranges = []
    for word in re.sub(r"\s*[-–]\s*", "-", text).replace(",", " ").replace(";", " ").split():
        if re.fullmatch("#[0-9a-fA-F]{6}", word):
            ranges.append((colour_value(*bytes.fromhex(word[1:])),) * 2)
        elif span := re.fullmatch("([0-9]{1,9})(?:-([0-9]{1,9}))?", word):
            low, high = sorted((int(span[1]), int(span[2] or span[1])))
            ranges.append((low, high))
        else:
            ranges = []
            break
    if not ranges:
        raise ZoomNextError(
            f"--mask-values {text!r} is not a list of numbers, ranges and colours. "
            "Write it like 1,2 or 100-255 or '#ff0000'"
        )
    return tuple((low, high) for low, high in ranges)


@dataclass
class MaskSurvey:
    """What a set's masks hold. Surveys of single files add up."""

    files: Counter[str] = field(default_factory=Counter)  # by what they hold
    examples: dict[str, Path] = field(default_factory=dict)
    levels: set[int] = field(default_factory=set)  # of the files that hold numbers
    border: Counter[int] = field(default_factory=Counter)
    along_band: Counter[int] = field(default_factory=Counter)  # by the band's value
    along_ground: Counter[int] = field(default_factory=Counter)
    first: int | None = None

    @classmethod
    def of(cls, path: Path, file: MaskValues) -> "MaskSurvey":
        if file.shades is not None:
            holds = "dim patch" if dim_plateau(file.shades) else "shades"
            return cls(Counter([holds]), {holds: path})
        levels = levels_of(file.values)
        others = set(levels.tolist()) - {0}
        holds = "empty" if not others else "white" if others <= {*WHITES} else "numbers"
        if holds == "numbers" and not others.isdisjoint(WHITES):
            holds = "faint and white" if _is_faint_and_white(levels) else "numbers and white"
        survey = cls(Counter([holds]), {holds: path}, set(levels.tolist()), first=file.first)
        values, counts = np.unique(border_of(file.values), return_counts=True)
        survey.border.update(dict(zip(values.tolist(), counts.tolist(), strict=True)))
        for band in others.intersection(_BANDS) if len(others) > 1 else ():
            survey.along_band[band], survey.along_ground[band] = contacts(file.values, band)
        return survey

    def add(self, other: "MaskSurvey") -> None:
        self.files.update(other.files)
        self.examples = other.examples | self.examples
        self.levels |= other.levels
        self.border.update(other.border)
        self.along_band.update(other.along_band)
        self.along_ground.update(other.along_ground)
        self.first = other.first if self.first is None else self.first

    def is_band(self, value: int) -> bool:
        """Whether it lies around the other classes, between them and the ground."""
        return self.along_band[value] > 2 * self.along_ground[value]

    def is_rare(self, *holds: str) -> bool:
        marked = self.files.total() - self.files["empty"]
        return sum(self.files[name] for name in holds) <= _RARE * marked


def decide(
    survey: MaskSurvey, chosen: Ranges | None, invert: bool, meanings: Meanings | None = None
) -> tuple[MaskCoding, list[str]]:
    """The coding, and what to tell the user of it."""
    levels = survey.levels
    if chosen:
        objects = {x for x in levels if any(low <= x <= high for low, high in chosen)}
        if not objects and not (survey.files["shades"] or survey.files["dim patch"]):
            raise ZoomNextError(
                f"No mask has a value that --mask-values names. They have {_spelt(levels)}"
            )
        told = [f"Mask values: {_spelt(objects)} as the object, as you chose."] if objects else []
        return MaskCoding(chosen=chosen, invert=invert), told

    notes = []
    count_dim = bool(survey.files["dim patch"]) and not survey.is_rare("dim patch")
    if survey.files["dim patch"]:
        fate = (
            "count as the object too" if count_dim else f"are under {OBJECT_ABOVE + 1}: no object"
        )
        notes.append(
            f"Warning: {counted(survey.files['dim patch'], 'soft or JPEG mask')}, such as "
            f"{survey.examples['dim patch']}, have patches of a darker level, which {fate}. "
            f"{_OVERRULE}."
        )
    if levels <= {0, *WHITES} or len(levels) == 1:
        # Among masks whose ground is not quite black, an empty one has that level alone.
        dark = {x for x in levels if x < BLACK_BELOW and survey.files["shades"]}
        return MaskCoding(frozenset({0, *dark}), None, invert, count_dim), notes

    label_map = find_label_map(next(iter(survey.examples.values())))
    names = (
        {value: name for value, name in label_map[1].items() if value in levels}
        if label_map
        else {}
    )
    meanings = meanings or Meanings()
    ground = {
        value
        for value, name in names.items()
        if (meanings.chosen_for(name) or "empty" * is_background_name(name)) == "empty"
    }
    is_sure = bool(ground) or 0 in levels
    if 0 in levels and not (ground and 0 in names):
        ground.add(0)
    ground = ground or {_commonest_on_border(survey)}
    meant = {value: meanings.of(name, is_drawn=True) for value, name in names.items()}
    classes = {value for value, meaning in meant.items() if meaning == "animal"}
    # People and vehicles are the object only of a set that has no other.
    classes = classes or {value for value in meant if meant[value] in ("person", "vehicle")}
    void, is_plainly_void = _void(survey, ground, classes - ground)
    void |= names.keys() - classes - ground
    noise = survey.files["faint and white"] > 0 and not void and not names
    noise = noise and survey.is_rare("faint and white", "numbers and white")

    objects = levels - ground - void
    said = [f"{_spelt(objects)} as the object", f"{_spelt(ground)} as background"]
    said += [f"{_spelt(void)} as void, which counts as background"] if void else []
    source = f", by {label_map[0].name}" if label_map and names else ""
    is_sure = (is_sure and is_plainly_void) or (levels == {1, 2, 3} and bool(void))
    warning = "" if is_sure else "Warning: "
    notes.append(f"{warning}Mask values{source}: {'; '.join(said)}. {_OVERRULE}.")
    for words, values in (("the object", objects), ("no object", levels - objects)):
        if named := ", ".join(names[value] for value in sorted(values) if names.get(value)):
            notes.append(f"Read as {words}: {named}.")
    if noise:
        notes.append(
            f"In {counted(survey.files['faint and white'], 'mask')} with a white object, such as "
            f"{survey.examples['faint and white']}, levels under {BLACK_BELOW} count as noise."
        )
    # A white background has been found already, so the option has nothing left to turn over.
    invert = invert and (0 in ground or ground.isdisjoint(WHITES))
    return MaskCoding(frozenset(ground | void), None, invert, count_dim, noise), notes


def _commonest_on_border(survey: MaskSurvey) -> int:
    value, count = survey.border.most_common(1)[0]
    if count > survey.border.total() / 2:
        return value
    if survey.first is not None:
        return survey.first
    raise UnreadableFileError(
        next(iter(survey.examples.values())),
        f"the masks' values are {_spelt(survey.levels)}, with no 0 for background. "
        "Name the object's with --mask-values",
    )


def _void(survey: MaskSurvey, ground: set[int], classes: Collection[int]) -> tuple[set[int], bool]:
    """The values that mark undecided pixels, and whether the masks leave no doubt of it."""
    levels = survey.levels - ground
    if survey.levels == {1, 2, 3} and ground == {2}:  # Oxford-IIIT Pet's trimaps
        return {3} - {*classes}, True
    void = (levels & {VOC_VOID}) - {*classes}
    white = max((levels & {*WHITES}) - {*classes}, default=None)
    if white is None or white - 1 in levels:  # instance numbers may run up to it
        return void, True
    others = levels - {white} - void
    if others in ({127}, {128}) and survey.is_band(*others):  # a trimap for matting
        return others - {*classes}, False
    together = survey.files["faint and white"] + survey.files["numbers and white"]
    if not together or survey.files["white"] > together + survey.files["numbers"]:
        return void, True
    if survey.is_band(white):
        return void | {white}, max(others, default=0) < _CLASS_NUMBERS_BELOW
    if max(others, default=0) < _CLASS_NUMBERS_BELOW * (1 if white == 255 else 256):
        return void | {white}, False
    return void, True


def _is_faint_and_white(levels: np.ndarray) -> bool:
    return bool(len(levels) > 1 and levels[-1] == 255 and 0 < levels[-2] < BLACK_BELOW)


def _spelt(values: Iterable[int]) -> str:
    words = [f"#{x - COLOUR:06x}" if x >= COLOUR else str(x) for x in sorted(values)]
    if len(words) > 8:
        return f"{', '.join(words[:3])} and {len(words) - 3:,} more up to {words[-1]}"
    return ", ".join(words) or "nothing"
