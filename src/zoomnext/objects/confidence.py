"""How likely a find is to be real: a logistic curve over what the prediction shows of it.

A calibration is `{"bias": b, "slopes": {cue: slope}, "minimum": m}`. Training fits it, and weights
and jobs store it, so the cues' names and meanings are part of both formats.
"""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from zoomnext.objects.prediction import Prediction

Calibration = Mapping[str, Any]
PRESENCE, CENTRES = "presence", "centres"  # among a prediction's outputs
MAP_CUES = ("peak", "mean", "area")
_FINEST = 0.004  # a stored probability is no nearer to 0 or 1 than this without being there
_MOSTLY = 0.8  # of a find lies in the window of its close-up
_MAIN = 0.25  # and it is at least this much of what that shows


def confidence_of(prediction: Prediction, region: np.ndarray) -> float:
    """`region` marks one find's cells, in a bool array of the (merged) map's shape.

    Without a calibration this is the region's mean probability.
    """
    if (own := close_up_confidence(prediction, region)) is not None:
        return own
    if prediction.calibration is None:
        return float(_probabilities(prediction, region).mean(dtype=np.float64))
    return calibrated(cues_of(prediction, region), prediction.calibration)


def close_up_confidence(prediction: Prediction, region: np.ndarray) -> float | None:
    """That of the close-up which was taken for this find, if there is one and it has its own."""
    judged = [x for x in prediction.close_ups if x.confidence is not None]
    if not judged or prediction.merged_map.shape != region.shape:
        return None
    area = np.count_nonzero(region)
    for close_up in judged:
        cells = close_up.window.cells(region.shape, prediction.size)
        inside, values = region[cells], prediction.merged_map[cells]
        if np.count_nonzero(inside) > _MOSTLY * area:
            everything = values[values > values.max() / 2].sum()
            return close_up.confidence if values[inside].sum() > _MAIN * everything else None
    return None


def default_minimum(calibration: Calibration | None) -> float:
    return float(calibration["minimum"]) if calibration else 0.0


def checked_calibration(stored: Any, has_presence: bool) -> Calibration | None:
    """As a file gives it. Raises KeyError, TypeError or ValueError for one that cannot be used."""
    if stored is None:
        return None
    slopes = dict(stored["slopes"])
    if unknown := set(slopes) - {*MAP_CUES, *([PRESENCE] if has_presence else [])}:
        raise ValueError(f"the calibration needs {min(unknown)!r}, which the model does not give")
    if not all(map(math.isfinite, (stored["bias"], *slopes.values()))):
        raise ValueError("the calibration is not finite")
    if not 0 <= stored["minimum"] <= 1:
        raise ValueError("the minimum confidence is not from 0 to 1")
    return {"bias": stored["bias"], "slopes": slopes, "minimum": stored["minimum"]}


def calibrated(cues: Mapping[str, float], calibration: Calibration) -> float:
    odds = calibration["bias"] + sum(x * cues[cue] for cue, x in calibration["slopes"].items())
    return 0.5 + 0.5 * math.tanh(odds / 2)  # the logistic function, which cannot overflow so


def cues_of(prediction: Prediction, region: np.ndarray) -> dict[str, float]:
    """More of each speaks for a real find."""
    probabilities = _probabilities(prediction, region)
    cues = {
        "peak": log_odds(probabilities.max()),
        "mean": log_odds(probabilities.mean(dtype=np.float64)),
        "area": math.log(probabilities.size / region.size),
    }
    if (presence := prediction.outputs.get(PRESENCE)) is not None:
        cells = tuple(
            (2 * places + 1) * coarse // (2 * fine)
            for places, coarse, fine in zip(
                np.divmod(np.flatnonzero(region), region.shape[1]),
                presence.shape,
                region.shape,
                strict=True,
            )
        )
        cues[PRESENCE] = log_odds(presence[cells].max())
    return cues


def _probabilities(prediction: Prediction, region: np.ndarray) -> np.ndarray:
    merged = prediction.merged_map
    return (merged if merged.shape == region.shape else prediction.map)[region]


def log_odds(probability: float, finest: float = _FINEST) -> float:
    bounded = min(max(float(probability), finest), 1 - finest)
    return math.log(bounded / (1 - bounded))
