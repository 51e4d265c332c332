"""The embedder, with its real weights."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from zoomnext.media.pictures import read_picture, read_reduced
from zoomnext.predict.categories import categorise
from zoomnext.predict.embedding import (
    best_crops,
    crop_of,
    enough_pixels,
    open_embedder,
)

FORMATS = Path(__file__).parents[1] / "formats"
RACCOON = Path(__file__).parents[2] / "examples/raccoon.jpg"
BOXES = [(0, 0, 1000, 700), (300, 150, 800, 600), (0, 0, 1, 1)]


@pytest.fixture(scope="module")
def embedder():
    return open_embedder("cpu")


def likeness(a, b):
    return (np.float32(a) * b).sum(1)


@pytest.mark.parametrize("size", [(640, 480), (30, 900), (1, 1)])
def test_any_box_gives_a_crop(size):
    image, random = Image.new("RGB", size, "grey"), np.random.default_rng(0)
    for _ in range(30):
        corners = np.sort(random.uniform(-0.2, 1.2, (2, 2)), 0) * size
        assert crop_of(image, corners.ravel().tolist()).shape == (224, 224, 3)


def test_a_crop_at_the_edge_shows_all_of_its_box_undistorted():
    pixels = np.zeros((480, 640, 3), np.uint8)
    pixels[380:, 590:] = 40  # dark, so that its contrast must be stretched
    body = crop_of(Image.fromarray(pixels), (590, 380, 640, 480))[..., 0] > 127
    assert (body.any(1).sum(), body.any(0).sum()) == pytest.approx((187, 93), abs=1)


def test_the_best_crops_are_large_and_whole():
    cut, small, large = (
        ((0, 100, 300, 300), 0.99),
        ((9, 9, 59, 59), 0.99),
        ((99, 99, 299, 299), 0.9),
    )
    assert best_crops([], (640, 480)) == []
    assert best_crops([cut], (640, 480)) == [0]
    assert best_crops([cut, small, large], (640, 480)) == [2, 0]
    assert best_crops([cut, small, large] * 9, (640, 480)) == [2, 5, 8]


@pytest.mark.slow
def test_the_vectors_of_one_name_never_change(embedder):
    """Jobs store them. A change needs a new `EMBEDDER_NAME`, and a new file here."""
    found = embedder.embed(read_picture(RACCOON), BOXES)
    assert (found.dtype, embedder.embed(read_picture(RACCOON), []).shape) == (np.float16, (0, 768))
    stored = np.load(FORMATS / f"embeddings-{embedder.name}.npy")
    assert likeness(found, stored).min() > 0.99
    assert likeness(found, stored[::-1])[0] < 0.8
    assert categorise(found).categories[:2] == ["animal"] * 2


@pytest.mark.slow
def test_reduced_decoding_is_enough(embedder, tmp_path):
    Image.open(RACCOON).resize((4096, 3072)).save(path := tmp_path / "large.jpg", quality=92)
    boxes, size = [(1200, 600, 3200, 2400), (1600, 900, 2400, 1500)], (4096, 3072)
    pixels, _ = read_reduced(path, enough_pixels(boxes, size))
    assert pixels.shape[:2] == (768, 1024)
    whole = embedder.embed(read_picture(path), boxes)
    assert likeness(embedder.embed(pixels, boxes, size), whole).min() > 0.97


@pytest.mark.slow
@pytest.mark.torch
@pytest.mark.parametrize("device", ["cpu", pytest.param("cuda", marks=pytest.mark.gpu)])
def test_torch_agrees_with_the_shipped_graph(device):
    import torch

    from zoomnext.backends.torch_backend import TorchEmbedding
    from zoomnext.predict.embedding import Embedder

    if device == "cuda" and not torch.cuda.is_available():
        pytest.skip("needs a CUDA device")
    embedder = (
        open_embedder(device) if device == "cuda" else Embedder(TorchEmbedding("cpu", "fp32"))
    )
    stored = np.load(FORMATS / f"embeddings-{embedder.name}.npy")
    assert likeness(embedder.embed(read_picture(RACCOON), BOXES), stored).min() > 0.99


@pytest.mark.slow
def test_it_needs_no_torch_and_no_network_once_downloaded(embedder, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    program = "import sys; from zoomnext.jobs.identify import *; open_embedder('cpu'); "
    program += "print('torch' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout.split() == ["False"], done.stderr
