"""The scout: a quick bundled model that knows animals from leaves, and goes before the others."""

import threading
from dataclasses import astuple
from weakref import WeakKeyDictionary

from scipy.special import expit

from zoomnext.backends.interface import Backend
from zoomnext.backends.selection import open_backend
from zoomnext.objects.confidence import log_odds
from zoomnext.weights.names import bundled_names, checksum_of, locate_weights

# `tiny-1`: the confidences below were chosen for these weights, and a job goes on with the scout
# that it began with.
_CHECKSUM = "08277bebdefd6f243b4ec4e4e37d7d551d3e0bb5bff58ea2b7f1fddd4665d8fd"
_ENCODER = "dinov2-small"
_UNSEEN = -2.0  # the least log odds that the first pass counts for


class Scout:
    """Opened when it is first needed, and run as the model that it serves is."""

    def __init__(self, served: Backend, *, is_itself: bool = False) -> None:
        self._choice, self._streams = served.choice, served.streams
        self._backend = served if is_itself else None
        self._opening = threading.Lock()

    def backend(self) -> Backend:
        device, backend, precision = astuple(self._choice)
        with self._opening:
            self._backend = self._backend or open_backend(
                bundled_name(_CHECKSUM),
                device,
                backend,
                "auto" if precision == "int8" else precision,  # which would need calibrating
                streams=self._streams,
            )
            return self._backend


# A cluster's worker makes a pipeline for each chunk of tasks, around one backend.
_scouts: "WeakKeyDictionary[Backend, Scout]" = WeakKeyDictionary()


def scout_for(backend: Backend, checksum: str) -> Scout | None:
    """Other weights may not be looking for animals, and another encoder would be a download."""
    if checksum == _CHECKSUM:
        return Scout(backend, is_itself=True)
    if backend.config.encoder != _ENCODER or not bundled_name(checksum):
        return None
    return _scouts.setdefault(backend, Scout(backend))


def bundled_name(checksum: str) -> str | None:
    others = sorted(map(locate_weights, bundled_names()), key=lambda path: path.stat().st_size)
    paths = [locate_weights(None), *others]  # the likeliest first, and then the cheapest to hash
    return next((path.stem for path in paths if checksum_of(path) == checksum), None)


def region_confidence(first: float, close: float, in_tile: float | None = None) -> float:
    """The first pass's confidence, moved by the scout's presence on a close-up and in a tile."""
    odds = max(log_odds(first), _UNSEEN) + 0.5 * (_odds(close) - 3.5)
    return float(expit(odds if in_tile is None else odds + 0.25 * (_odds(in_tile) - 3)))


def sighting_confidence(in_tile: float, close: float) -> float:
    """Of what only the search saw. It is the best of many places, so it must be far surer."""
    return float(expit(0.35 * _odds(in_tile) + _odds(close) - 9.1))


def _odds(presence: float) -> float:
    return log_odds(presence, 2e-5)  # most of what tells animals from leaves lies above 0.99
