"""Species from a few named visits: suggestions for the rest."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import scipy  # its parts load on first use
from numpy.typing import ArrayLike

_RIDGE = 0.1
_ROWS_AT_ONCE = 512  # few enough to stay in the processor's cache as float32


class Odds(NamedTuple):
    """The terms of a softmax over the named species and "none of them"."""

    ridge: float  # times a species' ridge score
    likeness: float  # times the cosine to its examples' mean
    examples: float  # times the logarithm of their number: more of them make any animal look alike
    none: float
    none_among_few: float  # over the number of species


# As `benchmarks/naming.py species` fits them.
ODDS = Odds(ridge=7.82, likeness=4.23, examples=-0.99, none=4.1, none_among_few=2.59)
_MOST_EXAMPLES_COUNTED = 8  # of one species: the odds were fitted on no more
_LEAST_CONFIDENCE = 0.2


class Suggestions(NamedTuple):
    species: list[str | None]  # None: like none of the named ones, or like too many
    confidences: np.ndarray  # the chance that the species is right, or 0


@dataclass(frozen=True, eq=False)
class SpeciesModel:
    names: tuple[str, ...]
    weight: np.ndarray  # (D, species)
    bias: np.ndarray  # for each species, and last for none of them
    limits: np.ndarray  # for each species: it is suggested if "none of them" is less probable

    def probabilities(self, visits: np.ndarray) -> np.ndarray:
        """(N, species + 1), from `pooled` visits. The last column is for none of them."""
        logits = np.tile(self.bias, (len(visits), 1))
        for start in range(0, len(visits), _ROWS_AT_ONCE):
            rows = slice(start, start + _ROWS_AT_ONCE)
            logits[rows, :-1] += np.asarray(visits[rows], np.float32) @ self.weight
        odds: np.ndarray = np.exp(logits - logits.max(1, keepdims=True))
        return odds / odds.sum(1, keepdims=True)

    def suggest(self, visits: np.ndarray) -> Suggestions:
        """For `pooled` visits. Each one's answer depends on it and the examples alone."""
        if not self.names:
            return Suggestions([None] * len(visits), np.zeros(len(visits), np.float32))
        probabilities = self.probabilities(visits)
        best, confidences = probabilities[:, :-1].argmax(1), probabilities[:, :-1].max(1)
        is_named = (probabilities[:, -1] < self.limits[best]) & (confidences >= _LEAST_CONFIDENCE)
        names = np.array([*self.names, None], object)[np.where(is_named, best, -1)]
        return Suggestions(names.tolist(), confidences * is_named)


def pooled(
    embeddings: np.ndarray,
    visits: ArrayLike,
    weights: ArrayLike = 1,
    count: int | None = None,
) -> np.ndarray:
    """(count, D) float32: the direction of each visit's mean embedding, or zeros if it has none.

    `visits` gives each embedding's visit, as a number from 0. A track's weight is its length.
    """
    numbers = np.asarray(visits, np.intp)
    shares = np.broadcast_to(np.asarray(weights, np.float32), numbers.shape)
    count = int(numbers.max(initial=-1)) + 1 if count is None else count
    sums = np.zeros((count, embeddings.shape[1]), np.float32)
    order = np.argsort(numbers, kind="stable")
    for start in range(0, len(order), _ROWS_AT_ONCE):
        rows = order[start : start + _ROWS_AT_ONCE]
        first, last = numbers[rows[[0, -1]]]
        adding = scipy.sparse.csr_array((shares[rows], (numbers[rows] - first, range(len(rows)))))
        sums[first : last + 1] += adding @ embeddings[rows].astype(np.float32)
    return _to_unit_length(sums)


def learn_species(visits: np.ndarray, names: Sequence[str], odds: Odds = ODDS) -> SpeciesModel:
    """From `pooled` visits and the species of each. A visit is one example, however long it is."""
    is_seen = np.any(visits, axis=1)
    examples = np.asarray(visits, np.float32)[is_seen]
    species, labels = np.unique(np.array(names, object)[is_seen], return_inverse=True)
    wanted = np.eye(len(species), dtype=np.float32)[labels]  # (examples, species)
    sums = examples.T @ wanted
    # Ridge regression, by whichever of its two forms has the smaller system.
    if len(examples) < examples.shape[1]:
        ridge = examples.T @ _solved(examples @ examples.T, wanted)
    else:
        ridge = _solved(examples.T @ examples, sums)
    weight = odds.ridge * ridge + odds.likeness * _to_unit_length(sums.T.copy()).T
    counts = np.minimum(wanted.sum(0), _MOST_EXAMPLES_COUNTED)
    none = odds.none + odds.none_among_few / max(len(species), 1)
    bias = np.append(odds.examples * np.log(counts), none).astype(np.float32)
    # One or two examples show few of a species' looks, so it gets the benefit of the doubt.
    return SpeciesModel(tuple(species), weight, bias, 1 / (1 + np.sqrt(counts)))


def _solved(products: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    return np.linalg.solve(products + _RIDGE * np.eye(len(products)), wanted).astype(np.float32)


def _to_unit_length(rows: np.ndarray) -> np.ndarray:
    """In place."""
    rows /= np.maximum(np.sqrt(np.einsum("nd,nd->n", rows, rows)), 1e-12)[:, None]
    return rows
