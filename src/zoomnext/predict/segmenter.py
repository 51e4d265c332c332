"""The Python interface to a model."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

import numpy as np

from zoomnext.backends.prompt_stages import PromptStages, open_prompt_stages
from zoomnext.backends.selection import open_backend
from zoomnext.core.console import warn
from zoomnext.core.errors import UnreadableFileError, ZoomNextError
from zoomnext.core.tiles import checked_tiles
from zoomnext.media.frames import Sampling, frame_files
from zoomnext.media.pixels import Picture, whole_pixels
from zoomnext.objects.cut import Cut
from zoomnext.objects.prediction import Prediction
from zoomnext.objects.prompt import Prompt, prediction_of
from zoomnext.objects.result import Result
from zoomnext.objects.tracks import tracked
from zoomnext.predict.followed_video import FollowedVideo
from zoomnext.predict.pipeline import Pipeline, open_frames
from zoomnext.predict.prompted import PromptedPicture
from zoomnext.predict.reading import Reading, calibration_from
from zoomnext.predict.zoom import Zoom
from zoomnext.weights.names import WeightsName, checksum_of, locate_weights


class Segmenter:
    """A loaded model that finds camouflaged objects.

    `weights` is a bundled model's name, a file or `hf:OWNER/REPO`. `workload` is about how many
    pictures will follow, which tells `auto` whether a conversion pays. `calibration` is a few
    typical pictures, which `precision="int8"` needs. `tiles` is "auto", "off" or a number, as
    `--tiles` is; left out, it is "auto" for a bundled model and "off" for any other.
    """

    def __init__(
        self,
        weights: WeightsName = None,
        device: str = "auto",
        backend: str = "auto",
        precision: str = "auto",
        *,
        workload: int = 1,
        calibration: Iterable[Picture] | None = None,
        tiles: str | int | None = None,
    ) -> None:
        tiles = None if tiles is None else checked_tiles(tiles)
        path = locate_weights(weights)
        pictures = [] if calibration is None else list(_several(calibration, "calibration"))
        self._backend = open_backend(
            path,
            device,
            backend,
            precision,
            workload=workload,
            calibration=calibration_from(pictures) if pictures else None,
            streams=1,  # `predict` waits for its picture, so every core should work on that one
        )
        self._zoom = Zoom.of(self._backend, checksum_of(path), tiles)
        self._prompted: tuple[object, PromptedPicture] | None = None  # the last, and its file

    def __repr__(self) -> str:
        choice = self._backend.choice
        return f"<Segmenter on {choice.device}, {choice.backend}, {choice.precision}>"

    def predict(
        self, picture: Picture, *, second_look: bool = False, tiles: str | int | None = None
    ) -> Result:
        """A path, a PIL image or an (H, W, 3) uint8 RGB array. A video model sees it as a still.

        `second_look` zooms in on more finds than `tiles` does, which here replaces the model's own.
        """
        tiles = self._zoom.tiles if tiles is None else checked_tiles(tiles)
        pipeline = Pipeline(self._backend, Zoom(tiles, second_look, self._zoom.scout))
        ((_, prediction),) = pipeline.stills([(None, picture)])
        return _result(picture, _or_raise(prediction))

    def predict_burst(self, pictures: Iterable[Picture]) -> Iterator[Result]:
        """One result per picture of one camera's burst, in order and in constant memory.

        A model that reads bursts, such as `trap`, compares each picture with those around it.
        """
        readings = map(Reading, _several(pictures, "predict_burst"))
        predictions = Pipeline(self._backend, self._zoom).bursts([((x.path, x) for x in readings)])
        return tracked(_result(path, _or_raise(prediction)) for path, prediction in predictions)

    def predict_sequence(self, pictures: Iterable[Picture], overlap: int = 0) -> Iterator[Result]:
        """One result per picture, in order. A video model reads consecutive ones as clips.

        Clips share `overlap` frames, and the last one moves back to end on the last picture.
        """
        readings = map(Reading, _several(pictures, "predict_sequence"))
        predictions = Pipeline(self._backend, self._zoom).clips(
            ((x.path, x) for x in readings), overlap
        )
        return tracked(
            _result(path, replace(_or_raise(prediction), frame_number=number))
            for number, (path, prediction) in enumerate(predictions)
        )

    def predict_video(
        self,
        video: str | os.PathLike[str],
        *,
        every_frames: int | None = None,
        every_seconds: float | None = None,
        overlap: int = 0,
        frame_rate: float | None = None,
    ) -> Iterator[Result]:
        """One result per frame of a video file or a folder of frames, in constant memory.

        `frame_rate` is a folder's. A video that is cut short gives the frames that it has, and a
        warning.
        """
        path, spacing = Path(video).expanduser(), self._backend.config.frame_spacing
        sampling = Sampling(every_frames, every_seconds, frame_rate)
        source = open_frames(path, frame_files(path) if path.is_dir() else None, sampling, spacing)
        frames = ((frame.path, frame) for frame in sampling.take(source.frames()))
        stride = sampling.stride(source.frame_rate, spacing)
        predictions = Pipeline(self._backend, self._zoom).clips(frames, overlap, stride)

        def results() -> Iterator[Result]:
            yield from (_result(file, _or_raise(prediction)) for file, prediction in predictions)
            if source.damage:
                warn(f"{path}: {source.damage}.")

        return tracked(results())

    def outline(
        self,
        picture: Picture,
        *,
        box: Sequence[float] | None = None,
        points: Sequence[Sequence[float]] = (),
        not_points: Sequence[Sequence[float]] = (),
    ) -> Result:
        """The one animal that lies in `box`, under `points`, and not under `not_points`.

        All are in the upright picture's pixels. The last picture stays encoded, so further prompts
        on it are quick. To refine an outline, give all of its clicks again.
        """
        prompt, prompted = Prompt(box, points, not_points), self._prompted_picture(picture)
        found = prompted.outline(prompt)
        return _result(picture, prediction_of([found], found.size))

    def follow(
        self,
        video: str | os.PathLike[str],
        *,
        frame: int = 0,
        box: Sequence[float] | None = None,
        points: Sequence[Sequence[float]] = (),
        not_points: Sequence[Sequence[float]] = (),
        every_frames: int | None = None,
        every_seconds: float | None = None,
        frame_rate: float | None = None,
    ) -> Iterator[Result]:
        """As `predict_video`, of the one animal that `outline` would give in that `frame`.

        It is followed both ways, and results come from the first frame on. Where it is out of
        sight, a result has no individuals.
        """
        path, sampling = Path(video).expanduser(), Sampling(every_frames, every_seconds, frame_rate)
        source = open_frames(path, frame_files(path) if path.is_dir() else None, sampling, None)
        followed = FollowedVideo(path, source, sampling, frame, [Prompt(box, points, not_points)])

        def results() -> Iterator[Result]:
            for each, prediction in followed.predictions(self._prompt_stages):
                yield _result(each.path, _or_raise(prediction))
            if source.damage:
                warn(f"{path}: {source.damage}.")

        return results()

    @cached_property
    def _prompt_stages(self) -> PromptStages:
        return open_prompt_stages(self._backend.choice.device)

    def _prompted_picture(self, picture: Picture) -> PromptedPicture:
        """The last one, if this is its file unchanged, or has its pixels."""
        file, (last_file, last) = None, self._prompted or (None, None)
        if isinstance(picture, str | os.PathLike):
            with suppress(OSError):  # reading it will say what is wrong
                found = Path(picture).expanduser().stat()
                file = Path(picture).resolve(), found.st_size, found.st_mtime_ns, found.st_ctime_ns
        if last and file and file == last_file:
            return last
        pixels = whole_pixels(picture)
        if not (last and np.array_equal(pixels, last.pixels)):
            last = PromptedPicture(
                self._prompt_stages, pixels.copy()
            )  # the caller may change its own
        self._prompted = file, last
        return last


def _or_raise(prediction: Prediction | UnreadableFileError) -> Prediction:
    if isinstance(prediction, UnreadableFileError):
        raise prediction
    return prediction


def _result(picture: Picture | None, prediction: Prediction) -> Result:
    """Frames give only their paths, or a list of a video's results would fill the memory."""
    pixels = None if picture is None else partial(whole_pixels, picture)
    result = Result(prediction, Cut(), pixels)
    if isinstance(picture, str | os.PathLike):
        result.file = os.fspath(picture)
    return result


def _several(pictures: Iterable[Picture], taker: str) -> Iterable[Picture]:
    if isinstance(pictures, str | os.PathLike):
        raise ZoomNextError(f"{taker} takes a list of pictures, not the one path {pictures}.")
    return pictures
