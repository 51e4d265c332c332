"""A runtime that remembers its maps, so that a job can be drawn again without the model."""

import hashlib
from collections.abc import Callable, Sequence
from functools import cache, partial

import numpy as np

from zoomnext.backends.interface import Backend, EncodedFrame
from zoomnext.core.errors import ZoomNextError
from zoomnext.media.views import Views

_Frame = tuple[bytes, Callable[[], EncodedFrame]]  # encoded only if some clip is new


class ReplayRuntime(Backend):
    def __init__(self, model: Backend, most_maps: int) -> None:
        self.config, self.preprocessing = model.config, model.preprocessing
        self.choice = model.choice
        self._model, self._most_maps = model, most_maps
        self._maps: dict[tuple[bytes, ...], np.ndarray] = {}

    def run(self, pictures: Sequence[Views]) -> np.ndarray:
        return self._recall(tuple(map(_digest, pictures)), lambda: self._model.run(pictures))

    def encode(self, frame: Views) -> _Frame:
        return _digest(frame), cache(partial(self._model.encode, frame))

    def decode(self, clip: Sequence[_Frame]) -> np.ndarray:
        key = tuple(digest for digest, _ in clip)
        return self._recall(key, lambda: self._model.decode([encode() for _, encode in clip]))

    def _recall(self, key: tuple[bytes, ...], compute: Callable[[], np.ndarray]) -> np.ndarray:
        if key not in self._maps:
            if len(self._maps) >= self._most_maps:  # a video that does not state its length
                raise ZoomNextError("This video is too long for the page. Use `zoomnext predict`.")
            self._maps[key] = compute()
        return self._maps[key]


def _digest(views: Views) -> bytes:
    return hashlib.sha256(views[-1].tobytes()).digest()
