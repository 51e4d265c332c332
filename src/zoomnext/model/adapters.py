"""The adapters of an encoder while they learn. `weights.adapters` says how they are stored."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from zoomnext.model.encoders import Dinov2Encoder


class Adapter(nn.Module):
    """It runs beside its layer: adding it to the matrix would cost that matrix's gradient."""

    def __init__(self, layer: nn.Linear, rank: int) -> None:
        super().__init__()
        self.up = nn.Parameter(torch.zeros(layer.out_features, rank))  # it starts as no change
        self.down = nn.Parameter(torch.randn(rank, layer.in_features) * layer.in_features**-0.5)
        layer.register_forward_hook(self._added)

    def _added(self, _: nn.Module, inputs: tuple[Tensor, ...], output: Tensor) -> Tensor:
        narrow = F.linear(inputs[0], self.down).flatten(0, -2)  # (N tokens, rank)
        return output.flatten(0, -2).addmm(narrow, self.up.T).view_as(output)


class Adapters(nn.Module):
    """One for each linear layer of the last `blocks`, or of all, under that layer's name."""

    def __init__(self, encoder: Dinov2Encoder, rank: int, blocks: int = 0) -> None:
        super().__init__()
        adapted = set(encoder.vit.blocks[-blocks:].modules())
        for name, layer in encoder.named_modules():
            if isinstance(layer, nn.Linear) and layer in adapted:
                *parents, last = name.split(".")
                owner: nn.Module = self
                for parent in parents:
                    if not hasattr(owner, parent):
                        owner.add_module(parent, nn.Module())
                    owner = owner.get_submodule(parent)
                owner.add_module(last, Adapter(layer, rank))
