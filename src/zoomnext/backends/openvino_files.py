"""Writing and reading OpenVINO models: an .xml graph, and its weights in a .bin beside it."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import torch

from zoomnext.backends.graph_runtime import VIEW_NAMES, usage_of
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.extras import require
from zoomnext.core.files import sha256_of
from zoomnext.weights.native import METADATA_KEY, Description

if TYPE_CHECKING:
    from zoomnext.model.network import ZoomNeXt

# OpenVINO itself would compute with any .bin that is long enough.
_CHECKSUM_KEY = "zoomnext_bin_sha256"
_CHECKSUM_TO_COME = "checksum-to-come"


def require_openvino() -> Any:
    return require("openvino", "An OpenVINO model")


def write_openvino(network: "ZoomNeXt", path: Path) -> None:
    """The network as it is given, with a batch of any size."""
    from zoomnext.backends.tracing import Graph, converting

    ov = require_openvino()
    graph = Graph(network)
    example = graph.example()
    with converting(network, "OpenVINO"):
        traced = torch.jit.trace(graph, example, check_trace=False)
        inputs = [(ov.PartialShape([-1, *view.shape[1:]]), ov.Type.u8) for view in example]
        model = ov.convert_model(traced, input=inputs)
    names = [*VIEW_NAMES, *graph.output_names()]
    for port, name in zip([*model.inputs, *model.outputs], names, strict=True):
        port.get_tensor().set_names({name})
    description = Description(network.config, network.preprocessing)
    model.set_rt_info(description.to_json(), METADATA_KEY)
    model.set_rt_info(usage_of(description), "usage")
    save_openvino(model, path)


def save_openvino(model: Any, path: Path) -> None:
    model.set_rt_info(_CHECKSUM_TO_COME, _CHECKSUM_KEY)
    try:
        require_openvino().save_model(model, path, compress_to_fp16=False)
    except RuntimeError as error:
        raise ZoomNextError(
            f"{path} could not be written. Check the folder's permissions and free space."
        ) from error
    checksum = sha256_of(path.with_suffix(".bin"))
    path.write_bytes(path.read_bytes().replace(_CHECKSUM_TO_COME.encode(), checksum.encode()))


def read_openvino(path: Path) -> tuple[Any, Description]:
    weights = path.with_suffix(".bin")
    if not weights.is_file():
        raise ZoomNextError(f"{path}: its weights, {weights.name}, are missing. Copy both files.")
    try:
        model = require_openvino().Core().read_model(path, weights)
    except RuntimeError as error:
        raise ZoomNextError(
            f"{path}: it or {weights.name} is cut short or damaged. Copy or export both again."
        ) from error

    def stored(key: str) -> str | None:
        return model.get_rt_info(key).astype(str) if model.has_rt_info(key) else None

    description = Description.from_json(stored(METADATA_KEY), path)
    if stored(_CHECKSUM_KEY) != sha256_of(weights):
        raise ZoomNextError(
            f"{weights} is damaged, or belongs to another model than {path.name}. "
            "Copy or export both again."
        )
    return model, description
