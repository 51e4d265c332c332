"""All that speaks for or against each place of a view being one animal, and what that comes to.

`small` sees only what it knows as an animal. These cues also hold on to what it cannot see: by its
likeness to earlier views, and by its movement since.
"""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from scipy import linalg, ndimage
from scipy.special import expit

from zoomnext.backends.prompt_stages import PromptStages
from zoomnext.core.stages import CUE_NAMES, CUE_SIDE, CUES, IN_SIGHT, LOGITS, QUALITY, SURE_LOGIT
from zoomnext.objects.prediction import Window, resized_map
from zoomnext.predict.likeness import Match
from zoomnext.predict.motion import Move, carried, likeliest_move, places_in
from zoomnext.predict.prompt_views import EncodedView, Patch

Cues = dict[str, np.ndarray | float]  # by `CUE_NAMES`: square maps of the view, from -1 to 1
_SHAPE = CUE_SIDE, CUE_SIDE
_TEMPERATURE = 0.02
_MOST_PATCHES = 150, 300  # that a ridge regression learns from: on the animal, and off it
_RIDGE = 1.0
_COLOUR_LEVELS = 8  # along each of the view's three main directions of colour


class Verdict(NamedTuple):
    logits: Patch  # if the animal is in sight
    quality: float  # the IoU that it is then expected to have
    in_sight: float  # a logit


class Reference:
    """An earlier view with the animal's outline in it, and the IoU that this is thought to have."""

    def __init__(self, view: EncodedView, outline: Patch, quality: float) -> None:
        self.window, self.quality, self.pixels = view.window, quality, view.pixels
        self.descriptors, self.outline = view.descriptors, outline.within(view.window, _SHAPE)
        self.shares = _shares(self.outline, view.grid)
        self.direction = _telling_direction(self.descriptors, self.shares)


def weigh(stages: PromptStages, view: EncodedView, cues: Cues) -> Verdict:
    outputs = stages.weigh({CUES: stacked(cues)[None]})
    quality, in_sight = float(expit(outputs[QUALITY][0])), float(outputs[IN_SIGHT][0])
    return Verdict(Patch(view.window, outputs[LOGITS][0, 0]), quality, in_sight)


def stacked(cues: Mapping[str, np.ndarray | float]) -> np.ndarray:
    """A cue that is not given is 0."""
    maps = np.zeros((len(CUE_NAMES), *_SHAPE), np.float32)
    for name, cue in cues.items():
        is_map = isinstance(cue, np.ndarray) and cue.shape != _SHAPE
        maps[CUE_NAMES.index(name)] = resized_map(np.asarray(cue, "f"), *_SHAPE) if is_map else cue
    return maps.clip(-1, 1, maps)


def box_cues(view: EncodedView, box: Window, logits: Patch) -> Cues:
    """`logits` are the prompt network's for that box. What lies beyond it is known as ground."""
    places = places_in(view.window, CUE_SIDE) - complex(*box[:2]) - complex(*box.size) / 2
    across, down = 2 * places.real / box.size[0], 2 * places.imag / box.size[1]
    inside = Patch(box, np.ones((1, 1), np.float32)).within(view.window, _SHAPE)
    ellipse = 0.9 - across**2 - down**2
    seen = np.where(inside > 0, logits.within(view.window, _SHAPE, -SURE_LOGIT), -SURE_LOGIT)
    guess = inside * (0.25 + 0.75 * expit(4 * ellipse))
    guessed, outlined = (_shares(x, view.grid) for x in (guess, inside * expit(seen)))
    descriptors, is_beyond = view.descriptors, _shares(inside, view.grid) < 0.1
    nearest = np.ones(len(descriptors), np.float32)
    nearest[~is_beyond] = view.cosines[~is_beyond][:, is_beyond].max(1, initial=0.3)
    grid = view.grid, view.grid
    return _picture_cues(view) | {
        "prompted": seen / SURE_LOGIT,
        "boxed": seen / SURE_LOGIT,
        "box": 2 * inside - 1,
        "ellipse": ellipse,
        "unlike ground": 3 * (0.75 - nearest).reshape(grid),
        "colour": _colour_odds(view.pixels, guess, view.pixels),
        "first direction": _along(_telling_direction(descriptors, guessed), view),
        "last direction": _along(_telling_direction(descriptors, outlined), view),
    }


def following_cues(
    view: EncodedView,
    first: Reference,
    last: Reference,
    match: Match,
    shifts: list[complex],
    reach: float,
) -> Cues:
    """Since `last`, the animal is expected to have made one of the `shifts`, give or take `reach`.

    Without `first`, the prompted view, errors would pile up.
    """
    cues, outline = _moved_cues(view, last, [Move(1, x) for x in shifts], reach)
    earlier = Patch(view.window, outline)
    named = {f"last {name}": cue for name, cue in cues.items()}
    if first is not last:
        (start, area), (end, now) = _mass(first.window, first.outline), _mass(*earlier)
        growth = min(max(math.sqrt(now / area), 0.5), 2) ** 0.7
        cues, _ = _moved_cues(view, first, [Move(growth, end - growth * start)], reach / 3)
    named |= {f"first {name}": cue for name, cue in cues.items()}
    box = earlier.box_over(0.5 * outline.max()) or view.window
    answers = view.answer(likeness=match.likeness, earlier=earlier), view.answer(box)
    return (
        _picture_cues(view)
        | named
        | {
            "prompted": answers[0].logits.values / SURE_LOGIT,
            "boxed": answers[1].logits.values / SURE_LOGIT,
            "prompted quality": 2 * answers[0].quality - 1,
            "likeness": 2 * match.likeness.values - 1,
            "nearest": 2.5 * (match.nearest.values - 0.6),
            "colour": _colour_odds(last.pixels, last.outline, view.pixels),
        }
    )


def _moved_cues(
    view: EncodedView, known: Reference, expected: list[Move], reach: float
) -> tuple[Cues, np.ndarray]:
    """Also the outline, as the animal has carried it."""
    cosines, grid = known.descriptors @ view.descriptors.T, (view.grid, view.grid)
    sources, targets = (places_in(x.window, view.grid).ravel() for x in (known, view))
    on, off = known.shares >= 0.5, known.shares < 0.05
    views = [(x.window, x.pixels @ np.full(3, 1 / 3, np.float32)) for x in (known, view)]
    ground = likeliest_move(cosines[off], sources[off], targets, expected, math.inf)
    move = likeliest_move(cosines[on], sources[on], targets, [*expected, ground], reach)
    own, left = (
        carried(views[0], known.outline, views[1], x, is_ground=x is ground) for x in (move, ground)
    )
    on_animal, off_it = (cosines[x].max(0, initial=0).reshape(grid) for x in (on, off))
    weights = np.exp(((cosines - cosines.max(0)) / _TEMPERATURE).clip(-30))
    misfits = [np.average(x.misfit, weights=own.outline + 1e-6) for x in (own, left)]
    cues: Cues = {
        "carried": 2 * own.outline - 1,
        "left behind": 2 * left.outline - 1,
        "misfit": 1.6 * np.sqrt(own.misfit) - 1,
        "ground misfit": 1.6 * np.sqrt(left.misfit) - 1,
        "fit": 1 - 2 * float(misfits[0]),
        "ground fit": 1 - 2 * float(misfits[1]),
        "votes": 2 * (known.shares @ weights / weights.sum(0)).reshape(grid) - 1,
        "margin": 4 * (on_animal - off_it),
        "direction": _along(known.direction, view),
        "quality": 3 * (known.quality - 0.67),
    }
    return cues, own.outline


def _picture_cues(view: EncodedView) -> Cues:
    grey = view.pixels @ np.full(3, 1 / 3, np.float32)
    detail = grey - ndimage.uniform_filter(grey, 5)
    return {
        "grey": (grey - grey.mean()) / (3 * grey.std() + 3),
        "contrast": 0.5 * np.log(ndimage.uniform_filter(abs(detail), 5) / 3 + 0.1),
    }


def _shares(outline: np.ndarray, grid: int) -> np.ndarray:
    """Of each patch. An animal may be thinner than one."""
    shares = resized_map(np.asarray(outline, np.float32), grid, grid).ravel()
    return np.asarray(shares / max(shares.max(), 1e-3))


def _telling_direction(descriptors: np.ndarray, shares: np.ndarray) -> np.ndarray:
    """The weights of a ridge regression from a patch to -1 or 1, followed by its offset."""
    sides = np.flatnonzero(shares >= 0.3), np.flatnonzero(shares < 0.3)
    kept = np.concatenate(
        [
            x[np.linspace(0, len(x) - 1, min(len(x), most)).astype(int)]
            for x, most in zip(sides, _MOST_PATCHES, strict=True)
        ]
    )
    examples, labels = descriptors[kept], 2 * shares[kept] - 1
    middle = examples.mean(0)
    examples = examples - middle
    products = examples @ examples.T + _RIDGE * np.eye(len(kept), dtype=np.float32)
    weights = linalg.cho_solve(linalg.cho_factor(products), labels - labels.mean()) @ examples
    return np.append(weights, labels.mean() - weights @ middle)


def _along(direction: np.ndarray, view: EncodedView) -> np.ndarray:
    values = view.descriptors @ direction[:-1] + direction[-1]
    return np.asarray(0.8 * values.reshape(view.grid, view.grid))


def _colour_odds(known: np.ndarray, outline: np.ndarray, pixels: np.ndarray) -> np.ndarray:
    """How much commoner each pixel's colour was on the animal than off it."""
    colours, shares = known[::2, ::2].reshape(-1, 3), outline[::2, ::2].ravel()
    spreads, directions = np.linalg.eigh(np.cov(colours.T) + 2 * np.eye(3))
    to_levels = (directions / np.sqrt(spreads) * _COLOUR_LEVELS / 5).astype(np.float32)
    offset = _COLOUR_LEVELS / 2 - colours.mean(0) @ to_levels

    def bins(values: np.ndarray) -> np.ndarray:
        levels = np.floor(values @ to_levels + offset).clip(0, _COLOUR_LEVELS - 1)
        return np.asarray(levels @ _COLOUR_LEVELS ** np.arange(3, dtype=np.float32), np.intp)

    on, off = (
        np.bincount(bins(colours), x / (x.sum() + 1), _COLOUR_LEVELS**3) + 1e-3
        for x in (shares, 1 - shares)
    )
    return np.asarray(((on - off) / (on + off))[bins(pixels)])


def _mass(window: Window, outline: np.ndarray) -> tuple[complex, float]:
    """Its middle and its area, in the picture."""
    weights = outline + 1e-6
    middle = np.average(places_in(window, len(outline)), weights=weights)
    return complex(middle), float(weights.mean()) * window.area
