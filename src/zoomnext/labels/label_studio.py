"""Label Studio's JSON export: tasks with brush strokes, polygons, rectangles and choices."""

import re
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import numpy as np

from zoomnext.labels.documents import expecting
from zoomnext.labels.drawings import DrawnPicture, canvas_size, paint_region
from zoomnext.labels.shapes import (
    Shape,
    as_points,
    box_shape,
    corners_of,
    ellipse_points,
    polygon_shapes,
    turned,
)
from zoomnext.media.pictures import PICTURE_SUFFIXES

BRUSH_FILE = re.compile(r"task-\d+(-.*)?")  # numbered by task, which is not the pictures' order
_UPLOAD_PREFIX = re.compile(r"^[0-9a-f]{8}-")
_CHANNELS = 4  # a stroke is kept as an RGBA picture


def is_label_studio(document: Any) -> bool:
    first = document[0] if isinstance(document, list) and document else None
    return isinstance(first, dict) and "data" in first and "annotations" in first


def read_label_studio(path: Path, tasks: list[Any]) -> list[DrawnPicture]:
    entries = []
    for number, task in enumerate(tasks, start=1):
        with expecting(path, f"Label Studio's task {number}"):
            entries.append(_entry(task))
    return entries


def _entry(task: dict[str, Any]) -> DrawnPicture:
    name = _file_name(task)
    uploaded_as = _UPLOAD_PREFIX.sub("", name.rpartition("/")[2])
    done = [x for x in task["annotations"] if not x.get("was_cancelled")]
    if not done:
        return DrawnPicture(name, None, other_name=uploaded_as)
    # Where several people labelled a picture: the one marked as right, or else the last.
    results = next((x for x in done if x.get("ground_truth")), done[-1])["result"]
    sizes = (canvas_size(x.get("original_width"), x.get("original_height")) for x in results)
    canvas = next(filter(None, sizes), None)
    regions: dict[Any, dict[str, Any]] = {}  # a region's class may come in a result of its own
    for number, result in enumerate(results):
        regions.setdefault(result.get("id") or number, {}).update(result.get("value", {}))
    shapes = [shape for region in regions.values() for shape in _shapes(region, canvas)]
    return DrawnPicture(name, tuple(shapes), canvas, other_name=uploaded_as)


def _file_name(task: dict[str, Any]) -> str:
    for value in task["data"].values():
        if isinstance(value, str):
            name = unquote(value.rpartition("?d=")[2].partition("?")[0])
            if Path(name).suffix.casefold() in PICTURE_SUFFIXES:
                return name.lstrip("/")
    raise ValueError("it names no picture")


def _class_of(value: dict[str, Any]) -> str:
    lists = (x for key, x in value.items() if key.endswith(("labels", "choices")) and x)
    return str(next(lists, [""])[0])


def _shapes(value: dict[str, Any], canvas: tuple[int, int] | None) -> list[Shape]:
    name = _class_of(value)
    if value.keys().isdisjoint(("rle", "points", "radiusX", "height")):
        return [Shape(name, "tag")] if name else []  # a choice or a keypoint
    if canvas is None:
        raise KeyError("original_width")
    if "rle" in value:
        return [Shape(name, "outline", None, partial(_paint_stroke, bytes(list(value["rle"]))))]

    def pixels(percentages: Any) -> np.ndarray:
        return as_points(percentages) * canvas / 100

    if "points" in value:
        return polygon_shapes(name, [pixels(value["points"])])
    degrees = float(value.get("rotation") or 0)
    if "radiusX" in value:
        centre, radii = pixels([value[key] for key in ("x", "y", "radiusX", "radiusY")])
        return polygon_shapes(name, [turned(ellipse_points(centre, radii), centre, degrees)])
    corner, sides = pixels([value[key] for key in ("x", "y", "width", "height")])
    return [box_shape(name, turned(corners_of(*corner, *(corner + sides)), corner, degrees))]


def _paint_stroke(packed: bytes, canvas: np.ndarray) -> None:
    """A stream of bits: a header, then runs that are one repeated value or a row of values."""
    bits = f"{int.from_bytes(packed):0{8 * len(packed)}b}"
    position = 0

    def take(count: int) -> int:
        nonlocal position
        position += count
        if position > len(bits):
            raise ValueError("its brush stroke is cut short")
        return int(bits[position - count : position], 2)

    total, value_bits = take(32), take(5) + 1
    length_bits = [take(4) + 1 for _ in range(4)]
    if total != _CHANNELS * canvas.size or value_bits > 8:
        raise ValueError("its brush stroke is not of the picture's size")
    values, filled = np.zeros(total, np.uint8), 0
    while filled < total:
        repeats, length = take(1), take(length_bits[take(2)]) + 1
        run = take(value_bits) if repeats else [take(value_bits) for _ in range(length)]
        values[filled : filled + length] = run
        filled += length
    opacity = values[_CHANNELS - 1 :: _CHANNELS].reshape(canvas.shape)
    paint_region(opacity > opacity.max() // 2, canvas)
