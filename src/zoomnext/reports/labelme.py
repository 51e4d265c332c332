"""A picture's detections as a draft for LabelMe."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from scipy import ndimage

from zoomnext.media.contours import trace_polygon
from zoomnext.objects.individuals import Individual
from zoomnext.objects.regions import TOUCHING, Size

_LABELME_VERSION = "5.5.0"  # the file layout that is written


def labelme_draft(
    detections: Sequence[Individual], size: Size, picture: Path, label: Path
) -> dict[str, Any]:
    try:
        picture_path = Path(os.path.relpath(picture, label.parent))
    except ValueError:  # on another Windows drive
        picture_path = picture
    numbered = enumerate(detections, 1)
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
            "label": found.category,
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
