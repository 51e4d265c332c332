"""Clicking an animal in a video and following it."""

import numpy as np
import pytest
from PIL import Image, ImageDraw

from app.browsing import answer, button, drag, press, saved, screen_point
from app.serving import Server
from reviewer import frames_in
from zoomnext.media.videos import writing_video

pytestmark = pytest.mark.slow
expect = pytest.importorskip("playwright.sync_api", reason="needs the dev extra").expect
SIZE, FRAMES = (320, 240), 4


def animal(frame):
    mask = Image.new("1", SIZE)
    ImageDraw.Draw(mask).ellipse((60 + 20 * frame, 90, 160 + 20 * frame, 150), 1)
    return np.array(mask)


def test_an_animal_is_clicked_followed_corrected_and_followed_on(run, red_finder, visit, tmp_path):
    ground = np.random.default_rng(0).integers(60, 110, (30, 40, 3), np.uint8)
    ground = np.array(Image.fromarray(ground).resize(SIZE, Image.Resampling.BICUBIC))
    with writing_video(video := tmp_path / "clip.mp4", SIZE, 0.2) as add:
        for frame in range(FRAMES):
            pixels = np.where(animal(frame)[..., None], np.uint8([20, 20, 230]), ground)
            add(Image.fromarray(pixels), 0.2 * frame)
    run("predict", video, "--out", job := tmp_path / "job", "--weights", red_finder)

    def shown():
        return [[x.mask for x in frame.detections] for frame in frames_in(job)]

    def at_frame(number):
        expect(page.get_by_role("heading", name=f"frame {number}")).to_be_visible()
        expect(button(page, "Follow it back")).to_be_visible()

    assert shown() == [[]] * FRAMES
    with Server("review", job, by_colour=True) as server:
        page = visit(server)
        page.get_by_label("Picture", exact=True).fill("1")
        press(page, "o")
        page.mouse.click(*screen_point(page, 130 / 320, 0.5))
        saved(page, "Add an animal")
        assert shown()[1][0][120, 170]
        press(page, "x")
        page.mouse.click(*screen_point(page, 170.5 / 320, 0.5))
        saved(page, "Outline in")
        assert not shown()[1][0][120, 170]
        press(page, "u")
        answer(page, "s", "jay")
        press(page, "Shift+G")
        at_frame(0)
        press(page, "g")
        at_frame(3)
        press(page, "ArrowUp", "e")
        drag(page, (0.5, 0.5), (0.5, 0.3))
        saved(page, "Brush")
        before = shown()
        press(page, "g")
        at_frame(3)
        for frame, (mask,) in enumerate(shown()):
            assert (mask & animal(frame)).sum() > 0.7 * (mask | animal(frame)).sum()
        assert all(x.checked and x.species == ["jay"] for x in frames_in(job))
        press(page, "u")
        saved(page, "Undid")
        assert np.array_equal(shown(), before)
        press(page, "u", "u")  # the stroke, and then all of the following before it
        saved(page, "Undid “Follow")
        assert [len(x) for x in shown()] == [1, 1, 0, 0]
