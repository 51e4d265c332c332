"""Doing a job's tasks in this process, be it the command's own or a cluster's worker."""

import struct
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import asdict
from itertools import groupby
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import Any, NamedTuple

from zoomnext.backends.interface import Backend, BackendChoice
from zoomnext.core.errors import UnreadableFileError
from zoomnext.core.threads import PixelBudget, file_threads, in_threads
from zoomnext.jobs.cutting import detections_in, tracked, with_camouflage_of
from zoomnext.jobs.drawing import Drawing, Piece, cause_of, draw_pieces
from zoomnext.jobs.tasks import Task
from zoomnext.media.frames import Frame, FrameSource
from zoomnext.objects.confidence import Calibration
from zoomnext.objects.prediction import Prediction
from zoomnext.objects.tracks import Tracker
from zoomnext.predict.clips import check_overlap
from zoomnext.predict.pipeline import Pipeline, Predicted, Tag, open_frames
from zoomnext.predict.reading import Reading
from zoomnext.predict.zoom import Zoom
from zoomnext.store.files import FileFrames, minimum_of
from zoomnext.store.maps import pack
from zoomnext.store.outputs import Staged
from zoomnext.survey.corrections import NOTHING_SAID
from zoomnext.survey.options import JobOptions
from zoomnext.survey.records import FileRecord, FrameRecord

_BYTES_IN_MEMORY = 20_000_000
_ENTRY = struct.Struct("<qqI")  # file, frame and length


class Maps:
    """One task's packed predictions. Those of a long video wait on disk."""

    def __init__(self, content: bytes = b"") -> None:
        self._file = SpooledTemporaryFile(_BYTES_IN_MEMORY)  # noqa: SIM115 (closed once read)
        self._file.write(content)

    def add(self, frame: FrameRecord, block: bytes) -> None:
        self._file.write(_ENTRY.pack(*frame.key, len(block)) + block)

    def __iter__(self) -> Iterator[tuple[int, int, bytes]]:
        with self._file as spooled:
            spooled.seek(0)
            while entry := spooled.read(_ENTRY.size):
                file, frame, length = _ENTRY.unpack(entry)
                yield file, frame, spooled.read(length)

    def __reduce__(self) -> tuple[Any, ...]:
        self._file.seek(0)
        return Maps, (self._file.read(),)


class Outcome(NamedTuple):
    """What a finished task leaves. It also crosses the network."""

    results: list[FileFrames]  # with the detections under the minimum confidence
    maps: Maps
    staged: list[Staged]


def failed(task: Task, weights: str, cause: str) -> Outcome:
    return Outcome(
        [(x._replace(weights=weights, failure=cause), []) for x in task.files], Maps(), []
    )


class _Run(Drawing):
    """One task on its way to its outcome."""

    def __init__(self, task: Task, options: JobOptions, out: Path, weights: str) -> None:
        super().__init__(options, out)
        new = {"weights": weights, "cut": options.cut_name, "failure": "", "warning": ""}
        self.files = [file._replace(**new) for file in task.files]  # type: ignore[arg-type]
        self.corrections, self.maps = task.corrections, Maps()
        self.tracker = None if task.kind == "picture" else Tracker()
        self.results: dict[int, list[FrameRecord]] = {file.id: [] for file in task.files}
        self.failures: dict[int, str] = {}

    def outcome(self) -> Outcome:
        results = [
            (x._replace(failure=self.failures[x.id]), [])
            if x.id in self.failures
            else (x, self.results[x.id])
            for x in self.files
        ]
        staged = [x for x in self.staged if x.output.file not in self.failures]
        return Outcome(results, self.maps, staged)


class _Tag(NamedTuple):
    run: _Run
    file: FileRecord
    reading: Reading


class VideoProcessor(ABC):
    """Videos' predictions, wherever they come from, are cut and drawn from what will be stored."""

    def __init__(
        self,
        weights: str,
        choice: BackendChoice,
        calibration: Calibration | None,
        budget: PixelBudget,
        options: JobOptions,
        out: Path,
    ) -> None:
        self.weights, self.choice, self.calibration = weights, asdict(choice), calibration
        self._options, self._out, self._budget = options, out, budget
        self._minimum = minimum_of(options, calibration)

    def process(
        self, tasks: Iterable[Task], show: Callable[[str], None] = lambda _: None
    ) -> Iterator[Outcome]:
        """One outcome for each task. `show` is told how far a video has come."""
        return (self._video(task, show) for task in tasks)

    @abstractmethod
    def _source(self, path: Path, members: Sequence[Path] | None) -> FrameSource: ...

    @abstractmethod
    def _predicted(
        self,
        source: FrameSource,
        tagged: Callable[[Frame], tuple[Tag, Reading]],
        show: Callable[[int], None],
    ) -> Iterator[Predicted[Tag]]: ...

    def _video(self, task: Task, show: Callable[[str], None]) -> Outcome:
        run = _Run(task, self._options, self._out, self.weights)
        paths = [Path(x.path) for x in task.files]
        path, members = (paths[0], None) if task.kind == "video" else (paths[0].parent, paths)

        def tagged(frame: Frame) -> tuple[_Tag, Reading]:
            file = run.files[frame.number if members else 0]
            return _Tag(run, file, reading := Reading(frame)), reading

        def show_frame(number: int) -> None:
            total = f" of {source.expected_frames:,}" if source.expected_frames else ""
            show(f"{path.name}: frame {number + 1:,}{total}")

        try:
            source = self._source(path, members)
            run.files = [x._replace(frame_rate=round(source.frame_rate, 6)) for x in run.files]
            run.pixel_aspect = lambda: source.pixel_aspect
            (_,) = self._runs(self._predicted(source, tagged, show_frame))
        except Exception as error:
            return failed(task, self.weights, cause_of(error))
        run.files = [x._replace(warning=source.damage or "") for x in run.files]
        return run.outcome()

    def _runs(self, predictions: Iterable[Predicted[_Tag]]) -> Iterator[_Run]:
        with closing(in_threads(self._cut, predictions, file_threads())) as cut:
            for run in draw_pieces((self._piece(*x) for x in cut), self._budget):
                assert isinstance(run, _Run)
                yield run

    def _cut(
        self, predicted: Predicted[_Tag]
    ) -> tuple[_Tag, tuple[FrameRecord, bytes, Prediction] | None]:
        tag, prediction = predicted
        try:
            if isinstance(prediction, UnreadableFileError):
                raise prediction
            block, prediction = pack(prediction)
            number = (prediction.frame_number or 0) if tag.file.is_video else 0
            seconds = None if prediction.time is None else round(prediction.time, 6)
            peak = round(float(prediction.outputs.get("presence", prediction.map).max()), 3)
            known = tag.run.corrections.get((tag.file.id, number))
            said = known.at_size(prediction.size, tag.file.orientation) if known else NOTHING_SAID
            with self._budget.holding(prediction.size[0] * prediction.size[1]):
                found = detections_in(prediction, self._options)
                if "camouflage" in self._options.format:
                    with suppress(UnreadableFileError):  # it is tried again, and named, at the end
                        found = with_camouflage_of(found, self._minimum, tag.reading.pixels)
            frame = FrameRecord(tag.file, number, prediction.size, seconds, peak, found, said)
            return tag, (frame, block, prediction)
        except Exception as error:
            tag.run.failures.setdefault(tag.file.id, cause_of(error))
            return tag, None

    def _piece(self, tag: _Tag, cut: tuple[FrameRecord, bytes, Prediction] | None) -> Piece:
        """Tracking is the one step that needs the frames' order."""
        run, pixels = tag.run, tag.reading.pixels
        if cut is None:
            return Piece(run, None, lambda: None, pixels)
        frame, block, prediction = cut
        frame = tracked(frame, self._minimum, run.tracker)
        run.maps.add(frame, block)
        run.results[tag.file.id].append(frame)
        shown = frame.with_found([x for x in frame.found if x.confidence >= self._minimum])
        return Piece(run, shown, lambda: prediction, pixels)


class Processor(VideoProcessor):
    """Tasks of any kind go through a model's pipeline."""

    def __init__(self, backend: Backend, weights: str, options: JobOptions, out: Path) -> None:
        """`weights` is their checksum."""
        check_overlap(options.overlap, backend.config.frames)
        zoom = Zoom.of(backend, weights, options.tiles, options.second_look)
        self._pipeline = Pipeline(backend, zoom, keep_pixels=options.needs_pixels)
        budget = self._pipeline.budget
        super().__init__(weights, backend.choice, backend.calibration, budget, options, out)

    def process(
        self, tasks: Iterable[Task], show: Callable[[str], None] = lambda _: None
    ) -> Iterator[Outcome]:
        for kind, group in groupby(tasks, lambda task: task.kind):
            if kind == "picture":
                runs = self._runs(self._pipeline.stills(x for y in group for x in self._files(y)))
            elif kind == "burst":
                screen = self._pipeline.screen_for(self.weights) if self._options.screen else None
                runs = self._runs(self._pipeline.bursts(map(self._files, group), screen))
            else:
                yield from super().process(group, show)
                continue
            yield from (run.outcome() for run in runs)

    def _files(self, task: Task) -> Iterator[tuple[_Tag, Reading]]:
        run = _Run(task, self._options, self._out, self.weights)
        for file in run.files:
            yield _Tag(run, file, reading := Reading(file.path)), reading

    def _source(self, path: Path, members: Sequence[Path] | None) -> FrameSource:
        spacing = self._pipeline.backend.config.frame_spacing
        return open_frames(path, members, self._options.sampling, spacing)

    def _predicted(
        self,
        source: FrameSource,
        tagged: Callable[[Frame], tuple[Tag, Reading]],
        show: Callable[[int], None],
    ) -> Iterator[Predicted[Tag]]:
        def frames() -> Iterator[tuple[Tag, Reading]]:
            for frame in options.sampling.take(source.frames()):
                show(frame.number)
                yield tagged(frame)

        options, spacing = self._options, self._pipeline.backend.config.frame_spacing
        stride = options.sampling.stride(source.frame_rate, spacing)
        return self._pipeline.clips(frames(), options.overlap, stride)
