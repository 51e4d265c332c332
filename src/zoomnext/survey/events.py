"""Events: one deployment's detections of one category and species, joined by their times."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from zoomnext.objects.individuals import BY_MODEL, BY_PERSON, Individual
from zoomnext.survey.corrections import UNBOXED, EventCount
from zoomnext.survey.counting import Finds, visit_confidence, visit_count
from zoomnext.survey.records import FrameKey, FrameRecord, Taxon, taxon_of

Carriers = Callable[[str], int]  # how many pictures with animals carry this count, in any event


class Event(NamedTuple):
    """Times are the corrected ones, in ISO 8601, or empty."""

    id: str
    camera: str
    deployment: str
    category: str
    species: str
    species_by: str
    species_confidence: float | None
    start: str  # of its first find
    end: str
    opens: str  # of its first file: a video starts before the animal comes
    individuals: int
    confidence: float
    finds: int
    checked: bool
    recount: bool  # it was counted before it split or joined
    disputed: bool
    checked_by: str
    checked_at: str
    series: str
    first: float  # moments in that series
    last: float
    frames: list[FrameKey]  # those with its animals, in order
    best: tuple[int, int, str]  # the most confident frame's key, and its file's name
    fullest: tuple[int, int, str]
    tags: list[str]

    @property
    def taxon(self) -> Taxon:
        return Taxon(self.category, self.species.casefold())


class _Member(NamedTuple):
    moment: float
    frame: FrameRecord
    own: Sequence[Individual]
    animals: int
    among: int  # how many events its frame is in

    @property
    def confidence(self) -> float:
        return round(max((x.confidence for x in self.own), default=1.0), 4)


def find_events(frames: Iterable[FrameRecord], gap: float, carriers: Carriers) -> Iterator[Event]:
    """Of one series. Detections less than `gap` minutes apart are one event."""
    for taxon, all_of_it in _members(frames).items():
        run: list[_Member] = []
        for member in all_of_it:
            if run and member.moment - run[-1].moment >= 60 * gap:
                yield _event(taxon, run, carriers)
                run = []
            run.append(member)
        yield _event(taxon, run, carriers)


def _members(frames: Iterable[FrameRecord]) -> dict[Taxon, list[_Member]]:
    members: dict[Taxon, list[_Member]] = defaultdict(list)
    for frame in sorted(frames, key=lambda x: (x.moment, x.file.place, x.file.uid)):
        counts = frame.counts
        for taxon, count in counts.items():
            own = [x for x in frame.detections if taxon_of(x) == taxon]
            members[taxon].append(_Member(frame.moment, frame, own, count, len(counts)))
    return members


def counts_of(frame: FrameRecord, taxon: Taxon) -> list[EventCount]:
    """Those on this frame that may have been meant for its event of that taxon."""
    counts = frame.correction.event_counts
    return [x for x in counts if x.among == 1 or x.species.casefold() == taxon.word]


def _event(taxon: Taxon, run: list[_Member], carriers: Carriers) -> Event:
    first, frames = run[0], [x.frame for x in run]
    best = max(run, key=lambda x: (x.confidence, sum(y.area for y in x.own)))
    individuals = _models_count(run)
    counted, recount = _persons_count(taxon, run, carriers)
    if counted is not None:  # no fewer than a person saw in one of its pictures
        individuals = max([counted, *(x.animals for x in run if x.frame.checked)])
    fullest = max(run, key=lambda x: (min(x.animals, individuals), -x.animals, x.confidence))
    disputed = any(x.correction.answers for x in frames)
    checked = counted is not None or (not recount and all(map(_is_checked, run)))
    said = max((x.correction for x in frames), key=lambda x: x.at)
    number = min((x.number for x in first.own), default=UNBOXED)
    lasting = f"{first.frame.file.uid} {first.frame.number} {number}"
    start, end = (x.time.isoformat() if x.time else "" for x in (frames[0], frames[-1]))
    return Event(
        "e" + hashlib.sha256(lasting.encode()).hexdigest()[:15],
        first.frame.file.camera,
        first.frame.file.deployment,
        taxon.category,
        *_name(taxon, run),
        start,
        end,
        min(x.file.time for x in frames),
        individuals,
        1.0 if any(map(_persons_animals, run)) else round(visit_confidence(_finds(run)), 4),
        sum(len(x.own) or 1 for x in run),
        checked and not disputed,
        recount,
        disputed,
        said.by,
        said.at,
        first.frame.file.event_series,
        first.moment,
        run[-1].moment,
        [x.key for x in frames],
        (*best.frame.key, best.frame.file.name),
        (*fullest.frame.key, fullest.frame.file.name),
        sorted({tag for x in frames for tag in x.correction.tags}),
    )


def count_shown(frames: Iterable[FrameRecord], taxon: Taxon) -> int:
    """Of the event that these frames are, until a person counts it."""
    return _models_count(_members(frames)[taxon])


def _models_count(run: Sequence[_Member]) -> int:
    """One picture's double find does not set it, unless no other of its burst has a say."""
    if (most := max(x.animals for x in run)) == 1:
        return 1
    in_burst = Counter(x.frame.file.burst for x in run)
    alone = (x.animals for x in run if in_burst[x.frame.file.burst] == 1)
    return min(most, max(1, visit_count(_finds(run)), *alone, *map(_persons_animals, run)))


def _finds(run: Sequence[_Member]) -> list[Finds]:
    """A confirmed find's confidence of 1 must not make the others in its picture look doubtful."""
    return [
        [(x.box, min(x.confidence, surest)) for x in member.own[: member.animals]]
        for member in run
        for surest in [max((x.confidence for x in member.own if not x.checked), default=1)]
    ]


def _persons_animals(member: _Member) -> int:
    if member.frame.checked or not member.own:
        return member.animals
    return sum(x.checked for x in member.own)


def _name(taxon: Taxon, run: list[_Member]) -> tuple[str, str, float | None]:
    """Its species, who gave that, and how sure the model is."""
    if not taxon.species:
        return "", "", None
    names = [member.own[0] if member.own else member.frame.naming for member in run]
    if said := next((x for x in names if x.species_by == BY_PERSON), None):
        return said.species, BY_PERSON, None
    return names[0].species, BY_MODEL, max(x.species_confidence or 0 for x in names)


def _is_checked(member: _Member) -> bool:
    return member.frame.checked or (member.among > 1 and all(x.checked for x in member.own))


def _persons_count(taxon: Taxon, run: list[_Member], carriers: Carriers) -> tuple[int | None, bool]:
    """A count holds for the event that was seen. The flag says that one no longer does."""
    given = [(member, x) for member in run for x in counts_of(member.frame, taxon)]
    here = Counter(x.id for member, x in given if x.among == member.among)
    for name, pictures in here.items():
        count = next(x.animals for _, x in given if x.id == name)
        seen = {member.frame.key for member, x in given if x.id == name}
        bursts = {member.frame.file.burst for member, x in given if x.id == name}
        # A lower minimum confidence adds pictures of the same bursts, which were on the card.
        joined = (x for x in run if x.frame.key not in seen)
        if pictures == carriers(name) and all(
            x.frame.file.burst in bursts and x.animals <= count for x in joined
        ):
            return count, False
    return None, bool(given)
