"""From a prediction to its detections."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from zoomnext.core.boxes import box_area
from zoomnext.objects.confidence import confidence_of, default_minimum
from zoomnext.objects.cut import Cut
from zoomnext.objects.grouping import Candidate, candidates
from zoomnext.objects.individuals import Individual
from zoomnext.objects.prediction import Prediction, resized_map
from zoomnext.objects.regions import (
    Size,
    extent,
    mean_probability,
    pixels_over,
    resized_window,
    window_over,
)

_WIDEST_PEAK = 0.5  # of the picture: a faint rise that is wider is the flat map of an empty scene


def find_individuals(prediction: Prediction, cut: Cut, *, flat: bool = False) -> list[Individual]:
    """The most confident first. `flat` keeps what only serves to rank an empty picture."""
    found = sorted(_found(prediction, cut, flat), key=lambda individual: -individual.confidence)
    return [replace(individual, number=number) for number, individual in enumerate(found)]


def _found(prediction: Prediction, cut: Cut, flat: bool) -> Iterator[Individual]:
    faint, minimum = cut.min_confidence == 0, cut.min_confidence
    if minimum is None:
        minimum = default_minimum(prediction.calibration)
    if prediction.is_prompted:
        yield from (x for x in _prompted(prediction, cut) if x.confidence >= minimum)
        return
    for candidate in candidates(prediction, cut.threshold, faint=faint, crumbs=not cut.min_area):
        confidence = None
        if prediction.calibration is not None:
            confidence = confidence_of(prediction, candidate.cells)
            if confidence < minimum:
                continue  # before the work at the picture's size
        found = _at_picture_size(candidate, prediction.size, confidence)
        is_faint = faint and candidate.level != cut.threshold and found.confidence < 0.5
        if is_faint and not flat and box_area(found.fractions) > _WIDEST_PEAK:
            continue
        if found.area >= cut.fewest_pixels(prediction.size) and found.confidence >= minimum:
            yield found


def _prompted(prediction: Prediction, cut: Cut) -> Iterator[Individual]:
    """Each is one animal, however small or broken up, and its number is its track in a video."""
    for window, values, _, confidence, number in prediction.close_ups:
        if (pixels := resized_map(values, *window.size) > cut.threshold).any():
            track = None if prediction.frame_number is None else number
            yield Individual.of_pixels(
                pixels, window, confidence or 0, prediction.size, track=track
            )


def _at_picture_size(candidate: Candidate, size: Size, confidence: float | None) -> Individual:
    """Without a `confidence`, it is the mean probability of the pixels."""
    cells, values, level = candidate
    rows, columns = window_over(cells, 0.5, size)
    others = (values > level) & ~cells
    pixels = pixels_over(values, level, size, rows, columns)
    around = tuple(slice(max(span.start - 1, 0), span.stop + 1) for span in extent(cells))
    if others[around].any():  # the border runs midway between their cells and its own
        pixels &= pixels_over(cells.astype(np.float32) - others, 0, size, rows, columns)
    if confidence is None:
        probability = resized_window(values, size, rows, columns)
        confidence = mean_probability(probability[pixels]) if pixels.any() else 0.0
    return Individual.of_pixels(pixels, (columns.start, rows.start), confidence, size)
