"""A DINOv2's linear layers in 8 bits, from ranges that were measured once, so without NNCF."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from zoomnext.export.graph_files import require_openvino

Ranges = list[np.ndarray]  # for each layer (3, inputs): the lowest, the mean and the highest
_INPUT_STEPS = 255
# Without VNNI, two neighbouring products are summed in 16 bits, which 255 times this cannot fill.
_PAIR_STEPS = 127
# A few channels reach seventy times the others. 0 gives all one step, which drowns those others.
# 1 gives each its own, which moves the fault to the weights (SmoothQuant; Xiao et al., 2023).
_OWN_STEP = 0.65
_NARROWEST = 1e-3  # of the widest range: some channels never stir
_WILDEST = 20  # the widest range over the median one, past which a layer stays in floats


def linear_layers(model: Any) -> list[list[Any]]:
    """In order, each with its node for each view."""
    layers: dict[int, list[Any]] = {}
    for node in model.get_ordered_ops():
        if node.get_type_name() == "MatMul" and node.get_attributes()["transpose_b"]:
            matrix = node.input_value(1).get_node()
            if matrix.get_type_name() == "Constant":
                layers.setdefault(matrix.get_instance_id(), []).append(node)
    return list(layers.values())


def measured_ranges(model: Any, pictures: Iterable[dict[str, np.ndarray]]) -> Ranges:
    """Of the layers' inputs, on those inputs of the model."""
    ov = require_openvino()
    inputs = [nodes[0].input_value(0) for nodes in linear_layers(model)]
    settings = {"INFERENCE_PRECISION_HINT": "f32"}
    run = ov.Core().compile_model(ov.Model(inputs, model.get_parameters()), "CPU", settings)
    seen = [
        [[f(x[0], 0) for f in (np.min, np.mean, np.max)] for x in run(given).to_tuple()]
        for given in pictures
    ]
    by_layer = (np.swapaxes(layer, 0, 1) for layer in zip(*seen, strict=True))
    return [np.stack([low.min(0), mean.mean(0), high.max(0)]) for low, mean, high in by_layer]


def round_linear_layers(model: Any, ranges: Ranges) -> None:
    """In place. Each becomes a 1x1 convolution: on AVX2 only those are faster in 8 bits."""
    ops = require_openvino().opset13
    by_source: dict[int, Any] = {}  # queries, keys and values share theirs
    made: dict[int, Any] = {}  # for a layer's outputs, the same as (N, C, 1, tokens)

    def as_row(tokens: Any) -> Any:
        node = tokens.get_node()
        if node.get_type_name() == "Gelu":  # after a convolution, it then runs within that
            widened = made.get(node.input_value(0).get_node().get_instance_id())
            if widened is not None:
                return ops.gelu(widened, node.get_attributes()["approximation_mode"])
        return ops.transpose(ops.unsqueeze(tokens, 1), [0, 3, 1, 2])

    for nodes, (low, mean, high) in zip(linear_layers(model), ranges, strict=True):
        widest = (high - low).max()
        if widest > _WILDEST * np.median(high - low):
            continue
        span = widest * ((high - low) / widest).clip(_NARROWEST) ** _OWN_STEP
        low, step = (low + high - span) / 2, span / _INPUT_STEPS
        matrix = nodes[0].input_value(1).get_node().data  # (outputs, inputs)
        scales = _largest_pairs(matrix * step).clip(1e-20) / _PAIR_STEPS
        codes = np.rint(matrix * step / scales)
        # Exact at the mean input, so that the weights' rounding adds no bias.
        bias = matrix @ mean - (codes * scales) @ ((mean - low) / step)
        kernel = ops.convert(ops.constant(codes.astype(np.int8)[..., None, None]), "f32")
        kernel = ops.multiply(kernel, scales[..., None, None])
        limits = *map(_by_channel, (low, low + span)), np.float32(0), np.float32(_INPUT_STEPS)
        for node in nodes:
            source = node.input_value(0)
            if (key := source.get_node().get_instance_id()) not in by_source:
                by_source[key] = ops.fake_quantize(as_row(source), *limits, _INPUT_STEPS + 1)
            (added,) = (x.get_node() for x in node.output(0).get_target_inputs())
            row = ops.convolution(by_source[key], kernel, [1, 1], [0, 0], [0, 0], [1, 1])
            row = ops.add(row, _by_channel(bias + added.input_value(1).get_node().data))
            tokens = ops.squeeze(ops.transpose(row, [0, 2, 3, 1]), 1)
            added.output(0).replace(tokens.output(0))
            made[tokens.get_instance_id()] = row


def _largest_pairs(matrix: np.ndarray) -> np.ndarray:
    """(outputs, 1): the most that two neighbouring weights of one sign add up to."""
    pairs = matrix.reshape(len(matrix), -1, 2)
    sums = np.maximum(pairs.clip(0).sum(2), (-pairs).clip(0).sum(2))
    largest: np.ndarray = sums.max(1, keepdims=True)
    return largest


def _by_channel(values: np.ndarray) -> np.ndarray:
    return values.reshape(1, -1, 1, 1)
