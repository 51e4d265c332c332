"""What a find looks like: the class token of a DINOv2 as it was published, with no adapters."""

from typing import cast

import torch
from torch import Tensor, nn

from zoomnext.model.encoders import Dinov2Encoder
from zoomnext.weights.hub import HUB_ENCODERS, encoder_tensors


class EmbeddingNetwork(nn.Module):
    """From (N, side, side, 3) uint8 crops to (N, C). It runs once it is folded."""

    def __init__(self, encoder: str, side: int) -> None:
        super().__init__()
        self.encoder, self.side = Dinov2Encoder(encoder), side
        self.register_buffer("mean", 255 * torch.tensor([0.485, 0.456, 0.406]), False)
        self.register_buffer("deviation", 255 * torch.tensor([0.229, 0.224, 0.225]), False)

    def forward(self, crops: Tensor) -> Tensor:
        vit = self.encoder.vit
        pixels = (crops.float() - self.get_buffer("mean")) / self.get_buffer("deviation")
        patches = vit.patch_embed.proj(pixels.permute(0, 3, 1, 2)).flatten(2).transpose(1, 2)
        class_token = cast(Tensor, vit.cls_token).expand(crops.shape[0], -1, -1)
        tokens = torch.cat([class_token, patches], 1) + self.get_buffer("positions")
        embeddings: Tensor = vit.norm(vit.blocks(tokens)[:, 0])
        return embeddings


def load_embedding_network(encoder: str, side: int) -> EmbeddingNetwork:
    network, tensors = EmbeddingNetwork(encoder, side), encoder_tensors(HUB_ENCODERS[encoder])
    network.load_state_dict({key: torch.from_numpy(x) for key, x in tensors.items()})
    return network
