"""The shared triplet encoder (section 3.2): feature extraction, then channel compression."""

from collections.abc import Sequence
from typing import Any, cast

import timm
import torch
from timm.layers import drop_path, resample_abs_pos_embed
from timm.models import is_model_in_modules
from timm.models.vision_transformer import VisionTransformer
from torch import Tensor, nn
from torch.nn import functional as F
from torch.utils.checkpoint import checkpoint

from zoomnext.core.errors import ZoomNextError
from zoomnext.core.own_parts import is_offered, own_part
from zoomnext.model.layers import ConvBlock

TIMM_NAMES = {f"dinov2-{x}": f"vit_{x}_patch14_dinov2" for x in ("small", "base", "large")}
PATCH = 14
# By depth, counted from 1. Early ones know where an edge lies in a patch, late ones what it is.
LEVEL_BLOCKS = {12: ((3, 6, 8), (10, 11, 12)), 24: ((6, 12, 16), (20, 22, 24))}
# In the published checkpoints this block's stride-2 convolution pads both sides alike.
_EVENLY_PADDED_BLOCK = {"tf_efficientnet_b1": 16, "tf_efficientnet_b4": 6}
# timm's families of transformers that take views of any size when they are told to.
_SWINS = ("swin_transformer", "swin_transformer_v2")
_PLAIN_TRANSFORMERS = ("vision_transformer", "deit")


class PyramidEncoder(nn.Module):
    """Any timm feature pyramid. Levels run from fine to coarse."""

    def __init__(self, name: str, pretrained: bool) -> None:
        super().__init__()
        options: dict[str, Any] = {"pretrained": pretrained, "features_only": True}
        self._channels_last = is_model_in_modules(name, _SWINS)
        if self._channels_last:
            options["strict_img_size"] = False
        elif is_model_in_modules(name, _PLAIN_TRANSFORMERS):
            options |= {"dynamic_img_size": True, "dynamic_img_pad": True}
        pyramid: Any = timm.create_model(name, **options)
        self.pyramid = pyramid
        self.channels: list[int] = pyramid.feature_info.channels()
        self.finest_stride: int = pyramid.feature_info.reduction()[0]
        if (index := _EVENLY_PADDED_BLOCK.get(name.partition(".")[0])) is not None:
            block = [block for stage in pyramid.blocks for block in stage][index]
            width = block.conv_dw.in_channels
            even = nn.Conv2d(width, width, 5, stride=2, padding=2, groups=width, bias=False)
            even.weight = block.conv_dw.weight
            block.conv_dw = even

    def forward(self, view: Tensor) -> list[Tensor]:
        levels = self.pyramid(view)
        return [level.permute(0, 3, 1, 2) if self._channels_last else level for level in levels]


class OwnEncoder(nn.Module):
    """One that an installed package offers."""

    def __init__(self, name: str, pretrained: bool) -> None:
        super().__init__()
        self.own = own_part("encoders", name)(pretrained=pretrained)
        self.channels: list[int] = list(self.own.channels)
        self.finest_stride: int = self.own.finest_stride

    def forward(self, view: Tensor) -> list[Tensor]:
        return list(self.own(view))


class Dinov2Encoder(nn.Module):
    """Each level is the normalised outputs of some blocks, side by side, one token per patch."""

    checkpointing = False  # a trainer sets these two
    drop_path = 0.0  # the chance that a picture skips a block

    def __init__(self, name: str) -> None:
        super().__init__()
        # Its weights always come from a file, so random ones would only cost time.
        with torch.device("meta"):
            vit = timm.create_model(TIMM_NAMES[name], weight_init="skip")
        self.vit = cast(VisionTransformer, vit.to_empty(device=torch.get_default_device()))
        self._levels = LEVEL_BLOCKS[len(self.vit.blocks)]
        self.channels = [self.vit.embed_dim * len(blocks) for blocks in self._levels]
        self.finest_stride = PATCH // 2  # compression cuts each token into 2x2 cells

    def pin_positions(self, side: int, positions: Tensor | None = None) -> None:
        """Compute once the position embedding for square views of this side, or take it."""
        grid = side // PATCH
        pinned = self._positions(grid, grid) if positions is None else positions
        self.register_buffer(f"positions_{grid}_{grid}", pinned, False)

    def _positions(self, rows: int, columns: int) -> Tensor:
        pinned: Tensor | None = getattr(self, f"positions_{rows}_{columns}", None)
        if pinned is not None:
            return pinned
        return resample_abs_pos_embed(cast(Tensor, self.vit.pos_embed), [rows, columns])

    @property
    def coarse_blocks(self) -> int:
        """How many blocks follow the fine level."""
        return len(self.vit.blocks) - self._levels[0][-1]

    def forward(self, view: Tensor) -> list[Tensor]:
        fine, tokens = self.fine_level(view)
        return [fine, self.coarse_level(tokens, fine.shape[-2:])]

    def fine_level(self, view: Tensor) -> tuple[Tensor, Tensor]:
        """With the tokens, (N, 1 + HW, C), from which the coarse level goes on."""
        patches = self.vit.patch_embed.proj(view)
        count, _, rows, columns = patches.shape
        class_token = cast(Tensor, self.vit.cls_token).expand(count, -1, -1)
        tokens = torch.cat([class_token, patches.flatten(2).transpose(1, 2)], 1)
        tokens = tokens + self._positions(rows, columns)
        return self._level(tokens, 0, self._levels[0], (rows, columns))

    def coarse_level(self, tokens: Tensor, grid: Sequence[int]) -> Tensor:
        return self._level(tokens, self._levels[0][-1], self._levels[1], grid)[0]

    def _level(
        self, tokens: Tensor, done: int, read: tuple[int, ...], grid: Sequence[int]
    ) -> tuple[Tensor, Tensor]:
        """The tokens have passed `done` blocks. The level is (N, C, H, W), channels-last."""
        outputs = []
        for number in range(done + 1, read[-1] + 1):
            tokens = self._through(self.vit.blocks[number - 1], tokens)
            if number in read:
                outputs.append(F.layer_norm(tokens[:, 1:], (self.vit.embed_dim,)))
        return torch.cat(outputs, 2).unflatten(1, tuple(grid)).permute(0, 3, 1, 2), tokens

    def _through(self, block: nn.Module, tokens: Tensor) -> Tensor:
        if self.training and self.checkpointing:
            changed = checkpoint(block, tokens, use_reentrant=False)
        else:
            changed = block(tokens)
        if self.training and self.drop_path:
            changed = tokens + drop_path(changed - tokens, self.drop_path, training=True)
        return cast(Tensor, changed)


def is_dinov2(name: str) -> bool:
    return name in TIMM_NAMES


def check_size(name: str, size: int) -> None:
    """Each of DINOv2's views must be whole patches."""
    if name in TIMM_NAMES and size % (2 * PATCH):
        raise ZoomNextError(f"{name} needs a size that is a multiple of {2 * PATCH}, not {size}.")


def build_encoder(name: str, pretrained: bool) -> PyramidEncoder | Dinov2Encoder | OwnEncoder:
    if name in TIMM_NAMES:
        return Dinov2Encoder(name).requires_grad_(False)
    # timm would follow a name such as "hf-hub:..." to wherever a weights file told it to.
    if not timm.is_model(name) or ":" in name:
        if is_offered("encoders", name):
            return OwnEncoder(name, pretrained)
        raise ZoomNextError(
            f"There is no encoder called {name!r}. Install the package that offers it, or in a "
            f"recipe name {', '.join(TIMM_NAMES)} or a timm feature pyramid, such as resnet50."
        )
    return PyramidEncoder(name, pretrained)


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
