"""When to stop: what a random sample of the pictures without finds says of the rest."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from zoomnext.metrics.sampling import hits_in_the_rest
from zoomnext.survey.records import FrameRecord

LARGEST_SAMPLE = 5000


@dataclass(frozen=True)
class Estimate:
    population: int
    drawn: int
    reviewed: int
    with_animals: int
    rest: int
    pictures: int  # of the rest, that hide an animal
    animals: int
    low: int  # the 95% interval of `pictures`
    high: int


def estimate(population: int, drawn: Sequence[FrameRecord]) -> Estimate:
    """Only from the sample's start to its first unreviewed picture.

    Someone who skips ahead picks the pictures that look promising, which are no random sample.
    """
    counts = [x.count for x in takewhile(lambda frame: frame.checked, drawn)]
    hits, rest = sum(map(bool, counts)), population - len(counts)
    low, high = hits_in_the_rest(population, len(counts), hits) if counts else (0, rest)
    scale = rest / max(1, len(counts))
    hidden = round(hits * scale), round(sum(counts) * scale)
    return Estimate(population, len(drawn), len(counts), hits, rest, *hidden, low, high)
