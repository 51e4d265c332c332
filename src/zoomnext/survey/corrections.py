"""What a person has said of one picture, and how it is laid over the model's detections.

A correction is attached to places on a picture, never to a detection, so it outlives the
threshold and the model that it was made under.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from zoomnext.core.boxes import box_area, iou, shared_area
from zoomnext.labels.meanings import CATEGORIES, usual_meaning
from zoomnext.objects.individuals import ANIMAL, BY_PERSON, PERSON, VEHICLE, Individual
from zoomnext.objects.regions import Box, Size

# Intersections over unions. Side by side in a herd, two animals' boxes overlap a little.
_THE_VERY_FIND = 0.8
_SAME_ANIMAL = 0.5
_SAME_MISTAKE = 0.3
_INSIDE = 0.8  # of a detection's box: it is a piece of what was marked
UNBOXED = 999  # the `number` of animals that were only counted. Drawn ones have higher numbers
# What each EXIF orientation does to the stored pixels: transpose, then mirror across and down.
_TURNS = {2: (0, 1, 0), 3: (0, 1, 1), 4: (0, 0, 1), 5: (1, 0, 0), 6: (1, 1, 0), 7: (1, 1, 1)}
_TURNS |= {8: (1, 0, 1)}


class EventCount(NamedTuple):
    """A person's count of an event. Each picture that they saw of it carries the same `id`."""

    id: str
    animals: int
    species: str = ""  # of that event
    among: int = 1  # how many events this picture was in


@dataclass(frozen=True, slots=True)
class Correction:
    """All that has been said of one picture or video frame."""

    animals: tuple[Individual, ...] = ()  # confirmed or drawn
    rejected: tuple[Box, ...] = ()
    complete: bool = False  # it holds those animals and no others
    count: int | None = None
    event_counts: tuple[EventCount, ...] = ()
    species: str = ""  # of the animals that have none of their own
    tags: tuple[str, ...] = ()
    by: str = field(default="", compare=False)
    at: str = field(default="", compare=False)
    answers: tuple["Correction", ...] = ()  # where people disagree: what each of them said

    @property
    def stated_count(self) -> int | None:
        """How many animals a person has said that it holds."""
        return len(self.animals) if self.count is None and self.complete else self.count

    @property
    def reviewed(self) -> bool:
        return self.stated_count is not None and not self.answers

    @property
    def all_species(self) -> set[str]:
        return {self.species, *map(word_for, self.animals)} - {""}


NOTHING_SAID = Correction()


def category_named(word: str) -> str:
    """A person gives a category as they give a species: `person`, `hiker` and `truck` are none."""
    meaning = usual_meaning(word)
    return meaning if meaning and meaning in (PERSON, VEHICLE) else ANIMAL


def categories_reached(word: str) -> tuple[str, str]:
    """By a name for a whole picture. An animal's says nothing of the people and vehicles in it."""
    return ANIMAL, category_named(word)


def species_named(word: str) -> str:
    return "" if word.casefold() in CATEGORIES else word


def word_for(found: Individual) -> str:
    """What a person would type for its category and for the species that a person gave it."""
    if found.species_by == BY_PERSON:
        return found.species
    return "" if found.category == ANIMAL else found.category


def as_marked(found: Individual) -> Individual:
    """What a correction keeps of a detection."""
    return marked(found.box, found.picture_size, found.outline, found.area, word_for(found))


def marked(box: Box, size: Size, outline: str = "", area: int = 0, word: str = "") -> Individual:
    area = area if outline or area != box_area(box) else 0  # a bare box has no measurements
    found = Individual(box, area, 1.0, size, outline, checked=True)
    return named(found, word) if word else found


def claims(found: Sequence[Individual], correction: Correction) -> list[Individual | Box | None]:
    """For each of the model's detections, the animal or rejected box that speaks of it."""
    claimed: list[Individual | Box | None] = [None] * len(found)
    marks: list[Individual | Box] = [*correction.animals, *correction.rejected]
    for mark in marks if found else ():
        is_animal = isinstance(mark, Individual)
        box = mark.box if isinstance(mark, Individual) else mark
        shared = [iou(x.box, box) for x in found]
        if max(shared) >= _THE_VERY_FIND:  # so another find within its box is left alone
            place = shared.index(max(shared))
            if not isinstance(claimed[place], Individual) or is_animal:
                claimed[place] = mark
            continue
        # The threshold or the model is another now, or the box was drawn by hand.
        for place, x in enumerate(found):
            is_piece = shared_area(x.box, box) >= _INSIDE * box_area(x.box)
            is_same = shared[place] >= (_SAME_ANIMAL if is_animal else _SAME_MISTAKE)
            if (is_piece or is_same) and _lies_on(mark, x):
                claimed[place] = claimed[place] or mark
    return claimed


def _lies_on(mark: Individual | Box, found: Individual) -> bool:
    """A neighbour may be within an animal's box, and yet beside its outline."""
    if not (isinstance(mark, Individual) and mark.outline):
        return True
    left, top, right, bottom = np.subtract(found.box, mark.box[:2] * 2).clip(0)
    there = np.count_nonzero(mark.region[top:bottom, left:right])
    return bool(there >= _SAME_ANIMAL * min(found.area, mark.area))


def undecided(found: Sequence[Individual], correction: Correction) -> list[Individual]:
    """The model's detections that nobody has confirmed or rejected."""
    if correction.complete:
        return []
    return [x for x, mark in zip(found, claims(found, correction), strict=True) if not mark]


def corrected(found: Sequence[Individual], correction: Correction) -> list[Individual]:
    """A person's animals come first, with a confidence of 1."""
    pairs = list(zip(found, claims(found, correction), strict=True))
    detections = []
    for animal in correction.animals:
        own = next((x for x, mark in pairs if mark is animal), None)
        if own is None:
            left, top, *_ = animal.box
            animal = replace(animal, number=UNBOXED + 1 + left + top * animal.picture_size[0])
        else:
            animal = replace(animal, number=own.number, track=own.track)
            if (own.box, own.area) == (animal.box, animal.area):
                animal = replace(animal, shape=own.shape, camouflage=own.camouflage)
        detections.append(animal)
    if not correction.complete:
        detections += [x for x, mark in pairs if not mark]
    if not correction.species:
        return detections
    meant = categories_reached(correction.species)
    return [
        named(x, correction.species) if x.species_by != BY_PERSON and x.category in meant else x
        for x in detections
    ]


def named(found: Individual, word: str) -> Individual:
    """An empty word takes its species away, and leaves its category."""
    category, species = category_named(word) if word else found.category, species_named(word)
    by = BY_PERSON if species else ""
    return replace(
        found, category=category, species=species, species_by=by, species_confidence=None
    )


def turned(correction: Correction, before: int, now: int, size: Size) -> Correction:
    """For a picture whose EXIF orientation has changed since. `size` is its present one."""
    was, wanted = (_TURNS.get(orientation, (0, 0, 0)) for orientation in (before, now))

    def moved(box: Box, region: np.ndarray | None) -> Individual:
        canvas = np.zeros(size if was[0] != wanted[0] else size[::-1], bool)
        canvas[box[1] : box[3], box[0] : box[2]] = True if region is None else region
        canvas = canvas[:: 1 - 2 * was[2], :: 1 - 2 * was[1]]
        canvas = canvas.T if was[0] != wanted[0] else canvas
        return Individual.of_pixels(
            canvas[:: 1 - 2 * wanted[2], :: 1 - 2 * wanted[1]], (0, 0), 1, size
        )

    animals = (
        replace(x, box=new.box, outline=x.outline and new.outline)
        for x in correction.animals
        for new in [moved(x.box, x.region)]
    )
    rejected = tuple(moved(box, None).box for box in correction.rejected)
    return replace(correction, animals=tuple(animals), rejected=rejected)
