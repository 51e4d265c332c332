"""Distilling: what a teacher makes of masks and boxes."""

import shutil
from pathlib import Path

import numpy as np
from PIL import Image

from zoomnext import Segmenter
from zoomnext.core.files import sha256_of
from zoomnext.core.recipe import Recipe
from zoomnext.training.corpus import DataSources, read_corpus


def lessons(folder, teacher):
    recipe = Recipe(teacher=teacher, validation=0)
    corpus = read_corpus(DataSources((folder,), read_as="bursts"), recipe)
    return {x.frames[0].picture: x.read()[0][1] for x in corpus.training}


def test_a_mask_is_averaged_with_the_teachers_map(labels, reduced_small):
    segmenter, taught = Segmenter(reduced_small), lessons(labels, reduced_small)
    assert len(taught) == 14
    for picture, target in taught.items():
        mask = np.array(Image.open(labels / "GT" / picture.name))
        mean = (255 * segmenter.predict(picture).probability + mask) / 2
        assert np.abs(target - mean).mean() < 1.5 < np.abs(target - mask.astype(int)).mean()


def test_boxes_get_outlines_where_the_teacher_agrees(reduced_small, tmp_path):
    raccoon = Image.open(Path(__file__).parents[2] / "examples/raccoon.jpg").resize((200, 150))
    twice = Image.fromarray(np.hstack([raccoon, raccoon]))
    left = "0 0.23 0.43 0.46 0.86\n"
    labels = {"left": left, "empty": "", "astray": "0 0.1 0.95 0.1 0.1\n", "herd": 2 * left}
    for name, text in labels.items():
        twice.save(tmp_path / f"{name}.png")
        (tmp_path / f"{name}.txt").write_text(text)
    taught = {path.stem: x for path, x in lessons(tmp_path, reduced_small).items()}
    assert set(taught) == {"left", "empty"}
    assert not taught["empty"].any()  # the label's word counts, not the teacher's
    found = 255 * Segmenter(reduced_small).predict(twice).probability
    assert found[:, 210:].mean() > 50
    assert not taught["left"][:, 210:].any()
    assert np.abs(taught["left"] - found)[:130, :180].mean() < 3


def test_a_run_does_not_go_on_with_another_teacher(
    labels, tiny_weights, tiny_video_weights, tmp_path, run
):
    own = shutil.copy(tiny_weights, tmp_path / "teacher.safetensors")
    words = "train", labels, "--out", tmp_path / "run", "--recipe", "smoke", "--steps", 2
    run(*words, "--set", f"teacher={own}")
    run("train", labels, "--out", tmp_path / "run", "--resume")
    assert sha256_of(own) in (tmp_path / "run/record.json").read_text()
    own.unlink()
    assert "teacher:" in run(*words, "--resume", "--set", f"teacher={own}", status=2).stderr
    shutil.copy(tiny_video_weights, own)
    assert "teacher" in run("train", labels, "--out", tmp_path / "run", "--resume", status=2).stderr
