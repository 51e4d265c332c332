"""People and vehicles that the detector only suspects.

To one that learnt from animals alone, a car close to the lens is a few faint pieces, and the
category head, shown all of them in one crop, knows what they are.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

import numpy as np

from zoomnext.core.boxes import box_area, box_around_all
from zoomnext.objects.individuals import Individual
from zoomnext.objects.regions import Box
from zoomnext.predict.categories import categorise

Frame = TypeVar("Frame")
FAINTEST = 0.1  # confidence
_LEAST_SHARE = 0.04  # of the picture: what is smaller, the detector judges well by itself
_LIKELY, _SURE = 0.5, 0.9  # the head's probability of a person or a vehicle


def passers_by(
    burst: Mapping[Frame, Sequence[Individual]],
    minimum: float,
    embedding_of: Callable[[Frame, Box], np.ndarray | None],
) -> Iterator[tuple[Frame, Individual, np.ndarray]]:
    """Each one's frame, its surest piece with the head's confidence, and its embedding.

    `burst` has each frame's finds, also those under the model's `minimum`. Most bursts cost no
    crop or one, since only a likely first earns the others a look.
    """
    suspects = []
    for frame, finds in burst.items():
        pieces = [x for x in finds if x.confidence >= FAINTEST]
        if pieces and (surest := max(pieces, key=lambda x: x.confidence)).confidence < minimum:
            box, (width, height) = box_around_all([x.box for x in pieces]), surest.picture_size
            if (share := box_area(box) / (width * height)) >= _LEAST_SHARE:
                suspects.append((share * surest.confidence, frame, surest, box))
    suspects.sort(key=lambda x: -x[0])
    for place, (_, frame, surest, box) in enumerate(suspects):
        if (vector := embedding_of(frame, box)) is None:
            continue
        chance = float(categorise(vector[None]).probabilities[0, 1:].sum())
        if chance >= _SURE:
            yield frame, replace(surest, confidence=chance), vector
        elif chance < _LIKELY and not place:
            return
