"""What is made of one result: its pictures, its entry in the record, and its LabelMe draft."""

import os
from collections.abc import Callable
from copy import copy
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image
from scipy import ndimage

from zoomnext.jobs.options import JobOptions
from zoomnext.jobs.record import Found, Look
from zoomnext.jobs.reports import CATEGORY
from zoomnext.labels.coco import encode_rle
from zoomnext.media.contours import trace_polygon
from zoomnext.media.drawing import cut_out, draw_overlay, grey_levels
from zoomnext.objects.individuals import Individual
from zoomnext.objects.prediction import Prediction
from zoomnext.objects.regions import TOUCHING, Size
from zoomnext.objects.result import Result

LONGEST_JPEG_SIDE = 65_500
_LABELME_VERSION = "5.5.0"  # the file layout that is written


def drawn(kind: str, result: Result, pixels: Callable[[], np.ndarray]) -> Image.Image:
    if kind == "overlay":
        return draw_overlay(pixels(), result.mask, [found.box for found in result.individuals])
    if kind == "cutout":
        return cut_out(pixels(), result.mask)
    if kind == "mask":
        return Image.fromarray(result.mask * np.uint8(255))
    # A result keeps the arrays that it computes; a copy lets these large ones go at once.
    return Image.fromarray(grey_levels(getattr(copy(result), kind)))


def look_of(result: Result, size: Size, options: JobOptions) -> Look:
    objects = []
    for found in result.individuals:
        described = found_of(found)
        if "coco" in options.format:
            described["rle"] = encode_rle(_by_columns(found))
        objects.append(described)
    return Look(size=list(size), objects=objects)


def found_of(found: Individual) -> Found:
    return Found(box=list(found.box), area=found.area, confidence=round(found.confidence, 4))


def peak_of(prediction: Prediction) -> float:
    """How close a picture without finds came to having one. It only serves to rank them."""
    return round(float(prediction.outputs.get("presence", prediction.map).max()), 3)


def _by_columns(found: Individual) -> np.ndarray:
    left, top, right, bottom = found.box
    alone = np.zeros(found.picture_size[::-1], bool, order="F")  # the order in which COCO's runs go
    alone[top:bottom, left:right] = found.region
    return alone


def labelme_draft(result: Result, size: Size, picture: Path, label: Path) -> dict[str, Any]:
    try:
        picture_path = Path(os.path.relpath(picture, label.parent))
    except ValueError:  # on another Windows drive
        picture_path = picture
    numbered = enumerate(result.individuals, 1)
    return {
        "version": _LABELME_VERSION,
        "flags": {},
        "shapes": [shape for number, found in numbered for shape in _shapes(found, number)],
        "imagePath": picture_path.as_posix(),
        "imageData": None,
        "imageHeight": size[1],
        "imageWidth": size[0],
    }


def _shapes(found: Individual, number: int) -> list[dict[str, Any]]:
    """A polygon for each part. LabelMe's group says that several are one animal."""
    # In step with the object's size, so that there are few enough points to drag.
    tolerance = max(0.5, found.area**0.5 / 150)
    parts, count = ndimage.label(found.region, TOUCHING)
    return [
        {
            "label": CATEGORY,
            "points": (trace_polygon(parts == part, tolerance) + found.box[:2])
            .astype(float)
            .tolist(),
            "group_id": number if count > 1 else None,
            "description": f"confidence {found.confidence:.2f}",
            "shape_type": "polygon",
            "flags": {},
        }
        for part in range(1, count + 1)
    ]
