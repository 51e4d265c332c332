"""Writing one picture's or frame's outputs."""

import json
import os
from collections.abc import Callable
from copy import copy
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from zoomnext.core.files import write_text
from zoomnext.jobs.folder import LABELME, fingerprint
from zoomnext.jobs.outcomes import Found, Look
from zoomnext.jobs.reports import CATEGORY
from zoomnext.jobs.settings import JobOptions
from zoomnext.labels.coco import encode_rle
from zoomnext.media.contours import trace_polygon
from zoomnext.media.drawing import cut_out, draw_overlay, grey_levels
from zoomnext.media.pictures import write_picture
from zoomnext.objects.result import FoundObject, Result, region_of

_LONGEST_JPEG_SIDE = 65_500
_LABELME_VERSION = "5.5.0"  # the file layout that is written


def save_outputs(
    result: Result,
    pixels: Callable[[], np.ndarray],
    name: str,
    picture: Path | None,
    *,
    out: Path,
    settings: JobOptions,
    kinds: tuple[str, ...],
) -> dict[str, int]:
    """Return what was written. A video's frame has no `picture`, so its label gets one."""
    if settings.only_finds and not result.objects:
        return {}
    pixels = cache(pixels)
    if {"overlay", "cutout"} & set(kinds):
        pixels()  # if the picture can no longer be read, fail before anything is written
    paths = []
    for kind in kinds:
        is_jpeg = kind == "overlay" and max(result.mask.shape) <= _LONGEST_JPEG_SIDE
        paths.append(out / kind / f"{name}.{'jpg' if is_jpeg else 'png'}")
        write_picture(paths[-1], drawn(kind, result, pixels))
    if LABELME in settings.format:
        if picture is None:
            paths.append(picture := out / LABELME / f"{name}.jpg")
            write_picture(picture, pixels())
        paths.append(label := out / LABELME / f"{name}.json")
        write_text(label, json.dumps(_labelme(result, picture, label)))
    return {path.relative_to(out).as_posix(): fingerprint(path) for path in paths}


def drawn(kind: str, result: Result, pixels: Callable[[], np.ndarray]) -> Image.Image:
    if kind == "overlay":
        return draw_overlay(pixels(), result.mask, [found.box for found in result.objects])
    if kind == "cutout":
        return cut_out(pixels(), result.mask)
    if kind == "mask":
        return Image.fromarray(result.mask * np.uint8(255))
    # A result keeps the arrays that it computes; a copy lets these large ones go at once.
    return Image.fromarray(grey_levels(getattr(copy(result), kind)))


def look_of(result: Result, settings: JobOptions) -> Look:
    height, width = result.mask.shape
    objects = []
    for found in result.objects:
        described = Found(
            box=list(found.box), area=found.area, confidence=round(found.confidence, 4)
        )
        if "coco" in settings.format:
            described["rle"] = encode_rle(_alone(found, result.mask))
        objects.append(described)
    return Look(size=[width, height], objects=objects)


def _alone(found: FoundObject, mask: np.ndarray) -> np.ndarray:
    left, top, right, bottom = found.box
    alone = np.zeros(mask.shape, bool, order="F")  # the order in which COCO's runs go
    alone[top:bottom, left:right] = region_of(found, mask)
    return alone


def _labelme(result: Result, picture: Path, label: Path) -> dict[str, Any]:
    height, width = result.mask.shape
    try:
        picture_path = Path(os.path.relpath(picture, label.parent))
    except ValueError:  # on another Windows drive
        picture_path = picture
    return {
        "version": _LABELME_VERSION,
        "flags": {},
        "shapes": [_labelme_shape(found, result.mask) for found in result.objects],
        "imagePath": picture_path.as_posix(),
        "imageData": None,
        "imageHeight": height,
        "imageWidth": width,
    }


def _labelme_shape(found: FoundObject, mask: np.ndarray) -> dict[str, Any]:
    # In step with the object's size, so that there are few enough points to drag.
    tolerance = max(0.5, found.area**0.5 / 150)
    points = trace_polygon(region_of(found, mask), tolerance) + found.box[:2]
    return {
        "label": CATEGORY,
        "points": points.astype(float).tolist(),
        "group_id": None,
        "description": f"confidence {found.confidence:.2f}",
        "shape_type": "polygon",
        "flags": {},
    }
