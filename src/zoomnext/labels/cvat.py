"""The annotations.xml of CVAT's own format, "CVAT for images"."""

from functools import partial
from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np

from zoomnext.core.errors import UnreadableFileError
from zoomnext.labels.documents import expecting
from zoomnext.labels.drawings import DrawnPicture, canvas_size
from zoomnext.labels.shapes import (
    Shape,
    as_points,
    box_shape,
    corners_of,
    ellipse_points,
    polygon_shapes,
    turned,
)


def is_cvat(root: Element) -> bool:
    return root.tag == "annotations"


def read_cvat(path: Path, root: Element) -> list[DrawnPicture]:
    if root.find("image") is None and root.find("track") is not None:
        raise UnreadableFileError(path, "this is CVAT's format for video. Export it for images")
    entries = []
    for image in root.findall("image"):
        with expecting(path, f"the entry for {image.get('name')}"):
            layers = sorted(image, key=lambda element: int(element.get("z_order", 0)))
            shapes = [shape for element in layers for shape in _shapes(element)]
            canvas = canvas_size(image.get("width"), image.get("height"))
            entries.append(DrawnPicture(image.attrib["name"], tuple(shapes), canvas))
    return entries


def _shapes(element: Element) -> list[Shape]:
    name, degrees = element.get("label", ""), float(element.get("rotation", 0))

    def numbers(keys: str) -> list[float]:
        return [float(element.attrib[key]) for key in keys.split()]

    if element.tag == "polygon":
        points = [pair.split(",") for pair in element.attrib["points"].split(";")]
        return polygon_shapes(name, [as_points(points)])
    if element.tag == "box":
        corners = corners_of(*numbers("xtl ytl xbr ybr"))
        return [box_shape(name, turned(corners, corners.mean(axis=0), degrees))]
    if element.tag == "ellipse":
        centre, radii = as_points(numbers("cx cy rx ry"))
        return polygon_shapes(name, [turned(ellipse_points(centre, radii), centre, degrees)])
    if element.tag == "mask":
        left, top, width, height = map(int, numbers("left top width height"))
        runs = [int(run) for run in element.attrib["rle"].split(",")]
        box = left, top, left + width, top + height
        return [Shape(name, "outline", box, partial(_paint_runs, runs, box))]
    return [Shape(name, "tag")]  # tags, points, lines and skeletons say only that it is there


def _paint_runs(runs: list[int], box: tuple[int, int, int, int], canvas: np.ndarray) -> None:
    """The runs go along the rows of the box, and start with background."""
    left, top, right, bottom = box
    window = canvas[top:bottom, left:right]
    if min(*box, *runs) < 0 or window.shape != (bottom - top, right - left):
        raise ValueError("its mask lies outside the picture")
    if sum(runs) != window.size:
        raise ValueError("its run lengths do not add up to the mask's size")
    window |= np.repeat(np.arange(len(runs)) % 2 == 1, runs).reshape(window.shape)
