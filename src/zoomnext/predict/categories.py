"""Animal, person or vehicle, from a find's embedding."""

from functools import cache
from typing import NamedTuple

import numpy as np

from zoomnext.core.errors import ZoomNextError
from zoomnext.labels.meanings import CATEGORIES
from zoomnext.predict.embedding import EMBEDDER_NAME
from zoomnext.weights.category_head import BUNDLED_HEAD, CategoryHead, read_category_head

# Below it, the likelier of the other two. It is over a half because of all that the head learnt
# from, only the animals were on real trail cameras.
_ANIMAL_FROM = 0.6
_DOUBT_FROM = 0.1  # the probability of a person


class Categorised(NamedTuple):
    probabilities: np.ndarray  # (N, 3), in the order of CATEGORIES
    categories: list[str]
    may_be_person: np.ndarray  # bool: also where another category is likelier


def categorise(embeddings: np.ndarray, head: CategoryHead | None = None) -> Categorised:
    """For (N, D) embeddings, each of one find or the mean of one track's."""
    probabilities = (head or _bundled_head()).probabilities(embeddings)
    animal, person, vehicle = probabilities.T
    numbers = np.where(animal >= _ANIMAL_FROM, 0, np.where(person >= vehicle, 1, 2))
    return Categorised(probabilities, [CATEGORIES[x] for x in numbers], ~(person < _DOUBT_FROM))


@cache
def _bundled_head() -> CategoryHead:
    if (head := read_category_head()).embedder != EMBEDDER_NAME:
        raise ZoomNextError(
            f"{BUNDLED_HEAD} reads the vectors of {head.embedder}, not of {EMBEDDER_NAME}. Run "
            "`python -m zoomnext.training.categories` to make it anew."
        )
    return head
