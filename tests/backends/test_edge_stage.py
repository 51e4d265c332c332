import numpy as np
import pytest
import torch

from zoomnext.backends.edge_stage import open_edge_stage
from zoomnext.backends.torch_backend import TorchEdges
from zoomnext.core.stages import EDGE_SIDE
from zoomnext.export.exports import pattern
from zoomnext.media.views import shrunk
from zoomnext.model.edge_network import load_edge_network

needs_cuda = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA device")


@pytest.mark.parametrize(
    "device", ["cpu", pytest.param("cuda", marks=[pytest.mark.gpu, needs_cuda])]
)
@torch.no_grad()
def test_the_graph_and_torch_agree_with_the_network_as_it_is_trained(device):
    apart = np.hypot(*(np.indices((EDGE_SIDE, EDGE_SIDE), np.float32) - EDGE_SIDE / 2))
    given = {
        "pixels": np.array(shrunk(pattern(0), EDGE_SIDE))[None],
        "rough": ((150 - apart) / 4).clip(-9, 9)[None, None],
    }
    expected = load_edge_network()(*map(torch.from_numpy, given.values())).numpy()
    assert np.abs(expected - given["rough"]).mean() > 0.1
    for stage in (open_edge_stage("cpu", "fp32", 1), TorchEdges(device, "fp32")):
        error = np.abs(stage(given)["logits"] - expected).mean()
        assert error < 0.005, "run `python -m zoomnext.export edges`"
