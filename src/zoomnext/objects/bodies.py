"""Which cells of a mask make one body, judged by shape alone.

Pieces that lie close together are joined, and what is joined is parted again at its necks. So a
body that a branch cuts stays whole, since the bridge is as thick as the body, and two bodies
that touch do not. Every length is a share of the body's own, so neither size nor distance matters.
"""

from collections.abc import Iterator

import numpy as np
from scipy import ndimage

from zoomnext.objects.regions import TOUCHING, extent

Spacing = tuple[float, float]  # a cell's height and width in the picture; their product is 1

REACH = 0.3  # the widest gap within a body, over the root of its largest piece's area
NECK = 0.65  # a neck is at most this share of the thickness on either side
THINNEST = 0.5  # a body is at least this share as thick as the thickest that it touches
LONGEST = 8.0  # its area over that of its inscribed circle; more is a snake's bend or a limb
SPINDLY = 0.5  # of its convex hull: what fills less is an insect, whose necks are its own
_MOST_SEGMENTS = 3  # of such a one. More are a herd
_LEVELS = np.linspace(0, NECK, 7)
_FEWEST_CELLS = 3  # of thickness: a thinner outline is too coarse to show a neck


def bodies(marked: np.ndarray, spacing: Spacing) -> list[np.ndarray]:
    """Bool arrays that share out the marked cells."""
    found = []
    for cells in clusters(marked, spacing):
        parts = parted_at_necks(cells, spacing)
        found += [cells] if 1 < len(parts) <= _MOST_SEGMENTS and _is_spindly(cells) else parts
    return found


def _is_spindly(cells: np.ndarray) -> bool:
    from scipy.spatial import ConvexHull  # slow to import

    edge = np.argwhere(cells & ~ndimage.binary_erosion(cells))
    return bool(np.count_nonzero(cells) < SPINDLY * ConvexHull(edge).volume)


def clusters(marked: np.ndarray, spacing: Spacing) -> Iterator[np.ndarray]:
    """The pieces that lie close together."""
    labels, count = ndimage.label(marked, TOUCHING)
    if count == 1:
        yield marked
        return
    areas = np.bincount(labels.ravel())
    areas[0] = 0
    while areas.any():
        reach = REACH * float(areas.max()) ** 0.5
        pieces = _within_reach(labels, areas > 0, int(areas.argmax()), reach, spacing)
        areas[pieces] = 0
        yield pieces.take(labels)


def nearest_labels(labels: np.ndarray, spacing: Spacing) -> np.ndarray:
    """Each cell takes the label of the nearest that has one."""
    rows, columns = ndimage.distance_transform_edt(
        labels == 0, spacing, return_distances=False, return_indices=True
    )
    return labels[rows, columns]


def _within_reach(
    labels: np.ndarray, is_free: np.ndarray, first: int, reach: float, spacing: Spacing
) -> np.ndarray:
    """For each label, whether free pieces lead to it from the first, by gaps within reach."""
    if is_free.sum() == 1:
        return is_free
    window = extent(is_free.take(labels))
    labels = labels[window]
    free = is_free[labels]
    grown = ndimage.distance_transform_edt(~free, spacing) <= reach / 2
    clusters, _ = ndimage.label(grown, TOUCHING)
    reached = np.zeros_like(is_free)
    reached[labels[free & (clusters == clusters[labels == first][0])]] = True
    return reached


def parted_at_necks(cells: np.ndarray, spacing: Spacing) -> list[np.ndarray]:
    """Gaps between the cells' pieces are bridged first."""
    window = extent(cells)
    pieces, count = ndimage.label(cells[window], TOUCHING)
    reach = REACH * float(np.bincount(pieces.ravel())[1:].max()) ** 0.5 if count > 1 else 0
    margin = int(reach / min(spacing)) + 2
    solid = np.pad(cells[window], margin)
    if reach:  # a morphological closing
        grown = ndimage.distance_transform_edt(~solid, spacing) <= reach / 2
        solid |= ndimage.distance_transform_edt(grown, spacing) > reach / 2
    outside, _ = ndimage.label(~solid)
    cores = _cores(ndimage.distance_transform_edt(outside != 1, spacing))  # holes count as body
    if cores is None:
        return [cells]
    owners = np.zeros(cells.shape, cores.dtype)
    owners[window] = nearest_labels(cores, spacing)[margin:-margin, margin:-margin]
    return [cells & (owners == owner) for owner in np.unique(owners[cells])]


def _cores(depth: np.ndarray) -> np.ndarray | None:
    """Labels of the bodies' middles, from each cell's distance to the outline, if several."""
    deepest = float(depth.max())
    most, cores = 1, None
    for level in _LEVELS * deepest:
        labels, count = ndimage.label(depth > level, TOUCHING)
        if count <= most:
            continue
        needed = max(level / NECK, THINNEST * deepest, _FEWEST_CELLS)
        kept = np.zeros(count + 1, bool)
        for label in np.unique(labels[depth >= needed]):
            own = depth[labels == label]
            kept[label] = own.size <= LONGEST * np.pi * (own.max() - level) ** 2
        if kept.sum() > most:
            most, cores = int(kept.sum()), labels * kept[labels]
    return cores
