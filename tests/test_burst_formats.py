"""The stored formats that came with bursts and the store go on opening."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from safetensors.numpy import load_file

from jobs.commands import contents, entries
from red_cards import table
from tiny import boxed_cameras, burst
from zoomnext import Segmenter
from zoomnext.jobs.learnt import TEST_FILE, last_test
from zoomnext.jobs.naming import MODELS

FORMATS = Path(__file__).parent / "formats"


def test_a_job_renders_from_its_store_alone(tmp_path, run):
    out = shutil.copytree(FORMATS / "job-2/out", tmp_path / "out")
    masks, before, events = contents(out / "mask"), entries(out), table(out / "events.csv")
    assert [len(before[f"site/{x}.jpg"]["detections"]) for x in range(3)] == [1, 1, 0]
    run("render", out, "--min-confidence", 0.95)
    assert [len(entries(out)[f"site/{x}.jpg"]["detections"]) for x in range(3)] == [1, 0, 0]
    shutil.rmtree(out / "mask")
    run("render", out, "--min-confidence", 0.5)
    assert entries(out) == before
    assert contents(out / "mask").keys() == masks.keys()
    for was, now in zip(events, table(out / "events.csv"), strict=True):
        assert 0.5 < float(now["confidence"]) < float(was.pop("confidence"))  # its best picture's
        assert was.items() <= now.items()


@pytest.mark.torch
def test_weights_give_their_jobs_finds_and_confidences():
    segmenter = Segmenter(FORMATS / "weights-2.safetensors", "cpu", "torch", "fp32")
    results = segmenter.predict_burst(sorted((FORMATS / "job-2/card/site").iterdir()))
    stored = entries(FORMATS / "job-2/out")
    for number, result in enumerate(results):
        wanted = [x["conf"] for x in stored[f"site/{number}.jpg"]["detections"]]
        assert [x.confidence for x in result.individuals] == pytest.approx(wanted, abs=0.01)


@pytest.mark.parametrize(
    "name", [pytest.param("export-2.onnx", marks=pytest.mark.torch), "export-2.xml"]
)
def test_an_export_gives_its_map_presence_and_calibration(name):
    pictures = [picture for picture, _ in burst(50)][:3]
    first, *_ = Segmenter(FORMATS / name, precision="fp32").predict_burst(pictures)
    prediction = first._prediction
    with np.load(FORMATS / "export-2.maps.npz") as stored:
        for key, values in ({"map": prediction.map} | dict(prediction.outputs)).items():
            np.testing.assert_allclose(values, stored[key], atol=1e-3)
        assert len(stored) == 1 + len(prediction.outputs)
    assert prediction.calibration["minimum"] == 0.3


@pytest.mark.torch
def test_a_run_that_was_stopped_in_its_presence_head_resumes(tmp_path, run):
    out = shutil.copytree(FORMATS / "run-2", tmp_path / "run")
    start = json.dumps(str(FORMATS / "weights-1.safetensors"))
    recipe = out / "recipe.yaml"
    recipe.write_text(recipe.read_text().replace("/start.safetensors", start))
    cameras = boxed_cameras(tmp_path / "cameras", 6)
    # As a shipped recipe does that has gained a key since.
    later = recipe.read_text().replace("\npresence:\n", "\npresence:\n  herds: 1\n")
    assert "herds" in later and (tmp_path / "later.yaml").write_text(later)
    words = "--as", "bursts", "--recipe", tmp_path / "later.yaml", "--out", out, "--resume"
    done = run("train", cameras, *words)
    assert "Resuming after step 38." in done.stderr
    ended, wanted = (
        load_file(x) for x in (out / "best.safetensors", FORMATS / "weights-2.safetensors")
    )
    assert ended.keys() == wanted.keys()
    for key, tensor in wanted.items():
        np.testing.assert_allclose(ended[key], tensor, atol=2e-3, rtol=1e-2)


def test_a_jobs_before_and_after_is_read(tmp_path):
    (folder := tmp_path / MODELS / "1").mkdir(parents=True)
    shutil.copy(FORMATS / "held-out-1.json", folder / TEST_FILE)
    (folder / "best.safetensors").touch()
    test = last_test(tmp_path)
    assert (test["before"]["false_alarms"], test["after"]["false_alarms"]) == (3, 0)
