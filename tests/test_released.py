"""What was written against, or stored with, the first release goes on working."""

import inspect
import json
import os
import shutil
from functools import reduce
from pathlib import Path

import pytest
import typer

import zoomnext
from jobs.commands import contents, entries, save_scenes
from zoomnext.cli.main import app
from zoomnext.core.files import JOB_RECORD
from zoomnext.weights import names

FORMATS = Path(__file__).parent / "formats"
SURFACE = json.loads((FORMATS / "surface-1.json").read_text())
WEIGHTS = ["--weights", FORMATS / "weights-1.safetensors"]


@pytest.mark.parametrize("command", SURFACE["commands"], ids=lambda command: command.split()[0])
def test_every_flag_and_choice_is_still_taken(command):
    name, *words = command.split()
    assert typer.main.get_command(app).commands[name].make_context(name, words).params


@pytest.mark.parametrize("name", SURFACE["callables"])
def test_every_argument_keeps_its_place_and_default(name):
    parameters = inspect.signature(reduce(getattr, name.split("."), zoomnext)).parameters
    now = [
        [x.name, x.kind.name, None if x.default is x.empty else repr(x.default)]
        for x in parameters.values()
        if x.name != "self"
    ]
    released = SURFACE["callables"][name]
    positional = [x for x in released if x[1] != "KEYWORD_ONLY"]
    assert now[: len(positional)] == positional
    assert all(parameter in now for parameter in released)
    assert all(x[2] is not None for x in now if x not in released)


@pytest.fixture
def job(tmp_path):
    """The card and the folder of a job of the first release, as if it had run here."""
    shutil.copytree(FORMATS / "job-1", tmp_path, dirs_exist_ok=True)
    card, record = tmp_path / "card", tmp_path / "out" / JOB_RECORD
    record.write_text(record.read_text().replace('"/card', json.dumps(str(card))[:-1]))
    for line in map(json.loads, record.read_text().splitlines()[1:]):
        os.utime(line["path"], ns=(int(line["stamp"].split()[1]),) * 2)
    return card, record.parent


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
    assert "No map is stored for 3 inputs" in message
    assert entries(out) == before | {"new.png": entries(out)["new.png"] | {"detections": []}}
    assert pictures["mask"].items() < contents(out / "mask").items()
    assert "4 already done" in run("predict", card, "--out", out, "--resume").stderr


@pytest.mark.torch
def test_a_released_job_renders_and_is_overwritten_without_losing_an_edit(job, run):
    card, out = job
    before = entries(out)
    (out / "mask/a.png").write_bytes(b"painted over")
    run("render", out, status=1)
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
    assert "now called small-1" in message
    assert len(entries(out)) == 4
