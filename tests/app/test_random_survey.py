"""Two people review copies of one job at random, and the page and every report must agree."""

import json
import random
import shutil
from collections import Counter, defaultdict
from datetime import datetime, timedelta
from itertools import count

import pytest
from PIL import Image

from jobs.commands import entries
from made_job import add_card, make_job, save_photo
from red_cards import events, table
from reviewer import frames_in
from zoomnext import ZoomNextError
from zoomnext.app import cards, correcting, lists
from zoomnext.app.messages import CardsRequest, EditRequest, ListRequest, UndoRequest
from zoomnext.app.page_job import PageJob
from zoomnext.jobs.merge import merge_jobs
from zoomnext.jobs.render import render_job
from zoomnext.store import derived
from zoomnext.store.edits import last_edit
from zoomnext.store.files import outdate
from zoomnext.store.listing import Filters
from zoomnext.survey.corrections import NOTHING_SAID
from zoomnext.survey.edits import Edit
from zoomnext.survey.options import JobOptions

LEFT, RIGHT = (0.1, 0.3, 0.4, 0.6), (0.6, 0.5, 0.8, 0.8)
SCENES = [(), (), ((LEFT, 0.9),), ((LEFT, 0.6),), ((LEFT, 0.9), (RIGHT, 0.7))]


class Field:
    """Cards whose pictures say, by their widths, what they show."""

    def __init__(self, folder, dice):
        self.folder, self.dice, self.numbers, self.cards = folder, dice, count(), count()
        self.time = datetime(2024, 5, 1)

    def card(self, place=None):
        place = place or self.folder / f"card{next(self.cards)}"
        for camera in ("east", "west"):
            for name in range(self.dice.randint(3, 6)):
                self.time += timedelta(seconds=self.dice.choice([1, 1, 400, 1500, 9000]))
                colour = divmod(3 * next(self.numbers), 60)
                size = 60 + self.dice.randrange(len(SCENES)), 48
                save_photo(
                    place / camera / f"IMG_{name}.JPG",
                    Image.new("RGB", size, (20 * colour[0], 4 * colour[1], 0)),
                    self.time,
                )
        return place

    @staticmethod
    def facts(path):
        with Image.open(path) as image:
            return image.size, SCENES[image.width - 60]


class Reviewer:
    def __init__(self, out, dice):
        self.out, self.dice, self.done = out, dice, []
        self.page = PageJob(out, "job", "cpu")
        self.page.changed = lambda: None

    def items(self, view):
        return lists.list_items(
            self.page,
            ListRequest(
                Filters(view, "found" if view == "events" else "all"), self.page.sliders, None
            ),
        ).items

    def cards(self, items):
        return cards.cards(self.page, CardsRequest(items, self.page.sliders))

    def edit(self):
        dice = self.dice
        items = self.items(dice.choice(["events", "events", "pictures"])) or self.items("pictures")
        (card,) = self.cards([item := dice.choice(items)])
        action = dice.choice(
            ["confirm", "reject", "count", "count", "species", "species", "tag", "clear"]
        )
        boxes = None
        if item.scope == "picture" and card.finds and action != "count" and dice.random() < 0.6:
            boxes = [dice.choice(card.finds).box]
        text = dice.choice(["fox", "Fox", "hare"])
        edit = Edit(action, item.scope, boxes, item.others, count=dice.randrange(5), text=text)
        asked = EditRequest(edit, item.pictures, self.page.sliders, "tab", last_edit(self.page.db))
        try:
            self.done.append(correcting.save_edit(self.page, asked).edit)
        except ZoomNextError as error:
            assert "disagree" in str(error)
            return
        (card,) = self.cards([item])
        if item.scope == "picture" and action == "count":
            assert (card.count, card.reviewed) == (edit.count, True)

    def undo(self):
        if self.done:
            correcting.undo(self.page, UndoRequest(self.done.pop(), "tab"))

    def words(self):
        """What people have said, by each picture's lasting id."""
        return {x.file.uid: x.correction for x in frames_in(self.out)}

    def check(self):
        db = self.page.db
        kept = list(derived.all_events(db))
        outdate(db, db.column("SELECT id FROM files"))
        derived.refresh(db)
        assert list(derived.all_events(db)) == kept  # edit by edit gives what all at once does
        render_job(self.out, {})
        rows, images, reported = (
            table(self.out / "results.csv"),
            entries(self.out),
            events(self.out),
        )
        shown = self.items("events")
        assert sorted(x.key for x in shown) == sorted(x["event_id"] for x in reported)
        by_id = dict(zip((x.key for x in shown), self.cards(shown), strict=True))
        files = defaultdict(set)
        for row in rows:
            files[row["event_id"]].add(row["file"])
        for event in reported:
            card = by_id[event["event_id"]]
            on_page = str(card.count), card.species, str(card.reviewed).lower()
            assert on_page == (event["individuals"], event["species"], event["checked"])
            assert len(files[event["event_id"]]) == int(event["pictures"])
        assert files.keys() - {""} == by_id.keys()
        pictures = self.cards(self.items("pictures"))
        assert [x.name for x in pictures] == list(images)
        for card in pictures:
            own, image = [x for x in rows if x["file"] == card.name], images[card.name]
            boxed = [x for x in image["detections"] if "whole_picture" not in x]
            assert {int(x["count"]) for x in own} == {card.count}
            assert bool(image["detections"]) == bool(card.count)
            assert (
                [(x.confidence, x.species) for x in card.finds]
                == [(x["conf"], x.get("species", "")) for x in boxed]
                == [(float(x["confidence"]), x["species"]) for x in own if x["left"]]
            )


@pytest.mark.parametrize("seed", range(4))
def test_the_page_and_the_reports_agree_and_nothing_said_is_lost(seed, tmp_path):
    dice = random.Random(seed)
    field = Field(tmp_path, dice)
    options = JobOptions(save=(), format=("csv", "events"), read_as="bursts")
    make_job(first := field.card(), tmp_path / "a", options, "small", field.facts)
    one = Reviewer(tmp_path / "a", dice)
    for _ in range(5):
        one.edit()
    people = one, Reviewer(shutil.copytree(one.out, tmp_path / "b"), dice)
    for _ in range(3):
        for person in dice.choices(people, k=22):
            step, before = dice.random(), person.words()
            if step < 0.75:
                person.edit() if step < 0.65 else person.undo()
                continue
            if step < 0.87:
                render_job(
                    person.out,
                    {
                        "event_gap": dice.choice([5, 30, 200]),
                        "min_confidence": dice.choice([0.1, 0.65, 0.8]),
                    },
                )
            else:  # a new card, elsewhere or in the place of one that goes to the archive
                if is_reused := step < 0.94:
                    first.rename(tmp_path / f"archive{next(field.cards)}")
                add_card(person.page.db, field.card(first if is_reused else None), field.facts)
            assert before.items() <= person.words().items()
        for person in people:
            person.check()
        said = [person.words() for person in people]
        for job, other in dice.sample([people, people[::-1]], 2):
            merge_jobs(job.out, [other.out])
            render_job(job.out, {"event_gap": 30, "min_confidence": 0.1})
            job.done.clear()
            job.check()
        merged = people[0].words()
        assert merged == people[1].words()
        for uid, now in merged.items():
            answers = {x.get(uid, NOTHING_SAID) for x in said}
            assert len(answers) > 1 or answers == {now}
            assert (uid in said[0] and uid in said[1]) or now in answers
        logs = [
            Counter(
                json.loads(y).get("id")
                for x in person.out.glob("corrections/*")
                for y in x.read_text().splitlines()
            )
            for person in people
        ]
        assert logs[0].keys() == logs[1].keys()
