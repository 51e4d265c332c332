"""A detection as a row of results.csv."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from zoomnext.core.errors import ZoomNextError
from zoomnext.objects.individuals import Individual, mask_of
from zoomnext.objects.measurements import Camouflage, camouflage_of

COLUMNS = (
    *("file", "frame_number", "seconds", "status", "confidence"),
    *("left", "top", "width", "height", "area", "picture_width", "picture_height", "message"),
    *("camera", "time", "count", "track", "repeat"),
    *("centre_x", "centre_y", "body_length", "body_width", "body_area", "unit"),
    *Camouflage._fields,
    *("species", "tags", "checked"),
    *("deployment", "event_id", "category", "species_by", "species_confidence", "copy"),
)
_SCALE = re.compile(r"\s*((?:\d+\.?\d*|\.\d+)(?:e-?\d+)?)\s*([^\W\d_]*)(?:\s*/\s*(?:px|pixel))?\s*")


class Scale(NamedTuple):
    """The length of one pixel."""

    length: float = 1.0
    unit: str = "px"

    @classmethod
    def of(cls, text: str | float | None) -> "Scale":
        if text is None:
            return cls()
        stated = _SCALE.fullmatch(str(text))
        if not stated or not 0 < float(stated[1]) < math.inf or stated[2] == "px":
            raise ZoomNextError(
                f"The scale {text!r} is not the length of one pixel. Give a number above 0, with "
                "a decimal point, and its unit, such as 0.25mm."
            )
        return cls(float(stated[1]), stated[2])


def with_camouflage(individuals: Sequence[Individual], picture: np.ndarray) -> list[Individual]:
    """Of all of one picture's, since each one's ring leaves out the others."""
    animals = mask_of(individuals, (picture.shape[1], picture.shape[0]))

    def measured(found: Individual) -> Individual:
        hiding = camouflage_of(picture, found.box, found.region, animals)
        return replace(found, camouflage=tuple(round(value, 2) for value in hiding or ()))

    return [measured(found) if found.outline else found for found in individuals]


def row_of(found: Individual, scale: Scale) -> dict[str, Any]:
    """The columns that a detection fills. A bare box has no measurements."""
    left, top, right, bottom = found.box
    row = {
        "confidence": round(found.confidence, 4),
        "left": left,
        "top": top,
        "width": right - left,
        "height": bottom - top,
        "area": found.area or None,
        "track": found.track,
        "repeat": found.repeat,
        "category": found.category,
        "species": found.species or None,
        "species_by": found.species_by or None,
        "species_confidence": found.species_confidence,
    }
    if found.area:
        row |= {"body_area": _rounded(found.area * scale.length**2), "unit": scale.unit}
    if found.shape or found.outline:
        row["centre_x"], row["centre_y"], *sides = (round(x, 2) for x in found.measure())
        row["body_length"], row["body_width"] = (_rounded(x * scale.length) for x in sides)
    if found.camouflage:
        row.update(zip(Camouflage._fields, found.camouflage, strict=True))
    if found.checked:
        row["checked"] = True
    return row


def _rounded(value: float) -> float:
    return float(f"{value:.9g}")  # without the noise of binary fractions
