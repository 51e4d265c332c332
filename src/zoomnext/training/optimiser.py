"""What learns, how fast, and how that changes over a run."""

import re
from typing import Any

import torch
from torch import Tensor, nn
from torch.optim import AdamW, Optimizer

from zoomnext.core.recipe import OptimizerConfig, Recipe
from zoomnext.model.adapters import Adapters
from zoomnext.model.encoders import Dinov2Encoder, PyramidEncoder
from zoomnext.model.network import ZoomNeXt


def prepare_network(network: ZoomNeXt, recipe: Recipe) -> None:
    """Say what learns, and how the encoder runs while it does."""
    encoder = network.encoder
    if isinstance(encoder, Dinov2Encoder):
        if recipe.adapter_rank:
            torch.manual_seed(recipe.seed)  # whether or not a teacher was loaded since the plan
            network.adapters = Adapters(encoder, recipe.adapter_rank, recipe.adapter_blocks)
            network.pin_positions()
        encoder.requires_grad_(True).vit.norm.requires_grad_(False)  # no level reads that
        encoder.checkpointing, encoder.drop_path = recipe.checkpointing, recipe.drop_path
    elif isinstance(encoder, PyramidEncoder) and recipe.checkpointing:
        encoder.pyramid.set_grad_checkpointing(True)
    for module in _frozen_modules(network, recipe):
        module.requires_grad_(False)
    if recipe.compile and recipe.trains_encoder:
        # A transformer's blocks are alike, so one compilation serves them all.
        for module in encoder.vit.blocks if isinstance(encoder, Dinov2Encoder) else [encoder]:
            module.compile(dynamic=False)


def enter_training_mode(network: ZoomNeXt, recipe: Recipe) -> None:
    network.train()
    for module in _frozen_modules(network, recipe):
        module.eval()
    if network.adapters:
        network.encoder.train()  # for its drop path


def build_optimizer(network: ZoomNeXt, config: OptimizerConfig) -> Optimizer:
    groups: dict[tuple[float, bool, bool], list[nn.Parameter]] = {}
    for name, parameter in network.named_parameters():
        if parameter.requires_grad:
            factor = config.decoder_factor
            if name.startswith(("encoder.", "adapters.")):
                factor = config.encoder_factor * config.layer_decay ** _blocks_after(name, network)
            key = (
                1.0 if ".temporal." in name else factor,
                parameter.ndim > 1,
                name.startswith("adapters."),
            )
            groups.setdefault(key, []).append(parameter)
    settings = [
        {"params": parameters, "factor": factor, "weight_decay": decays * config.weight_decay}
        | ({"plain": True} if are_adapters else {})
        for (factor, decays, are_adapters), parameters in groups.items()
    ]
    # In fp16 a fused optimiser unscales the gradients itself, too late to clip them.
    return Muon(settings) if config.name == "muon" else AdamW(settings, fused=not config.clip)


def learning_rate(config: OptimizerConfig, step: int, steps: int) -> float:
    """For the step that follows `step` finished ones, before each group's factor."""
    fraction = step / steps
    rate = config.learning_rate * min(1, (step + 1) / max(config.warmup * steps, 1))
    if config.schedule == "constant" or fraction < config.decay_at:
        return rate
    return rate * (0.1 if config.schedule == "step" else (1 - fraction) / (1 - config.decay_at))


def _blocks_after(name: str, network: ZoomNeXt) -> int:
    """How many of a DINOv2's blocks follow the tensor of this name."""
    if not isinstance(network.encoder, Dinov2Encoder):
        return 0
    block = re.search(r"\.blocks\.(\d+)\.", name)
    return len(network.encoder.vit.blocks) - (int(block[1]) + 1 if block else 0)


def _frozen_modules(network: ZoomNeXt, recipe: Recipe) -> list[nn.Module]:
    fixed: list[nn.Module] = [network.presence] if network.presence else []  # it learns later
    if recipe.freeze_merging:
        fixed += [network.compression, network.merges]
    if recipe.freeze == "all":
        return [network.encoder, *fixed]
    return fixed + [
        module
        for name, module in network.encoder.named_modules()
        if recipe.freeze == "norms"
        and (isinstance(module, nn.BatchNorm2d) or name == "pyramid.patch_embed")
    ]


_MOMENTUM = 0.9
_NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)  # Jordan et al., 2024
_ADAM_UPDATE_SIZE = 0.2  # scaling to this lets both share one learning rate
_NARROWEST_MATRIX = 8


class Muon(torch.optim.AdamW):
    """Muon for matrices and convolutions, AdamW for the rest and for "plain" groups."""

    @torch.no_grad()
    def step(self, closure: Any = None) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for weight in () if group.get("plain") else group["params"]:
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
