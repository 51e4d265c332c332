import numpy as np
import pytest
import torch

from tiny import scene
from zoomnext.core.architecture import Preprocessing
from zoomnext.media.views import make_views
from zoomnext.model.checkpoints import load_model
from zoomnext.model.view_tensors import batch_views


@pytest.fixture(autouse=True)
def cache(monkeypatch, tmp_path):
    """Empty, and apart from other tests', where a converted model would change `auto`."""
    monkeypatch.setenv("ZOOMNEXT_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache" / "converted"


@pytest.fixture(scope="session")
def views():
    """Ten pictures for the tiny models."""
    return [make_views(scene(seed)[0], Preprocessing(64, "bicubic")) for seed in range(10)]


@pytest.fixture(scope="session")
def expected():
    """The probabilities of the network as it is trained."""

    @torch.no_grad()
    def probabilities(weights, views, stills=True):
        maps = load_model(weights)(*batch_views(views), stills=stills)[:, 0].sigmoid().numpy()
        assert np.ptp(maps) > 0.5, "a flat map would agree with anything"
        return maps

    return probabilities
