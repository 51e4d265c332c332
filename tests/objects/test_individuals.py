import numpy as np
import pytest
from scipy import ndimage

from made_results import result_of
from zoomnext.objects.cut import Cut
from zoomnext.objects.prediction import Prediction
from zoomnext.objects.result import Result

BY_PRESENCE = {"bias": 0.0, "slopes": {"presence": 1.0}, "minimum": 0.5}


def regions_in(result):
    return ndimage.label(result.probability > 0.5, np.ones((3, 3)))[1]


def ellipse(x, y, across, down=None, side=160):
    """All in shares of the picture."""
    ys, xs = (np.mgrid[:side, :side] + 0.5) / side
    return np.float32(((xs - x) / across) ** 2 + ((ys - y) / (down or across)) ** 2 < 1)


def blob(x, y, sigma=0.04, side=33):
    ys, xs = (np.mgrid[:side, :side] + 0.5) / side
    return np.float32(0.9 * np.exp(-((xs - x) ** 2 + (ys - y) ** 2) / (2 * sigma**2)))


def trapped(values, presence, centres, **cut):
    outputs = {"presence": 0.9 * presence, "centres": centres}
    return Result(Prediction(values, (640, 640), outputs, BY_PRESENCE), Cut(**cut))


def test_an_animal_behind_two_branches_is_one():
    values = 0.9 * ellipse(0.5, 0.5, 0.3, 0.12)
    values[:, 62:67] = values[:, 95:99] = 0
    result = result_of(values, (640, 480))
    assert regions_in(result) == 3
    (animal,) = result.individuals
    assert np.array_equal(animal.mask, result.mask)


@pytest.mark.parametrize("gap", [-0.004, 0.02])
def test_three_that_touch_or_nearly_are_three(gap):
    values = 0.9 * sum(ellipse(0.5 + step * (0.2 + gap), 0.5, 0.1) for step in (-1, 0, 1)).clip(
        0, 1
    )
    result = result_of(values, (800, 800))
    assert regions_in(result) == (1 if gap < 0 else 3)
    assert [x.area for x in result.individuals] == [pytest.approx(np.pi * 80**2, rel=0.07)] * 3
    assert np.array_equal(sum(x.mask.astype(int) for x in result.individuals), result.mask)


def test_a_head_on_a_neck_and_a_winding_snake_are_not_parted():
    deer = (
        ellipse(0.4, 0.6, 0.25, 0.14) + ellipse(0.62, 0.4, 0.03, 0.15) + ellipse(0.65, 0.25, 0.06)
    )
    steps = np.linspace(0.1, 0.9, 200)
    snake = sum(ellipse(x, 0.5 + 0.2 * np.sin(12 * x), 0.03 + 0.015 * np.sin(9 * x)) for x in steps)
    for values in (deer, snake):
        assert len(result_of(0.9 * values.clip(0, 1)).individuals) == 1


def test_a_mantis_is_one_although_its_waist_is_thin():
    body = ellipse(0.35, 0.5, 0.09) + ellipse(0.65, 0.5, 0.08) + ellipse(0.5, 0.5, 0.1, 0.02)
    legs = ellipse(0.33, 0.5, 0.01, 0.35) + ellipse(0.67, 0.5, 0.01, 0.35)
    counts = [len(result_of(0.9 * x.clip(0, 1)).individuals) for x in (body, body + legs)]
    assert counts == [2, 1]


def test_a_doubtful_crumb_is_dropped_but_a_distant_animal_is_not():
    values = ellipse(0.3, 0.5, 0.2) + 0.6 * ellipse(0.8, 0.2, 0.03) + ellipse(0.8, 0.8, 0.03)
    result = result_of(values, (640, 640))
    assert [x.box[1] > 400 for x in sorted(result.individuals, key=lambda x: x.area)] == [
        True,
        False,
    ]
    assert regions_in(result) == len(result.with_threshold(0.5, min_area=0).individuals) == 3


def test_individuals_share_out_the_mask_at_any_size():
    random = np.random.default_rng(0)
    for _ in range(30):
        values = ndimage.gaussian_filter(random.random((40, 48), np.float32), 2)
        size = tuple(random.integers(1, 300, 2).tolist())
        result = result_of(values, size).with_threshold(random.uniform(0.5, 0.56), min_area=0)
        covered = np.zeros(size[::-1], int)
        for individual in result.individuals:
            covered += individual.mask
            left, top, right, bottom = individual.box
            assert ndimage.find_objects(individual.mask * 1) == [np.s_[top:bottom, left:right]]
            assert individual.area == individual.mask.sum()
            assert individual.confidence == pytest.approx(
                result.probability[individual.mask].mean()
            )
        assert (covered <= result.mask).all()
        assert covered.sum() >= 0.99 * result.mask.sum()


def test_the_minimum_confidence_holds_for_the_mask_and_at_0_lists_peaks_under_the_threshold():
    values = (
        0.9 * ellipse(0.2, 0.2, 0.1) + 0.6 * ellipse(0.7, 0.2, 0.1) + 0.3 * ellipse(0.5, 0.8, 0.1)
    )
    results = [
        Result(Prediction(values, (160, 160)), Cut(min_confidence=minimum))
        for minimum in (0, None, 0.8)
    ]
    confidences = [[round(x.confidence, 3) for x in result.individuals] for result in results]
    assert confidences == [[0.9, 0.6, 0.3], [0.9, 0.6], [0.9]]
    for result in results:
        assert result.mask.sum() == sum(x.area for x in result.individuals)
        assert regions_in(result) == 2


def test_no_minimum_invents_no_find_in_a_flat_map():
    assert (
        result_of(np.full((32, 32), 0.01)).with_threshold(0.5, min_confidence=0).individuals == []
    )


def test_centres_part_a_region_without_a_neck():
    shape = 0.5, 0.5, 0.3, 0.12
    result = trapped(
        0.9 * ellipse(*shape), ellipse(*shape, side=33), blob(0.35, 0.5) + blob(0.65, 0.5)
    )
    assert regions_in(result) == 1
    assert sorted(x.box[0] for x in result.individuals) == pytest.approx([128, 320], abs=12)


def test_presence_joins_distant_parts_drops_a_leaf_and_finds_what_the_map_misses():
    parts = ellipse(0.15, 0.3, 0.05) + ellipse(0.45, 0.3, 0.05)
    presence = ellipse(0.3, 0.3, 0.2, 0.08, side=33) + ellipse(0.7, 0.8, 0.08, side=33)
    arrays = 0.9 * (parts + ellipse(0.85, 0.2, 0.08)), presence, blob(0.3, 0.3) + blob(0.7, 0.8)
    result = trapped(*arrays)
    joined, unmarked = sorted(x.box for x in result.individuals)
    assert joined == pytest.approx((64, 160, 320, 224), abs=4)
    assert unmarked == pytest.approx((397, 461, 499, 563), abs=14)
    assert regions_in(result) == 3
    assert len(trapped(*arrays, min_confidence=0).individuals) == 3


def test_individuals_need_no_array_of_the_pictures_size():
    values = 0.9 * ellipse(0.5, 0.5, 0.005)
    (animal,) = result_of(values, (60_000, 60_000)).with_threshold(0.5, 0).individuals
    assert animal.box == pytest.approx((29_650, 29_650, 30_350, 30_350), abs=60)
