"""How a person points at one animal, and the outline that answers it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from zoomnext.core.errors import ZoomNextError
from zoomnext.core.stages import MOST_CLICKS
from zoomnext.objects.prediction import CloseUp, Prediction, Window, resized_map
from zoomnext.objects.regions import Size

Point = tuple[float, float]  # x and y


@dataclass(frozen=True)
class Prompt:
    """In the upright picture's pixels."""

    box: Sequence[float] | None = None  # left, top, right, bottom
    points: Sequence[Sequence[float]] = ()  # on the animal
    not_points: Sequence[Sequence[float]] = ()

    def __post_init__(self) -> None:
        if len(self.clicks) > MOST_CLICKS:
            raise ZoomNextError(f"That is {len(self.clicks)} points. Give {MOST_CLICKS} at most.")
        if self.box is None:
            return
        boxes = _numbers(self.box, 4, "a box", "(left, top, right, bottom)")
        if len(boxes) != 1 or (boxes[0, :2] >= boxes[0, 2:]).any():
            raise ZoomNextError(
                f"The box {_shown(boxes)} encloses nothing. Give its left, top, right and bottom "
                "in pixels, not its width and height."
            )

    @property
    def clicks(self) -> np.ndarray:
        """(N, 3): the x and y of each pixel's middle, and 1 on the animal or -1 off it."""
        on, off = (
            _numbers(x, 2, "points", "[(x, y), ...]") for x in (self.points, self.not_points)
        )
        signs = np.repeat([1, -1], [len(on), len(off)])
        return np.column_stack([np.floor(np.vstack([on, off])) + 0.5, signs])

    def check(self, size: Size) -> None:
        """That it points at something in a picture of that size."""
        clicks, picture = self.clicks, f"the picture, which is {size[0]}x{size[1]} when upright"
        if self.box is None and not (clicks[:, 2] > 0).any():
            raise ZoomNextError("Nothing says where the animal is. Give a box, or a point on it.")
        for place in clicks[:, :2]:
            if (place < 0).any() or (place > size).any():
                raise ZoomNextError(
                    f"The point {_shown(place - 0.5)} lies outside {picture}. Give it in pixels."
                )
        if self.box is not None and min(Window.enclosing(self.box, size).size) < 2:
            raise ZoomNextError(
                f"The box {_shown(self.box)} has no room in {picture}. Give it in pixels."
            )

    def bounds(self, size: Size) -> Window | None:
        """The box, grown to hold the points on the animal."""
        if self.box is None:
            return None
        clicks = self.clicks
        places = np.vstack([np.reshape(self.box, (2, 2)), clicks[clicks[:, 2] > 0, :2]])
        return Window.enclosing([*places.min(0), *places.max(0)], size)


def _numbers(given: Any, count: int, what: str, form: str) -> np.ndarray:
    try:
        numbers = np.array(given, float, ndmin=2)
        if numbers.size and (numbers.shape[1:] != (count,) or not np.isfinite(numbers).all()):
            raise ValueError
    except (TypeError, ValueError) as error:
        raise ZoomNextError(f"{given!r} is not {what}. Give {form}, in pixels.") from error
    return numbers.reshape(-1, count)


def _shown(numbers: Any) -> str:
    return ",".join(f"{x:g}" for x in np.ravel(numbers))


class Outline(NamedTuple):
    """One animal, however many pieces of it show."""

    window: Window  # it lies within this
    map: np.ndarray  # its probability there, no finer than the pixels
    confidence: float  # the IoU that it is expected to have with the true outline
    size: Size  # the picture's

    @property
    def mask(self) -> np.ndarray:
        """(H, W) bool."""
        mask, (left, top, right, bottom) = np.zeros(self.size[::-1], bool), self.window
        mask[top:bottom, left:right] = resized_map(self.map, *self.window.size) > 0.5
        return mask


def prediction_of(outlines: Sequence[Outline | None], size: Size) -> Prediction:
    """The animals are numbered from 1, also those that are out of sight."""
    close_ups = tuple(
        CloseUp(x.window, x.map, 1.0, x.confidence, number)
        for number, x in enumerate(outlines, 1)
        if x is not None
    )
    return Prediction(np.zeros((8, 8), np.float32), size, close_ups=close_ups)
