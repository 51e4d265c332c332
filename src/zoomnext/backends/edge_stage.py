"""The stage that draws a find's edges. It has weights of its own, like the embedding's."""

from functools import cache
from typing import Any

from zoomnext.backends.devices import native_precisions
from zoomnext.backends.graph_backend import CompiledSpan
from zoomnext.backends.openvino_backend import compile_cached, fixed_part, openvino_precisions
from zoomnext.core.stages import LOGITS, PIXELS, REFINE, ROUGH
from zoomnext.export.graph_layout import Span
from zoomnext.export.shipped import EDGE_GRAPH, filled_edge_graph
from zoomnext.weights.head_weights import EDGE_WEIGHTS
from zoomnext.weights.names import checksum_of


@cache
def open_edge_stage(device: str, precision: str, streams: int) -> CompiledSpan:
    """For an N of 1, beside a model on that device, and in float32 if that model is."""
    if device != "cpu":
        from zoomnext.backends.torch_backend import TorchEdges

        return TorchEdges(device, "fp32" if precision == "fp32" else native_precisions(device)[0])

    def read() -> dict[str, Any]:
        return {REFINE: fixed_part(filled_edge_graph(), Span([PIXELS, ROUGH], [LOGITS], 1))}

    checksums = checksum_of(EDGE_WEIGHTS), checksum_of(EDGE_GRAPH)
    precision = "fp32" if precision == "fp32" else openvino_precisions()[0]
    return compile_cached(read, EDGE_WEIGHTS, checksums, precision, streams)[REFINE]
