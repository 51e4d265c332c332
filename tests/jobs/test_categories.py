"""People and vehicles. The encoder is stood in for by one that tells them by their colour."""

import json
import shutil

import pytest

from by_colour import BLUR, CAR, FOX, HIKER, stand_in
from red_cards import LEFT, RIGHT, calibrated, events, holds, images, shoot, surveying, table
from reviewer import frames_in
from zoomnext.jobs.folder import open_database
from zoomnext.store.edits import save_edit
from zoomnext.survey.editing import edited
from zoomnext.survey.edits import Edit
from zoomnext.weights.hub import DownloadError

SHARED = "--save", "mask,overlay,cutout,finds"


@pytest.fixture(autouse=True)
def encoder(monkeypatch):
    stand_in(monkeypatch, "jobs.categories")


@pytest.fixture
def job(run, red_finder, card, out):
    """A fox, a hiker who then is missed, a car, and what may be either; all within the gap."""
    for number, (minute, colour) in enumerate([(0, FOX), (5, HIKER), (5.02, None), (10, CAR)]):
        shoot(card / f"river/IMG_{number}.JPG", minute, *[RIGHT] * bool(colour), colour=colour)
    shoot(card / "river/IMG_4.JPG", 100, LEFT, colour=BLUR)

    def job(*more, status=0):
        words = surveying(card, out, red_finder, "--utc-offset", "+00:00", *SHARED, *more)
        return run(*words, status=status).stderr

    return job


def shared_pictures(out):
    """The numbers of the files that anything made for sharing shows."""
    page = (out / "summary.html").read_text()
    names = [x.name for kind in ("finds", "overlay", "cutout") for x in (out / kind).rglob("*")]
    names += [text.split('"')[0] for text in page.split('<img alt="')[1:]]
    return {number for number in range(5) if any(f"IMG_{number}" in x for x in names)}


def edit(out, number, action, **more):
    frame = frames_in(out)[number]
    changes = edited([frame], Edit(action, **more), lambda *_: None)
    save_edit(open_database(out), [(frame, changes[frame.key])])


def test_each_category_has_its_own_events_and_its_number_in_every_report(job, run, out):
    job("--categories")
    assert [x["category"] for x in events(out)] == ["animal", "person", "vehicle", "animal"]
    found = [[x["category"] for x in image["detections"]] for image in images(out).values()]
    assert found == [["1"], ["2"], [], ["3"], ["1"]]
    names = json.loads((out / "results.json").read_text())["detection_categories"]
    assert names == {"1": "animal", "2": "person", "3": "vehicle"}
    observed = table(out / "camtrap-dp/observations.csv")
    kinds = [x["observationType"] for x in observed if x["observationLevel"] == "event"]
    assert kinds == ["animal", "human", "vehicle", "animal"]
    run("render", out, "--format", "coco")
    coco = json.loads((out / "coco.json").read_text())
    assert [x["category_id"] for x in coco["annotations"]] == [1, 2, 3, 1]


def test_people_and_doubts_stay_out_with_their_bursts_unless_asked_for(job, run, out):
    assert "3 files, 2 of bursts with people and 1 in doubt" in job("--categories")
    assert "3 files, 2 of bursts with people and 1 in doubt" in (out / "summary.html").read_text()
    assert shared_pictures(out) == {0, 3}
    assert "Withheld" not in run("render", out, "--show-people").stderr
    assert shared_pictures(out) == {0, 1, 2, 3, 4}
    run("render", out, "--no-show-people")
    assert shared_pictures(out) == {0, 3}


def test_the_review_settles_a_doubt_but_a_rejected_hiker_stays_out(job, run, out):
    job("--categories")
    edit(out, 0, "species", text="Researcher")
    edit(out, 1, "reject")
    edit(out, 3, "species", text="bear")
    edit(out, 4, "confirm")
    run("render", out)
    told = [(x["category"], x["species"]) for x in events(out)]
    assert told == [("person", "Researcher"), ("animal", "bear"), ("animal", "")]
    assert shared_pictures(out) == {3, 4}


def test_an_only_copy_is_moved_aside_and_comes_back(job, run, card, out):
    job("--no-categories")
    hiker = (card / "river/IMG_1.JPG").read_bytes()
    shutil.rmtree(card)
    run("render", out, "--categories")
    assert [x["category"] for x in events(out)] == ["animal", "person", "vehicle", "animal"]
    assert shared_pictures(out) == {0, 3} and holds(out / "withheld", hiker)
    run("render", out, "--show-people", "--save", "finds")
    assert holds(out / "finds", hiker)
    run("render", out, "--no-show-people")
    assert shared_pictures(out) == {0, 3} and holds(out / "withheld", hiker)


@pytest.mark.parametrize("paths", [["river"], ["river/IMG_1.JPG", "river/IMG_2.JPG"]])
def test_a_shown_person_who_is_forgotten_leaves_the_shared_folders(job, run, card, out, paths):
    job("--categories", "--show-people")
    hiker = (card / "river/IMG_1.JPG").read_bytes()
    shutil.rmtree(card)
    assert "withheld/finds/river/IMG_1.JPG" in run("forget", out, *paths).stderr
    run("render", out, "--no-show-people")
    assert shared_pictures(out) == {0, 3} and holds(out / "withheld", hiker)


@pytest.mark.parametrize("words", ["--min-confidence 0.999", "--min-area 0.5", "--no-categories"])
def test_no_other_setting_publishes_a_known_person(job, run, out, words):
    job("--categories")
    run("render", out, *words.split())
    assert shared_pictures(out) == {0, 3}


@pytest.mark.parametrize(("number", "theirs"), [(1, "animal"), (0, "person")])
def test_a_picture_stays_out_while_reviewers_disagree(job, run, out, number, theirs):
    job("--categories")
    other = shutil.copytree(out, out.with_name("other"))
    edit(other, number, "species", text=theirs)
    edit(out, number, "confirm" if number else "species", text="truck")
    edit(other if number else out, number, "count", count=3)
    run("merge", out, other)
    assert (out / "disagreements.csv").exists() and number not in shared_pictures(out)


def test_categories_hold_through_another_threshold_without_the_photos(job, run, card, out):
    job("--categories", "--save", "none")
    shutil.rmtree(card)
    run("render", out, "--threshold", 0.6, "--save", "none")
    assert [x["category"] for x in events(out)] == ["animal", "person", "vehicle", "animal"]
    run("render", out, "--no-categories")
    assert [x["category"] for x in events(out)] == ["animal", "animal"]


def test_finds_whose_card_is_away_wait_for_it_and_say_so(job, run, card, out, tmp_path):
    job("--no-categories")
    run("render", out, "--save", "none")  # a copy in finds/ would stand in for its photo
    away = card.rename(tmp_path / "away")
    assert "Some wait for their photo" in run("render", out, "--categories").stderr
    away.rename(card)
    assert "Some wait" not in run("predict", card, "--out", out, "--resume").stderr
    assert [x["category"] for x in events(out)] == ["animal", "person", "vehicle", "animal"]


def test_without_the_encoder_nothing_is_shared_until_it_comes(job, run, out, monkeypatch):
    def unreachable(*_, **__):
        raise DownloadError("the encoder could not be downloaded. Run again")

    with monkeypatch.context() as offline:
        offline.setattr("zoomnext.jobs.categories.open_embedder", unreachable)
        assert "were not told from animals" in job("--categories", status=1)
    assert shared_pictures(out) == {2}
    run("render", out)
    assert shared_pictures(out) == {0, 3}


@pytest.mark.parametrize(("colour", "crops"), [(FOX, 1), (BLUR, 3), (HIKER, 3)])
def test_only_a_plain_animal_is_told_from_one_crop(run, red_finder, card, out, colour, crops):
    for number in range(6):
        shoot(card / f"IMG_{number}.JPG", number / 60, RIGHT, colour=colour)
    run(*surveying(card, out, red_finder, "--categories"))
    assert open_database(out).value("SELECT count(*) FROM embeddings") == crops


def test_a_faint_find_counts_where_it_is_surely_a_vehicle(run, red_finder, card, out, tmp_path):
    """The detector's minimum is out of every find's reach here."""
    weights = calibrated(red_finder, tmp_path / "strict.safetensors", bias=-4, minimum=0.8)
    for number, colour in enumerate([FOX, CAR, HIKER]):
        shoot(card / f"IMG_{number}.JPG", 100 * number, RIGHT, colour=colour)
    run(*surveying(card, out, weights, "--backend", "torch", "--save", "none"))
    raised = [[], [("3", 0.99)], [("2", 0.99)]]

    def found():
        return [[(x["category"], x["conf"]) for x in y["detections"]] for y in images(out).values()]

    assert found() == raised
    shutil.rmtree(card)
    run("render", out, "--threshold", 0.6)
    assert found() == raised
    run("render", out, "--no-categories")
    assert found() == [[], [], []]


def test_a_model_without_a_fitted_confidence_finds_only_animals(job, out):
    job()
    assert {x["category"] for x in events(out)} == {"animal"}
    assert shared_pictures(out) == {0, 1, 2, 3, 4}


def test_a_species_list_gives_camtrap_dp_its_scientific_names(job, run, out, tmp_path):
    (names := tmp_path / "species.csv").write_text(
        "Common name;Scientific name\nRed fox;Vulpes  vulpes\nÉcureuil;Sciurus vulgaris\n", "cp1252"
    )
    (places := tmp_path / "places.csv").write_text("folder,latitude,longitude\nriver,48,2\n")
    job("--categories", "--species", names, "--deployments", places)
    edit(out, 0, "species", text="red fox")
    edit(out, 3, "species", text="truck")
    edit(out, 4, "species", text="Meles meles")
    run("render", out)
    observed = table(out / "camtrap-dp/observations.csv")
    given = [x["scientificName"] for x in observed if x["observationLevel"] == "event"]
    assert given == ["Vulpes vulpes", "", "", "Meles meles"]
    taxa = json.loads((out / "camtrap-dp/datapackage.json").read_text())["taxonomic"]
    assert [x["scientificName"] for x in taxa] == ["Meles meles", "Vulpes vulpes"]
    assert [*taxa[1]["vernacularNames"].values()] == ["Red fox"]
