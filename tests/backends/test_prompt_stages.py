"""The shipped graphs of the prompt network and the cue network."""

import numpy as np
import pytest
import torch

from zoomnext.backends.prompt_stages import open_prompt_stages
from zoomnext.backends.torch_backend import TorchPrompts
from zoomnext.core.stages import CUE_NAMES, CUE_SIDE, HINT_SIDE, MOST_CLICKS, PROMPT_SIDE
from zoomnext.export.exports import pattern
from zoomnext.media.views import shrunk
from zoomnext.model.cue_network import load_cue_network
from zoomnext.model.prompt_network import load_prompt_network

needs_cuda = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA device")


@pytest.mark.slow
@pytest.mark.parametrize(
    "device", ["cpu", pytest.param("cuda", marks=[pytest.mark.gpu, needs_cuda])]
)
@torch.no_grad()
def test_the_graph_and_torch_agree_with_the_network_as_it_is_trained(device):
    clicks = np.zeros((1, MOST_CLICKS, 3), np.float32)
    clicks[0, :2] = (0.4, 0.5, 1), (0.7, 0.2, -1)
    hints = np.random.default_rng(0).random((1, 2, HINT_SIDE, HINT_SIDE), np.float32)
    view = {"view": np.array(shrunk(pattern(0), PROMPT_SIDE))[None]}
    prompt = {"box": np.float32([[0.2, 0.1, 0.8, 0.9]]), "clicks": clicks, "hints": hints}
    expected = load_prompt_network()(*map(torch.from_numpy, (view | prompt).values()))
    cues = np.random.default_rng(0).uniform(-1, 1, (1, len(CUE_NAMES), 11, 11)).astype(np.float32)
    cues = cues.repeat(CUE_SIDE // 11, 2).repeat(CUE_SIDE // 11, 3)
    weighed = load_cue_network()(torch.from_numpy(cues))
    graph = open_prompt_stages("cpu")
    rounding = 0.002 if graph.choice.precision == "fp32" else 0.1
    for stages, allowed in ((graph, rounding), (TorchPrompts(device, "fp32"), 0.01)):
        encoded = stages.encode(view)
        found = stages.prompt(encoded | prompt) | {x: encoded[x] for x in ("keys", "textures")}
        for name, values in found.items():
            error = np.abs(values - expected[name].numpy()).mean() / expected[name].abs().mean()
            assert error < allowed, f"{name}: run `python -m zoomnext.export prompt`"
        for name, values in stages.weigh({"cues": cues}).items():
            error = np.abs(values - weighed[name].numpy()).mean() / (1 + weighed[name].abs().mean())
            assert error < allowed, f"{name}: run `python -m zoomnext.export cues`"
