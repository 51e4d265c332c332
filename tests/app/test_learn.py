"""The page's Learn button, in a real browser."""

import json
import re

import pytest

from app.browsing import button, press, saved, write_reports
from app.serving import Server
from jobs.commands import entries
from red_cards import events
from reviewer import review
from tiny import boxed_cameras

pytestmark = pytest.mark.slow
expect = pytest.importorskip("playwright.sync_api", reason="needs the dev extra").expect


def test_it_learns_can_be_stopped_and_runs_the_rest(run, tiny_weights, tmp_path, visit):
    card, job = boxed_cameras(tmp_path / "card", 4), tmp_path / "job"
    run("predict", card, "--out", job, "--weights", tiny_weights, "--as", "bursts")
    with Server("review", job) as server:
        page = visit(server)
        page.get_by_role("button", name="Learn").click()
        dialog = page.get_by_role("dialog")
        expect(dialog).to_contain_text("Confirm or correct some pictures first")
        page.keyboard.press("Escape")
        review(job, lambda file: file < "camera03")
        page.get_by_role("button", name="Learn").click()
        dialog.get_by_role("button", name="Learn from my corrections").click()
        expect(dialog).to_contain_text("Step 2 of 3", timeout=300_000)
        dialog.get_by_role("button", name="Stop").click()
        dialog.get_by_role("button", name="Learn from my corrections").click()
        page.keyboard.press("Escape")
        page.get_by_role("button", name="See what it brought").click(timeout=300_000)
        expect(dialog).to_contain_text(re.compile("The new model did .* on the 6 pictures"))
        assert [x.parent.name for x in job.glob("models/*/held-out.json")] == ["2"]
        after = json.loads((job / "models/2/held-out.json").read_bytes())["after"]
        expect(dialog).to_contain_text(f"missed the animal in {after['missed']} of 4 pictures")
        expect(dialog).to_contain_text(f"false alarm in {after['false_alarms']} of 2 empty")
        dialog.get_by_role("button", name="Run it on the 6 unreviewed files").click()
        expect(page.locator(".models")).to_contain_text("best.safetensors", timeout=300_000)
        expect(page.get_by_role("button", name="Stop")).to_have_count(0)
        expect(page.get_by_role("alert")).to_have_count(0)
    assert len({x["weights_sha256"] for x in entries(job).values()}) == 2


def test_a_failed_lesson_says_why_and_the_reports_go_on(server, visit, job):
    page = visit(server, "order=name")
    press(page, "y")
    saved(page, "Confirm")
    button(page, "Learn").click()
    button(page, "Learn from my corrections").click()  # from one event, which is too few
    expect(page.get_by_role("dialog")).to_contain_text("Learning failed", timeout=300_000)
    page.keyboard.press("Escape")
    press(page, "3")
    write_reports(page)
    assert [x["individuals"] for x in events(job)][:2] == ["1", "3"]
