"""A person's outline of one animal among the others in its picture."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw

from zoomnext.core.boxes import iou
from zoomnext.objects.individuals import Individual, mask_of
from zoomnext.objects.regions import Box
from zoomnext.survey.corrections import Correction, claims, marked

Point = tuple[float, float]
_MOSTLY = 0.5  # of a find's pixels
_NEXT_FRAME = 0.3  # intersection over union of one animal's boxes


@dataclass(frozen=True)
class Stroke:
    points: list[Point]
    radius: float
    erase: bool


def brushed(animal: Individual, stroke: Stroke) -> np.ndarray:
    """(H, W) bool."""
    canvas, side = Image.fromarray(animal.mask), max(animal.picture_size)
    pen, ink = ImageDraw.Draw(canvas), int(not stroke.erase)
    radius = min(max(stroke.radius, 0.5), side)
    points = np.nan_to_num(stroke.points).clip(-side, 2 * side).tolist()
    pen.line([(x, y) for x, y in points], ink, round(2 * radius))
    for point in points:
        pen.circle(point, radius, ink)
    return np.asarray(canvas.convert("L")) > 0


def outlined(mask: np.ndarray, word: str, neighbours: Sequence[Individual]) -> Individual | None:
    """The pixels of a neighbour stay the neighbour's. None if no others are left."""
    size = mask.shape[1], mask.shape[0]
    taken = mask_of([x for x in neighbours if x.outline], size)
    while (own := mask & ~taken).any():
        new = Individual.of_pixels(own, (0, 0), 1, size)
        new = marked(new.box, size, new.outline, new.area, word)
        # One that is thin, or has no outline, keeps its whole box.
        claimed = zip(neighbours, claims(neighbours, Correction((new,))), strict=True)
        boxes = mask_of([marked(x.box, size) for x, mark in claimed if mark], size)
        if not (boxes & ~taken).any():
            return new
        taken |= boxes
    return None


def find_at(finds: Sequence[Individual], point: Point) -> Individual | None:
    def holds(found: Individual) -> bool:
        left, top, right, bottom = found.box
        is_within = left <= point[0] < right and top <= point[1] < bottom
        return is_within and bool(found.region[int(point[1]) - top, int(point[0]) - left])

    return next(filter(holds, finds), None)


def superseded(
    finds: Sequence[Individual], mask: np.ndarray, earlier: Box | None
) -> list[Individual]:
    """The finds that a followed outline takes the place of, the likest first.

    `earlier` is the box that it replaced in the frame before. That chain holds an earlier
    following that had strayed, however far.
    """

    def shared(found: Individual) -> int:
        left, top, right, bottom = found.box
        return int(np.count_nonzero(mask[top:bottom, left:right] & found.region))

    area = np.count_nonzero(mask)
    own = [x for x in finds if shared(x) >= _MOSTLY * min(x.area or area, area)]
    strayed = [x for x in finds if x.checked and earlier and iou(x.box, earlier) >= _NEXT_FRAME]
    if earlier and strayed and not any(x.checked for x in own):
        return [max(strayed, key=lambda x: iou(x.box, earlier)), *own]
    return sorted(own, key=shared, reverse=True)
