"""Which camera saw how many animals, and when: a camera's finds, joined by their times."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

from zoomnext.media.listing import natural_key

EVENT_GAP = 30.0  # minutes
_CLOCK_SLACK = timedelta(seconds=2)  # a camera may write a burst's files slightly out of turn
_DIGITS = re.compile("[0-9]+")


class Sighting(NamedTuple):
    """One picture, or one frame of a video, whether or not it has a find."""

    file: str  # as in results.json
    camera: str
    burst: Hashable  # the same for the pictures of one burst, and the frames of one video
    time: datetime | None  # by the camera's clock
    look: Mapping[str, Any]  # a Look, perhaps with a person's corrections

    @property
    def key(self) -> tuple[str, int | None]:
        return self.file, self.look.get("frame_number")

    @property
    def finds(self) -> list[Mapping[str, Any]]:
        return self.look["objects"]

    @property
    def individuals(self) -> int:
        return self.look.get("count", len(self.finds))

    @property
    def is_in_event(self) -> bool:
        """An event that a person has counted outlasts the finds that it was made of."""
        return bool(self.individuals or ("event_count" in self.look and "checked" not in self.look))

    @property
    def confidence(self) -> float:
        """1 where a person counted animals that have no box."""
        return max((found["confidence"] for found in self.finds), default=1.0)


@dataclass(frozen=True, eq=False)
class Event:
    number: int  # from 1, by camera and then by time
    sightings: list[Sighting]  # those with animals, in order

    @property
    def camera(self) -> str:
        return self.sightings[0].camera

    @property
    def start(self) -> datetime | None:
        return self.sightings[0].time

    @property
    def end(self) -> datetime | None:
        return self.sightings[-1].time

    @cached_property
    def best(self) -> Sighting:
        """The most confident; of equals, that which shows the most."""
        return max(self.sightings, key=lambda x: (x.confidence, sum(y["area"] for y in x.finds)))

    @cached_property
    def fullest(self) -> Sighting:
        return max(self.sightings, key=lambda x: (x.individuals, x.confidence))

    @property
    def individuals(self) -> int:
        """The most seen at once, unless a person has counted the event."""
        counts = (x.look["event_count"] for x in self.sightings if "event_count" in x.look)
        return max(counts, default=self.fullest.individuals)

    @property
    def species(self) -> list[str]:
        named = (x for sighting in self.sightings for x in (sighting.look, *sighting.finds))
        return sorted({x["species"] for x in named if x.get("species")})

    @property
    def tags(self) -> list[str]:
        return sorted({tag for x in self.sightings for tag in x.look.get("tags", ())})

    @property
    def is_checked(self) -> bool:
        """Whether a person has counted it, or each of its pictures."""
        looks = [sighting.look for sighting in self.sightings]
        return any("event_count" in x for x in looks) or all(x.get("checked") for x in looks)


@dataclass
class Camera:
    name: str
    files: int = 0
    untimed: int = 0  # of those files
    first: datetime | None = None
    last: datetime | None = None
    clock_jumps: tuple[str, ...] = ()  # the files at which the clock has gone back


class Survey(NamedTuple):
    cameras: list[Camera]
    events: list[Event]


def find_events(sightings: Iterable[Sighting], gap: float = EVENT_GAP) -> Survey:
    """Finds less than `gap` minutes apart are one event. Only sightings with animals are kept."""
    clocks: dict[str, dict[str, datetime | None]] = defaultdict(dict)
    with_animals: dict[str, list[Sighting]] = defaultdict(list)
    for sighting in sightings:
        clocks[sighting.camera].setdefault(sighting.file, sighting.time)
        if sighting.is_in_event:
            with_animals[sighting.camera].append(sighting)
    survey, longest = Survey([], []), timedelta(minutes=gap)
    for name in sorted(clocks, key=natural_key):
        times = {file: time for file, time in clocks[name].items() if time}
        jumps, stretches = _clock_jumps(times, longest)
        files, span = len(clocks[name]), [x(times.values(), default=None) for x in (min, max)]
        survey.cameras.append(Camera(name, files, files - len(times), span[0], span[1], jumps))
        for group in _joined(with_animals[name], stretches, longest):
            survey.events.append(Event(len(survey.events) + 1, group))
    return survey


def _joined(
    sightings: list[Sighting], stretches: dict[str, int], gap: timedelta
) -> list[list[Sighting]]:
    """Times are compared only within one stretch of the clock; without them, within one burst."""
    timed, untimed = defaultdict(list), defaultdict(list)
    for sighting in sightings:
        if sighting.time:
            timed[stretches.get(sighting.file, 0)].append((sighting.time - datetime.min, sighting))
        else:
            seconds = timedelta(seconds=sighting.look.get("time") or 0)
            untimed[sighting.burst].append((seconds, sighting))
    groups = [group for stretch in timed.values() for group in _runs(stretch, gap)]
    groups.sort(key=lambda group: group[0].time or datetime.min)
    return groups + [group for burst in untimed.values() for group in _runs(burst, gap)]


def _runs(moments: list[tuple[timedelta, Sighting]], gap: timedelta) -> Iterator[list[Sighting]]:
    moments.sort(key=lambda moment: moment[0])
    run = [moments[0][1]]
    for (before, _), (now, sighting) in pairwise(moments):
        if now - before >= gap:
            yield run
            run = []
        run.append(sighting)
    yield run


def _clock_jumps(
    times: dict[str, datetime], gap: timedelta
) -> tuple[tuple[str, ...], dict[str, int]]:
    """Where time runs against the files' numbers, and the stretch of the clock of each file.

    After a reset, unrelated visits can have the same times, so a long jump starts a new stretch.
    """
    jumps, stretches, stretch = [], {}, 0
    for before, file in pairwise(sorted(times, key=natural_key)):
        back = times[before] - times[file]
        if back > _CLOCK_SLACK and _DIGITS.sub("", before) == _DIGITS.sub("", file):
            jumps.append(file)
            stretch += back >= gap
        if stretch:
            stretches[file] = stretch
    is_shuffled = stretch > max(2, len(times) / 10)  # then the numbers are not the camera's
    return tuple(jumps), {} if is_shuffled else stretches
