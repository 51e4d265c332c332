"""Fitting the confidence and its default minimum on held-out pictures."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from zoomnext.core.boxes import holds_centre
from zoomnext.labels.dataset import Box, box_around
from zoomnext.objects.confidence import PRESENCE, Calibration, calibrated, cues_of
from zoomnext.objects.cut import THRESHOLD
from zoomnext.objects.grouping import candidates
from zoomnext.objects.prediction import Prediction
from zoomnext.training.presence.scenes import AnimalBoxes

Cues = dict[str, float]
# Where a fit starts, and what it stays near when the pictures are few: the network's own word.
_START_FOR_MAPS = {"mean": 1.0, "peak": 0.0, "area": 0.0}
_START_FOR_PRESENCE = {PRESENCE: 1.0, "mean": 0.0}
_USUAL = {"area": math.log(0.01)}  # other cues are around 0
_KEPT = 0.98  # of the pictures with an object, by a minimum that no empty picture asks for
_HIGHEST_MINIMUM = 0.9  # a few wrong labels must not silence a model


class Finds(NamedTuple):
    """One picture's candidates, by what its label makes of them."""

    animals: AnimalBoxes
    real: list[Cues]
    false: list[Cues]
    doubtful: list[Cues]  # a second part of an animal, or where the label says nothing


def sort_finds(prediction: Prediction, animals: AnimalBoxes) -> Finds:
    finds = Finds(animals, [], [], [])
    found = [(cues_of(prediction, x.cells), x.cells) for x in candidates(prediction, THRESHOLD)]
    found.sort(key=lambda x: -x[0].get(PRESENCE, x[0]["area"]))
    waiting = list(animals.boxes or (animals.unsure if animals.occupied else ()))
    for cues, cells in found:
        box = box_around(cells) or (0, 0, 0, 0)
        if homes := _holding(waiting, box):
            waiting.remove(homes[0])
            finds.real.append(cues)
        elif _holding(animals.boxes + animals.unsure, box):
            finds.doubtful.append(cues)
        else:
            finds.false.append(cues)
    return finds


def fit_calibration(
    pictures: Sequence[Finds], false_alarms: float, *, has_presence: bool
) -> Calibration:
    """`false_alarms` is the share of the empty pictures that the minimum lets through."""
    curve = _logistic_curve(pictures, _START_FOR_PRESENCE if has_presence else _START_FOR_MAPS)
    occupied, empty = _greatest_confidences(pictures, curve)
    harmless = (
        min(0.5, np.quantile(found, 1 - _KEPT)) if (found := [*filter(None, occupied)]) else 0.5
    )
    needed = np.quantile(empty, 1 - false_alarms) if empty else 0
    minimum = min(max(math.floor(100 * harmless), math.ceil(100 * needed)) / 100, _HIGHEST_MINIMUM)
    return {**curve, "minimum": minimum}


def flagged_at_minimum(pictures: Sequence[Finds], calibration: Calibration) -> dict[str, int]:
    """How many pictures with and without an object there are, and how many of each get a find."""
    counts = {}
    for kind, confidences in zip(
        ("occupied", "empty"), _greatest_confidences(pictures, calibration), strict=True
    ):
        counts[kind] = len(confidences)
        counts[f"{kind}_flagged"] = sum(x > 0 and x >= calibration["minimum"] for x in confidences)
    return counts


def _logistic_curve(pictures: Sequence[Finds], start: Cues) -> Calibration:
    """No slope is negative: stronger evidence never lowers a confidence."""
    finds = [(x, kind is p.real) for p in pictures for kind in (p.real, p.false) for x in kind]
    usual = np.array([_USUAL.get(cue, 0) for cue in start])
    cues = np.array([[x[cue] for cue in start] for x, _ in finds]).reshape(-1, len(start))
    inputs = np.column_stack([cues - usual, np.ones(len(finds))])
    is_real, first = np.array([real for _, real in finds], float), np.array([*start.values(), 0])

    def cost(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds, moved = inputs @ weights, weights - first
        surprise = np.logaddexp(0, odds).sum() - odds @ is_real
        return surprise + moved @ moved / 2, inputs.T @ (expit(odds) - is_real) + moved

    bounds = [*[(0, None)] * len(start), (None, None)]
    *slopes, bias = minimize(cost, first, jac=True, bounds=bounds).x.tolist()
    return {
        "bias": round(bias - float(usual @ slopes), 4),
        "slopes": {cue: round(slope, 4) for cue, slope in zip(start, slopes, strict=True)},
    }


def _greatest_confidences(
    pictures: Sequence[Finds], curve: Calibration
) -> tuple[list[float], list[float]]:
    """Of each picture with an object, and of each empty one."""

    def greatest(finds: Finds) -> float:
        every = (*finds.real, *finds.false, *finds.doubtful)
        return max((calibrated(cues, curve) for cues in every), default=0.0)

    return (
        [greatest(x) for x in pictures if x.animals.occupied],
        [greatest(x) for x in pictures if x.animals.is_empty],
    )


def _holding(boxes: Iterable[Box], found: Box) -> list[Box]:
    return [box for box in boxes if holds_centre(box, found)]
