"""The jobs that were stored with a release go on working."""

import multiprocessing
import shutil
import sys

import pytest

import zoomnext
from jobs.commands import command_in_child, contents, entries, save_scenes
from jobs.old_jobs import FORMATS, old_job
from red_cards import events, table
from zoomnext.core.files import JOB_RECORD
from zoomnext.weights import names

WEIGHTS = ["--weights", FORMATS / "weights-1.safetensors"]


def everything_in(folder):
    files = (x for x in folder.rglob("*") if x.is_file() and x.suffix != ".lock")
    return {path: path.read_bytes() for path in files}


@pytest.fixture
def job(tmp_path):
    """Of the first release."""
    return old_job("job-1", tmp_path)


@pytest.fixture
def reviewed(tmp_path):
    """Of the second."""
    return old_job("job-2-reviewed", tmp_path)


@pytest.mark.parametrize("card_is_out", [False, True])
def test_a_reviewed_job_keeps_every_detection_and_correction(reviewed, run, card_is_out):
    card, out = reviewed
    before, log = (
        (entries(out), events(out), table(out / "results.csv")),
        contents(out / "corrections"),
    )
    copies = contents(out / "finds")
    if card_is_out:
        shutil.rmtree(card)
    run("render", out, status=int(card_is_out))  # a picture that was only counted now gets a copy
    for was, now in zip(before[1], events(out), strict=True):
        assert (float(was.pop("confidence")) == 1) == (float(now["confidence"]) == 1)
        assert was.items() <= now.items()
    rows = [{key: x[key] for key in before[2][0]} for x in table(out / "results.csv")]
    assert sorted(rows, key=str) == sorted(before[2], key=str)
    now = entries(out)
    assert now["river/IMG_0008.JPG"]["detections"].pop()["whole_picture"]
    for name, entry in before[0].items():
        pairs = zip(entry.pop("detections"), now[name]["detections"], strict=True)
        assert all(old.items() <= new.items() for old, new in [(entry, now[name]), *pairs])
    assert contents(out / "corrections") == log
    assert copies.items() <= contents(out / "finds").items()
    assert not (out / ".zoomnext-store").exists()
    run("render", out, "--event-gap", 5, "--threshold", 0.6, status=int(card_is_out))
    assert [x["individuals"] for x in events(out) if x["species"] == "Sus scrofa"] == ["2", "1"]


def test_a_job_that_was_upgraded_without_its_card_knows_it_again(reviewed, run, tmp_path):
    card, out = reviewed
    moved = shutil.copytree(card, tmp_path / "disk/2024", copy_function=shutil.copyfile)
    shutil.rmtree(card)
    before = zoomnext.open_job(out).events()
    assert "Recognised" not in run("predict", moved, "--out", out, "--resume").stderr
    assert zoomnext.open_job(out).events() == before
    assert len(entries(out)) == len(contents(out / "finds")) + 2 == 11


def test_a_filled_in_file_is_taken_over(reviewed, run):
    _, out = reviewed
    blank = (out / "camtrap-dp/deployments-to-fill-in.csv").read_text()
    filled = blank.replace(",,,,,,2024", ",,,9.1,-79.8,,2024").replace("05-01T12", "04-20T08", 1)
    (out / "camtrap-dp/deployments.csv").write_text(filled)
    assert "needs the time_zone" in run("render", out).stderr  # its UTC was only a stand-in
    run("render", out, "--utc-offset", "-5")
    rows = table(out / "camtrap-dp/deployments.csv")
    assert [(x["latitude"], x["deploymentStart"]) for x in rows] == [
        ("9.1", "2024-04-20T08:00:00-05:00"),
        ("9.1", "2024-05-01T12:00:00-05:00"),
    ]
    assert (out / "camtrap-dp/deployments.kept-1.csv").read_text() == filled
    assert (out / "camtrap-dp/datapackage.json").exists()
    assert not (out / "camtrap-dp/deployments-to-fill-in.csv").exists()


@pytest.mark.parametrize("kept", [0.02, 0.1, 0.3])
def test_a_half_copied_job_is_refused_and_left_as_it_was(reviewed, run, kept):
    record = reviewed[1] / JOB_RECORD
    record.write_bytes(record.read_bytes()[: int(kept * record.stat().st_size)])
    before = everything_in(reviewed[1])
    assert "damaged" in run("render", reviewed[1], status=2).stderr
    assert everything_in(reviewed[1]) == before


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits")
def test_an_upgrade_on_a_full_disk_leaves_the_job_as_it_was(reviewed):
    _, out = reviewed
    before = everything_in(out)
    child = multiprocessing.get_context("spawn").Process(
        target=command_in_child, args=(["render", out], 200_000)
    )
    child.start()
    child.join()
    assert child.exitcode == 2
    assert everything_in(out) == before


def test_merging_upgrades_only_the_job_that_is_merged_into(reviewed, run, tmp_path):
    _, out = reviewed
    before = everything_in(copy := shutil.copytree(out, tmp_path / "copy"))
    assert "0 new files and 0 new edits" in run("merge", out, copy).stderr
    assert everything_in(copy) == before


def test_version_1_of_the_database_opens(tmp_path, run):
    out = shutil.copytree(FORMATS / "job-3/out", tmp_path / "out")
    before = events(out), table(out / "disagreements.csv")
    run("render", out, "--threshold", 0.51)
    run("render", out, "--threshold", 0.5)
    assert (events(out), table(out / "disagreements.csv")) == before
    (out / JOB_RECORD).write_text('{"format_version":4}')
    assert "Upgrade zoomnext" in run("render", out, status=2).stderr


@pytest.mark.torch
def test_a_released_job_keeps_its_results_and_takes_new_pictures(job, run):
    card, out = job
    pictures, before = {x: contents(out / x) for x in ("mask", "overlay", "labelme")}, entries(out)
    save_scenes(card, "new.png")
    assert "3 already done" in run("predict", card, "--out", out, *WEIGHTS, "--resume").stderr
    assert entries(out).keys() - before.keys() == {"new.png"}
    assert before.items() <= entries(out).items()
    assert all(files.items() < contents(out / kind).items() for kind, files in pictures.items())
    assert not list(out.glob("results.kept*.json"))

    message = run("render", out, "--threshold", 1, "--format", "coco", status=1).stderr
    assert "The detections of 3 files are as they were" in message
    assert entries(out) == before | {"new.png": entries(out)["new.png"] | {"detections": []}}
    assert pictures["mask"].items() < contents(out / "mask").items()
    assert "1 already done" in run("predict", card, "--out", out, "--resume").stderr
    assert not any(entry["detections"] for entry in entries(out).values())


@pytest.mark.torch
def test_a_released_job_renders_and_is_overwritten_without_losing_an_edit(job, run):
    card, out = job
    before = entries(out)
    (out / "mask/a.png").write_bytes(b"painted over")
    run("render", out)
    assert list(entries(out).items()) == list(before.items())
    run("predict", card / "site", "--out", out, *WEIGHTS, "--overwrite", "--save", "mask")
    assert contents(out / "mask").keys() == {"a.png", "b.png"}
    assert not (out / "overlay").exists()


@pytest.mark.torch
@pytest.mark.parametrize("words", [[], ["--weights", "small"]])
def test_a_job_goes_on_with_a_bundled_model_that_was_replaced(job, run, monkeypatch, words):
    card, out = job
    (bundled := card.parent / "bundled").mkdir()
    shutil.copy(WEIGHTS[1], bundled / "small-1.safetensors")
    (bundled / "small.safetensors").write_bytes(b"its successor")
    monkeypatch.setattr(names, "BUNDLED", bundled)
    record = out / JOB_RECORD
    record.write_text(record.read_text().replace("weights-1.safetensors", "small"))
    message = run("predict", save_scenes(card, "new.png"), "--out", out, "--resume", *words).stderr
    assert message.count("now called small-1") == 1
    assert len(entries(out)) == 4
