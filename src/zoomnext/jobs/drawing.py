"""The pictures that a job writes of its frames: which ones, and making them."""

import hashlib
import json
import os
import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from zoomnext.core.errors import UnreadableFileError, ZoomNextError, fault_of_one_file
from zoomnext.core.threads import PixelBudget, file_threads, in_threads
from zoomnext.jobs.originals import copy_name, original
from zoomnext.media.bare_jpeg import bare_jpeg
from zoomnext.media.pixels import Picture
from zoomnext.objects.cut import Cut
from zoomnext.objects.individuals import ANIMAL
from zoomnext.objects.prediction import Prediction
from zoomnext.objects.result import Result
from zoomnext.reports.labelme import labelme_draft
from zoomnext.store.outputs import COPY, Output, Staged, fingerprint, staging
from zoomnext.survey.options import FINDS, LABELME, JobOptions
from zoomnext.survey.privacy import SHARED, WITHHELD, holds_people, is_withheld
from zoomnext.survey.records import FileRecord, FrameRecord

NO_MAP = "no map is stored for it"
_LONGEST_JPEG_SIDE = 65_500
_RENDERER = 2  # raise it when the same detections are drawn in another way
Recipes = dict[str, str]  # by the outputs' names


class FrameResult(Result):
    """A job's frame as a `Result`. Its map is read only if something needs it."""

    def __init__(
        self,
        frame: FrameRecord,
        cut: Cut,
        prediction: Callable[[], Prediction | None],
        pixels: Callable[[], np.ndarray],
        canvas: Callable[[], Image.Image] | None = None,
    ) -> None:
        self._own_canvas = canvas
        self._cut, self._pixels, self._size, self._stored = cut, pixels, frame.size, prediction
        self.file, self._path = frame.file.name, frame.file.path
        self.frame_number = (
            frame.file.place if frame.file.kind == "sequence" else frame.frame_number
        )
        self.time = frame.seconds
        self.individuals = list(frame.detections)

    @cached_property
    def _prediction(self) -> Prediction:  # type: ignore[override]
        if (prediction := self._stored()) is None:
            raise UnreadableFileError(self._path, NO_MAP)
        return prediction

    def _canvas(self, given: Picture | None) -> Image.Image:
        return self._own_canvas() if self._own_canvas and given is None else super()._canvas(given)


def outputs_of_frame(frame: FrameRecord, options: JobOptions) -> Recipes:
    """A recipe changes when its output's content would."""
    if options.only_finds and not frame.detections:
        return {}
    file, outputs = frame.file, {}
    stem = f"{file.stem}/{frame.number:06}" if file.is_video else file.stem
    drawn = _recipe(frame)
    is_private = is_withheld(frame, options)
    for kind in (x for x in options.save if not (is_private and x in SHARED)):
        is_jpeg = kind == "overlay" and max(frame.size) <= _LONGEST_JPEG_SIDE
        if kind != FINDS and not (kind == "overlay" and file.film):
            of_map = kind in ("probability", "uncertainty")
            outputs[f"{kind}/{stem}.{'jpg' if is_jpeg else 'png'}"] = (
                f"{file.weights[:12]} {file.orientation}" if of_map else drawn
            )
    if LABELME in options.format:
        if file.is_video:  # a frame has no file for its label to point to
            outputs[f"{LABELME}/{stem}.jpg"] = COPY
        categories = [(x.box, x.category) for x in frame.detections if x.category != ANIMAL]
        outputs[f"{LABELME}/{stem}.json"] = _digest((drawn, file.path, *categories))
    return outputs


def outputs_of_files(
    frames: Sequence[FrameRecord], options: JobOptions
) -> dict[str, tuple[FileRecord, str]]:
    """Of one task's frames together: the copies of its files, and its overlay video."""
    private = {x.file.id for x in frames if is_withheld(x, options)}
    with_finds = [x.file for x in frames if (x.count or x.detections) and x.file.id not in private]
    outputs = {copy_name(file): (file, COPY) for file in with_finds if FINDS in options.save}
    is_filmed = frames and frames[0].file.film and "overlay" in options.save and not private
    if is_filmed and (with_finds or not options.only_finds):
        outputs[_film_name(frames[0].file)] = frames[0].file, _digest([*map(_recipe, frames)])
    return outputs


def all_outputs(frames: Sequence[FrameRecord], options: JobOptions) -> Recipes:
    own = {name: x for frame in frames for name, x in outputs_of_frame(frame, options).items()}
    own |= {name: x for name, (_, x) in outputs_of_files(frames, options).items()}
    if holds_people(frames, options):
        return {name: x for name, x in own.items() if name.partition("/")[0] not in SHARED}
    return own


def needs_original(name: str) -> bool:
    kind = name.partition("/")[0]
    return kind in (*SHARED, WITHHELD) or (kind == LABELME and name.endswith(".jpg"))


def _film_name(file: FileRecord) -> str:
    return f"overlay/{file.film}.mp4"


def _recipe(frame: FrameRecord) -> str:
    shown = [(x.box, x.area, x.track, x.checked and x.outline) for x in frame.detections]
    return _digest((_RENDERER, frame.size, frame.file.orientation, shown))


def _digest(values: object) -> str:
    return hashlib.sha256(ascii(values).encode()).hexdigest()[:12]


class Piece(NamedTuple):
    """One picture or frame to draw. Without `frame`, it failed."""

    drawing: "Drawing"
    frame: FrameRecord | None
    prediction: Callable[[], Prediction | None]
    pixels: Callable[[], np.ndarray]
    canvas: Callable[[], Image.Image] | None = None  # where it would be decoded anew in any case


class Drawing:
    """One task's outputs. What cannot be made is left out and noted, and costs no result."""

    def __init__(
        self, options: JobOptions, job: Path, due: Mapping[str, str] | None = None
    ) -> None:
        """Only the outputs that are `due`, or else all."""
        self._options, self._job, self._due = options, job, due
        self.frames: list[FrameRecord] = []
        self.staged: list[Staged] = []
        self.problems: dict[str, None] = {}
        self.pixel_aspect: Callable[[], Fraction] = lambda: Fraction(1)

    def draw(self, piece: Piece) -> Image.Image | None:
        """In any thread. Returns the frame of an overlay video."""
        frame = piece.frame
        assert frame
        file, pixels = frame.file, cache(piece.pixels)
        result = FrameResult(frame, self._options.cut, piece.prediction, pixels, piece.canvas)
        for name, recipe in outputs_of_frame(frame, self._options).items():
            if self._is_due(name):
                with self._guarded(file), self._staging(name, file, recipe) as path:
                    self._write(path, name, frame, result, pixels)
        is_filmed = file.film and "overlay" in self._options.save and self._is_due(_film_name(file))
        if is_filmed and not is_withheld(frame, self._options):
            with self._guarded(file):
                return _outlined(frame, result).draw()
        return None

    def finish(self, drawn: Iterable[tuple[FrameRecord, Image.Image | None]]) -> None:
        """Takes the frames in order."""
        with ExitStack() as kept:
            film, is_whole = None, True
            with ExitStack() as encoding:
                for frame, overlay in drawn:
                    self.frames.append(frame)
                    is_whole &= overlay is not None
                    if overlay is not None and film is None:
                        from zoomnext.media.videos import writing_video

                        film = kept.enter_context(staging(self._job, "film.mp4"))
                        interval = self._options.sampling.interval(frame.file.frame_rate or 1)
                        writing = writing_video(film, overlay.size, interval, self.pixel_aspect())
                        add = encoding.enter_context(writing)
                    if overlay is not None:
                        add(overlay, frame.seconds or 0)
            for name, (file, recipe) in outputs_of_files(self.frames, self._options).items():
                if recipe != COPY and film and is_whole:
                    self._stage(film, name, file, recipe)
                elif recipe == COPY and self._is_due(name):
                    with self._guarded(file), self._staging(name, file, recipe) as path:
                        # Not its permissions: a card is read-only.
                        shutil.copyfile(source := original(self._job, file), path)
                        os.utime(path, ns=(source.stat().st_atime_ns, source.stat().st_mtime_ns))

    def _write(
        self,
        path: Path,
        name: str,
        frame: FrameRecord,
        result: Result,
        pixels: Callable[[], np.ndarray],
    ) -> None:
        kind, label = name.partition("/")[0], self._job / name
        if kind == LABELME and path.suffix == ".json":
            picture = label.with_suffix(".jpg") if frame.file.is_video else Path(frame.file.path)
            draft = labelme_draft(_outlined(frame, result).individuals, frame.size, picture, label)
            path.write_text(json.dumps(draft), encoding="ascii")
        elif not frame.detections and (content := self._undrawn(kind, path, frame)):
            path.write_bytes(content)
        else:
            image = (
                Image.fromarray(pixels())
                if kind == LABELME
                else _outlined(frame, result).draw(kind)
            )
            image.save(path, quality=90, compress_level=1)

    def _undrawn(self, kind: str, path: Path, frame: FrameRecord) -> bytes | None:
        """Most of a card is empty, and to decode and encode that takes as long as to screen it."""
        if kind == "mask":
            return _blank_png(frame.size)
        if kind == "overlay" and path.suffix == ".jpg":
            return bare_jpeg(original(self._job, frame.file), frame.size)
        return None

    def _is_due(self, name: str) -> bool:
        return self._due is None or name in self._due

    @contextmanager
    def _staging(self, name: str, file: FileRecord, recipe: str) -> Iterator[Path]:
        with staging(self._job, name) as path:
            yield path
            self._stage(path, name, file, recipe)

    def _stage(self, path: Path, name: str, file: FileRecord, recipe: str) -> None:
        self.staged.append(Staged(Output(name, file.id, recipe, fingerprint(path)), path.name))

    @contextmanager
    def _guarded(self, file: FileRecord) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self.problems[f"{file.path}: {cause_of(error)}"] = None


@lru_cache(16)
def _blank_png(size: tuple[int, int]) -> bytes:
    Image.new("L", size).save(png := BytesIO(), "PNG", compress_level=1)
    return png.getvalue()


def _outlined(frame: FrameRecord, result: Result) -> Result:
    if any(not (x.outline or x.checked) for x in frame.detections):
        raise UnreadableFileError(frame.file.path, NO_MAP)
    return result


def draw_pieces(pieces: Iterable[Piece], budget: PixelBudget) -> Iterator[Drawing]:
    """Yields each drawing once its run of pieces is done. Tasks overlap in the threads."""

    def draw(piece: Piece) -> tuple[Drawing, FrameRecord | None, Image.Image | None]:
        if not (frame := piece.frame):
            return piece.drawing, None, None
        with budget.holding(frame.size[0] * frame.size[1]):
            return piece.drawing, frame, piece.drawing.draw(piece)

    # After a fault, nothing may still be writing.
    with closing(in_threads(draw, pieces, file_threads())) as drawn:
        for drawing, own in groupby(drawn, lambda x: x[0]):
            drawing.finish((frame, overlay) for _, frame, overlay in own if frame)
            yield drawing


def cause_of(error: Exception) -> str:
    """A fault that the next file would meet too, such as a full disk, is raised again."""
    if isinstance(error, OSError) and error.errno and not isinstance(error, FileNotFoundError):
        raise error
    if isinstance(error, ZoomNextError) and not isinstance(error, UnreadableFileError):
        raise error
    return fault_of_one_file("", error).cause
