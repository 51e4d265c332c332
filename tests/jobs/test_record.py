"""A job as a record: cards come, move and go, and copies of it are merged."""

import os
import shutil
from pathlib import Path

import pytest

import zoomnext
from jobs.commands import contents, files_in
from red_cards import (
    LEFT,
    RIGHT,
    confirmed,
    correct,
    events,
    images,
    rejected,
    said,
    shoot,
    surveying,
    table,
    visits,
)
from zoomnext.store.note import NOTE


@pytest.fixture
def survey(run, red_finder, out):
    def survey(cards, *more, out=out, status=0):
        return run(*surveying(cards, out, red_finder, "--resume", *more), status=status).stderr

    return survey


def told(out, *columns):
    return [tuple(event[name] for name in columns) for event in events(out)]


def test_nothing_new_opens_no_picture_also_after_a_move(survey, card, out, tmp_path, monkeypatch):
    visits(card / "river")
    survey(card)
    before = contents(out)
    monkeypatch.setattr("PIL.Image.open", None)
    for place in (card, card.with_name("moved")):
        card.rename(place)
        assert "3 already done" in survey(place)
        assert contents(out) == before


def test_a_second_card_is_taken_in_wherever_it_lies(survey, card, out, tmp_path):
    visits(card / "river", 2)
    survey(card)
    first = told(out, "event_id", "best_file")
    visits(tmp_path / "a/ridge", 1)
    shoot(tmp_path / "june/river/IMG_0001.JPG", 125, LEFT)
    shoot(tmp_path / "SD/DCIM/100RECNX/IMG_0001.JPG", 125, LEFT)
    for source in ("a", "june", "SD", "june/river"):
        survey(tmp_path / source)
    assert told(out, "camera") == [(x,) for x in ("june/river", "ridge", "river", "river", "SD")]
    assert set(first) < set(told(out, "event_id", "best_file"))
    assert files_in(out / "mask") == sorted(x.replace("JPG", "png") for x in images(out))


def test_sources_that_start_higher_up_keep_the_archived_files_and_deployments(
    survey, card, out, tmp_path
):
    old, _ = visits(card / "river", 2)
    (rows := tmp_path / "rows.csv").write_text("folder,deployment\nriver,spring\n")
    survey(card / "river", "--deployments", rows)
    before = told(out, "event_id", "deployment")
    old.unlink()
    visits(card / "ridge", 1)
    survey(card)
    assert list(images(out)) == ["ridge/IMG_0001.JPG", "river/IMG_0001.JPG", "river/IMG_0002.JPG"]
    assert told(out, "event_id", "deployment")[1:] == before


def test_a_renamed_or_retimed_file_is_the_same_one(survey, card, out):
    first, second = visits(card / "river", 2)
    survey(card)
    correct(out, confirmed(card, first, species="fox"))
    before = told(out, "event_id")
    for path in (first, second):
        path.write_bytes(path.read_bytes().replace(b"2024:05:01", b"2025:05:01"))
    first.rename(spare := first.with_name("spare"))
    second.rename(first)
    spare.rename(second)
    assert "2 already done" in survey(card)
    assert told(out, "event_id") == before
    assert told(out, "start", "species", "best_file")[0] == (
        "2025-05-01T14:00:00",
        "fox",
        "river/IMG_0002.JPG",
    )
    survey(card, out=(fresh := out.with_name("fresh")))
    assert contents(out)["mask/river/IMG_0001.png"] == contents(fresh)["mask/river/IMG_0001.png"]


def test_copies_keep_their_entries_count_once_and_share_corrections(survey, card, out, run):
    photos = visits(card / "river", 2)
    shutil.copytree(card / "river", card / "river (2)")
    assert "Copies of other files, 2 in all" in survey(card)
    assert (len(images(out)), told(out, "camera")) == (4, [("river",)] * 2)
    assert len(table(out / "camtrap-dp/media.csv")) == 2
    correct(out, rejected(card, card / "river (2)" / photos[0].name))
    before = told(out, "event_id")
    run("forget", out, "river")
    assert told(out, "camera", "event_id") == [("river (2)", *before[1])]


def test_forget_takes_out_what_is_named_and_deletes_no_last_copy(survey, card, out, run):
    photos = visits(card / "river") + visits(card / "riverbank", 1)
    survey(card, "--save", "mask,finds")
    correct(out, confirmed(card, photos[1], LEFT, species="fox"))
    photos[0].unlink()
    assert "no file or folder 'rive'" in run("forget", out, "river", "rive", status=2).stderr
    assert "finds/river/IMG_0001.JPG" in run("forget", out, "river/").stderr
    assert list(images(out)) == ["riverbank/IMG_0001.JPG"]
    assert files_in(out / "finds") == ["river/IMG_0001.JPG", "riverbank/IMG_0001.JPG"]
    assert files_in(out / "mask") == ["riverbank/IMG_0001.png"]
    survey(card)
    assert told(out, "species") == [("fox",), ("",), ("",)]


def test_a_reused_name_leaves_each_picture_its_own_outputs(survey, card, out, run):
    (photo,) = visits(card / "river", 1)
    old = photo.read_bytes()
    survey(card, "--save", "finds,overlay")
    new = shoot(photo, 50_000, LEFT).read_bytes()
    assert "clock" not in survey(card)
    run("render", out, "--threshold", 0.7)  # the old overlay is drawn from the copy
    current, earlier = images(out)
    assert contents(out / "finds") == {current: new, earlier: old}
    assert current == "river/IMG_0001.JPG"


def test_two_reviews_are_joined_and_a_disagreement_is_listed(survey, card, out, run, tmp_path):
    photos = visits(card / "river")
    survey(card)
    correct(out, said(card, photos[2], species="hare"))
    copy = shutil.copytree(out, tmp_path / "copy")
    correct(out, confirmed(card, photos[0], species="fox"), rejected(card, photos[1], LEFT))
    correct(copy, said(card, photos[1], count=2), said(card, photos[2], species="rabbit"), by="ben")
    visits(tmp_path / "later/ridge", 1)
    survey(tmp_path / "later", out=copy)
    theirs = {x: x.read_bytes() for x in copy.rglob("*") if x.is_file()}
    assert "Reviewers disagree about 1 file" in run("merge", out, copy).stderr
    assert told(out, "species", "individuals", "checked") == [
        ("", "1", "false"),
        ("fox", "1", "true"),
        ("", "2", "false"),
        ("rabbit", "1", "false"),
    ]
    assert [
        (x["by"], x["count"])
        for x in sorted(table(out / "disagreements.csv"), key=lambda x: x["by"])
    ] == [("ana", "0"), ("ben", "2")]
    merged = contents(out)
    run("merge", out, copy)
    assert contents(out) == merged
    assert {x: x.read_bytes() for x in copy.rglob("*") if x.is_file()} == theirs


def test_two_cameras_jobs_with_the_same_names_stay_two_cameras(survey, run, out, tmp_path):
    for name, place, job in (("a/SD", LEFT, out), ("b/SD", RIGHT, tmp_path / "other")):
        shoot(tmp_path / name / "IMG_0001.JPG", 0, place)
        survey(tmp_path / name, "--save", "overlay,finds", out=job)
    shutil.rmtree(tmp_path / "b")
    for _ in range(2):
        run("merge", out, tmp_path / "other")
        assert told(out, "camera", "best_file") == [
            ("b/SD", "b/SD/IMG_0001.JPG"),
            ("SD", "IMG_0001.JPG"),
        ]
    assert files_in(out / "finds") == sorted(images(out))


@pytest.mark.parametrize("held", ["events.csv", "results.json", "media.csv"])
def test_a_report_that_is_held_open_keeps_the_whole_old_set(
    survey, card, out, run, monkeypatch, held
):
    photos = visits(card / "river")
    survey(card, "--save", "none")
    log = correct(out, rejected(card, photos[0]))
    before, replace = contents(out), os.replace

    def as_on_windows(source, target):
        if Path(target).name == held:
            raise PermissionError(13, "Access is denied", source, None, target)
        replace(source, target)

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", as_on_windows)
        assert (
            f"{held} cannot be replaced"
            in run("render", out, "--format", "events,coco", status=2).stderr
        )
    assert contents(out) == before | {NOTE: (out / NOTE).read_bytes()}
    run("render", out)
    assert len(events(out)) == 2
    assert not (out / NOTE).exists()
    assert log.exists() and not list(out.rglob("*.kept-*"))


def test_deployments_mend_times_part_events_and_reach_python(survey, card, out, run, tmp_path):
    for number, minutes in enumerate([-600, 0, 20, 40]):
        shoot(card / f"river/IMG_{number}.JPG", minutes, LEFT)
    (rows := tmp_path / "rows.csv").write_text(
        "folder;site;start;end;clock_offset;latitude;longitude;time_zone\n"
        "river;ford;2024-05-01 10:00;2024-05-01 11:30;-1:00:00;48,4;2,7;Europe/Paris\n"
        "river;weir;2024-05-01 11:30;2024-05-09;-1:00:00;48,5;2,7;Europe/Paris\n"
        "rigde;hill;2024-05-01;2024-05-09;;48,6;2,7;+01:00\n"
    )
    said = " ".join(survey(card, "--deployments", rows).split())
    assert "No deployment's start and end take in 1 file" in said
    assert "No picture belongs to the deployments of rigde" in said
    rows.unlink()
    run("render", out)
    names = ["river 2024-05-01 10:00:00", "river 2024-05-01 11:30:00"]
    assert told(out, "deployment", "start", "pictures")[1:] == [
        (names[0], "2024-05-01T11:00:00", "2"),
        (names[1], "2024-05-01T11:40:00", "1"),
    ]
    assert [x["timestamp"][11:] for x in table(out / "camtrap-dp/media.csv")] == [
        f"11:{x}:00+02:00" for x in ("00", "20", "40")
    ]
    job = zoomnext.open_job(out)
    assert [(x["site"], x["latitude"]) for x in job.deployments()] == [
        ("ford", 48.4),
        ("weir", 48.5),
        ("hill", 48.6),
    ]
    assert [(x["event_id"], x["pictures"]) for x in job.events()] == [
        (x, int(y)) for x, y in told(out, "event_id", "pictures")
    ]
    assert [row["event_id"] for result in job for row in result.rows()] == [
        x["event_id"] for x in table(out / "results.csv")
    ]
