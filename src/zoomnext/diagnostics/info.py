"""What `zoomnext info` says of a model and of this machine, in either install."""

from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path

from zoomnext import __version__
from zoomnext.backends.devices import find_gpus, native_precisions
from zoomnext.backends.openvino_backend import openvino_precisions
from zoomnext.core.extras import has_torch, require_torch
from zoomnext.export.graph_files import read_onnx, read_openvino
from zoomnext.export.shipped import shipped_graph
from zoomnext.weights.names import bundled_names, identify_weights, kind_of
from zoomnext.weights.native import Description, read_description

Rows = dict[str, object]  # None is not shown


def describe(weights: Path) -> Rows:
    kind = kind_of(weights)
    if kind in ("onnx", "openvino"):
        description = (read_onnx if kind == "onnx" else read_openvino)(weights)[1]
        model = _architecture(description) | {"runs in": f"the {kind} backend, in either install"}
    elif kind == "native" and not has_torch():
        model = _architecture(read_description(weights)) | _install_for(weights)
    else:
        model = _network(weights) | _install_for(weights)
    return {"weights": weights, "sha256": identify_weights(weights)[1]} | model | _machine()


def _architecture(description: Description) -> Rows:
    return {
        **asdict(description.model),
        "view sizes": ", ".join(map(str, description.preprocessing.sides)),
        "resize": description.preprocessing.resize,
        "downloads": description.hub_encoder and description.hub_encoder.repo,
    }


def _install_for(weights: Path) -> Rows:
    return {"runs in": "either install" if shipped_graph(weights) else "the full install only"}


def _network(weights: Path) -> Rows:
    require_torch(f"Reading {weights.name}")
    from zoomnext.model.checkpoints import load_model
    from zoomnext.model.network import count_flops, count_parameters

    network = load_model(weights)
    source = network.hub_origin.source if network.hub_origin else None
    total, encoder = count_parameters(network), count_parameters(network.encoder)
    return _architecture(Description(network.config, network.preprocessing, source)) | {
        "parameters": f"{total / 1e6:.3f} M, of which {encoder / 1e6:.3f} M in the encoder",
        "GFLOPs": f"{count_flops(network) / 1e9:.1f} a picture, attention included",
    }


def _machine() -> Rows:
    gpus = find_gpus()
    devices = {gpu: native_precisions(gpu) for gpu in gpus.usable} | {"cpu": openvino_precisions()}
    torch = f"torch {version('torch')}" if has_torch() else "no torch (the slim install)"
    return {
        "devices": "; ".join(f"{name} ({', '.join(x)})" for name, x in devices.items()),
        "not usable": "; ".join(f"{name}: {x}" for name, x in gpus.unusable.items()) or None,
        "bundled models": ", ".join(bundled_names()),
        "versions": f"zoomnext {__version__}, OpenVINO {version('openvino')}, {torch}",
    }
