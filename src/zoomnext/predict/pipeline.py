"""The one way from pictures to predictions, for the command, the API, the page and `eval`."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import tee
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import numpy as np

from zoomnext.backends.interface import Backend
from zoomnext.backends.screen_backends import ScreenBackends, open_screen_backends
from zoomnext.core.errors import UnreadableFileError, fault_of_one_file
from zoomnext.core.threads import PixelBudget, file_threads, in_threads
from zoomnext.media.frames import Frame, FrameFolder, Sampling
from zoomnext.media.pixels import Picture
from zoomnext.media.views import Views
from zoomnext.objects.prediction import Prediction
from zoomnext.predict.bursts import Mapped, map_bursts
from zoomnext.predict.clips import check_overlap, map_frames, map_stills
from zoomnext.predict.reading import Reading
from zoomnext.predict.screen import Screen, can_screen
from zoomnext.predict.zoom import Zoom, look_closer

if TYPE_CHECKING:
    from zoomnext.media.videos import VideoFile

Tag = TypeVar("Tag")  # whatever the caller wants back beside each prediction
Tagged = tuple[Tag, Picture | Frame | Reading]
Predicted = tuple[Tag, Prediction | UnreadableFileError]
_Maps = Callable[[Iterator[tuple[Reading, Views]]], Iterator[tuple[Reading, np.ndarray]]]

PIXELS_AT_WORK = 50_000_000  # being decoded or drawn at once; a larger picture goes alone
_BYTES_WAITING = 300_000_000  # decoded pictures between reading and drawing; others are read twice
_NOT_NUMBERS = (
    "the model gave values that are not numbers. Use --precision fp32; if that does not help, "
    "the weights are damaged"
)


class Pipeline:
    """Reading, the network and zooming overlap, and hold only a few pictures at once.

    Predictions come in the pictures' order. A picture that fails gives its error in its place, and
    the others go on. `keep_pixels` is for a caller that will ask each `Reading` for them.
    """

    def __init__(
        self, backend: Backend, zoom: Zoom | None = None, *, keep_pixels: bool = False
    ) -> None:
        self.backend, self._zoom, self._keep_pixels = backend, zoom or Zoom(), keep_pixels
        self.budget = PixelBudget(PIXELS_AT_WORK)
        waiting = 3 * (file_threads() + 1) + backend.batch_size * (backend.streams + 2)
        waiting += backend.config.context
        self._largest_kept = _BYTES_WAITING // waiting

    def stills(self, pictures: Iterable[Tagged[Tag]]) -> Generator[Predicted[Tag], None, None]:
        """Each picture by itself."""
        return self._predict(pictures, partial(map_stills, self.backend), self._zoom)

    def clips(
        self, frames: Iterable[Tagged[Tag]], overlap: int = 0, stride: int = 1
    ) -> Generator[Predicted[Tag], None, None]:
        """One video's frames, which a video model reads as clips."""
        check_overlap(overlap, self.backend.config.frames)
        network = partial(map_frames, self.backend, overlap=overlap, stride=stride)
        return self._predict(
            frames, network, self._zoom.for_frames, in_clips=self.backend.config.frames > 1
        )

    def bursts(
        self, bursts: Iterable[Iterable[Tagged[Tag]]], screen: ScreenBackends | None = None
    ) -> Generator[Predicted[Tag], None, None]:
        """Many bursts as one stream, since most are too short to keep the cores busy.

        They are screened with a `screen`, as `screen_for` gives it.
        """

        def numbered() -> Iterator[tuple[Tag, Reading]]:
            for number, burst in enumerate(bursts):
                for tag, picture in burst:
                    reading = _reading_of(picture)
                    reading.burst = number
                    yield tag, reading

        if screen:
            return self._screened(numbered(), Screen(screen, self.budget))
        return self._predict(numbered(), partial(map_stills, self.backend), self._zoom.for_frames)

    def screen_for(self, checksum: str) -> ScreenBackends | None:
        """None if the weights with that checksum are not screened here."""
        if not can_screen(self.backend.choice.device, checksum, self._zoom):
            return None
        return open_screen_backends(self.backend.choice.precision, self.backend.streams)

    def _screened(
        self, pictures: Iterable[tuple[Tag, Reading]], screen: Screen
    ) -> Generator[Predicted[Tag], None, None]:
        ahead, behind = tee(pictures)
        for mapped, (tag, _) in zip(screen.map(x for _, x in ahead), behind, strict=True):
            if isinstance(mapped, UnreadableFileError):
                yield tag, mapped
            else:
                yield tag, self._prediction(mapped, zoom=Zoom(), in_clips=False)

    def _predict(
        self, pictures: Iterable[Tagged[Tag]], maps: _Maps, zoom: Zoom, *, in_clips: bool = False
    ) -> Generator[Predicted[Tag], None, None]:
        tags: deque[Tag] = deque()
        faults: deque[UnreadableFileError | None] = deque()  # None: it is in the network

        def readings() -> Iterator[Reading]:
            for tag, picture in pictures:
                tags.append(tag)
                yield _reading_of(picture)

        def readable() -> Iterator[tuple[Reading, Views]]:
            view = partial(self._view, keep=self._keep_pixels or zoom.is_on)
            for viewed in in_threads(view, readings(), file_threads()):
                if isinstance(viewed, UnreadableFileError):
                    faults.append(viewed)
                else:
                    faults.append(None)
                    yield viewed

        finish = partial(self._prediction, zoom=zoom, in_clips=in_clips)
        mapped: Iterator[Mapped[Reading]]
        if self.backend.config.presence:
            mapped = map_bursts(self.backend, readable(), _burst_of)
        else:
            mapped = ((reading, values, {}) for reading, values in maps(readable()))
        threads = self.backend.streams
        predictions = in_threads(finish, mapped, threads) if zoom.is_on else map(finish, mapped)
        for prediction in predictions:
            while fault := faults.popleft():
                yield tags.popleft(), fault
            yield tags.popleft(), prediction
        yield from zip(tags, filter(None, faults), strict=True)

    def _view(self, reading: Reading, *, keep: bool) -> tuple[Reading, Views] | UnreadableFileError:
        try:
            return reading, reading.views(self.backend, self.budget, self._largest_kept * keep)
        except Exception as error:
            return fault_of_one_file(reading.path or "the picture", error)

    def _prediction(
        self, mapped: Mapped[Reading], *, zoom: Zoom, in_clips: bool
    ) -> Prediction | UnreadableFileError:
        reading, values, outputs = mapped
        name = reading.path or "the picture"
        if not all(np.isfinite(x).all() for x in (values, *outputs.values())):
            return UnreadableFileError(name, _NOT_NUMBERS)
        first = Prediction(
            values,
            reading.size,
            outputs,
            self.backend.calibration,
            frame_number=reading.frame.number if reading.frame else None,
            time=reading.frame.time if reading.frame else None,
        )
        if not zoom.is_on:
            return first
        try:
            with self.budget.holding(reading.size[0] * reading.size[1]):
                close_ups = look_closer(self.backend, zoom, first, reading.pixels, in_clip=in_clips)
        except (UnreadableFileError, MemoryError) as error:
            return fault_of_one_file(name, error)
        if not all(np.isfinite(x.map + (x.confidence or 0)).all() for x in close_ups):
            return UnreadableFileError(name, _NOT_NUMBERS)
        return replace(first, close_ups=close_ups)


def open_frames(
    path: Path, files: Sequence[Path] | None, sampling: Sampling, spacing: float | None
) -> "FrameFolder | VideoFile":
    """A folder's `files` as a video, or else the video file."""
    if files is not None:
        sampling.check_folder(path)
        return FrameFolder(files, sampling.folder_rate(spacing))
    from zoomnext.media.videos import VideoFile  # pictures need not wait for PyAV

    return VideoFile(path)


def _burst_of(reading: Reading) -> object:
    """Outside a burst, something that equals nothing else."""
    return object() if reading.burst is None else reading.burst


def _reading_of(picture: Picture | Frame | Reading) -> Reading:
    return picture if isinstance(picture, Reading) else Reading(picture)
