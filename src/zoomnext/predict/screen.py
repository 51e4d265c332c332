"""Screening bursts, so that the full network runs only where an animal may be.

docs/screening.md has the steps, and the bursts on which the numbers were chosen.
"""

import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import cache, partial
from itertools import groupby

import numpy as np

from zoomnext.backends.interface import Backend
from zoomnext.backends.screen_backends import ScreenBackends, window_graph
from zoomnext.core.errors import UnreadableFileError, fault_of_one_file
from zoomnext.core.stages import GLANCE, SIGNATURES, VIEW_NAMES
from zoomnext.core.threads import PixelBudget, file_threads, in_batches, in_threads
from zoomnext.media.views import Views
from zoomnext.objects.confidence import CENTRES, PRESENCE
from zoomnext.objects.prediction import Window
from zoomnext.predict.bursts import Encoded, Mapped, Outputs, compared, encoded
from zoomnext.predict.changes import SKETCH_SIDE, Body, Sketch, repeats_in
from zoomnext.predict.close_ups import crop
from zoomnext.predict.reading import Reading
from zoomnext.predict.scout import bundled_name
from zoomnext.predict.suspects import (
    LIKELY,
    PLAIN,
    Look,
    Suspect,
    blended,
    looks_for,
    placed,
    suspects_in,
    wide_window,
    witnesses,
)
from zoomnext.predict.zoom import Zoom
from zoomnext.weights.names import BURST_MODEL, locate_weights

Firsts = Mapping[Reading, Reading]  # for each frame, the one that it repeats, or else itself
Seen = dict[Reading, tuple[np.ndarray, Outputs]]  # each frame's map and further outputs

_STRETCH = 10  # frames of a burst that are judged together; the last stretch takes the rest too
# Peaks of presence.
_SUSPECT = 0.25  # a glance's, from which a window is taken
_SUSPECT_ALONE = 0.1  # the same where nothing moves, and looks are all that there is to go by
_DOUBTED = 0.6  # a window's, from which up to `PLAIN` a still scene is seen whole
_OUTLINED = 0.5  # a window's, from which its map is worth having
_WITNESSES = 3  # frames in which a window is seen, if there are that many
_WINDOWS_A_FRAME = 3  # which cost as much as the whole of it
_UNMAPPED = np.zeros((1, 1), np.float32)


def can_screen(device: str, checksum: str, zoom: Zoom) -> bool:
    """A GPU waits for the files anyway, and other weights may be looking for smaller things.

    Who asks for close-ups wants a thorough look.
    """
    if device != "cpu" or zoom.for_frames.is_on or bundled_name(checksum) != BURST_MODEL:
        return False
    return window_graph(locate_weights(BURST_MODEL)).is_file()


class _Unreadable(Exception):
    def __init__(self, reading: Reading, error: Exception) -> None:
        self.reading, self.fault = reading, fault_of_one_file(reading.path or "the picture", error)


class Screen:
    """For one stream of bursts."""

    def __init__(self, backends: ScreenBackends, budget: PixelBudget) -> None:
        self._windows, self._full, self._budget = *backends, budget
        self._free_streams = threading.Semaphore(self._full.streams)  # shared by the two
        self._stopped = threading.Event()

    def map(self, readings: Iterable[Reading]) -> Iterator[Mapped[Reading] | UnreadableFileError]:
        """As `map_bursts`, with a picture's error in its place."""
        bursts = (burst for _, burst in groupby(readings, lambda reading: reading.burst))
        stretches = (stretch for burst in bursts for stretch in _stretches(burst))
        for done in in_threads(self._stretch, stretches, file_threads() + 1, self._stopped):
            yield from done

    def _stretch(self, readings: list[Reading]) -> list[Mapped[Reading] | UnreadableFileError]:
        faults: dict[Reading, UnreadableFileError] = {}
        while True:
            sound = [x for x in readings if x not in faults]
            try:
                seen = self._screened(sound) if sound else {}
            except _Unreadable as error:  # its repeats must not go with it, so begin again
                faults[error.reading] = error.fault
            else:
                return [faults.get(x) or (x, *seen[x]) for x in readings]

    def _screened(self, readings: list[Reading]) -> Seen:
        glimpses = {x: self._square(x, SKETCH_SIDE) for x in readings}
        firsts, body = repeats_in({x: Sketch(own, x.size) for x, own in glimpses.items()})
        glanced = _compared(self._windows, lambda x: self._glanced(glimpses[x]), firsts)
        seen = self._in_windows(glanced, firsts, body)
        if seen is None or (len(_distinct(firsts)) == 1 and _is_doubted(seen[readings[0]][1])):
            return _compared(self._full, self._in_full, firsts)
        return seen

    def _in_windows(self, glanced: Seen, firsts: Firsts, body: Body[Reading] | None) -> Seen | None:
        """None where only whole frames will do."""
        frames, presences = _distinct(firsts), {x: y[PRESENCE] for x, (_, y) in glanced.items()}
        if not np.isfinite([*presences.values()]).all():
            return None
        side = len(presences[frames[0]])  # of a window, in cells
        cells = side * self._full.preprocessing.size // self._windows.preprocessing.size
        wide = {
            x: at
            for x, (_, y) in glanced.items()
            if (at := wide_window(y[PRESENCE], y[CENTRES], side, cells))
        }
        least = _SUSPECT if len(frames) > 1 else _SUSPECT_ALONE
        doubted = [x for x in firsts if x not in wide]
        suspects = [y for x in doubted for y in suspects_in(firsts[x], presences[x], least, cells)]
        if body and all(x in doubted for x in body.frames):
            left, top = (int(x * cells) for x in body.place)
            suspects += [Suspect(x, 0, Window(left, top, left + 1, top + 1)) for x in body.frames]
        looks = looks_for(suspects, side, cells)
        if looks is None:
            return None
        bare = [*dict.fromkeys(firsts[x] for x in doubted)]  # a large animal hides the scene
        shown = [witnesses(x, bare, _WITNESSES) for x in looks]
        if sum(map(len, shown)) > _WINDOWS_A_FRAME * len(frames):
            return None
        largest = self._full.preprocessing.sides[-1]
        square = cache(partial(self._square, side=largest))

        def within(window: Window, reading: Reading) -> np.ndarray:
            return crop(square(reading), Window(*(x * largest // cells for x in window)))

        @cache
        def outline(window: Window, reading: Reading) -> np.ndarray:
            return placed(self._outlined(within(window, reading)).map, window, side, cells)

        parts = []
        for look, own in zip(looks, shown, strict=True):
            at, among = look.window(side, cells), {x: y for x, y in firsts.items() if y in own}
            parts.append((at, self._in_window(look, among, partial(within, at))))
        return {
            x: (outline(wide[x], firsts[x]), rough)
            if x in wide
            else _joined(x, rough, parts, cells)
            for x, (_, rough) in glanced.items()
        }

    def _in_window(
        self, look: Look[Reading], firsts: Firsts, pixels: Callable[[Reading], np.ndarray]
    ) -> Seen:
        outlined = cache(lambda reading: self._outlined(pixels(reading)))

        def encode(reading: Reading) -> Encoded:
            is_likely = look.peaks.get(reading, 0) >= LIKELY
            return outlined(reading) if is_likely else self._glanced(pixels(reading))

        seen = _compared(self._windows, encode, firsts)
        for reading, (_, outputs) in seen.items():
            if outputs[PRESENCE].max() >= _OUTLINED:
                seen[reading] = outlined(firsts[reading]).map, outputs
        return seen

    def _glanced(self, pixels: np.ndarray) -> Encoded:
        with self._stream():
            outputs = self._windows.run(GLANCE, {VIEW_NAMES[-1]: [pixels]})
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
        with self._stream():
            return encoded(backend, [views])[0]

    @contextmanager
    def _stream(self) -> Iterator[None]:
        with self._free_streams:
            if self._stopped.is_set():  # Ctrl-C does not wait for whole stretches
                raise CancelledError
            yield


def _is_doubted(outputs: Outputs) -> bool:
    """Where nothing moves, a leaf that is cut from its surroundings passes for an animal."""
    return bool(_DOUBTED <= outputs[PRESENCE].max() < PLAIN)


def _distinct(firsts: Firsts) -> list[Reading]:
    return [*dict.fromkeys(firsts.values())]


def _compared(backend: Backend, encode: Callable[[Reading], Encoded], firsts: Firsts) -> Seen:
    """A repeat is not encoded, but keeps its place: it tells the others what does not move."""
    frames = _distinct(firsts)
    by_frame = dict(zip(frames, in_threads(encode, frames, file_threads()), strict=True))
    burst = ((x, by_frame[first]) for x, first in firsts.items())
    return {x: (values, outputs) for x, values, outputs in compared(backend, burst)}


def _joined(
    reading: Reading, rough: Outputs, parts: Sequence[tuple[Window, Seen]], cells: int
) -> tuple[np.ndarray, Outputs]:
    """What the glance saw of it, with what the windows see in its place."""
    own = [(at, *seen[reading]) for at, seen in parts if reading in seen]
    maps = [(at, values) for at, values, _ in own if values is not _UNMAPPED]
    return blended(maps, _UNMAPPED, cells), {
        name: blended([(at, outputs[name]) for at, _, outputs in own], ground, cells)
        for name, ground in rough.items()
    }


def _stretches(burst: Iterable[Reading]) -> Iterator[list[Reading]]:
    held: list[Reading] = []
    for batch in in_batches(burst, _STRETCH):
        if held and len(batch) == _STRETCH:
            yield held
            held = []
        held += batch
    yield held


@contextmanager
def _reading(reading: Reading) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise _Unreadable(reading, error) from error
