"""axe-core on every screen, and the main path by touch."""

from pathlib import Path

import pytest

from app.browsing import button, open_picture, press, saved, screen_point, write_reports
from app.serving import Server
from jobs.commands import entries, save_scenes

pytestmark = pytest.mark.slow
expect = pytest.importorskip("playwright.sync_api", reason="needs the dev extra").expect
AXE = Path(__file__).parents[2] / "frontend/node_modules/axe-core/axe.min.js"
SERIOUS = """async () => (await axe.run({resultTypes: ['violations']})).violations
    .filter(x => ['serious', 'critical'].includes(x.impact))
    .map(x => `${x.id}: ${x.nodes[0].html} ${x.nodes[0].failureSummary}`)"""


@pytest.fixture
def audit():
    if not AXE.exists():
        pytest.skip("needs `npm ci` in frontend/")

    def audit(page):
        page.evaluate(f"() => {{ if (!window.axe) {{ {AXE.read_text('utf-8')} }} }}")
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            assert not "\n".join(page.evaluate(SERIOUS))

    return audit


def test_no_screen_of_a_job_has_a_serious_fault(server, visit, audit):
    page = visit(server)
    press(page, "y")
    saved(page, "Confirm")
    audit(page)
    for opener in ("Species", "Deployments", "Learn", "Reports", "Keys"):
        page.locator("header, footer").get_by_role("button", name=opener).click()
        expect(page.locator("dialog :is(p, dl)").first).to_be_visible()
        audit(page)
        page.keyboard.press("Escape")
    for tab, sign in (
        ("Sample", "Draw a sample"),
        ("Species", "3 pictures"),
        ("Repeats", "5 pictures"),
        ("Pictures", "Failed"),
    ):
        page.locator(".tabs").get_by_text(tab).click()
        expect(page.get_by_text(sign, exact=True).last).to_be_attached()
        audit(page)
    open_picture(page, "north/IMG_0003.jpg")
    press(page, "e")
    audit(page)


def test_a_tablet_drops_reviews_draws_and_downloads(tiny_weights, visit, audit, tmp_path):
    photos = sorted(save_scenes(tmp_path / "card", "a.png", "b.png").iterdir())
    (notes := tmp_path / "notes.txt").touch()
    with Server(
        "app", "--weights", tiny_weights, "--jobs", tmp_path / "jobs", by_colour=True
    ) as server:
        page = visit(server, width=1080, has_touch=True, is_mobile=True)
        page.get_by_label("Choose files").set_input_files([*photos, notes])
        audit(page)
        button(page, "Find animals").tap()
        expect(page.get_by_test_id("progress")).to_be_visible()
        audit(page)
        expect(page.get_by_test_id("tally")).to_contain_text("of 2 pictures")
        page.locator(".card", has_text="a.png").tap()
        button(page, "Reject").tap()
        saved(page, "Reject picture a.png")
        button(page, "Undo").tap()
        saved(page, "Undid")
        screen = page.context.new_cdp_session(page)

        def touch(*fingers):
            """Each goes from one place on the picture to another."""
            steps = [[screen_point(page, *x[end]) for x in fingers] for end in (0, 1)]
            for kind, points in zip(("Start", "Move", "End"), [*steps, []], strict=True):
                held = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
                screen.send(
                    "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": held}
                )
                page.wait_for_timeout(150)  # or it is a fling, which the next tap only stops

        button(page, "Reject").tap()
        saved(page, "Reject picture a.png")
        button(page, "Grid").tap()
        page.locator(".card", has_text="a.png").tap()
        button(page, "Draw a box").tap()
        touch(((0.1, 0.1), (0.4, 0.5)))
        saved(page, "Add an animal to a.png")
        button(page, "Brush").tap()
        touch(((0.3, 0.3), (0.8, 0.3)))
        saved(page, "Brush")
        button(page, "Brush").tap()
        expect(page.locator(".surface")).to_have_count(0)
        width = page.locator(".sheet").bounding_box()["width"]
        touch(((0.45, 0.5), (0.3, 0.5)), ((0.55, 0.5), (0.7, 0.5)))
        page.wait_for_function(f"() => document.querySelector('.sheet').clientWidth > {2 * width}")
        assert write_reports(page).path().stat().st_size
        (found,) = entries(next(tmp_path.glob("jobs/*/results")))["a.png"]["detections"]
        assert found["bbox"][0] + found["bbox"][2] > 0.8
        page.get_by_role("link", name="New job").tap()
        expect(page.get_by_role("link", name="a.png and 1 more")).to_be_visible()
        audit(page)
