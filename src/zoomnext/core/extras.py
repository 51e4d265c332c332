"""Importing optional packages, with their telemetry switched off first."""

import os
import sys
from importlib import import_module
from typing import Any

from zoomnext.core.errors import ZoomNextError

_EXTRA_OF = {
    "distributed": "cluster",
    "gradio": "app",
    "nncf": "int8",
    "onnx": "onnx",
    "onnxruntime": "onnx",
    "pillow_heif": "heic",
}


def switch_off_telemetry() -> None:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    os.environ["GRADIO_ANALYTICS_ENABLED"] = "False"
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    if hub := sys.modules.get("huggingface_hub.constants"):  # it read the variable on import
        hub.HF_HUB_DISABLE_TELEMETRY = True  # type: ignore[attr-defined]
    # OpenVINO and NNCF use a silent stand-in when this package cannot be imported.
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]


def require(module: str, purpose: str) -> Any:
    """Import a package that is optional or that calls home by default."""
    switch_off_telemetry()
    package = module.partition(".")[0]
    try:
        return import_module(module)
    except ImportError as error:
        if package in _EXTRA_OF:
            extra = _EXTRA_OF[package]
            remedy = f"Install the '{extra}' extra: pip install \".[{extra}]\" in zoomnext's folder"
        else:
            remedy = f"Install it: pip install {package}"
        raise ZoomNextError(f"{purpose} needs {package} ({error}). {remedy}") from error
