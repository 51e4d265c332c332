"""Importing optional packages, with their telemetry switched off first."""

import os
import sys
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from zoomnext.core.errors import ZoomNextError

_EXTRA_OF = {
    "distributed": "cluster",
    "fastapi": "app",
    "nncf": "int8",
    "onnx": "onnx",
    "onnxruntime": "onnx",
    "pillow_heif": "heic",
    "uvicorn": "app",
}
# What zoomnext-slim leaves out.
FULL_INSTALL_ONLY = ("lightning", "matplotlib", "tensorboard", "timm", "torch", "torchvision")


def switch_off_telemetry() -> None:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    if hub := sys.modules.get("huggingface_hub.constants"):  # it read the variable on import
        hub.HF_HUB_DISABLE_TELEMETRY = True  # type: ignore[attr-defined]
    # OpenVINO and NNCF use a silent stand-in when this package cannot be imported.
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]


def require(module: str, purpose: str) -> Any:
    """Import a package that is optional or that calls home by default."""
    switch_off_telemetry()
    try:
        return import_module(module)
    except ImportError as error:
        package = module.partition(".")[0]
        raise ZoomNextError(
            f"{purpose} needs {package} ({error}). {remedy_for(package)}"
        ) from error


def has_torch() -> bool:
    """Without importing it. timm counts too: an environment may hold torch for its own reasons."""
    return all(find_spec(package) for package in ("torch", "timm"))


def require_torch(purpose: str, alternative: str = "") -> Any:
    if not has_torch():
        message = f"{purpose} needs torch and timm. {remedy_for('torch')} {alternative}"
        raise ZoomNextError(message.strip())
    return require("torch", purpose)


def remedy_for(package: str) -> str:
    if package in FULL_INSTALL_ONLY:
        # Both distributions own the same files, so the order matters.
        removal = "`pip uninstall zoomnext-slim`, then " if _is_slim() else ""
        return f"For the full install, run {removal}`pip install .` in zoomnext's folder."
    if extra := _EXTRA_OF.get(package):
        wanted = f"{'./slim' if _is_slim() else '.'}[{extra}]"
        return f"Install the '{extra}' extra: pip install \"{wanted}\" in zoomnext's folder"
    return f"Install it: pip install {package}"


def _is_slim() -> bool:
    from importlib.metadata import distributions  # only a message waits for it

    return any(distributions(name="zoomnext-slim"))
