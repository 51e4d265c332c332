"""What learns, how fast, and how that changes over a run."""

from torch import nn
from torch.optim import AdamW, Optimizer

from zoomnext.config.recipe import OptimizerConfig, Recipe
from zoomnext.model.network import ZoomNeXt
from zoomnext.training.muon import Muon


def freeze(network: ZoomNeXt, recipe: Recipe) -> None:
    for module in _frozen_modules(network, recipe):
        module.requires_grad_(False)


def enter_training_mode(network: ZoomNeXt, recipe: Recipe) -> None:
    network.train()
    for module in _frozen_modules(network, recipe):
        module.eval()


def build_optimizer(network: ZoomNeXt, config: OptimizerConfig) -> Optimizer:
    groups: dict[tuple[float, bool], list[nn.Parameter]] = {}
    for name, parameter in network.named_parameters():
        if parameter.requires_grad:
            factor = config.encoder_factor if name.startswith("encoder.") else config.decoder_factor
            key = (1.0 if ".temporal." in name else factor, parameter.ndim > 1)
            groups.setdefault(key, []).append(parameter)
    settings = [
        {"params": parameters, "factor": factor, "weight_decay": decays * config.weight_decay}
        for (factor, decays), parameters in groups.items()
    ]
    return Muon(settings) if config.name == "muon" else AdamW(settings, fused=True)


def learning_rate(config: OptimizerConfig, step: int, steps: int) -> float:
    """For the step that follows `step` finished ones, before each group's factor."""
    fraction = step / steps
    rate = config.learning_rate * min(1, (step + 1) / max(config.warmup * steps, 1))
    if config.schedule == "constant" or fraction < config.decay_at:
        return rate
    return rate * (0.1 if config.schedule == "step" else (1 - fraction) / (1 - config.decay_at))


def _frozen_modules(network: ZoomNeXt, recipe: Recipe) -> list[nn.Module]:
    merging: list[nn.Module] = []
    if recipe.freeze_merging:
        merging = [network.compression, network.merges]
    if recipe.freeze == "all":
        return [network.encoder, *merging]
    return merging + [
        module
        for name, module in network.encoder.named_modules()
        if recipe.freeze == "norms"
        and (isinstance(module, nn.BatchNorm2d) or name == "pyramid.patch_embed")
    ]
