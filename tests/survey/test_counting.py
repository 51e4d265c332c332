import numpy as np
import pytest

from zoomnext.survey.counting import visit_confidence, visit_count


def walking(counts, confidence=0.98):
    """Animals in a row, well apart, which move from picture to picture."""
    return [
        [((300 * x + 20 * step, 100, 300 * x + 20 * step + 100, 180), confidence) for x in range(n)]
        for step, n in enumerate(counts)
    ]


@pytest.mark.parametrize(
    ("counts", "animals"),
    [
        ([], 0),
        ([0], 0),
        ([1], 1),
        ([3], 3),
        ([1, 2], 2),
        ([1, 2, 1], 1),
        ([2, 3, 2], 2),
        ([1, 2, 1, 2], 2),
        ([1, 6, 2], 5),
        ([3, 5, 5, 4, 1], 5),
        ([1] * 30 + [2] + [1] * 30 + [2], 1),
        ([1] * 100 + [3] * 4, 3),
    ],
)
def test_pictures_must_agree_on_the_count(counts, animals):
    assert visit_count(walking(counts)) == animals


def test_an_animal_behind_a_trunk_is_one_and_a_close_pair_is_two():
    left, right = ((100, 100, 190, 200), 0.98), ((210, 100, 300, 200), 0.98)
    assert visit_count([[((80, 100, 290, 200), 0.99)], *[[left, right]] * 4]) == 1
    assert visit_count([[left], *[[left, right]] * 4]) == 2


def test_a_doubtful_find_beside_a_sure_one_is_not_counted():
    leaf = (900, 500, 950, 550), 0.6
    assert visit_count([[*finds, leaf] for finds in walking([1] * 5)]) == 1


def test_the_count_lies_within_the_pictures_own_at_any_scale():
    random = np.random.default_rng(0)
    for _ in range(200):
        frames = [
            [
                ((x, y, x + w, y + h), random.uniform(0.5, 1))
                for x, y, w, h in random.integers(1, 300, (random.integers(1, 5), 4)).tolist()
            ]
            for _ in range(random.integers(1, 8))
        ]
        larger = [[(tuple(4 * x for x in box), sure) for box, sure in finds] for finds in frames]
        assert 1 <= visit_count(frames) == visit_count(larger) <= max(map(len, frames))
        assert 0.5 <= visit_confidence(frames) == visit_confidence(larger) < 1


def test_doubtful_visits_come_first():
    doubtful_first = [
        [],
        walking([1], 0.6),
        walking([1]),
        walking([1]) * 10,  # it never moves
        walking([1] * 5),
        walking([1] * 10),
        walking([1] * 10, 1.0),
    ]
    assert (np.diff([visit_confidence(frames) for frames in doubtful_first]) > 0).all()
