"""An outline is carried by the pixels within it, whatever they show."""

import math

import numpy as np
import pytest
from scipy import ndimage

from coloured_animals import iou
from zoomnext.objects.prediction import Window
from zoomnext.predict.motion import Move, carried, likeliest_move, places_in

SIDE = 176
WINDOW = Window(0, 0, SIDE, SIDE)


def scene(seed, place, pan):
    """A disc of the same kind of pattern as its ground. Only its movement shows it."""
    noise = np.random.default_rng(seed).normal(0, 1, (2, 256, 256))
    noise = ndimage.gaussian_filter(noise, (0, 1.5, 1.5))
    ground, coat = 128 + 30 * noise / noise.std()
    body = abs(places_in(WINDOW, SIDE) - place) < 30
    coat = np.roll(coat, (int(place.imag), int(place.real)), (0, 1))[:SIDE, :SIDE]
    return np.where(body, coat, np.roll(ground, pan, 1)[:SIDE, :SIDE]).astype("f"), body


@pytest.mark.parametrize("seed", range(4))
def test_a_rough_move_is_bent_to_fit_and_only_the_animal_fits_it(seed):
    (before, old), (after, new) = scene(seed, 80 + 80j, 0), scene(seed, 95 + 70j, -6)
    views = (WINDOW, before), old.astype("f"), (WINDOW, after)
    own = carried(*views, Move(1, 12 - 8j), is_ground=False)
    ground = carried(*views, Move(1, -4), is_ground=True)
    assert iou(own.outline > 0.5, new) > 0.95
    inner, outer = ndimage.binary_erosion(new, iterations=4), ~(old | new)
    assert np.median(own.misfit[inner]) < 0.1 < 0.4 < np.median(ground.misfit[inner])
    assert np.median(ground.misfit[outer]) < 0.1 < 0.4 < np.median(own.misfit[outer])


def test_of_two_equal_matches_the_expected_one_is_taken_despite_false_ones():
    targets = places_in(Window(0, 0, 320, 320), 32).ravel()
    sources = targets[abs(targets - (100 + 100j)) < 35]
    cosines = np.random.default_rng(0).uniform(0, 0.8, (len(sources), len(targets)))
    for shift in (20j, 150 + 100j):
        cosines[abs(targets - sources[:, None] - shift) < 1] = 0.85
    cosines[::4] = cosines[::4, ::-1]
    for expected, found in ((0, 20j), (130 + 130j, 150 + 100j)):
        move = likeliest_move(cosines, sources, targets, [Move(1, expected)], 60)
        assert abs(move.turn * sources + move.shift - sources - found).max() < 5
    assert likeliest_move(cosines[:0], sources[:0], targets, [Move()], math.inf) == Move()
