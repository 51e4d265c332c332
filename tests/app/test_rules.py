"""What the page is told, without a browser."""

from pathlib import Path

import pytest

from zoomnext.app import cards, correcting, lists, naming
from zoomnext.app.job_request import read_request
from zoomnext.app.messages import (
    CardsRequest,
    EditRequest,
    ListRequest,
    Nothing,
    PictureRequest,
    Sliders,
)
from zoomnext.app.page_job import PageJob
from zoomnext.jobs.render import render_job
from zoomnext.store.listing import Filters
from zoomnext.store.species_list import keep_species_list
from zoomnext.survey.edits import Edit
from zoomnext.survey.species_names import Species


@pytest.fixture
def page(job):
    page = PageJob(job, "job", "cpu")
    page.changed = lambda: None
    return page


def listed(page, view="events", after=None, **filters):
    return lists.list_items(page, ListRequest(Filters(view, **filters), page.sliders, after))


def card_of(page, item):
    return cards.cards(page, CardsRequest([item], page.sliders))[0]


def save(page, item, action, serial=0, pictures=None, **more):
    edit = Edit(action, **{"scope": item.scope, "event": item.key, "others": item.others} | more)
    asked = EditRequest(edit, pictures or item.pictures, page.sliders, "tab", 0, serial)
    return correcting.save_edit(page, asked)


def test_rejected_events_are_listed_last_and_in_parts(page, monkeypatch):
    events = listed(page).items
    for item in events[:5]:
        save(page, item, "reject")
    monkeypatch.setattr(lists, "_PART", 2)
    parts = [listed(page)]
    while parts[-1].next:
        parts.append(listed(page, after=parts[-1].next))
    now = [x.pictures for part in parts for x in part.items]
    assert now == [x.pictures for x in events[5:] + events[:5]]
    assert len(listed(page, show="empty", camera="south", first_day="2026-04-03").items) == 1
    assert not listed(page, show="empty", reviewed="no").items


def test_a_cards_confidence_is_the_one_that_the_filter_takes(page):
    for view in ("events", "pictures"):
        for item in listed(page, view).items:
            shown = card_of(page, item).confidence
            assert item in listed(page, view, lowest=shown, highest=shown).items


def test_a_card_whose_event_splits_names_its_successors(page):
    item = listed(page).items[0]
    assert not card_of(page, item).successors
    box = cards.picture(page, PictureRequest(last := item.pictures[-1], page.sliders)).finds[1].box
    save(page, item, "species", 0, [last], scope="picture", boxes=[box], text="hare")
    own, other = card_of(page, item).successors
    assert (own.key, card_of(page, own).count) == (item.key, 1)
    assert (card_of(page, other).species, card_of(page, other).successors) == ("hare", [])
    save(page, own, "species", text="deer")
    save(page, other, "count", count=4)  # before that card has heard of the deer
    assert [card_of(page, x).count for x in (own, other)] == [1, 4]


def test_a_species_has_one_spelling(page):
    for item, name in zip(listed(page).items, ("Red deer", " red  DEER"), strict=False):
        save(page, item, "species", text=name)
    assert naming.known_species(page, Nothing()) == [("", "Red deer")]
    keep_species_list(page.db, [fox := Species("Red fox", "Vulpes vulpes")])
    save(page, item, "species", text="vulpes vulpes")
    assert card_of(page, item).species == "Red fox"
    assert naming.known_species(page, Nothing()) == [("", "Red deer"), fox]


def test_an_edit_that_is_sent_again_is_saved_once(page):
    item = listed(page).items[0]
    assert save(page, item, "tag", 7, text="young") == save(page, item, "tag", 7, text="young")
    assert card_of(page, item).tags == ["young"]


def test_the_same_sliders_give_the_same_finds_whatever_the_reports_are_cut_at(page, job):
    before = lists.tally(page, Sliders(0.5, 0))
    render_job(job, {"threshold": 0.3, "min_confidence": 0.75})
    page.view(Sliders(0.5, 0), patience=None)
    assert lists.tally(page, Sliders(0.5, 0)) == before


def test_the_first_request_format_opens():
    request = read_request(Path(__file__).parents[1] / "formats/app-job-1")
    assert (request.title, request.files, request.options["read_as"]) == ("oak wood", 2, "bursts")
