"""What walks or drives through a staged burst: one body close to the lens, or a herd."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.random import Generator
from PIL import Image, ImageOps
from scipy import ndimage

from zoomnext.labels.dataset import box_around
from zoomnext.training.presence.cast import Troupe, layer_of, lit
from zoomnext.training.presence.scenes import AnimalBoxes, Scene, overlaid

_PASSING = {"person": 0.38, "vehicle": 0.42, "animal": 0.2}
_HERDING = {"person": 0.15, "animal": 0.85}
_PLAINLY_SHOWN = 0.03  # of the scene: so much of a body counts, however much of it is cut off
_ENOUGH_SHOWN = 0.35  # of a smaller one, or of one behind others


def passing(scenes: list[Scene], troupes: Sequence[Troupe], random: Generator) -> list[Scene]:
    """It may fill the picture, is often cut by its edge, and is smeared when it is quick."""
    if (troupe := _drawn(troupes, _PASSING, random)) is None:
        return []
    cutout = facing(troupe.members[random.integers(len(troupe.members))], random)
    size = float(np.exp(random.uniform(np.log(0.12), np.log(1.15))))
    # A wide picture is squeezed to a square.
    sides = size * _proportions(cutout) * (random.uniform(0.7, 1), 1)
    # A camera at knee height cuts off heads, and not feet.
    foot = min(random.uniform(0.45, 0.75) + 0.5 * sides[1], random.uniform(0.85, 1.15))
    place = np.array([random.uniform(0, 1), foot - sides[1] / 2])
    pace = 0 if random.random() < 0.1 else max(size, 0.2) * random.uniform(0.1, 0.9)
    velocity = pace * np.array([random.choice((-1, 1)), random.normal(0, 0.1)])
    smear = round(pace * random.uniform(0, 0.12) * len(scenes[0].pixels) * (random.random() < 0.4))
    blend, gone = random.uniform(0.1, 0.8), random.integers(len(scenes) + 1) if pace else -1
    return [
        scene
        if frame == gone
        else _with_bodies(scene, [(cutout, place + (frame - 1) * velocity, sides)], blend, smear)
        for frame, scene in enumerate(scenes)
    ]


def herd(scenes: list[Scene], troupes: Sequence[Troupe], random: Generator) -> list[Scene]:
    """Two to seven, which hide parts of each other, and are smaller further up."""
    if (troupe := _drawn(troupes, _HERDING, random)) is None:
        return []
    count = int(random.choice(6, p=(0.33, 0.25, 0.17, 0.11, 0.08, 0.06))) + 2
    size = float(np.exp(random.uniform(np.log(0.12), np.log(0.6 / count**0.35))))
    places = [random.uniform((0.15, 0.35), (0.85, 0.8))]
    for _ in range(count - 1):
        angle = random.normal(0, 0.6) + np.pi * random.integers(2)
        step = size * np.array([np.cos(angle), np.sin(angle)]) * random.uniform(0.6, 2.2)
        places.append(places[random.integers(len(places))] + step)
    drift, blend = size * random.normal(0, (0.5, 0.12)), random.uniform(0.4, 0.9)
    members = []
    for place in places:
        cutout = facing(troupe.members[random.integers(len(troupe.members))], random)
        nearness = random.uniform(0.65, 1.2) * np.exp(1.2 * (place[1] - places[0][1]))
        sides = size * nearness * _proportions(cutout) * (random.uniform(0.7, 1), 1)
        is_walking = random.random() < 0.8
        members.append(
            (cutout, place, sides, is_walking * (drift + random.normal(0, 0.2 * size, 2)))
        )
    return [
        _with_bodies(
            scene,
            [(x, place + (frame - 1) * step, sides) for x, place, sides, step in members],
            blend,
        )
        for frame, scene in enumerate(scenes)
    ]


def _drawn(troupes: Sequence[Troupe], shares: dict[str, float], random: Generator) -> Troupe | None:
    categories = [x.category for x in troupes]
    chances = np.array([shares.get(x, 0) / categories.count(x) for x in categories])
    return (
        troupes[random.choice(len(troupes), p=chances / chances.sum())] if chances.any() else None
    )


def facing(cutout: Image.Image, random: Generator) -> Image.Image:
    return ImageOps.mirror(cutout) if random.random() < 0.5 else cutout


def _proportions(cutout: Image.Image) -> np.ndarray:
    proportions: np.ndarray = np.array(cutout.size) / np.sqrt(np.prod(cutout.size))
    return proportions


def _with_bodies(
    scene: Scene,
    bodies: list[tuple[Image.Image, np.ndarray, np.ndarray]],
    blend: float,
    smear: int = 0,
) -> Scene:
    """Each is a cut-out, its centre and its sides. Its box is that of what shows of it."""
    side, ground = len(scene.pixels), scene
    bodies = sorted(bodies, key=lambda x: x[1][1] + x[2][1] / 2)  # the nearest last
    layers = [layer_of(*body, side)[:2] for body in bodies]
    for number, (pixels, opacity) in enumerate(layers):
        if opacity.sum() < 1:
            continue
        shown = opacity.copy()
        for _, nearer in layers[number + 1 :]:
            shown *= 1 - nearer
        cutout, _, sides = bodies[number]
        whole = np.asarray(cutout.getchannel("A")).mean() / 255 * sides.prod()
        least = _ENOUGH_SHOWN * whole
        counts = shown.mean() >= (min(least, _PLAINLY_SHOWN) if len(bodies) == 1 else least)
        boxes = tuple(filter(None, [box_around(shown > 0.5)]))
        animals = AnimalBoxes(boxes, occupied=True) if counts and boxes else AnimalBoxes((), boxes)
        pixels = lit(pixels, opacity, ground, blend)
        if smear > 1:
            pixels = ndimage.uniform_filter1d(pixels * opacity[..., None], smear, axis=1)
            opacity = ndimage.uniform_filter1d(opacity, smear, axis=1).clip(0, 1)
            pixels = pixels / np.maximum(opacity, 1e-3)[..., None]
        scene = overlaid(scene, Scene(pixels, shown * animals.occupied, animals), opacity)
    return replace(scene, pixels=scene.pixels.astype(np.float32))
