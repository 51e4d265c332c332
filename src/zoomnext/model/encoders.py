"""The shared triplet encoder's feature extraction network (section 3.2)."""

from typing import Any

import timm
from torch import Tensor, nn

from zoomnext.core.errors import ZoomNextError
from zoomnext.model.dinov2 import TIMM_NAMES, Dinov2Encoder

# In the published checkpoints this block's stride-2 convolution pads both sides alike.
_EVENLY_PADDED_BLOCK = {"tf_efficientnet_b1": 16, "tf_efficientnet_b4": 6}


class PyramidEncoder(nn.Module):
    """Any timm feature pyramid. Levels run from fine to coarse."""

    def __init__(self, name: str, pretrained: bool) -> None:
        super().__init__()
        pyramid: Any = timm.create_model(name, pretrained=pretrained, features_only=True)
        self.pyramid = pyramid
        self.channels: list[int] = pyramid.feature_info.channels()
        self.finest_stride: int = pyramid.feature_info.reduction()[0]
        if (index := _EVENLY_PADDED_BLOCK.get(name.partition(".")[0])) is not None:
            block = [block for stage in pyramid.blocks for block in stage][index]
            width = block.conv_dw.in_channels
            even = nn.Conv2d(width, width, 5, stride=2, padding=2, groups=width, bias=False)
            even.weight = block.conv_dw.weight
            block.conv_dw = even

    def forward(self, view: Tensor) -> list[Tensor]:
        return list(self.pyramid(view))


def build_encoder(name: str, pretrained: bool) -> PyramidEncoder | Dinov2Encoder:
    if name in TIMM_NAMES:
        return Dinov2Encoder(name)
    # timm would follow a name such as "hf-hub:..." to wherever a weights file told it to.
    if not timm.is_model(name) or ":" in name:
        raise ZoomNextError(
            f"There is no encoder called {name!r}. Use {', '.join(TIMM_NAMES)} or the name of a "
            "timm feature pyramid, such as resnet50."
        )
    return PyramidEncoder(name, pretrained)
