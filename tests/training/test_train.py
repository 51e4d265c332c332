"""`zoomnext train`, in this process."""

import csv
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from PIL import Image
from safetensors.torch import load_file

import zoomnext
from tiny import labelled_folder, scene
from zoomnext.model.checkpoints import write_weights
from zoomnext.training import ranks

SMOKE = ("--recipe", "smoke")
ROOT = Path(__file__).parents[2]


def sets(*assignments):
    return [word for assignment in assignments for word in ("--set", assignment)]


def changed(before, after):
    old, new = load_file(before), load_file(after)
    return {key for key in new if key not in old or not torch.equal(old[key], new[key])}


def log_of(out):
    with (out / "log.csv").open() as file:
        return list(csv.DictReader(file))


def test_the_smoke_recipe_learns_and_leaves_a_whole_run(labels, tmp_path, run):
    out = tmp_path / "my run"
    printed = run("train", labels, "--out", out, *SMOKE, "--seed", 3).stdout
    scores = [float(row["s_measure"]) for row in log_of(out) if row["s_measure"]]
    assert max(scores) > 0.8
    assert f"{max(scores):.3f}" in printed
    assert [int(row["step"]) for row in log_of(out) if row["loss"]] == list(range(1, 31))
    record = json.loads((out / "record.json").read_text())
    assert record["seed"] == 3
    assert torch.__version__.startswith(record["versions"]["torch"])
    assert len(record["held_out"]) == 2
    assert Image.open(out / "samples/0000030.jpg").size == (2 * 192, 3 * 192)
    assert any((out / "tensorboard").iterdir())
    command = shlex.split(printed.partition("Next: zoomnext")[2])
    assert Path(command[command.index("--weights") + 1]) == out / "best.safetensors"
    picture, mask = scene(99)
    found = zoomnext.Segmenter(out / "best.safetensors").predict(picture).probability
    assert found[mask > 0].mean() > found[mask == 0].mean() + 0.3


def test_fine_tuning_trains_the_decoder_on_features_that_are_never_stale(
    tiny_weights, tmp_path, run, monkeypatch
):
    monkeypatch.setenv("ZOOMNEXT_CACHE", str(tmp_path / "cache"))
    labels = labelled_folder(tmp_path / "labels", 6)
    Image.new("L", (96, 72)).save(labels / "GT/005.png")  # a negative

    def new_entries(weights):
        before = {path: path.stat().st_mtime_ns for path in tmp_path.glob("cache/**/*.npz")}
        out = ("--out", tmp_path / "run", "--overwrite")
        printed = run("train", labels, *out, "--weights", weights, "--steps", 2).stdout
        assert re.search(r"before +[\d. ]+\n +after", printed)
        return [x for x in tmp_path.glob("cache/**/*.npz") if before.get(x) != x.stat().st_mtime_ns]

    entries = new_entries(tiny_weights)
    assert len(entries) == 24  # three views and the pixels each
    trained = changed(tiny_weights, tmp_path / "run/last.safetensors")
    assert "head.logit.weight" in trained
    assert not any(key.startswith("encoder.") for key in trained)
    assert not new_entries(tiny_weights)
    Image.fromarray(scene(50)[0]).save(labels / "Imgs/000.png")
    assert len(new_entries(tiny_weights)) == 4
    damaged = max(tmp_path.glob("cache/**/*.npz"), key=lambda path: path.stat().st_mtime_ns)
    damaged.write_bytes(damaged.read_bytes()[:-500])
    assert new_entries(tiny_weights) == [damaged]
    run("train", labels, "--out", tmp_path / "other", *SMOKE, "--steps", 1)
    assert len(new_entries(tmp_path / "other/last.safetensors")) == 24


def test_frozen_merging_leaves_only_the_units_and_the_head_to_learn(
    labels, tiny_weights, tmp_path, run
):
    options = ("--weights", tiny_weights, "--steps", 2, "--set", "freeze_merging=true")
    run("train", labels, "--out", tmp_path / "run", *options)
    trained = changed(tiny_weights, tmp_path / "run/last.safetensors")
    assert {key.split(".")[0] for key in trained} == {"units", "head"}


def test_the_papers_freezing_spares_the_encoders_batch_norm(labels, tiny_weights, tmp_path, run):
    options = (*SMOKE, "--weights", tiny_weights, "--steps", 2, *sets("freeze=norms"))
    run("train", labels, "--out", tmp_path / "plain", *options)
    trained = changed(tiny_weights, tmp_path / "plain/last.safetensors")
    assert "encoder.pyramid.conv1.0.weight" in trained
    assert not any(".bn" in key for key in trained)
    run("train", labels, "--out", tmp_path / "thrifty", *options, *sets("checkpointing=true"))
    assert not changed(tmp_path / "plain/last.safetensors", tmp_path / "thrifty/last.safetensors")


@pytest.mark.parametrize("freeze", ["all", "norms"])
def test_bf16_trains_as_float32_does(freeze, labels, tiny_weights, tmp_path, run, monkeypatch):
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: {"avx512_bf16": True})  # emulated
    options = ("--weights", tiny_weights, "--steps", 2, "--device", "cpu")
    losses = []
    for precision in ("fp32", "auto"):
        settings = sets(f"freeze={freeze}", f"precision={precision}")
        run("train", labels, "--out", tmp_path / precision, *options, *settings)
        losses.append([float(x["loss"]) for x in log_of(tmp_path / precision) if x["loss"]])
    assert losses[0] != losses[1]
    assert losses[0] == pytest.approx(losses[1], rel=0.05)


def test_mixed_precision_starts_without_a_notice():
    code = "from zoomnext.training.ranks import start_fabric; start_fabric('cpu', 1, 'bf16')"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout + done.stderr == ""


def test_accumulation_averages_consecutive_batches(labels, tmp_path, run):
    still = (*SMOKE, *sets("optimizer.learning_rate=0", "loss.ual=none", "validation=0"))
    run("train", labels, "--out", tmp_path / "apart", *still, "--steps", 2)
    run("train", labels, "--out", tmp_path / "one", *still, "--steps", 1, *sets("accumulate=2"))
    apart, (together,) = (
        [float(x["loss"]) for x in log_of(tmp_path / n)] for n in ("apart", "one")
    )
    assert together == pytest.approx(sum(apart) / 2, abs=1e-5)
    assert not (tmp_path / "one/best.safetensors").exists()


@pytest.mark.parametrize(("frames", "freeze"), [(3, "all"), (5, "norms"), (7, "all")])
def test_a_video_model_starts_from_image_weights(
    frames, freeze, sequences, tiny_weights, tmp_path, run
):
    options = (
        "--as",
        "video",
        "--recipe",
        "video-finetune",
        "--weights",
        tiny_weights,
        "--steps",
        1,
    )
    settings = sets(f"model.frames={frames}", f"freeze={freeze}", "workers=0", "precision=fp32")
    said = run("train", sequences, "--out", tmp_path, *options, *settings).stderr
    assert "units.0.temporal.output.weight" in said
    (held,) = json.loads((tmp_path / "record.json").read_text())["held_out"]
    assert f"validating on {len(list(Path(held).parent.iterdir()))}." in said
    start, end = load_file(tiny_weights), load_file(tmp_path / "last.safetensors")
    # Adam's first step is as long as the learning rate.
    assert end["units.0.temporal.output.weight"].abs().max() == pytest.approx(1e-4, rel=0.02)
    moved = end["head.logit.bias"] - start["head.logit.bias"]
    assert moved.abs().max() == pytest.approx(1e-5, rel=0.1)
    assert zoomnext.load_model(tmp_path / "last.safetensors").config.frame_spacing == 0.2


def test_weights_that_do_not_fit_are_refused(
    labels, sequences, tiny_weights, tiny_video_weights, tmp_path, run
):
    def error(data, weights, *options):
        out = ("--out", tmp_path / "run")
        return run("train", data, *out, "--weights", weights, *options, status=2).stderr

    assert "clips of 5 frames" in error(sequences, tiny_video_weights, *sets("model.frames=3"))
    assert "encoder is test_resnet, not resnet50" in error(
        labels, tiny_weights, "--recipe", "resnet50"
    )
    assert "--as video" in error(labels, tiny_video_weights)
    assert not (tmp_path / "run").exists()


def test_every_problem_in_the_data_is_listed_before_the_first_step(tmp_path, run):
    labels = labelled_folder(tmp_path / "labels", 6)
    (labels / "Imgs/001.png").write_text("not a picture")
    (labels / "GT/002.png").write_bytes((labels / "GT/002.png").read_bytes()[:60])
    Image.open(labels / "GT/004.png").transpose(Image.Transpose.TRANSPOSE).save(
        labels / "GT/004.png"
    )
    error = run("train", labels, "--out", tmp_path / "run", *SMOKE, status=2).stderr
    assert all(name in error for name in ("3 problems", "Imgs/001", "GT/002", "GT/004"))
    assert not (tmp_path / "run").exists()


def test_an_unreviewed_job_is_refused_and_too_few_pictures_get_a_warning(
    tiny_weights, tmp_path, run
):
    (job := tmp_path / "job").mkdir()
    Image.fromarray(scene(0)[0]).save(job / "photo.png")
    run("predict", job, "--out", job, "--weights", tiny_weights, "--save", "mask")
    more = "--out", tmp_path / "run", *SMOKE, "--steps", 1
    assert "the model's own guesses" in run("train", job, *more, status=2).stderr
    one = labelled_folder(tmp_path / "one", 1)
    assert "too few different pictures" in run("train", one, *more).stderr


def test_one_view_can_start_from_weights_with_three(labels, tiny_weights, tmp_path, run):
    words = "train", labels, "--weights", tiny_weights, "--out", tmp_path / "run", "--steps", 1
    assert "its views is" in run(*words, *sets("model.views=[0.5,1]"), status=2).stderr
    run(*words, *sets("model.views=[1]"))
    start, end = map(zoomnext.load_model, (tiny_weights, tmp_path / "run/last.safetensors"))
    assert end.config.views == (1,)
    assert all(map(torch.equal, start.encoder.parameters(), end.encoder.parameters()))


@pytest.mark.parametrize("more", [(), ("--set", "validation=0")])
def test_a_run_ends_at_its_final_size(more, labels, tiny_weights, tmp_path, run):
    words = "--weights", tiny_weights, "--steps", 2, "--set", "final_size=96", *more
    said = run("train", labels, "--out", tmp_path, *words).stdout
    assert ("Those are at size 64" in said) != bool(more)
    finished = zoomnext.load_model(tmp_path / f"{'last' if more else 'best'}.safetensors")
    assert finished.preprocessing.size == 96
    assert (finished.calibration is None) == bool(more)


def test_a_final_size_that_cannot_be_is_refused_before_the_run(labels, tmp_path, run):
    said = run("train", labels, "--out", tmp_path / "run", "--set", "final_size=400", status=2)
    assert "a multiple of 28, not 400" in said.stderr
    assert not (tmp_path / "run").exists()


def test_repeated_and_leaked_pictures_are_reported(tmp_path, run):
    labels, val = (
        labelled_folder(tmp_path / "a", 5),
        labelled_folder(tmp_path / "b", 2, first_seed=4),
    )
    for part in ("Imgs", "GT"):
        shutil.copy(labels / part / "001.png", labels / part / "again.png")
    said = run("train", labels, "--val", val, "--out", tmp_path / "r", *SMOKE, "--steps", 1).stderr
    assert re.search(r"occur twice.*\n.*001.png = .*again.png", said)
    assert re.search(r"both training and validation.*\n.*004.png = .*000.png", said)


def test_a_folder_is_only_replaced_or_resumed_when_asked(labels, tmp_path, run):
    out = tmp_path / "run"
    command = ("train", labels, "--out", out, *SMOKE, "--steps", 2)
    run(*command)
    kept = (out / "last.safetensors").read_bytes()
    assert "--resume" in run(*command, status=2).stderr
    assert "seed is 0, not 1" in run(*command, "--resume", "--seed", 1, status=2).stderr
    own = ("--overwrite", "--weights", out / "last.safetensors")
    assert "would replace it" in run(*command, *own, status=2).stderr
    other = labelled_folder(tmp_path / "other", 14, first_seed=1)
    assert "other pictures" in run("train", other, "--out", out, "--resume", status=2).stderr
    assert "other files" in run("train", labels, "--out", other, "--overwrite", status=2).stderr
    run("train", labels, "--out", out, "--resume")
    assert (out / "last.safetensors").read_bytes() == kept
    run(*command, "--overwrite", "--seed", 1)
    assert (out / "last.safetensors").read_bytes() != kept


def test_a_loss_that_is_not_finite_stops_the_run_with_the_last_state_intact(labels, tmp_path, run):
    wild = sets("optimizer.learning_rate=1e30", "validation=0")
    said = run(
        "train", labels, "--out", tmp_path, *SMOKE, "--save-every", 1, *wild, status=2
    ).stderr
    assert "no longer finite" in said
    assert all(x.isfinite().all() for x in load_file(tmp_path / "last.safetensors").values())
    assert torch.load(tmp_path / "state.pt", weights_only=True)["standing"]["step"] == 1


def test_epochs_replace_the_steps_of_the_recipe_beneath(labels, tmp_path, run):
    command = ("train", labels, "--out", tmp_path, *SMOKE, *sets("epochs=1"))
    run(*command)
    assert log_of(tmp_path)[-1]["step"] == "3"
    assert "Both steps and epochs" in run(*command, "--overwrite", "--steps", 1).stderr
    assert log_of(tmp_path)[-1]["step"] == "1"
    assert "Resuming after step 1" in run(*command, "--resume").stderr


def test_a_quiet_map_of_an_empty_picture_validates_well(labels, tiny_weights, tmp_path, run):
    empty = labelled_folder(tmp_path / "empty", 2, first_seed=50)
    for mask in (empty / "GT").iterdir():
        Image.new("L", (96, 72)).save(mask)
    quiet = zoomnext.load_model(tiny_weights)
    with torch.no_grad():
        quiet.head.logit.weight *= 0.2
        quiet.head.logit.bias.mul_(0.2).sub_(4)
    write_weights(quiet, tmp_path / "quiet.safetensors")
    options = ("--weights", tmp_path / "quiet.safetensors", "--val", empty, "--steps", 1)
    run("train", labels, "--out", tmp_path / "run", *SMOKE, *options)
    assert 0 < float(log_of(tmp_path / "run")[0]["mae"]) < 0.05


def test_an_encoder_that_takes_one_size_is_refused(labels, tmp_path, run):
    options = (*SMOKE, *sets("model.encoder=convit_tiny"))
    said = run("train", labels, "--out", tmp_path / "run", *options, status=2).stderr
    assert "encoder convit_tiny" in said
    assert not (tmp_path / "run").exists()


@pytest.mark.parametrize(
    ("system", "name"), [("linux", "lo"), ("darwin", "lo0"), ("win32", "Loopback Pseudo")]
)
def test_ranks_talk_over_the_systems_loopback(system, name, monkeypatch):
    backends = []
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(torch.distributed, "is_nccl_available", lambda: system == "linux")
    monkeypatch.setattr(torch.distributed, "init_process_group", lambda x, *_: backends.append(x))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        ranks._join_group("file:///meeting", "cuda", 2, 0)
    assert os.environ["GLOO_SOCKET_IFNAME"].partition("-")[0] == name
    assert backends == ["nccl" if system == "linux" else "gloo"]


def documented_rows():
    text = (ROOT / "docs/paper.md").read_text(encoding="utf-8")
    return re.findall(r"^\| ((?:III|IV|V|VI), [^|]+?) \|(.*)\|$", text, re.MULTILINE)


def test_the_docs_list_every_row_of_tables_iii_to_vi():
    tables = [name.partition(",")[0] for name, _ in documented_rows()]
    assert [tables.count(table) for table in ("III", "IV", "V", "VI")] == [11, 11, 5, 16]


@pytest.mark.slow
@pytest.mark.parametrize(("row", "cell"), documented_rows())
def test_each_documented_row_takes_a_step(row, cell, labels, tmp_path, run):
    tiny = ("pretrained=false", "model.encoder=test_resnet", "preprocessing.size=64", "workers=0")
    settings = sets(*re.findall(r"`([^`]+)`", cell), *tiny, "batch_size=2", "validation=0")
    run("train", labels, "--out", tmp_path, "--recipe", "resnet50", "--steps", 1, *settings)
    assert float(log_of(tmp_path)[0]["loss"]) > 0


@pytest.mark.slow
@pytest.mark.parametrize("recipe", ["resnet50", "eff-b1", "pvtv2-b2", "small"])
def test_each_family_of_recipes_takes_a_step(recipe, tmp_path, run):
    size = 56 if recipe == "small" else 64
    settings = sets("pretrained=false", f"preprocessing.size={size}", "batch_size=2", "workers=0")
    labels = labelled_folder(tmp_path / "labels", 5)
    run("train", labels, "--out", tmp_path / "run", "--recipe", recipe, "--steps", 1, *settings)
    assert zoomnext.load_model(tmp_path / "run/best.safetensors").preprocessing.size == size
