"""Screening bursts, so that the full network runs only where an animal may be.

docs/screening.md has the steps, and the bursts on which the numbers were chosen.
"""

import threading
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import CancelledError
from itertools import groupby
from typing import NamedTuple

import numpy as np

from zoomnext.backends.interface import Backend
from zoomnext.core.errors import UnreadableFileError, fault_of_one_file
from zoomnext.core.threads import PixelBudget, file_threads, in_batches, in_threads
from zoomnext.media.views import Views
from zoomnext.objects.confidence import PRESENCE
from zoomnext.predict.bursts import Encoded, Mapped, compared, encoded
from zoomnext.predict.changes import SKETCH_SIDE, Sketch
from zoomnext.predict.reading import Reading
from zoomnext.predict.scout import Scout

_STRETCH = 10  # frames of a burst that are judged together; the last stretch takes the rest too
_RECENT = 3  # new frames, of which a frame may be a repeat
# Peaks of presence. The full model reports an animal from about 0.8.
_SUSPECT, _SURE = 0.25, 0.9  # the scout's: from the first the full model is asked, and at once
_QUIET = 0.5  # the full model's: under it, a frame answers for its repeats


class _Glimpse(NamedTuple):
    pixels: np.ndarray
    sketch: Sketch


class Screen:
    """For one stream of bursts."""

    def __init__(self, backend: Backend, scout: Scout, budget: PixelBudget) -> None:
        self._backend, self._scout, self._budget = backend, scout, budget
        self._free_streams = threading.Semaphore(backend.streams)  # shared by the two networks
        self._stopped = threading.Event()

    def map(self, readings: Iterable[Reading]) -> Iterator[Mapped[Reading] | UnreadableFileError]:
        """As `map_bursts`, with a picture's error in its place."""
        bursts = (burst for _, burst in groupby(readings, lambda reading: reading.burst))
        stretches = (stretch for burst in bursts for stretch in _stretches(burst))
        for done in in_threads(self._stretch, stretches, file_threads() + 1, self._stopped):
            yield from done

    def _stretch(self, readings: list[Reading]) -> list[Mapped[Reading] | UnreadableFileError]:
        faults: dict[Reading, UnreadableFileError] = {}
        glimpses: dict[Reading, _Glimpse] = {}
        for reading in readings if len(readings) > 1 else ():
            try:
                pixels = reading.square(self._budget, SKETCH_SIDE)
                glimpses[reading] = _Glimpse(pixels, Sketch(pixels))
            except Exception as error:
                faults[reading] = _fault(reading, error)
        firsts, has_body = _firsts(glimpses)
        # Where nothing moves, the scout overlooks animals that the full model finds.
        is_moving = len(set(firsts.values())) > 1
        mapped = self._cleared(glimpses, firsts) if is_moving and not has_body else None
        if mapped is None:
            mapped = self._in_full(
                {x: firsts.get(x, x) for x in readings if x not in faults}, faults
            )
        by_reading = {x[0]: x for x in mapped}
        return [faults.get(x) or by_reading[x] for x in readings]

    def _cleared(
        self, glimpses: dict[Reading, _Glimpse], firsts: dict[Reading, Reading]
    ) -> list[Mapped[Reading]] | None:
        """What the scout saw, if that is nothing."""
        scout = self._scout.backend()
        seen: dict[Reading, Encoded] = {}
        for reading in dict.fromkeys(firsts.values()):
            seen[reading] = self._encoded(scout, scout.views_of(glimpses[reading].pixels))
            if not _is_under(_SURE, next(compared(scout, reversed(seen.items())))):
                return None
        mapped = list(compared(scout, ((x, seen[first]) for x, first in firsts.items())))
        return mapped if all(_is_under(_SUSPECT, x) for x in mapped) else None

    def _in_full(
        self, firsts: dict[Reading, Reading], faults: dict[Reading, UnreadableFileError]
    ) -> list[Mapped[Reading]]:
        """Adds to `faults`."""
        seen: dict[Reading, Encoded] = {}

        def encode(reading: Reading) -> None:
            try:
                views = reading.views(self._backend, self._budget, 0)
            except Exception as error:
                faults[reading] = _fault(reading, error)
            else:
                seen[reading] = self._encoded(self._backend, views)

        due: Sequence[Reading] = [x for x, first in firsts.items() if x is first]
        mapped: list[Mapped[Reading]] = []
        while due:
            list(in_threads(encode, due, file_threads()))
            sound = ((x, seen.get(x) or seen.get(firsts[x])) for x in firsts if x not in faults)
            mapped = list(compared(self._backend, ((x, own) for x, own in sound if own)))
            settled = {*seen, *faults, *(x[0] for x in mapped if _is_under(_QUIET, x))}
            due = [x for x in firsts if x not in settled]
        return mapped

    def _encoded(self, backend: Backend, views: Views) -> Encoded:
        with self._free_streams:
            if self._stopped.is_set():  # Ctrl-C does not wait for whole stretches
                raise CancelledError
            return encoded(backend, [views])[0]


def _stretches(burst: Iterable[Reading]) -> Iterator[list[Reading]]:
    held: list[Reading] = []
    for batch in in_batches(burst, _STRETCH):
        if held and len(batch) == _STRETCH:
            yield held
            held = []
        held += batch
    yield held


def _firsts(glimpses: dict[Reading, _Glimpse]) -> tuple[dict[Reading, Reading], bool]:
    """For each frame, the one that it repeats, or else itself; and whether a body came or went."""
    firsts: dict[Reading, Reading] = {}
    has_body = False
    for reading, (_, sketch) in glimpses.items():
        recent = [*dict.fromkeys(firsts.values())][-_RECENT:]
        changes = {x: sketch.change_from(glimpses[x].sketch) for x in recent}
        same = (x for x in recent if changes[x] == "none" and x.size == reading.size)
        firsts[reading] = next(same, reading)
        has_body |= "solid" in changes.values()
    return firsts, has_body


def _is_under(peak: float, mapped: Mapped[Reading]) -> bool:
    """Values that are not numbers are not."""
    return bool(mapped[2][PRESENCE].max() < peak)


def _fault(reading: Reading, error: Exception) -> UnreadableFileError:
    return fault_of_one_file(reading.path or "the picture", error)
