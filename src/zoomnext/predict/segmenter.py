"""The Python interface to a model."""

import os
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from zoomnext.backends.selection import open_backend
from zoomnext.core.console import warn
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.threads import file_threads, in_threads
from zoomnext.media.frames import Frame, FrameFolder, Sampling, frame_files
from zoomnext.media.views import Views
from zoomnext.objects.result import Result
from zoomnext.predict.clips import check_overlap, map_frames
from zoomnext.predict.inputs import Picture, calibration_from, view, whole_pixels
from zoomnext.predict.second_look import look_again
from zoomnext.weights.names import WeightsName

_Place = tuple[tuple[int, int], int, float | None]  # a frame's size, number and time


class Segmenter:
    """A loaded model that finds camouflaged objects.

    `weights` is a bundled model's name, a file or `hf:OWNER/REPO`. `workload` is about how many
    pictures will follow, which tells `auto` whether a conversion pays. `calibration` is a few
    typical pictures, which `precision="int8"` needs.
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
    ) -> None:
        pictures = [] if calibration is None else list(_several(calibration, "calibration"))
        self._runtime = open_backend(
            weights,
            device,
            backend,
            precision,
            workload=workload,
            calibration=calibration_from(pictures) if pictures else None,
            streams=1,  # `predict` waits for its picture, so every core should work on that one
        )

    def __repr__(self) -> str:
        choice = self._runtime.choice
        return f"<Segmenter on {choice.device}, {choice.backend}, {choice.precision}>"

    def predict(self, picture: Picture, *, second_look: bool = False) -> Result:
        """A path, a PIL image or an (H, W, 3) uint8 RGB array. A video model sees it as a still.

        `second_look` runs again, zoomed in, around each small find.
        """
        viewed = view(picture, self._runtime)
        network_map = self._runtime.run([viewed.views])[0]
        if second_look:
            network_map = look_again(self._runtime, network_map, partial(whole_pixels, picture))
        return Result(network_map, viewed.size)

    def predict_sequence(self, pictures: Iterable[Picture], overlap: int = 0) -> Iterator[Result]:
        """One result per picture, in order. A video model reads consecutive ones as clips.

        Clips share `overlap` frames, and the last one moves back to end on the last picture.
        """
        check_overlap(overlap, self._runtime.config.frames)

        def read(numbered: tuple[int, Picture]) -> tuple[_Place, Views]:
            viewed = view(numbered[1], self._runtime)
            return (viewed.size, numbered[0], None), viewed.views

        numbered = enumerate(_several(pictures, "predict_sequence"))
        return self._results(in_threads(read, numbered, file_threads()), overlap, stride=1)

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
        from zoomnext.media.videos import VideoFile  # pictures need not wait for PyAV

        path, config = Path(video).expanduser(), self._runtime.config
        sampling = Sampling(every_frames, every_seconds, frame_rate)
        check_overlap(overlap, config.frames)
        source: FrameFolder | VideoFile
        if path.is_dir():
            sampling.check_folder(path)
            source = FrameFolder(frame_files(path), sampling.folder_rate(config.frame_spacing))
        else:
            source = VideoFile(path)

        def read(frame: Frame) -> tuple[_Place, Views]:
            viewed = view(frame.path or frame.pixels(), self._runtime)
            return (viewed.size, frame.number, frame.time), viewed.views

        def results() -> Iterator[Result]:
            frames = in_threads(read, sampling.take(source.frames()), file_threads())
            stride = sampling.stride(source.frame_rate, config.frame_spacing)
            yield from self._results(frames, overlap, stride)
            if source.damage:
                warn(f"{path}: {source.damage}.")

        return results()

    def _results(
        self, frames: Iterable[tuple[_Place, Views]], overlap: int, stride: int
    ) -> Iterator[Result]:
        for (size, number, time), network_map in map_frames(self._runtime, frames, overlap, stride):
            yield Result(network_map, size, frame_number=number, time=time)


def _several(pictures: Iterable[Picture], taker: str) -> Iterable[Picture]:
    if isinstance(pictures, str | os.PathLike):
        raise ZoomNextError(f"{taker} takes a list of pictures, not the one path {pictures}.")
    return pictures
