"""Random changes to a picture and its mask: one at a time on the CPU, or a batch on a GPU."""

import math
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from zoomnext.core.recipe import AugmentationConfig
from zoomnext.training.examples import Pair

_MOST_ZOOM = 1.5


@dataclass(frozen=True)
class Augmentation:
    flip: bool
    degrees: float
    gain: float  # contrast
    offset: float  # brightness
    hue: float  # in turns
    saturation: float
    value: float
    zoom: float = 1.0
    centre: tuple[float, float] = (0, 0)  # what the zoom keeps in place, from -1 to 1

    @classmethod
    def draw(cls, chances: AugmentationConfig, random: np.random.Generator) -> "Augmentation":
        def within(chance: float, *limits: float, times: float = 1) -> list[float]:
            chosen = random.random() < chance
            return [chosen * times * random.uniform(-limit, limit) for limit in limits]

        (degrees,) = within(chances.rotation, 90)
        colour, strength = chances.colour, chances.colour_strength
        contrast, brightness = within(colour, 0.1, 0.1, times=strength)
        hue, saturation, value = within(colour, 10 / 360, 10 / 255, 10 / 255, times=strength)
        flip = random.random() < chances.flip
        more, x, y = within(chances.zoom, _MOST_ZOOM - 1, 1, 1)
        return cls(
            flip, degrees, 1 + contrast, brightness, hue, saturation, value, 1 + abs(more), (x, y)
        )

    @property
    def colours(self) -> list[float]:
        return [self.gain, self.offset, self.hue, self.saturation, self.value]

    def matrix(self, aspect: float) -> np.ndarray:
        """(2, 3): where each place of the result lies in a picture of this width over height."""
        mirror = np.array([[-1 if self.flip else 1], [1]])
        shift = np.multiply(self.centre, 1 - 1 / self.zoom)
        return np.column_stack([mirror * _rotation(self.degrees, aspect) / self.zoom, shift])

    def __call__(self, pair: Pair) -> Pair:
        pair = self._zoomed(pair[0]), self._zoomed(pair[1])
        planes = torch.from_numpy(np.dstack(pair)).permute(2, 0, 1)[None] / 255  # (1, 4, H, W)
        if self.flip:
            planes = planes.flip(3)
        if self.degrees:
            turn = _rotation(self.degrees, planes.shape[3] / planes.shape[2])
            planes = warped(planes, F.pad(torch.tensor(turn[None]).float(), (0, 1)))
        picture = recoloured(planes[:, :3], torch.tensor([self.colours]))[0]
        return to_bytes(picture.permute(1, 2, 0)).numpy(), to_bytes(planes[0, 3]).numpy()

    def _zoomed(self, pixels: np.ndarray) -> np.ndarray:
        sides = np.array(pixels.shape[1::-1])
        kept = np.ceil(sides / self.zoom).astype(int)
        left, top = ((sides - kept) * (np.array(self.centre) + 1) / 2).astype(int)
        return pixels[top : top + kept[1], left : left + kept[0]]


def warped(planes: Tensor, matrices: Tensor) -> Tensor:
    """(N, C, H, W) by (N, 2, 3), with a replicated border."""
    grid = F.affine_grid(matrices, list(planes.shape), align_corners=False)
    return F.grid_sample(planes, grid, padding_mode="border", align_corners=False)


def recoloured(pictures: Tensor, colours: Tensor) -> Tensor:
    """(N, 3, H, W) in [0, 1], each by its row of `Augmentation.colours`."""
    gain, offset, more_hue, more_saturation, more_value = colours.T[..., None, None, None]
    pictures = (pictures * gain + offset).clamp_(0, 1)
    value = pictures.amax(1, keepdim=True)
    spread = value - pictures.amin(1, keepdim=True)
    red, green, blue = (pictures / spread.clamp_min(1e-6)).split(1, 1)
    is_red, is_green, _ = (pictures == value).split(1, 1)
    sixths = torch.where(is_green, 2 + blue - red, 4 + red - green)
    sixths = torch.where(is_red, green - blue, sixths) + 6 * more_hue  # of the hue's circle
    along = torch.cat([sixths + start for start in (5, 3, 1)], 1).remainder_(6)
    depth = torch.minimum(along, 4 - along).clamp_(0, 1)  # how far each channel lies under `value`
    saturation = (spread / value.clamp_min(1e-6) + more_saturation).clamp_(0, 1) * (spread > 0)
    return (value + more_value).clamp_(0, 1) * (1 - saturation * depth)


def to_bytes(values: Tensor) -> Tensor:
    return (values * 255).round_().clamp_(0, 255).to(torch.uint8).contiguous()


def _rotation(degrees: float, aspect: float) -> np.ndarray:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return np.array([[cos, -sin / aspect], [sin * aspect, cos]])
