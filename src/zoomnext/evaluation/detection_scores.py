"""Scoring a method's detections: is there an object in the picture, and is that it?"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from zoomnext.core.boxes import holds_centre
from zoomnext.labels.dataset import Box, LabelledFrame
from zoomnext.metrics.presence import PresenceScores
from zoomnext.objects.confidence import default_minimum
from zoomnext.objects.cut import Cut
from zoomnext.objects.detecting import find_individuals
from zoomnext.objects.prediction import Prediction, resized_map

Places = tuple[Box, ...] | None  # as `Truth.boxes`

_MAP_SIDE = 512  # a saved map is searched for detections at no more than this


@dataclass(frozen=True, slots=True)
class Verdict:
    """What a method says of one picture."""

    confidence: float  # of its most confident detection, whatever the minimum; 0 without any
    box: Box | None  # of that detection
    flagged: bool  # at its defaults, it reports something
    minimum: float  # the default minimum confidence

    @classmethod
    def of(cls, prediction: Prediction) -> "Verdict":
        minimum = default_minimum(prediction.calibration)
        everything = find_individuals(prediction, Cut(min_confidence=0), flat=True)
        if not everything:
            return cls(0.0, None, False, minimum)
        best = everything[0]
        left, top, right, bottom = np.divide(best.box, prediction.size * 2).tolist()
        flagged = bool(find_individuals(prediction, Cut()))
        return cls(best.confidence, (left, top, right, bottom), flagged, minimum)

    @classmethod
    def of_map(cls, levels: np.ndarray) -> "Verdict":
        height, width = levels.shape
        scale = min(1, _MAP_SIDE / max(width, height))
        size = max(1, round(width * scale)), max(1, round(height * scale))
        return cls.of(Prediction(resized_map(levels / np.float32(255), *size), size))


@dataclass(frozen=True, slots=True)
class JudgedPicture:
    frame: LabelledFrame
    places: Places
    verdict: Verdict

    @property
    def present(self) -> bool:
        return self.places != ()

    @property
    def placed(self) -> bool:
        """The detection's centre is in a labelled box. Without boxes, the place is not checked."""
        if self.verdict.box is None or self.places is None:
            return self.verdict.box is not None
        return any(holds_centre(box, self.verdict.box) for box in self.places)


@dataclass
class PresenceResult:
    """One method on one set."""

    pictures: list[JudgedPicture]

    @cached_property
    def occupied(self) -> list[JudgedPicture]:
        return [picture for picture in self.pictures if picture.present]

    @cached_property
    def empty(self) -> list[JudgedPicture]:
        return [picture for picture in self.pictures if not picture.present]

    @cached_property
    def scores(self) -> PresenceScores:
        return PresenceScores(
            np.array([picture.verdict.confidence for picture in self.occupied]),
            np.array([picture.placed for picture in self.occupied], bool),
            np.array([picture.verdict.confidence for picture in self.empty]),
        )

    @property
    def at_defaults(self) -> dict[str, float]:
        """What a user of `predict` gets. The place of a detection is not checked."""
        groups = {"false_alarms": self.empty, "flagged": self.occupied}
        shares = {
            name: float(np.mean([picture.verdict.flagged for picture in pictures]))
            for name, pictures in groups.items()
            if pictures
        }
        return {"min_confidence": self.pictures[0].verdict.minimum} | shares


def needs_presence(places: Mapping[LabelledFrame, Places]) -> bool:
    """A set of masks that all show an object asks only where it is."""
    return any(boxes == () or frame.kind != "mask" for frame, boxes in places.items())


def judged(places: Mapping[LabelledFrame, Places], verdicts: Sequence[Verdict]) -> PresenceResult:
    pairs = zip(places.items(), verdicts, strict=True)
    return PresenceResult([JudgedPicture(*truth, verdict) for truth, verdict in pairs])
