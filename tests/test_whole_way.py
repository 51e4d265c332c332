"""Each part once, as a user meets it. CI also runs this with the oldest and newest dependencies."""

import json
import time
from pathlib import Path

import pytest
from PIL import Image

from app.serving import Server
from media.made_files import decoded, moving_square, write_video
from tiny import labelled_folder, scene

ROOT = Path(__file__).parents[1]
EXPORTED = ROOT / "tests/formats/export-1.xml"


def results(out):
    return {x["file"]: x for x in json.loads((out / "results.json").read_text())["images"]}


def test_a_card_of_photos_and_videos_is_predicted_and_rendered(tmp_path, cli):
    card, out = tmp_path / "лягушки", tmp_path / "out"
    write_video(card / "clip.mp4", moving_square(6))
    (card / "cut.mp4").write_bytes((card / "clip.mp4").read_bytes()[:200])
    Image.fromarray(scene(0)[0]).save(card / "photo.jpg")
    cli("predict", card, "--out", out, "--weights", EXPORTED, status=1)
    failed = {name for name, entry in results(out).items() if entry.get("failure")}
    assert failed == {"cut.mp4"}
    assert results(out)["clip.mp4"]["frames_processed"] == list(range(6))
    assert len(decoded(out / "overlay/clip.mp4")) == 6
    assert Image.open(out / "mask/photo.png").size == (96, 72)


def test_output_that_is_redirected_on_windows_loses_nothing(tmp_path, cli):
    labels, scores = labelled_folder(tmp_path / "лягушки", 2), tmp_path / "scores.json"
    words = ("eval", labels, "--maps", f"truth={labels / 'GT'}", "--json", scores)
    assert "truth" in cli(*words, env={"PYTHONIOENCODING": "cp1252"}).stdout
    assert json.loads(scores.read_text("utf-8"))["results"][0]["dataset"] == "лягушки"


@pytest.mark.slow
def test_the_default_model_finds_the_raccoon(tmp_path, cli):
    cli("predict", ROOT / "examples/raccoon.jpg", "--out", tmp_path)
    assert results(tmp_path)["raccoon.jpg"]["detections"]


@pytest.mark.slow
@pytest.mark.torch
def test_a_model_is_trained_converted_and_scored(tmp_path, run):
    labels, scores = labelled_folder(tmp_path / "labels", 14), tmp_path / "scores.json"
    run("train", labels, "--out", tmp_path / "run", "--recipe", "smoke", "--device", "cpu")
    model = ("--weights", tmp_path / "run/best.safetensors", "--backend", "openvino")
    run("eval", labels, *model, "--json", scores, "--report", tmp_path / "report")
    assert json.loads(scores.read_text())["results"][0]["metrics"]["s_measure"] > 0.7
    assert "<h2>Curves" in (tmp_path / "report/index.html").read_text("utf-8")


@pytest.mark.slow
def test_the_page_is_served_and_predicts(tmp_path):
    pytest.importorskip("fastapi", reason="needs the app extra")
    Image.fromarray(scene(0)[0]).save(tmp_path / "photo.png")
    with Server("app", "--weights", EXPORTED, "--jobs", tmp_path / "jobs") as server:
        assert b"zoomnext" in server.ask("/")[1].lower()
        job = f"/api/jobs/{server.ask('/api/jobs', {})[1]}"
        server.ask(
            f"{job}/begin", {"model": str(EXPORTED), "bursts": False, "folder": str(tmp_path)}
        )
        while (state := server.ask(f"{job}/state", {})[1])["running"]:
            time.sleep(0.2)
        asked = {"filters": {}, "cut": state["cut"], "after": None}
        assert len(server.ask(f"{job}/items", asked)[1]["items"]) == 1
        assert server.ask(f"{job}/reports/results.json")[1]["images"][0]["file"] == "photo.png"
