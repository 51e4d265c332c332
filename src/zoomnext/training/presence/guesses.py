"""Where the animal of a sorted picture probably is, by the model's own outlines.

Told only that an animal is somewhere, the head learns to say so, but in the wrong place.
"""

from dataclasses import replace

import numpy as np

from zoomnext.labels.dataset import box_around
from zoomnext.objects.cut import THRESHOLD
from zoomnext.objects.grouping import candidates
from zoomnext.objects.prediction import Prediction
from zoomnext.training.presence.scenes import AnimalBoxes, Photo

_SURE = 0.9


def lacks_place(photo: Photo) -> bool:
    return photo.animals.occupied and not photo.animals.boxes


def with_guessed_place(photo: Photo, values: np.ndarray) -> Photo:
    """The region of the map `values` with the most sure cells. Any other may be an animal too."""
    regions = [x.cells for x in candidates(Prediction(values, values.shape[::-1]), THRESHOLD)]
    sure = values > _SURE
    regions.sort(key=lambda cells: -np.count_nonzero(cells & sure))
    if not regions or not (regions[0] & sure).any():
        return photo
    best, *others = filter(None, map(box_around, regions))
    return replace(photo, animals=AnimalBoxes((best,), tuple(others), occupied=True))
