"""Each part once, as a user meets it. CI also runs this with the oldest and newest dependencies."""

import json
import socket
import subprocess
import sys
import urllib.request
import zipfile
from pathlib import Path

import pytest
from PIL import Image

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
    client = pytest.importorskip("gradio_client", reason="needs the app extra")
    Image.fromarray(scene(0)[0]).save(tmp_path / "photo.png")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    address = f"http://127.0.0.1:{port}"
    words = ["app", "--no-browser", "--port", port, "--weights", EXPORTED, "--jobs", tmp_path / "j"]
    command = [sys.executable, "-m", "zoomnext", *map(str, words)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert address in server.stdout.readline()
            with urllib.request.urlopen(address, timeout=60) as page:
                assert b"zoomnext" in page.read().lower()
            session = client.Client(address, verbose=False, download_files=tmp_path / "got")
            photos = [client.handle_file(tmp_path / "photo.png")]
            archive = session.predict(photos, str(EXPORTED), 0.5, api_name="/predict")
        finally:
            server.terminate()
    assert "mask/photo.png" in zipfile.ZipFile(archive).namelist()
