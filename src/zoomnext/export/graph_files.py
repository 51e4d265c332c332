"""Graph files: OpenVINO's .xml with its weights in a .bin beside it, and ONNX."""

from pathlib import Path
from typing import Any

from zoomnext.core.errors import ZoomNextError
from zoomnext.core.extras import require
from zoomnext.core.files import sha256_of
from zoomnext.export.graph_layout import usage_of
from zoomnext.weights.names import checksum_of
from zoomnext.weights.native import METADATA_KEY, Description

# OpenVINO itself would compute with any .bin that is long enough.
_CHECKSUM_KEY = "zoomnext_bin_sha256"
_CHECKSUM_TO_COME = "checksum-to-come"


def require_openvino() -> Any:
    return require("openvino", "An OpenVINO model")


def require_onnx() -> Any:
    require("onnxruntime", "An ONNX model")
    return require("onnx", "An ONNX model")


def metadata_of(description: Description) -> dict[str, str]:
    return {METADATA_KEY: description.to_json(), "usage": usage_of(description)}


def save_openvino(model: Any, description: Description, path: Path) -> None:
    for key, text in (metadata_of(description) | {_CHECKSUM_KEY: _CHECKSUM_TO_COME}).items():
        model.set_rt_info(text, key)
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
    if stored(_CHECKSUM_KEY) != checksum_of(weights):
        raise ZoomNextError(
            f"{weights} is damaged, or belongs to another model than {path.name}. "
            "Copy or export both again."
        )
    return model, description


def save_onnx(model: Any, description: Description, path: Path) -> None:
    require_onnx().helper.set_model_props(model, metadata_of(description))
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
