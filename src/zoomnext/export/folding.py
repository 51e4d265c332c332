"""Turning a trained network into its fastest equal for inference.

The fused units copy no map only to cut it up or reorder it. Each takes a unit whose BatchNorms are
folded, and computes the same function.

Folding is itself traced into the shipped graphs. So it changes no tensor in place, and keeps its
results with `hold`: the tracer would lose sight of a tensor that is wrapped as a Parameter.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import cast

import numpy as np
import torch
from PIL import Image
from timm.models import is_model_in_modules
from timm.models.vision_transformer import VisionTransformer
from torch import Tensor, nn
from torch.nn import functional as F

from zoomnext.core.stages import PROMPT_SIDE
from zoomnext.export.fused_blocks import fuse_blocks
from zoomnext.model.embedding_network import EmbeddingNetwork
from zoomnext.model.encoders import PATCH, Dinov2Encoder
from zoomnext.model.granularity import GatedGroups, GranularityPerception
from zoomnext.model.layers import is_traced, resize
from zoomnext.model.network import ZoomNeXt
from zoomnext.model.prompt_network import PromptNetwork
from zoomnext.model.scale_integration import ScaleIntegration, pool_down

# In these timm families a BatchNorm registered right after a convolution is its only reader.
_FOLDABLE_FAMILIES = ("resnet", "efficientnet")


def fold_for_inference(network: ZoomNeXt) -> ZoomNeXt:
    """For eager torch, in place. The network can no longer be trained or saved."""
    return _fold(network).to(memory_format=torch.channels_last)


def hold(module: nn.Module, name: str, tensor: Tensor | None) -> None:
    delattr(module, name)
    module.register_buffer(name, tensor)


@torch.no_grad()
def _fold(network: ZoomNeXt) -> ZoomNeXt:
    """Fold BatchNorm, fuse what gains by it, and pin position embeddings."""
    network.eval().requires_grad_(False)
    parts: list[nn.Module] = [network.compression, network.units, network.head]
    # In a researcher's own unit, a BatchNorm need not read the convolution before it.
    parts += [merge for merge in network.merges if isinstance(merge, ScaleIntegration)]
    if isinstance(network.encoder, Dinov2Encoder):
        fuse_blocks(network.encoder.vit)
        for side in network.preprocessing.sides:
            network.encoder.pin_positions(side, _positions(network.encoder.vit, side // PATCH))
    elif is_model_in_modules(network.config.encoder, _FOLDABLE_FAMILIES):
        parts.append(network.encoder)
    for parent in [module for part in parts for module in part.modules()]:
        for (_, conv), (norm_name, norm) in pairwise(list(parent.named_children())):
            if isinstance(conv, nn.Conv2d) and isinstance(norm, nn.BatchNorm2d):
                _fold_norm(conv, norm)
                # timm's EfficientNet keeps the activation inside its BatchNorm.
                setattr(parent, norm_name, getattr(norm, "act", nn.Identity()))
    for level, merge in enumerate(network.merges):
        if isinstance(merge, ScaleIntegration) and "main" in merge.names:
            network.merges[level] = FusedScaleIntegration(merge)
    return network


@torch.no_grad()
def fold_embedding(network: EmbeddingNetwork) -> EmbeddingNetwork:
    vit = network.eval().requires_grad_(False).encoder.vit
    fuse_blocks(vit)
    network.register_buffer("positions", _positions(vit, network.side // PATCH), False)
    return network


@torch.no_grad()
def fold_prompt(network: PromptNetwork) -> PromptNetwork:
    encoder = cast(
        Dinov2Encoder, fold_for_export(network.eval().requires_grad_(False).base).encoder
    )
    encoder.pin_positions(PROMPT_SIDE, _positions(encoder.vit, PROMPT_SIDE // PATCH))
    return network


def _fold_norm(conv: nn.Conv2d, norm: nn.BatchNorm2d) -> None:
    mean, variance = norm.get_buffer("running_mean"), norm.get_buffer("running_var")
    scale = norm.weight * torch.rsqrt(variance + norm.eps)
    hold(conv, "weight", conv.weight * scale[:, None, None, None])
    hold(conv, "bias", (-mean if conv.bias is None else conv.bias - mean) * scale + norm.bias)


def fold_for_export(network: ZoomNeXt) -> ZoomNeXt:
    """Also trade copies for more and narrower layers, which only eager torch pays for."""
    _fold(network)
    for level, unit in enumerate(network.units):
        if isinstance(unit, GranularityPerception):
            network.units[level] = FusedGranularityPerception(unit)
    return network


class FusedScaleIntegration(nn.Module):
    """MHSIU with its heads as groups of one convolution, in place of a batch of their own."""

    def __init__(self, unit: ScaleIntegration) -> None:
        super().__init__()
        self.names, self.heads = unit.names, unit.heads
        self.before_resize, self.after_resize = unit.before_resize, unit.after_resize
        views, heads = len(self.names), self.heads
        channels = torch.arange(unit.to_keys.conv.out_channels).view(views, heads, -1)
        reduce, mix, score = (x for x in unit.attention.modules() if isinstance(x, nn.Conv2d))
        scores = _conv(
            _block_diagonal(score.weight, heads),
            _bias(score).repeat(heads),
        )
        self.attention = nn.Sequential(
            _outputs(unit.to_keys.conv, channels.transpose(0, 1).flatten()),  # (head, view, d)
            nn.ReLU(inplace=True),
            _repeated(reduce, heads),
            nn.ReLU(inplace=True),
            _repeated(mix, heads),
            nn.ReLU(inplace=True),
            _outputs(scores, torch.arange(heads * views).view(heads, views).T.flatten()),
        )
        self.to_values = nn.ModuleList(_outputs(unit.to_values.conv, x.flatten()) for x in channels)
        # These only copy a head's weight to each of its channels, which a convolution does fastest.
        copies = torch.eye(views * heads).repeat_interleave(channels.shape[2], 0)[..., None, None]
        self.spreads = nn.ModuleList(_conv(weight, None) for weight in copies.chunk(views))

    def forward(self, views: list[Tensor]) -> Tensor:
        named = dict(zip(self.names, views, strict=True))
        height, width = (int(side) for side in named["main"].shape[2:])
        for name, block in self.before_resize.items():
            to_main_size = _pool_down if name == "large" else resize
            named[name] = to_main_size(block(named[name]), (height, width))
        stacked = torch.cat([self.after_resize[x](named[x]) for x in self.names[::-1]], 1)
        scores = self.attention(stacked)  # (N, view M, H, W)
        weights = scores.reshape(-1, len(views), self.heads * height * width).softmax(1)
        weights = weights.reshape(-1, len(views) * self.heads, height, width)
        first, *others = (
            F.relu(to_values(stacked), inplace=True) * spread(weights)
            for to_values, spread in zip(self.to_values, self.spreads, strict=True)
        )
        return sum(others, first)


class FusedGranularityPerception(GatedGroups):
    """RGPU with a convolution for each slice that the unit would cut from a wider one."""

    def __init__(self, unit: GranularityPerception) -> None:
        super().__init__()
        self.expand = _slices(unit.expand.conv, unit.group_width)
        convs = (x for x in unit.groups.modules() if isinstance(x, nn.Conv2d))
        self.groups = nn.ModuleList(_slices(conv, unit.group_width) for conv in convs)
        self.gate, self.temporal, self.fuse = unit.gate, unit.temporal, unit.fuse

    def values_and_gates(self, x: Tensor) -> Iterator[tuple[Tensor, Tensor]]:
        hand_over: list[Tensor] = []
        for expand, slices in zip(self.expand, self.groups, strict=True):
            group = F.relu(expand(x), inplace=True)
            group = torch.cat([group, *hand_over], 1) if hand_over else group
            value, *hand_over, gate = (
                F.relu(conv(group), inplace=True) for conv in slices.children()
            )
            yield value, gate


def _positions(vit: VisionTransformer, grid: int) -> Tensor:
    """timm's antialiased bicubic resampling as two matrix products, which every converter has."""
    stored, old = cast(Tensor, vit.pos_embed), vit.patch_embed.grid_size[0]
    unit = Image.fromarray(np.eye(old, dtype=np.float32))
    matrix = torch.tensor(np.array(unit.resize((old, grid), Image.Resampling.BICUBIC)))
    rows = matrix @ stored[0, 1:].reshape(old, -1)  # (grid, old C)
    cells = matrix @ rows.reshape(grid, old, -1)  # (grid, grid, C)
    return torch.cat([stored[:, :1], cells.reshape(1, grid * grid, -1)], 1)


def _pool_down(x: Tensor, size: tuple[int, int]) -> Tensor:
    """For a traced graph at 3:2, whose windows are 2x2: picks whole pixels, channels-last."""
    channels, height, width = (int(side) for side in x.shape[1:])
    if not is_traced() or (2 * height, 2 * width) != (3 * size[0], 3 * size[1]):
        return pool_down(x, size)
    pooled = F.max_pool2d(x, 2, stride=1) + F.avg_pool2d(x, 2, stride=1)
    kept = [
        row * 3 // 2 * (width - 1) + column * 3 // 2
        for row in range(size[0])
        for column in range(size[1])
    ]
    pixels = pooled.permute(0, 2, 3, 1).reshape(-1, (height - 1) * (width - 1), channels)
    picked = pixels.index_select(1, torch.tensor(kept))
    return picked.reshape(-1, *size, channels).permute(0, 3, 1, 2)


class _UnsetConv(nn.Conv2d):
    def reset_parameters(self) -> None:
        """Drawing random weights would be traced too."""


def _conv(weight: Tensor, bias: Tensor | None, groups: int = 1) -> nn.Conv2d:
    outputs, inputs, kernel, _ = weight.shape
    conv = _UnsetConv(
        inputs * groups, outputs, kernel, padding=kernel // 2, groups=groups, device="meta"
    )
    hold(conv, "weight", weight)
    hold(conv, "bias", bias)
    return conv


def _block_diagonal(weight: Tensor, blocks: int) -> Tensor:
    """Of (O, I, 1, 1) kernels: (blocks O, blocks I, 1, 1)."""
    spread = torch.eye(blocks)[:, None, :, None] * weight.flatten(1)[None, :, None, :]
    return spread.reshape(blocks * len(weight), -1, 1, 1)


def _bias(conv: nn.Conv2d) -> Tensor:
    return cast(Tensor, conv.bias)


def _outputs(conv: nn.Conv2d, channels: Tensor) -> nn.Conv2d:
    return _conv(conv.weight[channels], _bias(conv)[channels])


def _slices(conv: nn.Conv2d, width: int) -> nn.ModuleList:
    return nn.ModuleList(_outputs(conv, x) for x in torch.arange(conv.out_channels).split(width))


def _repeated(conv: nn.Conv2d, groups: int) -> nn.Conv2d:
    return _conv(conv.weight.repeat(groups, 1, 1, 1), _bias(conv).repeat(groups), groups)
