import subprocess
import sys

import numpy as np
import pytest
from PIL import Image, ImageDraw

from zoomnext import ZoomNextError
from zoomnext.labels.meanings import CATEGORIES
from zoomnext.predict.categories import categorise
from zoomnext.predict.embedding import EMBEDDER_NAME
from zoomnext.training.categories.crops import made_crops, read_photos
from zoomnext.training.categories.fitting import fit_head
from zoomnext.weights.category_head import read_category_head


@pytest.fixture
def folders(tmp_path):
    """An animal is red, a person green and a vehicle blue."""

    def photo(path, number):
        path.parent.mkdir(parents=True, exist_ok=True)
        image = Image.new("RGB", (320, 240), "grey")
        if number is not None:
            ImageDraw.Draw(image).rectangle((0, 24, 192, 216), ("red", "lime", "blue")[number])
        image.save(path)
        path.with_suffix(".txt").write_text("" if number is None else f"{number} .3 .5 .6 .8")

    for index in range(9):
        photo(tmp_path / f"photos/{index}.jpg", index % 3)
        photo(tmp_path / f"traps/{index // 3}/{index}.jpg", 0 if index % 3 else None)
    (tmp_path / "photos/classes.txt").write_text("\n".join(CATEGORIES))
    return tmp_path / "photos", tmp_path / "traps"


def test_crops_show_their_category_and_some_are_infrared(folders):
    photos = read_photos(folders[0], is_trap=False) + read_photos(folders[1], is_trap=True)
    crops = [x for x in made_crops(photos, 50, np.random.default_rng(0)) if x.kind == "find"]
    coloured = [x for x in crops if np.ptp(x.pixels, axis=2).mean() > 10]
    assert 0.3 * len(crops) < len(coloured) < 0.9 * len(crops)
    assert {x.category for x in coloured} == set(CATEGORIES)
    assert all(CATEGORIES[x.pixels.mean((0, 1)).argmax()] == x.category for x in coloured)


def test_a_missing_class_is_named(folders):
    (folders[0] / "classes.txt").write_text("animal\nperson\ncar")
    with pytest.raises(ZoomNextError, match="no box of the class 'vehicle'"):
        read_photos(folders[0], is_trap=False)


def test_what_is_like_no_example_is_an_animal():
    numbers, noise = np.arange(300) % 3, np.random.default_rng(0).normal(0, 0.1, (300, 16))
    head = fit_head(np.eye(16)[numbers] + noise, np.array(CATEGORIES)[numbers], np.arange(300))
    assert categorise(np.eye(16), head).categories == [*CATEGORIES, *["animal"] * 13]


@pytest.mark.slow
def test_one_command_makes_a_head(folders, tmp_path):
    command = [sys.executable, "-m", "zoomnext.training.categories", *folders, "--crops", "16"]
    done = subprocess.run([*command, "--out", tmp_path / "head"], capture_output=True, text=True)
    assert "kept out" in done.stdout, done.stderr
    head = read_category_head(tmp_path / "head")
    assert (head.embedder, head.weight.shape) == (EMBEDDER_NAME, (3, 768))
