"""How many animals a visit had, and how surely it had any, from its pictures' boxes alone."""

import math
from collections.abc import Sequence

from zoomnext.core.boxes import box_area, box_around_all
from zoomnext.objects.regions import Box

Finds = Sequence[tuple[Box, float]]  # one picture's boxes and confidences

_LESS_SURE = 0.85  # of its picture's surest find: a find below this is not a further animal
_WIDEST_GAP = 0.6  # between two pieces of one animal, in the larger one's longer side
_ROOM = 1.3  # the pieces' common box may be this much larger than the animal was seen whole
_NEARBY = 8  # pictures each way, in which it is looked for whole
_PICTURES_PER_WITNESS = 15  # a longer visit has more stray finds, so more pictures must agree
_MOST_WITNESSES = 4
_SUREST_PICTURES = 5
_DOUBT = 2  # pictures at even odds, beside which a short visit's own weigh little
_STILL = 0.1  # of a box's longer side: no edge of it moves further
_STILL_WORTH = 0.6  # of the log-odds: what never moves may be a stump


def visit_count(frames: Sequence[Finds]) -> int:
    """The most animals seen at once, where several pictures agree. `frames` are in order.

    A single picture may show more, but its word is taken less one: that may be a double find.
    """
    counts = sorted((_animals_in(frames, x) for x in range(len(frames))), reverse=True)
    if not counts:
        return 0
    witnesses = min(
        2 + len(counts) // _PICTURES_PER_WITNESS, _MOST_WITNESSES, math.ceil(len(counts) / 2)
    )
    return max(counts[witnesses - 1], counts[0] - 1, min(counts[0], 1))


def visit_confidence(frames: Sequence[Finds]) -> float:
    """From 0 to 1, for putting doubtful visits first. It is an order, not a fitted probability.

    It grows with the confidence of the surest pictures, with their number, and with movement.
    """
    best = [max(finds, key=_confidence) for finds in frames if finds]
    if not best:
        return 0.0
    surest = sorted(map(_confidence, best), reverse=True)[:_SUREST_PICTURES]
    odds = sum(map(_log_odds, surest)) / len(surest) * len(best) / (len(best) + _DOUBT)
    if odds > 0 and not _moves([box for box, _ in best]):
        odds *= _STILL_WORTH
    return 1 / (1 + math.exp(-odds))


def _animals_in(frames: Sequence[Finds], place: int) -> int:
    """Boxes are pieces of one animal if they are near, and together no larger than it is whole."""
    if len(frames[place]) < 2:
        return len(frames[place])
    least = _LESS_SURE * max(map(_confidence, frames[place]))
    boxes = [box for box, confidence in frames[place] if confidence >= least]
    nearby = frames[max(place - _NEARBY, 0) : place + _NEARBY + 1]
    # Only a lone find is taken for the whole: in a herd, one box may hold several animals.
    whole = max((box_area(finds[0][0]) for finds in nearby if len(finds) == 1), default=0)
    animals: list[Box] = []
    for box in sorted(boxes, key=box_area, reverse=True):
        for index, other in enumerate(animals):
            both = box_around_all([box, other])
            if box_area(both) <= _ROOM * whole and _gap(box, other) <= _WIDEST_GAP * _side(other):
                animals[index] = both
                break
        else:
            animals.append(box)
    return len(animals)


def _moves(boxes: Sequence[Box]) -> bool:
    first, reach = boxes[0], _STILL * _side(boxes[0])
    return any(abs(a - b) > reach for box in boxes for a, b in zip(first, box, strict=True))


def _confidence(find: tuple[Box, float]) -> float:
    return find[1]


def _log_odds(probability: float) -> float:
    bounded = min(max(probability, 0.001), 0.999)
    return math.log(bounded / (1 - bounded))


def _side(box: Box) -> int:
    return max(box[2] - box[0], box[3] - box[1])


def _gap(a: Box, b: Box) -> int:
    return max(a[0] - b[2], b[0] - a[2], a[1] - b[3], b[1] - a[3])
