"""What the model found in one picture or frame."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

import numpy as np

from zoomnext.objects.cut import Cut
from zoomnext.objects.individuals import Individual, find_individuals
from zoomnext.objects.prediction import Prediction
from zoomnext.objects.regions import FoundObject, mask_and_objects, resized_window
from zoomnext.objects.regions import region_of as region_of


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
        self._pixels: Callable[[], np.ndarray] | None = None
        self.frame_number, self.time = frame_number, time

    def __repr__(self) -> str:
        return f"<Result {self._size[0]}x{self._size[1]}, objects={self.objects}>"

    def with_threshold(self, threshold: float, min_area: float | None = None) -> "Result":
        """The same probabilities, cut elsewhere. `min_area` is a fraction of the picture."""
        min_area = self._cut.min_area if min_area is None else min_area
        cut = replace(self._cut, threshold=threshold, min_area=min_area)
        other = cut_prediction(self._prediction, cut, self._pixels)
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
        return resized_window(self._map, self._size, slice(None), slice(None))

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
    def individuals(self) -> list[Individual]:
        """The animals, the most confident first, without those under the minimum confidence."""
        return find_individuals(self._prediction, self._cut)

    @cached_property
    def _regions(self) -> tuple[np.ndarray, list[FoundObject]]:
        return mask_and_objects(self._map, self._size, self._cut)


def cut_prediction(
    prediction: Prediction, cut: Cut, pixels: Callable[[], np.ndarray] | None = None
) -> Result:
    """`pixels` gives the whole picture, and is called only to draw or measure it."""
    result = Result(prediction.map, frame_number=prediction.frame_number, time=prediction.time)
    result._prediction, result._cut, result._pixels = prediction, cut, pixels
    return result
