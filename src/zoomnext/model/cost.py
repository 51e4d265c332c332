"""How large a network is and how much arithmetic it does."""

import copy

import torch
from torch.utils.flop_counter import FlopCounterMode

from zoomnext.model.network import ZoomNeXt


def count_parameters(module: torch.nn.Module) -> int:
    return sum(parameter.numel() for parameter in module.parameters())


def count_flops(network: ZoomNeXt) -> int:
    """Per picture, attention included. A multiply-add is two."""
    # On the meta device nothing is computed, and attention runs as the products that it is.
    shapes_only = copy.deepcopy(network).eval().requires_grad_(False).to("meta")
    frames = network.config.frames
    views = [
        torch.empty(frames, 3, side, side, device="meta") for side in network.preprocessing.sides
    ]
    with FlopCounterMode(display=False) as counter:
        shapes_only(*views)
    return counter.get_total_flops() // frames
