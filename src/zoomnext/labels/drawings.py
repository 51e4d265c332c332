"""A picture's shapes as its label: a mask where they are outlines, and otherwise boxes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from zoomnext.core.boxes import iou
from zoomnext.core.console import counted
from zoomnext.core.errors import UnreadableFileError
from zoomnext.labels.dataset import Box, LabelKind, Truth, box_around
from zoomnext.labels.documents import expecting
from zoomnext.labels.fitting import check_shape, laid_over, stored_turn
from zoomnext.labels.shapes import Shape
from zoomnext.media.pictures import MAX_PIXELS

_SAME_OBJECT = 0.7  # the overlap of a box with the extent of the outline that it was drawn around
_MOSTLY = 0.8  # of a set's turned boxes are whole; the picture's edge cuts the others


@dataclass(frozen=True)
class DrawnPicture:
    """What a label file holds for one picture."""

    file_name: str
    shapes: tuple[Shape, ...] | None  # in painting order; None: nobody has labelled it
    canvas: tuple[int, int] | None = None  # the (W, H) that the tool recorded
    in_fractions: bool = False
    camera: str | None = None
    burst: str | None = None
    other_name: str | None = None  # that the picture may have on disk
    is_partial: bool = False  # it holds more than is drawn, so only its presence is known
    is_unreadable: bool = False  # by the label file's own word


@dataclass(frozen=True)
class Drawing:
    path: Path
    picture: Path
    format: str
    entry: DrawnPicture = field(compare=False, repr=False)
    kind: LabelKind = "mask"  # until `settle_kinds` has seen its set
    problem: str | None = None  # told on use, so that a command can list all bad files at once

    @property
    def objects(self) -> list[Shape]:
        return [shape for shape in self.entry.shapes or () if shape.is_object]

    def truth(self, size: tuple[int, int]) -> Truth:
        if self.kind == "mask" or self.problem:
            return Truth.of_mask(self.read(size))
        if self.kind == "presence":
            return Truth(None if self.objects else ())
        boxes = self.places([shape for shape in self.objects if shape.form != "tag"], size)
        if boxes and not any(boxes):
            cause = f"the boxes of {self.picture.name} cover none of it. Check their units"
            raise UnreadableFileError(self.path, cause)
        return Truth(tuple(filter(None, boxes)))

    def places(self, shapes: Sequence[Shape], size: tuple[int, int]) -> list[Box | None]:
        """Each shape's box on the upright picture, if it covers any of it."""
        canvas, turn = self._fitted(size)
        with expecting(self.path, f"the label of {self.picture.name}"):
            boxes = [None if x.form == "tag" else self._box(x, canvas) for x in shapes]
        return [_upright(x, turn) if x and x[0] < x[2] and x[1] < x[3] else None for x in boxes]

    def read(self, size: tuple[int, int]) -> np.ndarray:
        if self.problem:
            raise UnreadableFileError(self.path, self.problem)
        if self.kind != "mask":
            cause = f"the label of {self.picture.name} gives no outline. Draw polygons or masks"
            raise UnreadableFileError(self.path, cause)
        drawn = np.zeros(self._fitted(size)[0][::-1], dtype=bool)
        with expecting(self.path, f"the label of {self.picture.name}"):
            for shape in self.entry.shapes or ():
                if shape.is_object and shape.paint:
                    shape.paint(drawn)
                elif shape.is_hole:
                    drawn &= ~self._region(shape, drawn.shape[::-1])
        return laid_over(drawn * np.uint8(255), self.path, self.picture, size)

    def _fitted(self, size: tuple[int, int]) -> tuple[tuple[int, int], int | None]:
        """The canvas, checked against the picture, and the turn that lays it upright."""
        canvas = self.entry.canvas or size
        turn = stored_turn(self.picture, canvas, size)
        check_shape(self.path, canvas[::-1] if turn else canvas, size, self.picture)
        return canvas, turn

    def _region(self, shape: Shape, canvas: tuple[int, int]) -> np.ndarray:
        region = np.zeros(canvas[::-1], dtype=bool)
        if shape.paint:
            shape.paint(region)
        elif shape.box and (box := self._box(shape, canvas)):
            left, top, right, bottom = np.rint(np.multiply(box, canvas * 2)).astype(int)
            region[top:bottom, left:right] = True
        return region

    def _box(self, shape: Shape, canvas: tuple[int, int]) -> Box | None:
        if shape.box is None:
            return box_around(self._region(shape, canvas))
        units = 1 if self.entry.in_fractions else canvas * 2
        left, top, right, bottom = np.divide(shape.box, units).clip(0, 1).tolist()
        return left, top, right, bottom


def canvas_size(width: Any, height: Any) -> tuple[int, int] | None:
    """The size that a tool recorded, if it recorded one."""
    size = int(float(width or 0)), int(float(height or 0))
    if min(size) < 0 or size[0] * size[1] > MAX_PIXELS:
        raise ValueError(f"{width}x{height} is not a picture's size")
    return size if all(size) else None


def paint_region(region: np.ndarray, canvas: np.ndarray) -> None:
    """Paint a bool mask of the whole picture, which a tool may have kept at another size."""
    height, width = region.shape
    if (height < width) != (canvas.shape[0] < canvas.shape[1]):
        raise ValueError(f"its run-length mask is {width}x{height}, unlike its image")
    image = Image.fromarray(region * np.uint8(255))
    canvas |= np.asarray(image.resize(canvas.shape[::-1], Image.Resampling.BILINEAR)) > 127


def settle_kinds(
    drawings: Sequence[Drawing], set_aside: Sequence[Drawing], *, among_masks: bool
) -> tuple[list[Drawing], list[str]]:
    """Decide which of a set's drawings are masks, and say what does not count as an outline.

    Those `set_aside`, such as of people alone, show how a set is drawn whose others are all empty.
    """
    forms = Counter(shape.form for drawing in drawings for shape in drawing.objects)
    polygons = forms["outline"] + forms["upright"] + forms["slanted"]
    turned_boxes = forms["slanted"] > 0 and forms["outline"] <= (1 - _MOSTLY) * polygons
    kinds = [_kind(drawing, turned_boxes) for drawing in drawings]
    of_empty: LabelKind = "mask"
    if not among_masks and "mask" not in kinds and any(kinds):
        of_empty = "boxes" if "boxes" in kinds else "presence"
    elif not among_masks and not any(kinds) and set_aside:
        of_empty = (
            "mask" if any(x.paint for y in set_aside for x in y.entry.shapes or ()) else "boxes"
        )
    settled = [replace(x, kind=kind or of_empty) for x, kind in zip(drawings, kinds, strict=True)]

    notes = []
    boxed = [x for x in settled if x.kind == "boxes" and x.objects]
    if boxed:
        what = "boxes"
        if forms["keypoints"]:
            what = "boxes with keypoints (a pose set)"
        elif any(shape.paint and shape.form != "outline" for x in boxed for shape in x.objects):
            what = "turned boxes" if turned_boxes else "rectangles written as polygons"
        notes.append(
            f"Warning: the labels of {counted(len(boxed), 'picture')}, such as "
            f"{boxed[0].picture.name}, are {what}, which give no outline. They are read as boxes: "
            "they say where an object is, and are never filled in as masks."
        )
    elif polygons and not forms["outline"]:
        notes.append(
            "Warning: every polygon is a rectangle, and is read as an outline. If they are boxes, "
            "save them as LabelMe rectangles."
        )
    return settled, notes


def _kind(drawing: Drawing, turned_boxes: bool) -> LabelKind | None:
    """None for an empty picture, which suits every kind."""
    placed = [shape for shape in drawing.objects if shape.form != "tag"]
    if not placed or drawing.entry.is_partial:
        return "presence" if drawing.objects else None
    outlines = [shape for shape in placed if shape.paint]
    # LabelMe has a shape for boxes, so its polygons are taken at their word.
    if drawing.format != "LabelMe" and (turned_boxes or all(x.form == "upright" for x in placed)):
        return "boxes"
    unoutlined = (
        shape
        for shape in placed
        if not shape.paint and not any(_overlap(shape, x) > _SAME_OBJECT for x in outlines)
    )
    return "boxes" if any(unoutlined) else "mask"


def _overlap(first: Shape, second: Shape) -> float:
    """Of their extents: intersection over union."""
    return iou(first.box, second.box) if first.box and second.box else 0


def _upright(box: Box, orientation: int | None) -> Box:
    """A box on the stored pixels, for the EXIF orientations that swap the sides."""
    if orientation is None:
        return box
    top, left, bottom, right = box
    if orientation in (6, 7):
        left, right = 1 - right, 1 - left
    if orientation in (7, 8):
        top, bottom = 1 - bottom, 1 - top
    return left, top, right, bottom
