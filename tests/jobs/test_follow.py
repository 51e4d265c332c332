"""`zoomnext follow` and `Segmenter.follow`, with stages that go by colour."""

import json
import tracemalloc

import numpy as np
import pytest
from PIL import Image

import zoomnext
from coloured_animals import BLUE, RED, SIZE, colour_stages, disc, frame_with, iou, save_frames
from jobs.commands import contents, entries, files_in, pixels_of
from zoomnext.jobs.folder import open_database
from zoomnext.media.videos import writing_video
from zoomnext.training.lessons import lessons_of


@pytest.fixture(autouse=True)
def by_colour(monkeypatch):
    for module in ("predict.segmenter", "jobs.following"):
        monkeypatch.setattr(f"zoomnext.{module}.open_prompt_stages", lambda _: colour_stages())


@pytest.fixture(scope="module")
def segmenter(red_finder):
    return zoomnext.Segmenter(red_finder)


def walking(count, step=12, y=60):
    return [disc(40 + step * number, y) for number in range(count)]


def save_video(path, frames):
    with writing_video(path, SIZE, 0.2) as add:
        for number, pixels in enumerate(frames):
            add(Image.fromarray(pixels), number / 5)
    return path


def tracks_in(out):
    return [{x.track: x.mask for x in result.individuals} for result in zoomnext.open_job(out)]


def test_both_ways_in_the_videos_own_order(segmenter, tmp_path, monkeypatch):
    monkeypatch.setattr("zoomnext.predict.followed_video._HELD_FRAMES", 2)
    truths = walking(8)
    video = save_video(tmp_path / "a.mp4", (frame_with((x, RED)) for x in truths))
    results = list(segmenter.follow(video, frame=5, points=[(100, 60)]))
    assert [(x.frame_number, round(x.time, 3)) for x in results] == [(n, n / 5) for n in range(8)]
    assert min(iou(x.mask, truth) for x, truth in zip(results, truths, strict=True)) > 0.8
    assert {animal.track for x in results for animal in x.individuals} == {1}
    sampled = segmenter.follow(video, frame=5, points=[(100, 60)], every_frames=2)
    assert [(x.frame_number, len(x.individuals)) for x in sampled] == [(n, 1) for n in (0, 2, 4, 6)]


def test_it_is_gone_while_hidden_and_another_is_not_taken_for_it(segmenter, tmp_path):
    truths, hidden = walking(9, 28), range(3, 6)
    frames = [
        frame_with((disc(150, 75), BLUE), *[(x, RED)] * (n not in hidden))
        for n, x in enumerate(truths)
    ]
    results = list(segmenter.follow(save_frames(tmp_path / "a", frames), box=(24, 44, 56, 76)))
    assert [n for n, x in enumerate(results) if not x.individuals] == list(hidden)
    assert iou(results[-1].mask, truths[-1]) > 0.8
    assert not results[4].mask.any() and results[4].probability.max() < 0.01


def test_a_jerk_of_the_camera_does_not_pass_it_to_its_twin(segmenter, tmp_path):
    frames = [
        frame_with((disc(170 - pan, 100), RED), (disc(270 - pan, 130), RED), pan=pan)
        for pan in (0, 4, 64, 124)
    ]
    *_, last = segmenter.follow(save_frames(tmp_path / "a", frames), points=[(170, 100)])
    assert iou(last.mask, disc(46, 100)) > 0.8


def test_a_twin_that_was_there_already_is_not_taken_for_it(segmenter, tmp_path):
    twin, own = (disc(160, 110), RED), [(disc(x, 70), RED) for x in (100, 110, 60)]
    frames = [frame_with(twin, *x) for x in ([own[0]], [own[1]], [], [], [own[2]])]
    results = list(segmenter.follow(save_frames(tmp_path / "a", frames), points=[(100, 70)]))
    assert [len(x.individuals) for x in results] == [1, 1, 0, 0, 1]
    assert iou(results[-1].mask, own[2][0]) > 0.8


def test_frames_may_change_their_size(segmenter, tmp_path):
    frames = [frame_with((x, RED)) for x in walking(3)]
    frames[2] = frames[2].repeat(2, 0).repeat(2, 1)
    *_, last = segmenter.follow(save_frames(tmp_path / "a", frames), points=[(40, 60)])
    assert iou(last.mask[::2, ::2], walking(3)[2]) > 0.8


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("shape", [(200, 320), (5, 7), (3, 400)])
def test_an_animal_that_fills_the_frame_survives_a_black_one(shape, segmenter, tmp_path):
    frames = [np.full((*shape, 3), colour, np.uint8) for colour in (RED, RED, 0, RED)]
    results = segmenter.follow(save_frames(tmp_path / "a", frames), box=(0, 0, *shape[::-1]))
    assert [x.mask.mean() for x in results] == [1, 1, 0, 1]


@pytest.mark.slow
def test_memory_does_not_grow_with_the_video(segmenter, tmp_path):
    def peak(count):
        video = save_video(tmp_path / f"{count}.mp4", [frame_with((disc(90, 90), RED))] * count)
        tracemalloc.start()
        assert (
            sum(
                len(x.individuals)
                for x in segmenter.follow(video, frame=count // 2, points=[(90, 90)])
            )
            == count
        )
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(90) < peak(20) + 500_000


@pytest.fixture
def crossing(tmp_path):
    reds, blues = walking(6, 30), walking(6, 30, 110)[::-1]
    frames = [frame_with((a, RED), (b, BLUE)) for a, b in zip(reds, blues, strict=True)]
    return frames, reds, blues


@pytest.mark.parametrize("as_folder", [False, True])
def test_the_job_has_a_track_for_each_prompt_and_render_keeps_them(
    as_folder, crossing, run, tmp_path
):
    (frames, reds, blues), out = crossing, tmp_path / "out"
    video = (
        save_frames(tmp_path / "a", frames) if as_folder else save_video(tmp_path / "a.mp4", frames)
    )
    prompts = "--frame", 1, "--point", "70,60", "--box", "140,90,180,130"
    run("follow", video, "--out", out, *prompts, "--format", "csv")
    masks = [f"mask/{n:03}.png" if as_folder else f"mask/a/{n:06}.png" for n in range(6)]
    assert files_in(out) == [*masks, "overlay/a.mp4", "results.csv", "results.json"]
    assert iou(pixels_of(out / masks[0]) > 0, reds[0] | blues[0]) > 0.8
    found = [x for entry in entries(out).values() for x in entry["detections"]]
    assert sorted(x["track"] for x in found) == [1] * 6 + [2] * 6
    before = contents(out)
    for words in (
        ("--min-confidence", 0.99),
        ("--min-confidence", 0.1),
        ("--threshold", 0.6),
        ("--threshold", 0.5),
    ):
        run("render", out, *words)
        hides_all = words[1] == 0.99
        for tracks, red, blue in zip(tracks_in(out), reds, blues, strict=True):
            assert not tracks if hides_all else min(iou(tracks[1], blue), iou(tracks[2], red)) > 0.8
    assert [contents(out)[name] for name in masks] == [before[name] for name in masks]
    assert "--overwrite" in run("follow", video, "--out", out, *prompts, status=2).stderr
    run("follow", video, "--out", out, "--point", "40,60", "--overwrite")
    assert all(list(tracks) == [1] for tracks in tracks_in(out))


def test_a_bad_frame_fails_alone(crossing, run, tmp_path):
    folder = save_frames(tmp_path / "a", crossing[0])
    for name in ("001.png", "004.png"):
        (folder / name).write_bytes(b"not a picture")
    save_frames(folder / "more", crossing[0][:1])
    run("follow", folder, "--out", tmp_path / "out", "--frame", 2, "--point", "100,60", status=1)
    listed = json.loads((tmp_path / "out/results.json").read_text())["images"]
    assert [len(x.get("detections") or ()) for x in listed] == [1, 0, 1, 1, 0, 1]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ((), "Say where the animal is"),
        (("--box", "1,2,3"), "give L,T,R,B"),
        (("--box", "50,50,20,20"), "not its width and height"),
        (("--box", "0.1,0.1,0.5,0.5"), "in pixels"),
        (("--point", "nan,2"), "is not points"),
        (("--point", "320,2"), "320x200"),
        (("--point", "3,2", "--frame", 2), "the last before it is 1"),
        (("--point", "3,2", "--frame", -1), "no frame -1"),
    ],
)
def test_a_wrong_prompt_is_refused_before_anything_is_written(words, message, run, tmp_path):
    video = save_video(tmp_path / "a.mp4", [frame_with()] * 2)
    assert message in run("follow", video, "--out", tmp_path / "out", *words, status=2).stderr
    assert not (tmp_path / "out").exists()


def test_followed_frames_are_lessons_and_those_without_the_animal_are_not(run, tmp_path):
    for name, y in (("a", 60), ("b", 120)):
        frames = [*(frame_with((x, RED)) for x in walking(3, y=y)), frame_with()]
        video = save_video(tmp_path / f"{name}.mp4", frames)
        run("follow", video, "--out", tmp_path / name, "--point", f"40,{y}")
    run("merge", tmp_path / "a", tmp_path / "b")
    lessons = lessons_of(open_database(tmp_path / "a"), tmp_path / "scratch")
    taught = [x for part in lessons[:2] for burst in part for x in burst.sequence.frames]
    assert len(taught) == 6
    for frame in taught:
        assert iou(frame.label.read(SIZE) > 0, pixels_of(frame.picture)[..., 0] > 150) > 0.8
    assert not np.any([x.checked for y in zoomnext.open_job(tmp_path / "a") for x in y.individuals])
