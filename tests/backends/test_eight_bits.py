"""Linear layers in 8 bits."""

import numpy as np
import pytest

from zoomnext.backends.devices import is_x86
from zoomnext.backends.openvino_backend import compile_for_once
from zoomnext.export.eight_bits import measured_ranges, round_linear_layers
from zoomnext.export.graph_files import require_openvino

pytestmark = pytest.mark.skipif(not is_x86(), reason="they are used only on x86")


def perceptron(widen, narrow):
    ov = require_openvino()
    ops = ov.opset13
    tokens = x = ops.parameter([1, 50, widen.shape[1]], np.float32, name="x")
    for matrix in (widen, narrow):
        x = ops.add(
            ops.matmul(x, np.float32(matrix), False, True), np.ones((1, 1, len(matrix)), "f")
        )
        x = ops.gelu(x, "erf") if matrix is widen else x
    x.output(0).get_tensor().set_names({"y"})
    return ov.Model([x], [tokens])


def error_of_rounding(model, tokens):
    given = {"x": np.float32(tokens)}
    exact = compile_for_once(model, "fp32")(given)["y"]
    round_linear_layers(model, measured_ranges(model, [given]))
    return np.abs(compile_for_once(model, "fp32")(given)["y"] - exact).max() / exact.std()


@pytest.mark.parametrize("seed", range(3))
def test_the_largest_inputs_and_weights_do_not_saturate(seed):
    random = np.random.default_rng(seed)
    model = perceptron(random.uniform(0.8, 1, (64, 32)), random.uniform(0.8, 1, (16, 64)))
    tokens = np.linspace(0, 1, 50)[None, :, None].repeat(32, 2)
    assert 1e-5 < error_of_rounding(model, tokens) < 0.03


def test_a_wild_channel_does_not_drown_the_others():
    random = np.random.default_rng(0)
    widen, tokens = random.normal(0, 0.2, (64, 32)), random.normal(0, 1, (1, 50, 32))
    tokens[0, 0, 0], widen[:, 0] = 1e5, 0
    assert 1e-5 < error_of_rounding(perceptron(widen, random.normal(0, 1, (16, 64))), tokens) < 0.1
