import json
import multiprocessing
import shutil
import time
from pathlib import Path

import pytest
from PIL import Image

from jobs.commands import command_in_child, contents, entries, files_in, save_scenes
from media.made_files import moving_square, write_video
from reviewer import review
from tiny import scene
from zoomnext.core.files import JOB_DATABASE
from zoomnext.jobs.folder import open_database
from zoomnext.jobs.job import run_job
from zoomnext.jobs.models import ModelRequest
from zoomnext.store.note import NOTE

EVERYTHING = [
    "--save",
    "mask,probability,overlay,cutout,uncertainty",
    "--format",
    "csv,coco,labelme",
]
CUT = ["--threshold", 0.62, "--min-area", 0.004]


@pytest.fixture
def mixed(card):
    write_video(save_scenes(card, "a.png", "b/1.jpg", "b/2.jpg") / "v.mp4", moving_square(7))
    (card / "b/3.jpg").touch()
    return card


@pytest.mark.parametrize("reading", ["images", "video", "bursts"])
def test_rendering_gives_every_file_of_a_fresh_job(predict, run, mixed, out, tmp_path, reading):
    seen = [mixed, "--as", reading, "--every-frames", 2, "--second-look"]
    predict(*seen, "--save", "none", status=1)
    predict(*seen, *EVERYTHING, *CUT, "--out", tmp_path / "new", status=1)
    run("render", out, *EVERYTHING, *CUT)
    assert contents(out) == contents(tmp_path / "new")
    run("render", out, "--save", "mask", "--format", "none")
    predict(*seen, "--save", "mask", *CUT, "--out", tmp_path / "new", "--overwrite", status=1)
    assert contents(out) == contents(tmp_path / "new")


def test_only_overlays_need_the_photos(predict, run, mixed, out, tmp_path, tiny_weights):
    weights = Path(shutil.copy(tiny_weights, tmp_path))
    predict(mixed, "--weights", weights, status=1)
    predict(mixed, "--weights", weights, *CUT, "--out", tmp_path / "new", status=1)
    weights.unlink()
    moved = mixed.rename(tmp_path / "moved")
    run("render", out, "--format", "csv")  # the overlays are still right
    overlays = {name: x for name, x in contents(out).items() if "overlay" in name}
    assert len(overlays) == 4
    save_scenes(mixed, "a.png", first_seed=9)  # the card was used again
    message = run("render", out, *CUT, "--format", "none", status=1).stderr
    assert all(name in message for name in ("a.png", "1.jpg", "2.jpg", "v.mp4"))
    fresh = contents(tmp_path / "new")
    assert contents(out) == fresh | overlays  # which cannot be made again, and so stay
    predict(moved, "--resume", status=1)
    assert contents(out) == fresh


def test_options_that_are_left_out_keep_their_last_values(predict, run, card, out, tmp_path):
    predict(save_scenes(card, "a.png"), "--second-look", "--format", "csv")
    run("render", out, *CUT, "--save", "mask")
    run("render", out, "--min-confidence", 0.7)
    run("predict", save_scenes(card, "b.png"), "--out", out, "--resume")
    options = ["--second-look", "--format", "csv", *CUT, "--save", "mask", "--min-confidence", 0.7]
    predict(card, *options, "--out", tmp_path / "new")
    assert contents(out) == contents(tmp_path / "new")


def test_edited_and_foreign_files_outlive_every_command(predict, run, card, out):
    predict(save_scenes(card, "a.png", "b.png"), "--format", "csv")
    theirs = ["mask/a.png", "overlay/a.jpg", "cutout/b.png", "mask/c.png", "results.csv"]
    for name in [*theirs, "results.json"]:
        (out / name).parent.mkdir(exist_ok=True)
        size = (out / name).stat().st_size if (out / name).exists() else 20
        (out / name).write_bytes(name.encode().ljust(size))  # the same size must not fool it
    kept = {(out / name).read_bytes() for name in [*theirs, "results.json"]}
    assert "mask/a.png" in run("render", out, *CUT, "--save", "mask,cutout").stderr
    assert files_in(out / "overlay") == ["a.jpg"]
    predict(save_scenes(card, "a.png", "c.png", first_seed=5), "--resume")
    record = out / JOB_DATABASE
    record.write_bytes(b"\0" + record.read_bytes())
    assert "damaged" in predict(card, "--resume", status=2)
    predict(card, "--overwrite")
    assert kept <= set(contents(out).values())
    assert all((out / name).read_bytes() in kept for name in theirs[:4])
    assert len(entries(out)) == 3


def test_a_damaged_map_keeps_its_old_entry(predict, run, card, out):
    predict(save_scenes(card, "a.png", "b.png"))
    before = entries(out)
    open_database(out).run("UPDATE maps SET block = substr(block, 9) WHERE file = 1")
    assert "a.png: no map is stored" in run("render", out, "--threshold", 1, status=1).stderr
    assert sorted(entries(out)[name] == before[name] for name in before) == [False, True]
    assert "1 already done" in predict(card, "--resume")
    assert not any(entry["detections"] for entry in entries(out).values())


@pytest.mark.parametrize("reading", ["images", "video", "bursts"])
def test_an_unplugged_file_keeps_its_results(predict, card, out, tmp_path, reading):
    disk = save_scenes(tmp_path / "disk", "b.png")
    (save_scenes(card, "a.png") / "b.png").symlink_to(disk / "b.png")
    predict(card, "--as", reading)
    before = contents(out / "mask"), entries(out)
    away = disk.rename(tmp_path / "away")
    is_filmed = reading == "video"  # and its overlay video needs every frame
    assert "cannot be reached" in predict(save_scenes(card, "c.png"), "--resume", status=is_filmed)
    assert before[0].items() < contents(out / "mask").items()
    assert all(entries(out)[name] == entry for name, entry in before[1].items())
    away.rename(disk)
    predict(card, "--resume")
    predict(card, "--as", reading, "--out", tmp_path / "new")
    assert contents(out) == contents(tmp_path / "new")


def test_a_model_that_gives_no_numbers_finds_no_empty_scene(predict, card, out, monkeypatch):
    from zoomnext.predict import pipeline

    real = pipeline.map_stills
    spoilt = lambda *words: ((tag, x * float("nan")) for tag, x in real(*words))  # noqa: E731
    monkeypatch.setattr(pipeline, "map_stills", spoilt)
    predict(save_scenes(card, "a.png"), status=2)
    assert "not numbers" in entries(out)["a.png"]["failure"]


def test_a_change_of_model_says_which_weights_made_what(predict, card, out, tiny_video_weights):
    predict(save_scenes(card, "a.png", "b.png"))
    model = ModelRequest(str(tiny_video_weights), backend="torch")
    (card / "a.txt").touch()
    review(out, lambda file: file == "a.png")
    run_job([card], out, {}, model, "resume", redo=True)
    about = json.loads((out / "results.json").read_text())["info"]["detector_metadata"]
    made_by = [entry["weights_sha256"] for entry in entries(out).values()]
    assert made_by == [*about["earlier_weights"], about["weights_sha256"]]
    assert len(set(made_by)) == 2


def test_labelme_finds_each_draft_where_it_looks(predict, card):
    """It lists a folder's pictures, and opens OUTPUT/STEM.json for each."""
    message = predict(save_scenes(card, "a.png", "site/b.png"), "--format", "labelme")
    commands = [line.split() for line in message.splitlines() if line.startswith("  labelme")]
    assert len(commands) == 2
    for _, pictures, _, output in commands:
        (picture,) = Path(pictures).glob("*.png")
        label = json.loads(Path(output, f"{picture.stem}.json").read_text())
        assert Path(output, label["imagePath"]).resolve() == picture


def test_a_folder_without_a_job_is_refused(run, card):
    assert "holds no job" in run("render", card, status=2).stderr
    assert not list(card.iterdir())


@pytest.mark.slow
def test_a_killed_render_or_a_full_disk_mixes_nothing(predict, run, card, out):
    for number in range(60):
        Image.fromarray(scene(number, 480, 360)[0]).save(card / f"{number}.jpg")
    predict(card)
    before, first = contents(out), out / "mask/5.png"
    for largest_file in (None, (out / JOB_DATABASE).stat().st_size // 2):
        words = ["render", out, *CUT, "--save", "mask,cutout"]
        process = multiprocessing.get_context("spawn").Process(
            target=command_in_child, args=(words, largest_file)
        )
        process.start()
        while process.is_alive() and (largest_file or first.read_bytes() == before["mask/5.png"]):
            time.sleep(0.002)
        process.kill()
        process.join()
        assert process.exitcode == (2 if largest_file else -9)
        assert (out / "results.json").read_bytes() == before["results.json"]
        assert (out / NOTE).exists()
        run("render", out, "--threshold", 0.5, "--min-area", 0.00002, "--save", "mask,overlay")
        assert contents(out) == before
