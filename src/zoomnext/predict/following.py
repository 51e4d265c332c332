"""Following animals from one frame to the next. The numbers were chosen on training videos."""

import math
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

import numpy as np
from PIL import Image
from scipy import fft, ndimage
from scipy.special import expit

from zoomnext.backends.prompt_stages import PromptStages
from zoomnext.objects.prediction import Window
from zoomnext.objects.prompt import Outline
from zoomnext.objects.regions import TOUCHING, Size
from zoomnext.predict.cues import Cues, Reference, Verdict, following_cues, weigh
from zoomnext.predict.likeness import Appearance, Match
from zoomnext.predict.prompt_views import EncodedView, Patch, framing

_SEARCH, _CLOSE = 1.2, 0.7  # margins, as `framing` takes them
_WORTH_A_VIEW = 1.6  # times that a second view must enlarge the animal
_REACH = 0.8  # of its size: how far an animal is expected to move between frames
_NEAR = 0.2  # of its size: a piece that lies further from the rest is another's
_KEEPS, _DOUBTFUL = 0.5, -2.3  # logits that it is in sight. Between them, a better find is sought
_RETURNS, _TEACHES = 0.76, 0.85  # of its usual likeness to itself
_AS_LIKE = 0.03  # two cosines that differ by less
_SAME_THING = 0.85  # a cosine
_LEAST_LIKENESS = 0.2
_SAME = 0.25  # of an outline: where another covers so much of it, they are one animal's
_MOST_RIVALS = 8
_THUMBNAIL = 192
_CELLS = 96  # along the side of the maps on which an outline is moved into place
Views = Callable[[Window], EncodedView]


class _Sighting(NamedTuple):
    view: EncodedView
    outline: Patch  # probabilities
    box: Window
    match: Match
    quality: float
    in_sight: float  # a logit
    likeness: float  # these two are the means over the outline of a `Match`
    nearest: float


class Follower:
    """From a frame, and each animal's outline in it. Its memory does not grow."""

    def __init__(
        self, stages: PromptStages, pixels: np.ndarray, outlines: Sequence[Outline]
    ) -> None:
        self._stages, self._last = stages, _thumbnail(pixels)
        views, self._size = self._views(pixels), _size_of(pixels)
        self._animals = [_Animal(stages, pixels, views, x) for x in outlines]

    def step(self, pixels: np.ndarray) -> list[Outline | None]:
        """For the next frame, or the one before. None for an animal that is out of sight."""
        size, views = _size_of(pixels), self._views(pixels)
        before, self._last = self._last, _thumbnail(pixels)
        shift = _camera_shift(before, self._last) * size
        if size != self._size:
            for animal in self._animals:
                animal.rescale(self._size, size)
            self._size = size
        sightings = _apart([animal.look(views, size, shift) for animal in self._animals])
        for animal, sighting in zip(self._animals, sightings, strict=True):
            animal.note(sighting, pixels)
        return [x and _outline_of(x, size) for x in sightings]

    def _views(self, pixels: np.ndarray) -> Views:
        return cache(partial(EncodedView, self._stages, pixels))


class _Animal:
    def __init__(
        self, stages: PromptStages, pixels: np.ndarray, views: Views, given: Outline
    ) -> None:
        self._stages, size = stages, _size_of(pixels)
        outline = Patch(given.window, given.map)
        box = outline.box_over(0.5) or given.window
        self._outline, self._box, self._pixels = outline, box, pixels  # as last seen
        self._drift = np.zeros(2)  # how far the scene has moved since
        self._rivals: list[Patch] = []  # those that were mistaken for it since
        self._area = float(box.area)  # of its box, lately
        self._appearance, self._missed = Appearance(), 0
        self._usual: float | None = None  # `nearest`, lately
        close = _window(box, size, _SEARCH)
        for window in {Window(0, 0, *size), close}:
            self._appearance.learn(views(window), outline)
        self._first = self._last = Reference(views(close), outline, given.confidence)

    def look(self, views: Views, size: Size, shift: np.ndarray) -> _Sighting | None:
        """Near where it was. Failing that, wherever the whole frame is most like it."""
        self._drift += shift
        self._rivals = [_shifted(x, shift) for x in self._rivals]
        near = None
        if not self._missed:
            expected = self._box.joined(_moved(self._box, shift))
            view = views(_window(self._grown(expected), size, _SEARCH))
            near = self._sighted(view, [np.zeros(2), shift])
            if near and (near.in_sight < _DOUBTFUL or self._is_rival(near, size)):
                near = None
            if near and near.in_sight >= _KEEPS:
                return self._closer(views, size, near)
        place = self._placed(self._match(views(Window(0, 0, *size))))
        window = _window(self._grown(_moved(self._box, place)), size, _SEARCH)
        found = self._sighted(views(window), [place])
        if not found or found.in_sight < _KEEPS:
            return near
        is_back = self._is_in_place(found) or self._is_alike(found, _RETURNS)
        return found if is_back and not self._is_rival(found, size) else near

    def note(self, found: _Sighting | None, pixels: np.ndarray) -> None:
        if found is None:
            self._missed += 1
            return
        if self._is_alike(found, _TEACHES):
            self._appearance.learn(found.view, found.outline, found.match)
        self._outline, self._box, self._pixels = found.outline, found.box, pixels
        self._last = Reference(found.view, found.outline, found.quality)
        self._missed, self._drift, self._rivals = 0, np.zeros(2), []
        self._area += 0.3 * (found.box.area - self._area)
        usual = self._usual or found.nearest
        self._usual = usual + 0.3 * (found.nearest - usual)

    def rescale(self, old: Size, new: Size) -> None:
        def scaled(window: Window) -> Window:
            return Window.enclosing(np.multiply(window, new * 2) / (old * 2), new)

        self._box, self._area = scaled(self._box), self._area * math.prod(new) / math.prod(old)
        self._outline = self._outline._replace(window=scaled(self._outline.window))
        self._pixels, self._rivals = np.array(Image.fromarray(self._pixels).resize(new)), []
        for reference in {self._first, self._last}:
            reference.window = scaled(reference.window)

    def _grown(self, box: Window) -> Window:
        """To its recent size, since it may be coming out from behind something."""
        more = round(max(0, math.sqrt(self._area) - math.sqrt(box.area)) / 2)
        return Window(box.left - more, box.top - more, box.right + more, box.bottom + more)

    def _is_alike(self, found: _Sighting, share: float) -> bool:
        return found.likeness >= _LEAST_LIKENESS and found.nearest >= share * (self._usual or 0.7)

    def _is_in_place(self, found: _Sighting) -> bool:
        """Whether it is where the animal last was, in the frame or on the ground."""
        own = self._outline, _shifted(self._outline, self._drift)
        return max(_covered(found, x) for x in own) >= _SAME

    def _is_rival(self, found: _Sighting, size: Size) -> bool:
        """Whether it is a look-alike, which was there already when the animal was last seen."""
        others = [x for x in self._rivals if _covered(found, x) < _SAME]
        is_known = len(others) < len(self._rivals)
        if not is_known and (self._is_in_place(found) or not self._was_there(found, size)):
            return False
        self._rivals = [*others[-_MOST_RIVALS:], found.outline]
        return True

    def _was_there(self, found: _Sighting, size: Size) -> bool:
        """Whether that frame has something else that is as like the find as the animal is."""
        # Framed alike, since a patch's descriptor depends on the scale and on what lies round it.
        window = framing(_moved(found.view.window, -self._drift), size, 0)
        then, grid = EncodedView(self._stages, self._pixels, window), (found.view.grid,) * 2
        is_own = ndimage.maximum_filter(self._outline.within(window, grid), 3).ravel() > 0.1
        shares = found.outline.within(found.view.window, grid).ravel()
        patches = found.view.descriptors[shares >= 0.5 * shares.max()]
        others, own = then.descriptors[~is_own], self._last.descriptors[self._last.shares >= 0.5]
        if not len(others):
            return False
        cosines = patches @ others.T
        now, before = (
            float((x @ own.T).max(1, initial=0).mean())
            for x in (patches, others[cosines.argmax(1)])
        )
        # What lies against the animal may be a part of it that its outline had missed.
        is_beside = framing(self._box, size, 0.4).shared(_moved(found.box, -self._drift)) > 0
        least = _SAME_THING if is_beside else 0
        # One that has come behind leaves is like those, but more like itself than they were.
        return before > now - _AS_LIKE and cosines.max(1).mean() > max(least, now - _AS_LIKE)

    def _match(self, view: EncodedView) -> Match:
        match = self._appearance.match(view)
        for rival in self._rivals:
            covered = rival.within(view.window, match.likeness.values.shape) > 0.1
            match.likeness.values[covered] = 0
        return match

    def _closer(self, views: Views, size: Size, found: _Sighting) -> _Sighting:
        """A second view, if the first cuts it off or shows it too small."""
        seen, window = found.view.window, _window(found.box, size, _CLOSE)
        is_cut = not seen.holds(framing(found.box, size, 0.05))
        if not is_cut and seen.area < _WORTH_A_VIEW**2 * window.area:
            return found
        view = views(_window(found.box, size, _SEARCH) if is_cut else window)
        start, end = (np.add(x[:2], x[2:]) / 2 for x in (self._box, found.box))
        again = self._sighted(view, [end - start])
        return again if again and again.in_sight >= _KEEPS else found

    def _sighted(self, view: EncodedView, shifts: list[np.ndarray]) -> _Sighting | None:
        """It is expected to have made one of those `shifts`."""
        match, reach = self._match(view), _REACH * math.sqrt(self._area)
        moves = [complex(*x) for x in shifts]
        cues = following_cues(view, self._first, self._last, match, moves, reach)
        return _sighting(view, match, weigh(self._stages, view, cues), cues)

    def _placed(self, match: Match) -> np.ndarray:
        """The shift of the last outline to where the view is most like the animal.

        Near is likelier than far, be the animal still in the frame or still on the ground.
        """
        shift, reach = self._drift, 2 + self._missed
        window, shape = match.likeness.window, (_CELLS, _CELLS)
        middle = (
            np.subtract(window[:2], self._box[:2]) + np.subtract(window.size, self._box.size) // 2
        )
        own = _shifted(self._outline, middle).within(window, shape)
        padded = (2 * _CELLS, 2 * _CELLS)
        spectrum = fft.rfft2(match.likeness.within(window, shape), padded)
        overlaps = fft.fftshift(fft.irfft2(spectrum * fft.rfft2(own, padded).conj(), padded))
        steps = np.arange(-_CELLS, _CELLS) / _CELLS
        xs, ys = (middle[axis] + steps * window.size[axis] for axis in range(2))
        apart = np.minimum(*((xs - x) ** 2 + (ys[:, None] - y) ** 2 for x, y in ((0, 0), shift)))
        scores = (overlaps / max(own.sum(), 1e-3) + 0.02) / (
            1 + apart / (reach * _REACH) ** 2 / self._area
        )
        row, column = np.unravel_index(scores.argmax(), scores.shape)
        return np.array([xs[column], ys[row]])


def _sighting(view: EncodedView, match: Match, verdict: Verdict, cues: Cues) -> _Sighting | None:
    window, logits = verdict.logits
    pieces, count = ndimage.label(logits > 0, TOUCHING)
    if not count:
        return None
    if count > 1:
        shared = np.bincount(pieces.ravel(), np.ravel(cues["last carried"]) + 1.002)[1:]
        own = np.isin(pieces, 1 + np.flatnonzero(shared >= 0.2 * shared.max()))
        near = ndimage.maximum_filter(own, 1 + 2 * round(_NEAR * math.sqrt(own.sum())))
        logits = np.where((pieces > 0) & ~np.isin(pieces, np.unique(pieces[near])), -8, logits)
    outline = Patch(window, expit(logits))
    weights = Patch(window, (logits > 0).astype(np.float32)).within(
        window, match.nearest.values.shape
    )
    likeness, nearest = (float(np.average(x.values, weights=weights**2 + 1e-12)) for x in match)
    if likeness < _LEAST_LIKENESS / 2:
        return None
    box = outline.box_over(0.5) or window
    # The cue network has met few real absences, and is too sure of itself either way.
    in_sight = min(max(verdict.in_sight, -3), 3) + 10 * (likeness - 0.3)
    in_sight += 1.5 * float(cues["prompted quality"])
    return _Sighting(view, outline, box, match, verdict.quality, in_sight, likeness, nearest)


def _apart(sightings: list[_Sighting | None]) -> list[_Sighting | None]:
    """Where two outlines are mostly one, the animal that it is less like is hidden behind it."""
    kept = list(sightings)
    ranked = sorted(
        ((-x.likeness, place, x) for place, x in enumerate(kept) if x), key=lambda x: x[:2]
    )
    for rank, (_, place, own) in enumerate(ranked):
        if any(kept[at] and _covered(own, other.outline) > 0.6 for _, at, other in ranked[:rank]):
            kept[place] = None
    return kept


def _outline_of(found: _Sighting, size: Size) -> Outline:
    """Cut to the animal, so that a video's results are small."""
    seen, box = found.outline, found.outline.box_over(0.1) or found.box
    density = np.minimum(1, np.divide(seen.values.shape, seen.window.size[::-1]))
    shape = tuple(np.ceil(density * box.size[::-1]).astype(int).tolist())
    return Outline(box, seen.within(box, shape), found.quality, size)


def _covered(found: _Sighting, other: Patch) -> float:
    """The share of its outline that the other covers."""
    own, theirs = (x.within(found.box, (_CELLS, _CELLS)) > 0.5 for x in (found.outline, other))
    return float((own & theirs).sum() / max(own.sum(), 1))


def _size_of(pixels: np.ndarray) -> Size:
    return pixels.shape[1], pixels.shape[0]


def _shifted(patch: Patch, shift: Sequence[float] | np.ndarray) -> Patch:
    return Patch(_moved(patch.window, shift), patch.values)


def _window(box: Window, size: Size, margin: float) -> Window:
    """The whole frame, if it would be most of that: the animals then share one view."""
    window = framing(box, size, margin)
    return Window(0, 0, *size) if window.area > 0.8 * math.prod(size) else window


def _moved(window: Window, shift: Sequence[float] | np.ndarray) -> Window:
    return Window(*(np.tile(np.rint(shift), 2).astype(int) + window).tolist())


def _thumbnail(pixels: np.ndarray) -> np.ndarray:
    image = Image.fromarray(pixels).resize((_THUMBNAIL, _THUMBNAIL), Image.Resampling.BOX)
    return np.asarray(image.convert("L"), np.float32)


def _camera_shift(before: np.ndarray, after: np.ndarray) -> np.ndarray:
    """How far most of the scene has moved, by phase correlation: x and y in shares of the frame."""
    taper = np.sqrt(np.outer(*[np.hanning(_THUMBNAIL)] * 2))
    first, second = (fft.rfft2((x - x.mean()) * taper) for x in (before, after))
    product = second * first.conj()
    peaks = ndimage.gaussian_filter(fft.irfft2(product / (abs(product) + 1e-6)), 0.7, mode="wrap")
    if peaks.max() <= 5 * peaks.std():
        return np.zeros(2)
    place = np.array(np.unravel_index(peaks.argmax(), peaks.shape)[::-1])
    return (place / _THUMBNAIL + 0.5) % 1 - 0.5
