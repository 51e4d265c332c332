"""The paper's augmentation. A clip's frames share one draw, which keeps their differences."""

import math
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from zoomnext.config.recipe import AugmentationConfig
from zoomnext.data.examples import Pair


@dataclass(frozen=True)
class Augmentation:
    flip: bool
    degrees: float
    gain: float  # contrast
    offset: float  # brightness
    hue: float  # in turns
    saturation: float
    value: float

    @classmethod
    def draw(cls, chances: AugmentationConfig, random: np.random.Generator) -> "Augmentation":
        def within(chance: float, *limits: float) -> list[float]:
            chosen = random.random() < chance
            return [chosen * random.uniform(-limit, limit) for limit in limits]

        (degrees,) = within(chances.rotation, 90)
        contrast, brightness = within(chances.colour, 0.1, 0.1)
        shifts = within(chances.colour, 10 / 360, 10 / 255, 10 / 255)
        return cls(random.random() < chances.flip, degrees, 1 + contrast, brightness, *shifts)

    def __call__(self, pair: Pair) -> Pair:
        planes = torch.from_numpy(np.dstack(pair)).permute(2, 0, 1) / 255  # (4, H, W)
        if self.flip:
            planes = planes.flip(2)
        if self.degrees:
            planes = _rotated(planes, self.degrees)
        picture = (planes[:3] * self.gain + self.offset).clamp_(0, 1)
        if self.hue or self.saturation or self.value:
            picture = self._recoloured(picture)
        return _to_bytes(picture.permute(1, 2, 0)), _to_bytes(planes[3])

    def _recoloured(self, picture: Tensor) -> Tensor:
        # Imported here, as it adds a second to every start and cached features do not need it.
        from torchvision.transforms.v2.functional import adjust_hue

        picture = adjust_hue(picture, self.hue)
        value = picture.amax(0)
        spread = value - picture.amin(0)
        depth = (value - picture) / spread.clamp_min(1e-6)  # 0 to 1 per channel: the hue alone
        saturation = (spread / value.clamp_min(1e-6) + self.saturation).clamp_(0, 1)
        return (value + self.value).clamp_(0, 1) * (1 - saturation * depth)


def _rotated(planes: Tensor, degrees: float) -> Tensor:
    """About the centre, with a replicated border, which torchvision's rotation does not offer."""
    _, height, width = planes.shape
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    matrix = torch.tensor([[[cos, -sin * height / width, 0], [sin * width / height, cos, 0]]])
    grid = F.affine_grid(matrix, [1, *planes.shape], align_corners=False)
    return F.grid_sample(planes[None], grid, padding_mode="border", align_corners=False)[0]


def _to_bytes(values: Tensor) -> np.ndarray:
    return (values * 255).round_().to(torch.uint8).contiguous().numpy()
