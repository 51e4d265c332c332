"""A job's files and frames, as the rules, the reports and the page take them."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, NamedTuple

from zoomnext.objects.individuals import ANIMAL, BY_MODEL, BY_PERSON, PERSON, Individual
from zoomnext.objects.regions import Box, Size
from zoomnext.survey.corrections import (
    NOTHING_SAID,
    Correction,
    category_named,
    claims,
    corrected,
    species_named,
)

if TYPE_CHECKING:
    from zoomnext.survey.events import Event

_EPOCH = datetime(1970, 1, 1)
FOLLOWED = "prompt"  # begins the `weights` of a file whose animals a person pointed at
FrameKey = tuple[int, int]  # the file's id and the frame's number


class FileRecord(NamedTuple):
    """A picture or a video that the job has seen. Times are ISO 8601, or empty."""

    id: int
    uid: str  # the same in every job, and for its copies
    name: str  # as in results.json
    path: str  # where it was last seen
    stamp: str  # its size and modification time then
    content: str  # a digest of its picture, without the tags
    orientation: int
    kind: str  # picture, burst, video, or sequence for a frame in a folder
    stem: str  # of its outputs, below each kind's folder and without their extension
    film: str  # of the overlay video that it is part of
    card: int  # how many pictures had its name before it
    taken: str  # by the camera's clock
    utc_offset: float | None  # seconds, where the file states it
    burst: int  # the same for the files that the model saw together
    place: int  # among those
    weights: str  # the checksum of those that predicted it; empty while it waits for them
    cut: str  # how its detections were cut from its maps
    failure: str
    warning: str  # it gave results, but not all of it could be read
    frame_rate: float | None
    is_copy: bool  # of an earlier file, which counts in the events for both
    camera: str
    deployment: str
    series: str  # times are compared only within one
    time: str  # corrected
    clock_issue: str

    @property
    def is_video(self) -> bool:
        return self.kind == "video"

    @property
    def is_followed(self) -> bool:
        return self.weights.startswith(FOLLOWED)

    @property
    def event_series(self) -> str:
        """Without times, only the pictures of one burst are known to belong together."""
        return self.series or f"burst {self.burst}"

    @property
    def has_results(self) -> bool:
        return bool(self.weights and not self.failure)


class Taxon(NamedTuple):
    """What the detections of one event have in common."""

    category: str
    species: str  # case-folded; empty for those without a name

    @property
    def word(self) -> str:
        """What tells it from the others in a picture. Empty for animals without a name."""
        return self.species or ("" if self.category == ANIMAL else self.category)


def taxon_of(found: Individual) -> Taxon:
    return Taxon(found.category, found.species.casefold())


class Naming(NamedTuple):
    """A species, who gave it, and how sure the model is."""

    species: str = ""
    species_by: str = ""
    species_confidence: float | None = None

    def given_to(self, found: Individual) -> Individual:
        """A name that it has already stays, and only animals get one."""
        is_settled = found.species or found.category != ANIMAL
        return found if is_settled else replace(found, **self._asdict())


UNNAMED = Naming()


def species_told(named: "Naming | Individual | Event") -> str:
    """For people to read, so that a suggestion is never taken for a person's word."""
    if named.species_by != BY_MODEL:
        return named.species
    return f"{named.species}? (suggested, {named.species_confidence:.0%})"


class FrameRecord:
    """A picture, or one frame of a video, with a person's word laid over the model's."""

    __slots__ = (
        "correction",
        "detections",
        "file",
        "found",
        "number",
        "peak",
        "people",
        "seconds",
        "size",
        "suggestion",
    )

    def __init__(
        self,
        file: FileRecord,
        number: int,
        size: Size,
        seconds: float | None = None,
        peak: float = 0,
        found: Sequence[Individual] = (),
        correction: Correction = NOTHING_SAID,
        suggestion: Naming = UNNAMED,
        people: Sequence[Box] = (),
    ) -> None:
        self.file, self.number, self.size, self.correction = file, number, size, correction
        self.seconds = seconds  # into a video, or a folder of frames
        self.peak = peak  # how close the model came to a detection; it ranks empty pictures
        self.found = found  # the model's own
        self.people = people  # where it may have seen one. No later setting takes that back
        self.detections = found if correction is NOTHING_SAID else corrected(found, correction)
        self.suggestion = suggestion  # its visit's, for the animals that nobody has named
        if suggestion.species:
            self.detections = [*map(suggestion.given_to, self.detections)]

    def with_found(self, found: Sequence[Individual]) -> "FrameRecord":
        facts = self.file, self.number, self.size, self.seconds, self.peak
        return FrameRecord(*facts, found, self.correction, self.suggestion, self.people)

    def with_correction(self, said: Correction) -> "FrameRecord":
        facts = self.file, self.number, self.size, self.seconds, self.peak
        return FrameRecord(*facts, self.found, said, self.suggestion, self.people)

    def of_file(self, file: FileRecord) -> "FrameRecord":
        facts = self.number, self.size, self.seconds, self.peak
        return FrameRecord(file, *facts, self.found, self.correction, self.suggestion, self.people)

    @property
    def key(self) -> FrameKey:
        return self.file.id, self.number

    @property
    def frame_number(self) -> int | None:
        return self.number if self.file.is_video else None

    @property
    def time(self) -> datetime | None:
        if not self.file.time:
            return None
        start = datetime.fromisoformat(self.file.time)
        return start + timedelta(seconds=self.seconds or 0) if self.file.is_video else start

    @property
    def moment(self) -> float:
        """Seconds, on its series' scale."""
        if time := self.time:
            return (time - _EPOCH).total_seconds()
        return self.seconds or 0 if self.file.is_video else 0

    @property
    def count(self) -> int:
        """How many animals it holds."""
        said = self.correction
        if said.count is not None:
            return said.count
        if self.detections or said is NOTHING_SAID or said.complete or said.rejected:
            return len(self.detections)
        # Whoever named or counted it saw an animal, though the model may now show none.
        return int(bool(said.species or said.event_counts))

    @property
    def counts(self) -> dict[Taxon, int]:
        """One entry for each event that it is in."""
        counts: dict[Taxon, int] = {}
        count = self.count
        for taxon in map(taxon_of, self.detections[:count]):
            counts[taxon] = counts.get(taxon, 0) + 1
        if count > len(self.detections):
            taxon = self.unboxed
            counts[taxon] = counts.get(taxon, 0) + count - len(self.detections)
        return counts

    @property
    def unboxed(self) -> Taxon:
        """Of those that were counted, and have no box."""
        return Taxon(self._unboxed_category, self.naming.species.casefold())

    @property
    def _unboxed_category(self) -> str:
        categories = {x.category for x in self.detections} or {ANIMAL}
        if word := self.correction.species:
            return category_named(word)
        return ANIMAL if ANIMAL in categories else min(categories)

    @property
    def naming(self) -> Naming:
        """Of those that were not named one by one."""
        if said := species_named(self.correction.species):
            return Naming(said, BY_PERSON)
        return self.suggestion if self._unboxed_category == ANIMAL else UNNAMED

    @property
    def has_nameless(self) -> bool:
        """Whether it holds an animal that no person has named."""
        animals = (x for x in self.detections[: self.count] if x.category == ANIMAL)
        return any(x.species_by != BY_PERSON for x in animals) or (
            self.count > len(self.detections)
            and not self.correction.species
            and self._unboxed_category == ANIMAL
        )

    @property
    def shows_person(self) -> bool:
        """By a person's word, or by the model's."""
        return any(taxon.category == PERSON for taxon in self.counts)

    @property
    def may_show_person(self) -> bool:
        """A rejection settles nothing here, since people reject a hiker as no animal."""
        suspects = [x for x in self.found if x.may_be_person or x.category == PERSON]
        suspects += [Individual(box, 0, 1, self.size) for box in self.people]
        if self.correction is NOTHING_SAID:
            return bool(suspects)
        # Where reviewers disagree, it takes all of them to say that there is nobody.
        return any(
            PERSON in map(category_named, said.all_species)
            or not all(isinstance(claims([x], said)[0], Individual) for x in suspects)
            for said in self.correction.answers or [self.correction]
        )

    @property
    def lacks_categories(self) -> bool:
        """Whether it shows a find to which neither the model nor a person has given one."""
        return any(x.may_be_person is None and not x.checked for x in self.detections)

    @property
    def confidence(self) -> float:
        """1 where a person counted animals that have no box."""
        return max((x.confidence for x in self.detections), default=1.0) if self.count else 0.0

    @property
    def checked(self) -> bool:
        """Whether a person has said how many animals it holds."""
        return self.correction.reviewed

    @property
    def species(self) -> list[str]:
        named = {x.species for x in self.detections} | {species_named(self.correction.species)}
        named |= {self.suggestion.species} if self.has_nameless else set()
        return sorted(named - {""}) if self.count else []


class Summary(NamedTuple):
    """Of one file's frames, or any others that are looked at together."""

    cover: FrameRecord  # the fullest, so that whoever confirms it has seen as many as it says
    animals: int
    confidence: float
    reviewed: bool  # no find in it is left in doubt
    disputed: bool
    species: list[str]
    tags: list[str]


def summary_of(frames: Sequence[FrameRecord]) -> Summary:
    cover = max(frames, key=lambda x: (x.count, x.confidence)) if frames[1:] else frames[0]
    occupied = [x for x in frames if x.count]
    return Summary(
        cover,
        cover.count,
        max((x.confidence for x in occupied), default=0),
        all(x.checked for x in occupied) if occupied else _is_checked_empty(frames),
        any(x.correction.answers for x in frames),
        sorted({name for x in occupied for name in x.species}),
        sorted({tag for x in frames for tag in x.correction.tags}),
    )


def _is_checked_empty(frames: Sequence[FrameRecord]) -> bool:
    """A rejected event is reviewed, though its pictures without finds are not."""
    return all(x.checked for x in [x for x in frames if x.found] or frames)
