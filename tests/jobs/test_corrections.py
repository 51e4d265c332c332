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
from reviewer import correct, frames_in, said
from zoomnext import ZoomNextError
from zoomnext.core.boxes import iou
from zoomnext.jobs.folder import open_database
from zoomnext.jobs.render import render_job
from zoomnext.objects.individuals import Individual
from zoomnext.store.edit_log import LOG, correction_of, read_log
from zoomnext.store.edits import save_edit, undo_edit
from zoomnext.survey.corrections import Correction, as_marked, named
from zoomnext.survey.edits import ConflictError

EMPTY = Correction(complete=True)
TRIANGLE = as_marked(
    named(Individual.of_pixels(np.tri(30, dtype=bool), (10, 20), 1, (96, 72)), "agouti")
)
ANIMAL = Correction((TRIANGLE,), complete=True)


@pytest.fixture
def job(predict, card, out):
    save_scenes(card, "a/1.png", "a/2.png", "b/1.png")
    predict(card, "--format", "coco,csv,labelme")
    assert all(image["detections"] for image in entries(out).values())
    return out


def test_corrections_reach_pictures_and_reports_and_outlive_every_rerun(
    job, card, predict, run, tiny_video_weights
):
    correct(job, "a/1.png", ANIMAL)
    correct(job, "a/2.png", EMPTY)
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
    edit = correct(job, "a/1.png", ANIMAL)
    render_job(job, {})
    assert contents(job)["mask/a/1.png"] != before["mask/a/1.png"]
    undo_edit(open_database(job), edit)
    render_job(job, {})
    assert {x: y for x, y in contents(job).items() if x != LOG.as_posix()} == before


def test_a_rejected_find_stays_out_at_other_thresholds(job, card, run):
    def boxes(threshold):
        run("render", job, "--threshold", threshold)
        return [x.box for x in frames_in(job)[0].detections]

    rejected = max(boxes(0.5), key=lambda box: (box[2] - box[0]) * (box[3] - box[1]))
    before = {threshold: boxes(threshold) for threshold in (0.45, 0.5, 0.6)}
    correct(job, "a/1.png", Correction(rejected=(rejected,)))
    for threshold, found in before.items():
        assert max(found, key=lambda box: iou(box, rejected)) not in boxes(threshold)
        assert all(box in boxes(threshold) for box in found if not iou(box, rejected))


def test_a_correction_follows_its_picture_and_not_its_name(job, card, predict, tmp_path):
    correct(job, "a/1.png", EMPTY)
    correct(job, "a/2.png", EMPTY)
    moved = Path(shutil.copytree(card, tmp_path / "disk/2026", copy_function=shutil.copyfile))
    save_scenes(moved, "a/2.png", first_seed=7)  # the next card has the same names
    os.utime(moved / "a/1.png", (0, 0))
    for source, prefix in ((moved / "a", ""), (moved.parent, "2026/a/")):
        predict(source, "--overwrite")
        assert not entries(job)[f"{prefix}1.png"]["detections"]
        assert entries(job)[f"{prefix}2.png"]["detections"]


def test_two_tabs_cannot_replace_or_undo_each_other_unseen(job):
    first = correct(job, "a/1.png", EMPTY, tab="one")
    with pytest.raises(ConflictError, match="another tab"):
        correct(job, "a/1.png", ANIMAL, tab="two")
    second = correct(job, "a/1.png", ANIMAL, tab="two", seen=first)
    with pytest.raises(ConflictError, match="cannot be undone"):
        undo_edit(open_database(job), first, "one")
    undo_edit(open_database(job), second, "two")
    assert said(job) == {"a/1.png": EMPTY}


def test_a_log_cut_anywhere_keeps_every_whole_edit_and_takes_more(job, capsys):
    db, chance, states = open_database(job), random.Random(0), [{}]
    frames, ends, undoable = frames_in(job)[:2], [0], []
    for _ in range(12):
        if undoable and chance.random() < 0.3:
            undo_edit(db, undoable.pop())
        else:
            new = chance.choice([EMPTY, ANIMAL, Correction(count=3, tags=("a\u2028b",))])
            undoable.append(
                save_edit(db, [(x, new) for x in chance.sample(frames, chance.randint(1, 2))])
            )
        states.append(said(job))
        ends.append((job / LOG).stat().st_size - 1)
    whole = (job / LOG).read_bytes()
    for length in [5, *ends, *chance.sample(range(len(whole)), 30)]:
        (job / LOG).write_bytes(whole[:length])
        open_database(job, forgetting=True)
        correct(job, "b/1.png", EMPTY)
        (job / LOG).touch()  # so that it is read from its start
        assert said(job) == states[sum(end <= length for end in ends) - 1] | {"b/1.png": EMPTY}
    assert "cannot be read" not in capsys.readouterr().err


def test_lost_edits_are_refused_until_the_user_lets_them_go(job, run):
    correct(job, "a/1.png", EMPTY)
    run("render", job)
    shutil.rmtree((job / LOG).parent)
    assert "--drop-missing-edits" in run("render", job, status=2).stderr
    assert not entries(job)["a/1.png"]["detections"]
    run("render", job, "--drop-missing-edits")
    assert entries(job)["a/1.png"]["detections"]


def test_version_1_opens_also_as_an_editor_saves_it(tmp_path, capsys):
    text = (Path(__file__).parents[1] / "formats/corrections-1.jsonl").read_text()
    log = tmp_path / "edits.jsonl"
    for saved in (
        text,
        text.replace("\n", "\r"),
        "\ufeff" + text.replace("\n", "\r\n\r\n").rstrip(),
    ):
        log.write_text(saved, encoding="utf-8", newline="")
        first, video, rejection, undoing, sample = read_log(log)
        assert correction_of(first["pictures"][0], (96, 72)) == ANIMAL
        counted = correction_of(video["pictures"][0], (96, 72))
        assert (counted.count, counted.event_counts[0].animals, counted.species) == (2, 3, "coati")
        assert (rejection["pictures"][0]["replaces"], undoing["undoes"]) == (
            [first["id"]],
            rejection["id"],
        )
        assert sample["sample"]["population"] == 950
    assert not capsys.readouterr().err
    for whole, damaged in (('"marks"', '"marks'), ('"edit":1,', '"edit":Infinity,')):
        log.write_text(text.replace(whole, damaged, 1))
        read_log(log)
        assert "line 2 cannot be read" in capsys.readouterr().err
    log.write_text(text.replace('"format_version":1', '"format_version":3'))
    with pytest.raises(ZoomNextError, match="Upgrade zoomnext"):
        read_log(log)
