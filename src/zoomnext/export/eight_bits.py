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
    """In place, in a model of fixed shapes, if it has any.

    Each becomes one 1x1 convolution over all views' tokens. On AVX2 only convolutions are faster
    in 8 bits, and each one delays the start.
    """
    ops, layers = require_openvino().opset13, linear_layers(model)
    by_source: dict[int, Any] = {}  # queries, keys and values share theirs
    rows: dict[int, Any] = {}  # for a layer's outputs, the same as (N, C, 1, tokens)

    def as_row(sources: list[Any]) -> Any:
        node = sources[0].get_node()
        if node.get_type_name() == "Gelu":  # after a convolution, it then runs within that
            widened = rows.get(node.input_value(0).get_node().get_instance_id())
            if widened is not None:
                return ops.gelu(widened, node.get_attributes()["approximation_mode"])
        return ops.transpose(ops.unsqueeze(ops.concat(sources, 1), 1), [0, 3, 1, 2])

    for nodes, (low, mean, high) in zip(layers, ranges if layers else [], strict=True):
        widest = (high - low).max()
        if widest > _WILDEST * np.median(high - low):
            continue
        span = widest * ((high - low) / widest).clip(_NARROWEST) ** _OWN_STEP
        low = (low + high - span) / 2
        nodes.sort(key=lambda node: node.get_input_shape(0)[1])  # the same order in every layer
        sources = [node.input_value(0) for node in nodes]
        if (key := sources[0].get_node().get_instance_id()) not in by_source:
            limits = *map(_by_channel, (low, low + span)), np.float32(0), np.float32(_INPUT_STEPS)
            by_source[key] = ops.fake_quantize(as_row(sources), *limits, _INPUT_STEPS + 1)
        biased = [next(iter(x.output(0).get_target_inputs())).get_node() for x in nodes]
        matrix, bias = (x[0].input_value(1).get_node().data for x in (nodes, biased))
        row = _convolved(by_source[key], matrix, bias, low, span / _INPUT_STEPS, mean)
        tokens = ops.squeeze(ops.transpose(row, [0, 2, 3, 1]), 1)
        by_view = ops.variadic_split(tokens, 1, [x.shape[1] for x in sources])
        rows[by_view.get_instance_id()] = row
        for node, own in zip(biased, by_view.outputs(), strict=True):
            node.output(0).replace(own)


def _convolved(
    levels: Any,
    matrix: np.ndarray,
    bias: np.ndarray,
    low: np.ndarray,
    step: np.ndarray,
    mean: np.ndarray,
) -> Any:
    """The layer's inputs are `low + step * levels`. `matrix` is (outputs, inputs)."""
    ops = require_openvino().opset13
    scales = _largest_pairs(matrix * step).clip(1e-20) / _PAIR_STEPS
    codes = np.rint(matrix * step / scales)
    # Exact at the mean input, so that the weights' rounding adds no bias.
    bias = bias + matrix @ mean - (codes * scales) @ ((mean - low) / step)
    kernel = ops.convert(ops.constant(codes.astype(np.int8)[..., None, None]), "f32")
    kernel = ops.multiply(kernel, scales[..., None, None])
    row = ops.convolution(levels, kernel, [1, 1], [0, 0], [0, 0], [1, 1])
    return ops.add(row, _by_channel(bias))


def _largest_pairs(matrix: np.ndarray) -> np.ndarray:
    """(outputs, 1): the most that two neighbouring weights of one sign add up to."""
    pairs = matrix.reshape(len(matrix), -1, 2)
    sums = np.maximum(pairs.clip(0).sum(2), (-pairs).clip(0).sum(2))
    largest: np.ndarray = sums.max(1, keepdims=True)
    return largest


def _by_channel(values: np.ndarray) -> np.ndarray:
    return values.reshape(1, -1, 1, 1)
