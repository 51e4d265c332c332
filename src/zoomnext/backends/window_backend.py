"""A burst model on smaller views: for a window at its usual scale, or a whole frame at a glance."""

from pathlib import Path
from typing import Any

from zoomnext.backends.graph_backend import GraphBackend
from zoomnext.backends.interface import BackendChoice
from zoomnext.backends.openvino_backend import compile_cached, fixed_part, openvino_precisions
from zoomnext.core.stages import GLANCE, SIGNATURES, VIEW_NAMES, Stage
from zoomnext.export.graph_layout import Span, spans_of
from zoomnext.export.shipped import GRAPHS, filled_graph, for_windows, graph_name
from zoomnext.weights.names import checksum_of
from zoomnext.weights.native import read_description


def window_graph(weights: Path) -> Path:
    """It ships for the bundled burst model's architecture alone."""
    return GRAPHS / graph_name(for_windows(read_description(weights)))


def open_window_backend(weights: Path, precision: str, streams: int) -> GraphBackend:
    """In OpenVINO, and in `precision` if that is a floating point type which it has here."""
    description = for_windows(read_description(weights))
    graph, offered = window_graph(weights), openvino_precisions()
    precision = precision if precision in offered and precision != "int8" else offered[0]
    spans = spans_of(description.model, ()) | {GLANCE: Span(VIEW_NAMES[-1:], [SIGNATURES], 1)}

    def cut() -> dict[str, Any]:
        model = filled_graph(graph, weights)
        return {stage: fixed_part(model.clone(), span) for stage, span in spans.items()}

    checksums = checksum_of(weights), checksum_of(graph)
    compiled = compile_cached(cut, weights, checksums, precision, streams)
    choice = BackendChoice("cpu", "openvino", precision)
    return GraphBackend(description, choice, compiled, streams, {GLANCE: Stage()})
