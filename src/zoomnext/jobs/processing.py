"""Doing a job's tasks in this process, be it the command's own or a cluster's worker."""

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack, closing
from dataclasses import asdict
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from zoomnext.backends.interface import Backend
from zoomnext.core.errors import UnreadableFileError
from zoomnext.core.threads import file_threads, in_threads
from zoomnext.jobs.job_options import JobOptions
from zoomnext.jobs.pieces import Piece, cause_of, render_pieces
from zoomnext.jobs.record import Entry, Outcome
from zoomnext.jobs.rendering import Rendering
from zoomnext.jobs.store import Store, Stored, pack
from zoomnext.jobs.tasks import Task, file_bytes
from zoomnext.predict.clips import check_overlap
from zoomnext.predict.pipeline import Pipeline, Predicted, open_frames
from zoomnext.predict.reading import Reading


class _Place(NamedTuple):
    rendering: Rendering
    place: int
    reading: Reading


class Processor:
    """Tasks go through the pipeline into the store, and are rendered from what was stored."""

    def __init__(self, backend: Backend, weights: str, options: JobOptions, out: Path) -> None:
        """`weights` is their checksum."""
        check_overlap(options.overlap, backend.config.frames)
        self._pipeline = Pipeline(
            backend, second_look=options.second_look, keep_pixels=options.needs_pixels
        )
        self._weights, self._options, self._out = weights, options, out

    @property
    def choice(self) -> dict[str, str]:
        return asdict(self._pipeline.backend.choice)

    def process(
        self, tasks: Iterable[Task], show: Callable[[str], None] = lambda _: None
    ) -> Iterator[Outcome]:
        """One outcome for each task. `show` is told how far a video has come."""
        pipeline = self._pipeline
        for kind, group in groupby(tasks, lambda task: task.kind):
            if kind == "picture":
                yield from self._outcomes(pipeline.stills(x for y in group for x in self._files(y)))
            elif kind == "burst":
                yield from self._outcomes(pipeline.bursts(map(self._files, group)))
            else:
                yield from (self._video(task, show) for task in group)

    def _files(self, task: Task) -> Iterator[tuple[_Place, Reading]]:
        rendering = Rendering(task, self._options, self._out, self._weights)
        for place, reading in enumerate(map(Reading, task.files)):
            yield _Place(rendering, place, reading), reading

    def _video(self, task: Task, show: Callable[[str], None]) -> Outcome:
        options, spacing = self._options, self._pipeline.backend.config.frame_spacing
        rendering = Rendering(task, options, self._out, self._weights)

        def frames() -> Iterator[tuple[_Place, Reading]]:
            total = f" of {source.expected_frames:,}" if source.expected_frames else ""
            for frame in options.sampling.take(source.frames()):
                show(f"{Path(task.path).name}: frame {frame.number + 1:,}{total}")
                yield _Place(rendering, frame.number, reading := Reading(frame)), reading

        def about_video() -> Entry:
            entry = Entry(looks=[], frame_rate=round(source.frame_rate, 6))
            if source.damage:
                entry["warning"] = source.damage
            if taken := getattr(source, "taken", None):  # a folder's frames have their own
                entry["taken"] = taken.isoformat()
            return entry

        try:
            files = task.files if task.frames else None
            source = open_frames(Path(task.path), files, options.sampling, spacing)
            rendering.about_video = about_video
            rendering.timing = lambda: (source.frame_rate, source.pixel_aspect)
            stride = options.sampling.stride(source.frame_rate, spacing)
            predictions = self._pipeline.clips(frames(), options.overlap, stride)
            (outcome,) = self._outcomes(predictions, frame_rate=source.frame_rate)
        except Exception as error:
            return rendering.abandon(cause_of(error))
        return outcome

    def _outcomes(
        self, predictions: Iterable[Predicted[_Place]], **about: Any
    ) -> Iterator[Outcome]:
        with closing(self._stored(predictions, about)) as pieces:
            yield from render_pieces(pieces, self._options.cut, self._pipeline.budget)

    def _stored(
        self, predictions: Iterable[Predicted[_Place]], about: dict[str, Any]
    ) -> Generator[Piece, None, None]:
        """A task's file is closed before the next task's first piece, and so before its outcome."""
        store = Store(self._out)
        packed = in_threads(_packed, predictions, file_threads())
        for rendering, own in groupby(packed, lambda pair: pair[1].rendering):
            with ExitStack() as stack:
                add = None
                for block, piece in own:
                    if piece.stored:
                        facts = {"calibration": piece.stored.prediction.calibration, **about}
                        add = add or stack.enter_context(store.writing(rendering.task, facts))
                        add(block)
                    yield piece


def _packed(predicted: Predicted[_Place]) -> tuple[bytes, Piece]:
    (rendering, place, reading), prediction = predicted
    if isinstance(prediction, UnreadableFileError):
        rendering.failures[place] = prediction.cause
        return b"", Piece(rendering, None, reading.pixels)
    taken = reading.taken.isoformat() if reading.taken else None
    block, stored = pack(Stored(place, prediction, file_bytes(rendering.task.file(place)), taken))
    return block, Piece(rendering, stored, reading.pixels)
