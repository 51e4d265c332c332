"""Where a glance at a burst leaves a doubt, and the windows that hold those places.

Places are in cells of the full model's presence map. The numbers were chosen on training bursts.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from zoomnext.objects.grouping import VALLEY, hills
from zoomnext.objects.prediction import Window, fading, resized_map
from zoomnext.predict.close_ups import box_of

Frame = TypeVar("Frame")
# Peaks of presence. The model reports an animal from about 0.85.
LIKELY = 0.5  # a glance's, from which the whole of a place must be in view
PLAIN = 0.95
_FURTHER, _FURTHER_CENTRE = 0.25, 0.2  # second peaks, from which an animal may not be alone
_MOST_FAINT = 2  # places in a frame, under `LIKELY`
_FOOT = 0.35  # of a peak: the place ends where presence falls to this
_MARGIN = 1  # cells around a place, which a window holds too
_TAILS = 9  # cells that a wide window adds to each of its sides: presence leaves tails out


class Suspect(NamedTuple, Generic[Frame]):
    frame: Frame
    peak: float
    box: Window


@dataclass
class Look(Generic[Frame]):
    """One window, and the frames in which it holds a suspect, each with its highest peak."""

    held: Window
    peaks: dict[Frame, float]

    def window(self, side: int, cells: int) -> Window:
        return _around(self.held, np.full(2, side), cells)


def suspects_in(
    frame: Frame, presence: np.ndarray, least: float, cells: int
) -> list[Suspect[Frame]]:
    whole = Window(0, 0, cells, cells)
    found = [
        Suspect(frame, height, box_of(own, whole)) for height, own in hills(presence, least, _FOOT)
    ]
    faint = islice((x for x in found if x.peak < LIKELY), _MOST_FAINT)
    return [*(x for x in found if x.peak >= LIKELY), *faint]


def wide_window(presence: np.ndarray, centres: np.ndarray, side: int, cells: int) -> Window | None:
    """Around one plain animal that is too large for a window, and needs only its outline."""
    found = suspects_in(None, presence, _FURTHER, cells)
    if len(found) != 1 or found[0].peak < PLAIN:
        return None
    held = _held(found[0].box, cells)
    if max(held.size) <= side or [*islice(hills(centres, _FURTHER_CENTRE, VALLEY), 1, 2)]:
        return None
    return _around(held, np.add(held.size, _TAILS).clip(side, cells), cells)


def _around(box: Window, sides: np.ndarray, cells: int) -> Window:
    start = ((np.add(box[:2], box[2:]) - sides) // 2).clip(0, cells - sides)
    return Window(*start.tolist(), *(start + sides).tolist())


def _held(box: Window, cells: int) -> Window:
    return Window.enclosing(np.add(box, np.multiply(_MARGIN, (-1, -1, 1, 1))), (cells, cells))


def looks_for(
    suspects: Iterable[Suspect[Frame]], side: int, cells: int
) -> list[Look[Frame]] | None:
    """The surest first. None if something likely is too large for a window of that side."""
    looks: list[Look[Frame]] = []
    for frame, peak, box in sorted(suspects, key=lambda x: -x.peak):
        box = _held(box, cells)
        if max(box.size) > side and peak >= LIKELY:
            return None
        fitting = (x for x in looks if max(x.held.joined(box).size) <= side)
        if look := next(fitting, None):
            look.held = look.held.joined(box)
            look.peaks.setdefault(frame, peak)
        else:
            looks.append(Look(box, {frame: peak}))
    return looks


def blended(
    parts: Sequence[tuple[Window, np.ndarray]], ground: np.ndarray, cells: int
) -> np.ndarray:
    """`ground`, with the windows' maps in their places. Where two overlap, the deeper prevails."""
    if not parts:
        return ground
    scale = len(parts[0][1]) / parts[0][0].size[0]
    side = round(scale * cells)
    sums, weights = np.zeros((2, side, side), np.float32)
    for window, values in parts:
        left, top = (min(round(scale * x), side - len(values)) for x in window[:2])
        place = np.s_[top : top + len(values), left : left + len(values)]
        down, across = (fading(x, x + len(values), side, over=1) for x in (top, left))
        weight = np.minimum.outer(down, across) ** 3
        sums[place] += weight * values
        weights[place] += weight
    return np.divide(sums, weights, out=resized_map(ground, side, side), where=weights > 0).clip(
        0, 1
    )


def placed(values: np.ndarray, window: Window, side: int, cells: int) -> np.ndarray:
    """A wide window's map in a whole frame's, at the scale of a window of that `side`."""
    whole = np.zeros([len(values) * cells // side] * 2, np.float32)
    part = whole[window.cells(whole.shape, (cells, cells))]
    part[:] = resized_map(values, *part.shape[::-1])
    return whole


def witnesses(look: Look[Frame], frames: Sequence[Frame], least: int) -> list[Frame]:
    """The look's frames in order, with the nearest others: one at least, to show the bare scene."""
    places: Mapping[Frame, int] = {frame: place for place, frame in enumerate(frames)}
    others = [x for x in frames if x not in look.peaks]
    others.sort(key=lambda x: min(abs(places[x] - places[own]) for own in look.peaks))
    return sorted([*look.peaks, *others[: max(1, least - len(look.peaks))]], key=places.__getitem__)
