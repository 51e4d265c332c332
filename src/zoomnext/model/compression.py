"""Channel compression (section 3.2): each encoder level down to the decoder's width."""

import torch
from torch import Tensor, nn

from zoomnext.model.layers import ConvBlock


class ContextCompression(nn.Module):
    """For the coarsest level: dilated convolutions and a whole-map average widen its view."""

    def __init__(self, channels: int, width: int) -> None:
        super().__init__()
        self.reduce = ConvBlock(channels, 2 * width, 1)
        self.dilated = nn.ModuleList(ConvBlock(width, width, 3, dilation=3) for _ in range(3))
        self.overall = ConvBlock(width, width, 1)
        self.fuse = nn.Sequential(ConvBlock(5 * width, width, 1), ConvBlock(width, width, 3))

    def forward(self, x: Tensor) -> Tensor:
        local, overall = self.reduce(x).chunk(2, 1)
        branches = [self.overall(overall.mean((2, 3), keepdim=True)).expand_as(local), local]
        for block in self.dilated:
            branches.append(block(branches[-1]))
        return self.fuse(torch.cat(branches, 1))


def pyramid_compression(channels: list[int], width: int) -> nn.ModuleList:
    finer = [ConvBlock(level, width, 3) for level in channels[:-1]]
    return nn.ModuleList([*finer, ContextCompression(channels[-1], width)])


def token_compression(channels: list[int], width: int) -> nn.ModuleList:
    """For a transformer's two levels, which share one coarse grid.

    A token knows where in its patch an edge lies, so the fine level reads 2x2 cells from each.
    """
    fine, coarse = (nn.Conv2d(level, 4 * width, 1) for level in channels)
    return nn.ModuleList(
        [
            nn.Sequential(fine, nn.PixelShuffle(2)),
            nn.Sequential(coarse, nn.ReLU(inplace=True), nn.Conv2d(4 * width, width, 1)),
        ]
    )
