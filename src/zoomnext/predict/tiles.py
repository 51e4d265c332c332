"""Searching a large picture at a finer scale, tile by tile, for places that merit a close-up."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from zoomnext.backends.interface import Backend
from zoomnext.media.views import shrunk
from zoomnext.objects.confidence import PRESENCE
from zoomnext.objects.grouping import hills
from zoomnext.objects.prediction import Window, resized_map
from zoomnext.objects.regions import TOUCHING, Size
from zoomnext.predict.bursts import map_bursts
from zoomnext.predict.clips import map_stills
from zoomnext.predict.close_ups import box_of, crop

FAINTEST = 0.3  # of a sighting
_OVERLAP = 0.2  # of a tile's side
_DENSER = 1.25  # across, tiles lie closer by at least this: the photos of training were oblong
_SAME = 0.3  # of the smaller box: two sightings that share more are of one animal
_OWN = 0.3  # a region with less of its area on the peak runs on into the background


class Sighting(NamedTuple):
    """Something that a tile showed."""

    strength: float  # the peak of presence; without that head, the region's mean probability
    box: Window
    is_cut: bool  # by its tile's edge


def tile_windows(size: Size, along: int) -> list[Window]:
    """`along` tiles along the longer side, and as many across as gives them a photo's shape."""

    def spans(extent: int) -> list[tuple[int, int]]:
        count = min(along, math.ceil(_DENSER * along * extent / max(size)), extent)
        side = extent / (count - (count - 1) * _OVERLAP)
        starts = np.linspace(0, extent - side, count).tolist()
        return [(int(start), min(math.ceil(start + side), extent)) for start in starts]

    columns, rows = map(spans, size)
    return [Window(left, top, right, bottom) for top, bottom in rows for left, right in columns]


def search(backend: Backend, picture: np.ndarray, along: int) -> list[Sighting]:
    """The strongest first. An animal across a seam is one sighting."""
    windows = tile_windows((picture.shape[1], picture.shape[0]), along)
    seen = [
        sighting
        for window, (values, presence) in zip(
            windows, glance(backend, picture, windows), strict=True
        )
        for sighting in _sightings(window, values, presence)
    ]
    joined: list[Sighting] = []
    for sighting in sorted(seen, key=lambda x: -x.strength):
        place = next((i for i, x in enumerate(joined) if _are_one(x, sighting)), None)
        if place is None:
            joined.append(sighting)
        elif (other := joined[place]).is_cut:
            joined[place] = Sighting(
                other.strength, other.box.joined(sighting.box), sighting.is_cut
            )
    return joined


def _are_one(first: Sighting, second: Sighting) -> bool:
    least = 0 if first.is_cut and second.is_cut else _SAME * min(first.box.area, second.box.area)
    return first.box.shared(second.box) > least


def glance(
    backend: Backend, picture: np.ndarray, windows: Sequence[Window]
) -> Iterator[tuple[np.ndarray, np.ndarray | None]]:
    """Each window's map, and its presence if the model has that head."""
    side = int(backend.preprocessing.size * max(backend.config.views))
    views = enumerate(backend.views_of(shrunk(crop(picture, x), side)) for x in windows)
    if backend.config.presence:  # each window is a burst of its own
        return ((x, outputs[PRESENCE]) for _, x, outputs in map_bursts(backend, views, int))
    return ((values, None) for _, values in map_stills(backend, views))


def _sightings(tile: Window, values: np.ndarray, presence: np.ndarray | None) -> Iterator[Sighting]:
    def sighting(strength: float, cells: np.ndarray) -> Sighting:
        is_cut = bool(cells[[0, -1]].any() or cells[:, [0, -1]].any())
        return Sighting(strength, box_of(cells, tile), is_cut)

    labels, _ = ndimage.label(values > 0.5, TOUCHING)
    areas = np.bincount(labels.ravel())
    if presence is None:
        if len(areas) > 1:
            cells = labels == areas[1:].argmax() + 1
            yield sighting(float(values[cells].mean()), cells)
        return
    for height, peak in hills(presence, FAINTEST, 0.5):
        ground = resized_map(peak.astype(np.float32), *values.shape[::-1]) > 0.5
        on_ground = np.bincount(labels[ground], minlength=len(areas))
        on_ground[0] = 0
        best = on_ground.argmax()
        is_outlined = best > 0 and on_ground[best] >= _OWN * areas[best]
        yield sighting(height, labels == best if is_outlined else ground)
