"""The adapters of an encoder while they learn. `weights.adapters` says how they are stored."""

import torch
from torch import Tensor, nn


class Adapter(nn.Module):
    def __init__(self, layer: nn.Linear, rank: int) -> None:
        super().__init__()
        self.up = nn.Parameter(torch.zeros(layer.out_features, rank))  # it starts as no change
        self.down = nn.Parameter(torch.randn(rank, layer.in_features) * layer.in_features**-0.5)


class Adapters(nn.Module):
    """One for each linear layer of the encoder, under that layer's name."""

    def __init__(self, encoder: nn.Module, rank: int) -> None:
        super().__init__()
        for name, layer in encoder.named_modules():
            if isinstance(layer, nn.Linear):
                *parents, last = name.split(".")
                owner: nn.Module = self
                for parent in parents:
                    if not hasattr(owner, parent):
                        owner.add_module(parent, nn.Module())
                    owner = owner.get_submodule(parent)
                owner.add_module(last, Adapter(layer, rank))

    def matrices(self, encoder: nn.Module) -> dict[str, Tensor]:
        """The encoder's, as changed, by their names in the network."""
        return {
            f"encoder.{name}.weight": encoder.get_parameter(f"{name}.weight").addmm(x.up, x.down)
            for name, x in self.named_modules()
            if isinstance(x, Adapter)
        }
