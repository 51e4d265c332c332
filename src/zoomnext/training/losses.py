"""The paper's losses (section 3.5), and a soft IoU term for the bundled models."""

import math

import torch
from torch import Tensor
from torch.nn import functional as F

from zoomnext.core.own_parts import own_part
from zoomnext.core.recipe import LossConfig

_LEAST_CERTAINTY = 1e-3  # the power form's gradient is infinite at p = 0.5 for α < 1
_IOU_SMOOTHING = 1e-3  # a share of the picture; it gives an empty mask an IoU


def uncertainty(probability: Tensor, form: str, alpha: float) -> Tensor:
    """UAL per pixel (equation 3): largest at p = 0.5."""
    if form == "exponential":
        return torch.exp(-(alpha * (probability - 0.5)).square())
    certainty = (2 * probability - 1).abs()
    return 1 - (certainty.clamp_min(_LEAST_CERTAINTY) if alpha < 1 else certainty).pow(alpha)


def ual_weight(config: LossConfig, fraction: float) -> float:
    """λ (Table V), when this fraction of the run is done."""
    if config.schedule == "constant":
        return config.maximum
    rise = min(max((fraction - config.start) / (config.end - config.start), 0), 1)
    if config.schedule == "cosine":
        rise = (1 - math.cos(math.pi * rise)) / 2
    return config.minimum + rise * (config.maximum - config.minimum)


def total_loss(logits: Tensor, target: Tensor, config: LossConfig, fraction: float) -> Tensor:
    """Both are (N, 1, H, W), and the target may be soft."""
    logits = logits.float()
    probability = logits.sigmoid()
    weight = 1 + uncertainty(probability.detach(), "power", 2) if config.weighted_bce else None
    if config.own:
        loss: Tensor = own_part("losses", config.own)(logits, target)
    else:
        loss = F.binary_cross_entropy_with_logits(logits, target, weight)
    if config.ual != "none":
        ual = uncertainty(probability, config.ual, config.alpha).mean()
        loss = loss + ual_weight(config, fraction) * ual
    if config.iou:
        both, found, true = (x.mean((1, 2, 3)) for x in (probability * target, probability, target))
        iou = (both + _IOU_SMOOTHING) / (found + true - both + _IOU_SMOOTHING)
        loss = loss + config.iou * (1 - iou).mean()
    return loss
