"""Stumps and tufts: finds at one place in many of a camera's separate events."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby, product
from typing import NamedTuple

from zoomnext.jobs.events import Event, Sighting

FEWEST_EVENTS = 4
_LEAST_SHARE = 0.02  # of the camera's events: on a busy trail, some animals do stand alike
_SAME_PLACE = 0.7  # intersection over union

Place = tuple[float, float, float, float]  # left, top, right, bottom, in shares of the picture
_Cell = tuple[int, int, int]


class Member(NamedTuple):
    event: Event
    sighting: Sighting
    position: int  # among the sighting's finds


@dataclass
class Repeat:
    camera: str
    box: Place  # that of its first find
    members: list[Member] = field(default_factory=list)
    number: int = 0  # from 1

    @property
    def events(self) -> int:
        return len({member.event.number for member in self.members})


class Marks:
    """Which finds belong to a repeat."""

    def __init__(self, repeats: list[Repeat]) -> None:
        self.repeats = repeats
        self._numbers = {
            (member.sighting.key, member.position): repeat.number
            for repeat in repeats
            for member in repeat.members
        }

    def of(self, key: tuple[str, int | None], position: int) -> int | None:
        return self._numbers.get((key, position))

    def within(self, event: Event) -> set[int | None]:
        """None stands for finds that are no repeats."""
        return {self.of(x.key, at) for x in event.sightings for at in range(len(x.finds) or 1)}

    def cover(self, event: Event) -> bool:
        """Whether it has nothing but repeats."""
        return None not in self.within(event)


def find_repeats(events: Iterable[Event]) -> list[Repeat]:
    """From the events of `find_events`. What a person has confirmed is no repeat."""
    repeats = []
    for camera, group in groupby(events, lambda event: event.camera):
        # Single photos without times need not be from one camera, nor from separate visits.
        own = [event for event in group if event.start or len(event.sightings) > 1]
        needed = max(FEWEST_EVENTS, _LEAST_SHARE * len(own))
        if len(own) >= needed:
            repeats += [x for x in _places(camera, own) if x.events >= needed]
    for number, repeat in enumerate(repeats, 1):
        repeat.number = number
    return repeats


def place_of(sighting: Sighting, position: int) -> Place:
    left, top, right, bottom = sighting.finds[position]["box"]
    width, height = sighting.look["size"]
    return left / width, top / height, right / width, bottom / height


def _places(camera: str, events: list[Event]) -> list[Repeat]:
    """Each find joins the likest place so far. A grid keeps the time linear in their number."""
    grid: dict[_Cell, list[Repeat]] = defaultdict(list)
    places = []
    for member in _unconfirmed(events):
        box = place_of(member.sighting, member.position)
        near = (place for cell in _cells(box, slack=True) for place in grid.get(cell, ()))
        place = max(near, key=lambda place: _overlap(place.box, box), default=None)
        if place is None or _overlap(place.box, box) < _SAME_PLACE:
            places.append(place := Repeat(camera, box))
            grid[next(_cells(box, slack=False))].append(place)
        place.members.append(member)
    return places


def _unconfirmed(events: list[Event]) -> Iterator[Member]:
    for event in events:
        for sighting in event.sightings:
            for position, found in enumerate(sighting.finds):
                if not (found.get("checked") or sighting.look.get("checked")):
                    yield Member(event, sighting, position)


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


def _overlap(first: Place, second: Place) -> float:
    across = min(first[2], second[2]) - max(first[0], second[0])
    down = min(first[3], second[3]) - max(first[1], second[1])
    if across <= 0 or down <= 0:
        return 0
    areas = sum((box[2] - box[0]) * (box[3] - box[1]) for box in (first, second))
    return across * down / (areas - across * down)
