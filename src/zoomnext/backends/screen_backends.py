"""The bundled burst model as the screen runs it: at a glance, on windows, and on whole frames."""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

from zoomnext.backends.graph_backend import CompiledSpan, GraphBackend
from zoomnext.backends.interface import Backend, BackendChoice
from zoomnext.backends.openvino_backend import compile_rounded, fixed_part, rounded_precision
from zoomnext.core.stages import GLANCE, SIGNATURES, VIEW_NAMES, Stage
from zoomnext.export.graph_layout import Arrays, Span, spans_of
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
    spans, pool = spans_of(description.model, ()), ThreadPoolExecutor(1)
    whole = _Stages(weights, description, spans, streams)
    windows = _Stages(weights, for_windows(description), spans | {GLANCE: GLANCING}, streams)

    def load() -> None:
        windows.compiled()
        if windows.is_new:  # so that one job, and not two, waits for the compiler
            whole.compiled()

    pool.submit(load)  # a failure comes again, to whoever runs a stage
    pool.shutdown(wait=False)
    return ScreenBackends(windows.backend(), whole.backend())


class _Stages:
    """Those of one graph, which are compiled or loaded when they are first needed."""

    def __init__(
        self, weights: Path, description: Description, spans: Mapping[str, Span], streams: int
    ) -> None:
        self._weights, self._description = weights, description
        self._spans, self._streams = spans, streams
        self._compiled: Mapping[str, CompiledSpan] = {}
        self._opening, self.is_new = Lock(), False

    def backend(self) -> Backend:
        def run(stage: str, arrays: Arrays) -> Arrays:
            return self.compiled()[stage](arrays)

        choice = BackendChoice("cpu", "openvino", rounded_precision())
        stages = {x: partial(run, x) for x in self._spans}
        return GraphBackend(self._description, choice, stages, self._streams, {GLANCE: Stage()})

    def compiled(self) -> Mapping[str, CompiledSpan]:
        with self._opening:
            if not self._compiled:
                files = GRAPHS / graph_name(self._description), self._weights
                read, checksums = partial(filled_graph, *files), [*map(checksum_of, files)]
                self._compiled = compile_rounded(
                    read, SCREEN_RANGES, self._cut, self._weights, checksums, self._streams
                )
            return self._compiled

    def _cut(self, model: Any) -> dict[str, Any]:
        self.is_new = True
        return {stage: fixed_part(model.clone(), span) for stage, span in self._spans.items()}
