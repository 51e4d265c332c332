"""A frozen DINOv2 as a two-level encoder."""

from typing import cast

import timm
import torch
from timm.layers import resample_abs_pos_embed
from timm.models.vision_transformer import VisionTransformer
from torch import Tensor, nn
from torch.nn import functional as F

TIMM_NAMES = {"dinov2-small": "vit_small_patch14_dinov2", "dinov2-base": "vit_base_patch14_dinov2"}
PATCH = 14
# Blocks counted from 1. Early ones know where an edge lies in a patch, late ones what it is.
LEVEL_BLOCKS = ((3, 6, 8), (10, 11, 12))


class Dinov2Encoder(nn.Module):
    """Each level is the normalised outputs of some blocks, side by side, one token per patch."""

    def __init__(self, name: str) -> None:
        super().__init__()
        # Its weights always come from a file, so random ones would only cost time.
        with torch.device("meta"):
            vit = timm.create_model(TIMM_NAMES[name], weight_init="skip")
        self.vit = cast(VisionTransformer, vit.to_empty(device="cpu"))
        self.channels = [self.vit.embed_dim * len(blocks) for blocks in LEVEL_BLOCKS]
        self.finest_stride = PATCH // 2  # compression cuts each token into 2x2 cells
        self.requires_grad_(False)

    def pin_positions(self, side: int) -> None:
        """Compute once the position embedding for square views of this side."""
        grid = side // PATCH
        self.register_buffer(f"positions_{grid}_{grid}", self._positions(grid, grid), False)

    def _positions(self, rows: int, columns: int) -> Tensor:
        pinned: Tensor | None = getattr(self, f"positions_{rows}_{columns}", None)
        if pinned is not None:
            return pinned
        return resample_abs_pos_embed(cast(Tensor, self.vit.pos_embed), [rows, columns])

    def forward(self, view: Tensor) -> list[Tensor]:
        patches = self.vit.patch_embed.proj(view)
        count, _, rows, columns = patches.shape
        class_token = cast(Tensor, self.vit.cls_token).expand(count, -1, -1)
        tokens = torch.cat([class_token, patches.flatten(2).transpose(1, 2)], 1)  # (N, 1 + HW, C)
        tokens = tokens + self._positions(rows, columns)
        outputs = {}
        for number, block in enumerate(self.vit.blocks, 1):
            tokens = block(tokens)
            if any(number in blocks for blocks in LEVEL_BLOCKS):
                outputs[number] = F.layer_norm(tokens[:, 1:], (self.vit.embed_dim,))
        return [
            torch.cat([outputs[number] for number in blocks], 2)
            .unflatten(1, (rows, columns))
            .permute(0, 3, 1, 2)  # (N, C, H, W), channels-last
            for blocks in LEVEL_BLOCKS
        ]
