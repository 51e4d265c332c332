"""From a box, clicks or an earlier frame's hints to one animal's outline.

`encode` is `small` on one view, up to its head, and needs no prompt. `prompt` steers what that head
gets, and is light enough to run at each click.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from zoomnext.core.stages import FEATURES, HINT_SIDE, KEYS, LOGITS, PROMPT_SIDE, QUALITY, TEXTURES
from zoomnext.model.encoders import PATCH
from zoomnext.model.layers import doubled, resize
from zoomnext.model.network import ZoomNeXt
from zoomnext.weights.head_weights import BASE_WEIGHTS, prompt_tensors
from zoomnext.weights.native import read_description

GRID = PROMPT_SIDE // PATCH
_CELLS, _TOKENS = HINT_SIDE // 2, HINT_SIDE // 4  # the sides of `small`'s two levels
_WIDTH, _HEADS, _BLOCKS = 128, 4, 3
_MARKS = 9  # the channels that `_marks` draws
_REGIONS = 5  # the first so many of them each mark a region
_CLICK_RADII = (0.015, 0.08)  # in shares of the view: the spot itself, and what lies near
Tensors = dict[str, Tensor]


class PromptNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        description = read_description(BASE_WEIGHTS)
        self.base = ZoomNeXt(description.model, description.preprocessing)
        self.steering = Steering(sum(self.base.encoder.channels), description.model.width)

    def forward(self, view: Tensor, box: Tensor, clicks: Tensor, hints: Tensor) -> Tensors:
        encoded = self.encode(view)
        return encoded | self.prompt(encoded, box, clicks, hints)

    def encode(self, view: Tensor) -> Tensors:
        """From `VIEW` to `FEATURES` and `TEXTURES`."""
        pixels = view.float().permute(0, 3, 1, 2) / 255
        return self.features(pixels, self.base.extract_view(pixels))

    def features(self, pixels: Tensor, levels: list[Tensor]) -> Tensors:
        """The view stands for `small`'s largest. Its other two are made by shrinking features."""
        base = self.base
        (large,) = base.compress([levels])
        main = [resize(x, (side, side)) for x, side in zip(large, (_CELLS, _TOKENS), strict=True)]
        small = [F.avg_pool2d(x, 2) for x in main]
        fine, coarse, *guides = base.merge([small, main, large], pixels)
        cells = base.units[0](fine + doubled(base.units[1](coarse, True)), True)
        tokens = resize(self.steering.to_tokens(torch.cat(levels, 1)), (_TOKENS, _TOKENS))
        keys = _unit(levels[1].permute(0, 2, 3, 1).flatten(1, 2))
        textures = levels[0].permute(0, 2, 3, 1).flatten(1, 2).unflatten(2, (3, -1)).mean(2)
        features = dict(zip(FEATURES, (keys, tokens, cells, *guides), strict=True))
        return features | {TEXTURES: _unit(textures)}

    def prompt(self, encoded: Tensors, box: Tensor, clicks: Tensor, hints: Tensor) -> Tensors:
        """`LOGITS` and `QUALITY`."""
        _, tokens, cells, middle, fine = (encoded[name] for name in FEATURES)
        marks, steering = _marks(box, clicks, hints), self.steering
        cells, tokens = steering(encoded[KEYS], tokens, cells, marks)
        logits = self.base.head(cells, [middle + steering.to_middle(marks), fine])
        inside = F.avg_pool2d(logits.detach().sigmoid(), logits.shape[-1] // _TOKENS)
        within = (tokens * inside).sum((2, 3)) / (inside.sum((2, 3)) + 1)
        quality = steering.quality(torch.cat([within, tokens.mean((2, 3))], 1))
        return {LOGITS: logits, QUALITY: quality[:, 0]}


def load_prompt_network() -> PromptNetwork:
    network, tensors = PromptNetwork(), prompt_tensors()
    network.load_state_dict({key: torch.from_numpy(x) for key, x in tensors.items()})
    return network.eval()


class Steering(nn.Module):
    """Changes the decoded cells so that they show the prompted animal, whole and alone."""

    def __init__(self, channels: int, width: int) -> None:
        super().__init__()
        cues = _MARKS + _REGIONS
        self.to_tokens = nn.Conv2d(channels, _WIDTH, 1)
        self.cues = nn.Sequential(nn.Conv2d(cues + width, width, 1), nn.GELU())
        self.from_cues = nn.Conv2d(width + cues, _WIDTH, 2, 2)
        self.blocks = nn.Sequential(*(_Block() for _ in range(_BLOCKS)), nn.LayerNorm(_WIDTH))
        self.to_cells = nn.Conv2d(_WIDTH, width, 1)
        self.cells = nn.Sequential(
            nn.Conv2d(width, width, 3, padding=1), nn.GELU(), nn.Conv2d(width, width, 3, padding=1)
        )
        self.change = nn.Conv2d(width, 2 * width, 1)
        self.to_middle = nn.Conv2d(_MARKS, width // 2, 1)
        self.quality = nn.Sequential(nn.Linear(2 * _WIDTH, 64), nn.GELU(), nn.Linear(64, 1))
        for tensor in (*self.change.parameters(), *self.to_middle.parameters()):
            nn.init.zeros_(tensor)  # it starts as `small`

    def forward(
        self, keys: Tensor, tokens: Tensor, cells: Tensor, marks: Tensor
    ) -> tuple[Tensor, Tensor]:
        """The changed cells, and the tokens that decided the change."""
        regions = resize(F.avg_pool2d(marks[:, :_REGIONS], 2), (GRID, GRID)).flatten(2)
        average = keys.mean(1, keepdim=True)
        typical = _unit(regions @ keys - regions.sum(2, keepdim=True) * average)  # (N, regions, C)
        alike = typical @ keys.transpose(1, 2) - typical @ average.transpose(1, 2)
        alike = resize(4 * alike.unflatten(2, (GRID, GRID)), (_CELLS, _CELLS))
        cues = torch.cat([F.avg_pool2d(marks, 2), alike], 1)
        mixed = self.cues(torch.cat([cells / 4, cues], 1))
        tokens = tokens + self.from_cues(torch.cat([mixed, cues], 1))
        tokens = self.blocks(tokens.permute(0, 2, 3, 1)).permute(0, 3, 1, 2)
        mixed = mixed + doubled(self.to_cells(tokens))
        gain, shift = self.change(F.gelu(mixed + self.cells(mixed))).chunk(2, 1)
        return cells * 2 * gain.sigmoid() + shift, tokens


class _Block(nn.Module):
    """A transformer's, on (N, H, W, C). A convolution stands in for a position embedding."""

    def __init__(self) -> None:
        super().__init__()
        self.nearby = nn.Conv2d(_WIDTH, _WIDTH, 5, padding=2, groups=_WIDTH)
        self.norm1, self.norm2 = nn.LayerNorm(_WIDTH), nn.LayerNorm(_WIDTH)
        self.queries, self.keys, self.values, self.output = (
            nn.Linear(_WIDTH, _WIDTH) for _ in range(4)
        )
        self.mlp = nn.Sequential(
            nn.Linear(_WIDTH, 2 * _WIDTH), nn.GELU(), nn.Linear(2 * _WIDTH, _WIDTH)
        )

    def forward(self, x: Tensor) -> Tensor:
        x = x + self.nearby(x.permute(0, 3, 1, 2)).permute(0, 2, 3, 1)
        normed = self.norm1(x).flatten(1, 2)
        queries, keys, values = (
            layer(normed).unflatten(2, (_HEADS, -1)).transpose(1, 2)  # (N, heads, HW, C / heads)
            for layer in (self.queries, self.keys, self.values)
        )
        read = F.scaled_dot_product_attention(queries, keys, values).transpose(1, 2)
        x = x + self.output(read.flatten(2).unflatten(1, (_TOKENS, _TOKENS)))
        return x + self.mlp(self.norm2(x))


def _marks(box: Tensor, clicks: Tensor, hints: Tensor) -> Tensor:
    """The prompt as (N, _MARKS, HINT_SIDE, HINT_SIDE) maps."""
    places = (torch.arange(HINT_SIDE, device=box.device) + 0.5) / HINT_SIDE
    low, high = box[:, :2, None], box[:, 2:, None]
    inward = torch.minimum(places - low, high - places)  # (N, x or y, side)
    covered = (inward * HINT_SIDE + 0.5).clamp(0, 1)  # of each cell
    inside = covered[:, :1, None] * covered[:, 1:, :, None]
    depth = (2 * inward / (high - low + 1e-6)).clamp(0, 1)
    middle = depth[:, :1, None] * depth[:, 1:, :, None]
    beyond = (high - low > 0).float()[:, :1, None] - inside
    x, y, sign = (clicks[:, :, index, None, None] for index in range(3))
    squared = (places - x).square() + (places[:, None] - y).square()  # (N, clicks, side, side)
    nearest = torch.cat(
        [(squared + 9 * (1 - (way * sign).clamp(0, 1))).amin(1, True) for way in (1, -1)], 1
    )
    spots, near = (
        ((-0.5 / radius**2 * nearest).clamp(-9, 0).exp() - 2e-4).clamp(0, 1)
        for radius in _CLICK_RADII
    )
    return torch.cat([middle, 3 * spots, hints, inside, beyond, near], 1)


def _unit(x: Tensor) -> Tensor:
    return x * torch.rsqrt(x.square().sum(-1, keepdim=True) + 1e-4)
