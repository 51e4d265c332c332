"""The zoom strategy carried further: search a large picture, and look closely at what is small.

docs/zoom.md has the steps, and the photos on which the numbers were chosen.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, cached_property

import numpy as np

from zoomnext.backends.interface import Backend
from zoomnext.core.tiles import AUTO, OFF, checked_tiles
from zoomnext.objects.confidence import (
    PRESENCE,
    calibrated,
    confidence_of,
    cues_of,
    default_minimum,
)
from zoomnext.objects.cut import THRESHOLD
from zoomnext.objects.prediction import CloseUp, Prediction, Window
from zoomnext.predict.close_ups import (
    Region,
    box_of,
    crop,
    cut_by,
    hinted_regions,
    map_within,
    window_around,
    with_close_up,
)
from zoomnext.predict.edges import fine_edges
from zoomnext.predict.scout import (
    Scout,
    bundled_name,
    region_confidence,
    scout_for,
    sighting_confidence,
)
from zoomnext.predict.tiles import FAINTEST, Sighting, glance, search

_TILE_PIXELS = 1000  # of the longer side, for each tile that `auto` puts along it
_MOST_AUTO_TILES = 4
_SUBJECT = 0.15  # `auto` does not search a picture of which one find covers more
_LEAST_ZOOM, _LEAST_ZOOM_ASKED = 1.8, 1.4  # that earns a look by default, and with a second look
_MOST_LOOKS, _MOST_LOOKS_ASKED = 2, 4  # at the first pass's regions
_MARGIN, _SIGHTING_MARGIN = 0.6, 1.2  # a sighting's box is the rougher
_REFUTED = 0.4  # what remains of the probability of a find that the scout does not bear out

_WORTH_CHECKING = 0.8  # a sighting's strength
_MOST_FALSE, _MOST_REAL = 3, 6  # sightings, after which the rest are left; more for more tiles
_BORNE_OUT = 0.25  # of a sighting's box: the close-up's find must span this much
_BEYOND_DOUBT = 0.88  # a find of this confidence is not put to the scout, unless there was a search


@dataclass(frozen=True)
class Zoom:
    """How far a model zooms in. The first two are named as their options."""

    tiles: str = OFF
    second_look: bool = False
    scout: Scout | None = None

    @classmethod
    def of(
        cls, backend: Backend, checksum: str, tiles: str | int | None, second_look: bool = False
    ) -> "Zoom":
        """For the weights with that checksum. Without `tiles`, they have their default."""
        tiles = default_tiles(checksum) if tiles is None else checked_tiles(tiles)
        return cls(tiles, second_look, scout_for(backend, checksum))

    @property
    def is_on(self) -> bool:
        return self.tiles != OFF or self.second_look

    @property
    def for_frames(self) -> "Zoom":
        """A burst or a video has too many frames to zoom in on each unasked."""
        return replace(self, tiles=OFF) if self.tiles == AUTO else self

    def tiles_along(self, first: Prediction) -> int:
        if self.tiles != AUTO:
            return 1 if self.tiles == OFF else int(self.tiles)
        largest = max((x.cells.mean() for x in hinted_regions(first.map, first.size, 1)), default=0)
        if not self.scout or largest > _SUBJECT:
            return 1
        return max(1, min(round(max(first.size) / _TILE_PIXELS), _MOST_AUTO_TILES))


def default_tiles(checksum: str) -> str:
    """Weights other than the bundled ones keep the protocol by which they were scored."""
    return AUTO if bundled_name(checksum) else OFF


def look_closer(
    backend: Backend,
    zoom: Zoom,
    first: Prediction,
    pixels: Callable[[], np.ndarray],
    *,
    in_clip: bool = False,
) -> tuple[CloseUp, ...]:
    """`first` came from a video model's clip if `in_clip`. `pixels` is called only for a look."""
    pixels = cache(pixels)
    looks = _Looks(backend, None if in_clip else zoom.scout, first, pixels, in_clip)
    along = zoom.tiles_along(first)
    sightings = looks.search(along) if along > 1 else None
    asked = zoom.second_look
    least_zoom = _LEAST_ZOOM_ASKED if asked else _LEAST_ZOOM
    most = _MOST_LOOKS_ASKED if asked else _MOST_LOOKS
    for region in hinted_regions(first.map, first.size, most, crumbs=asked):
        window = window_around(region.box, first.size, _MARGIN)
        is_seen = any(x.window.holds(region.box) for x in looks.taken)
        if not is_seen and window.area * least_zoom**2 <= first.size[0] * first.size[1]:
            looks.at_region(region, window, sightings)
    verdicts = []
    for sighting in sightings or ():
        if sighting.strength < _WORTH_CHECKING:
            break
        verdicts.append(looks.at_sighting(sighting))
        if verdicts.count(False) >= max(_MOST_FALSE, along - 1):
            break
        if verdicts.count(True) >= max(_MOST_REAL, along):
            break
    taken = tuple(reversed(looks.taken))
    if zoom.tiles == OFF:
        return taken
    return *fine_edges(backend, replace(first, close_ups=taken), pixels), *taken


class _Looks:
    """The close-ups of one picture. Each is taken in the light of those before it."""

    def __init__(
        self,
        backend: Backend,
        scout: Scout | None,
        first: Prediction,
        pixels: Callable[[], np.ndarray],
        in_clip: bool,
    ) -> None:
        self._backend, self._scout, self._first = backend, scout, first
        self._pixels, self._in_clip = pixels, in_clip
        self._known = first.map  # with the close-ups so far
        self._minimum = default_minimum(first.calibration) or 0.5
        self.taken: list[CloseUp] = []

    def search(self, along: int) -> list[Sighting]:
        searcher = self._scout.backend() if self._scout else self._backend
        return search(searcher, self._pixels(), along)

    def at_region(self, region: Region, window: Window, sightings: list[Sighting] | None) -> None:
        """`sightings` is None where there was no search."""
        first = self._first
        has_own_head = self._backend.config.presence and sightings is None
        if not self._scout or first.calibration is None or has_own_head:
            self._take(self._look(window), window, None)
            return
        marked = region.cells & (first.map > THRESHOLD)
        confidence = confidence_of(first, marked) if marked.any() else 0.0
        if sightings is not None:
            there = (x.strength for x in sightings if x.box.shared(region.box))
            in_tile = max(there, default=FAINTEST)
            confidence = region_confidence(confidence, self._presence_in(window), in_tile)
        elif confidence < _BEYOND_DOUBT:
            confidence = region_confidence(confidence, self._presence_in(window))
        if sightings is None or confidence >= self._minimum:
            self._take(self._look(window), window, confidence)
        else:
            rows, columns = window.cells(first.map.shape, first.size)
            shape = rows.stop - rows.start, columns.stop - columns.start
            values = _REFUTED * map_within(self._known, window, first.size, shape)
            self._take(values, window, confidence)

    def at_sighting(self, sighting: Sighting) -> bool | None:
        """Whether it is real. None where it is a known find, or part of one."""
        size = self._first.size
        window = window_around(sighting.box, size, _SIGHTING_MARGIN)
        is_seen = any(
            x.window.holds(sighting.box)
            and x.window.area < window.area * _LEAST_ZOOM_ASKED**2
            and x.map.max() > THRESHOLD
            for x in self.taken
        )
        is_part = cut_by(self._known, window, size)[sighting.box.cells(self._known.shape, size)]
        if is_seen or is_part.mean() > 0.5:
            return None
        if self._scout:
            confidence = sighting_confidence(sighting.strength, self._presence_in(window))
            values = self._look(window) if confidence >= self._minimum else None
        else:
            values, confidence = self._judged_alone(window)
        if values is None or confidence < self._minimum:
            return False
        if box_of(values > THRESHOLD, window).shared(sighting.box) < _BORNE_OUT * sighting.box.area:
            return False  # the confidence is of the whole, not of a speck within it
        self._take(values, window, confidence)
        return True

    def _judged_alone(self, window: Window) -> tuple[np.ndarray, float]:
        """Without a scout: the close-up, and what the calibration says of it at its true size."""
        ((values, presence),) = glance(self._backend, self._pixels(), [window])
        marked, calibration = values > THRESHOLD, self._first.calibration
        if not marked.any():
            return values, 0.0
        alone = Prediction(values, window.size, {} if presence is None else {PRESENCE: presence})
        if calibration is None:
            return values, confidence_of(alone, marked)
        cues = cues_of(alone, marked)
        cues["area"] += math.log(window.area / math.prod(self._first.size))
        return values, calibrated(cues, calibration)

    @cached_property
    def _by_motion(self) -> np.ndarray:
        """A close-up is a still, so it must not take back what only motion showed."""
        if not self._in_clip:
            return np.zeros_like(self._first.map)
        return self._first.map - self._look(Window(0, 0, *self._first.size))

    def _look(self, window: Window) -> np.ndarray:
        views = self._backend.views_of(crop(self._pixels(), window))
        values: np.ndarray = self._backend.maps_of([views])[0]
        return values

    def _presence_in(self, window: Window) -> float:
        """Away from the edges, where neighbours reach in."""
        assert self._scout
        ((_, presence),) = glance(self._scout.backend(), self._pixels(), [window])
        assert presence is not None
        return float(presence[2:-2, 2:-2].max())

    def _take(self, values: np.ndarray, window: Window, confidence: float | None) -> None:
        size = self._first.size
        kept = np.where(cut_by(self._known, window, size), self._known, self._by_motion)
        values = np.maximum(values, map_within(kept, window, size, values.shape))
        self.taken.append(CloseUp(window, values, trust=1.0, confidence=confidence))
        self._known = with_close_up(self._known, self.taken[-1], size)
