"""Finding the thumbnails that show one photo, without comparing every pair."""

import math
from collections.abc import Iterator

import numpy as np

_SAME_PICTURE = 0.9995  # correlations of thumbnails
_SIMILAR = 0.93
_TWINS_EACH = 8  # enough to chain a group together; all pairs of a large one would fill the memory
_ALL_PAIRS_UP_TO = 1024
_GROUP_SIZE = 128
# A random cut parts two thumbnails that correlate by .93 one time in eight, and copies hardly ever.
_ROUNDS_BY_PICTURE, _ROUNDS_BY_BOTH = 2, 10


def twin_pairs(thumbnails: np.ndarray) -> list[tuple[int, int]]:
    """Positions, in order, for (N, 2, pixels) thumbnails of pictures and their masks."""
    units = thumbnails.astype(np.float32)
    units -= units.mean(2, keepdims=True)
    units /= np.linalg.norm(units, axis=2, keepdims=True) + 1e-6
    found = []
    for group in _groups(units):
        pictures = units[group, 0]
        alike = np.triu(pictures @ pictures.T, 1)
        if alike.max() > _SIMILAR:
            masks = units[group, 1]
            same = (alike > _SAME_PICTURE) | (np.minimum(alike, masks @ masks.T) > _SIMILAR)
            found.append(group[_first_few(np.argwhere(same))] @ [len(units), 1])
    keys = np.unique(np.concatenate(found)) if found else np.empty(0, int)
    pairs = _first_few(np.column_stack(np.divmod(keys, len(units))))
    return [(first, second) for first, second in pairs.tolist()]


def _groups(units: np.ndarray) -> Iterator[np.ndarray]:
    """Small groups of like thumbnails: the whole is halved along random directions, many times."""
    if len(units) <= _ALL_PAIRS_UP_TO:
        yield np.arange(len(units))
        return
    random = np.random.default_rng(0)
    depth = math.ceil(math.log2(len(units) / _GROUP_SIZE))
    pictures, both = units[:, 0], units.reshape(len(units), -1)
    for vectors, rounds in ((pictures, _ROUNDS_BY_PICTURE), (both, _ROUNDS_BY_BOTH)):
        directions = random.standard_normal((rounds * depth, vectors.shape[1]), np.float32)
        for heights in (directions @ vectors.T).reshape(rounds, depth, -1):
            groups = [np.arange(len(units))]
            for height in heights:
                ranked = (group[height[group].argsort()] for group in groups)
                groups = [half for group in ranked for half in np.array_split(group, 2)]
            yield from map(np.sort, groups)


def _first_few(pairs: np.ndarray) -> np.ndarray:
    """Of sorted (N, 2) pairs, the first few that each position starts."""
    rank = np.arange(len(pairs)) - np.searchsorted(pairs[:, 0], pairs[:, 0])
    return pairs[rank < _TWINS_EACH]
