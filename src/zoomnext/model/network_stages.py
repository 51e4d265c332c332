"""What each of `core.stages` computes in a network."""

from collections.abc import Mapping

from torch import Tensor

from zoomnext.core.stages import (
    COMPARE,
    DECODE,
    ENCODE,
    ENCODED_PREFIX,
    LOGITS,
    PRESENCE_LOGITS,
    SEGMENT,
    SIGNATURES,
    VIEW_NAMES,
)
from zoomnext.model.network import ZoomNeXt

Tensors = dict[str, Tensor]


def run_stage(network: ZoomNeXt, stage: str, inputs: Mapping[str, Tensor]) -> Tensors:
    """Views are as the network takes them: (N, 3, H, W), in [0, 1]."""
    return _STAGES[stage](network, inputs)


def _segment(network: ZoomNeXt, inputs: Mapping[str, Tensor]) -> Tensors:
    views = [inputs[name] for name in VIEW_NAMES]
    if network.presence is None:
        return {LOGITS: network(*views, stills=True)}
    logits, signatures = network.logits_and_signatures(*views)
    return {LOGITS: logits, SIGNATURES: signatures}


def _encode(network: ZoomNeXt, inputs: Mapping[str, Tensor]) -> Tensors:
    encoded = network.encode(*(inputs[name] for name in VIEW_NAMES))
    return {f"{ENCODED_PREFIX}{index}": x for index, x in enumerate(encoded)}


def _decode(network: ZoomNeXt, inputs: Mapping[str, Tensor]) -> Tensors:
    return {LOGITS: network.decode([inputs[f"{ENCODED_PREFIX}{x}"] for x in range(len(inputs))])}


def _compare(network: ZoomNeXt, inputs: Mapping[str, Tensor]) -> Tensors:
    assert network.presence is not None
    return {PRESENCE_LOGITS: network.presence(inputs[SIGNATURES])}


_STAGES = {SEGMENT: _segment, ENCODE: _encode, DECODE: _decode, COMPARE: _compare}
