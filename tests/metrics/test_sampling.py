import numpy as np
import pytest

from zoomnext.metrics.sampling import hits_in_the_rest


@pytest.mark.parametrize(("population", "total", "sampled"), [(2000, 9, 100), (60, 25, 40)])
def test_the_interval_holds_the_truth_in_95_of_100_samples(population, total, sampled):
    draws = np.random.default_rng(0).hypergeometric(total, population - total, sampled, 4000)
    covered = 0
    for hits, times in zip(*np.unique(draws, return_counts=True), strict=True):
        low, high = hits_in_the_rest(population, sampled, hits)
        covered += times * (low <= total - hits <= high)
    assert 0.95 <= covered / len(draws) < 1


def test_the_manuals_example_and_a_sample_of_everything():
    assert hits_in_the_rest(10_000, 200, 0) == (0, 180)
    assert hits_in_the_rest(50, 50, 7) == (0, 0)
