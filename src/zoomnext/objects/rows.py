"""An individual as plain values: what a job's record keeps, and a table's row made from that."""

import math
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from zoomnext.core.errors import ZoomNextError
from zoomnext.objects.individuals import Individual, mask_of
from zoomnext.objects.measurements import Camouflage, camouflage_of

MEASUREMENT_COLUMNS = (
    *("centre_x", "centre_y", "body_length", "body_width", "body_area", "unit"),
    *Camouflage._fields,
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


def described(
    individuals: list[Individual], *, shapes: bool, picture: np.ndarray | None = None
) -> list[dict[str, Any]]:
    """`shapes` adds the centre, length and width in pixels, and a `picture` the camouflage."""
    animals = mask_of(individuals) if picture is not None and individuals else None
    finds = []
    for individual in individuals:
        found: dict[str, Any] = {"box": list(individual.box), "area": individual.area}
        found["confidence"] = round(individual.confidence, 4)
        if individual.track is not None:
            found["track"] = individual.track
        if shapes:
            shape = *individual.centre, individual.length, individual.width
            found["shape"] = [round(pixels, 2) for pixels in shape]
        if picture is not None and animals is not None:
            hiding = camouflage_of(picture, individual.box, individual.region, animals)
            found["camouflage"] = [round(value, 2) for value in hiding or ()]
        finds.append(found)
    return finds


def row_of(found: Mapping[str, Any], scale: Scale) -> dict[str, Any]:
    """What was not measured is None."""
    left, top, right, bottom = found["box"]
    row = {"confidence": found["confidence"], "left": left, "top": top}
    row |= {"width": right - left, "height": bottom - top, "area": found["area"]}
    row |= {"track": found.get("track"), **dict.fromkeys(MEASUREMENT_COLUMNS)}
    row |= {"body_area": _rounded(found["area"] * scale.length**2), "unit": scale.unit}
    if "shape" in found:
        row["centre_x"], row["centre_y"], *sides = found["shape"]
        row["body_length"], row["body_width"] = (_rounded(x * scale.length) for x in sides)
    return row | dict(zip(Camouflage._fields, found.get("camouflage", ()), strict=False))


def _rounded(value: float) -> float:
    return float(f"{value:.9g}")  # without the noise of binary fractions
