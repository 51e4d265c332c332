"""What a followed animal looks like, and what its surroundings do: remembered patches of views."""

from collections import deque
from typing import NamedTuple

import numpy as np

from zoomnext.predict.prompt_views import EncodedView, Patch

_RECENT = 3  # views, beside those of the frame that was prompted
_MOST_PATCHES = 300, 500  # of one view: on the animal, and off it
_TEMPERATURE = 0.03


class _Patches(NamedTuple):
    keys: np.ndarray  # (N, C)
    shares: np.ndarray  # (N,): how much of each the animal covers


class Match(NamedTuple):
    """For each patch of a view."""

    likeness: Patch  # from 0 to 1: how much more it is like the animal than like anything else
    nearest: Patch  # its cosine with the animal's nearest patch


class Appearance:
    """Of a bounded size. What a person pointed at is never forgotten, lest errors pile up."""

    def __init__(self) -> None:
        self._first: list[_Patches] = []
        self._recent: deque[_Patches] = deque(maxlen=_RECENT)

    def learn(self, view: EncodedView, outline: Patch, match: Match | None = None) -> None:
        """Without the `match` that led to it, the outline is a person's."""
        shares = outline.within(view.window, (view.grid, view.grid)).ravel()
        shares /= max(shares.max(), 1e-3)  # an animal may be thinner than a patch
        # What looked like the animal may be a part that was missed, and would then stay missed.
        doubts = match.likeness.values.ravel() if match else 0
        sides = np.flatnonzero(shares >= 0.3), np.flatnonzero(np.maximum(shares, doubts) < 0.3)
        kept = np.concatenate(
            [
                x[np.linspace(0, len(x) - 1, min(len(x), most)).astype(int)]
                for x, most in zip(sides, _MOST_PATCHES, strict=True)
            ]
        )
        patches = _Patches(view.keys[kept], shares[kept])
        (self._recent if match else self._first).append(patches)

    def match(self, view: EncodedView) -> Match:
        known, keys = [*self._first, *self._recent], view.keys
        shape, shares = (view.grid, view.grid), np.concatenate([x.shares for x in known])
        cosines = np.vstack([x.keys @ keys.T for x in known])  # (remembered, patches)
        nearest = cosines[shares >= 0.5].max(0, initial=0)
        weights = np.exp(((cosines - cosines.max(0)) / _TEMPERATURE).clip(-30))
        likeness = shares @ weights / weights.sum(0)
        return Match(*(Patch(view.window, x.reshape(shape)) for x in (likeness, nearest)))
