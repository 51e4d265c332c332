import copy

import numpy as np
import pytest
import torch
from torch.nn import functional as F

from tiny import tiny_network
from zoomnext.core.architecture import ModelConfig, Preprocessing
from zoomnext.core.extras import require
from zoomnext.export.folding import fold_for_export
from zoomnext.export.winograd import rewrite_convolutions
from zoomnext.model.network import ZoomNeXt
from zoomnext.model.view_tensors import batch_views


@pytest.mark.parametrize(
    ("shape", "stride", "rewritten"),
    [
        ((1, 32, 24, 19), 1, 2),  # tiles of six rows
        ((3, 40, 20, 20), 1, 2),  # tiles of four, and padding between the pictures of a batch
        ((1, 32, 23, 24), 1, 0),
        ((1, 32, 48, 48), 2, 0),
        ((1, 8, 24, 24), 1, 0),
    ],
)
def test_winograd_is_the_same_convolution(shape, stride, rewritten):
    ov = require("openvino", "This test")
    random = np.random.default_rng(0)
    x = random.standard_normal(shape, np.float32)
    kernels = random.standard_normal((2, 48, shape[1], 3, 3), np.float32) / 17
    source = ov.opset13.parameter(shape, np.float32)
    outputs = [
        ov.opset13.convolution(source, k, [stride] * 2, [1, 1], [1, 1], [1, 1]) for k in kernels
    ]
    model = ov.Model(outputs, [source])
    assert rewrite_convolutions(model) == rewritten
    results = ov.Core().compile_model(model, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})(x)
    for index, kernel in enumerate(kernels):
        direct = F.conv2d(torch.from_numpy(x), torch.from_numpy(kernel), None, stride, 1)
        np.testing.assert_allclose(results[index], direct, atol=1e-4)


@pytest.mark.parametrize(
    "changes", [{"heads": 4, "groups": 3, "frames": 2}, {"heads": 1, "views": (1.0, 1.5)}]
)
@torch.no_grad()
def test_fused_units_are_the_same_function(changes, views):
    # In float64, since the temporal step's attention magnifies float32's rounding.
    network = tiny_network(**changes).double()
    inputs = [view.double() for view in batch_views(views[:4])]
    fused = fold_for_export(copy.deepcopy(network)).double()
    torch.testing.assert_close(fused(*inputs), network(*inputs), atol=1e-5, rtol=0)


@torch.no_grad()
def test_a_folded_dinov2_gives_the_same_features():
    torch.manual_seed(0)
    network = ZoomNeXt(ModelConfig("dinov2-small", head="detail"), Preprocessing(56)).eval()
    for parameter in network.encoder.parameters():
        parameter.uniform_(*((-0.05, 0.05) if parameter.ndim > 1 else (-1, 1)))
    view = torch.rand(1, 3, 56, 56)
    before = network.encoder(view)
    torch.testing.assert_close(fold_for_export(network).encoder(view), before, atol=1e-4, rtol=0)
