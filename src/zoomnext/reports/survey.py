"""What the reports need to know of a job as a whole."""

from collections import Counter, defaultdict
from dataclasses import replace
from datetime import datetime, timedelta, timezone
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from zoomnext.core.threads import in_batches
from zoomnext.labels.meanings import CATEGORIES
from zoomnext.objects.individuals import ANIMAL, PERSON, Individual
from zoomnext.store import derived
from zoomnext.store.categories import doubted_bursts
from zoomnext.store.database import Database
from zoomnext.store.edits import labels
from zoomnext.store.files import PAGE, bursts, frames_of, position_of
from zoomnext.store.species_list import species_list
from zoomnext.survey.corrections import category_named
from zoomnext.survey.deployments import Deployment
from zoomnext.survey.events import Event
from zoomnext.survey.privacy import holds_people, is_withheld
from zoomnext.survey.records import FrameRecord, Taxon
from zoomnext.survey.species_names import SpeciesList


class Coverage(NamedTuple):
    """One camera's files in one deployment, without copies and failures."""

    camera: str
    deployment: str  # empty for those outside all of the camera's
    files: int
    untimed: int
    first: str
    last: str
    utc_offset: float | None  # that they state
    jumps: int
    unset: int


class Withheld(NamedTuple):
    """The files that stay out of what is made for sharing."""

    files: set[int]
    counts: Counter[bool]  # by whether a person was found in its burst


class Survey:
    def __init__(self, db: Database) -> None:
        self.db, self.options = db, db.options
        self.model = f"zoomnext {db.setting('model')['weights']}"
        self.events = list(derived.all_events(db))
        self.repeats = list(derived.repeats(db))
        self._given = derived.deployments(db)
        self.rows = self._given.rows
        self._repeat_numbers = {}
        self._repeats_in: dict[str, Counter[int]] = defaultdict(Counter)
        for number, _, members in self.repeats:
            for member in members:
                self._repeat_numbers[member.file, member.frame, member.number] = number
                self._repeats_in[member.event][number] += 1
        self._event_ids = {
            (*key, taxon): x.id for x in self.events for taxon in [x.taxon] for key in x.frames
        }

    def event_of(self, frame: FrameRecord, taxon: Taxon) -> str | None:
        return self._event_ids.get((frame.file.id, frame.number, taxon))

    def repeat_of(self, frame: FrameRecord, found: Individual) -> int | None:
        key = frame.file.id, frame.number, found.number
        return None if found.checked else self._repeat_numbers.get(key)

    def repeats_in(self, event: Event) -> Counter[int]:
        """How many of its detections each repeat has."""
        return self._repeats_in.get(event.id) or Counter()

    def is_repeats(self, event: Event) -> bool:
        """Whether it holds nothing else."""
        return event.id in self._repeats_in and self._repeats_in[event.id].total() >= event.finds

    @cached_property
    def withheld(self) -> Withheld:
        db, options, found = self.db, self.options, Withheld(set(), Counter())
        for ids in in_batches(() if options.show_people else doubted_bursts(db), PAGE // 4):
            loaded = frames_of(db, [file for burst in bursts(db, ids) for file in burst])
            for _, burst in groupby(loaded, lambda pair: pair[0].burst):
                files = dict(burst)
                frames = [x for own in files.values() for x in own]
                is_private = holds_people(frames, options)
                is_sure = any(
                    x.shows_person or any(y.category == PERSON for y in x.found) for x in frames
                )
                for file, own in files.items():
                    if is_private or any(is_withheld(x, options) for x in own):
                        found.files.add(file.id)
                        found.counts[is_sure] += 1
        return found

    @cached_property
    def category_numbers(self) -> dict[str, int]:
        """MegaDetector's. Where none are given, people and vehicles come only from the review."""
        has_all = self.options.gives_categories or any(
            category_named(word) != ANIMAL for word in labels(self.db, tags=False)
        )
        return {name: number for number, name in enumerate(CATEGORIES[: 3 if has_all else 1], 1)}

    @cached_property
    def species(self) -> SpeciesList:
        return species_list(self.db)

    @cached_property
    def coverage(self) -> list[Coverage]:
        rows = self.db.rows(
            """SELECT camera, deployment, count(*), sum(time = ''),
            coalesce(min(nullif(time, '')), ''), max(time), max(utc_offset),
            sum(clock_issue = 'jump'), sum(clock_issue = 'unset')
            FROM files NOT INDEXED
            WHERE weights != '' AND failure = '' AND NOT is_copy GROUP BY 1, 2"""
        )
        return sorted(map(Coverage._make, rows), key=lambda x: (position_of(x.camera), x.first))

    @cached_property
    def given_zones(self) -> set[str]:
        """The deployments whose zone the user has given."""
        named = (self._given.named(x.deployment) for x in self.coverage)
        return {x.deployment for x in named if x.time_zone or self.options.zone}

    @cached_property
    def doubted_clocks(self) -> set[str]:
        """The deployments whose times cannot be trusted."""
        return {
            x.deployment
            for x in self.coverage
            if x.jumps or (x.unset and not self._given.named(x.deployment).clock_offset)
        }

    @cached_property
    def deployments(self) -> list[Deployment]:
        """Where the user has not said, one lasts from its first picture to its last."""
        times: dict[str, list[str]] = defaultdict(list)
        offsets = {}
        for x in self.coverage:
            times[x.deployment] += filter(None, (x.first, x.last))
            if x.utc_offset is not None:
                offsets[x.deployment] = timezone(timedelta(seconds=x.utc_offset))
        for event in self.events:  # a video ends after its file's time
            times[event.deployment] += filter(None, [event.end])
        found = []
        for name in filter(None, dict.fromkeys([*times, *(x.deployment for x in self.rows)])):
            row, own = self._given.named(name), times[name]
            first, last = (datetime.fromisoformat(x(own)[:19]) if own else None for x in (min, max))
            zone = row.time_zone or self.options.zone or offsets.get(name)
            found.append(
                replace(row, start=row.start or first, end=row.end or last, time_zone=zone)
            )
        return found
