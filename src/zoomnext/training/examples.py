"""What a model trains on: clips of labelled frames, augmented, in an order that can resume."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from zoomnext.core.recipe import AugmentationConfig
from zoomnext.labels.dataset import LabelledFrame, LabelledSequence
from zoomnext.media.pictures import read_picture

Pair = tuple[np.ndarray, np.ndarray]  # (H, W, 3) and (H, W), both uint8
_MOST_ZOOM = 1.5


class Example(Protocol):
    def read(self) -> list[Pair]: ...


def read_pair(frame: LabelledFrame) -> Pair:
    assert frame.label is not None
    picture = read_picture(frame.picture)
    return picture, frame.label.read((picture.shape[1], picture.shape[0]))


@dataclass(frozen=True)
class TrainingClip:
    frames: tuple[LabelledFrame, ...]

    def read(self) -> list[Pair]:
        pairs = {frame: read_pair(frame) for frame in set(self.frames)}
        return [pairs[frame] for frame in self.frames]


def training_clips(sequence: LabelledSequence, length: int) -> list[TrainingClip]:
    """Clips that cover every labelled frame. The last moves back to end on the last frame.

    A sequence shorter than a clip repeats its last frame, so a still is a clip without motion.
    """
    frames = [frame for frame in sequence.frames if frame.label]
    frames += frames[-1:] * (length - len(frames))
    starts = [min(start, len(frames) - length) for start in range(0, len(frames), length)]
    return [TrainingClip(tuple(frames[start : start + length])) for start in starts]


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
        def within(chance: float, *limits: float) -> list[float]:
            chosen = random.random() < chance
            return [chosen * random.uniform(-limit, limit) for limit in limits]

        (degrees,) = within(chances.rotation, 90)
        contrast, brightness = within(chances.colour, 0.1, 0.1)
        hue, saturation, value = within(chances.colour, 10 / 360, 10 / 255, 10 / 255)
        flip = random.random() < chances.flip
        more, x, y = within(chances.zoom, _MOST_ZOOM - 1, 1, 1)
        return cls(
            flip, degrees, 1 + contrast, brightness, hue, saturation, value, 1 + abs(more), (x, y)
        )

    def __call__(self, pair: Pair) -> Pair:
        pair = self._zoomed(pair[0]), self._zoomed(pair[1])
        planes = torch.from_numpy(np.dstack(pair)).permute(2, 0, 1) / 255  # (4, H, W)
        if self.flip:
            planes = planes.flip(2)
        if self.degrees:
            planes = _rotated(planes, self.degrees)
        picture = (planes[:3] * self.gain + self.offset).clamp_(0, 1)
        if self.hue or self.saturation or self.value:
            picture = self._recoloured(picture)
        return _to_bytes(picture.permute(1, 2, 0)), _to_bytes(planes[3])

    def _zoomed(self, pixels: np.ndarray) -> np.ndarray:
        sides = np.array(pixels.shape[1::-1])
        kept = np.ceil(sides / self.zoom).astype(int)
        left, top = ((sides - kept) * (np.array(self.centre) + 1) / 2).astype(int)
        return pixels[top : top + kept[1], left : left + kept[0]]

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


Draw = tuple[int, int]  # epoch, index


@dataclass(frozen=True)
class SampleOrder:
    """Shuffled epochs, end to end, dealt out in full batches to each device in turn."""

    examples: int
    seed: int
    batch_size: int
    devices: int = 1

    def batch(self, number: int, rank: int) -> list[Draw]:
        first = (number * self.devices + rank) * self.batch_size
        places = (
            divmod(position, self.examples) for position in range(first, first + self.batch_size)
        )
        return [
            (epoch, int(_shuffled(self.examples, self.seed, epoch)[at])) for epoch, at in places
        ]


def random_for(seed: int, draw: Draw) -> np.random.Generator:
    """The source of one example's augmentation in one epoch."""
    return np.random.default_rng([1, seed, *draw])


@lru_cache(maxsize=2)
def _shuffled(count: int, seed: int, epoch: int) -> np.ndarray:
    return np.random.default_rng([0, seed, epoch]).permutation(count)
