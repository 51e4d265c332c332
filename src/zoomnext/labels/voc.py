"""Pascal VOC's XML files of boxes, one for each picture."""

import math
from pathlib import Path
from xml.etree.ElementTree import Element

from zoomnext.labels.documents import expecting
from zoomnext.labels.drawings import DrawnPicture, canvas_size
from zoomnext.labels.shapes import (
    Shape,
    as_points,
    box_shape,
    corners_of,
    largest_first,
    polygon_shapes,
    turned,
)


def is_voc(root: Element) -> bool:
    return root.tag == "annotation"


def read_voc(path: Path, root: Element) -> DrawnPicture:
    with expecting(path, "the Pascal VOC file"):
        canvas = canvas_size(*(_text(root, f"size/{side}") for side in ("width", "height")))
        shapes = [shape for element in root.findall("object") for shape in _shapes(element)]
    return DrawnPicture("", largest_first(shapes), canvas)


def _shapes(element: Element) -> list[Shape]:
    name = _text(element, "name")
    # Roboflow adds <polygon><x1/><y1/>...</polygon> to the box.
    numbers = [float(x.text or "") for x in element.findall("polygon/*") if x.tag[0] in "xy"]
    if outline := polygon_shapes(name, [as_points(numbers)]):
        return outline
    if element.find("robndbox") is not None:  # roLabelImg's turned box
        x, y, width, height, angle = _numbers(element, "robndbox", "cx cy w h angle")
        corners = corners_of(x - width / 2, y - height / 2, x + width / 2, y + height / 2)
        return [box_shape(name, turned(corners, corners.mean(axis=0), math.degrees(angle)))]
    return [box_shape(name, _numbers(element, "bndbox", "xmin ymin xmax ymax"))]


def _numbers(element: Element, parent: str, tags: str) -> list[float]:
    texts = {tag: _text(element, f"{parent}/{tag}") for tag in tags.split()}
    if absent := [tag for tag, text in texts.items() if not text]:
        raise KeyError(f"{parent}/{absent[0]}")
    return [float(text) for text in texts.values()]


def _text(element: Element, place: str) -> str:
    return (element.findtext(place) or "").strip()
