"""`zoomnext app`: new jobs in a real browser."""

import base64
import re
import socket

import numpy as np
import pytest
from PIL import Image

from app.serving import Server
from jobs.commands import entries, pixels_of, save_scenes
from tiny import scene, tiny_network
from zoomnext.media.videos import writing_video

pytestmark = pytest.mark.slow
expect = pytest.importorskip("playwright.sync_api", reason="needs the dev extra").expect


@pytest.fixture(scope="module")
def jobs(tmp_path_factory):
    return tmp_path_factory.mktemp("app") / "jobs"


@pytest.fixture(scope="module")
def server(tiny_weights, jobs):
    """Behind a proxy that takes no connection."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        proxy = f"127.0.0.1:{closed.getsockname()[1]}"
        env = {"http_proxy": f"http://{proxy}", "all_proxy": f"socks5://{proxy}", "no_proxy": ""}
        env |= {name.upper(): value for name, value in env.items()}
        with Server("app", "--weights", tiny_weights, "--jobs", jobs, env=env) as server:
            yield server


def drop(page, *files):
    page.evaluate(
        """files => {
            const dataTransfer = new DataTransfer();
            for (const [name, text] of files) {
                const bytes = Uint8Array.from(atob(text), x => x.charCodeAt(0));
                dataTransfer.items.add(new File([bytes], name));
            }
            document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
        }""",
        [(x.name, base64.b64encode(x.read_bytes()).decode()) for x in files],
    )


def save_clip(path, frames, seconds):
    with writing_video(path, (96, 72), seconds) as add:
        for number in range(frames):
            add(Image.fromarray(scene(number % 5)[0]), number * seconds)
    return path


def test_drops_add_up_and_a_later_one_starts_another_job(server, visit, jobs, tmp_path):
    photos = sorted(save_scenes(tmp_path, *(f"photo-{x:02}.png" for x in range(21))).iterdir())
    for name in ("damaged.jpg", "notes.txt"):
        (tmp_path / name).write_text("not a picture")
    page = visit(server)
    expect(page.get_by_role("button", name="Find animals")).to_be_disabled()
    drop(page, *photos)
    drop(page, tmp_path / "damaged.jpg", tmp_path / "notes.txt")
    expect(page.get_by_text("22 files chosen")).to_be_visible()
    expect(page.get_by_text("notes.txt: not a picture or video")).to_be_visible()
    page.get_by_role("button", name="Find animals").click()
    expect(page.get_by_test_id("progress")).to_be_visible()
    expect(page.get_by_test_id("tally")).to_contain_text(re.compile("of 21 pictures.*1 failed"))

    drop(page, save_clip(tmp_path / "clip.mp4", 4, 0.5))
    expect(page.locator(".card")).to_have_count(0)
    page.get_by_role("button", name="Find animals").click()
    expect(page.locator(".card")).to_have_text([re.compile("4 pictures.*clip.mp4")])
    page.locator(".card").click()
    page.locator(".strip input").fill("3")
    for frame in (3, 2):
        expect(page.get_by_role("heading", name=f"clip.mp4, frame {frame}")).to_be_visible()
        _, shown = server.ask(page.locator(".sheet img").get_attribute("src"))
        (tmp_path / "shown.jpg").write_bytes(shown)
        assert np.abs(pixels_of(tmp_path / "shown.jpg") - scene(frame)[0].astype(int)).mean() < 8
        page.keyboard.press("ArrowUp")

    server.stop()
    server.start()
    page.get_by_role("link", name="New job").click()
    page.get_by_role("listitem").last.get_by_role("link").click()
    expect(page.get_by_test_id("tally")).to_contain_text("of 21 pictures")
    assert len(entries(min(jobs.iterdir()) / "results")) == 22


def test_a_new_job_opens_at_its_models_minimum_confidence(visit, tmp_path):
    from zoomnext.model.checkpoints import write_weights

    network = tiny_network()
    network.calibration = {"bias": 0, "slopes": {"mean": 1}, "minimum": 0.37}
    write_weights(network, weights := tmp_path / "calibrated.safetensors")
    with Server("app", "--weights", weights, "--jobs", tmp_path / "jobs") as server:
        page = visit(server)
        page.get_by_label("Or the path").fill(str(save_scenes(tmp_path / "card", "a.png")))
        page.get_by_role("button", name="Find animals").click()
        expect(page.get_by_role("textbox", name="Minimum confidence")).to_have_value("0.37")


def test_a_folder_is_chosen_or_named_and_a_failure_says_why(server, visit, tmp_path):
    card = save_scenes(tmp_path / "card", "north/1.png", "south/1.png")
    (tmp_path / "bare").mkdir()
    page = visit(server)
    page.get_by_label("Or the path").fill(str(tmp_path / "absent"))
    page.get_by_role("button", name="Find animals").click()
    expect(page.get_by_role("alert")).to_contain_text("absent is not a folder")
    page.get_by_label("Or the path").fill(f'"{tmp_path / "bare"}" ')
    page.get_by_role("button", name="Find animals").click()
    expect(page.get_by_role("alert")).to_contain_text("holds no pictures or videos")
    page.get_by_role("link", name="New job").click()
    page.get_by_label("Choose a folder").set_input_files(card)
    page.get_by_role("button", name="Find animals").click()
    cameras = page.get_by_label("Camera").locator("option")
    expect(cameras).to_have_text(["All cameras", "card/north", "card/south"])


def test_a_running_job_is_reviewed_stopped_and_taken_up_again(server, visit, tmp_path):
    (card := tmp_path / "card").mkdir()
    picture = Image.fromarray(scene(0, 24, 18)[0])
    for number in range(20_000):
        picture.putpixel((0, 0), (*divmod(number, 256), 0))  # so that none is a copy
        picture.save(card / f"{number}.png", compress_level=0)
    page = visit(server)
    page.get_by_label("Or the path").fill(str(card))
    page.get_by_role("button", name="Find animals").click()
    progress = page.get_by_test_id("progress")
    expect(progress).to_contain_text(re.compile("of 20,000 files done, about .* left"))
    page.get_by_role("button", name="Reject").click()
    expect(page.get_by_role("status")).to_contain_text("Saved")
    page.get_by_role("button", name="Stop").click()
    page.get_by_role("button", name="Go on").click()
    expect(progress).to_contain_text("left")
    page.get_by_role("button", name="Stop").click()
    expect(page.get_by_text("This job was stopped")).to_be_visible()
    expect(page.get_by_test_id("tally")).to_contain_text("· 1 reviewed")
    assert page.locator(".card").count() < 30


def test_uploads_stay_inside_their_job_and_its_limits(server, jobs):
    job = server.ask("/api/jobs", {})[1]

    def put(name, **headers):
        return server.ask(f"/api/jobs/{job}/files?modified=0&name={name}", b"x", "PUT", **headers)

    for name in ("../a.jpg", "/a.jpg", "a/../../b.jpg", ".hidden.jpg", "run.sh"):
        assert put(name)[0] == 400
    assert "over 4 GB" in put("a.jpg", **{"Content-Length": "5000000000"})[1]["error"]
    assert [put(name)[0] for name in ("a.jpg", "a.jpg", "c:%5Cb.jpg")] == [200] * 3
    assert sorted(x.name for x in (jobs / job).rglob("*.*")) == ["2-a.jpg", "a.jpg", "c__b.jpg"]
    assert server.ask("/api/jobs/%2E%2E/state", {})[0] == 404
