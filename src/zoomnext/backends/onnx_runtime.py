"""ONNX Runtime, on the CPU and in float32."""

from pathlib import Path
from typing import Any

from zoomnext.backends.devices import usable_cores
from zoomnext.backends.graph_runtime import ENCODED_PREFIX, LOGITS, GraphBackend, Stage
from zoomnext.backends.interface import BackendChoice
from zoomnext.backends.onnx_files import read_onnx, require_onnx
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.extras import require

_ERRORS_ONLY = 3


def open_onnx(path: Path, streams: int = 1) -> GraphBackend:
    model, description = read_onnx(path)
    try:
        parts = [model] if description.model.frames == 1 else _halves(model)
        stages = [_stage(part, streams) for part in parts]
    except Exception as error:  # ONNX Runtime's errors have no common base
        raise ZoomNextError(
            f"{path}: ONNX Runtime cannot load it ({' '.join(str(error).split())[:200]}). "
            "Export it again."
        ) from error
    return GraphBackend(description, BackendChoice("cpu", "onnx", "fp32"), stages, streams)


def _halves(model: Any) -> list[Any]:
    views = [value.name for value in model.graph.input]
    encoded = [value.name for value in model.graph.output if value.name.startswith(ENCODED_PREFIX)]
    extractor = require_onnx().utils.Extractor(model)
    return [extractor.extract_model(views, encoded), extractor.extract_model(encoded, [LOGITS])]


def _stage(model: Any, streams: int) -> Stage:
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
