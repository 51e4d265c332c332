"""The main path in Firefox and WebKit."""

import json
import zipfile

import pytest

from app.serving import Server
from app.webdriver import driven, waited_for
from jobs.commands import save_scenes

pytestmark = pytest.mark.slow
DROP = """const dataTransfer = new DataTransfer();
    for (const [name, bytes] of arguments[0]) {
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    }
    window.faults = [];
    onerror = onunhandledrejection = console.error = x => faults.push(`${x.reason ?? x}`);
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));"""


@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_drop_review_draw_and_download(name, tiny_weights, tmp_path):
    photos = sorted(save_scenes(tmp_path / "card", "a.png", "b.png").iterdir())
    with (
        driven(name, tmp_path / "home") as browser,
        Server(
            "app", "--weights", tiny_weights, "--jobs", tmp_path / "jobs", by_colour=True
        ) as server,
    ):
        browser.ask("/url", {"url": server.address})
        browser.find(".drop")
        browser.run(DROP, [(x.name, [*x.read_bytes()]) for x in photos])
        browser.click("button:enabled", "Find animals")
        browser.find(".tally", "of 2 pictures")
        browser.find("footer .reject:enabled")
        browser.press("n")
        browser.find(".saved", "Saved: Reject")
        browser.click(".card.reviewed")
        drawn = browser.run("return arguments[0].alt", browser.find(".sheet img"))
        browser.press("d")
        browser.find(".surface")
        browser.drag(".sheet", (0.1, 0.1), (0.5, 0.6))
        browser.find(".find.checked path")
        browser.press("s")
        browser.find("dialog[open] input")
        browser.press("fox\ue007")  # and Enter
        browser.find(".scopes .find", "fox")
        browser.click("button:enabled", "Download all")
        saved = tmp_path / "home/Downloads/a.png and 1 more.zip"
        assert waited_for(lambda: zipfile.is_zipfile(saved))
        assert browser.run("return faults") == []
    with zipfile.ZipFile(saved) as archive:
        images = json.loads(archive.read("results.json"))["images"]
    (found,) = next(x["detections"] for x in images if x["file"] == drawn)
    assert (found["species"], found["conf"]) == ("fox", 1)
    assert found["bbox"][0] + found["bbox"][2] < 0.52
