import numpy as np
import pytest
from PIL import Image

from zoomnext.metrics import METRIC_NAMES, ScoreAverage, score_map
from zoomnext.metrics.levels import to_levels

pytest.importorskip("py_sod_metrics", reason="needs pysodmetrics: see docs/metrics.md")
import cv2

from metrics.oracle import Oracle


def smooth(random, shape):
    coarse = random.integers(0, 256, random.integers(2, 7, 2), dtype=np.uint8)
    return np.array(Image.fromarray(coarse).resize(shape[::-1], Image.Resampling.BICUBIC))


def block(shape, rows, columns):
    pixels = np.zeros(shape, np.uint8)
    pixels[rows, columns] = 255
    return pixels


MASKS = {
    "noise": lambda random, shape: random.integers(0, 256, shape, dtype=np.uint8),
    "specks": lambda random, shape: (random.random(shape) < 0.02) * np.uint8(255),
    "blobs": smooth,
    "empty": lambda random, shape: np.zeros(shape, np.uint8),
    "full": lambda random, shape: np.full(shape, 255, np.uint8),
    "one pixel": lambda random, shape: block(shape, *random.integers(0, np.array(shape) - 1)),
    "first corner": lambda random, shape: block(shape, slice(5), slice(3)),
    "last corner": lambda random, shape: block(shape, slice(-5, None), slice(-4, None)),
    "frame": lambda random, shape: ~block(shape, slice(1, -1), slice(1, -1)),
}
MAPS = {
    "noise": lambda random, mask: random.integers(0, 256, mask.shape, dtype=np.uint8),
    "smooth": lambda random, mask: smooth(random, mask.shape),
    "low range": lambda random, mask: random.integers(3, 9, mask.shape, dtype=np.uint8),
    "black": lambda random, mask: np.zeros_like(mask),
    "white": lambda random, mask: np.full_like(mask, 255),
    "constant": lambda random, mask: np.full_like(mask, random.integers(1, 255)),
    "perfect": lambda random, mask: mask,
    "opposite": lambda random, mask: ~mask,
    "shifted": lambda random, mask: np.roll(mask, (2, -3), (0, 1)),
    "one pixel": lambda random, mask: block(mask.shape, *random.integers(0, mask.shape)),
}


def oracle_scores(levels, mask):
    oracle = Oracle()
    oracle.add(levels, mask)
    return oracle.results()


def assert_agrees(levels, mask, skip=()):
    expected, curves = oracle_scores(levels, mask)
    scores = score_map(levels, mask)
    for name in set(METRIC_NAMES) - set(skip):
        assert scores.metrics[name] == pytest.approx(expected[name], abs=1e-6), name
    for name, curve in curves.items():
        np.testing.assert_allclose(scores.curve(name), curve, atol=1e-9)


@pytest.mark.parametrize("kind", MASKS)
def test_agrees_with_pysodmetrics(kind):
    for seed in range(3):
        random = np.random.default_rng(seed)
        mask = MASKS[kind](random, tuple(random.integers(8, 80, 2)))
        for make in MAPS.values():
            assert_agrees(make(random, mask), mask)


def test_false_alarms_far_from_the_object():
    random = np.random.default_rng(0)
    mask = block((330, 400), slice(150, 170), slice(20, 60)) | block((330, 400), 20, 140)
    for make in (MAPS["noise"], MAPS["smooth"]):
        assert_agrees(make(random, mask) | mask // 2, mask)


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_object_on_the_last_row_has_a_score_where_pysodmetrics_has_none():
    mask = block((9, 12), -1, slice(3, 6))
    assert np.isnan(oracle_scores(mask, mask)[0]["s_measure"])
    assert_agrees(mask, mask, skip=["s_measure"])
    assert score_map(mask, mask).metrics["s_measure"] == pytest.approx(1)


def test_a_picture_of_one_pixel_has_scores_in_range():
    for level, truth in np.ndindex(2, 2):
        scores = score_map(np.full((1, 1), float(level)), np.full((1, 1), bool(truth)))
        assert all(0 <= value <= 1 for value in scores.metrics.values())
        assert scores.metrics["s_measure"] == (level == truth)


@pytest.mark.parametrize("shape", [(17, 23), (64, 48), (150, 200)])
def test_a_map_of_another_size_is_resized_as_opencv_does(shape):
    random = np.random.default_rng(1)
    levels, mask = random.integers(0, 256, shape, dtype=np.uint8), smooth(random, (50, 70))
    resized = cv2.resize(levels, (70, 50))
    assert np.abs(to_levels(levels, mask.shape).astype(int) - resized).max() <= 1
    expected, _ = oracle_scores(resized, mask)
    assert score_map(levels, mask).metrics == pytest.approx(expected, abs=3e-3)


def test_a_probability_is_scored_as_its_8_bit_picture():
    random = np.random.default_rng(2)
    probability, mask = random.random((20, 30), np.float32), smooth(random, (20, 30))
    saved = np.rint(probability * 255).astype(np.uint8)
    assert score_map(probability, mask > 128).metrics == score_map(saved, mask).metrics
    with pytest.raises(ValueError, match="not finite"):
        score_map(probability * np.nan, mask)


def test_uncertainty_is_taken_before_the_stretch():
    levels = np.array([[127, 128], [128, 127]], np.uint8)
    assert score_map(levels, levels > 127).uncertainty == pytest.approx(1, abs=1e-4)
    assert score_map((levels > 127) * 1.0, levels > 127).uncertainty == 0


def test_video_is_averaged_within_sequences_first():
    random = np.random.default_rng(3)
    average, oracles = ScoreAverage(), {"long": Oracle(), "short": Oracle()}
    for sequence in ("long", "long", "short", "long"):
        levels, mask = smooth(random, (20, 24)), smooth(random, (20, 24))
        average.add(score_map(levels, mask), sequence)
        oracles[sequence].add(levels, mask)
    (long, long_curves), (short, short_curves) = (oracle.results() for oracle in oracles.values())
    metrics = average.mean().metrics
    assert average.count == 4
    assert average.by_sequence()["long"].metrics == pytest.approx(long, abs=1e-6)
    assert metrics["mae"] == pytest.approx((long["mae"] + short["mae"]) / 2)
    assert metrics["e_max"] == pytest.approx((long_curves["e"] + short_curves["e"]).max() / 2)
