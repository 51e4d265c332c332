"""Winograd's minimal filtering for an OpenVINO graph's 3x3 convolutions, in float32.

OpenVINO's convolutions already run at the processor's peak, so only less arithmetic is faster.
Down a column, m outputs of a 3-tap filter take m + 2 multiplications instead of 3 m. Rows stay
direct: transforming both ways saves more arithmetic, but loses it again in passes over memory.
"""

from typing import Any

import numpy as np

from zoomnext.core.extras import require

# Where the polynomials are evaluated, by rows in a tile. Small points keep the rounding small.
_POINTS = {6: (0, 1, -1, 2, -2, 0.5, -0.5), 4: (0, 1, -1, 2, -0.5)}
# Below these the transforms cost what they save.
_LEAST_CHANNELS = 32
_LEAST_PIXELS = 18 * 18
# On channels-last maps these transpositions move nothing.
_TO_LAST, _TO_FIRST = [0, 2, 3, 1], [0, 3, 1, 2]


def rewrite_convolutions(model: Any) -> int:
    """Rewrite, in place, those of a static model that gain by it. Returns how many."""
    ops = require("openvino", "The openvino backend").opset13
    transformed: dict[Any, list[Any]] = {}  # convolutions that share an input share its transform
    count = 0
    for node in model.get_ordered_ops():
        if node.get_type_name() == "Convolution" and (tile := _tile_for(node)):
            _rewrite(ops, node, tile, transformed)
            count += 1
    return count


def _tile_for(conv: Any) -> int | None:
    kernel = conv.input_value(1).get_node()
    plain = all(
        list(values) == [1, 1]
        for values in (
            conv.get_strides(),
            conv.get_dilations(),
            conv.get_pads_begin(),
            conv.get_pads_end(),
        )
    )
    if not plain or kernel.get_type_name() != "Constant" or kernel.data.shape[2:] != (3, 3):
        return None
    _, _, height, width = conv.get_output_shape(0)
    if min(kernel.data.shape[:2]) < _LEAST_CHANNELS or height * width < _LEAST_PIXELS:
        return None
    return next((tile for tile in _POINTS if height % tile == 0), None)


def _transforms(tile: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For the input (n, n), the kernel (n, 3) and the output (tile, n), where n = tile + 2."""

    def evaluation(terms: int) -> np.ndarray:
        at_infinity = np.eye(terms)[-1]
        return np.vstack([np.vander(_POINTS[tile], terms, increasing=True), at_infinity])

    return np.linalg.inv(evaluation(tile + 2)).T, evaluation(3), evaluation(tile).T


def _rewrite(ops: Any, conv: Any, tile: int, transformed: dict[Any, list[Any]]) -> None:
    source, kernel = conv.input_value(0), conv.input_value(1).get_node().data
    for_input, for_kernel, for_output = _transforms(tile)
    if source not in transformed:
        transformed[source] = _transform_input(ops, source, for_input)
    kernels = np.tensordot(for_kernel, kernel, (1, 2))[:, :, :, None]  # (n, out, in, 1, 3)
    products = [
        ops.convolution(rows, _constant(ops, taps), [1, 1], [0, 1], [0, 1], [1, 1])
        for rows, taps in zip(transformed[source], kernels, strict=True)
    ]
    result = _transform_output(ops, products, for_output, list(conv.get_output_shape(0)))
    conv.output(0).replace(result.output(0))


def _transform_input(ops: Any, source: Any, matrix: np.ndarray) -> list[Any]:
    """n maps of one row per tile, each a weighted sum of the tile's rows and their neighbours."""
    count, channels, height, width = source.get_shape()
    terms, tile = len(matrix), len(matrix) - 2
    rows = np.arange(terms)[:, None, None] + np.arange(-1, height - 1, tile)  # (n, 1, tiles)
    # Gather fills with zeros where an index is out of range, which is the padding.
    inside = (rows >= 0) & (rows < height)
    indices = np.where(inside, rows + height * np.arange(count)[:, None], count * height)
    lines = ops.reshape(ops.transpose(source, _TO_LAST), [count * height, -1], False)
    stacked = ops.reshape(ops.gather(lines, indices.astype(np.int32), 0), [terms, -1], False)
    sums = ops.matmul(_constant(ops, matrix), stacked, False, False)
    return [
        ops.transpose(ops.reshape(part, [count, -1, width, channels], False), _TO_FIRST)
        for part in ops.split(sums, 0, terms).outputs()
    ]


def _transform_output(ops: Any, products: list[Any], matrix: np.ndarray, shape: list[int]) -> Any:
    count, channels, height, width = shape
    flat = [ops.reshape(ops.transpose(x, _TO_LAST), [1, -1], False) for x in products]
    sums = ops.matmul(_constant(ops, matrix), ops.concat(flat, 0), False, False)
    by_place = ops.reshape(sums, [len(matrix), -1, width * channels], False)  # (m, N tiles, W C)
    rows = ops.reshape(ops.transpose(by_place, [1, 0, 2]), [count, height, width, channels], False)
    # An identity convolution keeps the layers after it channels-last, and takes over the bias and
    # the activation, so it costs no pass of its own.
    identity = _constant(ops, np.ones((channels, 1, 1, 1, 1)))
    return ops.group_convolution(
        ops.transpose(rows, _TO_FIRST), identity, [1, 1], [0, 0], [0, 0], [1, 1]
    )


def _constant(ops: Any, values: np.ndarray) -> Any:
    return ops.constant(np.ascontiguousarray(values, np.float32))
