"""Training the edge network."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import zoomnext
from zoomnext.weights.head_weights import edge_tensors
from zoomnext.weights.native import stored_tensors


@pytest.mark.slow
def test_the_command_writes_what_is_bundled(tmp_path):
    photo = Image.open(Path(__file__).parents[2] / "examples/raccoon.jpg")
    mask = zoomnext.Segmenter("tiny").predict(photo).draw("mask")
    for name, picture in (("Imgs", photo), ("GT", mask)):
        (tmp_path / "data" / name).mkdir(parents=True)
        picture.save(tmp_path / "data" / name / "raccoon.png")
    words = "data --out head.safetensors --cache cache --steps 3"
    command = [sys.executable, "-m", "zoomnext.training.edges", *words.split()]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    made = stored_tensors(tmp_path / "head.safetensors")
    assert {k: x.shape for k, x in made.items()} == {k: x.shape for k, x in edge_tensors().items()}
    assert np.abs(made["shift.weight"]).max() > 0  # it began at zero
