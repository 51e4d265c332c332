"""Training the cue network."""

import subprocess
import sys

import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

from coloured_animals import RED, disc, frame_with
from zoomnext.training.following.clips import disguised_clip, made_clip
from zoomnext.weights.head_weights import cue_tensors
from zoomnext.weights.native import stored_tensors

BODY = disc(150, 100, 40)
PHOTO = frame_with((BODY, RED)), BODY * np.uint8(255)


@pytest.mark.parametrize("seed", range(4))
def test_a_made_clips_mask_lies_on_its_animal_and_is_empty_while_that_is_gone(seed, monkeypatch):
    monkeypatch.setattr("zoomnext.training.following.clips._DISGUISES", {"none": 1})
    monkeypatch.setattr("zoomnext.training.following.clips._filmed", lambda clip, _: clip)
    clip = made_clip(PHOTO, PHOTO, 3, np.random.default_rng(seed), hidden=[1])
    assert [mask.any() for _, mask in clip] == [True, False, True]
    for picture, mask in clip[::2]:
        core = ndimage.binary_erosion(mask, iterations=4)  # its pattern slides past its edge
        assert (picture[core, 0] > 130).mean() > 0.97


def test_a_disguised_animal_has_the_colours_of_its_ground():
    ((picture, mask),) = disguised_clip([PHOTO], np.random.default_rng(0))
    assert np.abs(picture[mask > 0].mean(0) - picture[mask == 0].mean(0)).max() < 8


@pytest.mark.slow
def test_the_command_writes_what_is_bundled(tmp_path):
    for number in range(3):
        body = disc(80 + 70 * number, 100, 30 + 5 * number)
        for name, x in (("Imgs", frame_with((body, RED), pan=50 * number)), ("GT", body)):
            (tmp_path / "data" / name).mkdir(parents=True, exist_ok=True)
            Image.fromarray(x).save(tmp_path / "data" / name / f"{number}.png")
    words = "data --out head.safetensors --cache cache --clips 1 --steps 2 2"
    command = [sys.executable, "-m", "zoomnext.training.following", *words.split()]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0 and "in later frames" in done.stderr, done.stderr
    made = stored_tensors(tmp_path / "head.safetensors")
    assert {k: x.shape for k, x in made.items()} == {k: x.shape for k, x in cue_tensors().items()}
    assert np.abs(made["says.weight"]).max() > 0  # it began at zero
