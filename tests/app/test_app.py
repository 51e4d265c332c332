"""`zoomnext app`: new jobs in a real browser."""

import csv
import re
import socket
import zipfile

import numpy as np
import pytest
from PIL import Image

from app.browsing import answer, button, downloaded, drop, press, save_clip, write_reports
from app.serving import Server
from jobs.commands import entries, pixels_of, save_scenes
from red_cards import table
from tiny import scene, tiny_network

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
    expect(page.get_by_role("heading", level=1)).to_have_text("photo-00.png and 21 more")
    page.reload()
    page.get_by_text("1 file passed over").click()
    expect(page.get_by_text("notes.txt: not a picture or video")).to_be_visible()

    drop(page, save_clip(tmp_path / "clip.mp4", 4, 0.5))
    expect(page.locator(".card")).to_have_count(0)
    page.get_by_role("button", name="Find animals").click()
    expect(button(page, "The video")).to_be_visible()
    page.locator(".strip input").fill("0")
    press(page, " ")
    for frame in (1, 2):
        page.wait_for_function("x => document.querySelector('h2').innerText.endsWith(x)", arg=frame)
    expect(button(page, "Play")).to_be_visible()  # it stops at the end
    for frame in (3, 2):
        expect(page.get_by_role("heading", name=f"clip.mp4, frame {frame}")).to_be_visible()
        _, shown = server.ask(page.locator(".sheet img").get_attribute("src"))
        (tmp_path / "shown.jpg").write_bytes(shown)
        assert np.abs(pixels_of(tmp_path / "shown.jpg") - scene(frame)[0].astype(int)).mean() < 8
        page.keyboard.press("ArrowUp")
    answer(page, "s", "heron")
    press(page, "7")
    write_reports(page)
    (event,) = table(max(jobs.iterdir()) / "results/events.csv")
    assert (event["species"], event["individuals"]) == ("heron", "7")

    server.stop()
    server.start()
    page.get_by_role("link", name="New job").click()
    page.get_by_role("link", name="photo-00.png and 21 more").click()
    expect(page.get_by_test_id("tally")).to_contain_text("of 21 pictures")
    assert len(entries(min(jobs.iterdir()) / "results")) == 22


def test_one_photo_opens_large_and_everything_can_be_downloaded(server, visit, tmp_path):
    page = visit(server)
    drop(page, save_scenes(tmp_path, "moth.png") / "moth.png")
    page.get_by_label("The camera or place").fill("oak/wood")
    button(page, "Find animals").click()
    expect(page.locator(".find path").first).to_be_visible()
    assert pixels_of(downloaded(page, "mask").path()).any()
    assert Image.open(downloaded(page, "cutout").path()).mode == "RGBA"
    press(page, "3")
    everything = write_reports(page)
    assert everything.suggested_filename == "oak_wood.zip"
    with zipfile.ZipFile(everything.path()) as archive:
        assert {"mask/moth.png", "cutout/moth.png", "results.json"} < set(archive.namelist())
        (event,) = csv.DictReader(archive.read("events.csv").decode("utf-8-sig").splitlines())
    assert (event["camera"], event["individuals"]) == ("oak_wood", "3")
    page.go_back()
    expect(page.locator(".card")).to_have_count(1)
    page.go_back()
    expect(page.get_by_role("link", name="oak/wood")).to_be_visible()


def test_a_reload_during_the_copy_and_an_early_stop_lose_nothing(server, visit, jobs, tmp_path):
    photos = sorted(save_scenes(tmp_path, "a.png", "b.png", "c.png").iterdir())
    page = visit(server, leaving=True)
    drop(page, *photos)
    page.route("**/files?name=c.png*", lambda _: None)
    button(page, "Find animals").click()
    expect(page.get_by_text("Copied 2 of 3")).to_be_visible()
    page.reload()
    page.unroute_all()
    expect(page.get_by_text("interrupted after 2 of 3 files")).to_be_visible()
    drop(page, *photos)
    expect(page.get_by_text("3 files chosen")).to_be_visible()
    with page.expect_response("**/begin") as begun:
        button(page, "Find animals").click()
    job = begun.value.url.split("/")[-2]
    server.ask(f"/api/jobs/{job}/stop", {"kind": "predict"})
    server.stop()
    server.start()
    expect(page.get_by_text("stopped before its first file")).to_be_visible()
    button(page, "Go on").click()
    expect(page.get_by_test_id("tally")).to_contain_text("of 3 pictures")
    write_reports(page)
    found = entries(jobs / job / "results")
    assert list(found) == ["a.png", "b.png", "c.png"]
    assert {x["camera"] for x in table(jobs / job / "results/events.csv")} == {"unknown camera"}


def test_a_long_video_shows_its_progress(server, visit, tmp_path):
    page = visit(server)
    drop(page, save_clip(tmp_path / "long.mp4", 2000, 0.5))
    button(page, "Find animals").click()
    expect(page.get_by_test_id("progress")).to_contain_text(re.compile(r"frame [\d,]+ of 2,000"))
    page.wait_for_function("() => document.querySelector('progress').position > 0")
    button(page, "Stop").click()
    expect(button(page, "Go on")).to_be_visible()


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
    (tmp_path / "bare/clip.xyz").touch()
    page = visit(server)
    page.get_by_label("Or the path").fill(str(tmp_path / "absent"))
    page.get_by_role("button", name="Find animals").click()
    expect(page.get_by_role("alert")).to_contain_text("absent is not a folder")
    page.get_by_label("Or the path").fill(f'"{tmp_path / "bare"}" ')
    page.get_by_role("button", name="Find animals").click()
    expect(page.get_by_role("alert")).to_contain_text("holds no pictures or videos")
    expect(page.get_by_text("1 file passed over")).to_be_visible()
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
    expect(progress).to_contain_text(
        re.compile("of 20,000 files done, about .* left"), timeout=300_000
    )
    page.get_by_role("button", name="Reject").click()
    expect(page.get_by_role("status")).to_contain_text("Saved")
    page.get_by_role("button", name="Stop").click()
    page.get_by_role("button", name="Go on").click()
    expect(progress).to_contain_text("left", timeout=300_000)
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
    assert sorted(x.name for x in (jobs / job / "pictures").rglob("*.*")) == [
        "2-a.jpg",
        "a.jpg",
        "c__b.jpg",
    ]
    assert server.ask("/api/jobs/%2E%2E/state", {})[0] == 404
