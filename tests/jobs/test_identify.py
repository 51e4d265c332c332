"""Suggested species. The encoder is stood in for by one that tells animals by their colour."""

import shutil

import numpy as np
import pytest

from red_cards import LEFT, RIGHT, SIDE, events, images, scene, shoot, surveying, table
from reviewer import frames_in
from zoomnext import ZoomNextError
from zoomnext.app.cards import card_of
from zoomnext.app.messages import Item
from zoomnext.app.pictures import picture_id
from zoomnext.core.stages import CROPS, EMBEDDINGS
from zoomnext.jobs.folder import open_database
from zoomnext.media.videos import writing_video
from zoomnext.predict.embedding import Embedder
from zoomnext.store.edits import save_edit
from zoomnext.survey.editing import edited
from zoomnext.survey.edits import Edit

FOX, HARE, OWL = (230, 30, 30), (230, 30, 105), (230, 30, 230)


def by_colour(inputs):
    blues = inputs[CROPS][:, 100:124, 100:124, 2].mean((1, 2))
    return {EMBEDDINGS: np.eye(768)[np.digitize(blues, [25, 240])]}


@pytest.fixture(autouse=True)
def encoder(monkeypatch):
    monkeypatch.setattr("zoomnext.jobs.identify.open_embedder", lambda _: Embedder(by_colour))


@pytest.fixture
def examples(tmp_path):
    """Two visits of each, as YOLO labels."""
    box = " ".join(str(x / SIDE) for x in (24, 46, 32, 32))
    for number in range(4):
        path = shoot(
            tmp_path / f"set/{number}.jpg", 99 * number, LEFT, colour=(FOX, HARE)[number % 2]
        )
        path.with_suffix(".txt").write_text(f"{number % 2} {box}\n")
    (tmp_path / "set/classes.txt").write_text("fox\nhare\n")
    return tmp_path / "set"


@pytest.fixture
def job(run, red_finder, card, out):
    def job(*pictures, out=out, camera="river"):
        """Each is its minute and its animal's colour, or None."""
        for number, (minute, colour) in enumerate(pictures):
            animals = [RIGHT] if colour else []
            shoot(card / camera / f"IMG_{number:04}.JPG", minute, *animals, colour=colour)
        run(*surveying(card, out, red_finder, "--utc-offset", "+00:00", "--save", "none"))

    return job


def told(out, *columns):
    return [tuple(x[name] for name in columns or ("species", "species_by")) for x in events(out)]


def edit(out, numbers, action, scope="event", **more):
    frames = [frames_in(out)[x] for x in numbers]
    changes = edited(frames, Edit(action, scope, **more), lambda *_: None)
    save_edit(open_database(out), [(x, changes[x.key]) for x in frames if x.key in changes])


def on_card(out, number, scope):
    name = picture_id(frames_in(out)[number].file, 0)
    return card_of(open_database(out), Item("", scope, [name], name, None, []), 0)


def test_it_learns_from_the_review_and_may_leave_an_animal_unnamed(job, run, out):
    job((0, FOX), (100, HARE), (200, FOX), (300, HARE), (400, OWL), (500, FOX))
    assert "give --examples" in run("identify", out, status=2).stderr
    for number, name in ((0, "fox"), (1, "hare"), (5, "unknown")):
        edit(out, [number], "species", text=name)
    assert "Learnt 2 species from 2 named visits" in run("identify", out).stderr
    said, suggested = ([("fox", by), ("hare", by)] for by in ("person", "model"))
    assert told(out) == [*said, *suggested, ("", ""), ("unknown", "person")]


def test_a_suggestion_is_told_from_a_persons_word_everywhere(job, run, out, examples):
    job((0, FOX), (0.1, None), (0.2, FOX))
    edit(out, [1], "count", "picture", count=1)
    edit(out, [2], "count", "picture", count=3)
    run("identify", out, "--examples", examples)
    assert told(out, "species", "species_by", "individuals") == [("fox", "model", "3")]
    rows = table(out / "results.csv") + [y for x in images(out).values() for y in x["detections"]]
    assert [(x["species"], x["species_by"]) for x in rows] == [("fox", "model")] * 6
    observations = table(next(out.rglob("observations.csv")))
    assert [(x["scientificName"], x["classificationMethod"]) for x in observations] == [
        ("fox", "machine")
    ] * 4
    assert "fox? (suggested, " in (out / "summary.html").read_text()
    cards = [on_card(out, x, scope) for x in range(3) for scope in ("picture", "event")]
    assert all(x.species.startswith("fox? (suggested, ") for x in [*cards, *cards[0].finds])


def test_confirming_or_naming_makes_it_a_persons_word_and_counting_does_not(
    job, run, out, examples
):
    job(*((100 * x, FOX) for x in range(5)))
    edit(out, [3], "confirm")
    edit(out, [4], "confirm")
    run("identify", out, "--examples", examples)
    with pytest.raises(ZoomNextError, match="only suggested"):
        edit(out, [0], "species", text="")
    edit(out, [0], "confirm")
    edit(out, [1], "count", count=2)
    edit(out, [2], "species", text="unknown")
    edit(out, [3], "confirm")
    run("identify", out)
    assert told(out, "species", "species_by", "individuals", "checked") == [
        ("fox", "person", "1", "true"),
        ("fox", "model", "2", "true"),
        ("unknown", "person", "1", "false"),
        ("fox", "person", "1", "true"),
        ("fox", "model", "1", "true"),
    ]
    assert on_card(out, 0, "event").species == "fox"


def test_only_sure_bursts_part_a_visit(job, run, out, examples):
    flickering = [(0, FOX), (0.1, HARE), (0.2, FOX), (5, OWL), (10, FOX)]
    job(*flickering, (200, FOX), (210, HARE), (220, FOX))
    run("identify", out, "--examples", examples)
    assert told(out, "species", "start", "end") == [
        (name, f"2024-05-01T{start}:00", f"2024-05-01T{end}:00")
        for name, start, end in (
            ("fox", "12:00", "12:10"),
            ("fox", "15:20", "15:40"),
            ("hare", "15:30", "15:30"),
        )
    ]


def test_a_counted_event_neither_splits_nor_joins(job, run, out, examples):
    job((0, FOX), (10, HARE), (20, FOX), (200, FOX), (201, FOX), (210, FOX))
    edit(out, [0, 1, 2], "count", count=4)
    edit(out, [5], "species", text="fox")
    edit(out, [3, 4], "count", count=5)
    run("identify", out, "--examples", examples)
    assert told(out, "species", "individuals") == [("fox", "4"), ("", "5"), ("fox", "1")]


def test_it_outlasts_photos_thresholds_and_merges(
    job, run, out, card, examples, tmp_path, monkeypatch
):
    other = tmp_path / "other"
    job((0, FOX), (100, HARE), out=other, camera="ridge")
    run("identify", other, "--examples", examples)
    shutil.rmtree(card)
    job((0, None))
    shutil.rmtree(examples)
    monkeypatch.setattr("zoomnext.jobs.identify.open_embedder", pytest.fail)
    run("merge", out, other)
    for command in (
        ["render", "--threshold", "0.8"],
        ["render", "--min-confidence", "0.1"],
        ["identify"],
    ):
        run(*command, out)
        assert told(out) == [("fox", "model"), ("hare", "model")]
    edit(out, [0], "species", text="vole")
    run("identify", out, "--no-examples")
    assert told(out) == [("vole", "person"), ("", "")]
    run("forget", out, "ridge")
    for name in ("embeddings", "suggestions", "examples"):
        assert open_database(out).value(f"SELECT count(*) FROM {name}") == 0


def test_a_new_models_results_drop_what_was_made_of_the_old(
    job, run, out, card, examples, tiny_weights
):
    job((0, FOX))
    run("identify", out, "--examples", examples)
    run("predict", card, "--out", out, "--weights", tiny_weights, "--redo-unreviewed")
    for name in ("embeddings", "suggestions"):
        assert open_database(out).value(f"SELECT count(*) FROM {name}") == 0


def test_a_folder_for_each_species_and_a_lost_photo(job, run, out, card, tmp_path):
    job((0, FOX), (100, HARE), (200, FOX))
    for minute, (name, colour) in enumerate((("Red fox", FOX), ("Lepus europaeus", HARE))):
        shoot(tmp_path / "sorted" / name / "1.jpg", 100 * minute, LEFT, colour=colour)
    shoot(tmp_path / "sorted/badger/1.jpg", 900)
    (card / "river/IMG_0002.JPG").unlink()
    said = run("identify", out, "--examples", tmp_path / "sorted", status=1).stderr
    assert "Left out 1 example" in said
    assert "IMG_0002.JPG" in said
    assert told(out, "species") == [("Red fox",), ("Lepus europaeus",), ("",)]


def test_examples_without_names_are_refused(job, run, out, examples):
    job((0, FOX))
    (examples / "classes.txt").unlink()
    assert "only numbers" in run("identify", out, "--examples", examples, status=2).stderr
    assert "does not exist" in run("identify", out, "--examples", out / "no", status=2).stderr


def test_a_video_and_a_copy_get_their_suggestions(job, run, out, card, examples):
    (card / "ridge").mkdir()
    with writing_video(card / "ridge/clip.mp4", (SIDE, SIDE), 1) as add:
        for second in range(5):
            add(scene(0, RIGHT, colour=HARE), second)
    shutil.copy(shoot(card / "river/a.JPG", 0, LEFT), card / "river/b.JPG")
    job()
    run("identify", out, "--examples", examples)
    names = {name: {x["species"] for x in own["detections"]} for name, own in images(out).items()}
    assert names == {"river/a.JPG": {"fox"}, "river/b.JPG": {"fox"}, "ridge/clip.mp4": {"hare"}}
