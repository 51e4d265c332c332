from itertools import product

import numpy as np
import pytest

from zoomnext.metrics.presence import PresenceScores


@pytest.mark.parametrize("seed", range(30))
def test_the_metrics_follow_their_definitions(seed):
    random = np.random.default_rng(seed)
    levels = random.choice([3, 10, 1000])  # few levels make ties
    occupied, empty = (random.integers(0, levels, random.integers(1, 70)) / levels for _ in "ab")
    placed = random.random(occupied.size) < 0.8
    metrics = PresenceScores(occupied, placed, empty).metrics
    wins = [(a > b) + (a == b) / 2 for a, b in product(occupied, empty)]
    assert metrics["presence_auc"] == pytest.approx(np.mean(wins))
    for percent in (5, 10):
        allowed = [x for x in [*occupied, 2] if 100 * np.sum(empty >= x) <= percent * empty.size]
        assert metrics[f"found_at_{percent}"] == np.mean(placed & (occupied >= min(allowed)))


def test_one_kind_of_picture_gives_no_metrics():
    some, none = np.array([0.5]), np.array([])
    assert PresenceScores(some, some > 0, none).metrics == {}
    assert PresenceScores(none, none > 0, some).metrics == {}
