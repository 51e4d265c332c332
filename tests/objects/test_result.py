from dataclasses import replace
from io import BytesIO

import numpy as np
import pytest
import torch
from PIL import Image
from scipy import ndimage

from made_results import result_of
from zoomnext import ZoomNextError
from zoomnext.objects.regions import pixels_over, resized_window


def test_maps_and_regions_follow_their_definitions_at_any_size():
    random = np.random.default_rng(0)
    for _ in range(40):
        small = ndimage.gaussian_filter(random.random((16, 20), np.float32), 1)
        width, height = random.integers(1, 150, 2).tolist()
        threshold = random.uniform(0.45, 0.7)
        result = result_of(small, (width, height)).with_threshold(threshold, min_area=0)
        resized = torch.nn.functional.interpolate(
            torch.from_numpy(small)[None, None], (height, width), mode="bilinear"
        )[0, 0].numpy()
        assert result.probability.dtype == result.uncertainty.dtype == np.float32
        assert np.allclose(result.probability, resized, atol=1e-5)
        assert np.allclose(result.uncertainty, 1 - np.abs(2 * resized - 1) ** 2, atol=1e-4)
        assert np.array_equal(result.mask, result.probability > threshold)
        assert sum(x.area for x in result.individuals) == result.mask.sum()


def test_small_regions_leave_the_mask_and_the_individuals_together():
    probability = np.zeros((100, 100), np.float32)
    probability[10:20, 30:50], probability[90:93, 90:93] = 0.75, 1
    result = result_of(probability)
    assert [found.area for found in result.individuals] == [9, 200]
    larger = result.with_threshold(0.5, min_area=0.002)
    assert [(x.box, x.area, x.confidence) for x in larger.individuals] == [
        ((30, 10, 50, 20), 200, 0.75)
    ]
    assert larger.mask.sum() == 200
    assert larger.with_threshold(0.8).individuals == []
    assert result.mask.sum() == 209


def test_an_animal_100_pixels_long_survives_in_20_megapixels():
    probability = np.zeros((3648, 5472), np.float32)
    probability[2000:2010, 3000:3100], probability[2320:2323, 3000:3003] = 0.9, 0.9
    assert [found.box for found in result_of(probability).individuals] == [(3000, 2000, 3100, 2010)]


def test_an_empty_scene_is_not_stretched_into_a_find():
    result = result_of(np.linspace(0, 0.2, 64).reshape(8, 8), (30, 20))
    assert result.individuals == []
    assert not result.mask.any()
    assert result.probability.max() == pytest.approx(0.2)


@pytest.mark.parametrize("values", [(50, 0), (-0.1, 0), (float("nan"), 0), (0.5, 100)])
def test_thresholds_out_of_range_are_refused(values):
    with pytest.raises(ZoomNextError, match="Give one from 0"):
        result_of(np.zeros((2, 2))).with_threshold(*values)


def test_a_speck_is_no_animal_in_a_small_picture_unless_all_are_kept():
    probability = np.zeros((240, 320), np.float32)
    probability[50:52, 60:64] = 0.9
    result = result_of(probability)
    assert (result.individuals, result.mask.any()) == ([], False)
    everything = result.with_threshold(0.5, min_area=0)
    assert [x.area for x in everything.individuals] == [8]


def square(track=None):
    probability = np.zeros((60, 80), np.float32)
    probability[20:40, 30:50] = 0.75
    result = result_of(probability)
    result.individuals = [replace(result.individuals[0], track=track)]
    return result


def test_a_result_draws_and_saves_itself(tmp_path):
    result, picture = square(), np.full((60, 80, 3), 100, np.uint8)
    result.save(tmp_path / "new/overlay.png", picture=picture)
    overlay = np.array(Image.open(tmp_path / "new/overlay.png"))
    changed = (overlay != picture).any(2)
    assert changed[result.mask].all()
    assert not changed[:15].any()
    assert (np.array(square(track=7).draw(picture=picture))[:15] != 100).any()
    assert np.array_equal(np.array(result.draw("mask")) > 0, result.mask)
    assert np.array_equal(Image.open(BytesIO(result._repr_png_())), result.draw("mask"))
    for wrong, message in [
        (result.draw, "Pass it as"),
        (lambda: result.draw(picture=picture[1:]), "is 80x59"),
        (lambda: result.draw("heat"), "cannot be drawn"),
        (lambda: result.save(tmp_path / "a.jpg", "cutout", picture), "cannot be written"),
        (lambda: result.save(tmp_path / "a", "mask"), "cannot be written"),
    ]:
        with pytest.raises(ZoomNextError, match=message):
            wrong()


def test_rows_give_lengths_in_the_scales_unit():
    (row,) = square().rows("0.5 cm")
    assert (row["area"], row["centre_x"], row["centre_y"]) == (400, 40, 30)
    assert (row["body_area"], row["body_width"], row["unit"]) == (100, 10, "cm")
    assert row["body_length"] == pytest.approx(10 * 2**0.5, abs=0.01)
    assert row["outline_strength"] is None


def test_the_quick_cut_of_a_window_equals_the_plain_one():
    random = np.random.default_rng(0)
    for _ in range(200):
        values = random.random(random.integers(1, 12, 2), np.float32)
        size = random.integers(1, 90, 2).tolist()
        window = [slice(*sorted(random.integers(0, side + 1, 2))) for side in size[::-1]]
        whole = resized_window(values, size, slice(None), slice(None))
        assert np.array_equal(pixels_over(values, 0.5, size, *window), whole[*window] > 0.5)
