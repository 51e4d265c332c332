"""When to stop: what a random sample of the pictures without finds says of the rest."""

import random
from itertools import takewhile

from zoomnext.app.catalogue import Catalogue, Setting
from zoomnext.core.errors import ZoomNextError
from zoomnext.jobs.corrections import Sample
from zoomnext.metrics.sampling import hits_in_the_rest

LARGEST_SAMPLE = 5000


def draw_sample(catalogue: Catalogue, size: int, setting: Setting) -> None:
    if not 1 <= size <= LARGEST_SAMPLE:
        raise ZoomNextError(f"Draw from 1 to {LARGEST_SAMPLE:,} pictures.")
    shots = [shot for shot in catalogue.shots.values() if not (shot.failed or shot.reviewed)]
    catalogue.recount(setting, shots)
    pairs = zip(shots, catalogue.sightings(shots, setting), strict=True)
    empty = [(shot.seen.file, shot.frame) for shot, seen in pairs if not seen.individuals]
    if not empty:
        raise ZoomNextError("Every picture without a find has been reviewed already.")
    with catalogue.lock:
        drawn = random.sample(empty, min(size, len(empty)))
        catalogue.corrections.save_sample(Sample(len(empty), drawn))
        catalogue.refresh()


def estimate(catalogue: Catalogue) -> dict[str, int] | None:
    """Only from the sample's start to its first unreviewed picture.

    Someone who skips ahead picks the pictures that look promising, which are no random sample.
    """
    sample = catalogue.corrections.sample
    if sample is None:
        return None
    reviewed = takewhile(lambda shot: shot.reviewed, catalogue.sample())
    counts = [x.count or len(x.animals) for shot in reviewed if (x := shot.correction)]
    hits, rest = sum(map(bool, counts)), sample.population - len(counts)
    low, high = hits_in_the_rest(sample.population, len(counts), hits) if counts else (0, rest)
    scale = rest / max(1, len(counts))
    return {
        "population": sample.population,
        "drawn": len(sample.pictures),
        "reviewed": len(counts),
        "with_animals": hits,
        "rest": rest,
        "pictures": round(hits * scale),
        "animals": round(sum(counts) * scale),
        "low": low,
        "high": high,
    }
