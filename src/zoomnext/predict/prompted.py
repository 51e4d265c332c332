"""The animal that a box or clicks point at. The numbers were chosen on held-out photos."""

import math
from collections import deque
from dataclasses import replace
from functools import cached_property

import numpy as np
from scipy import ndimage
from scipy.special import expit

from zoomnext.backends.prompt_stages import PromptStages
from zoomnext.objects.prediction import Window
from zoomnext.objects.prompt import Outline, Prompt
from zoomnext.objects.regions import TOUCHING
from zoomnext.predict.close_ups import box_of, hinted_regions
from zoomnext.predict.cues import box_cues, weigh
from zoomnext.predict.prompt_views import Answer, EncodedView, Patch, framing, patch_of

_MARGIN = 0.6  # of a close-up, as `framing` takes it
_WORTH_A_VIEW = 2.0  # times that a new close-up must enlarge the animal, over the best one at hand
_HELD = 0.95  # of the animal's box must lie in a view that is to judge it
_KEPT = 4  # close-ups that prompts asked for
_CLOSE_SHARE = 0.75  # of the logits, where a close-up and the whole picture both have a say
_WEIGHED_SHARE = 0.6  # the cue network's, whose map is the coarser
_NEAR = 0.5  # of an animal's size: a piece that lies further from the clicked ones is another's
_CLICK_RADIUS = 0.02  # of the outline's window: this much obeys a click that the network did not
_NOTHING = 0.02  # of a box
_LEAST_FILL, _LEAST_SPAN = 0.1, 0.5  # of a box: the animal, and the box around that
_WAVERING, _SHARP = 0.3, 0.1  # the share of an outline that two logits more or less decide
_PLAIN = 4, 10  # grey levels: a plain patch varies by the first, and has ended by the second
_PLAIN_GROWTH, _FEWEST_CELLS = 1.35, 50
_BODY = 0.8  # the squared radius of the ellipse
_SURE = 8.0  # a logit


class PromptedPicture:
    """Encodes the whole picture, and its likeliest animal closely. Prompts then cost little.

    Only one that points at another animal, and a small one, waits for a further close-up.
    """

    def __init__(self, stages: PromptStages, pixels: np.ndarray) -> None:
        self.pixels, self._stages = pixels, stages
        self._size = pixels.shape[1], pixels.shape[0]
        self._asked_for: deque[EncodedView] = deque(maxlen=_KEPT)

    def prepare(self) -> None:
        """Encode now, and not at the first prompt."""
        _ = self._likeliest

    def outline(self, prompt: Prompt, earlier: np.ndarray | None = None) -> Outline:
        """It is never empty. `earlier` is an (H, W) bool outline that the prompt corrects."""
        hint = patch_of(earlier) if earlier is not None and earlier.any() else None
        if hint is None or prompt.box is not None:
            prompt.check(self._size)
        box, clicks = prompt.bounds(self._size), prompt.clicks
        self.prepare()
        answers = [self._whole.answer(box, clicks, hint, hint)]
        if not (box or hint) and (patch := _unseen_patch(self._whole, answers[0].logits, clicks)):
            return self.outline(replace(prompt, box=patch))
        place = box or self._place_of(answers[0].logits, clicks, hint)
        if close_up := self._close_up_of(place):
            answers.append(close_up.answer(box, clicks, hint, hint))
        around = box or framing(place, self._size, _MARGIN)
        values = _joined(answers, around)
        confidence = sum(x.quality for x in answers) / len(answers)
        if box:
            values, confidence = self._weighed(close_up or self._whole, Patch(box, values))
            values = _filling(values)
        elif (peak := (values := _steadied(values)).max()) < 0.5:
            values += 0.5 - peak  # an animal is there, however little of it the network saw
        values = _obeying(Patch(around, values), clicks)
        if not box:
            values = _clicked_pieces(Patch(around, values), clicks, hint)
        return Outline(around, expit(values), confidence, self._size)

    def _weighed(self, view: EncodedView, logits: Patch) -> tuple[np.ndarray, float]:
        """Those of a box, and their quality, once its other cues have had their say."""
        verdict = weigh(self._stages, view, box_cues(view, logits.window, logits))
        weighed = verdict.logits.within(logits.window, logits.values.shape)
        return logits.values + _WEIGHED_SHARE * (weighed - logits.values), verdict.quality

    @cached_property
    def _whole(self) -> EncodedView:
        return EncodedView(self._stages, self.pixels, Window(0, 0, *self._size))

    @cached_property
    def _likeliest(self) -> EncodedView:
        regions = hinted_regions(expit(self._whole.answer().logits.values), self._size, 3)
        box = regions[0].box if regions else self._whole.window
        for region in regions[1:]:
            box = box.joined(region.box)
        return self._encoded(box)

    def _encoded(self, box: Window) -> EncodedView:
        window = framing(box, self._size, _MARGIN)
        return EncodedView(self._stages, self.pixels, window, mirrored=True)

    def _close_up_of(self, box: Window) -> EncodedView | None:
        most = framing(box, self._size, _MARGIN).area * _WORTH_A_VIEW**2
        views = [self._likeliest, *self._asked_for]
        holding = [x for x in views if x.window.shared(box) >= _HELD * box.area]
        if fitting := [x for x in holding if x.window.area <= most]:
            return fitting[0]
        if self._whole.window.area <= most:
            return None
        self._asked_for.append(view := self._encoded(box))
        return view

    def _place_of(self, logits: Patch, clicks: np.ndarray, hint: Patch | None) -> Window:
        obeying = Patch(
            logits.window, _obeying(logits._replace(values=_steadied(logits.values)), clicks)
        )
        kept = Patch(logits.window, _clicked_pieces(obeying, clicks, hint))
        place = kept.box_over(0) or (hint or logits).window
        for x, y, _ in clicks[clicks[:, 2] > 0]:
            place = place.joined(Window.enclosing((x, y, x, y), self._size))
        return place


def _joined(answers: list[Answer], window: Window) -> np.ndarray:
    """Their logits in that window, as fine as the last one's."""
    finest = answers[-1].logits
    density = np.minimum(1, np.divide(finest.values.shape, finest.window.size[::-1]))
    shape = tuple(np.ceil(density * window.size[::-1]).astype(int).tolist())
    values = answers[0].logits.within(window, shape)
    if answers[1:]:
        values += _CLOSE_SHARE * np.nan_to_num(finest.within(window, shape, math.nan) - values)
    return values


def _unseen_patch(view: EncodedView, logits: Patch, clicks: np.ndarray) -> Window | None:
    """The box of a plain patch under the first click, where the network sees little."""
    pixels = view.pixels
    cell = _cells_of(clicks[:1], Patch(view.window, pixels[..., 0]))[0].round().astype(int)
    row, column = cell.clip(0, len(pixels) - 1)
    apart = np.abs(pixels - pixels[row, column]) @ np.full(3, 1 / 3, np.float32)
    labels = (ndimage.label(apart <= x)[0] for x in _PLAIN)
    patch, wider = (x == x[row, column] for x in labels)
    area = np.count_nonzero(patch)
    if not _FEWEST_CELLS <= area <= patch.size / 2 or wider.sum() > _PLAIN_GROWTH * area:
        return None
    seen = logits.within(view.window, patch.shape) > 0
    is_unseen = (seen & patch).sum() < 0.8 * area and (seen & ~wider).sum() < 0.5 * area
    return box_of(wider, view.window) if is_unseen else None


def _steadied(values: np.ndarray) -> np.ndarray:
    """Logits that hover round 0 all over a body are cut lower, where its edge is sharp."""
    levels = np.arange(1, -7, -1)
    areas = np.array([np.count_nonzero(values > level) for level in levels])
    wavering = 1 - areas[:-2] / areas[2:].clip(1)  # at 0, -1 and so on
    is_sharp = (wavering < _SHARP) & (areas[2:] < 0.9 * values.size)
    if wavering[0] < _WAVERING or not is_sharp.any():
        return values
    return np.asarray(values + np.float32(is_sharp.argmax()))


def _filling(values: np.ndarray) -> np.ndarray:
    """Where the network sees nothing in a box, its logits lean towards the ellipse in that.

    Whatever it does see stands: a thin animal fills little of its box.
    """
    if (values > 0).mean() >= _NOTHING:
        return values
    rows, columns = (np.linspace(-1, 1, side, dtype=np.float32) for side in values.shape)
    ellipse = _SURE * (_BODY - rows[:, None] ** 2 - columns**2)
    for share in np.linspace(0, 1, 11).tolist():
        blend: np.ndarray = values + share * (ellipse - values)
        body = blend > 0
        if body.mean() >= _LEAST_FILL and body.any(0).mean() * body.any(1).mean() >= _LEAST_SPAN:
            break
    return blend


def _cells_of(clicks: np.ndarray, patch: Patch) -> np.ndarray:
    """(N, 2): each one's row and column, which may lie beyond the map."""
    shares = (clicks[:, :2] - patch.window[:2]) / patch.window.size
    return (shares[:, ::-1] * patch.values.shape).astype(np.float32) - 0.5


def _obeying(logits: Patch, clicks: np.ndarray) -> np.ndarray:
    """Each click's own spot is as the click says."""
    values = logits.values
    radius = max(1.5, _CLICK_RADIUS * math.sqrt(values.size))
    rows, columns = (np.arange(side, dtype=np.float32) for side in values.shape)
    for (row, column), sign in zip(_cells_of(clicks, logits), clicks[:, 2].tolist(), strict=True):
        near = values[np.ix_(abs(rows - row) <= 1, abs(columns - column) <= 1)]
        if (lack := 0.5 - float((sign * near).min(initial=_SURE))) > 0:
            apart = ((rows[:, None] - row) ** 2 + (columns - column) ** 2 - 2).clip(0)
            values = values + sign * lack * np.exp(-apart / (2 * radius**2)).astype(np.float32)
    return values


def _clicked_pieces(logits: Patch, clicks: np.ndarray, hint: Patch | None) -> np.ndarray:
    """Without the pieces that lie far from those under a click, or in the earlier outline."""
    values = logits.values
    pieces, count = ndimage.label(values > 0, TOUCHING)
    if count < 2:
        return values
    cells = _cells_of(clicks[clicks[:, 2] > 0], logits).round().astype(int)
    meant = pieces[tuple(cells.clip(0, np.subtract(values.shape, 1)).T)]
    if hint:
        meant = np.union1d(meant, pieces[hint.within(logits.window, values.shape) > 0.5])
    own = np.isin(pieces, meant[meant > 0])
    near = ndimage.maximum_filter(own, 1 + 2 * round(_NEAR * math.sqrt(own.sum())))
    far = (pieces > 0) & ~np.isin(pieces, np.unique(pieces[near]))
    return np.where(far, -_SURE, values) if own.any() else values
