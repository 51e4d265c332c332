"""From predictions to a task's pictures and entries, for `predict`, `render` and the page alike."""

import errno
import hashlib
import json
import os
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing
from fractions import Fraction
from functools import cache, partial
from itertools import groupby
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np
from PIL import Image

from zoomnext.core.errors import UnreadableFileError, ZoomNextError, fault_of_one_file
from zoomnext.core.threads import PixelBudget, file_threads, in_threads
from zoomnext.jobs.corrected import corrected_result
from zoomnext.jobs.corrections import Correction, corrections_of
from zoomnext.jobs.drawing import LONGEST_JPEG_SIDE, labelme_draft, look_of, peak_of
from zoomnext.jobs.naming import LABELME
from zoomnext.jobs.options import FINDS, JobOptions
from zoomnext.jobs.originals import unchanged
from zoomnext.jobs.outputs import TaskFiles
from zoomnext.jobs.record import Entry, Look, Outcome, failed
from zoomnext.jobs.store import Stored
from zoomnext.jobs.tasks import Task
from zoomnext.media.pictures import write_picture
from zoomnext.objects.cut import Cut
from zoomnext.objects.individuals import Individual, find_individuals
from zoomnext.objects.result import Result, cut_prediction
from zoomnext.objects.tracks import Tracker

Made = TypeVar("Made")
_Maker = Callable[[], Image.Image | str | Path]  # a picture, a text, or a file to copy
_RENDERER = 1  # raise it when the same prediction is drawn or counted in another way
# Windows reports a path of over 260 characters as one that is not found.
_FAULTS_OF_A_NAME = {errno.ENAMETOOLONG, errno.EINVAL, errno.EILSEQ, errno.EISDIR, errno.ENOENT}
_FAULTS_OF_A_NAME |= {errno.ENOTDIR, errno.EEXIST}


def stamps_of(task: Task, options: JobOptions, out: Path) -> tuple[str, str]:
    """What `Outcome.drawn_with` and `rendered_with` must be for the task to be up to date."""
    return _stamps(options, corrections_by_place(task, out))


def corrections_by_place(task: Task, out: Path) -> dict[int, Correction]:
    return {
        place if frame is None else frame: correction
        for place, own in enumerate(corrections_of(out, task.files))
        for frame, correction in own.items()
    }


def _stamps(options: JobOptions, corrections: dict[int, Correction]) -> tuple[str, str]:
    marked = [
        (x, y.marks, y.complete) for x, y in sorted(corrections.items()) if y.marks or y.complete
    ]
    pictures = (_RENDERER, options.cut, *marked)
    by_task = [name for name in options.format if name in (LABELME, "coco", "csv", "camouflage")]
    return _digest(pictures), _digest((pictures, options.save, by_task, options.only_finds))


def _digest(values: object) -> str:
    return hashlib.sha256(repr(values).encode()).hexdigest()[:12]


class Rendering:
    """One task on its way to its outcome. Whoever feeds it fills in what only they know."""

    def __init__(
        self,
        task: Task,
        options: JobOptions,
        out: Path,
        weights: str,
        earlier: Outcome | None = None,
    ) -> None:
        self.task, self._options, self._out, self._weights = task, options, out, weights
        self._corrections = corrections_by_place(task, out)
        self._stamps = _stamps(options, self._corrections)
        still_right = earlier is not None and earlier.drawn_with == self._stamps[0]
        self._files = TaskFiles(
            out, task, earlier.written if earlier else {}, still_right=still_right
        )
        self._film = f"overlay/{task.name}.mp4" if task.is_video else None
        self._films = bool(
            self._film and "overlay" in options.save and not self._files.keep(self._film)
        )
        self._unread: dict[str, None] = {}
        self._found = False
        self._copy: dict[str, _Maker] = {}
        self.tracker = None if task.kind == "picture" else Tracker()
        self.failures: dict[int, str] = {}  # by place
        self.about_video: Callable[[], Entry] = lambda: Entry(
            looks=[]
        )  # asked after its last frame
        self.timing: Callable[[], tuple[float, Fraction]]  # frames a second, and a pixel's shape

    def draw(self, stored: Stored, result: Result, pixels: Callable[[], np.ndarray]) -> "_Drawn":
        """In any thread. What needs a picture that cannot be read is left out, and noted."""
        task, options = self.task, self._options
        measures = "camouflage" in options.format and result.individuals
        picture = self._unless_unread(pixels) if measures else None
        look = look_of(result, stored.prediction.size, options, picture)
        name = task.output_name(stored.place)
        if task.kind == "video":
            look["frame_number"], look["time"] = stored.place, round(result.time or 0, 6)
        if not look["objects"]:
            look["peak"] = peak_of(stored.prediction)
        # The record keeps the model's own word, so that a correction can be taken back.
        result = corrected_result(result, self._corrections.get(stored.place))
        if result.individuals:
            self._found = True
        wanted: dict[str, _Maker] = {}
        if result.individuals or not options.only_finds:
            wanted = self._outputs(name, stored, result, pixels)
        if result.individuals and FINDS in options.save:
            source = task.file(stored.place)
            if task.kind == "video":  # once, when it ends
                self._copy = {
                    f"{FINDS}/{task.name}{source.suffix}": partial(unchanged, source, stored)
                }
            else:
                wanted[f"{FINDS}/{name}{source.suffix}"] = partial(unchanged, source, stored)
        names, overlay = self._written(wanted), None
        if self._films:
            overlay = self._unless_unread(lambda: result.draw())
        self.failures.pop(stored.place, None)  # an earlier run's
        return _Drawn(stored.place, stored.taken, result.time or 0, look, names, overlay)

    def finish(self, frames: Iterable["_Drawn"]) -> Outcome:
        """Takes them in order."""
        task, names = self.task, []
        entries: dict[int, Entry] = {}
        for frame in self._filmed(frames):
            names += frame.names
            place = 0 if task.kind == "video" else frame.place
            entry = entries.setdefault(place, Entry(looks=[]))
            entry["looks"].append(frame.look)
            if frame.taken:
                entry["taken"] = frame.taken
        if (
            self._film
            and "overlay" in self._options.save
            and (self._found or not self._options.only_finds)
        ):
            names += [] if self._films and self._unread else [self._film]
        if task.kind == "video":
            if self.failures:
                return self.abandon(self.failures[min(self.failures)])
            entries[0] = self.about_video() | entries[0]
            names += self._written(self._copy)
        entries |= {place: Entry(looks=[], failure=cause) for place, cause in self.failures.items()}
        for place in entries if task.frames else ():
            entries[place]["frame_file"] = task.frames[place][0]
        return self._outcome([entries[place] for place in sorted(entries)], names)

    def abandon(self, cause: str) -> Outcome:
        """The task fails as a whole."""
        return self._outcome(failed(self.task, cause).entries, [])

    def _outcome(self, entries: list[Entry], names: list[str]) -> Outcome:
        written = self._files.settle(names)
        drawn_with, rendered_with = self._stamps
        return Outcome(
            self.task,
            entries,
            written,
            self._weights,
            drawn_with,
            "" if self._unread else rendered_with,
            tuple(self._unread),
            tuple(self._files.edited),
        )

    def _outputs(
        self, name: str, stored: Stored, result: Result, pixels: Callable[[], np.ndarray]
    ) -> dict[str, _Maker]:
        """How to make each of one picture's files."""
        outputs: dict[str, _Maker] = {}
        for kind in self._options.save:
            is_jpeg = kind == "overlay" and max(stored.prediction.size) <= LONGEST_JPEG_SIDE
            if kind != FINDS and not (kind == "overlay" and self._film):
                file = f"{kind}/{name}.{'jpg' if is_jpeg else 'png'}"
                outputs[file] = partial(result.draw, kind)
        if LABELME in self._options.format:
            label, picture = f"{LABELME}/{name}.json", self.task.file(stored.place)
            if self.task.kind == "video":  # a frame has no file for its label to point to
                picture = self._out / f"{LABELME}/{name}.jpg"
                outputs[f"{LABELME}/{name}.jpg"] = lambda: Image.fromarray(pixels())
            size = stored.prediction.size
            outputs[label] = lambda: json.dumps(
                labelme_draft(result, size, picture, self._out / label)
            )
        return outputs

    def _written(self, wanted: dict[str, _Maker]) -> list[str]:
        return [x for x, make in wanted.items() if self._files.keep(x) or self._write(x, make)]

    def _write(self, name: str, make: _Maker) -> bool:
        if (content := self._unless_unread(make)) is not None:
            with self._files.writing(name) as path:
                if isinstance(content, str):
                    path.write_text(content, encoding="ascii")
                elif isinstance(content, Path):
                    shutil.copyfile(content, path)  # not its permissions: a card is read-only
                    os.utime(path, ns=(content.stat().st_atime_ns, content.stat().st_mtime_ns))
                else:
                    write_picture(path, content)
        return content is not None

    def _unless_unread(self, make: Callable[[], Made]) -> Made | None:
        try:
            return make()
        except UnreadableFileError as error:
            self._unread[str(error)] = None
            return None

    def _filmed(self, frames: Iterable["_Drawn"]) -> Iterator["_Drawn"]:
        """Passes the frames on, and encodes their overlays as one video."""
        add = None
        with ExitStack() as stack:
            for frame in frames:
                if frame.overlay is not None and self._film:
                    if add is None:
                        from zoomnext.media.videos import writing_video

                        rate, aspect = self.timing()
                        path = stack.enter_context(self._files.writing(self._film))
                        interval = self._options.sampling.interval(rate)
                        add = stack.enter_context(
                            writing_video(path, frame.overlay.size, interval, aspect)
                        )
                    add(frame.overlay, frame.time)
                yield frame


class Piece(NamedTuple):
    """One picture or frame to render. Without `stored`, it failed and its task has been told."""

    rendering: Rendering
    stored: Stored | None
    pixels: Callable[[], np.ndarray]


class _Drawn(NamedTuple):
    place: int
    taken: str | None
    time: float
    look: Look
    names: list[str]
    overlay: Image.Image | None


def render_pieces(pieces: Iterable[Piece], cut: Cut, budget: PixelBudget) -> Iterator[Outcome]:
    """One outcome for each run of pieces that share a task. Tasks overlap in the threads."""

    def guarded(work: Callable[[Stored], Made], piece: Piece) -> Made | None:
        if (stored := piece.stored) is None:
            return None
        try:
            with budget.holding(stored.prediction.size[0] * stored.prediction.size[1]):
                return work(stored)
        except Exception as error:
            piece.rendering.failures[stored.place] = cause_of(error)
            return None

    def count(piece: Piece) -> tuple[Piece, list[Individual] | None]:
        return piece, guarded(lambda stored: find_individuals(stored.prediction, cut), piece)

    def in_turn() -> Iterator[tuple[Piece, list[Individual] | None]]:
        """Tracking is the one step that needs the frames' order."""
        for piece, individuals in counted:
            if individuals is not None and piece.stored and (tracker := piece.rendering.tracker):
                individuals = tracker.numbered(individuals, piece.stored.prediction.time)
            yield piece, individuals

    def draw(pair: tuple[Piece, list[Individual] | None]) -> tuple[Rendering, _Drawn | None]:
        piece, individuals = pair

        def work(stored: Stored) -> _Drawn:
            pixels = cache(piece.pixels)
            result = cut_prediction(stored.prediction, cut, pixels)
            result.individuals = individuals or []
            return piece.rendering.draw(stored, result, pixels)

        return piece.rendering, None if individuals is None else guarded(work, piece)

    # After a fault, nothing may still be writing.
    with (
        closing(in_threads(count, pieces, file_threads())) as counted,
        closing(in_threads(draw, in_turn(), file_threads())) as frames,
    ):
        for rendering, own in groupby(frames, lambda frame: frame[0]):
            yield rendering.finish(frame for _, frame in own if frame)


def cause_of(error: Exception) -> str:
    """A fault that the next file would meet too, such as a full disk, is raised again."""
    if isinstance(error, OSError) and error.errno in _FAULTS_OF_A_NAME:
        return (
            f"its results cannot be saved under its name ({error.strerror}). Rename it, or give "
            "--out a shorter path"
        )
    if isinstance(error, OSError) and error.errno:
        raise error
    if isinstance(error, ZoomNextError) and not isinstance(error, UnreadableFileError):
        raise error
    return fault_of_one_file("", error).cause
