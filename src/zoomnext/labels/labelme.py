"""LabelMe's JSON files, one for each picture."""

import base64
import io
import math
import os
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageDraw

from zoomnext.core.errors import UnreadableFileError
from zoomnext.labels.documents import expecting
from zoomnext.labels.drawings import DrawnPicture, canvas_size
from zoomnext.labels.meanings import is_object_name
from zoomnext.labels.shapes import Shape, as_points, box_shape, extent, form_of

_WITHOUT_AREA = {"point", "points", "line", "linestrip"}
_BOXES = {"rectangle", "oriented_rectangle", "rotation"}


def is_labelme(document: Any) -> bool:
    return isinstance(document, dict) and "shapes" in document


def named_picture(path: Path, document: dict[str, Any]) -> Path:
    """Where the file says that its picture is. LabelMe on Windows writes backslashes."""
    relative = str(document.get("imagePath") or "").replace("\\", "/").replace("\0", "")
    # ".." is taken both ways, since the folder may be reached through a link.
    as_written = Path(os.path.normpath(path.parent / relative))
    is_there = os.path.isfile(as_written)  # noqa: PTH113 (Path's raises for a name that is too long)
    return as_written if is_there else Path(os.path.realpath(path.parent / relative))


def read_labelme(path: Path, document: dict[str, Any]) -> DrawnPicture:
    with expecting(path, "the LabelMe file"):
        canvas = canvas_size(document.get("imageWidth"), document.get("imageHeight"))
        drawn = [(str(shape.get("label") or ""), shape) for shape in document["shapes"]]
    shapes = []
    for name, shape in drawn:
        with expecting(path, f"the shape {name!r}"):
            shapes += _shapes(name, shape)
    if drawn and not shapes:
        cause = "it holds only points and lines, which cover no area. Draw polygons or rectangles"
        raise UnreadableFileError(path, cause)
    return DrawnPicture("", tuple(shapes), canvas)


def _shapes(name: str, shape: dict[str, Any]) -> list[Shape]:
    kind = str(shape.get("shape_type") or "polygon").strip().lower()
    if kind in _WITHOUT_AREA:
        return []
    points = as_points(shape["points"])
    if kind == "rectangle" or (kind in _BOXES and is_object_name(name)):
        return [box_shape(name, points)]
    if kind == "polygon" or kind in _BOXES:
        if len(points) < 3:  # a slip of the mouse, which LabelMe saves
            return []
        return [Shape(name, form_of(points), extent(points), partial(_draw, "polygon", points))]
    if kind == "circle":
        centre, on_rim = points
        radius = math.dist(centre, on_rim)
        corners = np.array([centre - radius, centre + radius])
        return [Shape(name, "outline", extent(corners), partial(_draw, "ellipse", corners))]
    if kind == "mask":
        return [Shape(name, "outline", extent(points), partial(_paste, shape["mask"], points))]
    raise ValueError(f"{kind!r} is not a LabelMe shape type")


def _draw(figure: str, points: np.ndarray, canvas: np.ndarray) -> None:
    """A shape covers its own outline, as in LabelMe's export to masks."""
    layer = Image.new("1", canvas.shape[::-1])
    getattr(ImageDraw.Draw(layer), figure)(points.ravel().tolist(), fill=1, outline=1)
    canvas |= np.asarray(layer) != 0


def _paste(encoded: str, points: np.ndarray, canvas: np.ndarray) -> None:
    try:
        with Image.open(io.BytesIO(base64.b64decode(encoded)), formats=["PNG"]) as image:
            if image.width * image.height > 4 * canvas.size:
                raise ValueError("its mask is larger than the picture")
            patch = np.asarray(image)
    except (OSError, SyntaxError, Image.DecompressionBombError) as error:
        raise ValueError("its mask is not a picture") from error
    layer = Image.new("1", canvas.shape[::-1])
    left, top = points.min(axis=0).astype(int).tolist()
    layer.paste(1, (left, top), Image.fromarray(patch != 0))
    canvas |= np.asarray(layer) != 0
