"""The page, in a real browser."""

import json
import re
import shutil
import socket
import subprocess
import sys
import urllib.error
import urllib.request
import zipfile
from pathlib import Path
from urllib.parse import urlsplit

import numpy as np
import pytest
from PIL import Image

from tiny import scene
from zoomnext.media.videos import writing_video

pytestmark = pytest.mark.slow
playwright = pytest.importorskip("playwright.sync_api", reason="needs the dev extra")
gradio_client = pytest.importorskip("gradio_client", reason="needs the app extra")
expect = playwright.expect
expect.set_options(timeout=90_000)


@pytest.fixture(scope="module")
def address(tiny_weights):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    options = ["--no-browser", "--port", str(port), "--weights", tiny_weights]
    command = [sys.executable, "-m", "zoomnext", "app", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert f"http://127.0.0.1:{port}" in server.stdout.readline()
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()


@pytest.fixture
def page(address):
    if not shutil.which("chromium"):
        pytest.skip("needs chromium on the PATH")
    outside = []

    def keep_inside(route):
        if urlsplit(route.request.url).hostname == "127.0.0.1":
            route.continue_()
        else:
            outside.append(route.request.url)
            route.abort()

    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1400, "height": 1200})
        page.set_default_timeout(90_000)
        page.route("**/*", keep_inside)
        page.goto(address)
        yield page
        browser.close()
    assert not outside


@pytest.fixture
def photo(tmp_path):
    Image.fromarray(scene(3, 480, 360)[0]).save(tmp_path / "photo.png")
    return tmp_path / "photo.png"


def find(page, *files):
    page.locator("input[type=file]").first.set_input_files(files)
    expect(page.get_by_role("table").first).to_contain_text(files[-1].stem)
    page.get_by_role("button", name="Find objects").click()


def downloaded(page, link):
    with page.expect_download() as download:
        link.click()
    return download.value.path()


def test_the_pages_mask_is_the_commands_at_each_threshold(page, photo, tiny_weights, tmp_path, run):
    (tmp_path / "broken.jpg").write_text("not a picture")
    find(page, photo, (tmp_path / "broken.jpg").rename(tmp_path / "unreadable.jpg"))
    expect(page.get_by_text("unreadable.jpg: not a picture")).to_be_visible()
    masks = []
    for threshold in ("0.5", "0.2"):
        page.get_by_label("number input for Threshold").fill(threshold)
        expect(page.get_by_label("Result", exact=True)).to_have_value(
            re.compile(rf"Threshold {threshold}\. \d+ objects? found")
        )
        out = tmp_path / threshold
        run("predict", photo, "--out", out, "--weights", tiny_weights, "--threshold", threshold)
        mask = downloaded(page, page.get_by_role("button", name="Download the mask"))
        masks.append(np.array(Image.open(mask)))
        assert np.array_equal(masks[-1], np.array(Image.open(out / "mask/photo.png")))
    assert 0 < masks[0].sum() < masks[1].sum()
    page.get_by_role("button", name="Pack all results").click()
    with zipfile.ZipFile(downloaded(page, page.locator("a[download$='.zip']"))) as archive:
        good, bad = json.loads(archive.read("results.json"))["images"]
        assert "cutout/photo.png" in archive.namelist()
    assert good == json.loads((out / "results.json").read_text())["images"][0]
    assert bad["detections"] is None


def test_a_video_plays_in_the_page(page, tmp_path):
    with writing_video(tmp_path / "clip.mp4", (96, 72), 0.1) as add:
        for number in range(6):
            add(Image.fromarray(scene(number)[0]), number / 10)
    find(page, tmp_path / "clip.mp4")
    expect(page.get_by_label("Result", exact=True)).to_have_value(re.compile("of the 6 frames"))
    page.wait_for_function("document.querySelector('video')?.videoWidth === 96")


def test_the_documented_api_call_works(address, photo, tiny_weights, monkeypatch):
    text = (Path(__file__).parents[2] / "docs/app.md").read_text(encoding="utf-8")
    (example,) = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
    example = example.replace("http://127.0.0.1:7860", address).replace("photo.jpg", photo.name)
    monkeypatch.chdir(photo.parent)
    names = {}
    exec(example.replace('"small"', repr(str(tiny_weights))), names)
    assert "mask/photo.png" in zipfile.ZipFile(names["archive"]).namelist()
    with pytest.raises(Exception, match="from 1 to 20 photos"):
        names["client"].predict([gradio_client.handle_file(photo)] * 21, api_name="/predict")


def test_no_file_is_served_that_the_page_did_not_make(address, photo):
    for path in (photo, Path("pyproject.toml").resolve()):
        with pytest.raises(urllib.error.HTTPError, match="403"):
            urllib.request.urlopen(f"{address}/gradio_api/file={path}")
