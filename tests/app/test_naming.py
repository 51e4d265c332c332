"""Naming on the page. Each animal's embedding is given: its species' direction, and some noise."""

import io
from datetime import datetime, timedelta

import numpy as np
import pytest
from PIL import Image

from app.serving import LEFT, Server
from made_job import make_job, save_photo
from red_cards import events
from reviewer import frames_in
from zoomnext.app import cards, correcting, lists, naming
from zoomnext.app.messages import (
    CardsRequest,
    EditRequest,
    FurtherEdit,
    ListRequest,
    Nothing,
    Sliders,
    UndoRequest,
)
from zoomnext.app.page_job import PageJob
from zoomnext.jobs import suggesting
from zoomnext.jobs.folder import open_database
from zoomnext.jobs.identify import identify_job
from zoomnext.predict.embedding import EMBEDDER_NAME, Embedder
from zoomnext.store.embeddings import Embeddings
from zoomnext.store.listing import Filters
from zoomnext.survey.edits import Edit
from zoomnext.survey.likeness import by_likeness
from zoomnext.survey.options import JobOptions

TRUE = ["fox", "hare", "owl"] * 4


def looks(kinds, seed=0):
    noise = np.random.default_rng(seed).normal(0, 0.01, (len(kinds), 768))
    vectors = np.eye(768)[kinds] + noise
    return (vectors / np.linalg.norm(vectors, axis=1, keepdims=True)).astype(np.float32)


@pytest.fixture
def job(tmp_path):
    for number, name in enumerate(TRUE):
        taken = datetime(2026, 3, 1) + timedelta(days=number)
        picture = Image.new("RGB", (64, 48), (number * 9, 90, 40))
        save_photo(tmp_path / f"card/{number:02}-{name}.jpg", picture, taken)
    options = JobOptions(save=(), format=("events",), read_as="bursts", categories=False)
    facts = (64, 48), ((LEFT, 0.9),)
    job = make_job(tmp_path / "card", tmp_path / "job", options, "small", lambda _: facts)
    pairs = zip(frames_in(job), looks(np.arange(12) % 3), strict=True)
    Embeddings(open_database(job), EMBEDDER_NAME).add((x.key, x.found[0].box, y) for x, y in pairs)
    return job


class Namer:
    def __init__(self, job):
        self.page = PageJob(job, "job", "cpu")
        self.page.changed = lambda: None
        self.items = self.listed("events")

    def listed(self, view, after=None):
        return lists.list_items(
            self.page, ListRequest(Filters(view), self.page.sliders, after)
        ).items

    def cards(self, items=None, sliders=None):
        self.page.suggestions.finish()
        asked = CardsRequest(items or self.items, sliders or self.page.sliders)
        return cards.cards(self.page, asked)

    def say(self, numbers, action, text=""):
        first, *also = (
            FurtherEdit(Edit(action, "event", text=text, suggested=card.suggested), item.pictures)
            for item in (self.items[x] for x in numbers)
            for card in self.cards([item])
        )
        asked = EditRequest(first.edit, first.pictures, self.page.sliders, "tab", 0, 0, also)
        return correcting.save_edit(self.page, asked).edit


def test_each_name_updates_the_suggestions_to_what_identify_gives(job):
    namer, lower = Namer(job), Sliders(0.4, 0)
    namer.page.view(lower, patience=None)
    edit = namer.say([0], "species", "fox")
    assert [x.suggested for x in namer.cards()] == ["", "", ""] + ["fox", "", ""] * 3
    correcting.undo(namer.page, UndoRequest(edit, "tab"))
    assert not any(x.species for x in namer.cards())
    namer.say([0, 3], "species", "fox")
    namer.say([1], "species", "hare")
    for sliders in (None, lower):
        assert [x.suggested for x in namer.cards(None, sliders)[6:]] == ["fox", "hare", ""] * 2
    live = [x.suggestion for x in frames_in(job) if x.has_nameless]
    identify_job(job, None)
    whole = [x.suggestion for x in frames_in(job) if x.has_nameless]
    assert [x.species for x in live] == [x.species for x in whole]
    for now, exact in zip(live, whole, strict=True):
        assert now.species_confidence == pytest.approx(exact.species_confidence, abs=0.01)


def test_the_record_counts_the_answered_suggestions_as_they_now_stand(job):
    namer = Namer(job)
    namer.say([0], "species", "fox")
    namer.say([3, 6], "confirm")
    edit = namer.say([9], "species", "dog")
    state = naming.naming_state(namer.page, Nothing())
    assert (state.right, state.answered, state.unembedded) == (2, 3, 0)
    correcting.undo(namer.page, UndoRequest(edit, "tab"))
    assert naming.naming_state(namer.page, Nothing()).answered == 2


def test_the_suggested_come_first_then_the_alike_then_the_named(job):
    namer = Namer(job)
    namer.say([1], "species", "hare")
    order = [x.name[3:-4] for x in namer.cards(namer.listed("species"))]
    assert order[:3] + order[-1:] == ["hare"] * 4
    assert order[3:-1] in (["fox"] * 4 + ["owl"] * 4, ["owl"] * 4 + ["fox"] * 4)


@pytest.mark.parametrize("count", [0, 1, 50, 2500])
def test_likeness_keeps_each_kind_together(count):
    kinds = np.random.default_rng(count).integers(0, 5, count)
    order = by_likeness(looks(kinds))
    assert sorted(order) == list(range(count))
    assert np.count_nonzero(np.diff(kinds[order])) <= (4 if count < 1000 else 10)


def test_finds_without_an_embedding_get_one_before_any_has_a_name(job, monkeypatch):
    (db := open_database(job)).run("DELETE FROM embeddings WHERE file > 2")
    page, stand_in = Namer(job).page, Embedder(lambda _: {"embeddings": looks([0])})
    assert naming.naming_state(page, Nothing()).unembedded == 10
    monkeypatch.setattr(suggesting, "open_embedder", lambda _: stand_in)
    suggesting.embed_job(db.folder, "cpu")
    assert naming.naming_state(page, Nothing()).unembedded == 0


@pytest.mark.slow
def test_a_screenful_is_named_and_confirmed_in_one_stroke(job, visit):
    from app.browsing import answer, expect, press, saved, write_reports

    with Server("review", job) as server:
        page = visit(server, "view=species")
        page.set_viewport_size({"width": 1600, "height": 1000})
        shown = page.locator(".card")
        expect(page.locator(".card img")).to_have_count(12)
        close = server.ask(shown.locator("img").first.get_attribute("src"))[1]
        assert Image.open(io.BytesIO(close)).width < 32
        kinds = [x[3:-4] for x in shown.locator(".name").all_inner_texts()]
        press(page, "Shift+ArrowRight")
        answer(page, "s", kinds[0])
        saved(page, f"Species “{kinds[0]}” for 2 events")
        expect(shown.filter(has_text="suggested")).to_have_count(2)
        for place in (4, 8):
            shown.nth(place).locator(".tick").click()
            answer(page, "s", kinds[place])
        expect(shown.filter(has_text="suggested")).to_have_count(8)
        press(page, "Control+a", "y")
        expect(page.get_by_test_id("record")).to_contain_text("8 of the 8 suggestions")
        press(page, "u")
        expect(shown.filter(has_text="suggested")).to_have_count(8)
        press(page, "Control+a", "y")
        write_reports(page)
    assert [(x["species"], x["species_by"]) for x in events(job)] == [(x, "person") for x in TRUE]
