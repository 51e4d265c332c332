"""From the finest decoded level to logits.

A head has two steps. `guides` takes what it needs from one frame, before any temporal step, and
`forward` gets that back with the decoded features.
"""

import torch
from torch import Tensor, nn

from zoomnext.model.layers import ConvBlock, doubled, resize


class PaperHead(nn.Module):
    """Doubles the resolution until it is the input's."""

    def __init__(self, width: int, stride: int) -> None:
        super().__init__()
        missing_levels = max(stride.bit_length() - 2, 0)  # above stride 2
        self.bridges = nn.ModuleList(ConvBlock(width, width, 3) for _ in range(missing_levels))
        self.refine = ConvBlock(width, width // 2, 3)
        self.logit = nn.Conv2d(width // 2, 1, 1)

    def guides(self, picture: Tensor, sharpest: Tensor, merged: Tensor) -> list[Tensor]:
        return []

    def forward(self, x: Tensor, guides: list[Tensor]) -> Tensor:
        for bridge in self.bridges:
            x = bridge(doubled(x))
        return self.logit(self.refine(doubled(x)))


class DetailHead(nn.Module):
    """For coarse encoders: two light stages that take edges from the picture itself."""

    def __init__(self, width: int) -> None:
        super().__init__()
        half, quarter = width // 2, width // 4
        self.fine_stem = ConvBlock(3, quarter, 3, stride=2)
        self.middle_stem = nn.Sequential(
            ConvBlock(quarter, half, 3, stride=2), ConvBlock(half, half, 3)
        )
        self.from_sharpest = nn.Conv2d(width, half, 1)
        self.to_middle = nn.Conv2d(width, half, 1)
        self.middle = nn.Sequential(ConvBlock(half, half, 3), ConvBlock(half, half, 3))
        self.to_fine = nn.Conv2d(half, quarter, 1)
        self.fine = ConvBlock(quarter, quarter, 3)
        self.coarse_logit = nn.Conv2d(width, 1, 1)
        self.fine_logit = nn.Conv2d(quarter, 1, 1)
        self.coarse_logit.bias = nn.Parameter(torch.tensor([-2.0]))  # most pixels are background

    def guides(self, picture: Tensor, sharpest: Tensor, merged: Tensor) -> list[Tensor]:
        """`sharpest` is the largest view's finest level, which merging pools away."""
        fine = self.fine_stem(resize(picture, [8 * side for side in merged.shape[-2:]]))
        middle = self.middle_stem(fine)
        return [middle + resize(self.from_sharpest(sharpest), middle.shape[-2:]), fine]

    def forward(self, x: Tensor, guides: list[Tensor]) -> Tensor:
        middle = self.middle(doubled(self.to_middle(x)) + guides[0])
        fine = self.fine(doubled(self.to_fine(middle)) + guides[1])
        return doubled(self.fine_logit(fine) + resize(self.coarse_logit(x), fine.shape[-2:]))
