"""Training the prompt network."""

import subprocess
import sys

import numpy as np
import pytest
import torch

from coloured_animals import RED, disc, frame_with
from tiny import labelled_folder
from zoomnext.training.prompts.prompting import made_prompt, with_corrections
from zoomnext.training.prompts.scenes import make_scene, photo_of
from zoomnext.weights.head_weights import PROMPT_WEIGHTS
from zoomnext.weights.native import stored_tensors


def test_pieces_far_apart_are_two_animals_and_a_crumb_joins_one():
    mask = disc(60, 100, 30) | disc(250, 100, 30) | disc(300, 20, 3)
    animals = photo_of(frame_with(), mask * np.uint8(255)).animals
    assert (animals[100, 60], animals[100, 250], animals[20, 300], animals[0, 0]) == (1, 2, 2, 0)


@pytest.mark.parametrize("number", range(10))
def test_a_made_prompt_points_at_the_scenes_target(number):
    mask, random = disc(150, 100, 40), np.random.default_rng(number)
    scene = make_scene([photo_of(frame_with((mask, RED)), mask * np.uint8(255))], number)
    target, others = np.array(scene.target), np.array(scene.others)
    assert not ((target > 160) & (others > 160)).any()
    x, y, sign = made_prompt(target, others, random, "click")["clicks"][0]
    assert sign == 1 and target[int(y * 448), int(x * 448)] > 60
    left, top, right, bottom = (made_prompt(target, others, random, "box")["box"] * 448).astype(int)
    assert target[top:bottom, left:right].sum() > 0.8 * target.sum()


def test_a_correction_lies_in_the_error_and_has_its_sign():
    target = torch.zeros(3, 1, 64, 64)
    target[..., 8:40, 8:32] = 1
    logits = 2 * target - 1
    logits[0, :, 24:40], logits[1, :, 44:60, 40:60] = -1, 1
    missed, extra, right = with_corrections(torch.zeros(3, 2, 3), logits, target, range(1, 2))[:, 1]
    assert missed[2] == 1 and 24 < 64 * missed[1] < 40
    assert extra[2] == -1 and 64 * extra[0] > 40
    assert right[2] == 0


@pytest.mark.slow
def test_the_command_writes_what_is_bundled(tmp_path):
    labelled_folder(tmp_path / "data", 4)
    words = [
        "data",
        "--out",
        "head.safetensors",
        "--cache",
        "cache",
        "--scenes",
        "2",
        "--steps",
        "2",
    ]
    command = [sys.executable, "-m", "zoomnext.training.prompts", *words]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0 and "held-out IoU" in done.stderr, done.stderr
    made, bundled = stored_tensors(tmp_path / "head.safetensors"), stored_tensors(PROMPT_WEIGHTS)
    assert {k: x.shape for k, x in made.items()} == {k: x.shape for k, x in bundled.items()}
    assert np.abs(made["steering.change.weight"]).max() > 0  # it began at zero
