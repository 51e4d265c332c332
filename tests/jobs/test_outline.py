"""`Segmenter.outline`: its rules, with stages that go by colour, and then the real network."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw

import zoomnext
from coloured_animals import BLUE, RED, SIZE, colour_stages, disc, frame_with, iou, save_frames
from zoomnext.objects.prompt import Prompt
from zoomnext.predict.prompted import PromptedPicture

RACCOON = Path(__file__).parents[2] / "examples/raccoon.jpg"
LEFT, RIGHT = disc(90, 100, 45), disc(230, 100, 45)
PAIR = frame_with((LEFT, RED), (RIGHT, BLUE))


@pytest.fixture
def encoded():
    return []


@pytest.fixture
def segmenter(red_finder, monkeypatch, encoded):
    stages = colour_stages(encoded)
    monkeypatch.setattr("zoomnext.predict.segmenter.open_prompt_stages", lambda _: stages)
    return zoomnext.Segmenter(red_finder)


def test_a_picture_is_encoded_once_and_again_when_it_changes(segmenter, encoded, tmp_path):
    Image.fromarray(pixels := PAIR.copy()).save(path := tmp_path / "a.png")
    first = segmenter.outline(path, points=[(90, 100)])
    assert first.file == str(path) and [x.track for x in first.individuals] == [None]
    assert iou(first.mask, LEFT) > 0.95 and np.array_equal(first.probability > 0.5, first.mask)
    assert iou(segmenter.outline(pixels, box=np.array([180, 50, 280, 150])).mask, RIGHT) > 0.95
    assert np.array_equal(segmenter.outline(Image.open(path), points=(90, 100)).mask, first.mask)
    assert len(encoded) == 2
    pixels[:] = frame_with((moved := disc(100, 110, 45), RED))
    assert iou(segmenter.outline(pixels, points=[(90, 100)]).mask, moved) > 0.95
    Image.fromarray(PAIR[:, ::-1]).save(path)
    assert iou(segmenter.outline(path, points=[(90, 100)]).mask, RIGHT[:, ::-1]) > 0.95


def test_a_box_in_which_the_network_sees_nothing_gets_a_body_of_its_size(segmenter):
    result = segmenter.outline(frame_with(), box=Image.fromarray(LEFT).getbbox())
    assert iou(result.mask, LEFT) > 0.4


def test_a_click_on_a_plain_patch_that_the_network_does_not_see_gets_its_size(segmenter):
    result = segmenter.outline(frame_with((LEFT, (200, 200, 200))), points=[(80, 90)])
    assert iou(result.mask, LEFT) > 0.4


def test_a_small_animal_gets_one_close_up_for_all_its_clicks(segmenter, encoded):
    pixels = frame_with((LEFT, RED), (small := disc(280, 30, 6), BLUE))
    for points in ([(280, 30)], [(280, 30), (282, 31)]):
        assert iou(segmenter.outline(pixels, points=points).mask, small) > 0.85
    assert len(encoded) == 3


@pytest.mark.parametrize("seed", range(12))
def test_any_prompt_gives_one_animal_that_obeys_it(seed, segmenter):
    random = np.random.default_rng(seed)
    places = np.column_stack([random.permutation(20)[:5] * 16, random.integers(0, SIZE[1], 5)])
    on, off = places[: seed % 3], places[3:]
    corner = random.integers(-10, 180, 2)
    box = (*corner, *(corner + random.integers(14, 200, 2))) if seed % 3 == 0 or seed % 2 else None
    result = segmenter.outline(PAIR, box=box, points=on, not_points=off)
    (animal,) = result.individuals
    assert result.mask[on[:, 1], on[:, 0]].all() and not result.mask[off[:, 1], off[:, 0]].any()
    if box and not len(on):
        assert np.greater_equal(animal.box[:2], box[:2]).all()
        assert np.less_equal(animal.box[2:], box[2:]).all()


def test_a_click_off_an_earlier_outline_needs_none_on_it():
    picture = PromptedPicture(colour_stages(), PAIR)
    mask = picture.outline(Prompt(not_points=[(200, 100)]), earlier=RIGHT).mask
    assert iou(mask, RIGHT) > 0.85 and not mask[100, 200]


@pytest.mark.parametrize(
    ("prompt", "message"),
    [
        ({}, "Nothing says where"),
        ({"not_points": [(3, 3)]}, "Nothing says where"),
        ({"box": (1, 2, 3)}, "is not a box"),
        ({"box": (400, 0, 500, 50)}, "has no room"),
        ({"points": [(3, -1)]}, "outside"),
        ({"points": "here"}, "is not points"),
        ({"points": [(3, 3)] * 33}, "32 at most"),
    ],
)
def test_a_wrong_prompt_is_explained(prompt, message, segmenter, encoded):
    with pytest.raises(zoomnext.ZoomNextError, match=message):
        segmenter.outline(PAIR, **prompt)
    assert not encoded


def heads_on_leaves(*corners):
    """The picture, and each head's mask."""
    photo, shape = Image.open(RACCOON), Image.new("L", (540, 480))
    ImageDraw.Draw(shape).ellipse((0, 0, 530, 479), 255)
    head, shape = photo.crop((380, 0, 920, 480)).resize((135, 120)), shape.resize((135, 120))
    scene, masks = photo.crop((0, 440, 440, 768)).resize((560, 360)), []
    for corner in corners:
        scene.paste(head, corner, shape)
        masks.append(Image.new("L", scene.size))
        masks[-1].paste(shape, corner)
    return np.array(scene), *(np.array(x) > 127 for x in masks)


@pytest.mark.slow
def test_the_network_outlines_and_follows_the_twin_that_is_meant(tmp_path):
    segmenter = zoomnext.Segmenter()
    pixels, first, second = heads_on_leaves((60, 40), (340, 200))
    assert iou(segmenter.outline(pixels, points=[(127, 100)]).mask, first) > 0.85
    assert iou(segmenter.outline(pixels, box=(340, 200, 475, 320)).mask, second) > 0.85
    moved, truth, _ = heads_on_leaves((120, 70), (340, 200))
    frames = save_frames(tmp_path / "a", [pixels, moved, heads_on_leaves((340, 200))[0], moved])
    _, near, gone, back = segmenter.follow(frames, points=[(127, 100)])
    assert min(iou(near.mask, truth), iou(back.mask, truth)) > 0.85
    assert not gone.individuals


@pytest.mark.slow
def test_it_follows_what_only_its_movement_shows_and_outlines_a_plain_patch(tmp_path):
    segmenter, frames, truths = zoomnext.Segmenter(), [], []
    leaves = np.array(Image.open(RACCOON).crop((0, 440, 440, 768)))
    for number in range(4):
        truths.append(body := disc(110 + 14 * number, 100 - 5 * number, 35))
        coat = np.roll(leaves[::-1], (-5 * number, 14 * number), (0, 1))[:200, :320]
        frames.append(np.where(body[..., None], coat, leaves[:200, 6 * number :][:, :320]))
    box = Image.fromarray(truths[0]).getbbox()
    *_, last = segmenter.follow(save_frames(tmp_path / "a", frames), box=box)
    assert iou(last.mask, truths[-1]) > 0.75
    plain = np.where(LEFT[..., None], np.uint8([200, 60, 50]), np.uint8([90, 110, 70]))
    assert iou(segmenter.outline(plain, points=[(90, 100)]).mask, LEFT) > 0.85
