"""A picture with what its label says of the animals in it, and how both are cut and joined."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from PIL import Image
from scipy import ndimage

from zoomnext.core.boxes import box_area
from zoomnext.labels.dataset import Box, LabelledFrame, Truth, box_around
from zoomnext.media.pictures import read_reduced
from zoomnext.training.examples import read_pair

WHOLE: Box = (0, 0, 1, 1)
_ENOUGH_PIXELS = 1200  # along a side, so that a window of it still fills a view
_SPECK = 0.002  # of the picture
_ENOUGH_SHOWN = 0.4  # of a box. With less in view, it may hold no animal


@dataclass(frozen=True)
class AnimalBoxes:
    """Outside `boxes` and `unsure` there is no animal."""

    boxes: tuple[Box, ...] = ()  # each holds an animal
    unsure: tuple[Box, ...] = ()  # each may hold one
    occupied: bool = False  # there is an animal, boxed or not
    counted: bool = True  # a box holds one animal, not a group

    @property
    def is_empty(self) -> bool:
        return not self.occupied and not self.unsure

    def within(self, window: Box, mirrored: bool) -> "AnimalBoxes":
        boxes: list[Box] = []
        unsure: list[Box] = []
        for box in (*self.boxes, *self.unsure):
            if shown := box_area(part := overlap(box, window)):
                is_sure = box in self.boxes and (
                    shown >= _ENOUGH_SHOWN * box_area(box) or shown >= box_area(window) / 2
                )
                (boxes if is_sure else unsure).append(_relative(part, window, mirrored))
        occupied = bool(boxes) or (self.occupied and window == WHOLE)
        return AnimalBoxes(tuple(boxes), tuple(unsure), occupied, self.counted)

    def joined(self, other: "AnimalBoxes") -> "AnimalBoxes":
        return AnimalBoxes(
            self.boxes + other.boxes,
            self.unsure + other.unsure,
            self.occupied or other.occupied,
            self.counted and other.counted,
        )


@dataclass(frozen=True)
class Scene:
    pixels: np.ndarray  # (side, side, 3)
    body: np.ndarray  # (side, side) float32: how surely each pixel is on an animal
    animals: AnimalBoxes


@dataclass(frozen=True)
class Photo:
    """A picture on disk. One without a label may hold anything."""

    frame: LabelledFrame
    animals: AnimalBoxes = AnimalBoxes(unsure=(WHOLE,))

    def read(self) -> tuple[Image.Image, Image.Image | None]:
        """The picture, and its mask if it has one."""
        if self.frame.kind != "mask":
            return Image.fromarray(read_reduced(self.frame.picture, _ENOUGH_PIXELS)[0]), None
        picture, mask = read_pair(self.frame)
        return Image.fromarray(picture), Image.fromarray(mask)

    def as_taken(self, side: int) -> Scene:
        """With the picture at its own size."""
        image, mask = self.read()
        return replace(self._cut(image, mask, side, WHOLE, False), pixels=np.asarray(image))

    def scene(self, side: int, window: Box = WHOLE, mirrored: bool = False) -> Scene:
        """The window, squeezed to a square, in uint8."""
        return self._cut(*self.read(), side, window, mirrored)

    def _cut(
        self, image: Image.Image, mask: Image.Image | None, side: int, window: Box, mirrored: bool
    ) -> Scene:
        animals, step = self.animals.within(window, mirrored), -1 if mirrored else 1
        corners = tuple(np.multiply(window, image.size * 2).tolist())
        pixels = np.asarray(image.resize((side, side), Image.Resampling.BICUBIC, corners))
        if mask is None:
            return Scene(pixels[:, ::step], middles(animals.boxes, side, 0.2), animals)
        body = np.asarray(mask.resize((side, side), Image.Resampling.BILINEAR, corners))
        return Scene(pixels[:, ::step], body[:, ::step] / np.float32(255), animals)


Burst = Sequence[Photo]  # a lone picture is a burst of one


def animal_boxes_of(truth: Truth) -> AnimalBoxes:
    if truth.boxes is None:
        return AnimalBoxes(unsure=(WHOLE,), occupied=True)
    if truth.mask is None:
        # A box that is repeated stands for a herd, whose other members may be anywhere.
        boxes = tuple(dict.fromkeys(truth.boxes))
        if len(boxes) < len(truth.boxes):
            return AnimalBoxes(boxes, (WHOLE,), occupied=True)
        # Specks in the distance, beside something large, show too little to learn from.
        least = min(_SPECK, max(map(box_area, boxes), default=0) / 20)
        specks = tuple(x for x in boxes if box_area(x) < least)
        return AnimalBoxes(tuple(x for x in boxes if x not in specks), specks, bool(boxes))
    if (box := box_around(truth.mask > 127)) is None:
        return AnimalBoxes()
    # Several large regions may be several animals, or one behind a branch.
    step = 1 + max(truth.mask.shape) // _ENOUGH_PIXELS
    regions, _ = ndimage.label(truth.mask[::step, ::step] > 127, np.ones((3, 3)))
    sizes = np.bincount(regions.ravel())[1:]
    return AnimalBoxes((box,), (), True, bool(sizes.max(initial=0) >= 0.85 * sizes.sum()))


def middles(boxes: tuple[Box, ...], side: int, spread: float) -> np.ndarray:
    """(side, side): a bell on each box, whose deviation is `spread` of the box's sides."""
    places = (np.arange(side, dtype=np.float32) + 0.5) / side
    bells = np.zeros((side, side), np.float32)
    for left, top, right, bottom in boxes:
        down, across = (
            np.exp(-0.5 * ((places - (a + b) / 2) / max(spread * (b - a), 0.6 / side)) ** 2)
            for a, b in ((top, bottom), (left, right))
        )
        bells = np.maximum(bells, np.outer(down / down.max(), across / across.max()))
    return bells


def covered(boxes: tuple[Box, ...], side: int) -> np.ndarray:
    """(side, side) bool: the cells that any box touches."""
    cells = np.zeros((side, side), bool)
    for box in boxes:
        left, top = np.floor(np.multiply(box[:2], side)).astype(int).clip(0, side - 1)
        right, bottom = np.ceil(np.multiply(box[2:], side)).astype(int)
        cells[top : max(bottom, top + 1), left : max(right, left + 1)] = True
    return cells


def overlaid(scene: Scene, top: Scene, opacity: np.ndarray) -> Scene:
    """`top`'s animals in front of the scene's."""
    pixels = scene.pixels + opacity[..., None] * (top.pixels - scene.pixels)
    return replace(
        scene,
        pixels=pixels,
        body=np.maximum(scene.body, top.body),
        animals=scene.animals.joined(top.animals),
    )


def overlap(a: Box, b: Box) -> Box:
    return max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])


def _relative(box: Box, window: Box, mirrored: bool) -> Box:
    left, right = ((x - window[0]) / (window[2] - window[0]) for x in box[::2])
    top, bottom = ((y - window[1]) / (window[3] - window[1]) for y in box[1::2])
    return (1 - right, top, 1 - left, bottom) if mirrored else (left, top, right, bottom)
