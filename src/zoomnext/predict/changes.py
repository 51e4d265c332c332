"""How a fixed camera's frame differs from another, by its pixels alone.

The numbers were chosen on training bursts.
"""

from collections.abc import Mapping
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from scipy import ndimage

Frame = TypeVar("Frame")

SKETCH_SIDE = 252
_RECENT = 3  # new frames, of which a frame may be a repeat
_DARK = 16  # grey levels added before the logarithm, so that grain in the shadows counts less
_LIGHT_SIDE = 63  # what is wider than this is the light
_COLOUR, _COLOUR_SIDE = 0.4, 7  # it is noisier and coarser than brightness
_SPOT_SIDE = 5  # the smallest animals
_SPOT, _SPOT_OF_CONTRAST = 0.125, 0.56  # the lesser holds, so that fog and darkness hide nothing
_BODY_SIDE, _BODY = 15, 0.3  # leaves that sway cancel out over this side, and a body does not
_UNRIVALLED = 4  # times any other change: so faint a one as a mouse makes then counts as a body
_OWN_REACH = 45  # pixels around a change, within which it has no rivals
_BAR = 0.06  # of the height, at the top and the bottom, where a camera may write the time
_PLAIN, _INK, _LETTERED = 16, 64, 0.03


class Change(NamedTuple):
    """Where it is most like one that a body makes."""

    solidity: float  # over 1 for a body
    place: tuple[float, float]  # across and down, as shares of the frame


class Body(NamedTuple, Generic[Frame]):
    place: tuple[float, float]
    frames: tuple[Frame, Frame]  # it is in one of them


class Sketch:
    """A frame of `SKETCH_SIDE` pixels a side, with its lighting taken out."""

    def __init__(self, view: np.ndarray, size: tuple[int, int] | None = None) -> None:
        self.size = size  # the frame's own
        red, green, blue = np.log(view.transpose(2, 0, 1) + np.float32(_DARK))
        planes = np.stack([(red + green + blue) / 3, red - green, blue - green])
        planes[1:] *= _COLOUR
        self._bar = _bar_rows(view[..., 1])
        planes[:, self._bar] = planes[:, ~self._bar].mean((1, 2), keepdims=True)
        self._planes = planes - _blurred(planes, _LIGHT_SIDE)
        self._spot = min(_SPOT, _SPOT_OF_CONTRAST * float(np.abs(self._planes[0]).mean()))

    def change_from(self, other: "Sketch") -> Change | None:
        """With None, an animal is in both frames or in neither."""
        difference = self._planes - other._planes
        difference[:, self._bar & other._bar] = 0
        in_grey = _blurred(np.abs(_blurred(difference[0], 2)), _SPOT_SIDE).max()
        in_colour = np.abs(_blurred(difference[1:], _COLOUR_SIDE)).max()
        if max(in_grey, in_colour) <= min(self._spot, other._spot):
            return None
        solidity = np.abs(_blurred(difference[0], _BODY_SIDE)) / _BODY
        down, across = divmod(int(solidity.argmax()), SKETCH_SIDE)
        highest = float(solidity.max())
        solidity[tuple(slice(max(0, x - _OWN_REACH), x + _OWN_REACH) for x in (down, across))] = 0
        is_unrivalled = highest > _UNRIVALLED * float(solidity.max())
        return Change(highest + is_unrivalled, (across / SKETCH_SIDE, down / SKETCH_SIDE))


def repeats_in(sketches: Mapping[Frame, Sketch]) -> tuple[dict[Frame, Frame], Body[Frame] | None]:
    """For each frame, the one that it repeats, or else itself; and the plainest body that moved."""
    firsts: dict[Frame, Frame] = {}
    body, plainest = None, 1.0
    for frame, sketch in sketches.items():
        recent = [*dict.fromkeys(firsts.values())][-_RECENT:]
        changes = {x: sketch.change_from(sketches[x]) for x in recent}
        same = (x for x in recent if changes[x] is None and sketches[x].size == sketch.size)
        firsts[frame] = next(same, frame)
        for other, change in changes.items():
            if change and change.solidity > plainest:
                body, plainest = Body(change.place, (firsts[frame], other)), change.solidity
    return firsts, body


def _blurred(planes: np.ndarray, side: int) -> np.ndarray:
    return ndimage.uniform_filter(planes, side, axes=(-2, -1))


def _bar_rows(grey: np.ndarray) -> np.ndarray:
    """The rows of writing on black or white, with those beside them."""
    depth = round(_BAR * len(grey))
    edges = np.r_[:depth, len(grey) - depth : len(grey)]
    ground = np.median(grey[edges], axis=1, keepdims=True)
    is_plain = np.minimum(ground, 255 - ground)[:, 0] <= _PLAIN
    rows = np.zeros(len(grey), bool)
    rows[edges] = is_plain & ((np.abs(grey[edges] - ground) > _INK).mean(1) > _LETTERED)
    return ndimage.binary_dilation(rows)
