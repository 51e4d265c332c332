"""Stumps and tufts: detections at one place in many of a camera's separate events."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from zoomnext.core.boxes import iou
from zoomnext.objects.regions import Box
from zoomnext.survey.events import Event
from zoomnext.survey.records import FrameKey, FrameRecord, taxon_of

FEWEST_EVENTS = 4
_LEAST_SHARE = 0.02  # of the camera's events: on a busy trail, some animals do stand alike
_SAME_PLACE = 0.7  # intersection over union

Place = tuple[float, float, float, float]  # left, top, right, bottom, in shares of the picture
_Cell = tuple[int, int, int]


class Recurrence(NamedTuple):
    """One detection of a repeat."""

    event: str
    file: int
    frame: int
    number: int  # the detection's
    box: Box


def find_repeats(
    events: Sequence[Event], frames: Mapping[FrameKey, FrameRecord]
) -> list[list[Recurrence]]:
    """Among one camera's events. What a person has confirmed is no repeat."""
    # Single photos without times need not be from one camera, nor from separate visits.
    own = [event for event in events if event.start or len(event.frames) > 1]
    needed = max(FEWEST_EVENTS, _LEAST_SHARE * len(own))
    unconfirmed = (
        (found.fractions, Recurrence(event.id, *key, found.number, found.box))
        for event in own
        for key in event.frames
        if key in frames and not frames[key].checked
        for found in frames[key].detections
        if not found.checked and taxon_of(found) == event.taxon
    )
    places = same_places(unconfirmed) if len(own) >= needed else []
    return [members for members in places if len({x.event for x in members}) >= needed]


def same_places(found: Iterable[tuple[Place, Recurrence]]) -> list[list[Recurrence]]:
    """Each joins the likest place so far. A grid keeps the time linear in their number."""
    grid: dict[_Cell, list[tuple[Place, list[Recurrence]]]] = defaultdict(list)
    places: list[list[Recurrence]] = []
    for box, member in found:
        near = (place for cell in _cells(box, slack=True) for place in grid.get(cell, ()))
        place = max(near, key=lambda place: iou(place[0], box), default=None)
        if place is None or iou(place[0], box) < _SAME_PLACE:
            place = box, []
            places.append(place[1])
            grid[next(_cells(box, slack=False))].append(place)
        place[1].append(member)
    return places


def _cells(box: Place, slack: bool) -> Iterator[_Cell]:
    """The cell of the box's size and middle; with `slack`, of any box at the same place too."""
    left, top, right, bottom = box
    side = max(right - left, bottom - top)
    ratio = _SAME_PLACE if slack else 1
    shift = side * (1 / ratio - 1) / 2
    for octave in range(
        math.floor(math.log2(side * ratio)), math.floor(math.log2(side / ratio)) + 1
    ):
        step = 2.0 ** (octave - 1)
        columns, rows = (
            range(int((middle - shift) // step), int((middle + shift) // step) + 1)
            for middle in ((left + right) / 2, (top + bottom) / 2)
        )
        yield from product([octave], columns, rows)
