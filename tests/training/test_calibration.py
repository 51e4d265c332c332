import numpy as np
import pytest
from scipy.special import expit

from zoomnext.objects.confidence import calibrated
from zoomnext.objects.prediction import Prediction
from zoomnext.training.calibration import Finds, fit_calibration, flagged_at_minimum, sort_finds
from zoomnext.training.presence.scenes import WHOLE, AnimalBoxes

ANIMAL = AnimalBoxes(((0, 0, 0.5, 1),), occupied=True)


def pictures(seed, count):
    """One find each, real with a chance that is known."""
    random = np.random.default_rng(seed)
    for presence, mean in random.normal(0, 2, (count, 2)):
        cues = [{"presence": presence, "mean": mean}]
        is_real = random.random() < expit(2 * presence + 0.5 * mean - 1)
        yield Finds(ANIMAL, cues, [], []) if is_real else Finds(AnimalBoxes(), [], cues, [])


def test_the_fit_recovers_the_true_chances_and_the_minimum_holds_on_new_pictures():
    fitted = fit_calibration(list(pictures(0, 4000)), 0.05, has_presence=True)
    assert fitted["bias"] == pytest.approx(-1, abs=0.15)
    assert fitted["slopes"] == pytest.approx({"presence": 2, "mean": 0.5}, abs=0.15)
    flagged = flagged_at_minimum(list(pictures(1, 4000)), fitted)
    assert flagged["empty_flagged"] / flagged["empty"] == pytest.approx(0.05, abs=0.015)


def test_with_nothing_held_out_the_confidence_is_the_networks_own():
    fitted = fit_calibration([], 0.05, has_presence=True)
    assert calibrated({"presence": 1.5, "mean": 3}, fitted) == pytest.approx(expit(1.5))
    assert fitted["minimum"] == 0.5


def test_without_empty_pictures_the_minimum_drops_almost_nothing():
    occupied = [x for x in pictures(0, 400) if x.real]
    flagged = flagged_at_minimum(occupied, fit_calibration(occupied, 0.05, has_presence=True))
    assert flagged["occupied_flagged"] >= 0.98 * len(occupied)


@pytest.mark.parametrize(
    ("animals", "counts"),
    [
        (ANIMAL, (1, 1, 1)),
        (AnimalBoxes(), (0, 3, 0)),
        (AnimalBoxes(unsure=(WHOLE,), occupied=True), (1, 0, 2)),
    ],
)
def test_a_box_makes_one_find_real(animals, counts):
    values = np.zeros((100, 100), np.float32)
    values[5:15, 5:15] = values[80:92, 5:15] = values[40:50, 80:90] = 0.9
    finds = sort_finds(Prediction(values, (100, 100)), animals)
    assert (len(finds.real), len(finds.false), len(finds.doubtful)) == counts
