"""The shapes that people draw on a picture, whatever format they were saved in."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

import numpy as np

from zoomnext.labels.dataset import Box
from zoomnext.labels.meanings import CATEGORIES, Category, Meaning, is_object_name, usual_meaning

# "upright" and "slanted" are polygons with the corners of a box, which they may stand for.
Form = Literal["outline", "upright", "slanted", "box", "keypoints", "tag"]
Paint = Callable[[np.ndarray], None]  # sets the shape's pixels in an (H, W) bool canvas

_FARTHEST = 1e6  # from the picture; Pillow's drawing takes time and memory by the coordinates
_MOST_CROSSINGS = 5_000_000
_CORNER_SLACK = 0.02  # of the diagonal: tools round their corners


@dataclass(frozen=True, eq=False)
class Shape:
    """In its drawing's units. A tag has no place: it only says that the picture holds this."""

    name: str  # of its class
    form: Form
    box: Box | None = None
    paint: Paint | None = None
    of_sequence: bool = False  # a tag that was given to a whole sequence of pictures
    meaning: Meaning | None = None  # until its set is understood, its name's usual one
    is_counted: bool = True  # people and vehicles are not, as a rule

    @property
    def category(self) -> Category | None:
        meaning = self.meaning or usual_meaning(self.name, self.form != "tag") or "animal"
        return next((category for category in CATEGORIES if category == meaning), None)

    @property
    def is_object(self) -> bool:
        return self.is_counted and self.category is not None

    @property
    def is_hole(self) -> bool:
        return not self.is_object and not is_object_name(self.name)


def as_points(coordinates: Any) -> np.ndarray:
    """(N, 2) x and y, from pairs or from a flat list."""
    values = np.array(coordinates, dtype=np.float64)
    if values.size % 2 or not (np.abs(values) < _FARTHEST).all():
        raise ValueError("its points are not pairs of numbers")
    return values.reshape(-1, 2)


def extent(points: np.ndarray) -> Box:
    (left, top), (right, bottom) = points.min(axis=0).tolist(), points.max(axis=0).tolist()
    return left, top, right, bottom


def box_shape(name: str, corners: Any) -> Shape:
    """The upright box around two or more points."""
    return Shape(name, "box", extent(as_points(corners)))


def sized_box(name: str, numbers: Any) -> Shape:
    """From left, top, width and height."""
    corner, sides = as_points(numbers)
    if (sides < 0).any():
        raise ValueError("a box has a negative width or height")
    return box_shape(name, [corner, corner + sides])


def turned(points: np.ndarray, centre: np.ndarray, degrees: float) -> np.ndarray:
    """Clockwise as seen, since y runs down."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return centre + (points - centre) @ np.array([[cos, sin], [-sin, cos]])


def corners_of(left: float, top: float, right: float, bottom: float) -> np.ndarray:
    return as_points([left, top, right, top, right, bottom, left, bottom])


def ellipse_points(centre: np.ndarray, radii: np.ndarray) -> np.ndarray:
    angles = np.linspace(0, 2 * np.pi, 180, endpoint=False)
    return centre + radii * np.column_stack([np.cos(angles), np.sin(angles)])


def polygon_shapes(
    name: str, polygons: Sequence[np.ndarray], *, in_fractions: bool = False
) -> list[Shape]:
    """One object's polygons as one shape; as none, if all are strays of under three points."""
    polygons = [points for points in polygons if len(points) >= 3]
    if not polygons:
        return []
    form = form_of(polygons[0]) if len(polygons) == 1 else "outline"
    paint = partial(_paint_polygons, polygons, in_fractions)
    return [Shape(name, form, extent(np.concatenate(polygons)), paint)]


def form_of(points: np.ndarray) -> Form:
    if len(points) == 5 and (points[0] == points[4]).all():
        points = points[:4]
    if len(points) != 4:
        return "outline"
    if all(len(set(values)) == 2 for values in points.T.tolist()):
        return "upright"
    # A turned box stays a parallelogram when its corners are given as fractions.
    skew = np.linalg.norm(points[0] + points[2] - points[1] - points[3])
    diagonal = np.linalg.norm(np.ptp(points, axis=0))
    return "slanted" if skew <= _CORNER_SLACK * diagonal else "outline"


def largest_first(shapes: Sequence[Shape]) -> tuple[Shape, ...]:
    """For formats without layers: a hole comes after its object, and a backdrop before it."""
    if not any(shape.is_hole for shape in shapes):
        return tuple(shapes)

    def area(shape: Shape) -> float:
        left, top, right, bottom = shape.box or (0, 0, math.inf, math.inf)
        return (right - left) * (bottom - top)

    return tuple(sorted(shapes, key=area, reverse=True))


def _paint_polygons(polygons: list[np.ndarray], in_fractions: bool, canvas: np.ndarray) -> None:
    for points in polygons:
        fill_polygon(canvas, points * canvas.shape[::-1] if in_fractions else points)


def fill_polygon(mask: np.ndarray, points: np.ndarray) -> None:
    """Set the pixels whose centre is inside, by the even-odd rule. (0, 0) is a pixel's corner."""
    height, width = mask.shape
    start, end = points, np.roll(points, -1, axis=0)
    first_rows = np.ceil(np.minimum(start[:, 1], end[:, 1]) - 0.5).clip(0, height).astype(int)
    end_rows = np.ceil(np.maximum(start[:, 1], end[:, 1]) - 0.5).clip(0, height).astype(int)
    spans = end_rows - first_rows
    if not spans.any():
        return
    if spans.sum() > _MOST_CROSSINGS:
        raise ValueError("its polygon zigzags far more than any outline")
    # One entry for each crossing of an edge with a row of pixel centres.
    edges = np.repeat(np.arange(len(points)), spans)
    rows = first_rows[edges] + np.arange(len(edges)) - (spans.cumsum() - spans)[edges]
    (x0, y0), (x1, y1) = start[edges].T, end[edges].T
    crossings = x0 + (rows + 0.5 - y0) * (x1 - x0) / (y1 - y0)
    columns = np.ceil(crossings - 0.5).clip(0, width).astype(int)
    top, bottom = rows.min(), rows.max() + 1
    flips = np.zeros((bottom - top, width + 1), dtype=np.uint8)
    np.bitwise_xor.at(flips, (rows - top, columns), 1)
    mask[top:bottom] |= np.bitwise_xor.accumulate(flips, axis=1)[:, :width].astype(bool)
