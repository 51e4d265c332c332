"""Sharing out a map's cells among the animals that it may show."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from zoomnext.objects.confidence import CENTRES, PRESENCE
from zoomnext.objects.prediction import Prediction, resized_map
from zoomnext.objects.regions import TOUCHING
from zoomnext.objects.shapes import Spacing, bodies, nearest_labels

CRUMB = 0.05  # of the largest body's area: a smaller one is dropped, unless the model is sure of it
SURE = 0.98
CENTRE = 0.25  # a peak of the centre map above this is an animal
VALLEY = 0.7  # between two animals the centre map falls to this share of the lower peak
PRESENT = 0.1  # a lower peak of presence is listed only among the faint ones
_MOST_FAINT = 3  # peaks in a picture
_MOST_TRIED = 40  # peaks, which bounds the time that noise can take


class Candidate(NamedTuple):
    """Its outline runs where `values`, resized to the picture, crosses `level`."""

    cells: np.ndarray  # bool, at the shape of the prediction's merged map
    values: np.ndarray
    level: float


def candidates(
    prediction: Prediction, threshold: float, *, faint: bool = False, crumbs: bool = False
) -> list[Candidate]:
    """No two share a cell. `faint` adds peaks under the threshold, and `crumbs` drops nothing."""
    values = prediction.merged_map
    marked = values > threshold
    (height, width), size = values.shape, prediction.size
    stretch = (size[1] / height / (size[0] / width)) ** 0.5
    spacing = stretch, 1 / stretch
    found = []
    presence = prediction.outputs.get(PRESENCE)
    if presence is not None and presence.max() > (0 if faint else PRESENT):
        found = _led_by_presence(prediction, threshold, spacing, faint)
    rest = marked & ~_claimed(found, values.shape)
    if rest.any():
        shapes = bodies(rest, spacing)
        least = 0 if crumbs else CRUMB * max(map(np.count_nonzero, shapes))
        found += [
            Candidate(cells, values, threshold)
            for cells in shapes
            if np.count_nonzero(cells) >= least or values[cells].max() > SURE
        ]
    if faint and presence is None:
        found += _faint_peaks(values, marked)
    return found


def _led_by_presence(
    prediction: Prediction, threshold: float, spacing: Spacing, faint: bool
) -> list[Candidate]:
    """The network's centres say how many animals there are, and the map gives their outlines."""
    values = prediction.merged_map
    presence = prediction.outputs[PRESENCE]
    grounds = _grounds(presence, prediction.outputs.get(CENTRES), spacing, faint)
    fine = resized_map(presence, *values.shape[::-1])
    rows, columns = (
        (2 * np.arange(new) + 1) * old // (2 * new)
        for old, new in zip(presence.shape, values.shape, strict=True)
    )
    grounds = grounds[rows][:, columns]
    owners = np.zeros(values.shape, grounds.dtype)
    for body in bodies(values > threshold, spacing):
        claims = grounds * body
        if len(rivals := np.unique(claims)[1:]) == 1:
            owners[body] = rivals[0]
        elif len(rivals):
            owners[body] = nearest_labels(claims, spacing)[body]
    found = []
    for label in range(1, int(grounds.max()) + 1):
        ground = grounds == label
        if (cells := owners == label).any():
            found.append(Candidate(cells, values, threshold))
        elif ground.any():
            level = float(fine[ground].max()) / 2
            found.append(Candidate(ground & (fine > level), fine, level))
    return found


def _grounds(
    presence: np.ndarray, centres: np.ndarray | None, spacing: Spacing, faint: bool
) -> np.ndarray:
    """A label for each animal, on the cells where it is present."""
    grounds = np.zeros(presence.shape, np.int32)
    seeds = np.zeros(presence.shape, np.int32)
    if centres is not None:
        for number, (place, _) in enumerate(_hills(centres, CENTRE, VALLEY), 1):
            seeds[place] = number
    count = weak = 0
    for place, hill in _hills(presence, 0 if faint else PRESENT, 0.5):
        weak += presence[place] <= PRESENT
        if weak > _MOST_FAINT:
            break
        own = seeds * hill
        parts = nearest_labels(own, spacing) if np.count_nonzero(own) > 1 else hill
        for part in np.unique(parts[hill]):
            grounds[hill & (parts == part)] = count = count + 1
    return grounds


def _faint_peaks(values: np.ndarray, marked: np.ndarray) -> list[Candidate]:
    found = []
    for place, hill in _hills(values, 0, 0.5, marked):
        found.append(Candidate(hill, values, float(values[place]) / 2))
        if len(found) == _MOST_FAINT:
            break
    return found


def _hills(
    values: np.ndarray, least: float, share: float, taken: np.ndarray | None = None
) -> Iterator[tuple[tuple[int, int], np.ndarray]]:
    """Each peak, highest first, with its cells above `share` of it, if those reach no higher."""
    tops = (values > least) & (values == ndimage.maximum_filter(values, 3))
    if taken is not None:
        tops &= ~taken
    for _ in range(_MOST_TRIED):
        if not tops.any():
            return
        row, column = divmod(int((values * tops).argmax()), values.shape[1])
        labels, _ = ndimage.label(values > share * values[row, column], TOUCHING)
        hill = labels == labels[row, column]
        is_own = values[hill].max() == values[row, column]
        tops &= ~hill if is_own else (values != values[row, column]) | ~hill
        if is_own:
            yield (row, column), hill


def _claimed(found: list[Candidate], shape: tuple[int, ...]) -> np.ndarray:
    claimed = np.zeros(shape, bool)
    for candidate in found:
        claimed |= candidate.cells
    return claimed
