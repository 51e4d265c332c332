import numpy as np
import pytest
from skimage.color import rgb2lab

from made_results import result_of
from zoomnext.objects.measurements import camouflage_of, cielab

BOX = (60, 70, 160, 150)
INSIDE = np.s_[70:150, 60:160]
# Published CIELAB values of sRGB colours under D65.
GREY, WHITE, RED = (119, 119, 119), (255, 255, 255), (255, 0, 0)  # L* 50.03, 100, 53.24
RED_CHROMA = np.hypot(80.09, 67.20)


def scene(animal, ground, zoom=1):
    picture = np.full((220, 240, 3), ground, np.uint8)
    picture[INSIDE] = animal
    return picture.repeat(zoom, 0).repeat(zoom, 1)


def measured(picture, zoom=1, others=np.s_[:0]):
    animals = np.zeros(picture.shape[:2], bool)
    animals[others] = True
    region = np.ones((80 * zoom, 100 * zoom), bool)
    return camouflage_of(picture, tuple(zoom * x for x in BOX), region, animals)


def test_a_rectangles_size_and_centre():
    values = np.zeros((100, 100))
    values[10:40, 20:60] = 1
    (animal,) = result_of(values).individuals
    assert (animal.area, animal.centre) == (1200, (40, 25))
    assert (animal.length, animal.width) == pytest.approx((50, 30))


@pytest.mark.parametrize("angle", [0, 0.5, 1.2, 2.4])
def test_an_ellipses_axes_at_any_angle(angle):
    ys, xs = np.mgrid[:400, :400] + 0.5 - np.array([190, 210])[:, None, None]
    along, across = xs * np.cos(angle) + ys * np.sin(angle), ys * np.cos(angle) - xs * np.sin(angle)
    (animal,) = result_of(np.hypot(along / 150, across / 40) < 1).individuals
    assert (animal.length, animal.width) == pytest.approx((300, 80), abs=1.5)
    assert animal.centre == pytest.approx((210, 190), abs=0.01)
    assert animal.area == pytest.approx(np.pi * 150 * 40, rel=0.005)


def test_cielab_agrees_with_scikit_image():
    pixels = np.random.default_rng(0).integers(0, 256, (40, 40, 3), np.uint8)
    assert np.allclose(cielab(pixels), rgb2lab(pixels), atol=0.03)


def test_flat_colours_give_their_known_differences():
    assert measured(scene(GREY, GREY)) == pytest.approx((0, 0, 0, 0), abs=1e-3)
    assert measured(scene(WHITE, GREY)) == pytest.approx((49.97, 0, 0, 49.97), abs=0.01)
    assert measured(scene(RED, GREY)) == pytest.approx((3.21, RED_CHROMA, 0, 3.21), abs=0.03)


def test_a_large_animal_measures_as_a_small_one():
    assert measured(scene(WHITE, GREY, 8), 8) == pytest.approx((49.97, 0, 0, 49.97), abs=1.5)


def test_a_fine_pattern_has_the_energy_of_its_standard_deviation():
    checks = (np.indices((220, 240)).sum(0) % 2 * 255).astype(np.uint8)[..., None]  # L* 50 ± 50
    against_grey = measured(scene(checks[INSIDE], GREY))
    assert against_grey.texture_difference == pytest.approx(50, abs=0.7)
    assert against_grey.lightness_difference < 0.1
    assert measured(scene(checks[INSIDE], checks)).texture_difference < 50 / 40


def test_a_faded_outline_is_weaker_than_its_lightness_difference():
    ys, xs = np.mgrid[:220, :240]
    depth = np.minimum(np.minimum(xs - 59.5, 159.5 - xs), np.minimum(ys - 69.5, 149.5 - ys))
    picture = (128 + 4 * depth.clip(-15, 15)).astype(np.uint8)[..., None].repeat(3, 2)
    faded = measured(picture)
    assert faded.outline_strength < faded.lightness_difference / 4


def test_a_neighbour_stays_out_of_the_ring_and_no_ring_gives_nothing():
    picture = scene(GREY, GREY)
    picture[:, 170:] = RED
    assert measured(picture).colour_difference > 5
    assert measured(picture, others=np.s_[:, 170:]).colour_difference == pytest.approx(0, abs=1e-6)
    assert measured(picture, others=np.s_[:]) is None
