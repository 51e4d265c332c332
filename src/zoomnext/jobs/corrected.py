"""The model's word with a person's laid over it, for reports and for pictures alike."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from zoomnext.jobs.corrections import Correction, Mark
from zoomnext.jobs.record import Found, Look
from zoomnext.labels.coco import decode_rle, encode_rle
from zoomnext.objects.individuals import Individual
from zoomnext.objects.regions import Box, FoundObject, Size, extent, mask_and_objects
from zoomnext.objects.result import Result
from zoomnext.objects.rows import described

# Intersections over unions. Side by side in a herd, two animals' boxes overlap a little.
_THE_VERY_FIND = 0.8
_SAME_ANIMAL = 0.5
_SAME_MISTAKE = 0.3
_INSIDE = 0.8  # of a find's box: it is a piece of what was marked


def mark_of(box: Box, region: np.ndarray, species: str = "") -> Mark:
    """An animal, from its pixels inside `box`. The mark's own box is tight."""
    rows, columns = extent(region)
    left, top = box[:2]
    tight = left + columns.start, top + rows.start, left + columns.stop, top + rows.stop
    own = region[rows, columns]
    return Mark(tight, True, encode_rle(own)["counts"], int(np.count_nonzero(own)), species)


def region_in(mark: Mark) -> np.ndarray:
    left, top, right, bottom = mark.box
    shape = bottom - top, right - left
    return (
        decode_rle({"size": shape, "counts": mark.outline})
        if mark.outline
        else np.ones(shape, bool)
    )


def claims(boxes: Sequence[Sequence[int]], marks: Sequence[Mark]) -> list[Mark | None]:
    """For each of the model's boxes, the mark that speaks of the same thing."""
    claimed: list[Mark | None] = [None] * len(boxes)
    for mark in marks if boxes else ():
        shared, inside = zip(*(overlaps(box, mark.box) for box in boxes), strict=True)
        if max(shared) >= _THE_VERY_FIND:  # so another find within its box is left alone
            claimed[shared.index(max(shared))] = mark
            continue
        # The threshold or the model is another now, or the box was drawn by hand.
        enough = _SAME_ANIMAL if mark.animal else _SAME_MISTAKE
        for place in range(len(boxes)):
            if shared[place] >= enough or inside[place] >= _INSIDE:
                claimed[place] = claimed[place] or mark
    return claimed


def overlaps(box: Sequence[int], other: Sequence[int]) -> tuple[float, float]:
    """The area that they share, over their union and over the first's area."""
    sides = (min(box[x + 2], other[x + 2]) - max(box[x], other[x]) for x in (0, 1))
    across, down = (max(0, side) for side in sides)
    own, others = (max(1, (x[2] - x[0]) * (x[3] - x[1])) for x in (box, other))
    return across * down / (own + others - across * down), across * down / own


def corrected_look(
    look: Look, correction: Correction | None, *, rle: bool = False, shapes: bool = False
) -> Look:
    """A person's animals come first, with a confidence of 1.

    `rle` gives them COCO's masks, and `shapes` their measurements.
    """
    if correction is None:
        return look
    claimed = claims([found["box"] for found in look["objects"]], correction.marks)
    pairs = list(zip(look["objects"], claimed, strict=True))
    finds = []
    for mark in correction.animals:
        found = Found(box=list(mark.box), area=mark.area, confidence=1.0, checked=True)
        if tracks := [x["track"] for x, its in pairs if its is mark and "track" in x]:
            found["track"] = tracks[0]
        if species := mark.species or correction.species:
            found["species"] = species
        size = look["size"][0], look["size"][1]
        if rle:
            found["rle"] = encode_rle(region_in(mark), mark.box[:2], size)
        if shapes and mark.outline:  # a bare box has none
            found["shape"] = described([_individual(mark, size)], shapes=True)[0]["shape"]
        for own, its in pairs:
            if its is mark and own["area"] == mark.area and "camouflage" in own:
                found["camouflage"] = own["camouflage"]
        finds.append(found)
    if not correction.complete:
        finds += [found for found, mark in pairs if not mark]
    corrected = look | {"objects": finds, "checked_by": correction.by, "checked_at": correction.at}
    if correction.reviewed:
        corrected["checked"] = True
    if correction.count is not None:
        corrected["count"] = correction.count
    if correction.event_count is not None:
        corrected["event_count"] = correction.event_count
    if correction.species:
        corrected["species"] = correction.species
    if correction.tags:
        corrected["tags"] = list(correction.tags)
    return corrected


def corrected_result(result: Result, correction: Correction | None) -> Result:
    if correction is None or not (correction.marks or correction.complete):
        return result
    return _CorrectedResult(result, correction)


class _CorrectedResult(Result):
    """Its probabilities stay the model's."""

    def __init__(self, result: Result, correction: Correction) -> None:
        self._prediction, self._cut, self._pixels = result._prediction, result._cut, result._pixels
        self.frame_number, self.time = result.frame_number, result.time
        self._uncorrected, self._correction = result, correction
        claimed = claims([x.box for x in result.individuals], correction.marks)
        self._pairs = list(zip(result.individuals, claimed, strict=True))

    @cached_property
    def individuals(self) -> list[Individual]:
        marked = [
            replace(
                _individual(mark, self._size),
                track=next((x.track for x, its in self._pairs if its is mark), None),
            )
            for mark in self._correction.animals
        ]
        return marked + [x for x, mark in self._pairs if not (mark or self._correction.complete)]

    @cached_property
    def _regions(self) -> tuple[np.ndarray, list[FoundObject]]:
        mask = np.zeros(self._size[::-1], bool)
        if not self._correction.complete:
            mask |= self._uncorrected.mask
            for found in (found for found, mark in self._pairs if mark):
                _window(mask, found.box)[found.region] = False
        for mark in self._correction.animals:
            _window(mask, mark.box)[region_in(mark)] = True
        return mask, []

    @property
    def objects(self) -> list[FoundObject]:
        whole = replace(self._cut, threshold=0.5, min_area=0)
        return mask_and_objects(self.mask.astype(np.float32), self._size, whole)[1]


def _individual(mark: Mark, size: Size) -> Individual:
    return Individual(mark.box, mark.area, 1.0, region_in(mark), size)


def _window(mask: np.ndarray, box: Box) -> np.ndarray:
    return mask[box[1] : box[3], box[0] : box[2]]
