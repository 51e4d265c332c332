"""A DINOv2's blocks with every scale and shift moved into a linear layer, as `folding` needs them.

What is left between the layers is memory-bound, and OpenVINO compiles each piece at every start.
"""

from typing import Any

from timm.models.vision_transformer import VisionTransformer
from torch import Tensor, nn
from torch.nn import functional as F


def fuse_blocks(vit: VisionTransformer) -> None:
    vit.blocks = nn.Sequential(*map(_FusedBlock, vit.blocks))


class _Linear(nn.Module):
    weight: Tensor
    bias: Tensor

    def __init__(self, weight: Tensor, bias: Tensor) -> None:
        super().__init__()
        self.register_buffer("weight", weight)
        self.register_buffer("bias", bias)

    def forward(self, x: Tensor) -> Tensor:
        return F.linear(x, self.weight, self.bias)


class _FusedBlock(nn.Module):
    def __init__(self, block: Any) -> None:
        super().__init__()
        attention, mlp = block.attn, block.mlp
        self._heads, self._eps = attention.num_heads, block.norm1.eps
        weights, biases = (x.chunk(3) for x in _after(block.norm1, attention.qkv))
        self.queries = _Linear(weights[0] * attention.scale, biases[0] * attention.scale)
        self.keys, self.values = map(_Linear, weights[1:], biases[1:])
        self.mixed = _Linear(*_before(block.ls1.gamma, attention.proj))
        self.widen = _Linear(*_after(block.norm2, mlp.fc1))
        self.narrow = _Linear(*_before(block.ls2.gamma, mlp.fc2))

    def forward(self, x: Tensor) -> Tensor:
        count, width = (int(side) for side in x.shape[1:])
        normed = F.layer_norm(x, (width,), eps=self._eps)
        queries, keys, values = (  # (N, heads, tokens, d)
            layer(normed).reshape(-1, count, self._heads, width // self._heads).transpose(1, 2)
            for layer in (self.queries, self.keys, self.values)
        )
        heads = F.scaled_dot_product_attention(queries, keys, values, scale=1.0)
        x = x + self.mixed(heads.transpose(1, 2).reshape(-1, count, width))
        normed = F.layer_norm(x, (width,), eps=self._eps)
        return x + self.narrow(F.gelu(self.widen(normed)))


def _after(norm: nn.LayerNorm, layer: nn.Linear) -> tuple[Tensor, Tensor]:
    return layer.weight * norm.weight, layer.bias + (layer.weight * norm.bias).sum(1)


def _before(scale: Tensor, layer: nn.Linear) -> tuple[Tensor, Tensor]:
    return layer.weight * scale[:, None], layer.bias * scale
