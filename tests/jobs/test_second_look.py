from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image

from jobs.commands import pixels_of, save_scenes
from made_results import result_of
from zoomnext.core.architecture import Preprocessing
from zoomnext.jobs.folder import open_database
from zoomnext.media.views import make_views
from zoomnext.objects.prediction import CloseUp, Prediction
from zoomnext.predict.second_look import choose_windows, look_again

# A model that is right about all that its view can show: white is object.
BY_BRIGHTNESS = SimpleNamespace(
    views_of=lambda picture: make_views(picture, Preprocessing(128, "bicubic")),
    maps_of=lambda pictures: np.stack([views[1][..., 0] / np.float32(255) for views in pictures]),
)


def looked_again(backend, first, picture, **options):
    close_ups = look_again(backend, first, lambda: picture, **options)
    return Prediction(first, picture.shape[1::-1], close_ups=close_ups).merged_map


def overlap_with(truth, network_map):
    mask = result_of(network_map, truth.shape[::-1]).mask
    return (mask & truth).sum() / (mask | truth).sum()


@pytest.mark.parametrize("corner", [(700, 300), (0, 0), (1140, 740)])
def test_a_second_look_finds_a_small_objects_thin_parts_where_they_are(corner):
    truth, (x, y) = np.zeros((800, 1200), bool), corner
    truth[y + 15 : y + 45, x + 15 : x + 45] = True
    truth[y + 27 : y + 33, x : x + 60] = truth[y : y + 60, x + 27 : x + 33] = True
    picture = np.dstack([truth * np.uint8(255)] * 3)
    first = BY_BRIGHTNESS.maps_of([BY_BRIGHTNESS.views_of(picture)])[0]
    assert overlap_with(truth, first) < 0.8
    assert overlap_with(truth, looked_again(BY_BRIGHTNESS, first, picture)) > 0.9


def test_a_close_up_cannot_take_back_a_neighbour_or_what_motion_found():
    black, first = np.zeros((1280, 1280, 3), np.uint8), np.zeros((128, 128), np.float32)
    first[10:120, 10:70] = first[50:66, 73:89] = 1
    large, small = np.s_[110:1190, 110:690], np.s_[510:650, 740:880]
    as_still = result_of(looked_again(BY_BRIGHTNESS, first, black), (1280, 1280)).mask
    assert as_still[large].all()
    assert not as_still[small].any()
    in_clip = result_of(looked_again(BY_BRIGHTNESS, first, black, in_clip=True), (1280, 1280)).mask
    assert in_clip[small].all()


def test_an_empty_scene_and_a_large_object_get_no_second_look():
    empty, large = np.zeros((2, 64, 64), np.float32)
    large[10:50, 10:50] = 1
    assert look_again(None, empty, None) == ()
    assert look_again(None, large, lambda: np.zeros((800, 1200, 3), np.uint8)) == ()


@pytest.mark.parametrize("seed", range(40))
def test_windows_lie_in_any_picture_and_merging_changes_nothing_outside_them(seed):
    random = np.random.default_rng(seed)
    size = (int(random.integers(600, 2000)), int(2 ** random.uniform(0, 11)))
    size = size[:: random.choice([-1, 1])]
    first = np.zeros((32, 32), np.float32)
    first[tuple(random.integers(0, 32, (2, 6)))] = 0.3
    windows = choose_windows(first, size)
    assert 1 <= len(windows) <= 4
    looked_at = np.zeros(size[::-1], bool)
    for left, top, right, bottom in windows:
        assert 0 <= left < right <= size[0]
        assert 0 <= top < bottom <= size[1]
        looked_at[top:bottom, left:right] = True
    close_ups = tuple(CloseUp(window, np.ones((320, 320), np.float32)) for window in windows)
    merged = Prediction(first, size, close_ups=close_ups).merged_map
    found = result_of(merged, size).mask
    assert found.any()
    assert merged.max() <= 1
    assert not (found & ~looked_at).any()


def test_the_command_and_the_segmenter_take_the_same_second_look(predict, segmenter, card, out):
    picture = np.full((600, 800, 3), 60, np.uint8)
    picture[200:260, 500:560, 0] = 255
    Image.fromarray(picture).save(card / "a.png")
    once, twice = (segmenter.predict(picture, second_look=x).probability for x in (False, True))
    assert np.abs(once - twice).max() > 0.1
    predict(card, "--save", "probability", "--second-look")
    assert np.abs(pixels_of(out / "probability/a.png") - 255 * twice).max() <= 0.51
    predict(card, "--as", "video", "--save", "probability", "--second-look", "--overwrite")
    assert np.abs(pixels_of(out / "probability/a.png") - 255 * twice).max() <= 0.51


def test_a_job_recorded_without_the_option_resumes_with_it_off(predict, card, out):
    predict(save_scenes(card, "a.png"))
    db = open_database(out)
    db.set("options", {x: y for x, y in db.setting("options").items() if x != "--second-look"})
    assert "1 already done" in predict(card, "--resume")
    assert "was off and is now on" in predict(card, "--resume", "--second-look", status=2)
