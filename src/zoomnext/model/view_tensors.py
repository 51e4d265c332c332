"""Views as the tensors that the network takes."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from zoomnext.core.architecture import Preprocessing
from zoomnext.media.views import Views

AUTOCAST_TYPES = {"bf16": torch.bfloat16, "fp16": torch.float16}


def views_on_device(pixels: Tensor, preprocessing: Preprocessing) -> list[Tensor]:
    """`make_views` wherever the (H, W, 3) uint8 tensor lies. A GPU resizes only floats."""
    planes = pixels.permute(2, 0, 1)[None].float()
    views = []
    for side in preprocessing.sides:
        if preprocessing.resize == "bicubic":
            # Pillow goes across and then down, and clips to bytes in between.
            view = planes
            for size in ((planes.shape[2], side), (side, side)):
                view = F.interpolate(view, size, mode="bicubic", antialias=True)
                view = view.round().clamp(0, 255)
        else:
            view = F.interpolate(planes, (side, side), mode="bilinear").round()
        views.append(view[0].permute(1, 2, 0).byte().contiguous())
    return views


def to_input(pixels: Tensor) -> Tensor:
    """(N, H, W, 3) uint8 to the network's (N, 3, H, W) in [0, 1], laid out channels-last."""
    return pixels.permute(0, 3, 1, 2).float().div_(255)


def batch_views(pictures: Sequence[Views], device: torch.device | str = "cpu") -> list[Tensor]:
    """The network's three inputs for several pictures."""
    return [
        to_input(torch.from_numpy(np.stack(views)).to(device))
        for views in zip(*pictures, strict=True)
    ]
