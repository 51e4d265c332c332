"""`zoomnext review`, in a real browser."""

import csv
import io
import re

import numpy as np
import pytest
from PIL import Image

from app.browsing import BY_NAME, answer, downloaded, drag, names, open_picture, press, saved
from app.serving import LEFT, MARKUP, Server
from jobs.commands import entries, pixels_of
from made_job import make_job, save_photo
from red_cards import table
from reviewer import said
from zoomnext.jobs.folder import open_database
from zoomnext.store.edits import sample
from zoomnext.survey.options import JobOptions

pytestmark = pytest.mark.slow
expect = pytest.importorskip("playwright.sync_api", reason="needs the dev extra").expect


def test_the_grid_filters_orders_and_counts(server, visit):
    page = visit(server)
    expect(names(page)).to_have_count(7)  # events, the most doubtful first
    expect(names(page).first).to_have_text("north/IMG_0004.jpg")
    expect(page.get_by_role("option").filter(has_text="3 pictures")).to_contain_text("1 find")
    tally = page.get_by_test_id("tally")
    expect(tally).to_contain_text("9 finds in 8 of 11 pictures")
    page.get_by_label("Camera").select_option("south")
    expect(names(page)).to_have_count(5)
    page.get_by_label("From", exact=True).fill("2026-04-04")
    expect(names(page)).to_have_text(["south/IMG_0004.jpg", "south/IMG_0005.jpg"])

    page = visit(server, BY_NAME)
    tally = page.get_by_test_id("tally")
    page.get_by_label("Confidence from").fill("0.85")
    expect(names(page)).to_have_text(["north/IMG_0002.jpg", "north/IMG_0003.jpg"])
    page.get_by_label("Confidence from").fill("0")
    threshold = page.get_by_role("textbox", name="Threshold")
    threshold.fill("")
    threshold.press_sequentially("0.3", delay=500)
    expect(tally).to_contain_text("10 finds in 9 of 11")
    page.get_by_role("textbox", name="Minimum confidence").fill("0,72")
    expect(tally).to_contain_text("7 finds in 7 of 11")
    expect(page.get_by_role("alert")).to_have_count(0)
    page.reload()
    expect(tally).to_contain_text("7 finds in 7 of 11")
    page.get_by_label("Show").select_option("empty")
    expect(names(page).filter(has_text="onerror")).to_have_text(MARKUP)
    page.get_by_role("button", name="1 failed").click()
    expect(page.locator(".card")).to_have_text(re.compile("is damaged.*Failed.*damaged.jpg"))


def test_the_large_view_zooms_brightens_flicks_and_downloads(server, visit, job):
    page = visit(server, BY_NAME, width=390)
    open_picture(page, "north/IMG_0002.jpg")
    outline = page.locator(".find path")
    box, sheet = outline.bounding_box(), page.locator(".sheet").bounding_box()
    assert (box["x"] - sheet["x"]) / sheet["width"] == pytest.approx(LEFT[0], abs=0.03)
    expect(page.locator(".sheet")).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    press(page, "h")
    expect(outline).to_have_count(0)

    def brightness():
        page.wait_for_function("() => document.querySelector('.sheet img').complete")
        return np.mean(Image.open(io.BytesIO(page.locator(".sheet").screenshot())))

    dark = brightness()
    press(page, "b")
    assert brightness() > 1.3 * dark
    press(page, "h", "z")
    expect(page.locator(".sheet img")).to_have_count(2)  # the full size, over the preview
    assert outline.bounding_box()["width"] > 1.5 * box["width"]
    press(page, "ArrowDown")
    expect(outline).to_have_count(2)
    mask, cutout = downloaded(page, "mask"), downloaded(page, "cutout")
    assert np.array_equal(pixels_of(mask.path()), pixels_of(job / "mask/north/IMG_0003.png"))
    assert mask.suggested_filename == "north-IMG_0003.mask.png" != cutout.suggested_filename
    page.reload()
    expect(page.get_by_role("heading", name="north/IMG_0002.jpg")).to_be_visible()


def test_corrections_by_keyboard_reach_the_reports(server, visit, job):
    page = visit(server, "order=name")
    answer(page, "s", "<b>agouti</b>")
    expect(page.locator(".card").first).to_contain_text("<b>agouti</b>")
    answer(page, "t", "=young")
    press(page, "Enter", "ArrowDown", "f", "f", "n")  # the second find of the event's last picture
    saved(page, "Reject find in north/IMG_0003.jpg")
    press(page, "Escape", "y", "n")
    saved(page, "Reject event north/IMG_0004.jpg")
    press(page, "u")
    saved(page, "Undid")
    expect(page.get_by_role("heading", name="north/IMG_0004.jpg")).to_be_visible()
    press(page, "3")
    saved(page, "Count 3")
    press(page, "Escape")
    page.get_by_role("button", name="Repeats").click()
    expect(page.locator(".card")).to_contain_text("5 pictures")
    press(page, "n")
    expect(page.get_by_test_id("tally")).to_contain_text("5 finds in 3 of 11 pictures · 3 reviewed")
    assert not said(job)["north/IMG_0001.jpg"].reviewed  # it might hide an animal
    assert said(job)["north/IMG_0004.jpg"].count == 3  # the event's one picture

    page.get_by_role("button", name="Reports").click()
    page.get_by_role("button", name="Write them now").click()
    assert downloaded(page, "results.csv").path().read_bytes() == (job / "results.csv").read_bytes()
    found = {file: x["detections"] for file, x in entries(job).items() if x["detections"]}
    assert list(found) == [f"north/IMG_000{x}.jpg" for x in (2, 3, 4)]
    assert [x["conf"] for x in found["north/IMG_0003.jpg"]] == [1]
    assert not pixels_of(job / "mask/south/IMG_0001.png").any()
    with (job / "events.csv").open(encoding="utf-8-sig") as file:
        events = [(x["individuals"], x["species"], x["tags"]) for x in csv.DictReader(file)]
    assert events == [("1", "<b>agouti</b>", "'=young"), ("3", "", "")]


@pytest.fixture
def real_server(job):
    with Server("review", job) as server:
        yield server


def test_a_box_gets_an_outline_and_the_brush_changes_it(real_server, visit, job):
    page = visit(server := real_server, BY_NAME)
    open_picture(page, "north/IMG_0005.jpg")
    press(page, "d")
    drag(page, LEFT[:2], LEFT[2:])
    saved(page, "Add an animal")
    expect(page.locator(".find.checked path")).to_be_visible()
    press(page, "e")
    drag(page, (0.3, 0.45), (0.7, 0.45))
    saved(page, "Brush")
    press(page, "x", "ArrowRight", "]", " ")  # a dab of the eraser, where the stroke ended
    press(page, "Escape", "Escape", "Escape", "Home", "Enter")
    press(page, "d", "ArrowLeft", "Shift+ArrowDown", "Enter")
    saved(page, f"Add an animal to {MARKUP}")
    assert server.stop() == 0  # which writes the reports
    mask = pixels_of(job / "mask/north/IMG_0005.png") > 0
    animal = np.array(Image.open(job.parent / "card/north/IMG_0005.jpg"))[..., 0] > 127
    assert (mask & animal)[:, :256].sum() > 0.7 * (mask | animal)[:, :256].sum()
    assert mask[216, 260:420].all()
    assert not mask[216, 452:].any()
    assert len(entries(job)[MARKUP]["detections"]) == 1


def test_a_killed_server_loses_no_saved_edit_and_the_page_goes_on(server, visit, job):
    page = visit(server, BY_NAME)
    open_picture(page, "north/IMG_0003.jpg")
    press(page, "n")
    saved(page, "Reject picture north/IMG_0003.jpg")
    expect(page.get_by_role("heading", name="north/IMG_0004.jpg")).to_be_visible()
    server.kill()
    assert said(job)["north/IMG_0003.jpg"].complete
    page.keyboard.press("n")
    expect(page.get_by_text("Not saved: Reject picture north/IMG_0004.jpg")).to_be_visible()
    expect(page.get_by_role("status")).to_be_empty()
    expect(page.get_by_role("alert")).to_have_count(2)
    server.start()
    expect(page.get_by_role("alert")).to_have_count(1)
    page.reload()
    expect(page.get_by_test_id("tally")).to_contain_text("1 reviewed")
    press(page, "u")
    saved(page, "Undid")
    assert not said(job)


def test_two_tabs_cannot_undo_each_other_in_silence(server, visit, job):
    one, two = (visit(server, "order=name") for _ in range(2))
    for page in (one, two):
        expect(page.locator(".card").first).to_contain_text("1 find")
    held = []
    two.route("**/state", lambda route: held.append(route))  # it has not heard yet
    while not held:
        two.wait_for_timeout(100)
    press(one, "y")
    saved(one, "Confirm")
    press(two, "n")
    expect(two.get_by_role("alert")).to_contain_text("changed in another tab")
    expect(two.locator(".card").first).to_contain_text("✓ 1 animal")
    assert said(job)["north/IMG_0002.jpg"].animals
    press(two, "Home", "n")
    saved(two, "Reject")
    expect(one.locator(".card").first).to_contain_text("✓ Empty")
    press(one, "u")
    expect(one.get_by_role("alert")).to_contain_text("cannot be undone")
    assert not said(job)["north/IMG_0002.jpg"].animals
    held[0].continue_()


def test_a_random_sample_estimates_what_the_empty_pictures_hide(server, visit, job):
    page = visit(server, "view=sample")
    page.get_by_role("spinbutton").fill("2")
    page.keyboard.press("Enter")
    finding = page.get_by_test_id("estimate")
    expect(finding).to_contain_text("0 of 2 reviewed, from 3")
    expect(names(page)).to_have_text([x.file.name for x in sample(open_database(job))[1]])
    drawn = sample(open_database(job))[1][0].file.name
    press(page, "Enter")  # opens the first, wherever the focus was
    expect(page.get_by_role("heading", name=drawn)).to_be_visible()
    press(page, "Escape", "ArrowRight", "2")
    saved(page, "Count 2")
    assert server.ask("/api/jobs/job/estimate", {})[1]["reviewed"] == 0  # it skipped ahead
    press(page, "Home", "2")
    expect(finding).to_contain_text("2 had an animal. Of the other 1, about 1 hide one")
    expect(finding).to_contain_text("(95% interval: 0 to 1), with about 2 animals")
    page.get_by_role("button", name="New sample").click()
    page.get_by_role("button", name="Replace the sample").click()
    expect(finding).to_contain_text("0 of 1 reviewed")


def test_deployments_are_filled_in_on_the_page(server, visit, job):
    page = visit(server, "order=name")
    page.get_by_role("button", name="Deployments").click()
    for row in (1, 2):
        for title, text in {
            "Latitude": "48,4",
            "Longitude": "2.7",
            "Time zone": "Europe/Pars",
        }.items():
            page.get_by_label(f"{title}, row {row}").fill(text)
    page.get_by_label("Add to its clock, row 1").fill("-1:00:00")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("alert")).to_contain_text("Row 1: time_zone is 'Europe/Pars'")
    for row in (1, 2):
        page.get_by_label(f"Time zone, row {row}").fill("Europe/Paris")
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".card").first).to_contain_text("2026-03-01 07:00")
    assert server.stop() == 0
    assert [x["deploymentStart"] for x in table(job / "camtrap-dp/deployments.csv")] == [
        "2026-03-01T07:00:00+01:00",
        "2026-04-01T12:00:00+02:00",
    ]
    assert (job / "camtrap-dp/datapackage.json").exists()


def test_a_long_list_comes_in_parts_and_a_reload_finds_its_place(visit, tmp_path):
    for number in range(300):
        save_photo(tmp_path / f"card/{number}.jpg", Image.new("RGB", (16 + number, 16)))
    made = make_job(
        tmp_path / "card",
        tmp_path / "job",
        JobOptions(save=()),
        "small",
        lambda x: ((16 + int(x.stem), 16), ()),
    )
    with Server("review", made) as server:
        page = visit(server, BY_NAME)
        expect(page.get_by_text("300 listed")).to_be_visible()
        while not page.locator("[aria-selected=true]", has_text="299.jpg").count():
            press(page, "End")
        press(page, "Enter")
        expect(page.get_by_role("heading", name="299.jpg")).to_be_visible()
        page.reload()
        expect(page.get_by_test_id("place")).to_have_text("300 of 300")
