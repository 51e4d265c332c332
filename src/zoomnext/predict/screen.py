"""Screening bursts, so that the full network runs only where an animal may be.

docs/screening.md has the steps, and the bursts on which the numbers were chosen.
"""

import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import cache
from itertools import groupby
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from zoomnext.backends.interface import Backend, Rows, StageOutputs, by_view
from zoomnext.backends.window_backend import open_window_backend
from zoomnext.core.errors import UnreadableFileError, fault_of_one_file
from zoomnext.core.stages import GLANCE, MAPS, SEGMENT, SIGNATURES, VIEW_NAMES
from zoomnext.core.threads import PixelBudget, file_threads, in_batches, in_threads
from zoomnext.media.views import Views
from zoomnext.objects.confidence import PRESENCE
from zoomnext.objects.prediction import Window
from zoomnext.predict.bursts import Encoded, Mapped, Outputs, compared
from zoomnext.predict.changes import SKETCH_SIDE, Change, Sketch
from zoomnext.predict.close_ups import crop
from zoomnext.predict.reading import Reading
from zoomnext.predict.suspects import (
    LIKELY,
    Look,
    Suspect,
    blended,
    looks_for,
    suspects_in,
    witnesses,
)
from zoomnext.weights.names import BURST_MODEL, checksum_of, locate_weights

Faults = dict[Reading, UnreadableFileError]
Seen = dict[Reading, tuple[np.ndarray, Outputs]]  # each frame's map and further outputs

_STRETCH = 10  # frames of a burst that are judged together; the last stretch takes the rest too
_RECENT = 3  # new frames, of which a frame may be a repeat
# Peaks of presence. The model reports an animal from about 0.8.
_SUSPECT = 0.25  # a glance's, from which a window is taken
_SUSPECT_ALONE = 0.1  # the same where nothing moves, and looks are all that there is to go by
_DOUBTED, _PLAIN = 0.6, 0.95  # a window's, between which a lone frame is seen whole
_OUTLINED = 0.5  # a window's, from which its map is worth having
_WITNESSES = 3  # frames in which a window is seen, if there are that many
_WINDOWS_A_FRAME = 3  # which cost as much as the whole of it
_UNMAPPED = np.zeros((1, 1), np.float32)

# A cluster's worker makes a pipeline for each chunk of tasks, around one backend.
_window_backends: "WeakKeyDictionary[Backend, Backend]" = WeakKeyDictionary()


def can_screen(backend: Backend, checksum: str) -> bool:
    """A GPU waits for the files anyway, and other weights may be looking for smaller things."""
    return backend.choice.device == "cpu" and checksum == checksum_of(locate_weights(BURST_MODEL))


def window_backend_for(backend: Backend) -> Backend:
    """Of one that `can_screen`."""
    if backend not in _window_backends:
        weights, precision = locate_weights(BURST_MODEL), backend.choice.precision
        _window_backends[backend] = open_window_backend(weights, precision, backend.streams)
    return _window_backends[backend]


class _Glimpse(NamedTuple):
    pixels: np.ndarray
    sketch: Sketch

    @classmethod
    def of(cls, pixels: np.ndarray) -> "_Glimpse":
        return cls(pixels, Sketch(pixels))


class _Body(NamedTuple):
    change: Change
    frames: tuple[Reading, Reading]  # it is in one of them


class _Unreadable(Exception):
    def __init__(self, reading: Reading, error: Exception) -> None:
        self.reading, self.fault = reading, fault_of_one_file(reading.path or "the picture", error)


class Screen:
    """For one stream of bursts. `windows` is the `full` model on smaller views."""

    def __init__(self, full: Backend, windows: Backend, budget: PixelBudget) -> None:
        self._full, self._windows, self._budget = full, windows, budget
        self._free_streams = threading.Semaphore(full.streams)  # shared by the two
        self._stopped = threading.Event()

    def map(self, readings: Iterable[Reading]) -> Iterator[Mapped[Reading] | UnreadableFileError]:
        """As `map_bursts`, with a picture's error in its place."""
        bursts = (burst for _, burst in groupby(readings, lambda reading: reading.burst))
        stretches = (stretch for burst in bursts for stretch in _stretches(burst))
        for done in in_threads(self._stretch, stretches, file_threads() + 1, self._stopped):
            yield from done

    def _stretch(self, readings: list[Reading]) -> list[Mapped[Reading] | UnreadableFileError]:
        faults: Faults = {}
        while True:
            sound = [x for x in readings if x not in faults]
            try:
                seen = self._screened(sound) if sound else {}
            except _Unreadable as error:  # its repeats must not go with it, so begin again
                faults[error.reading] = error.fault
            else:
                return [faults.get(x) or (x, *seen[x]) for x in readings]

    def _screened(self, readings: list[Reading]) -> Seen:
        glimpses = {x: _Glimpse.of(self._square(x, SKETCH_SIDE)) for x in readings}
        firsts, body = _firsts(glimpses)
        frames = [*dict.fromkeys(firsts.values())]
        glances = in_threads(self._glanced, (glimpses[x].pixels for x in frames), file_threads())
        glanced = _compared(self._windows, dict(zip(frames, glances, strict=True)))
        seen = self._in_windows(glanced, body)
        if seen is None:
            whole = in_threads(self._in_full, frames, file_threads())
            seen = _compared(self._full, dict(zip(frames, whole, strict=True)))
        return {x: seen[first] for x, first in firsts.items()}

    def _in_windows(self, glanced: Seen, body: _Body | None) -> Seen | None:
        """None where only whole frames will do."""
        presences = {x: outputs[PRESENCE] for x, (_, outputs) in glanced.items()}
        side = len(next(iter(presences.values())))  # of a window, in cells
        cells = side * self._full.preprocessing.size // self._windows.preprocessing.size
        least = _SUSPECT if len(glanced) > 1 else _SUSPECT_ALONE
        suspects = [y for x, own in presences.items() for y in suspects_in(x, own, least, cells)]
        if body:
            left, top = (int(x * cells) for x in body.change.place)
            suspects += [Suspect(x, 0, Window(left, top, left + 1, top + 1)) for x in body.frames]
        looks = looks_for(suspects, side, cells)
        if looks is None or not np.isfinite([*presences.values()]).all():
            return None
        windows = sum(len(witnesses(x, [*glanced], _WITNESSES)) for x in looks)
        if windows > _WINDOWS_A_FRAME * len(glanced):
            return None
        seen = self._through(looks, glanced, side, cells)
        # Seen alone, and cut from its surroundings, a leaf passes more easily for an animal.
        peak = max(outputs[PRESENCE].max() for _, outputs in seen.values())
        return None if len(seen) == 1 and _DOUBTED <= peak < _PLAIN else seen

    def _through(
        self, looks: Sequence[Look[Reading]], glanced: Seen, side: int, cells: int
    ) -> Seen:
        """What the glances saw, with what the windows see in its place."""
        largest = self._full.preprocessing.sides[-1]
        square = cache(lambda reading: self._square(reading, largest))
        parts: dict[Reading, list[tuple[Window, np.ndarray, Outputs]]] = {x: [] for x in glanced}
        for look in looks:
            window = look.window(side, cells)
            in_pixels = Window(*(x * largest // cells for x in window))
            seen = self._in_window(look, [*glanced], lambda x, at=in_pixels: crop(square(x), at))
            for reading, (values, outputs) in seen.items():
                parts[reading].append((window, values, outputs))
        return {
            reading: (
                blended([(at, x) for at, x, _ in own if x is not _UNMAPPED], _UNMAPPED, cells),
                {
                    name: blended([(at, x[name]) for at, _, x in own], rough, cells)
                    for name, rough in glanced[reading][1].items()
                },
            )
            for reading, own in parts.items()
        }

    def _in_window(
        self, look: Look[Reading], frames: list[Reading], pixels: Callable[[Reading], np.ndarray]
    ) -> Seen:
        def encode(reading: Reading) -> Encoded:
            is_likely = look.peaks.get(reading, 0) >= LIKELY
            return (self._outlined if is_likely else self._glanced)(pixels(reading))

        frames = witnesses(look, frames, _WITNESSES)
        encoded = in_threads(encode, frames, file_threads())
        seen = _compared(self._windows, dict(zip(frames, encoded, strict=True)))
        for reading, (values, outputs) in seen.items():
            if values is _UNMAPPED and outputs[PRESENCE].max() >= _OUTLINED:
                seen[reading] = self._outlined(pixels(reading)).map, outputs
        return seen

    def _glanced(self, pixels: np.ndarray) -> Encoded:
        outputs = self._run(self._windows, GLANCE, {VIEW_NAMES[-1]: [pixels]})
        return Encoded(_UNMAPPED, outputs[SIGNATURES][0])

    def _outlined(self, pixels: np.ndarray) -> Encoded:
        return self._segmented(self._windows, self._windows.views_of(pixels))

    def _in_full(self, reading: Reading) -> Encoded:
        with _reading(reading):
            views = reading.views(self._full, self._budget, 0)
        return self._segmented(self._full, views)

    def _square(self, reading: Reading, side: int) -> np.ndarray:
        with _reading(reading):
            return reading.square(self._budget, side)

    def _segmented(self, backend: Backend, views: Views) -> Encoded:
        outputs = self._run(backend, SEGMENT, by_view([views]))
        return Encoded(outputs[MAPS][0], outputs[SIGNATURES][0])

    def _run(self, backend: Backend, stage: str, arrays: Rows) -> StageOutputs:
        with self._free_streams:
            if self._stopped.is_set():  # Ctrl-C does not wait for whole stretches
                raise CancelledError
            return backend.run(stage, arrays)


def _compared(backend: Backend, frames: Mapping[Reading, Encoded]) -> Seen:
    return {x: (values, outputs) for x, values, outputs in compared(backend, frames.items())}


def _stretches(burst: Iterable[Reading]) -> Iterator[list[Reading]]:
    held: list[Reading] = []
    for batch in in_batches(burst, _STRETCH):
        if held and len(batch) == _STRETCH:
            yield held
            held = []
        held += batch
    yield held


def _firsts(glimpses: dict[Reading, _Glimpse]) -> tuple[dict[Reading, Reading], _Body | None]:
    """For each frame, the one that it repeats, or else itself; and the plainest body that moved."""
    firsts: dict[Reading, Reading] = {}
    bodies = []
    for reading, (_, sketch) in glimpses.items():
        recent = [*dict.fromkeys(firsts.values())][-_RECENT:]
        changes = {x: sketch.change_from(glimpses[x].sketch) for x in recent}
        same = (x for x in recent if changes[x] is None and x.size == reading.size)
        firsts[reading] = first = next(same, reading)
        bodies += [_Body(x, (first, other)) for other, x in changes.items() if x and x.solidity > 1]
    return firsts, max(bodies, key=lambda x: x.change.solidity, default=None)


@contextmanager
def _reading(reading: Reading) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise _Unreadable(reading, error) from error
