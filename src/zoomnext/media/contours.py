"""A region of pixels as one polygon that a person can edit."""

from itertools import pairwise

import numpy as np
from scipy import ndimage

# An edge is a side of a region's pixel that faces the background: (row, column, heading).
# It is walked with the region on the right, so a top side heads east and a bottom side west.
_Edge = tuple[int, int, int]
_HEADINGS = ((0, 1), (1, 0), (0, -1), (-1, 0))
_TOP, _BOTTOM = 0, 2


def trace_polygon(region: np.ndarray, tolerance: float) -> np.ndarray:
    """(N, 2) x and y of outline pixels, for a bool region that is connected, corners included.

    Each hole joins the outline through a slit of no width, as in a keyhole. The polygon strays
    at most `tolerance` pixels from the outline, and has at least three points.
    """
    padded = np.pad(region, 1)
    slits = _slits(padded)
    row, column = divmod(int(padded.argmax()), padded.shape[1])
    edge = start = (row, column, _TOP)
    points, pinned = [], [0]
    while True:
        points.append((edge[1], edge[0]))
        if edge in slits:  # both sides of a slit must keep the same ends, or it would open
            edge = slits[edge]
            pinned += [len(points) - 1, len(points)]
            points.append((edge[1], edge[0]))
        if (edge := _following(padded, edge)) == start:
            break
    outline = np.array([*points, points[0]]) - 1
    polygon = _simplified(outline, [*pinned, len(points)], tolerance)
    polygon = polygon[:-1][(polygon[:-1] != polygon[1:]).any(1)]
    if len(polygon) < 3:  # a dot or a line
        polygon = np.resize(polygon if len(polygon) else outline[:1], (3, 2))
    return polygon


def _following(region: np.ndarray, edge: _Edge) -> _Edge:
    row, column, heading = edge
    (down, across), (out_down, out_across) = _HEADINGS[heading], _HEADINGS[heading - 1]
    if region[row + down + out_down, column + across + out_across]:
        return row + down + out_down, column + across + out_across, (heading - 1) % 4
    if region[row + down, column + across]:
        return row + down, column + across, heading
    return row, column, (heading + 1) % 4


def _slits(region: np.ndarray) -> dict[_Edge, _Edge]:
    """Both ways: from each hole's highest edge, straight up to the next edge."""
    background, _ = ndimage.label(~region)
    slits = {}
    for label, (rows, columns) in enumerate(ndimage.find_objects(background)[1:], 2):
        column = columns.start + int((background[rows.start, columns] == label).argmax())
        top = int(np.flatnonzero(~region[: rows.start, column])[-1]) + 1
        lower, upper = (rows.start - 1, column, _BOTTOM), (top, column, _TOP)
        slits[lower], slits[upper] = upper, lower
    return slits


def _simplified(points: np.ndarray, pinned: list[int], tolerance: float) -> np.ndarray:
    """Douglas and Peucker's method, between each pair of pinned points."""
    kept = np.zeros(len(points), bool)
    kept[pinned] = True
    spans = list(pairwise(pinned))
    while spans:
        first, last = spans.pop()
        if last - first < 2:
            continue
        chord, offsets = points[last] - points[first], points[first + 1 : last] - points[first]
        along = (offsets @ chord / max(chord @ chord, 1)).clip(0, 1)
        distances = np.hypot(*(offsets - along[:, None] * chord).T)
        if distances.max() > tolerance:
            farthest = first + 1 + int(distances.argmax())
            kept[farthest] = True
            spans += [(first, farthest), (farthest, last)]
    return points[kept]
