"""`zoomnext train DIR`, and running the rest of the job with what it learnt."""

import json
import shlex

import pytest
from PIL import Image

from jobs.commands import entries
from reviewer import correct, review
from tiny import boxed_cameras, scene
from zoomnext.core.files import sha256_of
from zoomnext.jobs.folder import open_database
from zoomnext.media.videos import writing_video
from zoomnext.store.edit_log import LOG
from zoomnext.survey.corrections import Correction
from zoomnext.training.lessons import lessons_of

BRIEFLY = "--steps", 4, "--set", "presence.retakes=0", "--set", "presence.visits=0"


@pytest.fixture
def job(run, tiny_weights, tmp_path):
    card = boxed_cameras(tmp_path / "card", 5)
    words = "--weights", tiny_weights, "--as", "bursts", "--backend", "torch"
    run("predict", card, "--out", tmp_path / "job", *words)
    return tmp_path / "job"


def cameras(passages):
    return {x.picture.parent.name for passage in passages for x in passage.sequence.frames}


def test_it_learns_from_the_reviewed_and_redoes_only_the_rest(run, job, tiny_weights):
    reviewed = review(job, lambda file: file < "camera04")
    before, log = entries(job), (job / LOG).read_bytes()
    done = run("train", job, *BRIEFLY)
    assert "Training on 18 pictures; validating on 6" in done.stderr
    test = json.loads((job / "models/1/held-out.json").read_bytes())
    assert (test["with_animals"], test["empty"]) == (4, 2)
    assert "missed, of 4 with an animal" in done.stdout

    suggested = shlex.split(done.stdout.partition("Next: zoomnext ")[2])
    run(*suggested)
    old, new = sha256_of(tiny_weights), sha256_of(job / "models/1/best.safetensors")
    made_by = {file: x["weights_sha256"] for file, x in entries(job).items()}
    assert made_by == {file: old if file in reviewed else new for file in before}
    assert (job / LOG).read_bytes() == log
    assert "30 already done" in run(*suggested).stderr

    run("train", job, *BRIEFLY)  # not from the first run's weights, which saw what is held out
    assert json.loads((job / "models/2/record.json").read_bytes())["weights_sha256"] == old


def test_an_event_is_on_one_side_and_unreviewed_pictures_have_no_label(job, tmp_path):
    review(job, lambda file: file.endswith(("001.png", "002.png")))
    lessons = lessons_of(open_database(job), tmp_path)
    assert len(cameras(lessons.training)) == 4
    assert len(cameras(lessons.validation) - cameras(lessons.training)) == 1
    for passage in lessons.training:
        labelled = {x.picture.name: x.label for x in passage.sequence.frames if x.label}
        present = {name: x.truth((96, 72)).present for name, x in labelled.items()}
        assert present == {"001.png": True, "002.png": False, "005.png": False}  # a copy of 002
        assert len(passage.sequence.frames) == 6  # the others are there to compare with


def test_a_count_without_boxes_says_only_that_an_animal_is_there(run, tiny_weights, tmp_path):
    (card := tmp_path / "card").mkdir()
    for seed, name in enumerate(("a.mp4", "b.mp4")):
        with writing_video(card / name, (96, 72), 0.5) as add:
            for number in range(3):
                add(Image.fromarray(scene(seed + number)[0]), number / 2)
    run("predict", card, "--out", tmp_path / "job", "--weights", tiny_weights, "--backend", "torch")
    for path in card.iterdir():
        correct(tmp_path / "job", path.name, Correction(count=2), 1)
    lessons = lessons_of(open_database(tmp_path / "job"), tmp_path / "frames")
    for (passage,) in lessons[:2]:
        (frame,) = passage.sequence.frames
        assert (frame.picture.name, frame.picture.is_file()) == ("000001.png", True)
        assert (frame.kind, frame.truth((96, 72)).boxes) == ("presence", None)


def test_too_little_to_hold_anything_out_is_refused(run, job):
    review(job, lambda file: file.startswith("camera00"))
    assert "two events or more" in run("train", job, status=2).stderr
    assert not (job / "models").exists()
    assert "Give --out" in run("train", job.parent / "card", status=2).stderr
