"""Whichever library encodes a view for the cache, the features are the network's."""

from pathlib import Path

import pytest
import torch

from tiny import at_size, scene, tiny_network
from zoomnext import load_model
from zoomnext.backends.openvino_backend import compile_for_once
from zoomnext.export.tracing import openvino_encoder_graph
from zoomnext.media.pictures import read_picture
from zoomnext.media.views import make_views
from zoomnext.training.view_encoder import ViewEncoder


def test_the_encoders_graph_computes_what_torch_does():
    network = tiny_network()
    view = make_views(scene(0)[0], network.preprocessing)[2]
    graph = compile_for_once(openvino_encoder_graph(network, len(view)), "fp32")
    found = [torch.from_numpy(x[0]) for x in graph({"view": view[None]}).values()]
    torch.testing.assert_close(found, ViewEncoder(network, None)(view), atol=1e-3, rtol=1e-3)


@pytest.mark.slow
def test_a_wide_encoder_in_bf16_stays_close_to_float32(tmp_path):
    network = load_model(at_size(56, "base-1", tmp_path / "base.safetensors"))
    network.pin_positions()
    # On a drawn scene's flat tokens, bf16 strays by a fifth in torch and OpenVINO alike.
    photo = read_picture(Path(__file__).parents[2] / "examples/raccoon.jpg")
    view = make_views(photo, network.preprocessing)[2]
    exact, rounded = (ViewEncoder(network, x)(view) for x in (None, torch.bfloat16))
    for ours, theirs in zip(rounded, exact, strict=True):
        assert ours.dtype == torch.float32
        assert 0 < ((ours - theirs).norm(dim=2) / theirs.norm(dim=2)).median() < 0.05
