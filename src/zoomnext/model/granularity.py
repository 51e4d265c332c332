"""The unit of the hierarchical difference propagation decoder (section 3.4)."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from zoomnext.core.architecture import ModelConfig
from zoomnext.model.layers import ConvBlock

_KEY_GAIN = 8  # sharp attention, so that a quiet channel reads a lively one that moves with it


class TemporalStep(nn.Module):
    """Difference-aware routing: what moves between a clip's frames sharpens each of them.

    Identical frames have no motion, and pass unchanged.
    """

    def __init__(self, frames: int) -> None:
        super().__init__()
        self.frames = frames
        self.keys_and_values = nn.Linear(frames, 2 * frames, bias=False)
        self.spread = nn.Conv2d(frames, frames, 3, padding=1, bias=False)
        self.output = nn.Conv2d(frames, frames, 3, padding=1, bias=False)
        nn.init.zeros_(self.output.weight)  # a new video model equals its image model
        # The layers before it start out measuring how much each place changes. From random
        # weights, a short run does not find that.
        with torch.no_grad():
            unmixed = torch.eye(frames)
            self.keys_and_values.weight.copy_(torch.cat([_KEY_GAIN * unmixed, unmixed]))
        nn.init.dirac_(self.spread.weight)

    def forward(self, x: Tensor) -> Tensor:
        _, channels, height, width = x.shape
        clips = x.reshape(-1, self.frames, channels, height * width)
        motion = clips.roll(1, 1) - clips
        # Layer norm along time. The cyclic differences already sum to zero.
        queries = motion * torch.rsqrt(motion.float().square().mean(1, keepdim=True) + 1e-5)
        queries = queries.to(x.dtype)
        projected = self.keys_and_values.weight @ queries.flatten(2)  # (B, 2T, C HW)
        keys, values = projected.unflatten(2, (channels, -1)).chunk(2, 1)
        scores = (queries * (height * width) ** -0.5) @ keys.transpose(2, 3)  # (B, T, C, C)
        cues = scores.softmax(3) @ values
        cues = cues.transpose(1, 2).reshape(-1, self.frames, height, width)  # (B C, T, H, W)
        cues = self.output(F.relu(self.spread(cues)))
        return x + cues.unflatten(0, (-1, channels)).transpose(1, 2).flatten(0, 1)


class GatedGroups(nn.Module, ABC):
    """What RGPU does with its groups' outputs, however those are computed."""

    gate: nn.Module
    temporal: TemporalStep | None
    fuse: nn.Module

    @abstractmethod
    def values_and_gates(self, x: Tensor) -> Iterator[tuple[Tensor, Tensor]]: ...

    def forward(self, x: Tensor, stills: bool) -> Tensor:
        values, gates = [], []
        for value, gate in self.values_and_gates(x):
            values.append(value)
            gates.append(gate.mean((2, 3), keepdim=True))
        modulated = torch.cat(values, 1) * self.gate(torch.cat(gates, 1))
        if self.temporal is not None and not stills:
            modulated = self.temporal(modulated)
        return F.relu(self.fuse(modulated) + x)


class GranularityPerception(GatedGroups):
    """RGPU (algorithm 1): channel groups hand features on in turn, then a gate weighs them."""

    def __init__(self, config: ModelConfig) -> None:
        super().__init__()
        size, last = config.group_width, config.groups - 1
        expanded = config.groups * size
        self.group_width = size
        self.expand = ConvBlock(config.width, expanded, 1)
        self.groups = nn.ModuleList(
            ConvBlock(size if index == 0 else 2 * size, 2 * size if index == last else 3 * size, 3)
            for index in range(config.groups)
        )
        self.gate = nn.Sequential(
            nn.Conv2d(expanded, size, 1), nn.ReLU(), nn.Conv2d(size, expanded, 1), nn.Softmax(dim=1)
        )
        self.temporal = TemporalStep(config.frames) if config.frames > 1 else None
        self.fuse = ConvBlock(expanded, config.width, 3, relu=False)

    def values_and_gates(self, x: Tensor) -> Iterator[tuple[Tensor, Tensor]]:
        hand_over: list[Tensor] = []
        for block, group in zip(
            self.groups, self.expand(x).split(self.group_width, 1), strict=True
        ):
            mixed = block(torch.cat([group, *hand_over], 1))
            value, *hand_over, gate = mixed.split(self.group_width, 1)
            yield value, gate


class PlainUnit(nn.Module):
    """What stands in the RGPU's place in Table III's baseline."""

    def __init__(self, config: ModelConfig) -> None:
        super().__init__()
        self.block = ConvBlock(config.width, config.width, 3)

    def forward(self, x: Tensor, stills: bool) -> Tensor:
        return self.block(x)
