"""One video file or folder of frames, from its first frame to its last output."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from zoomnext.backends.interface import Backend
from zoomnext.core.errors import UnreadableFileError
from zoomnext.core.threads import file_threads, in_threads
from zoomnext.jobs.folder import fingerprint, frame_name, remove_outputs
from zoomnext.jobs.outcomes import Entry, Look, Outcome
from zoomnext.jobs.saving import drawn, look_of, save_outputs
from zoomnext.jobs.settings import JobOptions
from zoomnext.jobs.tasks import Task
from zoomnext.media.frames import Frame, FrameFolder
from zoomnext.media.views import Views
from zoomnext.objects.result import Result
from zoomnext.predict.clips import map_frames
from zoomnext.predict.inputs import view
from zoomnext.predict.second_look import look_again

_Sized = tuple[Frame, tuple[int, int]]


class _Saved(NamedTuple):
    number: int
    time: float
    look: Look
    written: dict[str, int]
    overlay: Image.Image | None


class VideoRun:
    """Decoding, viewing, inference, drawing and encoding run side by side.

    A folder's frames are files of their own: each keeps its name and has its own entry.
    """

    def __init__(self, task: Task, runtime: Backend, settings: JobOptions, out: Path) -> None:
        from zoomnext.media.videos import VideoFile  # pictures need not wait for PyAV

        self._task, self._runtime, self._settings, self._out = task, runtime, settings, out
        self._unreadable: dict[int, str] = {}
        self._source: FrameFolder | VideoFile
        if task.kind == "video":
            self._source = VideoFile(Path(task.path))
        else:
            rate = settings.sampling.folder_rate(runtime.config.frame_spacing)
            self._source = FrameFolder([Path(task.path, file) for file, _ in task.frames], rate)

    def run(self, show: Callable[[str], None]) -> Outcome:
        task, source, settings = self._task, self._source, self._settings
        stride = settings.sampling.stride(source.frame_rate, self._runtime.config.frame_spacing)
        maps = map_frames(self._runtime, self._readable(), settings.overlap, stride)
        looks: dict[int, Look] = {}
        written: dict[str, int] = {}
        saved_frames = in_threads(self._save, maps, file_threads())
        with closing(saved_frames):  # after a fault, nothing may still be writing
            for saved in self._into_overlay(saved_frames):
                looks[saved.number] = saved.look
                written |= saved.written
                total = f" of {source.expected_frames:,}" if source.expected_frames else ""
                show(f"{Path(task.path).name}: frame {saved.number + 1:,}{total}")
        if "overlay" in settings.save and looks:
            if settings.only_finds and not any(look["objects"] for look in looks.values()):
                remove_outputs(self._out, ["overlay"], task.kind, task.name, ())
            else:
                written[self._overlay] = fingerprint(self._out / self._overlay)
        return Outcome(task, self._entries(looks), written)

    @property
    def _overlay(self) -> str:
        return f"overlay/{self._task.name}.mp4"

    def _readable(self) -> Iterator[tuple[_Sized, Views]]:
        frames = self._settings.sampling.take(self._source.frames())
        return filter(None, in_threads(self._view, frames, file_threads()))

    def _view(self, frame: Frame) -> tuple[_Sized, Views] | None:
        try:
            viewed = view(frame.path or frame.pixels(), self._runtime)
        except UnreadableFileError as error:
            if frame.path is None:
                raise
            self._unreadable[frame.number] = error.cause
            return None
        return (frame, viewed.size), viewed.views

    def _save(self, mapped: tuple[_Sized, np.ndarray]) -> _Saved:
        (frame, size), network_map = mapped
        task, settings, pixels = self._task, self._settings, cache(frame.pixels)
        if settings.second_look:
            network_map = look_again(self._runtime, network_map, pixels)
        result = Result(network_map, size).with_threshold(settings.threshold, settings.min_area)
        look = look_of(result, settings)
        if frame.path:
            name = task.frames[frame.number][1]
        else:
            name = frame_name(task.name, frame.number)
            look["frame_number"], look["time"] = frame.number, round(frame.time, 6)
        kinds = tuple(kind for kind in settings.save if kind != "overlay")
        written = save_outputs(
            result, pixels, name, frame.path, out=self._out, settings=settings, kinds=kinds
        )
        overlay = drawn("overlay", result, pixels) if "overlay" in settings.save else None
        return _Saved(frame.number, frame.time, look, written, overlay)

    def _into_overlay(self, frames: Iterator[_Saved]) -> Iterator[_Saved]:
        from zoomnext.media.videos import writing_video

        source, add = self._source, None
        with ExitStack() as stack:

            def encode(saved: _Saved) -> _Saved:
                nonlocal add
                if saved.overlay is not None:
                    if add is None:
                        interval = self._settings.sampling.interval(source.frame_rate)
                        aspect = source.pixel_aspect
                        path = self._out / self._overlay
                        add = stack.enter_context(
                            writing_video(path, saved.overlay.size, interval, aspect)
                        )
                    add(saved.overlay, saved.time)
                return saved

            yield from in_threads(encode, frames, 1)

    def _entries(self, looks: dict[int, Look]) -> list[Entry]:
        if self._task.kind == "video":
            entry = Entry(looks=list(looks.values()), frame_rate=round(self._source.frame_rate, 6))
            if self._source.damage:
                entry["warning"] = self._source.damage
            return [entry]
        return [
            Entry(looks=[looks[number]], frame_file=file)
            if number in looks
            else Entry(looks=[], frame_file=file, failure=self._unreadable[number])
            for number, (file, _) in enumerate(self._task.frames)
            if number in looks or number in self._unreadable
        ]
