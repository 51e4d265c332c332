"""Corrections on disk, and their way into pictures and reports."""

import json
import os
import random
import shutil
from pathlib import Path

import numpy as np
import pytest
from pycocotools.mask import decode

from jobs.commands import contents, entries, pixels_of, save_scenes
from zoomnext import ZoomNextError
from zoomnext.jobs.corrected import claims, mark_of, overlaps, region_in
from zoomnext.jobs.corrections import (
    LOG,
    ConflictError,
    Correction,
    Corrections,
    Mark,
    Sample,
    Subject,
)
from zoomnext.jobs.folder import JobFolder
from zoomnext.jobs.render import render_job

EMPTY = Correction(complete=True)
TRIANGLE = mark_of((10, 20, 40, 50), np.tri(30, dtype=bool), "agouti")
ANIMAL = Correction((TRIANGLE,), complete=True)


def correct(out, card, name, correction):
    log = Corrections(out)
    return log.save({log.subject(card / name, name, None): correction})


@pytest.fixture
def job(predict, card, out):
    save_scenes(card, "a/1.png", "a/2.png", "b/1.png")
    predict(card, "--format", "coco,csv,labelme")
    assert all(image["detections"] for image in entries(out).values())
    return out


def test_corrections_reach_pictures_and_reports_and_outlive_every_rerun(
    job, card, predict, run, tiny_video_weights
):
    correct(job, card, "a/1.png", ANIMAL)
    correct(job, card, "a/2.png", EMPTY)
    log, wanted = (job / LOG).read_bytes(), np.zeros((72, 96), bool)
    wanted[20:50, 10:40] = np.tri(30)
    formats = ["--format", "coco,csv,labelme"]
    for again in (
        lambda: predict(card, "--resume"),
        lambda: run("render", job, "--threshold", 0.2),
        lambda: predict(card, "--overwrite", *formats),
        lambda: predict(card, "--overwrite", "--weights", tiny_video_weights, *formats),
    ):
        again()
        first, second, other = entries(job).values()
        assert [x["conf"] for x in first["detections"]] == [1]
        assert second["detections"] == []
        assert all(x["conf"] < 1 for x in other["detections"])
        assert np.array_equal(pixels_of(job / "mask/a/1.png") > 0, wanted)
        assert not pixels_of(job / "mask/a/2.png").any()
        coco = json.loads((job / "coco.json").read_text())["annotations"]
        assert np.array_equal(decode(coco[0]["segmentation"]), wanted)
        assert json.loads((job / "labelme/a/2.json").read_text())["shapes"] == []
        assert (job / LOG).read_bytes() == log


def test_an_undone_correction_leaves_no_trace(job, card):
    before = contents(job)
    edit = correct(job, card, "a/1.png", ANIMAL)
    render_job(job, {}, only_outdated=True)
    assert contents(job)["mask/a/1.png"] != before["mask/a/1.png"]
    Corrections(job).undo(edit)
    render_job(job, {}, only_outdated=True)
    assert {x: y for x, y in contents(job).items() if x != LOG.as_posix()} == before


def test_a_rejected_find_stays_out_at_other_thresholds(job, card, run):
    def boxes(threshold):
        run("render", job, "--threshold", threshold)
        return [x["box"] for x in next(JobFolder.open(job).files()).entry["looks"][0]["objects"]]

    rejected = max(boxes(0.5), key=lambda box: (box[2] - box[0]) * (box[3] - box[1]))
    before = {threshold: boxes(threshold) for threshold in (0.45, 0.5, 0.6)}
    correct(job, card, "a/1.png", Correction((Mark(tuple(rejected), False),)))
    for threshold, found in before.items():
        assert max(found, key=lambda box: overlaps(box, rejected)) not in boxes(threshold)
        assert all(box in boxes(threshold) for box in found if not overlaps(box, rejected)[0])


def test_a_correction_follows_its_picture_and_not_its_name(job, card, predict, tmp_path):
    correct(job, card, "a/1.png", EMPTY)
    correct(job, card, "a/2.png", EMPTY)
    moved = Path(shutil.copytree(card, tmp_path / "disk/2026", copy_function=shutil.copyfile))
    save_scenes(moved, "a/2.png", first_seed=7)  # the next card has the same names
    os.utime(moved / "a/1.png", (0, 0))
    for source, prefix in ((moved / "a", ""), (moved.parent, "2026/a/")):
        predict(source, "--overwrite")
        assert not entries(job)[f"{prefix}1.png"]["detections"]
        assert entries(job)[f"{prefix}2.png"]["detections"]


def test_a_find_inside_a_rejected_ones_box_is_left_alone():
    large, small = (0, 0, 100, 100), (40, 40, 50, 50)
    mark = Mark(large, False)
    assert claims([large, small], [mark]) == [mark, None]
    assert claims([(0, 0, 30, 100), small, (90, 0, 200, 100)], [mark]) == [mark, mark, None]


def test_two_tabs_cannot_replace_or_undo_each_other_unseen(tmp_path):
    one, two, subject = Corrections(tmp_path), Corrections(tmp_path), Subject("a.jpg", "0", None)
    first = one.save({subject: EMPTY}, "one", seen=0)
    with pytest.raises(ConflictError, match="another tab"):
        two.save({subject: ANIMAL}, "two", seen=0)
    second = two.save({subject: ANIMAL}, "two", seen=first)
    with pytest.raises(ConflictError, match="cannot be undone"):
        one.undo(first, "one")
    two.undo(second, "two")
    assert Corrections(tmp_path)[subject] == EMPTY


def test_a_log_cut_anywhere_keeps_every_whole_edit_and_takes_more(tmp_path, capsys):
    log, chance, states = Corrections(tmp_path), random.Random(0), [{}]
    subjects, ends, undoable = [Subject("é.jpg", "0", x) for x in (None, 0, 5)], [0], []
    for _ in range(12):
        if undoable and chance.random() < 0.3:
            log.undo(undoable.pop())
        else:
            new = chance.choice([EMPTY, ANIMAL, Correction(count=3, tags=("a\u2028b",))])
            undoable.append(log.save(dict.fromkeys(chance.sample(subjects, 2), new)))
        states.append(dict(iter(log)))
        ends.append((tmp_path / LOG).stat().st_size - 1)
    whole, late = (tmp_path / LOG).read_bytes(), Subject("late.jpg", "0", None)
    for length in [5, *ends, *chance.sample(range(len(whole)), 30)]:
        (tmp_path / LOG).write_bytes(whole[:length])
        Corrections(tmp_path).save({late: EMPTY})
        expected = states[sum(end <= length for end in ends) - 1] | {late: EMPTY}
        assert dict(iter(Corrections(tmp_path))) == expected
    assert not capsys.readouterr().err


def test_version_1_opens_also_as_an_editor_saves_it(tmp_path, capsys):
    text = (Path(__file__).parents[1] / "formats/corrections-1.jsonl").read_text()
    (tmp_path / LOG).parent.mkdir()
    for saved in (
        text,
        text.replace("\n", "\r"),
        "\ufeff" + text.replace("\n", "\r\n\r\n").rstrip(),
    ):
        (tmp_path / LOG).write_text(saved, encoding="utf-8", newline="")
        log = Corrections(tmp_path)
        assert dict(iter(log)) == {
            Subject("north/IMG_0001.JPG", "9f2c41d07be35a68", None): ANIMAL,
            Subject("clip.mp4", "03aa5e1b7c90d2f4", 30): Correction(
                count=2, event_count=3, species="coati", tags=("young",)
            ),
        }
        assert log.sample == Sample(950, [("north/IMG_0007.JPG", None)])
    assert np.array_equal(region_in(TRIANGLE), np.tri(30))
    assert not capsys.readouterr().err
    for whole, damaged in (('"marks"', '"marks'), ('"edit":1,', '"edit":Infinity,')):
        (tmp_path / LOG).write_text(text.replace(whole, damaged, 1))
        Corrections(tmp_path)
        assert "line 2 cannot be read" in capsys.readouterr().err
    (tmp_path / LOG).write_text(text.replace('"format_version":1', '"format_version":2'))
    with pytest.raises(ZoomNextError, match="Upgrade zoomnext"):
        Corrections(tmp_path)
