"""A whole video, followed both ways from one frame, in its own order and in constant memory."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

import numpy as np

from zoomnext.backends.prompt_stages import PromptStages
from zoomnext.core.errors import UnreadableFileError, ZoomNextError
from zoomnext.media.frames import Frame, FrameSource, Sampling
from zoomnext.objects.prediction import Prediction, Window
from zoomnext.objects.prompt import Outline, Prompt, prediction_of
from zoomnext.predict.following import Follower
from zoomnext.predict.prompted import PromptedPicture

Followed = tuple[Frame, Prediction | UnreadableFileError]
_Outlines = list[Outline | None]
_HELD_FRAMES = 32  # going backwards. For each so many, the video is decoded again from its start


class FollowedVideo:
    """Checks the frame and the prompts at once, and needs the network only for `predictions`."""

    def __init__(
        self,
        path: Path,
        source: FrameSource,
        sampling: Sampling,
        start: int,
        prompts: Sequence[Prompt],
    ) -> None:
        self.source, self._sampling, self._start, self._prompts = source, sampling, start, prompts
        if not isinstance(start, int | np.integer) or start < 0:
            raise ZoomNextError(f"There is no frame {start!r}. Frames are counted from 0.")
        (last,) = deque(takewhile(lambda x: x.number <= start, source.frames()), 1) or [None]
        if last is None or last.number != start:
            before = f", and the last before it is {last.number}" if last else ""
            raise ZoomNextError(f"{path} has no frame {start}{before}. Frames are counted from 0.")
        self._pixels = last.pixels()
        for prompt in prompts:
            prompt.check((self._pixels.shape[1], self._pixels.shape[0]))

    def predictions(
        self, stages: PromptStages, show: Callable[[int], object] = lambda _: None
    ) -> Iterator[Followed]:
        """`show` is told each frame's number, as the work comes to it."""
        picture = PromptedPicture(stages, self._pixels)
        prompted = [picture.outline(prompt) for prompt in self._prompts]
        forwards = Follower(stages, self._pixels, prompted)
        del picture
        with TemporaryFile() as file:
            waiting, backwards = _Waiting(file), deepcopy(forwards, {id(stages): stages})
            for frame in self._backwards():
                show(frame.number)
                try:
                    waiting.add(frame.number, backwards.step(frame.pixels()))
                except UnreadableFileError:
                    continue  # it fails again in its turn
            del backwards
            for frame in self._sampling.take(self.source.frames()):
                try:
                    pixels = frame.pixels()
                except UnreadableFileError as error:
                    yield frame, error
                    continue
                size = pixels.shape[1], pixels.shape[0]
                if frame.number > self._start:
                    show(frame.number)
                    outlines: Sequence[Outline | None] = forwards.step(pixels)
                else:
                    outlines = (
                        prompted
                        if frame.number == self._start
                        else waiting.take(frame.number, size)
                    )
                prediction = prediction_of(outlines, size)
                yield frame, replace(prediction, frame_number=frame.number, time=frame.time)

    def _backwards(self) -> Iterator[Frame]:
        end = self._start
        while held := deque(self._before(end), _HELD_FRAMES):
            end = held[0].number
            while held:
                yield held.pop()

    def _before(self, end: int) -> Iterable[Frame]:
        return self._sampling.take(takewhile(lambda x: x.number < end, self.source.frames()))


class _Waiting:
    """The earlier frames' outlines, on disk until their turn."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._places: dict[int, tuple[int, list[bool]]] = {}

    def add(self, number: int, outlines: _Outlines) -> None:
        self._places[number] = self._file.tell(), [x is not None for x in outlines]
        for outline in filter(None, outlines):
            np.save(self._file, [*outline.window, outline.confidence])
            np.save(self._file, outline.map.astype(np.float16))

    def take(self, number: int, size: tuple[int, int]) -> _Outlines:
        def read() -> Outline:
            *window, confidence = np.load(self._file).tolist()
            values = np.load(self._file).astype(np.float32)
            return Outline(Window(*map(int, window)), values, confidence, size)

        place, in_sight = self._places.pop(number, (0, []))
        self._file.seek(place)
        return [read() if x else None for x in in_sight]
