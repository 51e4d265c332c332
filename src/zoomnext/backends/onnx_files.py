"""Writing and reading ONNX files."""

import io
from pathlib import Path
from typing import TYPE_CHECKING, Any

import torch

from zoomnext.backends.graph_runtime import VIEW_NAMES, usage_of
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.extras import require
from zoomnext.weights.native import METADATA_KEY, Description

if TYPE_CHECKING:
    from zoomnext.model.network import ZoomNeXt

OPSET = 17  # the first with LayerNormalization


def require_onnx() -> Any:
    require("onnxruntime", "An ONNX model")
    return require("onnx", "An ONNX model")


def write_onnx(network: "ZoomNeXt", path: Path) -> None:
    """The network as it is given, folded or not, with a batch of any size."""
    from zoomnext.backends.tracing import Graph, converting

    onnx = require_onnx()
    graph, written = Graph(network), io.BytesIO()
    outputs = graph.output_names()
    with converting(network, "ONNX"):
        torch.onnx.export(
            graph,
            graph.example(),
            written,  # type: ignore[arg-type]
            dynamo=False,
            opset_version=OPSET,
            input_names=list(VIEW_NAMES),
            output_names=outputs,
            dynamic_axes={name: {0: "N"} for name in (*VIEW_NAMES, *outputs)},
        )
    model = onnx.load_from_string(written.getvalue())
    description = Description(network.config, network.preprocessing)
    onnx.helper.set_model_props(
        model, {METADATA_KEY: description.to_json(), "usage": usage_of(description)}
    )
    path.write_bytes(model.SerializeToString())


def read_onnx(path: Path) -> tuple[Any, Description]:
    onnx = require_onnx()
    stored = path.read_bytes()
    try:
        model = onnx.load_from_string(stored)
    except Exception as error:  # protobuf's own
        raise ZoomNextError(
            f"{path}: this ONNX file is cut short or damaged. Copy or export it again."
        ) from error
    metadata = {entry.key: entry.value for entry in model.metadata_props}
    return model, Description.from_json(metadata.get(METADATA_KEY), path)
