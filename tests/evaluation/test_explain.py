import numpy as np
import pytest
import torch
from PIL import Image

from tiny import scene, tiny_network
from zoomnext import Segmenter, load_model
from zoomnext.diagnostics.explain import look_inside
from zoomnext.model.checkpoints import write_weights


def test_the_inner_views_are_those_behind_the_prediction(tiny_video_weights):
    picture, network = scene(0, 64, 64)[0], load_model(tiny_video_weights)
    inner = look_inside(network, picture)
    predicted = Segmenter(tiny_video_weights, precision="fp32").predict(picture)
    np.testing.assert_allclose(inner.result.probability, predicted.probability, atol=1e-3)
    assert {level: len(x) for level, x in inner.merged.items()} == {1: 32, 2: 16, 3: 8, 4: 4, 5: 2}
    np.testing.assert_allclose(inner.attention[2].sum(1), 1, atol=1e-5)
    assert not any(module._forward_hooks for module in network.modules())


@torch.no_grad()
def test_attention_is_labelled_with_the_right_zoom():
    network = tiny_network()
    network.merges[0].attention[2].bias[0] = 100  # the network's first view is the large one
    weights = look_inside(network, scene(0)[0]).attention[1]
    assert weights[:, network.config.views.index(1.5)].min() > 0.99


@pytest.mark.parametrize(("views", "sheets"), [((1.0,), 1), ((0.5, 1.5), 6)])
def test_the_command_writes_its_sheets(views, sheets, tmp_path, run):
    write_weights(tiny_network(views=views), tmp_path / "model.safetensors")
    Image.fromarray(scene(0)[0]).save(photo := tmp_path / "$a_{ b$.png")
    printed = run("explain", photo, "--out", tmp_path, "--weights", tmp_path / "model.safetensors")
    assert len(printed.stdout.splitlines()) == sheets
    assert all(np.ptp(Image.open(line)) > 200 for line in printed.stdout.splitlines())
    assert "no such file" in run("explain", tmp_path / "x.jpg", "--out", tmp_path, status=2).stderr
