"""What holds for every bundled model, with its real weights, in every backend."""

import zlib
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import pytest
import torch
from PIL import Image

from backends.clips import decode, encode
from tiny import at_size
from zoomnext import load_model
from zoomnext.backends.selection import BACKENDS, open_backend
from zoomnext.media.views import make_views
from zoomnext.model.checkpoints import write_weights
from zoomnext.model.view_tensors import batch_views
from zoomnext.weights.names import bundled_names, locate_weights
from zoomnext.weights.native import read_description, read_tensors, stored_tensors

pytestmark = pytest.mark.slow
PHOTO = np.array(Image.open(Path(__file__).parents[2] / "examples/raccoon.jpg"))
PICTURES = [PHOTO[:701, 13:1010], PHOTO[250:251, 300:307]]  # odd sizes, down to one row
CLOSE = 2e-3


def distinct_networks():
    """Files that differ only in metadata, such as a calibration, compute the same."""
    found = {}
    for name in bundled_names():
        description = read_description(path := locate_weights(name))
        tensors = frozenset((key, zlib.crc32(x.data)) for key, x in stored_tensors(path).items())
        found.setdefault(
            (replace(description.model, context=0), description.preprocessing, tensors), name
        )
    return list(found.values())


def clip_of(config):
    """Indices into PICTURES. One frame differs, so that there is motion."""
    return [int(index == 2) for index in range(config.frames)]


@cache
@torch.no_grad()
def maps_of_the_trained_network(name):
    """For each picture alone, and for the clip."""
    network = load_model(name)
    encoded = [
        network.encode(*batch_views([make_views(x, network.preprocessing)])) for x in PICTURES
    ]
    stills = torch.cat([network.decode(x, stills=True) for x in encoded])
    frames = [encoded[index] for index in clip_of(network.config)]
    clip = network.decode([torch.cat(x) for x in zip(*frames, strict=True)])
    return stills[:, 0].sigmoid().numpy(), clip[:, 0].sigmoid().numpy()


@pytest.mark.parametrize("backend", BACKENDS)
@pytest.mark.parametrize("name", distinct_networks())
def test_a_backend_gives_the_maps_of_the_trained_network(name, backend, tmp_path):
    if backend == "onnx":  # converting runs the network four times, and any size takes the same way
        name = at_size(112, name, tmp_path / "reduced.safetensors")
    stills, clip = maps_of_the_trained_network(name)
    assert np.ptp(stills[0]) > 0.9, "a flat map would agree with anything"
    opened = open_backend(name, "cpu", backend, "fp32")
    assert opened.choice.backend == backend
    opened.batch_size = len(PICTURES)  # together here, and each alone above
    views = [opened.views_of(picture) for picture in PICTURES]
    maps = opened.maps_of(views)
    assert maps.dtype == np.float32
    np.testing.assert_allclose(maps, stills, atol=CLOSE)
    if opened.config.frames > 1:
        assert np.abs(clip[0] - stills[0]).max() > 10 * CLOSE, "the clip is read as stills"
        encoded = [encode(opened, frame) for frame in views]
        found = decode(opened, [encoded[index] for index in clip_of(opened.config)])
        np.testing.assert_allclose(found, clip, atol=CLOSE)


@pytest.mark.parametrize("name", bundled_names())
def test_saving_and_loading_changes_nothing(name, tmp_path):
    original, saved = locate_weights(name), tmp_path / "saved.safetensors"
    write_weights(load_model(name), saved)
    before, after = read_description(original), read_description(saved)
    assert (after.model, after.preprocessing) == (before.model, before.preprocessing)
    assert (after.hub_encoder, after.calibration) == (before.hub_encoder, before.calibration)
    np.testing.assert_equal(read_tensors(saved), read_tensors(original))
