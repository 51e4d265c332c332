"""Holding some sequences out for validation."""

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from zoomnext.data.dataset import Frame, Sequence


def hold_out(
    sequences: list[Sequence], twins: list[tuple[Frame, Frame]], share: float
) -> tuple[list[Sequence], list[Sequence]]:
    """Training and validation sequences, with twins on one side.

    The cut does not follow the run's seed, so that runs on the same data can be compared.
    """
    home = {frame: index for index, sequence in enumerate(sequences) for frame in sequence.frames}
    links = np.array([(home[a], home[b]) for a, b in twins], int).reshape(-1, 2)
    graph = coo_array((np.ones(len(links)), tuple(links.T)), shape=(len(sequences),) * 2)
    count, groups = connected_components(graph, directed=False)
    labelled = [sum(bool(frame.label) for frame in sequence.frames) for sequence in sequences]
    sizes = np.bincount(groups, labelled)
    held, total = set(), 0
    for group in np.random.default_rng(0).permutation(count).tolist():
        if total < share * sizes.sum() and total + sizes[group] <= sizes.sum() / 2:
            held.add(group)
            total += sizes[group]
    grouped = list(zip(sequences, groups, strict=True))
    return [x for x, group in grouped if group not in held], [x for x, g in grouped if g in held]
