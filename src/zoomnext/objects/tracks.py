"""One number for one individual, through a video or a burst.

Only boxes and areas are used, so that a stored job is tracked without its pictures.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import count

import numpy as np
import scipy  # its parts load on first use, and optimize takes a quarter of a second

from zoomnext.objects.individuals import Individual
from zoomnext.objects.result import Result

_MOST_MISSED = 6  # frames, or
_LONGEST_MISS = 1.0  # seconds, whichever is longer
_LONGEST_MERGE = 50  # frames that one may spend behind another, on top of that
_FASTEST = 1.0  # picture sides a second; frames without times count as a second apart
_REMEMBERED = 8  # sightings, for the course and the size
_SIZE_WEIGHT = 0.7  # the cost of e times the area, against that of missing by one body's size
_MISS_WEIGHT = 0.05  # per frame: of two that fit, the one seen last wins
_OUT_OF_REACH = 1e6


@dataclass
class _Track:
    number: int
    step: int  # when it was last matched
    time: float | None
    excused: int = 0  # frames since then that it may have spent behind another
    history: deque[tuple[float, ...]] = field(  # step, x, y and area, in shares of the picture
        default_factory=lambda: deque(maxlen=_REMEMBERED)
    )

    def expected(self, step: int) -> tuple[float, ...]:
        """Its x, y and area, if it has kept its course."""
        history = np.array(self.history)
        area = float(np.median(history[:, 3]))
        history = history[history[:, 3] >= 0.7 * area]  # half hidden, its middle seems to shift
        steps, places = history[:, 0] - history[:, 0].mean(), history[:, 1:3]
        offsets = places - places.mean(0)
        if not offsets.any():
            return *places[-1], area
        speed = steps @ offsets / (steps @ steps)
        steadiness = (speed @ speed) * (steps @ steps) / (offsets**2).sum()  # the fit's R²
        return *(places[-1] + steadiness * speed * (step - history[-1, 0])), area


class Tracker:
    """Give it every frame's individuals in turn, also where there are none."""

    def __init__(self) -> None:
        self._tracks: list[_Track] = []
        self._numbers = count(1)
        self._step = 0

    def numbered(self, individuals: list[Individual], time: float | None) -> list[Individual]:
        self._step += 1
        self._tracks = [track for track in self._tracks if self._is_awaited(track, time)]
        if all(x.track for x in individuals):  # there are none, or they were followed
            return individuals
        boxes = np.array([x.fractions for x in individuals])
        areas = [x.area / x.picture_size[0] / x.picture_size[1] for x in individuals]
        seen = np.column_stack([(boxes[:, :2] + boxes[:, 2:]) / 2, areas])
        expected = np.array([track.expected(self._step) for track in self._tracks]).reshape(-1, 3)
        expected = expected.clip(0, 1)
        matches = self._matches(seen, expected, time)
        unmatched = np.ones(len(expected), bool)
        unmatched[list(matches.values())] = False
        places = expected[:, None, :2]
        # (tracks, seen): a track that was not found, and should lie within another's box
        behind = ((boxes[:, :2] <= places) & (places <= boxes[:, 2:])).all(2) & unmatched[:, None]
        for row in np.flatnonzero(behind.any(1)):
            self._tracks[row].excused = min(self._tracks[row].excused + 1, _LONGEST_MERGE)
        numbered = []
        for index, individual in enumerate(individuals):
            if index in matches:
                track = self._tracks[matches[index]]
                track.step, track.time, track.excused = self._step, time, 0
            else:
                self._tracks.append(track := _Track(next(self._numbers), self._step, time))
            # Where two have merged into one shape, that shape says nothing of either's course.
            if len(track.history) < 2 or not behind[:, index].any():
                track.history.append((self._step, *seen[index]))
            numbered.append(replace(individual, track=track.number))
        return numbered

    def _is_awaited(self, track: _Track, time: float | None) -> bool:
        if self._step - track.step <= _MOST_MISSED + 1 + track.excused:
            return True
        return time is not None and track.time is not None and time - track.time <= _LONGEST_MISS

    def _matches(
        self, seen: np.ndarray, expected: np.ndarray, time: float | None
    ) -> dict[int, int]:
        """From an individual's index to its track's."""
        if not self._tracks:
            return {}
        missed = np.array([self._step - track.step for track in self._tracks])
        seconds = [1 if time is None or x.time is None else time - x.time for x in self._tracks]
        distances = np.linalg.norm(seen[:, None, :2] - expected[:, :2], axis=2)  # (seen, tracks)
        sizes = np.sqrt(np.maximum(seen[:, None, 2], expected[:, 2]))
        growth = np.abs(np.log(seen[:, None, 2] / expected[:, 2]))
        # The logarithm keeps one far jump from outweighing a close match elsewhere.
        costs = np.log1p(distances / sizes) + _SIZE_WEIGHT * np.log1p(growth)
        costs += _MISS_WEIGHT * np.minimum(missed, _MOST_MISSED)
        costs[distances > 1.5 * sizes + _FASTEST * np.array(seconds)] = _OUT_OF_REACH
        pairs = zip(*scipy.optimize.linear_sum_assignment(costs), strict=True)
        return {
            int(row): int(column) for row, column in pairs if costs[row, column] < _OUT_OF_REACH
        }


def tracked(results: Iterable[Result]) -> Iterator[Result]:
    """The same results, whose individuals now have track numbers from 1."""
    tracker = Tracker()
    for result in results:
        result.individuals = tracker.numbered(result.individuals, result.time)
        yield result
