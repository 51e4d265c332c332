"""Fitting the head to embedded crops, and scoring it on photos and bursts that it did not see."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from scipy import optimize, special

from zoomnext.labels.meanings import CATEGORIES
from zoomnext.predict.categories import categorise
from zoomnext.predict.embedding import EMBEDDER_NAME, Embedder
from zoomnext.training.categories.crops import Crop
from zoomnext.weights.category_head import CategoryHead

_RIDGE = 1.0
_FOLDS = 5


class Examples(NamedTuple):
    embeddings: np.ndarray
    categories: np.ndarray
    groups: np.ndarray
    kinds: np.ndarray


def embedded(crops: Iterable[Crop], embedder: Embedder) -> Examples:
    rows = [(embedder.embed_crops([x.pixels])[0], x.category, str(x.group), x.kind) for x in crops]
    return Examples(*map(np.array, zip(*rows, strict=True)))


def fit_head(embeddings: np.ndarray, categories: np.ndarray, groups: np.ndarray) -> CategoryHead:
    """Ridge regression scores person and vehicle, and a softmax turns the two into probabilities.

    The scores have no intercept, so that an animal like none of the examples scores 0 in both.
    Logistic regression on the embeddings takes such animals for people.
    """
    vectors, wanted = embeddings.astype(np.float64), categories[:, None] == np.array(CATEGORIES)

    def scorer(rows: np.ndarray | slice) -> np.ndarray:
        products = vectors[rows].T @ vectors[rows] + _RIDGE * np.eye(vectors.shape[1])
        return np.linalg.solve(products, vectors[rows].T @ wanted[rows, 1:])  # (D, 2)

    scores = np.ones((len(vectors), 3))  # the last stays 1, for the bias
    for held in _folds(groups):
        scores[held, :2] = vectors[held] @ scorer(~held)

    def loss(values: np.ndarray) -> float:
        logs = special.log_softmax(scores @ values.reshape(3, 3), 1)
        return float(-logs[wanted].mean() + 1e-5 * values @ values)

    softmax = optimize.minimize(loss, np.zeros(9)).x.reshape(3, 3)
    return CategoryHead(EMBEDDER_NAME, (scorer(slice(None)) @ softmax[:2]).T, softmax[2])


def _folds(groups: np.ndarray) -> list[np.ndarray]:
    numbers = np.unique(groups, return_inverse=True)[1]
    return [numbers % _FOLDS == fold for fold in range(_FOLDS)]


def held_out_table(examples: Examples) -> str:
    """By cross-validation, in which a photo's or a burst's crops stay together."""
    embeddings, categories, groups, kinds = examples
    given, doubted = np.empty(len(groups), object), np.zeros(len(groups), bool)
    for held in _folds(groups):
        head = fit_head(embeddings[~held], categories[~held], groups[~held])
        _, given[held], doubted[held] = categorise(embeddings[held], head)
    lines = [f"{'':22}crops" + "".join(f"{x:>9}" for x in (*CATEGORIES, "kept out"))]
    for category, kind in sorted(set(zip(categories, kinds, strict=True))):
        rows = (categories == category) & (kinds == kind)
        shares = [*((given[rows] == x).mean() for x in CATEGORIES), doubted[rows].mean()]
        name = category if kind == "find" else kind
        lines.append(f"{name:22}{rows.sum():5}" + "".join(f"{x:9.1%}" for x in shares))
    return "\n".join(lines)
