"""Screening bursts: who runs on which frame, with stand-ins, and then the bundled models."""

import json
from datetime import datetime, timedelta
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image, ImageDraw
from scipy import ndimage

from zoomnext.backends.interface import Backend, BackendChoice
from zoomnext.core.architecture import ModelConfig, Preprocessing
from zoomnext.core.errors import UnreadableFileError
from zoomnext.core.stages import MAPS, PRESENCE_LOGITS, SEGMENT, SIGNATURES
from zoomnext.jobs.folder import open_database
from zoomnext.predict.changes import SKETCH_SIDE, Sketch
from zoomnext.predict.pipeline import Pipeline
from zoomnext.predict.zoom import Zoom
from zoomnext.store.maps import unpack
from zoomnext.survey.options import JobOptions

SIDE = SKETCH_SIDE


class RedFinder(Backend):
    """Red is an animal to it, of which it is as sure as `logit` says."""

    config = ModelConfig(views=(1.0,), presence=True, context=8)
    preprocessing = Preprocessing(SIDE, "bicubic")
    choice, calibration = BackendChoice("cpu", "torch", "fp32"), None

    def __init__(self, logit):
        self.logit, self.seen = logit, 0

    def run(self, stage, arrays):
        if stage == SEGMENT:
            views = np.stack(arrays["main"]).astype(np.float32)
            self.seen += len(views)
            red = (views[..., 0] - views[..., 1] > 80).astype(np.float32)
            return {MAPS: red, SIGNATURES: red}
        own, *others = arrays[SIGNATURES]
        logits = np.where(own, self.logit - np.mean(others, 0), -6).astype(np.float32)
        return {PRESENCE_LOGITS: np.stack([logits, logits])[None]}


def frame(seed=0, *, animal=None, leaf=None, shade=1.0, contrast=1.0):
    """One scene, with a sensor's grain and a clock in its bar. Places are left and top."""
    ground = ndimage.gaussian_filter(np.random.default_rng(0).normal(0, 160, (SIDE, SIDE)), 2)
    pixels = np.dstack([ground] * 3)
    for place, colour in ((animal, (90, -50, -50)), (leaf, (70, 70, 70))):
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


def screened(*bursts, scout_logit=5, zoom=None):
    """The predictions, and how many frames the scout and the full model saw."""
    full, scout = RedFinder(5), RedFinder(scout_logit)
    stand_in = SimpleNamespace(backend=lambda: scout, is_itself=False)
    pipeline = Pipeline(full, Zoom(scout=stand_in, **zoom or {}))
    tags, predictions = zip(*pipeline.bursts(map(enumerate, bursts), screen=True), strict=True)
    assert list(tags) == [place for burst in bursts for place in range(len(burst))]
    return predictions, scout.seen, full.seen


def peaks(predictions):
    return [round(float(x.outputs["presence"].max()), 2) for x in predictions]


def unscreened(*bursts):
    return [x for _, x in Pipeline(RedFinder(5)).bursts(map(enumerate, bursts))]


@pytest.mark.parametrize("light", [{}, {"shade": 0.1}, {"contrast": 0.15}])
def test_grain_and_a_clock_are_no_change_but_a_small_animal_anywhere_is(light):
    empty = Sketch(frame(**light))
    assert Sketch(frame(1, **light)).change_from(empty) == "none"
    places = np.random.default_rng(0).integers((0, 12), SIDE - 5, (12, 2)).tolist()
    for place in [*places, (0, 100), (SIDE - 3, SIDE - 3), (100, 12)]:
        assert Sketch(frame(1, animal=place, **light)).change_from(empty) != "none", place


def test_a_change_of_exposure_is_none():
    assert Sketch(frame(1, shade=1.15)).change_from(Sketch(frame())) == "none"


def test_an_empty_burst_costs_the_scout_one_look_for_each_change():
    burst = [frame(0), frame(1), frame(2, leaf=(50, 50)), frame(3), frame(4, leaf=(50, 50))]
    predictions, *seen = screened(burst)
    assert seen == [2, 0]
    assert peaks(predictions) == [0] * 5
    assert {x.size for x in predictions} == {(SIDE, SIDE)}


@pytest.mark.parametrize("scout_logit", [5, 0.2])
@pytest.mark.parametrize("places", [[None, None, (0, 99)], [(9, 99), (30, 99)]])
def test_where_the_scout_has_a_doubt_the_answers_are_the_full_models(places, scout_logit):
    burst = [frame(seed, animal=place) for seed, place in enumerate(places)]
    predictions, _, in_full = screened(burst, scout_logit=scout_logit)
    assert peaks(predictions) == peaks(unscreened(burst))
    assert [x > 0.9 for x in peaks(predictions)] == [bool(x) for x in places]
    assert in_full == len(places) - (places.count(None) == 2)  # but for an empty frame's repeat


def test_where_nothing_moves_the_full_model_sees_one_frame_and_all_if_an_animal_stands_there():
    assert screened([frame(seed) for seed in range(4)])[1:] == (0, 1)
    standing = [frame(seed, animal=(99, 99)) for seed in range(4)]
    predictions, *seen = screened(standing, scout_logit=-6)
    assert seen == [0, 4]
    assert peaks(predictions) == peaks(unscreened(standing))


def test_a_body_a_lone_frame_and_a_wish_for_close_ups_go_past_the_scout():
    (crossed := frame(1).copy())[100:140, 100:180] = 20
    assert screened([frame(), crossed])[1:] == (0, 2)
    assert screened([frame()], [frame(1)])[1:] == (0, 2)
    assert screened([frame(), frame(1)], zoom={"second_look": True})[1:] == (0, 2)


def test_a_long_burst_pays_in_full_only_around_its_animal():
    burst = [frame(x, leaf=(6 * x, 200), animal=(9, 99) if x == 13 else None) for x in range(35)]
    predictions, _, in_full = screened(burst)
    assert in_full == 10
    assert np.flatnonzero(peaks(predictions)).tolist() == [13]


def test_a_picture_that_fails_leaves_the_others_their_answers(tmp_path):
    (broken := tmp_path / "broken.jpg").write_bytes(b"not a picture")
    animal = frame(animal=(9, 99))
    bursts = [broken, frame(), frame(1)], [broken], [animal, broken], [broken, broken]
    predictions, *_ = screened(*bursts)
    failed = [isinstance(x, UnreadableFileError) for x in predictions]
    assert failed == [x is broken for burst in bursts for x in burst]
    assert peaks(predictions[4:5]) == peaks(unscreened([animal]))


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
        run(*job, "--device", "cpu", "--no-categories", *words)
        images = json.loads((out / "results.json").read_bytes())["images"]
        found[name] = [x["detections"] for x in images]
        blocks = open_database(out).column("SELECT block FROM maps ORDER BY file")
        shapes[name] = [unpack(x, None).outputs["presence"].shape for x in blocks]
    assert found["default"] == found["thorough"]
    assert [bool(x) for x in found["default"]] == [True, True, False, False]
    assert [a == b for a, b in zip(*shapes.values(), strict=True)] == [True, True, False, False]
    refused = run(
        "predict", card, "--out", tmp_path / "default", "--resume", "--no-screen", status=2
    )
    assert "--screen was on" in refused.stderr
