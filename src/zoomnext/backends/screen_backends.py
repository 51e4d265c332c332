"""The bundled burst model as the screen runs it: at a glance, on windows, and on whole frames."""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from threading import Event
from typing import Any, NamedTuple

from zoomnext.backends.graph_backend import CompiledSpan, DeferredSpans, GraphBackend
from zoomnext.backends.interface import Backend, BackendChoice
from zoomnext.backends.openvino_backend import compile_rounded, fixed_part, rounded_precision
from zoomnext.core.console import say
from zoomnext.core.stages import GLANCE, SIGNATURES, VIEW_NAMES, Stage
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


@cache
def open_screen_backends(streams: int) -> ScreenBackends:
    """It returns at once: windows load in a thread, and whole frames if one is ever needed."""
    description = read_description(weights := locate_weights(BURST_MODEL))
    spans, pool, is_new = spans_of(description.model, ()), ThreadPoolExecutor(1), Event()

    def deferred(own: Description, spans: Mapping[str, Span]) -> tuple[DeferredSpans, Backend]:
        files = GRAPHS / graph_name(own), weights

        def read() -> dict[str, Any]:
            model = filled_graph(*files)
            if not is_new.is_set():
                say("Compiling the screen for this processor. This happens once.")
            is_new.set()
            return {stage: fixed_part(model.clone(), span) for stage, span in spans.items()}

        def load() -> Mapping[str, CompiledSpan]:
            checksums = [*map(checksum_of, files)]
            return compile_rounded(read, SCREEN_RANGES, weights, checksums, streams)

        stages = DeferredSpans(spans, load)
        choice = BackendChoice("cpu", "openvino", rounded_precision())
        return stages, GraphBackend(own, choice, stages.spans, streams, {GLANCE: Stage()})

    of_windows, windows = deferred(for_windows(description), spans | {GLANCE: GLANCING})
    of_whole, whole = deferred(description, spans)

    def load_ahead() -> None:
        of_windows.loaded()
        if is_new.is_set():  # so that one job, and not two, waits for the compiler
            of_whole.loaded()

    pool.submit(load_ahead)  # a failure comes again, to whoever runs a stage
    pool.shutdown(wait=False)
    return ScreenBackends(windows, whole)
