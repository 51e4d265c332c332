"""Exporting a model. Each file is read back and compared with its source before it is kept."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image

from zoomnext.core.errors import ZoomNextError
from zoomnext.core.extras import require, require_torch
from zoomnext.core.stages import LOGITS
from zoomnext.export.graph_files import (
    read_openvino,
    require_onnx,
    require_openvino,
    save_onnx,
    save_openvino,
)
from zoomnext.export.graph_layout import Arrays, graph_inputs
from zoomnext.export.shipped import filled_graph, shipped_graph
from zoomnext.media.views import make_views
from zoomnext.weights.names import kind_of
from zoomnext.weights.native import Description, read_description, read_tensors, write_tensors

SUFFIXES = {"onnx": ".onnx", "openvino": ".xml", "safetensors": ".safetensors"}
# Of the largest logit. Logits, because on an empty scene any two models' probabilities agree.
TOLERANCE = 1e-3


def files_of(out: Path) -> list[Path]:
    """In the order of writing: the file that names the other comes last."""
    return [out.with_suffix(".bin"), out] if out.suffix == ".xml" else [out]


def pattern(seed: int, width: int = 640, height: int = 480) -> np.ndarray:
    """An (H, W, 3) picture with detail at three scales."""
    random = np.random.default_rng(seed)
    layers = []
    for cells, weight in ((5, 0.55), (24, 0.3), (160, 0.15)):
        noise = Image.fromarray(random.integers(0, 256, (cells, cells, 3), dtype=np.uint8))
        layers.append(weight * np.array(noise.resize((width, height), Image.Resampling.BICUBIC)))
    return np.sum(layers, axis=0).astype(np.uint8)


def export(weights: Path, format: str, out: Path) -> float | None:
    """Returns the largest difference from torch's logits, or None if tensors were only copied."""
    _check_target(weights, format, out)
    if format == "onnx":
        require_onnx()
    copies = format == "safetensors" and shipped_graph(weights) is not None
    if not copies:
        require_torch(f"Exporting {weights.name} as {format}")
    out.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".exporting-", dir=out.parent) as folder:
        draft = Path(folder) / out.name
        difference = None
        if copies:
            _copy_with_encoder(weights, draft, out)
        else:
            difference = _convert(weights, format, draft, out)
        for file in files_of(out):
            draft.with_name(file.name).replace(file)
    return difference


def _copy_with_encoder(weights: Path, draft: Path, out: Path) -> None:
    tensors = read_tensors(weights)
    write_tensors(draft, tensors, replace(read_description(weights), hub_encoder=None))
    written = read_tensors(draft)
    if not all(np.array_equal(x, written[key]) for key, x in tensors.items()):
        raise ZoomNextError(
            f"{out} was not kept: read back, it is not {weights.name}. Check it and the disk."
        )


def _convert(weights: Path, format: str, draft: Path, out: Path) -> float:
    from zoomnext.export.folding import fold_for_export
    from zoomnext.export.tracing import onnx_graph, openvino_graph, torch_logits
    from zoomnext.model.checkpoints import load_model, write_weights

    network = load_model(weights)
    description = Description(network.config, network.preprocessing)
    if kind_of(weights) == "native":
        description = replace(read_description(weights), hub_encoder=None)
    clip = [make_views(pattern(x), network.preprocessing) for x in range(network.config.frames)]
    expected = torch_logits(network, clip)
    if format == "safetensors":
        write_weights(network, draft, self_contained=True)
        logits = torch_logits(load_model(draft), clip)
    elif format == "onnx":
        save_onnx(onnx_graph(fold_for_export(network)), description, draft)
        logits = _onnx_logits(draft, graph_inputs(clip))
    else:
        graph = shipped_graph(weights)
        model = filled_graph(graph, weights) if graph else openvino_graph(fold_for_export(network))
        save_openvino(model, description, draft)
        del model
        logits = _openvino_logits(draft, graph_inputs(clip))
    difference = float(np.abs(logits - expected).max())
    allowed = TOLERANCE * max(float(np.abs(expected).max()), 1)
    if not difference <= allowed:
        raise ZoomNextError(
            f"{out} was not kept: its logits differ from torch's by {difference:.2g}, "
            f"where rounding explains {allowed:.2g}. Run the weights with --backend torch."
        )
    return difference


def _onnx_logits(path: Path, views: Arrays) -> np.ndarray:
    """As another program would run the file."""
    session = require("onnxruntime", "An ONNX model").InferenceSession(
        path, providers=["CPUExecutionProvider"]
    )
    return session.run([LOGITS], {x.name: views[x.name] for x in session.get_inputs()})[0]


def _openvino_logits(path: Path, views: Arrays) -> np.ndarray:
    model = read_openvino(path)[0]
    model.reshape({name: list(view.shape) for name, view in views.items()})
    settings = {"INFERENCE_PRECISION_HINT": "f32", "ENABLE_CPU_PINNING": False}
    return require_openvino().Core().compile_model(model, "CPU", settings)(views)[LOGITS]


def _check_target(weights: Path, format: str, out: Path) -> None:
    suffix = SUFFIXES[format]
    if out.is_dir():
        raise ZoomNextError(f"{out} is a folder. Name a file, such as {out / f'model{suffix}'}.")
    if out.suffix != suffix:
        raise ZoomNextError(
            f"{out}: a model is recognised by its extension, which is {suffix} for {format}. "
            f"Use --out {out.with_suffix(suffix)}."
        )
    for file in files_of(out):
        if file.exists() and file.samefile(weights):
            raise ZoomNextError(f"{file} is the model being exported. Give another --out.")
        if file.exists() and not out.exists():
            raise ZoomNextError(
                f"{file} exists, and the weights of {out.name} would replace it. "
                "Move it, or give another --out."
            )
