"""Where the animals are, from one frame's tokens and from how the rest of its burst differs."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from zoomnext.model.layers import resize

COMPONENTS = (64, 128)  # principal components kept of the encoder's last two levels
_GREYS = 4  # grey values along a cell's side
_WIDTH = 48
_FLOOR = 0.01  # a squared distance that counts as none
_CUES = 2 * 4 * 4  # plain and levelled; four distances; in four spaces


class PresenceHead(nn.Module):
    """A frame's `signature` is computed once. `forward` compares it with its neighbours'.

    This is the paper's idea of frame differences (section 3.4), for frames that lie seconds apart.
    """

    def __init__(self, channels: list[int], width: int) -> None:
        super().__init__()
        # Set from the data before training, and never trained, so that signatures can be kept.
        self.projections = nn.ModuleList(
            nn.Conv2d(inputs, outputs, 1)
            for inputs, outputs in zip((*channels[-2:], width), (*COMPONENTS, width), strict=True)
        ).requires_grad_(False)
        for parameter in self.projections.parameters():
            nn.init.zeros_(parameter)
        self.looks = sum(COMPONENTS) + width
        self.looks_and_changes = self.looks + sum(COMPONENTS)
        self.entry = nn.Conv2d(self.looks_and_changes + _CUES, _WIDTH, 1)
        self.near = nn.ModuleList(_convolution(1) for _ in range(2))
        self.far = nn.ModuleList(_convolution(dilation) for dilation in (1, 2, 3))
        self.logits = nn.Conv2d(_WIDTH, 2, 1)
        self.logits.bias = nn.Parameter(torch.tensor([-3.0, 0.0]))

    @property
    def is_new(self) -> bool:
        return not any(parameter.any() for parameter in self.projections.parameters())

    def signature(self, sources: list[Tensor], picture: Tensor) -> Tensor:
        """(N, H, W, C), from the projections' inputs and the largest view in [0, 1]."""
        rows, columns = sources[0].shape[-2:]
        parts = [
            resize(project(x), (rows, columns))
            for project, x in zip(self.projections, sources, strict=True)
        ]
        grey = resize(F.avg_pool2d(picture.mean(1, True), 2), (_GREYS * rows, _GREYS * columns))
        # Less its surroundings, in logarithms, a pixel hardly depends on the light.
        grey = torch.log(grey + 0.03)
        around = F.avg_pool2d(F.avg_pool2d(grey, _GREYS), 5, 1, 2, count_include_pad=False)
        grey = grey - resize(around, grey.shape[-2:])
        grey = grey / (grey.abs().mean((2, 3), True) + 0.02)
        return torch.cat([*parts, F.pixel_unshuffle(grey, _GREYS)], 1).permute(0, 2, 3, 1)

    def forward(self, signatures: Tensor) -> Tensor:
        """`judge` for the first picture, among the others."""
        # The last one counts twice, so that a graph needs no branch for a lone picture.
        others = torch.cat([signatures, signatures[-1:]])[1:]
        return self.judge(self.compare(signatures[:1], others))

    def compare(self, signature: Tensor, others: Tensor) -> Tensor:
        """(1, H, W, C) and (K, H, W, C) to (1, H, W, D). A lone picture is its own other."""
        tokens = sum(COMPONENTS)
        changes = others[..., :tokens] - signature[..., :tokens]
        greys = others[..., self.looks :] - signature[..., self.looks :]
        usual, usual_grey = _consensus(changes), _consensus(greys)
        to_each, to_usual = _distances(changes, greys), _distances(usual, usual_grey)
        unrest = _distances(changes - usual, greys - usual_grey).mean(0, True)
        distances = [to_usual, to_each.amin(0, True), to_each.amax(0, True), unrest]
        cues = torch.log(torch.cat(distances, 3) / _FLOOR + 1)
        # Against the whole picture's, a distance is in units of this burst's own noise.
        levelled = cues - cues.mean((1, 2), True)
        return torch.cat([signature[..., : self.looks], usual, cues / 2 - 1, 2 * levelled], 3)

    def judge(self, compared: Tensor) -> Tensor:
        """(N, 2, H, W) logits: an animal is here; and if so, this is the centre of its box."""
        x = F.relu(self.entry(compared.permute(0, 3, 1, 2)))
        x = x + F.relu(self.near[0](x))
        coarse = resize(x, [(side + 1) // 2 for side in x.shape[-2:]])
        for convolution in self.far:
            coarse = coarse + F.relu(convolution(coarse))
        x = x + F.relu(self.near[1](x + resize(coarse, x.shape[-2:])))
        logits: Tensor = self.logits(x)
        return logits


def _convolution(dilation: int) -> nn.Conv2d:
    return nn.Conv2d(_WIDTH, _WIDTH, 3, padding=dilation, dilation=dilation)


def _consensus(values: Tensor) -> Tensor:
    """A mean over frames that all but ignores the odd one out, as a median would."""
    apart = (values - values.mean(0, True)).square().mean(3, True)
    return (values * torch.softmax(-2 * torch.log(apart + _FLOOR), 0)).sum(0, True)


def _distances(changes: Tensor, greys: Tensor) -> Tensor:
    early, late = changes.square().split(list(COMPONENTS), 3)
    squares = greys.square()
    means = [x.mean(3, True) for x in (early, late, squares)]
    return torch.cat([*means, squares.amax(3, True) / 4], 3)
