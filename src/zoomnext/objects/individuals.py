"""A detection: the one type that the store keeps, the rules take, and the reports show."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from zoomnext.labels.coco import decode_rle, encode_rle
from zoomnext.labels.meanings import CATEGORIES
from zoomnext.objects.measurements import centre_of, feret_diameters
from zoomnext.objects.regions import Box, Size, extent

ANIMAL, PERSON, VEHICLE = CATEGORIES
BY_PERSON, BY_MODEL = "person", "model"  # who named a species


class Shape(NamedTuple):
    """In the picture's pixels."""

    centre_x: float
    centre_y: float
    length: float
    width: float


@dataclass(frozen=True, slots=True)
class Individual:
    """One animal in one picture, which may be several regions of the map, or part of one."""

    box: Box
    area: int  # pixels
    confidence: float
    picture_size: Size = field(repr=False)
    # COCO's run lengths of its pixels within the box. Empty for a bare box, and where a reader
    # of the store did not ask for outlines.
    outline: str = field(default="", repr=False)
    number: int = field(default=0, repr=False)  # tells it from the picture's others, for good
    track: int | None = None  # in a video or burst, the same for the same animal
    category: str = ANIMAL
    species: str = ""
    species_by: str = field(default="", repr=False)
    species_confidence: float | None = field(default=None, repr=False)
    checked: bool = False  # a person confirmed or drew it
    repeat: int | None = field(default=None, repr=False)
    shape: Shape | None = field(default=None, repr=False, compare=False)  # once measured
    camouflage: tuple[float, ...] | None = field(default=None, repr=False, compare=False)
    # Also where another category is likelier. None until the model has given it a category.
    may_be_person: bool | None = field(default=None, repr=False, compare=False)

    @classmethod
    def of_pixels(
        cls, pixels: np.ndarray, corner: Sequence[int], confidence: float, size: Size, **more: Any
    ) -> "Individual":
        """From the bools of a window whose left and top are `corner`. Its own box is tight."""
        rows, columns = extent(pixels)
        left, top, own = int(corner[0]), int(corner[1]), pixels[rows, columns]
        box = left + columns.start, top + rows.start, left + columns.stop, top + rows.stop
        outline = encode_rle(own)["counts"] if own.size else ""
        return cls(box, int(np.count_nonzero(own)), confidence, size, outline, **more)

    @property
    def region(self) -> np.ndarray:
        """Bools: its pixels within the box."""
        left, top, right, bottom = self.box
        sides = bottom - top, right - left
        if not self.outline:
            return np.ones(sides, bool)
        return decode_rle({"size": sides, "counts": self.outline})

    @property
    def mask(self) -> np.ndarray:
        """(H, W) bool, at the picture's size."""
        return mask_of([self], self.picture_size)

    @property
    def fractions(self) -> tuple[float, float, float, float]:
        """The box in shares of the picture."""
        (left, top, right, bottom), (width, height) = self.box, self.picture_size
        return left / width, top / height, right / width, bottom / height

    @property
    def centre(self) -> tuple[float, float]:
        """The x and y of its pixels' centroid."""
        return self.measure()[:2]

    @property
    def length(self) -> float:
        """Its greatest extent in any direction, in pixels."""
        return self.measure().length

    @property
    def width(self) -> float:
        """Its least extent in any direction, in pixels."""
        return self.measure().width

    def measure(self) -> Shape:
        if self.shape:
            return self.shape
        x, y = centre_of(region := self.region)
        return Shape(self.box[0] + x, self.box[1] + y, *feret_diameters(region))


def mask_of(individuals: Sequence[Individual], size: Size) -> np.ndarray:
    mask = np.zeros(size[::-1], bool)
    for individual in individuals:
        left, top, right, bottom = individual.box
        mask[top:bottom, left:right] |= individual.region
    return mask
