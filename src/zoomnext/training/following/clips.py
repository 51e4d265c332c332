"""Clips in which an animal is hard to see: made from a labelled photo, or from a real clip."""

import io
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import torch
from PIL import Image, ImageFilter
from scipy import ndimage
from torch import Tensor
from torch.nn import functional as F

from zoomnext.training.animation import without_object
from zoomnext.training.examples import Pair
from zoomnext.training.prompts.scenes import Random

SIZE = 640, 400
_STILL, _OCCLUDED, _TWINNED, _ELSEWHERE = 0.35, 0.25, 0.15, 0.3  # shares of the clips
_DISGUISES = {"none": 0.38, "colours": 0.2, "partly": 0.3, "wholly": 0.12}


@dataclass(frozen=True)
class _Layer:
    """Places are complex numbers, x + iy in pixels, so a turn is a product."""

    image: Tensor  # (3, H, W), mirrored beyond its edges
    alpha: Tensor | None  # (1, H, W)
    pivot: complex  # in the image
    places: np.ndarray  # of the pivot in the scene, in each frame
    turns: np.ndarray  # with the growth
    bends: Tensor  # (frames, 2, n, n): smooth displacements over the image, in pixels
    slides: Tensor  # the same of its pattern within its outline, as when a body turns

    def over(self, frame: Tensor, scene: Tensor, time: int) -> tuple[Tensor, Tensor]:
        """The frame with this on it, and what this covers. `scene` is each pixel's place."""
        own = (scene - complex(self.places[time])) / complex(self.turns[time]) + self.pivot
        size = torch.tensor(self.image.shape[:0:-1])
        grid = 2 * torch.view_as_real(own)[None] / size - 1

        def bent(field: Tensor) -> Tensor:
            field = F.interpolate(field[time, None], 48, mode="bicubic")
            return grid + 2 * _sampled(field[0], grid, "reflection").permute(1, 2, 0) / size

        grid = bent(self.bends)
        if self.alpha is None:
            return _sampled(self.image, grid, "reflection"), torch.ones(1)
        alpha = _sampled(self.alpha, grid, "zeros")
        return frame.lerp(_sampled(self.image, bent(self.slides), "reflection"), alpha), alpha


def made_clip(
    photo: Pair, other: Pair, frames: int, random: Random, hidden: Sequence[int] = ()
) -> list[Pair]:
    """The photo's animal rests or walks before a moving camera, but for the `hidden` frames."""
    scale = math.exp(random.uniform(math.log(45), math.log(170))) / math.sqrt(_area(photo))
    picture, mask = _scaled(photo, min(scale, 1.3, 0.9 * SIZE[1] / max(_box(photo[1])[1])))
    corner, sides = _box(mask)
    middle, size = complex(*(corner + sides / 2)), math.sqrt(sides.prod())
    ground = without_object(*(other if random.random() < _ELSEWHERE else (picture, mask)))
    backdrop = _layer(ground, None, middle, frames, random, random.uniform(0, 0.03) * size)
    animal = _animal(picture, mask, ground, frames, random)
    layers = [backdrop, animal]
    if random.random() < _TWINNED:
        away = size * random.uniform(0.8, 1.4) * np.exp(2j * np.pi * random.random())
        walk = _walk(frames, random) * random.uniform(0, 0.2) * size
        turns = animal.turns[::-1] * np.exp(_jitter(random, 0.15))
        layers.insert(1, replace(animal, places=away + walk, turns=turns))
    if random.random() < _OCCLUDED:
        layers.append(_foliage(ground, size, frames, random))
    shake = random.choice([0, 0.02, 0.1, 0.25]) * size
    pans = _walk(frames, random) * shake + animal.places * random.choice([0, 0.7, 1])
    pans += complex(*random.uniform(-0.5, 0.5, 2) * (SIZE - sides).clip(0) * 0.6)
    zooms = np.exp(_walk(frames, random).real * min(shake / size, 0.06) * _jitter(random, 1))
    rows, columns = torch.meshgrid(*(torch.arange(x) - x / 2 for x in SIZE[::-1]), indexing="ij")
    clip = []
    for time in range(frames):
        scene = torch.complex(columns, rows) * complex(zooms[time]) + complex(pans[time])
        frame, seen = torch.zeros(1), torch.zeros(1, *scene.shape)
        for layer in layers:
            if layer is not animal or time not in hidden:
                frame, alpha = layer.over(frame, scene, time)
                seen = alpha if layer is animal else seen * (1 - alpha)
        pixels = frame.permute(1, 2, 0).clamp(0, 255).byte().contiguous().numpy()
        clip.append((pixels, (seen[0] > 0.5).numpy() * np.uint8(255)))
    return _filmed(clip, random)


def disguised_clip(clip: Sequence[Pair], random: Random) -> list[Pair]:
    """A real one, small and poorly filmed, whose object has the colours of its surroundings."""
    scale, contrast = random.uniform(0.4, 0.9), random.uniform(0.5, 1)
    changed = []
    for picture, mask in (_scaled(x, scale) for x in clip):
        alpha = ndimage.gaussian_filter(mask / 255, 1)[..., None]
        body = _in_colours_of(picture, mask, picture, contrast) if mask.any() else picture
        changed.append(((picture + alpha * (body - picture)).clip(0, 255).astype(np.uint8), mask))
    return _filmed(changed, random)


def _animal(
    picture: np.ndarray, mask: np.ndarray, ground: np.ndarray, frames: int, random: Random
) -> _Layer:
    corner, sides = _box(mask)
    size, disguise = (
        math.sqrt(sides.prod()),
        random.choice(list(_DISGUISES), p=[*_DISGUISES.values()]),
    )
    beyond = (np.array(mask.shape) - ground.shape[:2]).clip(0) + round(size)
    ground = np.pad(ground, [(0, beyond[0]), (0, beyond[1]), (0, 0)], "symmetric")
    body = picture.astype(np.float32)
    if disguise != "none":
        body = _in_colours_of(picture, mask, ground[: len(mask), : mask.shape[1]], 1)
    if disguise in ("partly", "wholly"):
        down, across = random.integers(round(size) + 1, size=2)
        pattern = ground[down:, across:][: len(mask), : mask.shape[1]]
        share = _waves(mask.shape, size / 3, random) * 0.25 + random.uniform(0.3, 0.8)
        share = (share + (disguise == "wholly")).clip(0, 1)[..., None]
        mean = body[mask > 127].mean(0)
        mixed = body + share * (pattern - body)
        body = mean + (mixed - mean) / np.hypot(share, 1 - share)  # mixing lowers the contrast
    margin = round(0.3 * size)
    (left, top), (right, bottom) = (corner - margin).clip(0), corner + sides + margin
    alpha = ndimage.gaussian_filter(mask[top:bottom, left:right] / 255, random.uniform(0.5, 1.5))
    pace = random.uniform(0, 0.1) if random.random() < _STILL else random.uniform(0.15, 1)
    pivot = complex(*(corner + sides / 2 - (left, top)))
    layer = _layer(body[top:bottom, left:right], alpha, pivot, frames, random, 0.07 * pace * size)
    return replace(
        layer,
        places=_walk(frames, random) * pace * size * random.uniform(0, 0.35),
        turns=np.exp(_walk(frames, random).real * pace * _jitter(random, 0.07)),
        slides=_field(frames, 12, random.uniform(0, 0.04) * pace * size, random),
    )


def _foliage(ground: np.ndarray, size: float, frames: int, random: Random) -> _Layer:
    """Stems or leaves, nearer to the camera than the animal."""
    waves = _waves(ground.shape[:2], size * random.uniform(0.3, 1), random)
    cover = abs(waves) < random.uniform(0.05, 0.2) if random.random() < 0.5 else waves > 0.9
    alpha, pivot = ndimage.gaussian_filter(cover * 1.0, 1), complex(*cover.shape[::-1]) / 2
    layer = _layer(ground[::-1].copy(), alpha, pivot, frames, random, 0.01 * size)
    return replace(layer, places=_walk(frames, random) * size * random.uniform(0, 0.1))


def _layer(
    image: np.ndarray,
    alpha: np.ndarray | None,
    pivot: complex,
    frames: int,
    random: Random,
    bend: float,
) -> _Layer:
    """At rest."""
    return _Layer(
        torch.tensor(image).permute(2, 0, 1).float(),
        None if alpha is None else torch.tensor(alpha)[None].float(),
        pivot,
        np.zeros(frames),
        np.ones(frames),
        _field(frames, 7, bend, random),
        torch.zeros(frames, 2, 2, 2),
    )


def _filmed(clip: Sequence[Pair], random: Random) -> list[Pair]:
    """Flat or dark, soft, grainy and compressed, under a light that changes."""
    contrast, light = random.uniform(0.6, 1.15), random.uniform(0.55, 1.15)
    colour = random.uniform(0.4, 1.1) * (random.random() > 0.1)
    blur, grain, quality = random.uniform(0, 1.3), random.uniform(0, 3), random.integers(35, 95)
    filmed = []
    for picture, mask in clip:
        soft = ImageFilter.GaussianBlur(blur * random.uniform(0.7, 1.3))
        pixels = np.asarray(Image.fromarray(picture).filter(soft), np.float32)
        grey = pixels @ np.full((3, 1), 1 / 3, np.float32)
        pixels = grey.mean() + contrast * (grey - grey.mean() + colour * (pixels - grey))
        pixels *= light * (1 + 0.03 * _waves(mask.shape, 150, random)[..., None])
        pixels += grain * random.standard_normal(grey.shape, np.float32)
        image = Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
        image.save(stored := io.BytesIO(), "JPEG", quality=int(quality))
        filmed.append((np.array(Image.open(stored)), mask))
    return filmed


def _in_colours_of(
    picture: np.ndarray, mask: np.ndarray, ground: np.ndarray, contrast: float
) -> np.ndarray:
    """The picture, changed so that its animal has the mean and spread of the ground round that."""
    inside = mask > 127
    ring = ndimage.maximum_filter(inside, 3 + round(0.6 * math.sqrt(inside.sum()))) & ~inside
    own, theirs = picture[inside], ground[ring if ring.any() else inside]
    gain = contrast * min(2, theirs.std(0).mean() / (own.std(0).mean() + 1))
    return np.asarray((picture - own.mean(0)) * gain + theirs.mean(0), np.float32)


def _area(pair: Pair) -> int:
    return int(np.count_nonzero(pair[1] > 127))


def _box(mask: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Its corner and its sides."""
    low, high = np.reshape(Image.fromarray(mask).getbbox() or (0, 0, 1, 1), (2, 2))
    return low, high - low


def _scaled(pair: Pair, scale: float) -> Pair:
    size = round(scale * pair[1].shape[1]), round(scale * pair[1].shape[0])
    picture, mask = (np.array(Image.fromarray(x).resize(size)) for x in pair)
    return picture, (mask > 127) * np.uint8(255)


def _sampled(image: Tensor, grid: Tensor, beyond: str) -> Tensor:
    return F.grid_sample(image[None], grid, padding_mode=beyond, align_corners=False)[0]


def _waves(shape: tuple[int, ...], length: float, random: Random) -> np.ndarray:
    coarse = random.standard_normal([2 + round(x / length) for x in shape], np.float32)
    return np.asarray(Image.fromarray(coarse).resize((shape[1], shape[0])))


def _field(frames: int, side: int, deviation: float, random: Random) -> Tensor:
    """It wanders, and is pulled back to nothing."""
    field = random.normal(0, deviation, (frames, 2, side, side))
    for time in range(1, frames):
        field[time] += 0.7 * field[time - 1]
    return torch.tensor(field).float()


def _walk(frames: int, random: Random) -> np.ndarray:
    """From 0, in steps of about 1. A long one turns round, to stay in view."""
    headings = 2 * np.pi * random.random() + np.cumsum(random.normal(0.5, 0.5, frames))
    places = np.cumsum(np.exp(1j * headings) * random.uniform(0.3, 1.5, frames))
    return np.asarray(places - places[0])


def _jitter(random: Random, deviation: float) -> complex:
    return complex(*random.normal(0, deviation, 2))
