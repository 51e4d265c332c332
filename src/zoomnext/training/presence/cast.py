"""Bodies cut out of the labelled pictures, and pasting one into a scene."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFilter
from scipy import ndimage

from zoomnext.core.boxes import box_area, iou, shared_area
from zoomnext.labels.classes import subjects_of
from zoomnext.labels.dataset import Box, box_around
from zoomnext.training.presence.conditions import is_grey
from zoomnext.training.presence.scenes import WHOLE, AnimalBoxes, Burst, Photo, Scene, overlaid

Outliner = Callable[[Image.Image], np.ndarray]  # to an (H, W) probability
_FEWEST_PIXELS = 80  # along a box's longer side
_MOST_COVERED = 0.25  # of a box, by the others
_MARGIN = 0.15  # of a box's sides, which the outliner also sees
_LEAST_AGREEMENT, _LEAST_FILL = 0.75, 0.3  # of an outline with its box
_MOST_OF_A_BURST, _MOST_OF_A_PICTURE = 3, 3
_LARGEST = 320  # pixels along a side: no staged scene shows more


class Troupe(NamedTuple):
    """RGBA cut-outs from one burst or picture, which may so stand together as a herd."""

    category: str
    members: list[Image.Image]


def is_whole_animal(shot: Photo) -> bool:
    """One outlined animal, which the picture's edge does not cut."""
    boxes = shot.animals.boxes
    is_inside = bool(boxes) and min(boxes[0]) > 0.01 and max(boxes[0]) < 0.99
    return shot.frame.kind == "mask" and shot.animals.counted and is_inside


def cutout_of(shot: Photo) -> Image.Image:
    image, mask = shot.read()
    assert mask is not None
    image.putalpha(mask)
    return image.crop(mask.getbbox())


def troupes_of(burst: Burst, outline: Outliner) -> list[Troupe]:
    """Of those boxes that the model's outline agrees with."""
    boxed = [x for x in burst if x.frame.kind == "boxes" and x.animals.boxes]
    boxed.sort(key=lambda shot: -max(map(box_area, shot.animals.boxes)))
    members: dict[str, list[Image.Image]] = defaultdict(list)
    for shot in [x for x in boxed if WHOLE not in x.animals.unsure][::2][:_MOST_OF_A_BURST]:
        image = shot.read()[0]
        subjects = [(x.category, x.box) for x in subjects_of(shot.frame, image.size) if x.box]
        subjects.sort(key=lambda x: -box_area(x[1]))
        taken: dict[str, int] = defaultdict(int)
        for category, box in subjects:
            hidden = sum(shared_area(box, other) for _, other in subjects if other is not box)
            # Whoever is in a vehicle's box mostly rides it.
            most = 1 if category == "vehicle" else _MOST_COVERED
            if hidden <= most * box_area(box) and taken[category] < _MOST_OF_A_PICTURE:
                taken[category] += 1
                body = (
                    _filling(image, box)
                    if category == "vehicle"
                    else _outlined(image, box, outline)
                )
                members[category] += [body] if body and max(body.size) >= _FEWEST_PIXELS else []
    return [Troupe(category, own) for category, own in members.items() if own]


def _filling(image: Image.Image, box: Box) -> Image.Image:
    """The models outline no vehicles, but those all but fill their boxes."""
    body = image.crop(tuple(np.multiply(box, image.size * 2).round().tolist()))
    body.thumbnail((_LARGEST, _LARGEST))
    mask, edge = Image.new("L", body.size), 0.02 * min(body.size)
    corners = edge, edge, body.width - edge, body.height - edge
    ImageDraw.Draw(mask).rounded_rectangle(corners, 0.35 * min(body.size), 255)
    body.putalpha(mask.filter(ImageFilter.GaussianBlur(edge)))
    return body


def _outlined(image: Image.Image, box: Box, outline: Outliner) -> Image.Image | None:
    corners = np.multiply(box, image.size * 2)
    sides = np.tile(corners[2:] - corners[:2], 2)
    if sides.max() < _FEWEST_PIXELS:
        return None
    window = np.clip(corners + _MARGIN * sides * (-1, -1, 1, 1), 0, image.size * 2).round()
    part = image.crop(tuple(window.tolist()))
    mask = Image.fromarray(np.rint(255 * outline(part)).astype(np.uint8))
    part.putalpha(mask)
    body = part.crop(tuple((corners - np.tile(window[:2], 2)).round().tolist()))
    marked = np.asarray(body.getchannel("A")) > 127
    if iou(box_around(marked) or (0, 0, 0, 0), WHOLE) < _LEAST_AGREEMENT:
        return None
    body.thumbnail((_LARGEST, _LARGEST))
    return body if marked.mean() >= _LEAST_FILL else None


def pasted(
    scene: Scene, cutout: Image.Image, centre: np.ndarray, sides: np.ndarray, blend: float
) -> Scene:
    """`blend` is how far the animal takes on the brightness and colour of where it stands."""
    pixels, opacity, box = layer_of(cutout, centre, sides, len(scene.pixels))
    if opacity.sum() < 1:
        return scene
    animals = AnimalBoxes((box,), occupied=True).within(WHOLE, False)
    animals = replace(animals, occupied=bool(animals.boxes))
    animal = Scene(lit(pixels, opacity, scene, blend), opacity * bool(animals.boxes), animals)
    return overlaid(scene, animal, opacity)


def layer_of(
    cutout: Image.Image, centre: np.ndarray, sides: np.ndarray, side: int
) -> tuple[np.ndarray, np.ndarray, Box]:
    """Pixels and opacity at the scene's `side`, and the box, which may reach beyond the scene."""
    size = np.maximum(sides * side, 4).round().astype(int)
    corner = (centre * side - size / 2).round().astype(int)
    layer = Image.new("RGBA", (side, side))
    layer.paste(cutout.resize(size.tolist()), corner.tolist())
    planes = np.asarray(layer, np.float32) / 255
    pixels, opacity = planes[..., :3], planes[..., 3]
    left, top, right, bottom = (np.concatenate([corner, corner + size]) / side).tolist()
    opacity = np.minimum(opacity, ndimage.gaussian_filter(opacity, 1))
    return pixels, opacity, (left, top, right, bottom)


def lit(pixels: np.ndarray, opacity: np.ndarray, scene: Scene, blend: float) -> np.ndarray:
    if is_grey(scene.pixels):
        pixels = np.repeat(pixels.mean(2, keepdims=True), 3, 2)
    own, there = (np.average(x, (0, 1), opacity) + 0.02 for x in (pixels, scene.pixels))
    relit: np.ndarray = pixels * (there / own) ** blend
    return relit
