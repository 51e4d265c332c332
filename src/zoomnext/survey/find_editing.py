"""Edits of one find in a picture: its outline, its name, or whether it is one."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from zoomnext.core.boxes import box_area, iou
from zoomnext.core.errors import ZoomNextError
from zoomnext.objects.individuals import ANIMAL, Individual
from zoomnext.objects.prompt import Prompt
from zoomnext.objects.regions import Box
from zoomnext.survey.corrections import (
    Correction,
    as_marked,
    claims,
    marked,
    named,
    undecided,
    word_for,
)
from zoomnext.survey.edits import ConflictError, Edit, refuse_naming_people
from zoomnext.survey.outlining import brushed, find_at, outlined, superseded
from zoomnext.survey.records import FrameRecord, taxon_of

_LEAST_OWN = 0.25  # of a new outline: less is only the rim of a neighbour
_STILL_THE_FIND = 0.5  # intersection over union: at another threshold, or drawn again
# The animal's (H, W) pixels, from a prompt and any outline that it corrects.
Outliner = Callable[[FrameRecord, Prompt, np.ndarray | None], np.ndarray | None]


def edited_find(
    frame: FrameRecord, before: Correction, edit: Edit, box: Box, outline: Outliner
) -> Correction:
    width, height = frame.size
    if not (0 <= box[0] < box[2] <= width and 0 <= box[1] < box[3] <= height):
        raise ZoomNextError("The box does not lie within the picture. Draw it again.")
    if edit.action == "clear":
        after = replace(
            before,
            animals=tuple(x for x in before.animals if iou(box, x.box) < _STILL_THE_FIND),
            rejected=tuple(x for x in before.rejected if iou(box, x) < _STILL_THE_FIND),
        )
        return replace(after, complete=before.complete and after == before)
    shown = _marks(frame, before)
    meant = max(shown, key=lambda x: iou(box, x.box), default=None)
    # The page knows a find's very box. A mere overlap would hit a neighbour once it has gone.
    enough = _STILL_THE_FIND if edit.action == "add" or edit.scope == "repeats" else 1
    meant = meant if meant and iou(box, meant.box) >= enough else None
    if edit.action == "add" and edit.points:
        meant = find_at(shown, edit.points[0])
    if meant is None and edit.scope == "repeats":  # this one has been dealt with by itself
        return before
    if meant is None and edit.action != "add":
        raise ConflictError("That find is no longer there. Look at the picture again.")
    neighbours = [x for x in shown if x is not meant]
    if edit.action in ("add", "click"):
        changed: Individual | None = _prompted(frame, edit, box, meant, neighbours, outline)
    else:
        assert meant
        changed = _changed(meant, edit, neighbours)
    after = _replaced(frame, before, [meant] if meant else [], changed)
    return after if edit.scope == "repeats" else _settled(frame, after)


def followed(
    frame: FrameRecord, mask: np.ndarray, animal: Individual, earlier: Box | None
) -> tuple[Correction, Box | None] | None:
    """With that animal at `mask`; and the box that it replaces, as `superseded` takes it."""
    shown = _marks(frame, frame.correction)
    old = superseded(shown, mask, earlier)
    if not (new := outlined(mask, word_for(animal), [x for x in shown if x not in old])):
        return None
    after = _settled(frame, _replaced(frame, frame.correction, old, new))
    return replace(after, answers=()), old[0].box if old else None


def _marks(frame: FrameRecord, said: Correction) -> list[Individual]:
    """Its finds as a correction would keep them. Only a person's are `checked`."""
    waiting = (replace(as_marked(x), checked=False) for x in undecided(frame.found, said))
    return [*said.animals, *waiting]


def _replaced(
    frame: FrameRecord, before: Correction, old: Sequence[Individual], new: Individual | None
) -> Correction:
    """It keeps the place of the animal that it replaces, or else comes first."""
    animals: list[Individual | None] = [x for x in before.animals if x not in old]
    place = next((place for place, x in enumerate(before.animals) if x in old), 0)
    animals.insert(place, new and replace(new, checked=True))
    after = replace(before, animals=tuple(filter(None, animals)))
    beside = {x.box for x in _marks(frame, before) if x not in old}
    for gone in () if new else old:  # a drawn one's box may have a neighbour in it
        claimed = claims(frame.found, Correction(rejected=(gone.box,)))
        if not any(mark and x.box in beside for x, mark in zip(frame.found, claimed, strict=True)):
            after = replace(after, rejected=(*after.rejected, gone.box))
    # What is erased from the model's find must not come back as a second animal.
    freed = (x.box for x in undecided(frame.found, after) if x.box not in beside)
    return replace(after, rejected=(*after.rejected, *freed))


def _settled(frame: FrameRecord, said: Correction) -> Correction:
    """Whoever settles the last find of an open picture has seen the picture."""
    if undecided(frame.found, said):
        return said
    is_more = (said.count or 0) > len(said.animals)
    return replace(said, complete=True, count=said.count if is_more else None)


def _prompted(
    frame: FrameRecord,
    edit: Edit,
    box: Box,
    meant: Individual | None,
    neighbours: Sequence[Individual],
    outline: Outliner,
) -> Individual:
    word = word_for(meant) if meant else ""
    is_box = edit.action == "add" and not edit.points
    prompt = Prompt(box) if is_box else Prompt(None, edit.points, edit.not_points)
    mask = outline(frame, prompt, meant.mask if meant and not is_box else None)
    if mask is None:
        return marked(box, frame.size, word=word)
    # A box within a larger find is for one of the animals that the model has run together.
    smaller = [x for x in neighbours if not is_box or box_area(x.box) < box_area(box)]
    for kept in (neighbours, smaller):
        new = outlined(mask, word, kept)
        if new and (meant or new.area >= _LEAST_OWN * np.count_nonzero(mask)):
            return new
    raise ZoomNextError(
        "That outlines a find that is there already. Choose the find to correct it, or point "
        "more closely at the missed animal."
    )


def _changed(animal: Individual, edit: Edit, neighbours: Sequence[Individual]) -> Individual | None:
    if edit.action == "reject":
        return None
    if edit.action == "species":
        refuse_naming_people([taxon_of(animal)], edit.text)
        is_same = edit.text.casefold() == ANIMAL == animal.category
        return animal if is_same else named(animal, edit.text)
    if not (stroke := edit.stroke):
        return animal
    return outlined(brushed(animal, stroke), word_for(animal), [] if stroke.erase else neighbours)
