"""Views of one animal among others, made from labelled photos."""

import io
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageEnhance, ImageFilter
from scipy import ndimage

from zoomnext.core.stages import PROMPT_SIDE as SIDE

Random = np.random.Generator
_BOTH = Image.Resampling.BILINEAR


class Photo(NamedTuple):
    picture: np.ndarray  # (H, W, 3) uint8
    animals: np.ndarray  # (H, W) uint8: 0, or the number of the animal, from 1


class Scene(NamedTuple):
    picture: Image.Image
    target: Image.Image  # the animal that is asked for, from 0 to 255
    others: Image.Image  # and those that are not


def photo_of(picture: np.ndarray, mask: np.ndarray) -> Photo:
    """Masks do not tell animals apart. Here large pieces that lie well apart count as two."""
    mask = mask > 127
    reach = max(3, round(0.15 * math.sqrt(mask.sum())))
    groups, _ = ndimage.label(ndimage.maximum_filter(mask, reach))
    areas = np.bincount(groups[mask], minlength=2)[1:]
    large = np.flatnonzero(areas >= 0.2 * areas.max()) + 1
    if not 1 < len(large) < 256:
        return Photo(picture, mask.astype(np.uint8))
    nearest = ndimage.distance_transform_edt(~np.isin(groups, large), None, False, True)
    numbers = np.searchsorted(large, groups[tuple(nearest)]) + 1  # a crumb joins its neighbour
    return Photo(picture, (numbers * mask).astype(np.uint8))


def make_scene(photos: Sequence[Photo], number: int) -> Scene:
    """Numbers go through the photos in turn. A few scenes show only a photo's background."""
    photo, random = photos[number % len(photos)], np.random.default_rng(number)
    empty = random.random() < 0.025
    target = photo.animals > 0
    if photo.animals.max() > 1 and random.random() < 0.65:
        target = photo.animals == random.integers(photo.animals.max()) + 1
    window = _beside(target, random) if empty else _window(target, random)
    scene = _cut(photo, target, window, random)
    if not empty and random.random() < 0.3:
        for _ in range(random.integers(1, 3)):
            twin = random.random() < 0.35
            scene = _with_animal(scene, photo if twin else _any(photos, random), random)
    if random.random() < 0.08:
        scene = _with_cover(scene, _any(photos, random), random)
    return scene._replace(picture=_recoloured(scene.picture, random))


def _any(photos: Sequence[Photo], random: Random) -> Photo:
    return photos[int(random.integers(len(photos)))]


def _corners(mask: np.ndarray) -> np.ndarray:
    return np.reshape(Image.fromarray(mask).getbbox() or (0, 0, 1, 1), (2, 2))


def _window(target: np.ndarray, random: Random) -> np.ndarray:
    """Its two corners: round most of the photo, close to the animal, or far beyond the photo."""
    size, (low, high) = np.array(target.shape[::-1]), _corners(target)
    way = random.random()
    if way < 0.15 and (low > 2).all() and (high < size - 2).all():
        sides = size * random.uniform(1.2, 2.5) * random.uniform(0.85, 1.15, 2)
        start = (size - sides) * random.random(2)
        return np.array([start, start + sides])
    if way < 0.55:
        sides = size * random.uniform(0.7, 1.1, 2).clip(max=1)
    else:
        sides = high - low + math.sqrt((high - low).prod()) * random.uniform(0.2, 1.8)
        sides = np.minimum(
            sides.clip(max(sides.max() / 1.6, 64)) * random.uniform(0.9, 1.1, 2), size
        )
    start = (low + high - sides) / 2 + random.uniform(-0.5, 0.5, 2) * np.abs(sides - high + low)
    start = np.clip(start, 0, size - sides)
    return np.array([start, start + sides])


def _beside(target: np.ndarray, random: Random) -> np.ndarray:
    size = np.array(target.shape[::-1])
    for _ in range(20):
        sides = size * random.uniform(0.2, 0.5, 2)
        start = (size - sides) * random.random(2)
        (left, top), (right, bottom) = start.astype(int), (start + sides).astype(int)
        if not target[top:bottom, left:right].any():
            break
    return np.array([start, start + sides])


def _cut(photo: Photo, target: np.ndarray, window: np.ndarray, random: Random) -> Scene:
    """Beyond its edges the photo is mirrored, which gives the animal twins."""
    angle = random.uniform(-25, 25) if random.random() < 0.35 else 0
    border = round(SIDE * 0.17) if angle else 0
    window = window + np.outer([-1, 1], window[1] - window[0]) * border / SIDE
    before = np.ceil(-window[0]).clip(0).astype(int)
    after = np.ceil(window[1] - target.shape[::-1]).clip(0).astype(int) + 1
    padding = [(before[1], after[1]), (before[0], after[0])]
    own = np.pad(target, padding)
    layers = (
        np.pad(photo.picture, [*padding, (0, 0)], "symmetric"),
        own * np.uint8(255),
        (np.pad(photo.animals > 0, padding, "symmetric") & ~own) * np.uint8(255),
    )
    left, top, right, bottom = (window + before).clip(0).ravel().tolist()
    turn = Image.Transpose(int(random.integers(1, 7))) if random.random() < 0.2 else None
    if turn is None and random.random() < 0.5:
        turn = Image.Transpose.FLIP_LEFT_RIGHT
    images = []
    for layer in layers:
        way = Image.Resampling.BICUBIC if layer.ndim == 3 else _BOTH
        image = Image.fromarray(layer).resize(
            (SIDE + 2 * border,) * 2, way, (left, top, right, bottom)
        )
        image = image.rotate(angle, _BOTH).crop((border, border, border + SIDE, border + SIDE))
        images.append(image if turn is None else image.transpose(turn))
    return Scene(*images)


def _with_animal(scene: Scene, photo: Photo, random: Random) -> Scene:
    """Near the target, before or behind it. It may become the target, or its seam would tell."""
    own = np.asarray(scene.target)
    (low, high), box = _corners(own > 127), _corners(photo.animals > 0)
    scale = math.sqrt((high - low).prod() / (box[1] - box[0]).prod()) * random.uniform(0.5, 1.1)
    sides = ((box[1] - box[0]) * scale * random.uniform(0.8, 1.2, 2)).clip(8, SIDE).astype(int)
    way = random.uniform(0, 2 * math.pi)
    away = (
        np.array([math.cos(way), math.sin(way)]) * (high - low + sides) * random.uniform(0.25, 0.8)
    )
    corner = (((low + high) / 2 + away).clip(0, SIDE) - sides / 2).astype(int).tolist()
    source = Image.fromarray(np.dstack([photo.picture, (photo.animals > 0) * np.uint8(255)]))
    piece = source.crop(tuple(box.ravel().tolist())).resize(sides.tolist(), _BOTH)
    if random.random() < 0.5:
        piece = piece.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    layer = Image.new("RGBA", (SIDE, SIDE))
    layer.paste(piece.rotate(random.uniform(-20, 20), _BOTH, expand=True), tuple(corner))
    alpha = np.asarray(layer.getchannel("A"))
    if random.random() < 0.5 or np.minimum(alpha, own).sum() > 0.4 * own.sum():
        alpha = np.minimum(alpha, 255 - own)
    picture = Image.composite(layer.convert("RGB"), scene.picture, Image.fromarray(alpha))
    target, added = np.minimum(own, 255 - alpha), alpha
    if random.random() < 0.25 and alpha.sum() > 0.3 * own.sum():
        target, added = added, target
    others = np.maximum(np.minimum(np.asarray(scene.others), 255 - alpha), added)
    return Scene(picture, Image.fromarray(target), Image.fromarray(others))


def _with_cover(scene: Scene, photo: Photo, random: Random) -> Scene:
    """A bar of another photo's background across the view, like a trunk."""
    cover = Image.new("L", (SIDE, SIDE))
    ends = random.uniform(0, SIDE), -SIDE / 4, random.uniform(0, SIDE), 1.25 * SIDE
    ImageDraw.Draw(cover).line(ends, 255, int(random.integers(8, SIDE // 4)))
    left = np.minimum(np.asarray(scene.target), 255 - np.asarray(cover))
    if left.sum() < 0.4 * np.asarray(scene.target).sum():
        return scene
    box = tuple(_beside(photo.animals > 0, random).ravel().tolist())
    backdrop = Image.fromarray(photo.picture).resize((SIDE, SIDE), _BOTH, box)
    others = np.minimum(np.asarray(scene.others), 255 - np.asarray(cover))
    picture = Image.composite(backdrop, scene.picture, cover)
    return Scene(picture, Image.fromarray(left), Image.fromarray(others))


def _recoloured(picture: Image.Image, random: Random) -> Image.Image:
    """Also as a poor video shows it: grey, blurred or compressed."""
    if random.random() < 0.7:
        for kind in (ImageEnhance.Brightness, ImageEnhance.Contrast, ImageEnhance.Color):
            picture = kind(picture).enhance(math.exp(random.uniform(-0.35, 0.3)))
    if random.random() < 0.15:
        bands = picture.split()
        picture = Image.merge("RGB", [bands[x] for x in random.permutation(3)])
    if random.random() < 0.08:
        picture = picture.convert("L").convert("RGB")
    if random.random() < 0.15:
        picture = picture.filter(ImageFilter.GaussianBlur(random.uniform(0.5, 2.5)))
    if random.random() < 0.12:
        picture.save(stored := io.BytesIO(), "JPEG", quality=int(random.integers(15, 70)))
        picture = Image.open(stored).convert("RGB")
    return picture
