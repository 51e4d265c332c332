"""From a rough outline and the pixels under it, to edges as fine as those pixels."""

from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from zoomnext.model.layers import ResidualBlock, doubled, resize
from zoomnext.weights.head_weights import edge_tensors

_LOOKS = 12
_WIDTHS = 16, 32, 48, 64
_CELL, _NEAR = 8, 5  # a side's looks are averaged over 5×5 cells, each of 8×8 places


class EdgeNetwork(nn.Module):
    """A small U-Net, which asks whether each place looks like the animal or the ground nearby."""

    def __init__(self) -> None:
        super().__init__()
        self.looks = nn.Sequential(
            nn.Conv2d(3, _WIDTHS[0], 4, 2, 1),
            nn.ReLU(),
            nn.Conv2d(_WIDTHS[0], _LOOKS, 3, padding=1),
        )
        self.stem = nn.Conv2d(3 * _LOOKS + 2, _WIDTHS[0], 1)
        pairs = list(pairwise(_WIDTHS))
        self.down = nn.ModuleList(
            nn.Sequential(nn.Conv2d(fine, coarse, 2, 2), ResidualBlock(coarse))
            for fine, coarse in pairs
        )
        self.narrow = nn.ModuleList(nn.Conv2d(coarse, fine, 1) for fine, coarse in pairs)
        self.up = nn.ModuleList(ResidualBlock(fine) for fine, _ in pairs[1:])
        self.last = nn.Conv2d(_WIDTHS[0], _WIDTHS[0], 3, padding=1)
        self.shift = nn.Conv2d(_WIDTHS[0], 4, 3, padding=1)
        for tensor in self.shift.parameters():
            nn.init.zeros_(tensor)

    def forward(self, pixels: Tensor, rough: Tensor) -> Tensor:
        """(N, H, W, 3) uint8 and (N, 1, H, W) logits, to such logits."""
        looks = self.looks(pixels.permute(0, 3, 1, 2).float() / 48 - 2.5)
        halved = F.avg_pool2d(rough, 2)
        inside = halved.sigmoid()
        unlike = [(looks - _mean_nearby(looks, side)).abs() for side in (inside, 1 - inside)]
        cues = torch.cat([looks, *unlike, halved / 4, 2 * inside - 1], 1)
        levels = [self.stem(cues.contiguous(memory_format=torch.channels_last))]
        for down in self.down:
            levels.append(down(levels[-1]))
        x = levels.pop()
        for narrow, up in zip(self.narrow[::-1], [*self.up[::-1], self.last], strict=True):
            x = up(levels.pop() + doubled(narrow(x)))
        return rough + 2 * F.pixel_shuffle(self.shift(F.relu(x)), 2)


def load_edge_network() -> EdgeNetwork:
    network = EdgeNetwork()
    network.load_state_dict({k: torch.from_numpy(x) for k, x in edge_tensors().items()})
    return network.eval()


def _mean_nearby(looks: Tensor, weights: Tensor) -> Tensor:
    sums, total = (
        F.avg_pool2d(F.avg_pool2d(x, _CELL), _NEAR, 1, _NEAR // 2)
        for x in (looks * weights, weights)
    )
    return resize(sums / (total + 0.003), looks.shape[-2:])
