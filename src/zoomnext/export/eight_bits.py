"""A DINOv2's linear layers in 8 bits, from ranges that were measured once, so without NNCF."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from zoomnext.export.graph_files import require_openvino

Ranges = list[np.ndarray]  # for each layer (3, inputs): the lowest, the mean and the highest
_INPUT_STEPS = 255
_WEIGHT_STEPS = 63  # seven bits, which cannot saturate the 16-bit sums of a processor without VNNI
# A few channels reach seventy times the others. 0 gives all one step, which drowns those others.
# 1 gives each its own, which moves the fault to the weights (SmoothQuant; Xiao et al., 2023).
_OWN_STEP = 0.65
_NARROWEST = 1e-3  # of the widest range: some channels never stir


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
    """In place."""
    ops = require_openvino().opset13
    by_source: dict[int, Any] = {}  # queries, keys and values share theirs
    for nodes, (low, mean, high) in zip(linear_layers(model), ranges, strict=True):
        widest = (high - low).max()
        span = widest * ((high - low) / widest).clip(_NARROWEST) ** _OWN_STEP
        low, step = (low + high - span) / 2, span / _INPUT_STEPS
        matrix = nodes[0].input_value(1).get_node().data  # (outputs, inputs)
        scales = np.abs(matrix * step).max(1, keepdims=True).clip(1e-20) / _WEIGHT_STEPS
        codes = np.rint(matrix * step / scales)
        # Exact at the mean input, so that the weights' rounding adds no bias.
        bias = matrix @ mean - (codes * scales) @ ((mean - low) / step)
        rounded = ops.multiply(ops.convert(ops.constant(codes.astype(np.int8)), "f32"), scales)
        limits = low[None], (low + span)[None], np.float32(0), np.float32(_INPUT_STEPS)
        for node in nodes:
            # As (rows, inputs): OpenVINO takes a range for each channel only along the second axis.
            source = node.input_value(0)
            rows = ops.reshape(source, [-1, len(low)], False)
            levels = ops.fake_quantize(rows, *limits, _INPUT_STEPS + 1)
            levels = by_source.setdefault(source.get_node().get_instance_id(), levels)
            (added,) = (x.get_node() for x in node.output(0).get_target_inputs())
            whole = bias + added.input_value(1).get_node().data
            outputs = ops.add(ops.matmul(levels, rounded, False, True), whole)
            shape = [-1, source.get_partial_shape()[1].get_length(), len(matrix)]
            added.output(0).replace(ops.reshape(outputs, shape, False).output(0))
