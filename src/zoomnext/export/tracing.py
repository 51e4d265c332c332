"""A network as a graph for OpenVINO or ONNX Runtime, with a batch of any size.

The shipped graphs come from `torch.export`. A conversion that a job or a user waits for uses the
deprecated TorchScript tracer instead, because `torch.export` takes two to several times as long.
"""

import io
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from zoomnext.core.errors import ZoomNextError
from zoomnext.core.stages import (
    BOX,
    CLICKS,
    COMPARE,
    CROPS,
    CUE_NAMES,
    CUE_SIDE,
    CUES,
    DECODE,
    EDGE_SIDE,
    EMBEDDINGS,
    ENCODE,
    HINT_SIDE,
    HINTS,
    LOGITS,
    MOST_CLICKS,
    PIXELS,
    PROMPT_SIDE,
    ROUGH,
    SEGMENT,
    VIEW,
    VIEW_NAMES,
)
from zoomnext.export.folding import fold_embedding, fold_for_export, fold_prompt, hold
from zoomnext.export.graph_files import require_onnx, require_openvino
from zoomnext.media.views import Views
from zoomnext.model.cue_network import CueNetwork
from zoomnext.model.edge_network import EdgeNetwork
from zoomnext.model.embedding_network import EmbeddingNetwork
from zoomnext.model.network import ZoomNeXt
from zoomnext.model.network_stages import run_stage
from zoomnext.model.prompt_network import PromptNetwork
from zoomnext.model.view_tensors import batch_views
from zoomnext.weights.native import is_counter

OPSET = 17  # the first with LayerNormalization
_FoldAndRun = Callable[[list[Tensor]], dict[str, Tensor]]


def example_inputs(network: ZoomNeXt, clips: int = 1) -> dict[str, Tensor]:
    """A graph's inputs, in order. The first axis of each is N."""
    count, sides = clips * network.config.frames, network.preprocessing.sides
    return {
        name: torch.zeros(count, side, side, 3, dtype=torch.uint8)
        for name, side in zip(VIEW_NAMES, sides, strict=True)
    }


def named_outputs(network: ZoomNeXt, inputs: Sequence[Tensor]) -> dict[str, Tensor]:
    """All that a graph computes from its inputs."""
    views = {
        name: view.float().permute(0, 3, 1, 2) / 255
        for name, view in zip(VIEW_NAMES, inputs, strict=True)
    }
    if network.config.frames > 1:
        encoded = run_stage(network, ENCODE, views)
        return run_stage(network, DECODE, encoded) | encoded
    outputs = run_stage(network, SEGMENT, views)
    if network.config.presence:
        outputs |= run_stage(network, COMPARE, outputs)
    return outputs


@torch.inference_mode()
def torch_logits(network: ZoomNeXt, clip: Sequence[Views]) -> np.ndarray:
    """What a graph of this network must give."""
    return network(*batch_views(clip)).numpy()


class _Graph(nn.Module):
    def __init__(self, network: ZoomNeXt) -> None:
        super().__init__()
        self.network = network
        self.output_names: list[str] = []  # known once it has run
        self.eval()

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        outputs = named_outputs(self.network, inputs)
        self.output_names = list(outputs)
        return tuple(outputs.values())


class _EncoderGraph(nn.Module):
    def __init__(self, network: ZoomNeXt) -> None:
        super().__init__()
        self.network = network

    def forward(self, view: Tensor) -> tuple[Tensor, ...]:
        levels = self.network.extract_view(view.float().permute(0, 3, 1, 2) / 255)
        return tuple(level.permute(0, 2, 3, 1) for level in levels)


class _GraphWithoutWeights(nn.Module):
    """The tensors are inputs, and folding them is part of the graph.

    So the folding rules are written once, and whoever fills the graph need not know them.
    """

    def __init__(self, network: nn.Module, fold_and_run: _FoldAndRun) -> None:
        super().__init__()
        self._network = lambda: network  # hidden, or its own tensors would be exported too
        self._fold_and_run = fold_and_run

    def forward(self, inputs: list[Tensor], tensors: dict[str, Tensor]) -> dict[str, Tensor]:
        for key, tensor in tensors.items():
            owner, _, name = key.rpartition(".")
            hold(self._network().get_submodule(owner), name, tensor)
        return self._fold_and_run(inputs)


def openvino_graph_without_weights(network: ZoomNeXt) -> Any:
    """Of an unfolded network, which this uses up. Each tensor is an input under its own name."""
    inputs = example_inputs(network, clips=2)  # a size of 1 would be taken for a constant
    return _without_weights(
        network, lambda x: named_outputs(fold_for_export(network), x), inputs, network.config.frames
    )


def embedding_graph_without_weights(network: EmbeddingNetwork) -> Any:
    inputs = {CROPS: torch.zeros(2, network.side, network.side, 3, dtype=torch.uint8)}
    return _without_weights(network, lambda x: {EMBEDDINGS: fold_embedding(network)(*x)}, inputs, 1)


def prompt_graph_without_weights(network: PromptNetwork) -> Any:
    inputs = {
        VIEW: torch.zeros(2, PROMPT_SIDE, PROMPT_SIDE, 3, dtype=torch.uint8),
        BOX: torch.zeros(2, 4),
        CLICKS: torch.zeros(2, MOST_CLICKS, 3),
        HINTS: torch.zeros(2, 2, HINT_SIDE, HINT_SIDE),
    }
    return _without_weights(network, lambda x: fold_prompt(network)(*x), inputs, 1)


def cue_graph_without_weights(network: CueNetwork) -> Any:
    inputs = {CUES: torch.zeros(2, len(CUE_NAMES), CUE_SIDE, CUE_SIDE)}
    return _without_weights(network, lambda x: network(*x), inputs, 1)


def edge_graph_without_weights(network: EdgeNetwork) -> Any:
    inputs = {
        PIXELS: torch.zeros(2, EDGE_SIDE, EDGE_SIDE, 3, dtype=torch.uint8),
        ROUGH: torch.zeros(2, 1, EDGE_SIDE, EDGE_SIDE),
    }
    return _without_weights(network, lambda x: {LOGITS: network(*x)}, inputs, 1)


@torch.no_grad()
def _without_weights(
    network: nn.Module, fold_and_run: _FoldAndRun, inputs: dict[str, Tensor], frames: int
) -> Any:
    tensors = {key: x for key, x in network.state_dict().items() if not is_counter(key)}
    clips: Any = torch.export.Dim("clips")
    shapes = torch.export.ShapesCollection()
    for example in inputs.values():
        shapes[example] = {0: frames * clips if frames > 1 else clips}
    graph, arguments = _GraphWithoutWeights(network, fold_and_run), (list(inputs.values()), tensors)
    program = torch.export.export(graph, arguments, dynamic_shapes=shapes)
    return _to_openvino(program, inputs, tensors, program.call_spec.out_spec.context)


def openvino_graph(network: ZoomNeXt) -> Any:
    """Of the network as it is given, folded or not."""
    graph, inputs = _Graph(network), example_inputs(network)
    with _tracing(network, "OpenVINO"):
        traced = torch.jit.trace(graph, tuple(inputs.values()), check_trace=False)
        return _to_openvino(traced, inputs, {}, graph.output_names)


def openvino_encoder_graph(network: ZoomNeXt, side: int) -> Any:
    """From one "view" to the encoder's levels, all channels-last."""
    view = torch.zeros(1, side, side, 3, dtype=torch.uint8)
    levels = [f"level_{x}" for x in range(len(network.units))]
    with _tracing(network, "OpenVINO"):
        traced = torch.jit.trace(_EncoderGraph(network), view, check_trace=False)
        model = _to_openvino(traced, {"view": view}, {}, levels)
    model.reshape(list(view.shape))
    return model


def onnx_graph(network: ZoomNeXt) -> Any:
    """Of the network as it is given, folded or not."""
    graph, inputs, written = _Graph(network), example_inputs(network), io.BytesIO()
    with _tracing(network, "ONNX"):
        graph(*inputs.values())
        torch.onnx.export(
            graph,
            tuple(inputs.values()),
            written,  # type: ignore[arg-type]
            dynamo=False,
            opset_version=OPSET,
            input_names=list(inputs),
            output_names=graph.output_names,
            dynamic_axes={name: {0: "N"} for name in (*inputs, *graph.output_names)},
        )
    return require_onnx().load_from_string(written.getvalue())


def _to_openvino(
    traced: object, inputs: dict[str, Tensor], tensors: dict[str, Tensor], outputs: Sequence[str]
) -> Any:
    ov = require_openvino()
    shapes = {name: [-1, *x.shape[1:]] for name, x in inputs.items()}
    shapes |= {key: list(x.shape) for key, x in tensors.items()}
    types = [ov.Type(x.numpy().dtype) for x in (inputs | tensors).values()]
    described = zip(map(ov.PartialShape, shapes.values()), types, strict=True)
    model = ov.convert_model(traced, input=list(described))
    # Compiling hands the names of a layer that it drops to an output, which then goes by them.
    for node in model.get_ops():
        for inner in node.outputs():
            inner.get_tensor().set_names(set())
    for port, name in zip([*model.inputs, *model.outputs], [*shapes, *outputs], strict=True):
        port.get_tensor().set_names({name})
    return model


@contextmanager
def _tracing(network: ZoomNeXt, target: str) -> Iterator[None]:
    # The tracer warns of its own end, and of every size that becomes a constant. Only the batch is
    # meant to vary, and each export is compared with the network before it is kept.
    with warnings.catch_warnings(action="ignore"), torch.no_grad():
        try:
            yield
        except OSError:
            raise
        except Exception as error:  # the converters' errors have no common base
            cause = " ".join(str(error).split())[:300]
            raise ZoomNextError(
                f"This {network.config.encoder} model cannot be converted to {target} ({cause}). "
                "Run it with --backend torch, or export it as safetensors."
            ) from error
