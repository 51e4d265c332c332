"""A graph that runs in stages, whichever library runs each; and ONNX Runtime's stages."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
from pathlib import Path
from threading import Lock
from typing import Any

import numpy as np

from zoomnext.backends.devices import usable_cores
from zoomnext.backends.interface import Backend, BackendChoice, Rows, StageOutputs
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.extras import require
from zoomnext.core.stages import DECODE, ENCODE, LOGITS, MAPS, Stage, stages_of
from zoomnext.export.graph_files import read_onnx, require_onnx
from zoomnext.export.graph_layout import Arrays, spans_of
from zoomnext.weights.native import Description

CompiledSpan = Callable[[Arrays], Arrays]  # threads may call it at once
_ERRORS_ONLY = 3


class GraphBackend(Backend):
    """`spans` follow `spans_of`, and any `further` stages."""

    def __init__(
        self,
        description: Description,
        choice: BackendChoice,
        spans: Mapping[str, CompiledSpan],
        streams: int,
        further: Mapping[str, Stage] | None = None,
    ) -> None:
        self.config, self.preprocessing = description.model, description.preprocessing
        self.choice, self.streams = choice, streams
        self.calibration, self._spans = description.calibration, spans
        self._stages = {**stages_of(self.config), **(further or {})}

    def run(self, stage: str, arrays: Rows) -> StageOutputs:
        if self._stages[stage].together:
            outputs = self._spans[stage]({name: np.stack(x) for name, x in arrays.items()})
        else:
            outputs = one_by_one(self._spans.get(stage, self._still_as_clip), arrays)
        if LOGITS in outputs:
            outputs[MAPS] = sigmoid(outputs.pop(LOGITS)[:, 0])
        return outputs

    def _still_as_clip(self, views: Arrays) -> Arrays:
        """A clip of identical frames has no motion, and gives the still's result."""
        encoded = self._spans[ENCODE](views)
        clip = {name: x.repeat(self.config.frames, 0) for name, x in encoded.items()}
        return {LOGITS: self._spans[DECODE](clip)[LOGITS][:1]}


class DeferredSpans:
    """Spans that are loaded by the first thread to run one."""

    def __init__(
        self, stages: Iterable[str], load: Callable[[], Mapping[str, CompiledSpan]]
    ) -> None:
        self._load, self._loading = cache(load), Lock()
        self.spans: Mapping[str, CompiledSpan] = {x: partial(self._run, x) for x in stages}

    def loaded(self) -> Mapping[str, CompiledSpan]:
        with self._loading:
            return self._load()

    def _run(self, stage: str, arrays: Arrays) -> Arrays:
        return self.loaded()[stage](arrays)


def one_by_one(span: CompiledSpan, arrays: Rows) -> Arrays:
    """For a span that was compiled with an N of 1."""
    calls = [
        span({name: np.stack([x]) for name, x in zip(arrays, row, strict=True)})
        for row in zip(*arrays.values(), strict=True)
    ]
    return {name: np.concatenate([call[name] for call in calls]) for name in calls[0]}


def sigmoid(logits: np.ndarray) -> np.ndarray:
    with np.errstate(over="ignore"):  # 1 / (1 + inf) is the right 0
        return 1 / (1 + np.exp(-logits))


def open_onnx(path: Path, streams: int = 1) -> GraphBackend:
    """On the CPU, in float32."""
    model, description = read_onnx(path)
    try:
        parts = _onnx_parts(model, description)
        spans = {stage: _onnx_span(part, streams) for stage, part in parts.items()}
    except Exception as error:  # ONNX Runtime's errors have no common base
        raise ZoomNextError(
            f"{path}: ONNX Runtime cannot load it ({' '.join(str(error).split())[:200]}). "
            "Export it again."
        ) from error
    return GraphBackend(description, BackendChoice("cpu", "onnx", "fp32"), spans, streams)


def _onnx_parts(model: Any, description: Description) -> dict[str, Any]:
    inputs, outputs = ([x.name for x in side] for side in (model.graph.input, model.graph.output))
    spans = spans_of(description.model, outputs)
    if len(spans) == 1:
        return dict.fromkeys(spans, model)
    extractor = require_onnx().utils.Extractor(model)
    known = inputs + outputs
    return {
        stage: extractor.extract_model([x for x in span.inputs if x in known], [*span.outputs])
        for stage, span in spans.items()
    }


def _onnx_span(model: Any, streams: int) -> CompiledSpan:
    ort = require("onnxruntime", "An ONNX model")
    options = ort.SessionOptions()
    options.log_severity_level = _ERRORS_ONLY
    # Each calling thread computes too, and they share the pool's others.
    options.intra_op_num_threads = max(usable_cores() - streams, 0) + 1
    session = ort.InferenceSession(model.SerializeToString(), options, ["CPUExecutionProvider"])
    inputs = [value.name for value in session.get_inputs()]  # a view that is unused is not there
    outputs = [value.name for value in session.get_outputs()]
    return lambda arrays: dict(
        zip(outputs, session.run(outputs, {name: arrays[name] for name in inputs}), strict=True)
    )
