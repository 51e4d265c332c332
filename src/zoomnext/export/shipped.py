"""The graphs that ship without weights, one per architecture, and filling one without torch.

`python -m zoomnext.export` makes them anew. Each is a zip file of an OpenVINO model whose inputs
are the views and, under their own names, the tensors of a weights file.
"""

from dataclasses import asdict, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from zoomnext.core.architecture import ModelConfig
from zoomnext.core.extras import require
from zoomnext.core.files import atomic_path
from zoomnext.core.stages import (
    CROP_SIDE,
    CUE_SIDE,
    EDGE_SIDE,
    EMBED,
    EMBEDDING_ENCODER,
    PROMPT,
    PROMPT_SIDE,
    REFINE,
    WEIGH,
)
from zoomnext.export.graph_files import require_openvino
from zoomnext.weights.adapters import Tensors
from zoomnext.weights.head_weights import (
    CUE_WEIGHTS,
    EDGE_WEIGHTS,
    PROMPT_WEIGHTS,
    cue_tensors,
    edge_tensors,
    prompt_tensors,
)
from zoomnext.weights.hub import HUB_ENCODERS, encoder_tensors
from zoomnext.weights.names import BURST_MODEL, bundled_names, kind_of, locate_weights
from zoomnext.weights.native import Description, check_tensors, read_description, read_tensors

GRAPHS = Path(__file__).parent / "graphs"
EMBEDDING_GRAPH = GRAPHS / f"{EMBEDDING_ENCODER}_{CROP_SIDE}_{EMBED}.zip"
PROMPT_GRAPH = GRAPHS / f"dinov2-small_{PROMPT_SIDE}_{PROMPT}.zip"
CUE_GRAPH = GRAPHS / f"cues_{CUE_SIDE}_{WEIGH}.zip"
EDGE_GRAPH = GRAPHS / f"edges_{EDGE_SIDE}_{REFINE}.zip"
HEAD_GRAPHS = EMBEDDING_GRAPH, PROMPT_GRAPH, CUE_GRAPH, EDGE_GRAPH  # these are of no bundled model
_WINDOW_SIZE = 168  # its largest view is 252, at which presence heads learn from staged bursts
_MEMBERS = ("graph.xml", "graph.bin")


def graph_name(description: Description) -> str:
    """All that a graph depends on. Defaults are left out, so a new setting renames no graph."""
    settings = asdict(replace(description.model, frame_spacing=None, context=0))
    encoder, defaults = settings.pop("encoder"), asdict(ModelConfig())
    changed = [
        "-".join(map(str, [name, *(x if isinstance(x, tuple) else [x])]))
        for name, x in settings.items()
        if x != defaults[name]
    ]
    return "_".join([encoder, str(description.preprocessing.size), *changed]) + ".zip"


def for_windows(description: Description) -> Description:
    """The same tensors on smaller views, as the screen runs them."""
    return replace(description, preprocessing=replace(description.preprocessing, size=_WINDOW_SIZE))


def shipped_architectures() -> dict[str, Description]:
    """By graph name: those of the bundled models, which their fine-tunes share."""
    descriptions = [read_description(locate_weights(name)) for name in bundled_names()]
    descriptions.append(for_windows(read_description(locate_weights(BURST_MODEL))))
    return {graph_name(description): description for description in descriptions}


def shipped_graph(weights: Path) -> Path | None:
    if kind_of(weights) != "native":
        return None
    name = graph_name(read_description(weights))
    return next((graph for graph in GRAPHS.iterdir() if graph.name == name), None)


def filled_graph(graph: Path, weights: Path) -> Any:
    """The OpenVINO model that converting these weights with torch would give."""
    return _filled(graph, read_tensors(weights), weights)


def filled_embedding_graph() -> Any:
    tensors = encoder_tensors(HUB_ENCODERS[EMBEDDING_ENCODER])
    return _filled(EMBEDDING_GRAPH, tensors, EMBEDDING_GRAPH)


def filled_prompt_graph() -> Any:
    return _filled(PROMPT_GRAPH, prompt_tensors(), PROMPT_WEIGHTS)


def filled_cue_graph() -> Any:
    return _filled(CUE_GRAPH, cue_tensors(), CUE_WEIGHTS)


def filled_edge_graph() -> Any:
    return _filled(EDGE_GRAPH, edge_tensors(), EDGE_WEIGHTS)


def _filled(graph: Path, tensors: Tensors, source: Path) -> Any:
    ov = require_openvino()
    with ZipFile(graph) as archive:
        model = ov.Core().read_model(*map(archive.read, _MEMBERS))
    # The graph's own inputs have a free N.
    places = {port.any_name: port for port in model.inputs if port.partial_shape.is_static}
    check_tensors(source, tensors, {key: list(port.shape) for key, port in places.items()})
    for key, port in places.items():
        constant = ov.op.Constant(tensors.pop(key))
        for reader in port.get_target_inputs():
            reader.replace_source_output(constant.output(0))
        model.remove_parameter(port.get_node())
    passes = require("openvino.passes", "An OpenVINO model")
    manager = passes.Manager()
    manager.register_pass(passes.ConstantFolding())
    manager.run_passes(model)
    return model


def write_graph(model: Any, path: Path) -> None:
    with TemporaryDirectory() as folder, atomic_path(path) as partial:
        require_openvino().save_model(model, Path(folder, _MEMBERS[0]), compress_to_fp16=False)
        with ZipFile(partial, "w") as archive:
            for name in _MEMBERS:  # a bare ZipInfo has no date, so the same graph is the same file
                archive.writestr(ZipInfo(name), Path(folder, name).read_bytes(), ZIP_DEFLATED, 9)
