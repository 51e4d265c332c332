"""How well each picture's greatest confidence tells pictures with an object from empty ones."""

from dataclasses import dataclass

import numpy as np

FALSE_ALARM_PERCENTS = (5, 10)
PRESENCE_NAMES = ("presence_auc", *(f"found_at_{percent}" for percent in FALSE_ALARM_PERCENTS))


@dataclass(frozen=True, eq=False)
class PresenceScores:
    """A picture without a detection has confidence 0."""

    occupied: np.ndarray  # the confidence of each picture with an object
    placed: np.ndarray  # bool, for the same pictures: that detection lies on the object
    empty: np.ndarray  # the confidence of each empty picture

    @property
    def metrics(self) -> dict[str, float]:
        """The values of PRESENCE_NAMES, or none for a set without both kinds of picture."""
        if not (self.occupied.size and self.empty.size):
            return {}
        found = self.found(np.array([self.cut_at(percent) for percent in FALSE_ALARM_PERCENTS]))
        return dict(zip(PRESENCE_NAMES, [self._area_under_roc(), *found.tolist()], strict=True))

    def cut_at(self, percent: int) -> float:
        """The lowest confidence that at most this share of the empty pictures lie above."""
        return float(np.sort(self.empty)[::-1][percent * self.empty.size // 100])

    def found(self, cuts: np.ndarray) -> np.ndarray:
        return _count_above(self.occupied[self.placed], cuts) / self.occupied.size

    def false_alarms(self, cuts: np.ndarray) -> np.ndarray:
        return _count_above(self.empty, cuts) / self.empty.size

    def _area_under_roc(self) -> float:
        """The chance that a picture with an object outranks an empty one. A tie counts half."""
        ranked = np.sort(self.empty)
        below, not_above = (np.searchsorted(ranked, self.occupied, x) for x in ("left", "right"))
        return float(np.mean(below + not_above) / (2 * ranked.size))


def _count_above(values: np.ndarray, cuts: np.ndarray) -> np.ndarray:
    return values.size - np.searchsorted(np.sort(values), cuts, "right")
