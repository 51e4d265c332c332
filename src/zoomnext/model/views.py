"""The zoom strategy (section 3.1): one picture at 0.5, 1 and 1.5 times the main size."""

from collections.abc import Sequence

import numpy as np
import torch
from PIL import Image
from torch import Tensor
from torch.nn import functional as F

from zoomnext.config.model import Preprocessing

Views = tuple[np.ndarray, ...]  # small, main, large; each (side, side, 3) uint8


def make_views(picture: np.ndarray, preprocessing: Preprocessing) -> Views:
    """Resize an (H, W, 3) uint8 picture, each view from the original."""
    if preprocessing.resize == "bicubic":
        image = Image.fromarray(picture)
        return tuple(
            np.array(image.resize((side, side), Image.Resampling.BICUBIC))
            for side in preprocessing.sides
        )
    pixels = torch.from_numpy(np.require(picture, requirements=["C", "W"]))[None].permute(
        0, 3, 1, 2
    )
    return tuple(
        F.interpolate(pixels, (side, side), mode="bilinear")[0]
        .permute(1, 2, 0)
        .contiguous()
        .numpy()
        for side in preprocessing.sides
    )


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
