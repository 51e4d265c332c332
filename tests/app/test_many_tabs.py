"""Tabs that list and correct at the same moment, without the pauses that a browser makes."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest

pytestmark = pytest.mark.slow
ACTIONS = "confirm", "reject", "count", "species", "tag", "clear", "add"


def use(server, tab):
    dice, failed = random.Random(tab), []

    def ask(route, **body):
        status, answer = server.ask(f"/api/jobs/job/{route}", body)
        if status >= 500:
            failed.append((route, body))
        return answer if status == 200 else {}

    for _ in range(60):
        state = ask("state")
        cut = state["cut"] | dice.choice([{}, {}, {"min_confidence": 0.3}, {"threshold": 0.7}])
        filters = {
            "view": dice.choice(["events", "events", "species", "species", "pictures", "repeats"]),
            "show": dice.choice(["all", "all", "found", "empty"]),
            "reviewed": dice.choice(["all", "all", "no", "yes"]),
        }
        if not (items := ask("items", filters=filters, cut=cut, after=None).get("items")):
            continue
        ask("cards", items=items, cut=cut)
        item, action = dice.choice(items), dice.choice(ACTIONS)
        edit = {name: item[name] for name in ("scope", "boxes", "others")} | {"event": item["key"]}
        edit |= {"action": action, "count": dice.randrange(4)}
        edit["text"] = dice.choice(["fox", "Fox", "hare", "person", "animal"])
        pictures = item["pictures"]
        if action == "add":
            left, top = dice.randrange(500), dice.randrange(400)
            edit |= {"scope": "picture", "boxes": [[left, top, left + 60, top + 50]]}
            pictures = [dice.choice(pictures)]
        saved = ask("edits", edit=edit, pictures=pictures, cut=cut, tab=tab, seen=state["edits"])
        if saved.get("edit") and dice.random() < 0.3:
            ask("undo", edit=saved["edit"], tab=tab)
    return failed


def test_no_request_fails(server):
    with ThreadPoolExecutor(4) as tabs:
        failed = list(tabs.map(lambda tab: use(server, tab), "abcd"))
    assert not any(failed)
    assert server.ask("/api/jobs/job/state", {})[1]["edits"] > 20
