"""The bundled burst model as the screen runs it: at a glance, on windows, and on whole frames."""

from collections.abc import Iterator, Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from zoomnext.backends.graph_backend import DeferredSpans, GraphBackend
from zoomnext.backends.interface import Backend, BackendChoice
from zoomnext.backends.openvino_backend import RoundedModel, fixed_parts, nearest_floats
from zoomnext.core.stages import GLANCE, SIGNATURES, VIEW_NAMES, Stage
from zoomnext.core.threads import begun
from zoomnext.export.graph_layout import Span, spans_of
from zoomnext.export.shipped import GRAPHS, filled_graph, for_windows, graph_name
from zoomnext.weights.head_weights import SCREEN_RANGES
from zoomnext.weights.names import BURST_MODEL, checksum_of, locate_weights
from zoomnext.weights.native import Description, read_description

GLANCING = Span(VIEW_NAMES[-1:], [SIGNATURES], 1)


class ScreenBackends(NamedTuple):
    windows: Backend  # on smaller views, with the stage `GLANCE` too
    whole: Backend


def window_graph(weights: Path) -> Path:
    """It ships for the bundled burst model's architecture alone."""
    return GRAPHS / graph_name(for_windows(read_description(weights)))


def load_screen_ahead(precision: str, streams: int) -> None:
    """Begin to load it, if it needs no compiling."""
    if all(model.is_compiled() for _, _, model in _models(precision)):
        open_screen_backends(precision, streams)


@cache
def open_screen_backends(precision: str, streams: int) -> ScreenBackends:
    """Once compiled, windows load in a thread, and whole frames only if one is ever needed.

    `precision` is the job's, for what is not rounded to int8.
    """
    backends = []
    for description, spans, model in _models(precision):
        choice = BackendChoice("cpu", "openvino", model.floats)
        stages = DeferredSpans(spans, partial(model.open, streams))
        if not model.is_compiled():  # in this thread, which Ctrl-C can stop
            stages.loaded()
        elif GLANCE in spans:
            begun(stages.loaded)  # a failure comes again, to whoever runs a stage
        backends.append(GraphBackend(description, choice, stages.spans, streams, {GLANCE: Stage()}))
    return ScreenBackends(*backends)


def _models(precision: str) -> Iterator[tuple[Description, Mapping[str, Span], RoundedModel]]:
    whole = read_description(weights := locate_weights(BURST_MODEL))
    spans, floats = spans_of(whole.model, ()), nearest_floats(precision)
    for title, description, own in (
        ("the screen's windows", for_windows(whole), spans | {GLANCE: GLANCING}),
        ("the screen's whole frames", whole, spans),
    ):
        files = GRAPHS / graph_name(description), weights
        checksums, read = [*map(checksum_of, files)], partial(_parts, *files, own)
        yield description, own, RoundedModel(title, weights, checksums, SCREEN_RANGES, floats, read)


def _parts(graph: Path, weights: Path, spans: Mapping[str, Span]) -> dict[str, Any]:
    return fixed_parts(filled_graph(graph, weights), spans)
