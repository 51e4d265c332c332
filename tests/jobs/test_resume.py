import json
import multiprocessing
import os
import random
import shutil
import time

import pytest
from filelock import FileLock

from jobs.commands import command_in_child, contents, entries, files_in, save_scenes
from media.made_files import moving_square, write_video
from zoomnext.backends import selection
from zoomnext.jobs.folder import LOCK, open_database


def write_times(folder):
    return {name: (folder / name).stat().st_mtime_ns for name in files_in(folder)}


def test_changes_are_picked_up_and_finished_work_is_kept(predict, card, out, tmp_path):
    save_scenes(card, "a.jpg", "changed.png", "kept.png", "lost.png")
    write_video(card / "v.mp4", moving_square(4))
    (card / "mended.png").touch()
    predict(card, status=1)
    before = write_times(out)
    save_scenes(card, "a.png", "changed.png", "mended.png", "new/b.png", first_seed=10)
    write_video(card / "v.mp4", moving_square(2))
    (out / "mask/lost.png").write_bytes(b"")
    assert "3 already done" in predict(card, "--resume")  # lost.png is drawn from the store
    assert write_times(out)["mask/kept.png"] == before["mask/kept.png"]
    assert "8 already done" in predict(card, "--resume")
    predict(card, "--out", tmp_path / "undisturbed")
    fresh = entries(tmp_path / "undisturbed")
    assert {name: x for name, x in entries(out).items() if "~" not in name} == fresh
    assert sorted(name.partition("~")[0] for name in entries(out).keys() - fresh) == [
        "changed",
        "v",
    ]
    assert set(contents(tmp_path / "undisturbed/mask").values()) < set(
        contents(out / "mask").values()
    )
    assert (
        contents(out)["mask/changed.png"] == contents(tmp_path / "undisturbed")["mask/changed.png"]
    )


def test_a_moved_card_resumes_and_an_unplugged_one_keeps_its_results(predict, card, out, tmp_path):
    predict(save_scenes(card, "x/a.png", "y/b.png"))
    whole = contents(out)
    moved = card.rename(tmp_path / "moved")
    shutil.move(moved / "y", tmp_path / "y")
    assert "1 already done" in predict(moved, "--resume")
    assert contents(out) == whole
    shutil.move(tmp_path / "y", moved / "y")
    assert "2 already done" in predict(moved, "--resume")
    assert contents(out) == whole


def test_anything_that_would_mix_results_is_refused(predict, card, out, tiny_video_weights):
    save_scenes(card, "x/a.png")
    predict(card / "x")
    before = contents(out)
    assert "--resume" in predict(card / "x", status=2)
    for options, message in (
        (["--weights", tiny_video_weights], "other weights"),
        (["--threshold", 0.6], "--threshold was 0.5 and is now 0.6"),
        (["--save", "mask"], "--save was mask,overlay"),
        (["--precision", "bf16"], "--precision was fp32"),
        (["--every-frames", 2], "--every-frames was unset"),
    ):
        assert message in predict(card / "x", "--resume", *options, status=2)
    predict(card / "x", "--overwrite", "--device", "cuda:7", status=2)
    with FileLock(out / LOCK):
        assert "Another job" in predict(card / "x", "--overwrite", status=2)
    assert contents(out) == before


def test_a_resumed_job_keeps_its_backend_and_precision(predict, card):
    predict(save_scenes(card, "a.png"))
    automatic = ["--device", "auto", "--backend", "auto", "--precision", "auto"]
    assert "(cpu, torch, fp32)" in predict(save_scenes(card, "b.png"), "--resume", *automatic)


def test_a_resumed_job_calibrates_on_the_same_pictures(predict, card, monkeypatch):
    offered, open_backend = [], selection.open_backend

    def watched(*arguments, workload, calibration):
        runtime = open_backend(*arguments)
        offered.append([views[0].tobytes() for views in calibration(runtime.preprocessing)])
        return runtime

    monkeypatch.setattr(selection, "open_backend", watched)
    write_video(save_scenes(card, "a.png") / "v.mp4", moving_square(12))
    (card / "bad.png").touch()
    predict(card, "--save", "none", status=1)
    predict(save_scenes(card, "b.png", first_seed=9), "--save", "none", "--resume", status=1)
    assert offered[0] == offered[1]
    assert len(set(offered[0])) == 1 + 6  # the picture, and the video's third of sixteen


def test_overwrite_removes_the_earlier_results_and_nothing_else(predict, card, out):
    write_video(save_scenes(card, "x/a.png", "y/b.png") / "x/v.mp4", moving_square(2))
    predict(card / "x", "--format", "csv,coco,labelme")
    (out / "mask/v/notes.txt").touch()
    predict(card / "y", "--overwrite", "--save", "cutout")
    assert files_in(out) == ["cutout/b.png", "mask/v/notes.txt", "results.json"]


def test_corrected_labels_are_never_replaced(predict, card, out):
    predict(save_scenes(card, "a.png"), "--format", "labelme")
    label = out / "labelme/a.json"
    label.write_text(corrected := json.dumps(json.loads(label.read_text()) | {"shapes": []}))
    predict(save_scenes(card, "b.png"), "--format", "labelme", "--resume")
    assert "has been edited" in predict(card, "--overwrite", status=2)
    save_scenes(card, "a.png", first_seed=5)
    assert "has been edited" in predict(card, "--format", "labelme", "--resume", status=2)
    assert label.read_text() == corrected


@pytest.fixture
def season(predict, card, out, tmp_path, tiny_video_weights, exact_options):
    """A way to start the job in a process of its own, and an undisturbed run's files."""
    save_scenes(card, *(f"site{n % 3}/{n}.jpg" for n in range(40)))
    (card / "bad.jpg").touch()
    for name, frames in {"v.mp4": 20, "w.mp4": 21}.items():
        write_video(card / name, moving_square(frames))
    options = [card, "--weights", tiny_video_weights, "--format", "coco,csv,labelme", "--resume"]
    predict(*options, "--out", tmp_path / "undisturbed", status=1)
    processes = multiprocessing.get_context("forkserver")  # imports torch once for all of them
    processes.set_forkserver_preload(["timm", "zoomnext.jobs.processing"])

    def start(largest_file=None):
        arguments = ["predict", *options, *exact_options, "--out", out]
        process = processes.Process(target=command_in_child, args=(arguments, largest_file))
        process.start()
        return process

    return start, contents(tmp_path / "undisturbed")


def whole_files(out, expected):
    """Whatever has its final name must have its final content."""
    found = {name: content for name, content in contents(out).items() if ".partial-" not in name}
    assert all(content == expected[name] for name, content in found.items())
    return found


@pytest.mark.slow
def test_a_job_killed_at_random_moments_matches_an_undisturbed_one(season, out):
    start, expected = season
    dice, finished = random.Random(0), {}
    for target in sorted(dice.sample(range(1, 75), 8)):
        process = start()
        # Unlike Path.glob, a walk bears a folder that the job removes meanwhile.
        while process.is_alive() and sum(len(x[2]) for x in os.walk(out / "mask")) < target:
            time.sleep(0.01)
        time.sleep(dice.uniform(0, 0.02))
        process.kill()
        process.join()
        assert process.exitcode == -9
        whole_files(out, expected)
        times = write_times(out)
        for name in open_database(out).column("SELECT name FROM outputs WHERE recipe != ''"):
            finished.setdefault(name, times[name])
    (process := start()).join()
    assert process.exitcode == 1
    assert contents(out) == expected
    assert len(finished) > 100
    assert finished.items() <= write_times(out).items()


@pytest.mark.slow
def test_a_full_disk_stops_the_job_and_resume_completes_it(season, out):
    start, expected = season
    for largest_file in (2_000, 300_000, 600_000):
        (process := start(largest_file)).join()
        assert process.exitcode == 2
        assert len(whole_files(out, expected)) == len(files_in(out)) < len(expected)
    (process := start()).join()
    assert process.exitcode == 1
    assert contents(out) == expected
