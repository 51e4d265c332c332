"""A graph that runs in stages, whichever library runs each; and ONNX Runtime's stages."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from zoomnext.backends.devices import usable_cores
from zoomnext.backends.interface import Backend, BackendChoice
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.extras import require
from zoomnext.export.graph_files import read_onnx, require_onnx
from zoomnext.export.graph_layout import (
    LOGITS,
    PRESENCE_LOGITS,
    SIGNATURES,
    Arrays,
    graph_inputs,
    spans_of,
)
from zoomnext.media.views import Views
from zoomnext.weights.native import Description

Stage = Callable[[Arrays], Arrays]  # threads may call it at once
_ERRORS_ONLY = 3


class GraphBackend(Backend):
    """`stages` follow `spans_of`: an image model's whole graph, or another's two halves."""

    def __init__(
        self, description: Description, choice: BackendChoice, stages: Sequence[Stage], streams: int
    ) -> None:
        self.config, self.preprocessing = description.model, description.preprocessing
        self.choice, self.streams = choice, streams
        self.calibration, self._stages = description.calibration, stages

    def run(self, pictures: Sequence[Views]) -> np.ndarray:
        if self.config.presence:
            return self.run_with_signatures(pictures)[0]
        # A clip of identical frames has no motion, and gives the still's result.
        frames = self.config.frames
        return np.stack([self.decode([self.encode(views)] * frames)[0] for views in pictures])

    def run_with_signatures(self, pictures: Sequence[Views]) -> tuple[np.ndarray, np.ndarray]:
        encoded = [self.encode(views) for views in pictures]
        logits, signatures = (
            np.concatenate([x[name] for x in encoded]) for name in (LOGITS, SIGNATURES)
        )
        return sigmoid(logits[:, 0]), signatures

    def compare(self, signatures: np.ndarray) -> np.ndarray:
        return self._stages[1]({SIGNATURES: signatures})[PRESENCE_LOGITS]

    def encode(self, frame: Views) -> Arrays:
        return self._stages[0](graph_inputs([frame]))

    def decode(self, clip: Sequence[Arrays]) -> np.ndarray:
        arrays = {name: np.concatenate([frame[name] for frame in clip]) for name in clip[0]}
        for stage in self._stages[1:]:
            arrays = stage(arrays)
        return sigmoid(arrays[LOGITS][:, 0])


def sigmoid(logits: np.ndarray) -> np.ndarray:
    with np.errstate(over="ignore"):  # 1 / (1 + inf) is the right 0
        return 1 / (1 + np.exp(-logits))


def open_onnx(path: Path, streams: int = 1) -> GraphBackend:
    """On the CPU, in float32."""
    model, description = read_onnx(path)
    try:
        stages = [_onnx_stage(part, streams) for part in _onnx_parts(model, description)]
    except Exception as error:  # ONNX Runtime's errors have no common base
        raise ZoomNextError(
            f"{path}: ONNX Runtime cannot load it ({' '.join(str(error).split())[:200]}). "
            "Export it again."
        ) from error
    return GraphBackend(description, BackendChoice("cpu", "onnx", "fp32"), stages, streams)


def _onnx_parts(model: Any, description: Description) -> list[Any]:
    inputs, outputs = ([x.name for x in side] for side in (model.graph.input, model.graph.output))
    spans = spans_of(description.model, outputs)
    if len(spans) == 1:
        return [model]
    extractor = require_onnx().utils.Extractor(model)
    return [
        extractor.extract_model([x for x in span.inputs if x in inputs + outputs], [*span.outputs])
        for span in spans
    ]


def _onnx_stage(model: Any, streams: int) -> Stage:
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
