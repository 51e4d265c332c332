"""An order in which animals that look alike lie side by side."""

import numpy as np
import scipy  # its parts load on first use

_MOST_CLUSTERED = 1000  # at once: the cost grows with their square


def by_likeness(vectors: np.ndarray) -> np.ndarray:
    """The indices of (N, D) rows of length 1. A tree's leaves: each kind is one stretch."""
    if len(vectors) < 3:
        return np.arange(len(vectors))
    if len(vectors) <= _MOST_CLUSTERED:
        distances = scipy.spatial.distance.squareform(1 - vectors @ vectors.T, checks=False)
        tree = scipy.cluster.hierarchy.linkage(distances.clip(0), "average")
        return np.asarray(scipy.cluster.hierarchy.leaves_list(tree))
    return np.concatenate([x[by_likeness(vectors[x])] for x in _halves(vectors)])


def _halves(vectors: np.ndarray) -> list[np.ndarray]:
    """Across the direction in which they differ most. Neither has less than a tenth."""
    centred = vectors - vectors.mean(0)
    along = centred @ centred[0]
    for _ in range(5):
        along = centred @ (along @ centred)
        along /= np.abs(along).max() or 1
    tenth = len(vectors) // 10
    return np.split(along.argsort(), [np.clip((along < 0).sum(), tenth, len(vectors) - tenth)])
