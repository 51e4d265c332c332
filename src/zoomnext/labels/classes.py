"""Applying the meanings of a set's class and folder names to its labels, and telling of them."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from zoomnext.core.console import counted
from zoomnext.labels.dataset import Box, LabelledFrame, SortedPicture
from zoomnext.labels.drawings import Drawing
from zoomnext.labels.masks import MaskFile
from zoomnext.labels.meanings import CATEGORIES, Category, Meaning, Meanings, species_in
from zoomnext.labels.shapes import Shape

_TOLD: dict[Meaning, str] = {
    "animal": "an animal or other object",
    "person": "a person",
    "vehicle": "a vehicle",
    "empty": "empty",
    "ignore": "no label",
}


@dataclass(frozen=True)
class ClassRules:
    meanings: Meanings = field(default_factory=Meanings)
    counted: tuple[Category, ...] = ("animal",)  # what makes a picture's truth
    trust_sequences: bool = False  # a sequence's label is each of its pictures'
    is_sorted: bool = False  # the path's folders are species, also without an empty one


class Subject(NamedTuple):
    """An animal, a person or a vehicle that a label names."""

    category: Category
    name: str  # of its class or folder, as written; YOLO's number where the set has no names
    box: Box | None  # None: it is somewhere in the picture

    @property
    def species(self) -> str:
        return species_in(self.name) if self.category == "animal" else ""


def subjects_of(frame: LabelledFrame, size: tuple[int, int]) -> list[Subject]:
    """Of every category, counted or not. `size` is the upright picture's (W, H)."""
    label = frame.label
    if isinstance(label, Drawing):
        shapes = [x for x in label.entry.shapes or () if x.category]
        # Where the picture has one species' tag and nameless boxes, they are of that species.
        tagged = {x.name for x in shapes if x.form == "tag" and x.category == "animal"}
        drawn = [x for x in shapes if x.form != "tag"]
        if len(tagged) == 1:
            nameless = [x for x in drawn if x.category == "animal" and not species_in(x.name)]
            drawn = [replace(x, name=min(tagged)) if x in nameless else x for x in drawn]
        placed = {x.name for x in drawn} | {x.category for x in drawn}
        shapes = drawn + [x for x in shapes if x.form == "tag" and x.name not in placed]
        pairs = zip(shapes, label.places(shapes, size), strict=True)
        return [Subject(x.category, x.name, box) for x, box in pairs if x.category]
    if isinstance(label, SortedPicture):
        return [Subject(x, label.name, None) for x in CATEGORIES if x == label.meaning]
    name, boxes = label.name if isinstance(label, MaskFile) else "", frame.truth(size).boxes
    return [Subject("animal", name, box) for box in ((None,) if boxes is None else boxes)]


def understand(
    frames: Sequence[LabelledFrame], rules: ClassRules
) -> tuple[list[LabelledFrame], list[str]]:
    """Frames whose shapes know their meaning, and notes.

    A picture with nothing that counts, but with a person or something undecided, is neither
    occupied nor empty, and loses its label.
    """
    shapes = [x for frame in frames for x in _shapes(frame)]
    meanings = {
        (name, is_drawn): rules.meanings.of(name, is_drawn=is_drawn)
        for name, is_drawn in {(x.name, x.form != "tag") for x in shapes}
    }
    there = [x for x in shapes if meanings[x.name, x.form != "tag"] in CATEGORIES]
    kinds = {meanings[x.name, x.form != "tag"] for x in there}
    # Nobody outlines passers-by and nothing else: such a set is about people or vehicles.
    is_about_them = "animal" not in kinds and all(x.paint for x in there)
    counts = CATEGORIES if is_about_them else rules.counted

    pictures: dict[Meaning, Counter[str]] = defaultdict(Counter)
    dropped: dict[str, list[str]] = defaultdict(list)
    understood = []
    for frame in frames:
        own = [replace(x, meaning=meanings[x.name, x.form != "tag"]) for x in _shapes(frame)]
        own = [x if x.meaning in counts else replace(x, is_counted=False) for x in own]
        for meaning, name in dict.fromkeys((x.meaning, x.name) for x in own):
            pictures[meaning or "animal"][name] += 1
        sure = [x for x in own if rules.trust_sequences or not x.of_sequence]
        label = frame.label
        if not is_about_them and any(x.meaning == "person" for x in own):
            frame = replace(frame, is_private=True)
        if not any(x.is_object for x in sure) and (why := _doubt(own)):
            dropped[why].append(frame.name)
            frame = replace(frame, label=None, is_set_aside=True)
        elif isinstance(label, Drawing) and own:
            entry = replace(label.entry, shapes=tuple(own))
            frame = replace(frame, label=replace(label, entry=entry))
        understood.append(frame)
    notes = _told(pictures, counts)
    for why, names in dropped.items():
        notes.append(f"Left out {counted(len(names), 'picture')}, such as {names[0]}, {why}.")
    return understood, notes


def names_in(frames: Sequence[LabelledFrame]) -> set[str]:
    return {shape.name for frame in frames for shape in _shapes(frame)}


def _shapes(frame: LabelledFrame) -> tuple[Shape, ...]:
    if isinstance(frame.label, SortedPicture):
        return (Shape(frame.label.name, "tag"),)
    return (frame.label.entry.shapes or ()) if isinstance(frame.label, Drawing) else ()


def _doubt(shapes: list[Shape]) -> str:
    """Why a picture in which nothing counts for sure cannot be called empty, if so."""
    if any(x.is_object for x in shapes):
        return (
            "whose label is the whole sequence's, so that they may show nothing. "
            "--trust-sequence-labels takes it for each picture's"
        )
    if any(x.category for x in shapes):
        return "with only people or vehicles, which are neither animals nor false alarms"
    return "whose class or folder is no label" if any(x.meaning == "ignore" for x in shapes) else ""


def _told(pictures: dict[Meaning, Counter[str]], counts: Sequence[Category]) -> list[str]:
    notes = []
    for meaning, words in _TOLD.items():
        names = sorted(pictures.get(meaning, {}).items())
        if listed := ", ".join(f"{name} ({count:,})" for name, count in names if name):
            also = ", and counted as the object" * (meaning != "animal" and meaning in counts)
            notes.append(f"Read as {words}{also}: {listed}.")
    if notes:
        notes[-1] += " --label NAME=MEANING overrules this."
    return notes
