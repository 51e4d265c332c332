"""Turning a trained network into its fastest equal for inference."""

from itertools import pairwise

import torch
from timm.models import is_model_in_modules
from torch import nn
from torch.nn.utils import fuse_conv_bn_eval

from zoomnext.model.dinov2 import Dinov2Encoder
from zoomnext.model.fusing import (
    FusedGranularityPerception,
    FusedScaleIntegration,
    fuse_layer_scales,
)
from zoomnext.model.granularity import GranularityPerception
from zoomnext.model.network import ZoomNeXt
from zoomnext.model.scale_integration import ScaleIntegration

# In these timm families a BatchNorm registered right after a convolution is its only reader.
_FOLDABLE_FAMILIES = ("resnet", "efficientnet")


def fold_for_inference(network: ZoomNeXt) -> ZoomNeXt:
    """Fold BatchNorm, fuse what gains by it, pin position embeddings, go channels-last: in place.

    The network can no longer be trained or saved.
    """
    network.eval().requires_grad_(False)
    parts: list[nn.Module] = [network.compression, network.merges, network.units, network.head]
    pin_positions(network)
    if isinstance(network.encoder, Dinov2Encoder):
        fuse_layer_scales(network.encoder.vit)
    elif is_model_in_modules(network.config.encoder, _FOLDABLE_FAMILIES):
        parts.append(network.encoder)
    for parent in [module for part in parts for module in part.modules()]:
        for (conv_name, conv), (norm_name, norm) in pairwise(list(parent.named_children())):
            if isinstance(conv, nn.Conv2d) and isinstance(norm, nn.BatchNorm2d):
                setattr(parent, conv_name, fuse_conv_bn_eval(conv, norm))
                # timm's EfficientNet keeps the activation inside its BatchNorm.
                setattr(parent, norm_name, getattr(norm, "act", nn.Identity()))
    for level, merge in enumerate(network.merges):
        if isinstance(merge, ScaleIntegration) and "main" in merge.names:
            network.merges[level] = FusedScaleIntegration(merge)
    return network.to(memory_format=torch.channels_last)


def fold_for_export(network: ZoomNeXt) -> ZoomNeXt:
    """Also trade copies for more and narrower layers, which only eager torch pays for."""
    fold_for_inference(network)
    for level, unit in enumerate(network.units):
        if isinstance(unit, GranularityPerception):
            network.units[level] = FusedGranularityPerception(unit)
    return network


def pin_positions(network: ZoomNeXt) -> None:
    if isinstance(network.encoder, Dinov2Encoder):
        for side in network.preprocessing.sides:
            network.encoder.pin_positions(side)
