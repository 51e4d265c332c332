"""Which pictures share one suggested species, and when a suggestion must give way to a person."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

import numpy as np

from zoomnext.objects.individuals import ANIMAL, BY_MODEL, BY_PERSON, Individual
from zoomnext.survey.events import Carriers, find_events
from zoomnext.survey.records import UNNAMED, FrameKey, FrameRecord, Naming
from zoomnext.survey.species import SpeciesModel

Track = list[tuple[FrameRecord, Individual]]
Looks = Callable[[Sequence[Track]], np.ndarray | None]  # pooled; None where none has an embedding
Names = dict[FrameKey, Naming]

_PAUSE = 2  # minutes without an animal, after which another may have come
_SURE = 0.9  # only such a suggestion parts a burst from the others of its visit


def runs_of(frames: Iterable[FrameRecord], gap: float) -> list[list[FrameRecord]]:
    """Of one series: the frames that are less than `gap` minutes apart."""
    runs: list[list[FrameRecord]] = []
    for frame in sorted(frames, key=lambda x: (x.moment, x.file.place, x.file.uid)):
        if not runs or frame.moment - runs[-1][-1].moment >= 60 * gap:
            runs.append([])
        runs[-1].append(frame)
    return runs


def tracks_of(finds: Iterable[tuple[FrameRecord, Individual]]) -> list[Track]:
    """A lone find is a track."""
    tracks: dict[object, Track] = defaultdict(list)
    for frame, found in finds:
        key = (frame.key, found.box) if found.track is None else (frame.file.burst, found.track)
        tracks[key].append((frame, found))
    return list(tracks.values())


def tracks_by_name(frames: Iterable[FrameRecord]) -> dict[str, list[Track]]:
    """The animals', by the species that a person gave, which is empty for the rest."""
    finds: dict[str, Track] = defaultdict(list)
    for frame in frames:
        for found in (x for x in frame.detections if x.category == ANIMAL):
            name = found.species if found.species_by == BY_PERSON else ""
            if not (name and frame.correction.answers):  # people disagree
                finds[name].append((frame, found))
    return {name: tracks_of(own) for name, own in finds.items()}


def suggested(
    run: Sequence[FrameRecord], model: SpeciesModel, looks: Looks, gap: float, carriers: Carriers
) -> Names:
    """For each frame of one of `runs_of`. No event that a person counted splits or joins."""
    earlier = {x.key: x.suggestion for x in run}
    # One that a person has confirmed stays, for what a lower threshold may find beside it.
    whole = {x.key: x.suggestion if x.suggestion.species in x.species else UNNAMED for x in run}
    parted = dict(whole)

    def name_of(frames: Sequence[FrameRecord]) -> Naming | None:
        if (vector := looks(tracks_by_name(frames).get("", []))) is None:
            return None
        (species,), (confidence,) = model.suggest(vector[None])
        return Naming(species, BY_MODEL, round(float(confidence), 4)) if species else UNNAMED

    for visit in runs_of((x for x in run if x.has_nameless), gap):
        if (name := name_of(visit)) is None:  # its photos are gone
            name = next(
                (x.suggestion for x in visit if x.suggestion.species in model.names), UNNAMED
            )
        whole |= {x.key: name for x in visit}
        parted |= {x.key: name for x in visit}
        parts = runs_of(visit, _PAUSE)
        own = [(part, name_of(part) or UNNAMED) for part in parts] if parts[1:] else []
        sure = [(part, x) for part, x in own if (x.species_confidence or 0) >= _SURE]
        if len({x.species for _, x in sure}) > 1:
            # A doubtful burst goes with the nearest sure one, and makes no event of its own.
            for part in parts:
                nearest = min(sure, key=lambda x: abs(x[0][0].moment - part[0].moment))
                parted |= {x.key: nearest[1] for x in part}
    counted = _counted_events(run, earlier, gap, carriers)
    kept = (
        x
        for x in (parted, whole)
        if not counted or counted <= _counted_events(run, x, gap, carriers)
    )
    return next(kept, earlier)


def _counted_events(
    run: Sequence[FrameRecord], names: Names, gap: float, carriers: Carriers
) -> set[tuple[object, ...]]:
    """Those whose count is a person's, given for the event or for each of its pictures."""
    said = {x.key for x in run if x.correction.event_counts or x.correction.count is not None}
    if not said:
        return set()
    frames = [
        FrameRecord(
            x.file, x.number, x.size, x.seconds, x.peak, x.found, x.correction, names[x.key]
        )
        for x in run
    ]
    return {
        (*x.frames, x.individuals)
        for x in find_events(frames, gap, carriers)
        if x.checked and said.intersection(x.frames)
    }
