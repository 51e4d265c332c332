import math

import numpy as np
import pytest

from zoomnext.objects.confidence import confidence_of, cues_of, default_minimum
from zoomnext.objects.prediction import Prediction


def square(probability, side=10):
    values = np.zeros((40, 40), np.float32)
    values[20 : 20 + side, :side] = probability
    return values


def test_without_a_calibration_it_is_the_mean_probability_and_the_minimum_is_0():
    values = square(0.6)
    values[20:25, :10] = 0.8
    assert confidence_of(Prediction(values, (80, 80)), values > 0.5) == pytest.approx(0.7)
    assert default_minimum(None) == 0


def test_a_calibration_is_a_logistic_curve_over_the_cues():
    calibration = {"bias": 1.0, "slopes": {"mean": 2.0, "area": 0.5}, "minimum": 0.3}
    values = square(0.75)
    odds = math.e * 3**2 * (1 / 16) ** 0.5
    found = confidence_of(Prediction(values, (80, 80), calibration=calibration), values > 0.5)
    assert found == pytest.approx(odds / (1 + odds))
    assert default_minimum(calibration) == 0.3


def test_presence_counts_only_under_the_region():
    presence = np.full((4, 4), 0.99, np.float32)
    presence[2, 0] = 0.2
    values = square(0.9)
    cues = cues_of(Prediction(values, (80, 80), {"presence": presence}), values > 0.5)
    assert cues["presence"] == pytest.approx(math.log(0.25))


@pytest.mark.parametrize("probability", [0, 1])
@pytest.mark.parametrize("slope", [-1e4, 1e4])
def test_certainty_and_steep_curves_still_give_a_probability(probability, slope):
    calibration = {"bias": 0, "slopes": {"peak": slope}, "minimum": 0}
    prediction = Prediction(square(probability), (80, 80), calibration=calibration)
    assert confidence_of(prediction, square(1) > 0) == ((slope > 0) == probability)
