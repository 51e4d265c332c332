"""What the model found in one picture or frame."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy import ndimage

from zoomnext.media.views import bilinear_taps
from zoomnext.objects.cut import Cut
from zoomnext.objects.prediction import Prediction

_TOUCHING = np.ones((3, 3), bool)  # pixels that share a corner belong together
_ROWS_AT_ONCE = 64  # few enough to stay in the processor's cache


def object_confidence(probabilities: np.ndarray) -> float:
    """One number in [0, 1] from the probabilities of a region's pixels."""
    return float(probabilities.mean(dtype=np.float64))


@dataclass(frozen=True)
class FoundObject:
    """One connected region of the mask."""

    box: tuple[int, int, int, int]  # left, top, right, bottom: `mask[top:bottom, left:right]`
    area: int  # pixels
    confidence: float


class Result:
    """Upright and at the picture's size. Each array is computed when it is first read.

    A video's results also have the `frame_number` in the source, from 0, and the `time` in seconds.
    """

    def __init__(
        self,
        network_map: np.ndarray,
        size: tuple[int, int] | None = None,
        *,
        frame_number: int | None = None,
        time: float | None = None,
    ) -> None:
        """`network_map` holds probabilities at any size; `size` is the picture's (W, H)."""
        values = np.asarray(network_map, np.float32)
        self._prediction = Prediction(values, size or (values.shape[1], values.shape[0]))
        self._cut = Cut()
        self.frame_number, self.time = frame_number, time

    def __repr__(self) -> str:
        return f"<Result {self._size[0]}x{self._size[1]}, objects={self.objects}>"

    def with_threshold(self, threshold: float, min_area: float | None = None) -> "Result":
        """The same probabilities, cut elsewhere. `min_area` is a fraction of the picture."""
        min_area = self._cut.min_area if min_area is None else min_area
        cut = replace(self._cut, threshold=threshold, min_area=min_area)
        other = cut_prediction(self._prediction, cut)
        other.frame_number, other.time = self.frame_number, self.time
        return other

    @property
    def _map(self) -> np.ndarray:
        return self._prediction.merged_map

    @property
    def _size(self) -> tuple[int, int]:
        return self._prediction.size

    @cached_property
    def probability(self) -> np.ndarray:
        """(H, W) float32, the plain sigmoid."""
        return self._resized(slice(None), slice(None))

    @cached_property
    def uncertainty(self) -> np.ndarray:
        """(H, W) float32, 1 - |2p - 1|²: 0 where the model is sure, and 1 at p = 0.5."""
        values = 1 - self.probability
        values *= self.probability
        values *= 4
        return values

    @property
    def mask(self) -> np.ndarray:
        """(H, W) bool: above the threshold, without the regions under the minimum area."""
        return self._regions[0]

    @property
    def objects(self) -> list[FoundObject]:
        """The mask's regions, the most confident first."""
        return self._regions[1]

    @cached_property
    def _regions(self) -> tuple[np.ndarray, list[FoundObject]]:
        width, height = self._size
        mask = np.zeros((height, width), bool)
        # Interpolation makes no new peaks, so only this window of a large photo can hold objects.
        low = self._cut.threshold - 1e-6
        rows = _reach(self._map.max(1) > low, height)
        columns = _reach(self._map.max(0) > low, width)
        window = mask[rows, columns]
        if not window.size:
            return mask, []
        probability = self._resized(rows, columns)
        labels, _ = ndimage.label(probability > self._cut.threshold, _TOUCHING)
        objects = []
        for label, (ys, xs) in enumerate(ndimage.find_objects(labels), 1):
            region = labels[ys, xs] == label
            area = int(np.count_nonzero(region))
            if area >= self._cut.min_area * mask.size:
                window[ys, xs] |= region
                left, top = columns.start, rows.start
                box = left + xs.start, top + ys.start, left + xs.stop, top + ys.stop
                confidence = object_confidence(probability[ys, xs][region])
                objects.append(FoundObject(box, area, confidence))
        return mask, sorted(objects, key=lambda found: -found.confidence)

    def _resized(self, rows: slice, columns: slice) -> np.ndarray:
        """Part of the bilinear resize, equal bit for bit to that part of the whole."""
        left, right, across = (x[columns] for x in bilinear_taps(self._map.shape[1], self._size[0]))
        above, below, down = (x[rows] for x in bilinear_taps(self._map.shape[0], self._size[1]))
        wide = self._map.take(left, axis=1)
        wide += (self._map.take(right, axis=1) - wide) * across
        resized = np.empty((len(down), len(across)), np.float32)
        for start in range(0, len(down), _ROWS_AT_ONCE):
            band = slice(start, start + _ROWS_AT_ONCE)
            upper = wide[above[band]]
            resized[band] = upper + (wide[below[band]] - upper) * down[band, None]
        return resized


def cut_prediction(prediction: Prediction, cut: Cut) -> Result:
    result = Result(prediction.map, frame_number=prediction.frame_number, time=prediction.time)
    result._prediction, result._cut = prediction, cut
    return result


def region_of(found: FoundObject, mask: np.ndarray) -> np.ndarray:
    """The object's own pixels within its box, where parts of others may lie too."""
    left, top, right, bottom = found.box
    labels, _ = ndimage.label(mask[top:bottom, left:right], _TOUCHING)
    whole_box = (slice(0, bottom - top), slice(0, right - left))
    return labels == ndimage.find_objects(labels).index(whole_box) + 1


def _reach(marked: np.ndarray, new: int) -> slice:
    """The new positions that the marked old ones contribute to."""
    first, second, _ = bilinear_taps(len(marked), new)
    reached = np.flatnonzero(marked[first] | marked[second])
    return slice(int(reached[0]), int(reached[-1]) + 1) if reached.size else slice(0, 0)
