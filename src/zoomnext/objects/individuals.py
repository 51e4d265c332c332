"""The animals of one picture, one by one."""

from dataclasses import dataclass, field

import numpy as np
from scipy import ndimage

from zoomnext.objects.cut import Cut
from zoomnext.objects.prediction import Prediction
from zoomnext.objects.regions import (
    TOUCHING,
    Box,
    Size,
    extent,
    mean_probability,
    resized_window,
    window_over,
)

_MOST_PEAKS = 3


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
        left, top, right, bottom = self.box
        mask = np.zeros(self.picture_size[::-1], bool)
        mask[top:bottom, left:right] = self.region
        return mask


def find_individuals(prediction: Prediction, cut: Cut) -> list[Individual]:
    """The most confident first."""
    values, level = prediction.merged_map, cut.threshold
    peak = float(values.max())
    if peak <= level:
        if cut.min_confidence != 0 or not peak:
            return []
        level = peak / 2
    labels, count = ndimage.label(values > level, TOUCHING)
    individuals = []
    for label in range(1, count + 1):
        own = np.where((labels == label) | (labels == 0), values, np.float32(0))
        rows, columns = window_over(own, level, prediction.size)
        probability = resized_window(own, prediction.size, rows, columns)
        pixels = probability > level
        area = int(np.count_nonzero(pixels))
        if area >= cut.fewest_pixels(prediction.size):
            ys, xs = extent(pixels)
            left, top = columns.start, rows.start
            box = left + xs.start, top + ys.start, left + xs.stop, top + ys.stop
            confidence = mean_probability(probability[pixels])
            individuals.append(Individual(box, area, confidence, pixels[ys, xs], prediction.size))
    kept = [x for x in individuals if x.confidence >= (cut.min_confidence or 0)]
    return sorted(kept, key=lambda x: -x.confidence)[
        : None if peak > cut.threshold else _MOST_PEAKS
    ]
