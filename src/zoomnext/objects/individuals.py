"""The animals of one picture, one by one."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from zoomnext.objects.confidence import confidence_of, default_minimum
from zoomnext.objects.cut import Cut
from zoomnext.objects.grouping import Candidate, candidates
from zoomnext.objects.measurements import centre_of, feret_diameters
from zoomnext.objects.prediction import Prediction
from zoomnext.objects.regions import (
    Box,
    Size,
    extent,
    mean_probability,
    pixels_over,
    resized_window,
    window_over,
)


@dataclass(frozen=True)
class Individual:
    """One animal, which may be several regions of the mask, or part of one."""

    box: Box
    area: int  # pixels
    confidence: float
    region: np.ndarray = field(repr=False, compare=False)  # bool: its pixels within the box
    picture_size: Size = field(repr=False)
    track: int | None = None  # in a video or burst, the same for the same animal

    @property
    def mask(self) -> np.ndarray:
        """(H, W) bool, at the picture's size."""
        return mask_of([self])

    @property
    def centre(self) -> tuple[float, float]:
        """The x and y of its pixels' centroid."""
        x, y = centre_of(self.region)
        return self.box[0] + x, self.box[1] + y

    @property
    def length(self) -> float:
        """Its greatest extent in any direction, in pixels."""
        return self._diameters[0]

    @property
    def width(self) -> float:
        """Its least extent in any direction, in pixels."""
        return self._diameters[1]

    @cached_property
    def _diameters(self) -> tuple[float, float]:
        return feret_diameters(self.region)


def mask_of(individuals: list[Individual]) -> np.ndarray:
    """Of one or more from the same picture."""
    mask = np.zeros(individuals[0].picture_size[::-1], bool)
    for individual in individuals:
        left, top, right, bottom = individual.box
        mask[top:bottom, left:right] |= individual.region
    return mask


def find_individuals(prediction: Prediction, cut: Cut) -> list[Individual]:
    """The most confident first."""
    minimum = cut.min_confidence
    found = candidates(prediction, cut.threshold, faint=minimum == 0, crumbs=not cut.min_area)
    if minimum is None:
        minimum = default_minimum(prediction.calibration)
    individuals = []
    for candidate in found:
        confidence = None
        if prediction.calibration is not None:
            confidence = confidence_of(prediction, candidate.cells)
            if confidence < minimum:
                continue  # before the work at the picture's size
        individual = _at_picture_size(candidate, prediction.size, confidence)
        if (
            individual.area >= cut.fewest_pixels(prediction.size)
            and individual.confidence >= minimum
        ):
            individuals.append(individual)
    return sorted(individuals, key=lambda individual: -individual.confidence)


def _at_picture_size(candidate: Candidate, size: Size, confidence: float | None) -> Individual:
    """Without a `confidence`, it is the mean probability of the pixels."""
    cells, values, level = candidate
    rows, columns = window_over(cells, 0.5, size)
    others = (values > level) & ~cells
    pixels = pixels_over(values, level, size, rows, columns)
    around = tuple(slice(max(span.start - 1, 0), span.stop + 1) for span in extent(cells))
    if others[around].any():  # the border runs midway between their cells and its own
        pixels &= pixels_over(cells.astype(np.float32) - others, 0, size, rows, columns)
    area = int(np.count_nonzero(pixels))
    if confidence is None:
        probability = resized_window(values, size, rows, columns)
        confidence = mean_probability(probability[pixels]) if area else 0.0
    ys, xs = extent(pixels)
    left, top = columns.start, rows.start
    box = left + xs.start, top + ys.start, left + xs.stop, top + ys.stop
    return Individual(box, area, confidence, pixels[ys, xs], size)
