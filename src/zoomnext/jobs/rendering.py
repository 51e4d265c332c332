"""From predictions to a task's pictures and entries, for `predict`, `render` and the page alike."""

import json
import os
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np
from PIL import Image

from zoomnext.core.errors import UnreadableFileError
from zoomnext.jobs.corrected import corrected_result
from zoomnext.jobs.job_options import FINDS, JobOptions
from zoomnext.jobs.looks import LONGEST_JPEG_SIDE, labelme_draft, look_of, peak_of
from zoomnext.jobs.naming import LABELME
from zoomnext.jobs.originals import unchanged
from zoomnext.jobs.outputs import TaskFiles
from zoomnext.jobs.record import Entry, Look, Outcome, failed
from zoomnext.jobs.stamps import corrections_by_place, stamps_with
from zoomnext.jobs.store import Stored
from zoomnext.jobs.tasks import Task
from zoomnext.media.pictures import write_picture
from zoomnext.objects.result import Result
from zoomnext.objects.tracks import Tracker

Made = TypeVar("Made")
_Maker = Callable[[], Image.Image | str | Path]  # a picture, a text, or a file to copy


class Drawn(NamedTuple):
    place: int
    taken: str | None
    time: float
    look: Look
    names: list[str]
    overlay: Image.Image | None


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
        self._stamps = stamps_with(options, self._corrections)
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
        self.about_video: Callable[[], Entry] = lambda: Entry(looks=[])  # asked at its end
        self.timing: Callable[[], tuple[float, Fraction]]  # frames a second, and a pixel's shape

    def draw(self, stored: Stored, result: Result, pixels: Callable[[], np.ndarray]) -> Drawn:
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
            overlay = self._unless_unread(result.draw)
        self.failures.pop(stored.place, None)  # an earlier run's
        return Drawn(stored.place, stored.taken, result.time or 0, look, names, overlay)

    def finish(self, frames: Iterable[Drawn]) -> Outcome:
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

    def _filmed(self, frames: Iterable[Drawn]) -> Iterator[Drawn]:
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
