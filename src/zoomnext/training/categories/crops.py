"""Crops of boxed photos, changed to look like what the detector finds on a trail camera.

Only the animals come from such cameras. So every category gets every ground and every light, or the
head would learn that whatever stands in a forest at night is an animal.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.random import Generator
from PIL import Image, ImageDraw, ImageFilter
from scipy import ndimage

from zoomnext.core.errors import ZoomNextError
from zoomnext.labels.dataset import Box
from zoomnext.labels.meanings import CATEGORIES
from zoomnext.labels.yolo import YoloSettingsFinder, read_yolo
from zoomnext.media.listing import walk_files
from zoomnext.media.pictures import PICTURE_SUFFIXES, open_picture, read_picture
from zoomnext.predict.embedding import crop_of
from zoomnext.training.presence.conditions import recorded

_SIDE = 256  # of a made scene
_FEWEST_PIXELS = 48  # along a box's longer side
_SHARP = 130  # pixels along it: such a box can lose detail and still show what it is
_MOST_COVERED = 0.3  # of a box, by those of other categories


@dataclass(frozen=True)
class BoxedPhoto:
    path: Path
    group: Path  # photos that are too alike to lie on both sides of a validation split
    is_trap: bool
    size: tuple[int, int]
    boxes: tuple[tuple[str, Box], ...]  # category, and pixels

    def usable(self, category: str) -> list[Box]:
        others = [box for name, box in self.boxes if name != category]
        return [
            box
            for name, box in self.boxes
            if name == category
            and _longer_side(box) >= _FEWEST_PIXELS
            # A rider is a person, whatever they sit on.
            and (category == "person" or _covered(box, others) <= _MOST_COVERED)
        ]


@dataclass(frozen=True)
class Crop:
    pixels: np.ndarray
    category: str
    group: Path
    kind: str  # "find", or "false find", which stays with the animals


def read_photos(folder: Path, *, is_trap: bool) -> list[BoxedPhoto]:
    """Those with a YOLO file beside them. A trap's classes are species, and its folders bursts."""
    photos, settings = [], YoloSettingsFinder()
    for path in walk_files(folder):
        if path.suffix.lower() not in PICTURE_SUFFIXES or not path.with_suffix(".txt").is_file():
            continue
        shapes = read_yolo(path.with_suffix(".txt"), settings.above(path.parent)).shapes or ()
        with open_picture(path) as image:
            width, height = image.size
        boxes = tuple(
            ("animal" if is_trap else x.name, _scaled(x.box, width, height))
            for x in shapes
            if x.box
        )
        photos.append(
            BoxedPhoto(path, path.parent if is_trap else path, is_trap, (width, height), boxes)
        )
    for category in ["animal"] if is_trap else CATEGORIES:
        if not any(photo.usable(category) for photo in photos):
            raise ZoomNextError(
                f"{folder} has no box of the class {category!r}. Give pictures with YOLO files "
                "beside them, and name the classes in classes.txt."
            )
    return photos


def made_crops(photos: Sequence[BoxedPhoto], count: int, random: Generator) -> Iterator[Crop]:
    traps, others = ([x for x in photos if x.is_trap == wanted] for wanted in (True, False))
    empty = [photo for photo in traps if not photo.boxes]
    if not empty:
        raise ZoomNextError("No trap picture is empty. Give some, with empty YOLO files.")
    for category, sources, share in (
        ("person", others, 0.3),
        ("vehicle", others, 0.24),
        ("animal", others, 0.16),
        ("animal", traps, 0.21),
    ):
        finds = [(photo, box) for photo in sources for box in photo.usable(category)]
        groups = [photo.group for photo, _ in finds]
        # A crowd or a long burst shows little more than one photo does.
        chances = np.array([groups.count(group) ** -0.6 for group in groups])
        chances *= [min(_longer_side(box), _SHARP) for _, box in finds]
        for index in random.choice(len(finds), round(share * count), p=chances / chances.sum()):
            photo, box = finds[index]
            ground = empty[random.integers(len(empty))]
            yield Crop(_find(photo, box, ground, random), category, photo.group, "find")
    for sources, share in ((empty, 0.07), (others, 0.02)):
        for index in random.integers(len(sources), size=round(share * count)):
            if (patch := _patch_of(sources[index], random)) is not None:
                pixels = crop_of(
                    _as_a_trap_sees(patch, Image.new("L", patch.size), False, random),
                    (0, 0, _SIDE, _SIDE),
                )
                yield Crop(pixels, "animal", sources[index].group, "false find")


def _find(photo: BoxedPhoto, box: Box, ground: BoxedPhoto, random: Generator) -> np.ndarray:
    image = Image.fromarray(read_picture(photo.path))
    bounds = np.array([0, 0, *image.size], float)
    corners = np.clip(box, 0, bounds[[2, 3, 2, 3]])
    if random.random() < 0.45 and _longer_side(box) > _SHARP:
        # Cut by the frame's edge. A camera at knee height cuts off the top most often.
        edge = random.choice(4, p=(0.2, 0.45, 0.2, 0.15))
        corners[edge] += random.uniform(0.25, 0.6) * (corners[edge - 2] - corners[edge])
        bounds[edge] = corners[edge]
    sides = np.minimum(1.5 * max(corners[2:] - corners[:2]), bounds[2:] - bounds[:2])
    start = np.clip((corners[:2] + corners[2:] - sides) / 2, bounds[:2], bounds[2:] - sides)
    window = np.clip([*start, *(start + sides)], 0, image.size * 2)
    scene = image.resize((_SIDE, _SIDE), Image.Resampling.BICUBIC, tuple(window.tolist()))
    is_sharp = max(corners[2:] - corners[:2]) > _SHARP
    corners = (corners - np.tile(start, 2)) * _SIDE / np.tile(sides, 2)
    body = Image.new("L", scene.size)
    ImageDraw.Draw(body).rounded_rectangle(
        corners.tolist(), 0.3 * min(corners[2:] - corners[:2]), 255
    )
    body = body.filter(ImageFilter.GaussianBlur(random.uniform(3, 10)))
    if random.random() < (0.1 if photo.is_trap else 0.45):
        scene = Image.composite(scene, _patch_of(ground, random) or scene, body)
    if random.random() < (0.4 if photo.is_trap else 0.85):
        scene = _as_a_trap_sees(scene, body, is_sharp, random)
    # The detector's box is loose, and now and then holds only a piece.
    extent = np.tile(corners[2:] - corners[:2], 2)
    corners += random.normal(0, 0.08, 4) * extent
    if random.random() < 0.2:
        corners += random.uniform(0, 0.3, 4) * extent * (1, 1, -1, -1)
    return crop_of(scene, corners.tolist())[:, :: random.choice((1, -1))]


def _patch_of(photo: BoxedPhoto, random: Generator) -> Image.Image | None:
    """A square that has no box in it, if one is found."""
    for _ in range(20):
        side = random.uniform(0.15, 0.7) * min(photo.size)
        left, top = (random.uniform(0, x - side) for x in photo.size)
        window = left, top, left + side, top + side
        if not _covered(window, [box for _, box in photo.boxes]):
            image = Image.fromarray(read_picture(photo.path))
            return image.resize((_SIDE, _SIDE), Image.Resampling.BICUBIC, window)
    return None


def _as_a_trap_sees(
    scene: Image.Image, body: Image.Image, is_sharp: bool, random: Generator
) -> Image.Image:
    pixels = np.asarray(scene, np.float32) / 255
    if random.random() < 0.5:  # infrared
        pixels = (pixels @ random.dirichlet((4, 3, 1)).astype(np.float32))[..., None]
        # Most dyes are pale in infrared, and the flash lights only what is near.
        near = np.asarray(body.filter(ImageFilter.GaussianBlur(25)), np.float32)[..., None] / 255
        paler = pixels ** random.uniform(0.5, 1) * random.uniform(1, 1.3)
        pixels = near * paler + (1 - near) * pixels * random.uniform(0.25, 1)
    if random.random() < 0.3:  # it moves during the exposure
        smear = int(random.integers(4, 22 if is_sharp else 10))
        pixels = ndimage.uniform_filter1d(pixels, smear, axis=1)
    light = random.random()
    if light < 0.15:
        pixels = pixels * random.uniform(0.15, 0.5)
    elif light < 0.25:
        pixels = pixels + random.uniform(0.3, 0.7) * (0.7 - pixels)  # fog
    pixels = np.broadcast_to(pixels, (_SIDE, _SIDE, 3))
    shrink = random.uniform(0.2, 0.45) if is_sharp and random.random() < 0.3 else 1  # far away
    grain, quality = random.uniform(0.002, 0.012), int(random.integers(60, 95))
    return Image.fromarray(recorded(pixels, shrink, grain, quality, random))


def _longer_side(box: Box) -> float:
    return max(box[2] - box[0], box[3] - box[1])


def _scaled(box: Box, width: int, height: int) -> Box:
    return box[0] * width, box[1] * height, box[2] * width, box[3] * height


def _covered(box: Box, others: Sequence[Box]) -> float:
    """The share of it that lies in the others, which count twice where they overlap."""
    shared = sum(
        max(min(box[2], x[2]) - max(box[0], x[0]), 0)
        * max(min(box[3], x[3]) - max(box[1], x[1]), 0)
        for x in others
    )
    return shared / ((box[2] - box[0]) * (box[3] - box[1]))
