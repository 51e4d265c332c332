"""Turning a trained network into its fastest equal for inference."""

from itertools import pairwise

import torch
from timm.models import is_model_in_modules
from torch import nn
from torch.nn.utils import fuse_conv_bn_eval

from zoomnext.model.dinov2 import Dinov2Encoder
from zoomnext.model.network import ZoomNeXt

# In these timm families a BatchNorm registered right after a convolution is its only reader.
_FOLDABLE_FAMILIES = ("resnet", "efficientnet")


def fold_for_inference(network: ZoomNeXt) -> ZoomNeXt:
    """Fold BatchNorm, pin position embeddings and go channels-last, in place.

    The network can no longer be trained or saved.
    """
    network.eval().requires_grad_(False)
    parts: list[nn.Module] = [network.compression, network.merges, network.units, network.head]
    if isinstance(network.encoder, Dinov2Encoder):
        for side in network.preprocessing.sides:
            network.encoder.pin_positions(side)
    elif is_model_in_modules(network.config.encoder, _FOLDABLE_FAMILIES):
        parts.append(network.encoder)
    for parent in [module for part in parts for module in part.modules()]:
        for (conv_name, conv), (norm_name, norm) in pairwise(list(parent.named_children())):
            if isinstance(conv, nn.Conv2d) and isinstance(norm, nn.BatchNorm2d):
                setattr(parent, conv_name, fuse_conv_bn_eval(conv, norm))
                # timm's EfficientNet keeps the activation inside its BatchNorm.
                setattr(parent, norm_name, getattr(norm, "act", nn.Identity()))
    return network.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
