"""Where a glance at a burst leaves a doubt, and the windows that hold those places.

Places are in cells of the full model's presence map. The numbers were chosen on training bursts.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from zoomnext.objects.grouping import hills
from zoomnext.objects.prediction import Window, fading, resized_map
from zoomnext.predict.close_ups import box_of

Frame = TypeVar("Frame")
LIKELY = 0.5  # a glance's presence, from which the whole of a place must be in view
_MOST_FAINT = 2  # places in a frame, under that
_FOOT = 0.35  # of a peak: the place ends where presence falls to this
_MARGIN = 1  # cells around a place, which a window holds too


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
        start = (np.add(self.held[:2], self.held[2:]) - side) // 2
        left, top = start.clip(0, cells - side).tolist()
        return Window(left, top, left + side, top + side)


def suspects_in(
    frame: Frame, presence: np.ndarray, least: float, cells: int
) -> list[Suspect[Frame]]:
    whole = Window(0, 0, cells, cells)
    found = [
        Suspect(frame, height, box_of(own, whole)) for height, own in hills(presence, least, _FOOT)
    ]
    faint = islice((x for x in found if x.peak < LIKELY), _MOST_FAINT)
    return [*(x for x in found if x.peak >= LIKELY), *faint]


def looks_for(
    suspects: Iterable[Suspect[Frame]], side: int, cells: int
) -> list[Look[Frame]] | None:
    """The surest first. None if something likely is too large for a window of that side."""
    looks: list[Look[Frame]] = []
    for frame, peak, box in sorted(suspects, key=lambda x: -x.peak):
        box = Window.enclosing(np.add(box, np.multiply(_MARGIN, (-1, -1, 1, 1))), (cells, cells))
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


def witnesses(look: Look[Frame], frames: Sequence[Frame], least: int) -> list[Frame]:
    """The look's frames in order, with the nearest others: one at least, to show the bare scene."""
    places: Mapping[Frame, int] = {frame: place for place, frame in enumerate(frames)}
    others = [x for x in frames if x not in look.peaks]
    others.sort(key=lambda x: min(abs(places[x] - places[own]) for own in look.peaks))
    return sorted([*look.peaks, *others[: max(1, least - len(look.peaks))]], key=places.__getitem__)
