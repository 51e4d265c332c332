"""Two tabs get random keys and clicks over a bad connection, and must end up telling the truth."""

import random

import pytest

from app.browsing import BY_NAME, write_reports
from app.serving import CARD
from red_cards import events, table

pytestmark = pytest.mark.slow
expect = pytest.importorskip("playwright.sync_api", reason="needs the dev extra").expect

KEYS = [
    *"yyynnn0123macsssttuuuppffffeexzrdog ",
    "Delete",
    "Escape",
    "Enter",
    "Enter",
    "Home",
    "End",
]
KEYS += [f"Arrow{x}" for x in ("Left", "Right", "Up", "Down")] * 2
# These start other processes, or ask for more than a word.
SLOW_BUTTONS = "Learn", "Download all", "Deployments", "Reports", "Look at"
BAD_CONNECTION = """seed => {
    const real = fetch, dice = () => (seed = seed * 16807 % 2147483647) / 2147483647;
    const slow = () => dice() < 0.2 && new Promise(done => setTimeout(done, 500 * dice()));
    window.mend = () => void (window.fetch = real);
    window.fetch = async (...request) => {
        await slow();
        if (dice() < 0.05) throw new TypeError("never sent");
        if (dice() < 0.02) return new Response("", {status: 500});
        const answer = await real(...request);
        await slow();
        if (dice() < 0.05) throw new TypeError("the answer is lost");
        return answer;
    };
}"""
PLACES = """left => [...document.querySelectorAll('button:enabled, .card, .stage')]
    .filter(x => x.offsetParent && !left.some(y => x.textContent.startsWith(y)))
    .map(x => x.getBoundingClientRect()).map(x => [x.x, x.y, x.width, x.height])"""
SCREEN = """() => [...document.querySelectorAll('.card')].map(card =>
    ['.name', 'strong', '.labels'].map(x => card.querySelector(x)?.textContent ?? ''))"""


def fumble(page, dice):
    if (dialog := page.get_by_role("dialog")).count():
        if dialog.locator("[name=answer]").count():
            is_count = dialog.get_by_role("spinbutton").count()
            page.keyboard.type("12" if is_count else dice.choice(["fox", "Fox", "hare"]))
            page.keyboard.press("Enter")
        else:
            page.keyboard.press("Escape")
    elif dice.random() < 0.75:
        page.keyboard.press(dice.choice(KEYS))
    else:
        x, y, width, height = dice.choice(page.evaluate(PLACES, SLOW_BUTTONS))
        x, y = x + width * dice.uniform(0.2, 0.8), y + height * dice.uniform(0.2, 0.8)
        page.mouse.click(x, y, click_count=dice.choice([1, 1, 1, 2]))
    page.wait_for_timeout(dice.choice([0, 0, 20, 100]))


def screen(page):
    """Each card's name, verdict and labels, once they have all come."""
    expect(page.get_by_test_id("tally")).to_contain_text("reviewed")
    expect(page.locator(".card:not(:has(.name))")).to_have_count(0)
    return [tuple(x) for x in page.evaluate(SCREEN)]


def by_day(cards):
    """Any picture of an event may be on its card."""
    return {(CARD[name][0].date(), *rest) for name, *rest in cards if "Empty" not in rest[0]}


def eventually(page, holds):
    for _ in range(100):
        if holds():
            return True
        page.wait_for_timeout(200)
    return False


@pytest.mark.parametrize("seed", range(2))
def test_the_screen_a_reloaded_one_and_the_reports_agree(seed, server, visit, job):
    dice, size = random.Random(seed), {"width": 1800, "height": 1400}  # for all cards at once
    tabs = visit(server, "view=events"), visit(server, BY_NAME)
    for page in tabs:
        page.evaluate(BAD_CONNECTION, dice.randrange(1, 10**9))
    for _ in range(25):
        page = dice.choice(tabs)
        for _ in range(8):
            fumble(page, dice)
    for page in tabs:
        page.evaluate("mend()")
        page.set_viewport_size(size)
        while page.locator("dialog, .viewer").count():
            page.keyboard.press("Escape")
        expect(page.get_by_role("status")).not_to_contain_text("Saving")
    assert server.ask("/api/jobs/job/state", {})[1]["edits"] > 15

    truth = {}
    for view in ("events", "repeats", "pictures"):
        (fresh := visit(server, f"view={view}&order=name")).set_viewport_size(size)
        truth[view] = screen(fresh)
    for page in tabs:

        def is_true(page=page):
            is_events = page.locator(".tabs [aria-pressed=true]").inner_text() in (
                "Events",
                "Species",
            )
            cards = set(screen(page)) - {*truth["pictures"], *truth["repeats"]}
            return by_day(cards) <= by_day(truth["events"]) if is_events else not cards

        assert eventually(page, is_true), (screen(page), truth)
        tally = fresh.get_by_test_id("tally").text_content()
        expect(page.get_by_test_id("tally")).to_have_text(tally)

    write_reports(fresh)

    def told(verdict):
        return "".join(filter(str.isdigit, verdict.partition(",")[0])) or "0", "✓" in verdict

    rows = {x["file"]: x for x in table(job / "results.csv")}
    for name, verdict, _ in truth["pictures"]:
        assert told(verdict)[0] == (rows[name]["count"] or "0"), name
    shown = [(name, x, labels) for name, x, labels in truth["events"] if "Empty" not in x]
    for (name, verdict, labels), event in zip(shown, events(job), strict=True):
        assert event["start"][:10] == str(CARD[name][0].date())
        if verdict != "Count again":
            assert told(verdict) == (event["individuals"], event["checked"] == "true")
        assert labels.startswith(event["species"])
