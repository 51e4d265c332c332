"""How two boxes lie to each other. A box is left, top, right and bottom, in any one unit."""

from collections.abc import Sequence

Corners = Sequence[float]


def box_area(box: Corners) -> float:
    return max(0, box[2] - box[0]) * max(0, box[3] - box[1])


def shared_area(first: Corners, second: Corners) -> float:
    across = min(first[2], second[2]) - max(first[0], second[0])
    down = min(first[3], second[3]) - max(first[1], second[1])
    return across * down if across > 0 and down > 0 else 0


def iou(first: Corners, second: Corners) -> float:
    """Intersection over union."""
    shared = shared_area(first, second)
    return shared and shared / (box_area(first) + box_area(second) - shared)


def holds_centre(box: Corners, other: Corners) -> bool:
    """Whether the centre of `other` lies in `box`."""
    x, y = (other[0] + other[2]) / 2, (other[1] + other[3]) / 2
    return box[0] <= x <= box[2] and box[1] <= y <= box[3]


def box_around_all(boxes: Sequence[tuple[int, int, int, int]]) -> tuple[int, int, int, int]:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)
