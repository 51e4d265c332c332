"""Muon: momentum with each weight matrix's update made orthogonal.

torch's own takes neither convolutions nor the AdamW that the remaining tensors need, and it
always computes in bf16, which is slow on a CPU without it.
"""

from typing import Any

import torch
from torch import Tensor

_MOMENTUM = 0.9
_NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)  # Jordan et al., 2024
_ADAM_UPDATE_SIZE = 0.2  # scaling to this lets both share one learning rate
_NARROWEST_MATRIX = 8


class Muon(torch.optim.AdamW):
    """Muon for matrices and convolutions, AdamW for the rest."""

    @torch.no_grad()
    def step(self, closure: Any = None) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for weight in group["params"]:
                if weight.grad is None or min(_as_matrix(weight).shape) < _NARROWEST_MATRIX:
                    continue
                state = self.state[weight]
                if not state:
                    # AdamW's loader expects a step in every state.
                    state.update(step=torch.tensor(0.0), momentum=torch.zeros_like(weight))
                state["momentum"].lerp_(weight.grad, 1 - _MOMENTUM)
                update = _orthogonal(_as_matrix(weight.grad.lerp(state["momentum"], _MOMENTUM)))
                size = _ADAM_UPDATE_SIZE * max(update.shape) ** 0.5
                weight.mul_(1 - group["lr"] * group["weight_decay"])
                weight.sub_(update.reshape(weight.shape), alpha=group["lr"] * size)
                weight.grad = None  # AdamW passes over it
        super().step()


def _as_matrix(tensor: Tensor) -> Tensor:
    return tensor.reshape(len(tensor), -1)


def _orthogonal(matrix: Tensor) -> Tensor:
    tall = matrix.shape[0] > matrix.shape[1]
    x = matrix.T if tall else matrix
    x = x / x.norm().clamp_min(1e-12)
    a, b, c = _NEWTON_SCHULZ
    for _ in range(5):
        gram = x @ x.T
        x = a * x + (b * gram + c * gram @ gram) @ x
    return x.T if tall else x
