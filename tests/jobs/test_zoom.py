import json
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image
from scipy import ndimage
from scipy.special import expit

import zoomnext
from jobs.commands import entries, pixels_of
from zoomnext.backends.interface import BackendChoice
from zoomnext.core.architecture import ModelConfig, Preprocessing
from zoomnext.core.errors import ZoomNextError
from zoomnext.jobs.folder import open_database
from zoomnext.media.views import make_views
from zoomnext.objects.confidence import PRESENCE
from zoomnext.objects.cut import Cut
from zoomnext.objects.prediction import CloseUp, Prediction, Window
from zoomnext.objects.result import Result
from zoomnext.predict.close_ups import hinted_regions, window_around
from zoomnext.predict.edges import fine_edges
from zoomnext.predict.scout import _CHECKSUM, bundled_name
from zoomnext.predict.tiles import tile_windows
from zoomnext.predict.zoom import Zoom, default_tiles, look_closer
from zoomnext.store.maps import pack
from zoomnext.weights.names import bundled_names, identify_weights

SECOND_LOOK = Zoom(second_look=True)


def by_brightness(least=0):
    """A model to which white is object, where that is at least so many cells of its view wide."""

    def seen(view):
        values = view[..., 0] / np.float32(255)
        return ndimage.grey_opening(values, least) if least else values

    return SimpleNamespace(
        config=ModelConfig(views=(1.0,)),
        preprocessing=Preprocessing(128, "bicubic"),
        choice=BackendChoice("cpu", "openvino", "fp32"),
        batch_size=1,
        streams=1,
        views_of=lambda picture: make_views(picture, Preprocessing(128, "bicubic")),
        maps_of=lambda pictures: np.stack([seen(views[1]) for views in pictures]),
    )


def zoomed(picture, zoom, backend=None, first=None, **options):
    backend = backend or by_brightness()
    first = backend.maps_of([backend.views_of(picture)])[0] if first is None else first
    first = Prediction(first, picture.shape[1::-1])
    close_ups = look_closer(backend, zoom, first, lambda: picture, **options) if zoom.is_on else ()
    return Result(replace(first, close_ups=close_ups), Cut())


def white_on_black(truth):
    return np.dstack([truth * np.uint8(255)] * 3)


def overlap(first, second):
    return (first & second).sum() / (first | second).sum()


@pytest.mark.parametrize("zoom", [SECOND_LOOK, Zoom("auto")])
@pytest.mark.parametrize("corner", [(700, 300), (0, 0), (1140, 740)])
def test_a_close_up_finds_a_small_objects_thin_parts_where_they_are(corner, zoom):
    truth, (x, y) = np.zeros((800, 1200), bool), corner
    truth[y + 15 : y + 45, x + 15 : x + 45] = True
    truth[y + 27 : y + 33, x : x + 60] = truth[y : y + 60, x + 27 : x + 33] = True
    assert overlap(truth, zoomed(white_on_black(truth), Zoom()).mask) < 0.8
    assert overlap(truth, zoomed(white_on_black(truth), zoom).mask) > 0.9


@pytest.mark.parametrize("seed", range(8))
def test_the_search_finds_one_animal_wherever_the_seams_cut_it(seed):
    random, truth = np.random.default_rng(seed), np.zeros((900, 1600), bool)
    seam = tile_windows((1600, 900), 4)[seed % 3 + 4 * (seed % 2)]
    width = int(random.integers(40, 260))  # the longest is whole in no tile
    left, top = seam.right - int(random.integers(width)), seam.bottom - int(random.integers(30))
    truth[top : top + 30, left : left + width] = True
    picture, blind = white_on_black(truth), by_brightness(least=6)
    assert not zoomed(picture, Zoom("1"), blind).individuals
    (animal,) = zoomed(picture, Zoom("4"), blind).individuals
    assert overlap(truth, animal.mask) > 0.9


def test_the_search_does_not_break_up_a_large_animal():
    truth = np.zeros((900, 1600), bool)
    truth[150:750, 200:1400] = True
    (animal,) = zoomed(white_on_black(truth), Zoom("4")).individuals
    assert overlap(truth, animal.mask) > 0.97


def test_a_close_up_cannot_take_back_a_neighbour_or_what_motion_found():
    black, first = np.zeros((1280, 1280, 3), np.uint8), np.zeros((128, 128), np.float32)
    first[10:120, 50:70] = first[50:72, 73:95] = 1
    large, small = np.s_[110:1190, 510:690], np.s_[510:710, 740:940]
    as_still = zoomed(black, SECOND_LOOK, first=first).mask
    assert as_still[large].all()
    assert not as_still[small].any()
    assert zoomed(black, SECOND_LOOK, first=first, in_clip=True).mask[small].all()


def test_an_empty_photo_and_a_faint_large_hint_are_not_even_read_again():
    empty, faint = np.zeros((2, 64, 64), np.float32)
    faint[10:50, 10:50] = 0.4
    zoom, backend = Zoom("auto", True, scout=object()), by_brightness()
    assert look_closer(backend, zoom, Prediction(empty, (1200, 800)), pytest.fail) == ()
    assert look_closer(backend, zoom, Prediction(faint, (6000, 4000)), pytest.fail) == ()


@pytest.mark.parametrize("seed", range(3))
def test_a_large_animals_edges_are_drawn_by_the_pixels(seed):
    random = np.random.default_rng(seed)
    rows, columns = np.indices((600, 800)) - np.reshape((300, 400), (2, 1, 1))
    lobes = np.cos(random.integers(9, 14) * np.arctan2(rows, columns))
    truth = np.hypot(rows, columns) < 190 + 25 * lobes
    colours = np.where(truth[..., None], (170, 120, 60), (50, 110, 60))
    picture = (colours + random.normal(0, 8, colours.shape)).clip(0, 255).astype(np.uint8)
    first = expit(12 * ndimage.gaussian_filter(truth[::4, ::4].astype(np.float32), 3.5) - 6)
    rough, fine = (zoomed(picture, Zoom(x), first=first).mask for x in ("off", "1"))
    assert (fine != truth).sum() < 0.7 * (rough != truth).sum()


def test_far_animals_get_their_own_edges_and_near_ones_share():
    truth = np.zeros((2000, 3000), bool)
    truth[100:900, 100:900] = truth[100:900, 960:1500] = truth[1200:1900, 2000:2900] = True
    picture, backend = white_on_black(truth), by_brightness()
    first = Prediction(backend.maps_of([backend.views_of(picture)])[0], (3000, 2000))
    close_ups = fine_edges(backend, first, lambda: picture)
    assert sorted(x.window.holds(Window(100, 100, 1500, 900)) for x in close_ups) == [False, True]
    assert len(Result(replace(first, close_ups=close_ups)).individuals) == len(
        Result(first).individuals
    )


@pytest.mark.parametrize("seed", range(40))
def test_windows_lie_in_any_picture_and_merging_changes_nothing_outside_them(seed):
    random = np.random.default_rng(seed)
    size = (int(random.integers(600, 2000)), int(2 ** random.uniform(0, 11)))
    size = size[:: random.choice([-1, 1])]
    whole, covered = Window(0, 0, *size), np.zeros(size[::-1], bool)
    for tile in tile_windows(size, int(random.integers(1, 17))):
        assert tile.area > 0
        assert whole.holds(tile)
        covered[tile.top : tile.bottom, tile.left : tile.right] = True
    assert covered.all()

    first = np.zeros((32, 32), np.float32)
    first[tuple(random.integers(0, 32, (2, 6)))] = 0.3
    close_ups = []
    for region in hinted_regions(first, size, 4):
        window = window_around(region.box, size, 0.6)
        assert whole.holds(window)
        assert window.holds(region.box)
        covered[window.top : window.bottom, window.left : window.right] = False
        close_ups.append(CloseUp(window, np.ones((320, 320), np.float32), 1.0))
    found = Result(Prediction(first, size, close_ups=tuple(close_ups)), Cut())
    assert found.mask.any()
    assert found.probability.max() <= 1
    assert not (found.mask & covered).any()


@pytest.mark.parametrize("outputs", [{}, {PRESENCE: np.zeros((18, 18), np.float32)}])
def test_a_close_ups_find_has_its_own_confidence_also_when_stored(outputs):
    first, close = np.zeros((2, 128, 128), np.float32)
    close[40:90, 40:90] = close[10:14, 10:14] = 0.9
    calibration = {"bias": 4, "slopes": {"area": 1}, "minimum": 0.3}
    close_up = CloseUp(Window(1000, 500, 1256, 756), close, 1.0)
    unjudged = Prediction(first, (3000, 2000), outputs, calibration, (close_up,))
    assert not Result(unjudged, Cut()).individuals
    judged = replace(unjudged, close_ups=(close_up._replace(confidence=0.75),))
    for prediction in (judged, pack(judged)[1]):
        (animal,) = Result(prediction, Cut()).individuals
        assert animal.confidence == 0.75
        assert animal.box == pytest.approx((1080, 580, 1180, 680), abs=1)


def test_only_bundled_weights_zoom_by_default_and_the_scout_is_among_them(tiny_weights):
    assert {default_tiles(identify_weights(x)[1]) for x in bundled_names()} == {"auto"}
    assert default_tiles(identify_weights(tiny_weights)[1]) == "off"
    assert bundled_name(_CHECKSUM)


@pytest.mark.parametrize("tiles", ["0", "-1", "2.5", "17", "on", "", True])
def test_other_tiles_are_refused_by_name(tiles, segmenter, predict, card):
    with pytest.raises(ZoomNextError, match="auto, off"):
        segmenter.predict(np.zeros((9, 9, 3), np.uint8), tiles=tiles)
    assert "auto, off" in predict(card, f"--tiles={tiles}", status=2)


@pytest.fixture
def spot(card):
    picture = np.full((600, 800, 3), 200, np.uint8)
    picture[200:260, 500:560] = 0, 0, 255
    Image.fromarray(picture).save(card / "a.png")
    return picture


@pytest.mark.parametrize(
    ("words", "options", "in_frames"),
    [
        (["--second-look"], {"second_look": True}, True),
        (["--tiles", 3], {"tiles": 3}, True),
        (["--tiles", "auto"], {"tiles": "auto"}, False),
    ],
)
def test_the_command_and_the_segmenter_zoom_alike(
    predict, segmenter, card, out, spot, words, options, in_frames
):
    once, twice = (segmenter.predict(spot, **x).probability for x in ({}, options))
    assert np.abs(once - twice).max() > 0.1
    for reading in ("images", "video", "bursts"):
        predict(card, "--as", reading, "--save", "probability", *words, "--overwrite")
        expected = twice if in_frames or reading == "images" else once
        assert np.abs(pixels_of(out / "probability/a.png") - 255 * expected).max() <= 0.51


def test_a_job_keeps_its_tiles(predict, card, spot):
    predict(card, "--tiles", 2)
    assert "1 already done" in predict(card, "--resume")
    assert "--tiles was 2 and is now off" in predict(card, "--resume", "--tiles", "off", status=2)


def test_a_job_from_before_the_options_goes_on_without_them(predict, card, out, spot):
    predict(card, "--tiles", "auto", "--second-look")
    db, newer = open_database(out), ("--tiles", "--second-look")
    db.set("options", {x: y for x, y in db.setting("options").items() if x not in newer})
    assert "1 already done" in predict(card, "--resume")
    assert "was off and is now auto" in predict(card, "--resume", "--tiles", "auto", status=2)
    assert "was off and is now on" in predict(card, "--resume", "--second-look", status=2)


def test_eval_scores_what_predict_gives_and_says_whether_it_zoomed(
    run, predict, tiny_weights, exact_options, card, out, spot, tmp_path
):
    for folder, pixels in (("Imgs", spot), ("GT", (spot[..., 0] == 0) * np.uint8(255))):
        (tmp_path / "set" / folder).mkdir(parents=True)
        Image.fromarray(pixels).save(tmp_path / "set" / folder / "a.png")
    predict(card, "--save", "probability", "--tiles", 2)
    model = [tmp_path / "set", "--weights", tiny_weights, *exact_options]
    assert "tiny did not zoom (--tiles off)." in run("eval", *model).stdout
    saved = ["--maps", f"saved={out / 'probability'}", "--json", tmp_path / "s.json"]
    assert (
        "zoomed in on 1 of 1 picture (--tiles 2)" in run("eval", *model, "--tiles=2", *saved).stdout
    )
    ours, theirs = json.loads((tmp_path / "s.json").read_text())["results"]
    assert ours["metrics"] == pytest.approx(theirs["metrics"], abs=2e-3)


@pytest.mark.slow
def test_small_finds_a_small_animal_in_a_large_photo_and_nothing_without_it(shared, run, card, out):
    name = "data/train/COD10K-part/{}/COD10K-CAM-3-Flying-63-Mockingbird-4422.{}"
    photo = np.asarray(Image.open(shared / name.format("Imgs", "jpg")))
    mask = np.asarray(Image.open(shared / name.format("GT", "png")).convert("L")) > 127
    left, _, right, _ = Image.fromarray(mask).getbbox()
    strip = max(photo[:, :left], photo[:, right:], key=np.size)
    empty = np.pad(strip, [(0, 2160 - len(strip)), (0, 3840 - strip.shape[1]), (0, 0)], "symmetric")
    scene, truth = empty.copy(), np.zeros((2160, 3840), bool)
    place = np.s_[900 : 900 + mask.shape[0], 1700 : 1700 + mask.shape[1]]
    scene[place], truth[place] = photo, mask
    small = zoomnext.Segmenter()
    assert all(overlap(truth, x.mask) < 0.5 for x in small.predict(scene, tiles="off").individuals)
    for name, pixels in (("scene", scene), ("empty", empty)):
        Image.fromarray(pixels).save(card / f"{name}.bmp")
    run("predict", card, "--out", out, "--save", "mask")
    found, mask = entries(out), pixels_of(out / "mask/scene.png") > 0
    assert [len(found[x]["detections"]) for x in ("scene.bmp", "empty.bmp")] == [1, 0]
    assert overlap(truth, mask) > 0.75
    run("render", out, "--threshold", 0.6)
    run("render", out, "--threshold", 0.5)
    assert entries(out) == found
