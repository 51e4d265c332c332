"""How an animal and its ground have each moved between two views.

Matched patches give a rough move, and the pixels then bend it (Lucas and Kanade, 1981). Places in
the picture are complex numbers, x + iy, so a turn with a growth is a product.
"""

from typing import NamedTuple

import numpy as np
from scipy import ndimage

from zoomnext.objects.prediction import Window

_MOST_PATCHES = 128
_VOTES = 3  # of each patch: its best matches
_RADII = 2.0, 1.5, 1.0  # in patches: how far a match may lie from the fit, as that gets better
_STRAYING = 0.04  # of the cosine: what a match at that radius loses
_SHRINKS = 4, 4, 2, 2, 1  # of the maps, for each round of bending
_BLOCK = 8  # cells of a map, along the side of one block that bends as a whole
_SMOOTHNESS, _GROUND_SMOOTHNESS = 0.8, 1.4  # in blocks
_DAMPING = 1e-3  # keeps a plain region still
_FLAT = 1.5  # grey levels: a weaker pattern is mostly noise


class Move(NamedTuple):
    """From a place in the earlier picture to one in the later."""

    turn: complex = 1
    shift: complex = 0


class Carried(NamedTuple):
    """Maps of the later view."""

    outline: np.ndarray  # the earlier view's, moved
    misfit: np.ndarray  # of its pixels so moved: 0 where they agree, and about 1 where unrelated


def places_in(window: Window, side: int) -> np.ndarray:
    """(side, side): the middle of each cell of a map of that window."""
    steps = (np.arange(side, dtype=np.float32) + 0.5) / side
    xs, ys = (window[axis] + steps * window.size[axis] for axis in range(2))
    return np.asarray(xs + 1j * ys[:, None], np.complex64)


def likeliest_move(
    cosines: np.ndarray,
    sources: np.ndarray,
    targets: np.ndarray,
    expected: list[Move],
    reach: float,
) -> Move:
    """Of the patches at `sources`, given their (sources, targets) cosines with a whole view's.

    A move is half as likely if it ends `reach` from all the `expected`, and turns like the first.
    """
    if not len(sources):
        return expected[0]
    few = np.linspace(0, len(sources) - 1, min(len(sources), _MOST_PATCHES)).astype(int)
    cosines, middle = cosines[few], sources.mean()
    offsets, turn = sources[few] - middle, expected[0].turn
    patch = abs(targets[-1] - targets[0]) / np.sqrt(2 * len(targets))
    best = np.argpartition(-cosines, _VOTES, 1)[:, :_VOTES]
    ends = (targets[best] - turn * offsets[:, None]).ravel()  # where each puts the middle
    support = np.exp(-0.5 * (abs(ends[:, None] - ends) / (1.5 * patch)).clip(0, 9) ** 2).sum(1)
    apart = np.min([abs(ends - x.turn * middle - x.shift) for x in expected], 0)
    end = ends[(support / (1 + (apart / reach) ** 2)).argmax()]
    for radius in _RADII:
        fitted = end + turn * offsets
        straying = (abs(targets - fitted[:, None].astype(np.complex64)) / (radius * patch)) ** 2
        errors = targets[(cosines - _STRAYING * straying).argmax(1)] - fitted
        weights = 1 / (1 + (abs(errors) / (radius * patch)) ** 2) ** 2
        step = np.average(errors, weights=weights)
        stiffness = weights @ abs(offsets) ** 2 + 30 * patch**2  # a few patches show no turn
        end, turn = end + step, turn + weights @ ((errors - step) * offsets.conj()) / stiffness
    return Move(complex(turn), complex(end - turn * middle))


def carried(
    earlier: tuple[Window, np.ndarray],
    outline: np.ndarray,
    later: tuple[Window, np.ndarray],
    move: Move,
    *,
    is_ground: bool,
) -> Carried:
    """Each view is a window and its grey levels. The animal's pixels bend it, or else the rest."""
    (window, grey), side = earlier, len(outline)
    places = (places_in(later[0], side) - move.shift) / move.turn - complex(*window[:2])
    cells = np.stack([places.imag / window.size[1], places.real / window.size[0]]) * side - 0.5
    is_seen = ((cells > -1) & (cells < side)).all(0)
    grey, outline = _sampled(grey, cells), _sampled(outline, cells) * is_seen
    weights = is_seen * (1 - ndimage.maximum_filter(outline, 7) if is_ground else outline)
    flow = np.zeros((2, side // _BLOCK, side // _BLOCK), np.float32)
    smoothness = _GROUND_SMOOTHNESS if is_ground else _SMOOTHNESS
    for shrink in _SHRINKS:
        first, second, share = (_pooled(x, shrink) for x in (grey, later[1], weights))
        cells = np.indices(first.shape, np.float32) + _spread(flow, len(first)) / shrink
        first, second = _pattern(_sampled(first, cells)), _pattern(second)
        flow += shrink * _step(first, second, _sampled(share, cells), len(flow[0]), smoothness)
    cells = np.indices(grey.shape, np.float32) + _spread(flow, side)
    first = _pattern(_sampled(grey, cells))
    misfit = ndimage.gaussian_filter((first - second) ** 2, 1.5)
    misfit /= ndimage.gaussian_filter(first**2 + second**2, 2.5) + 0.2
    return Carried(_sampled(outline, cells), np.where(is_seen, misfit, 1))


def _step(
    first: np.ndarray, second: np.ndarray, weights: np.ndarray, blocks: int, smoothness: float
) -> np.ndarray:
    """(2, blocks, blocks): where to read `first` so that it is more like `second`."""
    (down, across), error = np.gradient((first + second) / 2), second - first
    terms = np.stack([down**2, across**2, down * across, down * error, across * error])
    terms = _pooled(terms * (weights / (1 + error**2)), len(first) // blocks)
    # Blocks without weight go along with the whole.
    whole = 0.03 * terms.mean((1, 2), keepdims=True) / (weights.mean() + 1e-4)
    yy, xx, xy, ye, xe = ndimage.gaussian_filter(terms, (0, smoothness, smoothness)) + whole
    yy, xx = yy + _DAMPING, xx + _DAMPING
    step = np.stack([xx * ye - xy * xe, yy * xe - xy * ye]) / (yy * xx - xy**2)
    return np.asarray(step.clip(-1, 1), np.float32)


def _pattern(grey: np.ndarray) -> np.ndarray:
    """Without the light, and with the same contrast wherever there is some."""
    band = ndimage.gaussian_filter(grey, 0.7) - ndimage.uniform_filter(grey, 9)
    return np.asarray(band / np.sqrt(ndimage.uniform_filter(band**2, 11) + _FLAT**2))


def _pooled(values: np.ndarray, factor: int) -> np.ndarray:
    rows = sum(values[..., start::factor, :] for start in range(factor))
    return np.asarray(sum(np.asarray(rows)[..., x::factor] for x in range(factor))) / factor**2


def _spread(flow: np.ndarray, side: int) -> np.ndarray:
    blocks = flow.shape[-1]
    places = ((np.arange(side, dtype=np.float32) + 0.5) * blocks / side - 0.5).clip(0, blocks - 1)
    shares = (1 - abs(places[:, None] - np.arange(blocks, dtype=np.float32))).clip(0)
    return np.asarray(shares @ flow @ shares.T)


def _sampled(values: np.ndarray, cells: np.ndarray) -> np.ndarray:
    return np.asarray(ndimage.map_coordinates(values, cells, np.float32, 1, "nearest"))
