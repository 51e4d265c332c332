"""Ordinary slips on the page, none of which may change the data without a sign."""

import re

import pytest

from app.browsing import (
    BY_NAME,
    answer,
    button,
    card,
    drag,
    hold,
    names,
    open_picture,
    press,
    saved,
    write_reports,
)
from red_cards import events
from reviewer import said

pytestmark = pytest.mark.slow
expect = pytest.importorskip("playwright.sync_api", reason="needs the dev extra").expect
EMPTY, ONE, TWO = (f"north/IMG_000{x}.jpg" for x in (1, 2, 3))


def test_a_rejected_event_is_found_again_and_the_last_answer_counts(server, visit, job):
    page = visit(server, "order=name")
    press(page, "n", "r")
    expect(page.locator(".card").last).to_contain_text("3 pictures✓ Empty")
    page.get_by_label("Show").focus()
    page.get_by_label("Show").select_option("Rejected")
    expect(names(page)).to_have_text([ONE])
    press(page, "1")  # not to the drop-down
    expect(card(page, ONE)).to_contain_text("✓ 1 animal")
    assert EMPTY not in said(job)
    assert not said(job)[TWO].reviewed
    press(page, "n")
    expect(card(page, ONE)).to_contain_text("✓ Empty")
    press(page, "y")
    expect(card(page, ONE)).to_contain_text("✓ 1 animal")
    assert EMPTY not in said(job)


def test_each_species_gets_a_card_and_a_count(server, visit, job):
    page = visit(server, "order=name")
    press(page, "Enter", "ArrowDown", "f", "f")
    answer(page, "s", "Hare")
    expect(page.get_by_test_id("place")).to_have_text("1 of 8")
    press(page, "Escape", "Escape")
    answer(page, "s", "deer")
    press(page, "2", "4")
    answer(page, "s", "DEER")
    expect(card(page, "Hare")).to_contain_text("✓ 4 animals")
    write_reports(page)
    told = sorted((x["species"], x["individuals"]) for x in events(job) if x["species"])
    assert told == [("Hare", "4"), ("deer", "1"), ("deer", "2")]


def test_an_events_count_lowers_a_pictures_only_with_a_word(server, visit):
    page = visit(server, "order=name")
    press(page, "2", "Home", "Enter", "p", "5")
    expect(button(page, "The event")).to_contain_text("5 animals")
    press(page, "p", "3")
    expect(page.get_by_text("You had counted up to 5 in 1 picture")).to_be_visible()


def test_the_selection_stays_with_its_find(server, visit, job):
    page = visit(server, BY_NAME)
    open_picture(page, TWO)
    press(page, "f", "f", "e")
    drag(page, (0.7, 0.65), (0.95, 0.65))  # which puts it first in the list
    press(page, "Escape")
    answer(page, "s", "hare")
    release = hold(page, "edits")
    press(page, "d")
    drag(page, (0.5, 0.05), (0.7, 0.3))
    page.keyboard.press("s")  # while its outline is being made
    page.get_by_role("dialog").locator("input").fill("owl")
    page.keyboard.press("Enter")
    release()
    saved(page, "Species “owl”")
    assert {x.species: x.box[1] < 100 for x in said(job)[TWO].animals} == {
        "owl": True,
        "hare": False,
    }

    button(page, "Reject").dblclick()
    expect(page.get_by_text("That find is gone")).to_be_visible()
    page.keyboard.press("n")
    expect(button(page, "This picture")).to_contain_text("2 finds")
    expect(page.get_by_role("alert")).to_have_count(0)
    page.keyboard.press("u")
    expect(button(page, "owl")).to_have_attribute("aria-pressed", "true")
    press(page, "Escape", "Escape")
    button(page, "Reject").dblclick()
    saved(page, f"Reject picture {TWO}")
    assert list(said(job)) == [TWO]


def test_drawing_neither_splits_an_animal_nor_swallows_its_neighbour(server, visit):
    page = visit(server, BY_NAME)
    open_picture(page, TWO)
    finds = page.locator(".scopes .find")
    press(page, "e", "x", *"]]]")
    drag(page, (0.25, 0.2), (0.25, 0.7))
    drag(page, (0.33, 0.2), (0.33, 0.7))
    press(page, "x", *"[[[")
    expect(finds).to_have_text(["✓ Animal 1", "Find 2: 0.70"])
    drag(page, (0.15, 0.45), (0.9, 0.9))
    press(page, "Escape", "d")
    expect(finds).to_have_text(["✓ Animal 1", "Find 2: 0.70"])
    drag(page, (0.5, 0.1), (0.95, 0.95))
    expect(page.get_by_role("alert")).to_contain_text("a find that is there already")
    press(page, "f", "n", "d")
    drag(page, (0.05, 0.1), (0.95, 0.95))
    saved(page, "Add an animal")
    expect(finds).to_have_text(["✓ Animal 1", "Find 2: 0.70"])


def test_the_filters_agree_with_the_cards_and_let_go(server, visit):
    page = visit(server, "order=name")
    told = card(page, ONE).locator("strong").inner_text()
    for bound in ("Confidence from", "up to"):
        page.get_by_label(bound).fill(told.split()[-1])
    page.keyboard.press("Enter")
    expect(page.locator(".card strong")).to_have_text([told])
    answer(page, "s", "fox")
    labels = page.get_by_label("Species or tag")
    labels.select_option("fox")
    answer(page, "s", "hare")
    expect(labels.locator("option", has_text="hare")).to_be_attached()
    expect(labels).to_have_value("fox")
    press(page, "r")
    expect(labels).to_have_value("")
    page.get_by_label("up to").fill("0.1")
    button(page, "Clear the filters").click()
    expect(names(page)).to_have_count(7)


def test_one_tabs_sliders_leave_anothers_alone(server, visit):
    one, two = visit(server, "threshold=0.3&min_confidence=0.75"), visit(server)
    expect(two.get_by_test_id("tally")).to_contain_text("9 finds")
    button(one, "Download all").click()
    button(one, "Write them at this page's setting").click()
    expect(one.get_by_role("link", name="results.csv")).to_be_visible()
    button(two, "Reports").click()
    expect(two.get_by_role("dialog")).to_contain_text("0.75; this page is at 0.5 and 0.")
    expect(two.get_by_test_id("tally")).to_contain_text("9 finds")


def test_undo_shows_the_picture_and_back_stays_in_the_job(server, visit):
    page = visit(server, "order=name")
    press(page, "Enter", "ArrowUp", "ArrowUp", "p", "1")
    saved(page, f"Count 1 in picture {EMPTY}")
    page.go_back()
    press(page, "End", "u")
    expect(page.get_by_role("heading", name=EMPTY)).to_be_visible()
    press(page, "Escape", "n")
    button(page, "Repeats").click()
    expect(names(page)).to_have_count(1)
    press(page, "u")  # of a picture that this tab does not list
    expect(page.locator("[aria-selected=true]")).to_contain_text(ONE)
    button(page, "Keys").click()
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(names(page)).to_have_count(7)


def test_an_edit_whose_answer_is_lost_is_saved_once(server, visit, job):
    page = visit(server, BY_NAME)
    page.route("**/edits", lambda route: (route.fetch(), route.abort()), times=1)
    answer(page, "t", "young")
    saved(page, "Tag")
    assert [x.tags for x in said(job).values()] == [("young",)]


def test_one_key_corrects_a_category(server, visit, job):
    page = visit(server, "order=name")
    press(page, "ArrowRight", "m")
    expect(page.locator("[aria-selected=true]")).to_contain_text("1 person")
    press(page, "ArrowRight", "v", "ArrowRight", "v", "a")
    page.get_by_label("Species or tag").select_option("vehicle")
    expect(page.locator(".card strong")).to_have_text([re.compile("1 vehicle")])
    write_reports(page)
    assert [x["category"] for x in events(job)[1:4]] == ["person", "vehicle", "animal"]
