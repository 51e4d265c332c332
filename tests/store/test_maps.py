from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from zoomnext.objects.prediction import CloseUp, Prediction, Window
from zoomnext.objects.result import Result
from zoomnext.store.maps import pack, unpack


def smooth(random, side, mean, spread):
    logits = Image.fromarray(random.normal(mean, spread, (11, 11)).astype(np.float32))
    return 1 / (1 + np.exp(-np.asarray(logits.resize((side, side), Image.Resampling.BICUBIC))))


@pytest.mark.parametrize("seed", range(8))
def test_what_is_read_is_what_the_job_rendered_and_close_to_the_models(seed):
    random = np.random.default_rng(seed)
    side = int(random.integers(16, 353))
    close_ups = [CloseUp(Window(1, 2, 300, 400), smooth(random, side, -4, 5))] * (seed % 3)
    original = Prediction(
        smooth(random, side, -4, 5),
        (4000, 3000),
        {"presence": smooth(random, 33, 0, 2)},
        {"any": [1.5]},
        tuple(close_ups),
        frame_number=seed,
        time=seed / 3,
    )
    block, rendered = pack(original)
    read = unpack(block, original.calibration)
    for name in ("size", "calibration", "frame_number", "time"):
        assert getattr(read, name) == getattr(rendered, name) == getattr(original, name)
    assert np.array_equal(read.merged_map, rendered.merged_map)
    assert np.abs(read.merged_map - original.merged_map).max() < 0.51 / 255
    assert np.abs(read.outputs["presence"] - original.outputs["presence"]).max() < 0.51 / 255


def test_even_noise_with_four_close_ups_stays_under_100_kilobytes():
    first, *others = np.random.default_rng(0).random((5, 384, 384), np.float32)
    close_ups = tuple(CloseUp(Window(0, 0, 99, 99), values) for values in others)
    assert len(pack(Prediction(first, (999, 999), close_ups=close_ups))[0]) < 100_000


def test_any_damage_is_noticed():
    random = np.random.default_rng(0)
    whole, _ = pack(Prediction(smooth(random, 16, 0, 3), (9, 9)))
    assert unpack(whole, None)
    for place in [*range(30), *random.integers(len(whole), size=60)]:
        flipped = whole[:place] + bytes([whole[place] ^ 4]) + whole[place + 1 :]
        assert unpack(flipped, None) is unpack(whole[:place], None) is None


def test_a_stored_frame_of_a_followed_animal_keeps_its_track():
    block = (Path(__file__).parents[1] / "formats/followed-1.maps").read_bytes()
    (animal,) = Result(unpack(block, None)).individuals
    assert (animal.box, animal.area, animal.confidence, animal.track) == (
        (4, 2, 12, 8),
        48,
        0.75,
        2,
    )
