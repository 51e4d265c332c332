"""The scale merging subnetwork (section 3.3): one level's views become one map."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from zoomnext.core.architecture import ModelConfig
from zoomnext.core.own_parts import own_part
from zoomnext.model.layers import ConvBlock, is_traced, resize

_VIEW_NAMES = {0.5: "small", 1.0: "main", 1.5: "large"}


def pool_down(x: Tensor, size: Sequence[int]) -> Tensor:
    """The sum of adaptive max and adaptive average pooling."""
    height, width = size
    three_to_two = (2 * x.shape[-2], 2 * x.shape[-1]) == (3 * height, 3 * width)
    # Neither the exporters nor MPS take adaptive pooling at 3:2, where every window is 2x2.
    if three_to_two and (is_traced() or x.is_mps):
        pooled = F.max_pool2d(x, 2, stride=1) + F.avg_pool2d(x, 2, stride=1)
        rows, columns = (torch.arange(side, device=x.device) * 3 // 2 for side in size)
        return pooled.index_select(2, rows).index_select(3, columns)
    return F.adaptive_max_pool2d(x, (height, width)) + F.adaptive_avg_pool2d(x, (height, width))


class ScaleAddition(nn.Module):
    """Table IV's "Addition": the views at the main size, summed. A single view passes as it is."""

    def __init__(self, config: ModelConfig) -> None:
        super().__init__()
        self.names = [_VIEW_NAMES[zoom] for zoom in config.views]

    def forward(self, views: list[Tensor]) -> Tensor:
        if len(views) == 1:
            return views[0]
        return torch.stack(list(_align(dict(zip(self.names, views, strict=True))).values())).sum(0)


class ScaleIntegration(nn.Module):
    """MHSIU (equation 1): at each pixel, each head chooses how much to take from each view."""

    def __init__(self, config: ModelConfig) -> None:
        super().__init__()
        width, count = config.width, len(config.views)
        head_width = width // config.heads
        self.heads = config.heads
        self.names = [_VIEW_NAMES[zoom] for zoom in config.views]
        self.before_resize = nn.ModuleDict(
            {name: ConvBlock(width, width, 3) for name in self.names if name != "main"}
        )
        self.after_resize = nn.ModuleDict({name: ConvBlock(width, width, 3) for name in self.names})
        self.to_keys = ConvBlock(count * width, count * width, 1)
        self.to_values = ConvBlock(count * width, count * width, 1)
        self.attention = nn.Sequential(
            ConvBlock(count * head_width, head_width, 1),
            ConvBlock(head_width, head_width, 3),
            nn.Conv2d(head_width, count, 1),
            nn.Softmax(dim=1),
        )

    def forward(self, views: list[Tensor]) -> Tensor:
        named = dict(zip(self.names, views, strict=True))
        aligned = _align(
            named | {name: cbr(named[name]) for name, cbr in self.before_resize.items()}
        )
        stacked = torch.cat(
            [self.after_resize[name](aligned[name]) for name in self.names[::-1]], 1
        )
        # Channels are (view, head, d), the largest view first. Working on (N, H, W, ...) keeps
        # channels-last maps as they lie in memory.
        split = (len(views), self.heads, -1)
        keys = self.to_keys(stacked).permute(0, 2, 3, 1).unflatten(3, split)
        values = self.to_values(stacked).permute(0, 2, 3, 1).unflatten(3, split)
        per_head = keys.permute(0, 4, 1, 2, 3, 5).flatten(4).flatten(0, 1)  # (N M, H, W, view d)
        weights = self.attention(per_head.permute(0, 3, 1, 2))  # (N M, view, H, W)
        weights = weights.unflatten(0, (-1, self.heads)).permute(
            0, 3, 4, 2, 1
        )  # (N, H, W, view, M)
        return (values * weights.unsqueeze(5)).sum(3).flatten(3).permute(0, 3, 1, 2)


class OwnMerge(nn.Module):
    """A unit that an installed package offers."""

    def __init__(self, config: ModelConfig) -> None:
        super().__init__()
        self.own = own_part("merges", config.merge)(width=config.width, views=config.views)

    def forward(self, views: list[Tensor]) -> Tensor:
        merged: Tensor = self.own(views)
        return merged


def build_merge(config: ModelConfig) -> nn.Module:
    if config.merge not in ("mhsiu", "add"):
        return OwnMerge(config)
    if config.merge == "add" or len(config.views) == 1:
        return ScaleAddition(config)
    return ScaleIntegration(config)


def _align(views: dict[str, Tensor]) -> dict[str, Tensor]:
    """Bring two or three views to the main view's size, whether or not it is among them."""
    if "main" in views:
        size = list(views["main"].shape[-2:])
    else:
        size = [round(int(side) * 2 / 3) for side in views["large"].shape[-2:]]
    return {
        name: pool_down(view, size) if name == "large" else resize(view, size)
        for name, view in views.items()
    }
