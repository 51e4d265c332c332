"""Ecology's figures: effort, abundance, activity and detection histories, by site and species."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from itertools import pairwise
from typing import NamedTuple

from zoomnext.media.listing import folded
from zoomnext.objects.individuals import ANIMAL, BY_MODEL
from zoomnext.survey.deployments import Deployment
from zoomnext.survey.events import Event

UNNAMED = "unnamed"
History = list[int | None]  # for each occasion: 1, 0, or None where no camera worked


class Effort(NamedTuple):
    """When one deployment's camera worked, in local time."""

    site: str
    deployment: str
    start: datetime
    end: datetime
    zone: tzinfo

    @property
    def until(self) -> datetime:
        """A day that is covered to its last second is a whole day."""
        return self.end + timedelta(seconds=self.end.time() == time(23, 59, 59))

    @property
    def trap_days(self) -> float:
        return self.days_within(self.start, self.until)

    def days_within(self, start: datetime, end: datetime) -> float:
        # Subtracting two times of one zone would pass over a change to summer time.
        first, last = (
            x.replace(tzinfo=self.zone).timestamp()
            for x in (max(start, self.start), min(end, self.until))
        )
        return max(0, last - first) / 86400


class Visit(NamedTuple):
    """An event that counts."""

    site: str
    start: datetime
    individuals: int
    suggested: bool  # only the model has named it


class Abundance(NamedTuple):
    site: str
    species: str
    events: int
    individuals: int
    trap_days: float
    events_per_100_trap_days: float | None
    suggested_events: int


class Ecology:
    def __init__(
        self,
        deployments: Sequence[Deployment],
        events: Iterable[Event],
        occasion_days: int,
        unknown: Collection[str] = (),
    ) -> None:
        """`unknown` names the deployments of which nobody can say when they worked."""
        self.occasion_days = occasion_days
        self.effort = list(_efforts(deployments, unknown))
        self.trap_days = dict.fromkeys(map(_site, deployments), 0.0)  # of every site
        for effort in self.effort:
            self.trap_days[effort.site] += effort.trap_days
        self.untimed = self.outside = self.without_effort = 0  # animals' events that are left out
        self.visits = self._by_species(x for x in events if x.category == ANIMAL)
        self.occasions = self._occasions()
        self.occasion_effort = self._occasion_effort()

    def abundance(self) -> Iterator[Abundance]:
        """A site at which no camera worked has no row, since that would be a zero."""
        at_site: dict[tuple[str, str], list[Visit]] = defaultdict(list)
        for species, visits in self.visits.items():
            for visit in visits:
                at_site[visit.site, species].append(visit)
        for site, days in self.trap_days.items():
            for species in self.visits:
                if (own := at_site.get((site, species), [])) or days:
                    yield abundance_of(site, species, own, days)

    def histories(self, visits: Iterable[Visit]) -> dict[str, History]:
        """By site. An event belongs to the occasion in which it starts."""
        found: dict[str, History] = {
            site: [0 if days else None for days in own]
            for site, own in self.occasion_effort.items()
        }
        for visit in visits:
            found[visit.site][self._occasion_of(visit.start)] = 1
        return found

    def _by_species(self, events: Iterable[Event]) -> dict[str, list[Visit]]:
        sites = {x.deployment: x.site for x in self.effort}
        visits: dict[str, list[Visit]] = defaultdict(list)
        spellings: dict[str, Counter[str]] = defaultdict(Counter)
        for event in events:
            if not event.start:
                self.untimed += 1
            elif not event.deployment:
                self.outside += 1
            elif event.deployment not in sites:
                self.without_effort += 1
            else:
                key = folded(name := event.species or UNNAMED)
                spellings[key][name] += 1
                start, suggested = datetime.fromisoformat(event.start), event.species_by == BY_MODEL
                visits[key].append(
                    Visit(sites[event.deployment], start, event.individuals, suggested)
                )
        return {spellings[key].most_common(1)[0][0]: visits[key] for key in sorted(visits)}

    def _occasions(self) -> list[date]:
        """The first day of each."""
        if not self.effort:
            return []
        first = min(x.start for x in self.effort).date()
        ends = [x.until - timedelta(microseconds=1) for x in self.effort]
        last = max(ends + [x.start for own in self.visits.values() for x in own]).date()
        days = range(0, max(0, (last - first).days) + 1, self.occasion_days)
        return [first + timedelta(day) for day in days]

    def _occasion_of(self, moment: datetime) -> int:
        return (moment.date() - self.occasions[0]).days // self.occasion_days

    def _occasion_effort(self) -> dict[str, list[float]]:
        """Each site's trap days in each occasion."""
        found = {site: [0.0] * len(self.occasions) for site in self.trap_days}
        for effort in self.effort:
            first, last = map(self._occasion_of, (effort.start, effort.end))
            for number, day in enumerate(self.occasions[first : last + 1], first):
                start = datetime.combine(day, time())
                end = start + timedelta(self.occasion_days)
                found[effort.site][number] += effort.days_within(start, end)
        return found


def abundance_of(site: str, species: str, visits: Sequence[Visit], trap_days: float) -> Abundance:
    rate = 100 * len(visits) / trap_days if trap_days else None
    individuals, suggested = sum(x.individuals for x in visits), sum(x.suggested for x in visits)
    return Abundance(site, species, len(visits), individuals, trap_days, rate, suggested)


def activity(visits: Iterable[Visit]) -> list[tuple[int, int]]:
    """For each hour of the day: the events that start in it, and the suggested among those."""
    counts = Counter((x.start.hour, x.suggested) for x in visits)
    return [(counts[hour, False] + counts[hour, True], counts[hour, True]) for hour in range(24)]


def _site(deployment: Deployment) -> str:
    return deployment.site or deployment.deployment


def _efforts(deployments: Sequence[Deployment], unknown: Collection[str]) -> Iterator[Effort]:
    """The day on which one of a folder's deployments ends and the next begins counts once."""
    dated = sorted((folded(x.folder), x.start, x.deployment) for x in deployments if x.start)
    followed_at = {one[2]: then[1] for one, then in pairwise(dated) if one[0] == then[0]}
    for x in deployments:
        if x.start and x.end and x.deployment not in unknown:
            end = min(x.end, followed_at.get(x.deployment, x.end))
            yield Effort(_site(x), x.deployment, x.start, end, x.time_zone or UTC)
