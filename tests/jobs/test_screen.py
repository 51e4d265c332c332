"""Screening bursts: who runs on which frame, with stand-ins, and then the bundled models."""

import json
from collections import Counter
from datetime import datetime, timedelta
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw
from scipy import ndimage
from scipy.special import expit

from zoomnext.backends.devices import is_x86
from zoomnext.backends.interface import Backend, BackendChoice
from zoomnext.backends.openvino_backend import openvino_precisions
from zoomnext.backends.screen_backends import ScreenBackends, open_screen_backends
from zoomnext.backends.selection import open_backend
from zoomnext.core.architecture import ModelConfig, Preprocessing
from zoomnext.core.errors import UnreadableFileError
from zoomnext.core.stages import COMPARE, GLANCE, MAPS, PRESENCE_LOGITS, SEGMENT, SIGNATURES
from zoomnext.jobs.folder import open_database
from zoomnext.objects.result import Result
from zoomnext.predict.bursts import encoded
from zoomnext.predict.changes import SKETCH_SIDE, Sketch
from zoomnext.predict.pipeline import Pipeline
from zoomnext.predict.zoom import Zoom
from zoomnext.store.maps import unpack
from zoomnext.survey.options import JobOptions
from zoomnext.weights.names import identify_weights

SIDE = SKETCH_SIDE


class RedFinder(Backend):
    """Red is an animal to it, of which it is as sure as `logit` says."""

    config = ModelConfig(presence=True, context=8)
    choice, calibration = BackendChoice("cpu", "torch", "fp32"), None

    def __init__(self, size, logit=5):
        self.preprocessing, self.logit, self.seen = Preprocessing(size, "bicubic"), logit, Counter()

    def run(self, stage, arrays):
        if stage != COMPARE:
            views = np.stack(arrays["large"]).astype(np.float32)
            self.seen[stage] += len(views)
            red = (views[..., 0] - views[..., 1] > 80).astype(np.float32)
            cells = red.shape[1] // 14
            return {MAPS: red, SIGNATURES: red.reshape(-1, cells, 14, cells, 14).max((2, 4))}
        own, *others = arrays[SIGNATURES]
        logits = np.where(own, self.logit - np.mean(others, 0), -6).astype(np.float32)
        return {PRESENCE_LOGITS: np.stack([logits, logits])[None]}


def frame(seed=0, *, animal=None, mate=None, leaf=None, shade=1.0, contrast=1.0):
    """One scene, with a sensor's grain and a clock in its bar. Places are left and top."""
    ground = ndimage.gaussian_filter(np.random.default_rng(0).normal(0, 160, (SIDE, SIDE)), 2)
    pixels = np.dstack([ground] * 3)
    red, pale = (90, -50, -50), (70, 70, 70)
    far_leaf = leaf and (leaf[0], (leaf[1] + 100) % 200 + 20)  # wind never moves only one
    for place, colour in ((animal, red), (mate, red), (leaf, pale), (far_leaf, pale)):
        if place:
            pixels[place[1] : place[1] + 5, place[0] : place[0] + 5] = colour
    grain = np.random.default_rng(seed).normal(0, contrast * shade, pixels.shape)
    image = Image.fromarray(
        ((120 + contrast * pixels) * shade + grain).round().clip(0, 255).astype(np.uint8)
    )
    pen = ImageDraw.Draw(image)
    pen.rectangle((0, 0, SIDE, 10), "black")
    pen.text((2, -1), f"2024-05-01 12:00:{seed:02}", "white")
    return np.asarray(image)


def screened(*bursts, logit=5):
    """The predictions, and how many glances, outlined windows and whole frames they took."""
    full, windows = RedFinder(308), RedFinder(168, logit)
    predicted = Pipeline(full).bursts(map(enumerate, bursts), ScreenBackends(windows, full))
    tags, predictions = zip(*predicted, strict=True)
    assert list(tags) == [place for burst in bursts for place in range(len(burst))]
    return predictions, windows.seen[GLANCE], windows.seen[SEGMENT], full.seen[SEGMENT]


def boxes(predictions):
    return [sorted(x.box for x in Result(each).individuals) for each in predictions]


def unscreened(*bursts):
    return [x for _, x in Pipeline(RedFinder(308)).bursts(map(enumerate, bursts))]


@pytest.mark.parametrize("light", [{}, {"shade": 0.1}, {"contrast": 0.15}])
def test_grain_and_a_clock_are_no_change_but_a_small_animal_anywhere_is(light):
    empty = Sketch(frame(**light))
    assert Sketch(frame(1, **light)).change_from(empty) is None
    places = np.random.default_rng(0).integers((0, 12), SIDE - 5, (12, 2)).tolist()
    for place in [*places, (0, 100), (SIDE - 3, SIDE - 3), (100, 12)]:
        assert Sketch(frame(1, animal=place, **light)).change_from(empty), place


def test_a_change_of_exposure_is_none():
    assert Sketch(frame(1, shade=1.15)).change_from(Sketch(frame())) is None


def test_an_empty_burst_costs_one_glance_for_each_change():
    burst = [frame(0), frame(1), frame(2, leaf=(50, 50)), frame(3), frame(4, leaf=(50, 50))]
    predictions, *seen = screened(burst)
    assert seen == [2, 0, 0]
    assert boxes(predictions) == [[]] * 5
    assert {x.size for x in predictions} == {(SIDE, SIDE)}


@pytest.mark.parametrize("seed", range(12))
def test_windows_give_the_outlines_that_whole_frames_would(seed):
    """One or two small animals, anywhere, which may be gone from some frames."""
    random = np.random.default_rng(seed)

    def place():
        return tuple(random.integers((0, 12), SIDE - 5).tolist()) if random.random() < 0.8 else None

    burst = [
        frame(x, animal=place(), mate=place() if seed % 2 else None) for x in range(1 + seed % 5)
    ]
    predictions, _, _, in_full = screened(burst)
    assert boxes(predictions) == boxes(unscreened(burst))
    assert not in_full or seed % 2


def test_a_faint_glance_earns_a_window_but_no_outline():
    _, *seen = screened([frame(), frame(1, animal=(99, 99))], logit=-0.5)
    assert seen == [4, 0, 0]


def test_an_animal_that_stands_still_is_seen_once_and_reported_in_every_frame():
    standing = [frame(seed, animal=(99, 99)) for seed in range(4)]
    predictions, *seen = screened(standing)
    assert seen == [1, 1, 0]
    assert boxes(predictions) == boxes(unscreened(standing)) != [[]] * 4


def crossing(*, mate=None):
    (crossed := frame(1, mate=mate).copy())[100:140, 40:220] = 220, 40, 40
    return [frame(), crossed]


@pytest.mark.parametrize(("burst", "logit"), [(crossing(), 2), (crossing(mate=(30, 220)), 5)])
def test_what_no_window_holds_gets_whole_frames_if_it_is_in_doubt_or_not_alone(burst, logit):
    predictions, *seen = screened(burst, logit=logit)
    assert seen == [2, 0, 2]
    assert boxes(predictions) == boxes(unscreened(burst))


def test_one_plain_large_animal_needs_only_a_wide_window():
    predictions, *seen = screened(crossing())
    assert seen == [2, 1, 0]
    (nothing, found), (_, exact) = boxes(predictions), boxes(unscreened(crossing()))
    assert nothing == []
    np.testing.assert_allclose(found, exact, atol=1)


def test_a_window_is_compared_with_the_bare_scene_and_not_with_a_large_animal():
    (large := frame(1).copy())[90:140, :220] = 220, 40, 40
    (larger := frame(2).copy())[80:150, :240] = 220, 40, 40
    burst = [frame(animal=(5, 100)), large, larger, frame(3)]
    assert screened(burst)[0][0].outputs["presence"].max() == pytest.approx(expit(5))


def test_a_body_that_the_glance_misses_gets_a_window():
    (crossed := frame(1).copy())[200:230, 200:230] = 20
    predictions, *seen = screened([frame(), crossed])
    assert seen == [4, 0, 0]
    assert predictions[1].outputs["presence"].shape == (33, 33)


@pytest.mark.parametrize(("leaf", "glances"), [(None, 4), ((50, 50), 2)])
def test_a_faint_change_gets_a_window_where_nothing_else_moves(leaf, glances):
    (crossed := frame(1, leaf=leaf).copy())[230:235, :5] //= 2
    assert screened([frame(), crossed])[1:] == (glances, 0, 0)


def test_a_still_scene_in_doubt_is_seen_whole():
    assert screened([frame(animal=(99, 99))], logit=2.5)[3] == 1
    assert screened([frame(leaf=(9, 200)), frame(1, animal=(99, 99))], logit=2.5)[3] == 0


def test_repeats_weigh_in_the_comparison_as_they_do_without_the_screen():
    burst = [frame(), *(frame(seed, animal=(99, 99)) for seed in range(1, 6))]
    peaks = [
        [x.outputs["presence"].max() for x in own]
        for own in (screened(burst)[0], unscreened(burst))
    ]
    np.testing.assert_allclose(*peaks, atol=1e-4)


def test_a_long_burst_pays_for_windows_only_around_its_animal():
    burst = [frame(x, leaf=(6 * x, 200), animal=(9, 99) if x == 13 else None) for x in range(35)]
    predictions, *seen = screened(burst)
    assert seen == [35 + 2, 1, 0]
    assert [place for place, x in enumerate(boxes(predictions)) if x] == [13]


def test_only_the_bundled_burst_model_is_screened_and_not_for_who_wants_close_ups():
    assert Pipeline(RedFinder(308)).screen_for(identify_weights("small")[1]) is None
    thorough = Pipeline(RedFinder(308), Zoom(second_look=True))
    assert thorough.screen_for(identify_weights("trap")[1]) is None


def test_a_picture_that_fails_leaves_the_others_their_answers(tmp_path):
    (broken := tmp_path / "broken.jpg").write_bytes(b"not a picture")
    animal = frame(animal=(9, 99))
    bursts = [broken, frame(), frame(1)], [broken], [animal, broken], [broken, broken]
    predictions, *_ = screened(*bursts)
    failed = [isinstance(x, UnreadableFileError) for x in predictions]
    assert failed == [x is broken for burst in bursts for x in burst]
    assert boxes(predictions[4:5]) == boxes(unscreened([animal])) != [[]]


def test_a_job_from_before_screening_goes_on_without_it():
    flags = JobOptions(read_as="bursts", screen=True).as_flags()
    assert JobOptions.from_flags(flags).screen
    del flags["--screen"]
    assert not JobOptions.from_flags(flags).screen


@pytest.mark.slow
def test_the_bundled_models_screen_a_card_and_lose_nothing(shared, run, tmp_path):
    (card := tmp_path / "card").mkdir()
    pictures = sorted((shared / "data/trap/train/SEQ82290").glob("*.JPG"))
    for minutes, burst in enumerate([pictures[10:12], pictures[2:4]]):
        for seconds, path in enumerate(burst):
            taken = datetime(2024, 5, 1, 12) + timedelta(minutes=minutes, seconds=seconds)
            (card / f"{taken:%Y%m%d_%H%M%S}.jpg").write_bytes(path.read_bytes())
    found, shapes = {}, {}
    for name, words in {"default": [], "thorough": ["--no-screen"]}.items():
        job = ["predict", card, "--out", out := tmp_path / name, "--as", "bursts"]
        said = run(*job, "--device", "cpu", "--no-categories", *words).stderr
        results = json.loads((out / "results.json").read_bytes())
        images, about = results["images"], results["info"]["detector_metadata"]
        assert (", screened)" in said) == about.get("screened", False) == (name == "default")
        found[name] = [x["detections"] for x in images]
        blocks = open_database(out).column("SELECT block FROM maps ORDER BY file")
        shapes[name] = [unpack(x, None).map.shape for x in blocks]
    assert [len(x) for x in found["default"]] == [len(x) for x in found["thorough"]] == [1, 1, 0, 0]
    for (found_there,), path in zip(found["default"], pictures[10:12], strict=False):
        x, y, width, height = found_there["bbox"]
        across, down, *sides = map(float, path.with_suffix(".txt").read_text().split()[1:])
        assert (
            abs(np.array([x + width / 2 - across, y + height / 2 - down])) < np.divide(sides, 2)
        ).all()
    assert [a == b for a, b in zip(*shapes.values(), strict=True)] == [True, True, False, False]
    refused = run(
        "predict", card, "--out", tmp_path / "default", "--resume", "--no-screen", status=2
    )
    assert "--screen was on" in refused.stderr


@pytest.mark.slow
@pytest.mark.skipif(not is_x86(), reason="the screen rounds only on x86")
@pytest.mark.parametrize("precision", ["fp32", "int8"])  # int8: the processor's best floats
def test_in_int8_the_screen_sees_nearly_what_the_model_sees_in_floats(precision):
    photo = np.array(Image.open(Path(__file__).parents[2] / "examples/raccoon.jpg"))
    screen = open_screen_backends(precision, 1).whole
    assert screen.choice.precision == ("fp32" if precision == "fp32" else openvino_precisions()[0])
    exact, rounded = (
        encoded(backend, [backend.views_of(photo)])[0]
        for backend in (open_backend("trap", "cpu", precision="fp32"), screen)
    )
    error = np.square(rounded.signature - exact.signature).mean() / exact.signature.var()
    assert 1e-4 < error < 0.015
    assert ((rounded.map > 0.5) == (exact.map > 0.5)).mean() > 0.995
