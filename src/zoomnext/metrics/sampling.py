"""From a random sample, drawn without replacement, to the rest of its population."""

from bisect import bisect_left

_TAIL = 0.025  # on each side of a 95% interval


def hits_in_the_rest(population: int, sampled: int, hits: int) -> tuple[int, int]:
    """The exact 95% interval: every number under which the sample's hits are no surprise."""
    from scipy.stats import hypergeom  # takes half a second

    def enough(rest: int) -> bool:
        return bool(hypergeom.sf(hits - 1, population, hits + rest, sampled) > _TAIL)

    def too_many(rest: int) -> bool:
        return bool(hypergeom.cdf(hits, population, hits + rest, sampled) <= _TAIL)

    possible = range(population - sampled + 1)
    return bisect_left(possible, True, key=enough), bisect_left(possible, True, key=too_many) - 1
