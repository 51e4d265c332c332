"""Which cards the grid lists, and in what order."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal, NamedTuple

from zoomnext.app.catalogue import Catalogue, Setting, Shot
from zoomnext.jobs.events import Sighting, find_events
from zoomnext.jobs.repeats import find_repeats

_SECONDS_OF_RECOUNTING = 0.4  # for each request; the page asks again until all is counted


@dataclass(frozen=True)
class Filters:
    view: Literal["events", "pictures", "repeats", "sample"] = "pictures"
    show: Literal["all", "found", "empty", "failed"] = "all"
    reviewed: Literal["all", "no", "yes"] = "all"
    order: Literal["doubt", "name", "time", "sure"] = "name"
    camera: str = ""
    label: str = ""  # a species or a tag
    first_day: str = ""
    last_day: str = ""
    lowest: float = 0
    highest: float = 1


class Group(NamedTuple):
    """The pictures of one card, with their corrected sightings."""

    shots: list[Shot]
    seen: list[Sighting]
    boxes: list[list[int]] | None = None  # of repeats: each picture's find

    @property
    def cover(self) -> int:
        """The fullest, so that whoever confirms a card has seen as many as it says."""
        if len(self.seen) == 1:
            return 0
        merits = [(x.individuals, confidence_in(x)) for x in self.seen]
        return merits.index(max(merits))

    @property
    def individuals(self) -> int:
        counts = [x.look["event_count"] for x in self.seen if "event_count" in x.look]
        return max(counts if counts and len(self.seen) > 1 else (x.individuals for x in self.seen))

    @property
    def reviewed(self) -> bool:
        """An event is, once no find in it is left in doubt."""
        if self.boxes:
            pairs = zip(self.seen, self.boxes, strict=True)
            return not any(
                x["box"] == box and not x.get("checked") for y, box in pairs for x in y.finds
            )
        if any("event_count" in x.look for x in self.seen):
            return True
        with_animals = [x for x in self.seen if x.individuals]
        return all(x.look.get("checked") for x in with_animals or self.seen)

    @property
    def species(self) -> list[str]:
        named = (x for y in self.seen for x in (y.look, *y.finds))
        return sorted({x["species"] for x in named if "species" in x})

    @property
    def tags(self) -> list[str]:
        return sorted({tag for x in self.seen for tag in x.look.get("tags", ())})


def confidence_in(sighting: Sighting) -> float:
    return sighting.confidence if sighting.individuals else 0


def list_items(catalogue: Catalogue, filters: Filters, setting: Setting) -> list[dict[str, Any]]:
    if filters.view == "sample":  # in the order drawn, on which the estimate rests
        return [{"pictures": [x.id], "cover": x.id} for x in catalogue.sample()]
    shots = [x for x in catalogue.shots.values() if filters.camera in ("", x.seen.camera)]
    everything = Group(shots, catalogue.sightings(shots, setting))
    if filters.view == "pictures":
        groups = _files(everything)
    else:
        gap = catalogue.job.options.event_gap
        groups = (
            events_of(everything, gap) if filters.view == "events" else _repeats(everything, gap)
        )
    passing = [group for group in groups if _passes(group, filters)]
    if filters.order != "name":
        passing.sort(key=_order(filters.order))
    return [
        {"pictures": [shot.id for shot in group.shots], "cover": group.shots[group.cover].id}
        | ({"boxes": group.boxes} if group.boxes else {})
        for group in passing
    ]


def tally(catalogue: Catalogue, setting: Setting) -> dict[str, float]:
    """While maps are still being cut again, the finds are scaled up from those that are."""
    catalogue.recount(setting, seconds=_SECONDS_OF_RECOUNTING)
    shots = [shot for shot in catalogue.shots.values() if not shot.failed]
    counted = catalogue.sightings([*filter(catalogue.is_counted(setting), shots)], setting)
    share = len(counted) / len(shots) if shots else 1
    counts = [sighting.individuals for sighting in counted]
    return {
        "pictures": len(shots),
        "with_finds": round(sum(map(bool, counts)) / (share or 1)),
        "finds": round(sum(counts) / (share or 1)),
        "reviewed": sum(shot.reviewed for shot in shots),
        "failed": len(catalogue.shots) - len(shots),
        "counted": share,
    }


def _files(everything: Group) -> Iterator[Group]:
    """A video is one card."""
    shots, seen, start = everything.shots, everything.seen, 0
    for end in range(1, len(shots) + 1):
        if end == len(shots) or shots[end].frame is None or seen[end].file != seen[start].file:
            yield Group(shots[start:end], seen[start:end])
            start = end


def events_of(everything: Group, gap: float) -> Iterator[Group]:
    """Each with the empty pictures of its bursts, in which an animal may have been missed."""
    shots, seen = everything.shots, everything.seen
    places = {id(sighting): place for place, sighting in enumerate(seen)}
    readable = (x for x, shot in zip(seen, shots, strict=True) if not shot.failed)
    for event in find_events(readable, gap).events:
        members: dict[int, None] = {}
        for place in (places[id(sighting)] for sighting in event.sightings):
            start, end = (_empties_from(everything, place, step) for step in (-1, 1))
            members |= dict.fromkeys(range(start, end + 1))
        own = [place for place in members if not shots[place].failed]
        yield Group([shots[x] for x in own], [seen[x] for x in own])


def _empties_from(everything: Group, place: int, step: int) -> int:
    seen, burst = everything.seen, everything.seen[place].burst
    while 0 <= place + step < len(seen) and seen[place + step].burst == burst:
        if seen[place + step].is_in_event:
            break
        place += step
    return place


def _repeats(everything: Group, gap: float) -> Iterator[Group]:
    shot_of = {id(x): y for x, y in zip(everything.seen, everything.shots, strict=True)}
    readable = (x for x in everything.seen if not shot_of[id(x)].failed)
    for repeat in find_repeats(find_events(readable, gap).events):
        seen = [member.sighting for member in repeat.members]
        boxes = [x.sighting.finds[x.position]["box"] for x in repeat.members]
        yield Group([shot_of[id(x)] for x in seen], seen, boxes)


def _passes(group: Group, filters: Filters) -> bool:
    if filters.view == "pictures" and filters.show not in ("all", status_of(group)):
        return False
    if filters.reviewed != "all" and group.reviewed != (filters.reviewed == "yes"):
        return False
    if filters.label and filters.label not in (*group.species, *group.tags):
        return False
    if filters.first_day or filters.last_day:
        days = (x.time.date().isoformat() for x in group.seen if x.time)
        if not any(filters.first_day <= day <= (filters.last_day or day) for day in days):
            return False
    wide_open = (filters.lowest, filters.highest) == (0, 1)
    return wide_open or filters.lowest <= max(map(confidence_in, group.seen)) <= filters.highest


def status_of(group: Group) -> str:
    return "failed" if group.shots[0].failed else "found" if group.individuals else "empty"


def _order(name: str) -> Callable[[Group], Any]:
    def doubt(group: Group) -> tuple[int, float]:
        """The least confident finds, the surer ones, and then the empties that came closest."""
        if group.shots[0].failed:
            return 2, 0
        if group.shots[0].correction and group.reviewed:
            return 3, 0
        if best := max(map(confidence_in, group.seen)):
            return 0, best
        return 1, -max(x.look.get("peak", 0) for x in group.seen)

    keys: dict[str, Callable[[Group], Any]] = {
        "doubt": doubt,
        "time": lambda group: group.seen[0].time or datetime.max,
        "sure": lambda group: -max(map(confidence_in, group.seen)),
    }
    return keys[name]
