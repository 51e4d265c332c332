"""LabelMe's JSON files, one for each picture."""

import base64
import io
import math
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageDraw

from zoomnext.core.errors import UnreadableFileError
from zoomnext.labels.outlines import as_points, canvas_size, expecting, lay_over_picture, read_json

_WITHOUT_AREA = {"point", "points", "line", "linestrip"}


@dataclass(frozen=True)
class LabelMeFile:
    path: Path
    picture: Path

    def read(self, size: tuple[int, int]) -> np.ndarray:
        document = read_json(self.path)
        with expecting(self.path, "the LabelMe file"):
            shapes = document["shapes"]
            areas = [shape for shape in shapes if shape.get("shape_type") not in _WITHOUT_AREA]
            recorded = canvas_size(document.get("imageWidth"), document.get("imageHeight"), size)
        if shapes and not areas:
            cause = "it holds only points and lines, which cover no area. Draw polygons"
            raise UnreadableFileError(self.path, cause)
        canvas = Image.new("1", recorded)
        for shape in areas:
            with expecting(self.path, f"the shape {shape.get('label')!r}"):
                _draw(canvas, shape)
        return lay_over_picture(np.asarray(canvas) != 0, self.path, self.picture, size)


def is_labelme(document: Any) -> bool:
    return isinstance(document, dict) and "shapes" in document


def named_picture(path: Path, document: dict[str, Any]) -> Path:
    """Where the file says that its picture is. LabelMe on Windows writes backslashes."""
    relative = str(document.get("imagePath") or "").replace("\\", "/")
    # ".." is taken both ways, since the folder may be reached through a link.
    as_written = Path(os.path.normpath(path.parent / relative))
    return as_written if as_written.is_file() else (path.parent / relative).resolve()


def _draw(canvas: Image.Image, shape: dict[str, Any]) -> None:
    """A shape covers its own outline, as in LabelMe's export to masks."""
    points = as_points(shape["points"])
    kind = shape.get("shape_type") or "polygon"
    pen = ImageDraw.Draw(canvas)
    if kind in ("polygon", "oriented_rectangle", "rotation"):
        if len(points) < 3:
            raise ValueError("a polygon needs three points")
        pen.polygon(points.ravel().tolist(), fill=1, outline=1)
    elif kind == "rectangle":
        pen.rectangle([*points.min(axis=0), *points.max(axis=0)], fill=1)
    elif kind == "circle":
        centre, on_rim = points
        radius = math.dist(centre, on_rim)
        pen.ellipse([*(centre - radius), *(centre + radius)], fill=1, outline=1)
    elif kind == "mask":
        try:
            patch = np.asarray(Image.open(io.BytesIO(base64.b64decode(shape["mask"]))))
        except OSError as error:
            raise ValueError("its mask is not a picture") from error
        left, top = points.min(axis=0).astype(int).tolist()
        canvas.paste(1, (left, top), Image.fromarray(patch != 0))
    else:
        raise ValueError(f"{kind!r} is not a LabelMe shape type")
