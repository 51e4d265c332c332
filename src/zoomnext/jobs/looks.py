"""What is made of one result: its entry in the record, and its LabelMe draft."""

import os
from pathlib import Path
from typing import Any, cast

import numpy as np
from scipy import ndimage

from zoomnext.jobs.job_options import JobOptions
from zoomnext.jobs.record import Found, Look
from zoomnext.jobs.reports import CATEGORY
from zoomnext.labels.coco import encode_rle
from zoomnext.media.contours import trace_polygon
from zoomnext.objects.individuals import Individual
from zoomnext.objects.prediction import Prediction
from zoomnext.objects.regions import TOUCHING, Size
from zoomnext.objects.result import Result
from zoomnext.objects.rows import described

LONGEST_JPEG_SIDE = 65_500
_LABELME_VERSION = "5.5.0"  # the file layout that is written


def look_of(result: Result, size: Size, options: JobOptions, picture: np.ndarray | None) -> Look:
    """With the `picture`, camouflage is measured."""
    finds = finds_of(result.individuals, options, picture)
    return Look(size=list(size), objects=finds)


def finds_of(
    individuals: list[Individual], options: JobOptions, picture: np.ndarray | None = None
) -> list[Found]:
    finds = described(individuals, shapes=options.writes_csv, picture=picture)
    for found, individual in zip(finds, individuals, strict=True):
        if "coco" in options.format:
            found["rle"] = encode_rle(
                individual.region, individual.box[:2], individual.picture_size
            )
    return cast(list[Found], finds)


def found_of(individual: Individual) -> Found:
    return finds_of([individual], JobOptions())[0]


def peak_of(prediction: Prediction) -> float:
    """How close a picture without finds came to having one. It only serves to rank them."""
    return round(float(prediction.outputs.get("presence", prediction.map).max()), 3)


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
