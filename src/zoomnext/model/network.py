"""ZoomNeXt (figure 2), one model for pictures and clips."""

import copy
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.utils.flop_counter import FlopCounterMode

from zoomnext.core.architecture import ZOOMS, ModelConfig, Preprocessing
from zoomnext.core.errors import ZoomNextError
from zoomnext.model.adapters import Adapters
from zoomnext.model.encoders import (
    Dinov2Encoder,
    build_encoder,
    check_size,
    pyramid_compression,
    token_compression,
)
from zoomnext.model.granularity import GranularityPerception, PlainUnit
from zoomnext.model.heads import DetailHead, PaperHead
from zoomnext.model.layers import resize
from zoomnext.model.presence_head import PresenceHead
from zoomnext.model.scale_integration import build_merge
from zoomnext.objects.confidence import Calibration
from zoomnext.weights.adapters import Tensors
from zoomnext.weights.hub import HubEncoder

Pyramids = list[list[Tensor]]  # [view][level], small to large and fine to coarse


class HubOrigin(NamedTuple):
    """What an encoder's tensors were made from, and their checksum then."""

    source: HubEncoder
    adapters: Tensors
    checksum: int


class ZoomNeXt(nn.Module):
    """`model(small, main, large)` takes RGB views in [0, 1] and returns (N, 1, H, W) logits.

    A video model reads every `config.frames` consecutive pictures as one clip; pass `stills=True`
    for pictures that are unrelated. The steps are also methods of their own, so that a frozen
    encoder's features can be cached and overlapping clips can share their frames' features.
    """

    mean: Tensor
    deviation: Tensor
    hub_origin: HubOrigin | None = None  # see `checkpoints.own_tensors`
    calibration: Calibration | None = None  # carried from file to file; the network never reads it

    def __init__(
        self, config: ModelConfig, preprocessing: Preprocessing, *, pretrained: bool = False
    ) -> None:
        super().__init__()
        self.config, self.preprocessing = config, preprocessing
        self.register_buffer("mean", torch.tensor([0.485, 0.456, 0.406]).view(3, 1, 1))
        self.register_buffer("deviation", torch.tensor([0.229, 0.224, 0.225]).view(3, 1, 1))
        self.encoder = build_encoder(config.encoder, pretrained)
        has_tokens = isinstance(self.encoder, Dinov2Encoder)
        check_size(config.encoder, preprocessing.size)
        channels = self.encoder.channels
        compression = token_compression if has_tokens else pyramid_compression
        unit = GranularityPerception if config.groups else PlainUnit
        self.compression = compression(channels, config.width)
        self.merges = nn.ModuleList(build_merge(config) for _ in channels)
        self.units = nn.ModuleList(unit(config) for _ in channels)
        self.head = (
            DetailHead(config.width)
            if config.head == "detail"
            else PaperHead(config.width, self.encoder.finest_stride)
        )
        self.presence = PresenceHead(channels, config.width) if config.presence else None
        self.adapters: Adapters | None = None  # only a trainer sets them

    def forward(
        self, small: Tensor, main: Tensor, large: Tensor, *, stills: bool = False
    ) -> Tensor:
        return self.decode(self.encode(small, main, large), stills=stills)

    def encode(self, small: Tensor, main: Tensor, large: Tensor) -> list[Tensor]:
        """All that depends on one frame alone."""
        return self.merge(self.compress(self.extract(small, main, large)), large)

    def logits_and_signatures(
        self, small: Tensor, main: Tensor, large: Tensor
    ) -> tuple[Tensor, Tensor]:
        """For a model with a presence head, which compares the signatures of a burst."""
        assert self.presence is not None
        pyramids = self.extract(small, main, large)
        compressed = self.compress(pyramids)
        signatures = self.presence.signature([*pyramids[-1][-2:], compressed[-1][-1]], large)
        return self.decode(self.merge(compressed, large)), signatures

    def extract(self, small: Tensor, main: Tensor, large: Tensor) -> Pyramids:
        views = dict(zip(ZOOMS, (small, main, large), strict=True))
        return [self.extract_view(views[zoom]) for zoom in self.config.views]

    def extract_view(self, view: Tensor) -> list[Tensor]:
        levels: list[Tensor] = self.encoder(self.normalised(view))
        return levels

    def compress(self, pyramids: Pyramids) -> Pyramids:
        return [
            [block(level) for block, level in zip(self.compression, levels, strict=True)]
            for levels in pyramids
        ]

    def merge(self, pyramids: Pyramids, large: Tensor) -> list[Tensor]:
        """One map per level, followed by the head's guides."""
        merged = [
            merge([levels[level] for levels in pyramids]) for level, merge in enumerate(self.merges)
        ]
        return merged + self.head.guides(self.normalised(large), pyramids[-1][0], merged[0])

    def decode(self, encoded: list[Tensor], *, stills: bool = False) -> Tensor:
        levels, guides = encoded[: len(self.units)], encoded[len(self.units) :]
        if self.config.frames > 1 and not stills:
            count = levels[0].shape[0]
            stills = count == 1
            if not stills and count % self.config.frames:
                raise ZoomNextError(
                    f"{count} pictures are not whole clips of {self.config.frames} frames. "
                    "Pass stills=True for separate pictures."
                )
        x = self.units[-1](levels[-1], stills)
        for index in reversed(range(len(levels) - 1)):
            x = self.units[index](levels[index] + resize(x, levels[index].shape[-2:]), stills)
        return self.head(x, guides)

    def pin_positions(self) -> None:
        """Compute once the position embeddings of an encoder that will not change."""
        if isinstance(self.encoder, Dinov2Encoder):
            for side in self.preprocessing.sides:
                self.encoder.pin_positions(side)

    def normalised(self, view: Tensor) -> Tensor:
        return (view - self.mean) / self.deviation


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
