"""The stages that outline from a prompt. They have weights of their own, like the embedding's."""

from typing import Any, NamedTuple

from zoomnext.backends.devices import native_precisions, resolve_device
from zoomnext.backends.graph_backend import CompiledSpan
from zoomnext.backends.interface import BackendChoice
from zoomnext.backends.openvino_backend import compile_cached, fixed_part, openvino_precisions
from zoomnext.core.stages import (
    BOX,
    CLICKS,
    CUES,
    FEATURES,
    HINTS,
    IN_SIGHT,
    LOGITS,
    PROMPT,
    PROMPT_ENCODE,
    QUALITY,
    TEXTURES,
    VIEW,
    WEIGH,
)
from zoomnext.export.graph_layout import Span
from zoomnext.export.shipped import CUE_GRAPH, PROMPT_GRAPH, filled_cue_graph, filled_prompt_graph
from zoomnext.weights.head_weights import BASE_WEIGHTS, CUE_WEIGHTS, PROMPT_WEIGHTS
from zoomnext.weights.names import checksum_of

_SPANS = {
    PROMPT_ENCODE: Span([VIEW], [*FEATURES, TEXTURES], 1),
    PROMPT: Span([*FEATURES, BOX, CLICKS, HINTS], [LOGITS, QUALITY], 1),
}
_WEIGHING = Span([CUES], [LOGITS, QUALITY, IN_SIGHT], 1)


class PromptStages(NamedTuple):
    """Each takes an N of 1. Threads may call them at once."""

    encode: CompiledSpan  # only `KEYS` and `TEXTURES` are sure to be numpy arrays
    prompt: CompiledSpan
    weigh: CompiledSpan
    choice: BackendChoice


def open_prompt_stages(device: str = "auto") -> PromptStages:
    """In OpenVINO on the CPU, and in torch on a GPU."""
    if (device := resolve_device(device)) != "cpu":
        from zoomnext.backends.torch_backend import TorchPrompts

        choice = BackendChoice(device, "torch", native_precisions(device)[0])
        network = TorchPrompts(device, choice.precision)
        return PromptStages(network.encode, network.prompt, network.weigh, choice)

    def read() -> dict[str, Any]:
        model = filled_prompt_graph()
        parts = {stage: fixed_part(model.clone(), span) for stage, span in _SPANS.items()}
        return parts | {WEIGH: fixed_part(filled_cue_graph(), _WEIGHING)}

    sources = BASE_WEIGHTS, PROMPT_WEIGHTS, PROMPT_GRAPH, CUE_WEIGHTS, CUE_GRAPH
    choice = BackendChoice(device, "openvino", openvino_precisions()[0])
    spans = compile_cached(read, PROMPT_WEIGHTS, [*map(checksum_of, sources)], choice.precision, 1)
    return PromptStages(spans[PROMPT_ENCODE], spans[PROMPT], spans[WEIGH], choice)
