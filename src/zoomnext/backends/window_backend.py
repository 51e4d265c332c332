"""A burst model on smaller views: for a window at its usual scale, or a whole frame at a glance."""

from pathlib import Path
from typing import Any

from zoomnext.backends.graph_backend import GraphBackend
from zoomnext.backends.interface import BackendChoice
from zoomnext.backends.openvino_backend import (
    compile_cached,
    fixed_part,
    openvino_precisions,
    prefers_int8,
)
from zoomnext.core.stages import GLANCE, SIGNATURES, VIEW_NAMES, Stage
from zoomnext.export.eight_bits import round_linear_layers
from zoomnext.export.graph_layout import Span, spans_of
from zoomnext.export.shipped import GRAPHS, filled_graph, for_windows, graph_name
from zoomnext.weights.names import BUNDLED, checksum_of
from zoomnext.weights.native import read_description, stored_tensors

GLANCING = Span(VIEW_NAMES[-1:], [SIGNATURES], 1)
RANGES = BUNDLED.parent / "heads" / "screen-ranges.safetensors"  # of the burst model's encoder


def window_graph(weights: Path) -> Path:
    """It ships for the bundled burst model's architecture alone."""
    return GRAPHS / graph_name(for_windows(read_description(weights)))


def open_window_backend(weights: Path, precision: str, streams: int) -> GraphBackend:
    """In OpenVINO, beside a model that runs in `precision`."""
    description, graph = for_windows(read_description(weights)), window_graph(weights)
    is_rounded = precision == "int8" or prefers_int8()
    offered = openvino_precisions()
    floats = precision if precision in offered and precision != "int8" else offered[0]
    spans = spans_of(description.model, ()) | {GLANCE: GLANCING}

    def cut() -> dict[str, Any]:
        model = filled_graph(graph, weights)
        if is_rounded:
            round_linear_layers(model, [x for _, x in sorted(stored_tensors(RANGES).items())])
        return {stage: fixed_part(model.clone(), span) for stage, span in spans.items()}

    sources = (weights, graph, RANGES) if is_rounded else (weights, graph)
    checksums = [*map(checksum_of, sources)]
    compiled = compile_cached(cut, weights, checksums, floats, streams, winograd=False)
    choice = BackendChoice("cpu", "openvino", "int8" if is_rounded else floats)
    return GraphBackend(description, choice, compiled, streams, {GLANCE: Stage()})
