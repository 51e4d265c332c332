"""Decoding a video file into upright frames, and encoding frames as H.264 that browsers play."""

import errno
import re
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any

import av
import numpy as np
from av.container import InputContainer
from av.stream import Disposition
from av.video.reformatter import ColorPrimaries, ColorRange, Colorspace, ColorTrc
from PIL import Image

from zoomnext.core.console import counted
from zoomnext.core.errors import UnreadableFileError
from zoomnext.core.files import atomic_path
from zoomnext.media.frames import Frame
from zoomnext.media.pictures import MAX_PIXELS, TOO_LARGE, check_file, refusal
from zoomnext.media.times import capture_of_video
from zoomnext.media.video_pixels import Turn, turn_of, upright_pixels

_COPY_AGAIN = "Copy it again from its source"
_CLOCK_RATE = 1000  # a "frame rate" this high is the container's clock, for want of a real one
_SLACK = 0.15  # seconds by which a whole file's packets may end before its stated duration
# PyAV's own code raises the others, on values that FFmpeg lets through.
_FAULTS = (av.FFmpegError, OSError, ValueError, LookupError, ArithmeticError, RuntimeError)
# PyAV 18 refuses metadata that is not UTF-8 unless told otherwise, and 19 has no such option.
_OPENING: dict[str, Any] = {"metadata_errors": "replace"} if av.__version__[:3] == "18." else {}


class VideoFile:
    """Once `frames()` has ended, `damage` says what was wrong with the file, if anything."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.damage: str | None = None
        with self._opened() as (container, stream):
            _check_size(path, stream.codec_context.width, stream.codec_context.height)
            self.frame_rate = _frame_rate(container, stream)
            self._duration = _stated_duration(container, stream)
            self._pixel_aspect = stream.sample_aspect_ratio or Fraction(1)
            self.expected_frames = stream.frames or round(self._duration * self.frame_rate)
            tags = stream.metadata | container.metadata
            self.capture = capture_of_video(tags, path.name, self._duration)
            self.taken = self.capture.time
            self._is_avi = container.format.name == "avi"
        self._turn: Turn | None = None

    @property
    def pixel_aspect(self) -> Fraction:
        """An upright pixel's width over its height, once a frame has been read."""
        return 1 / self._pixel_aspect if self._turn and self._turn[0] else self._pixel_aspect

    def frames(self) -> Iterator[Frame]:
        start, time, kept = None, 0.0, 0
        for number, frame in self._decoded():
            with _unreadable_on_fault(self.path):
                self._turn = self._turn or turn_of(frame)
                clock = None if frame.pts is None else frame.time
            if self._is_avi:  # its frames have places, and no times of their own
                clock = number / self.frame_rate
            if start is None and clock is not None:
                start = clock - time
            stated = -1.0 if start is None or clock is None else clock - start
            if kept:  # some cameras leave times out, or start them again
                time = stated if stated > time else time + 1 / self.frame_rate
            kept += 1
            yield Frame(number, time, partial(_pixels, self.path, frame, self._turn))
        if not kept:
            raise UnreadableFileError(self.path, f"no frame can be decoded. {_COPY_AGAIN}")
        if self.damage:
            self.damage = f"{self.damage}; {counted(kept, 'frame')} could be read. {_COPY_AGAIN}"

    def _decoded(self) -> Iterator[tuple[int, av.VideoFrame]]:
        """Frames keep their numbers after one that is lost, or that an AVI leaves empty."""
        self.damage, number = None, -1
        places: deque[int] = deque()  # of an AVI's packets whose frames are still to come
        with self._opened() as (container, stream):
            for packet in chain(self._packets(container, stream), [None]):
                if self._is_avi and packet is not None:
                    seconds = (packet.dts or 0) * (packet.time_base or 0)
                    places.append(round(seconds * self.frame_rate))
                for frame in self._decode(stream, packet):
                    number = max(number + 1, places.popleft() if places else 0)
                    if frame is not None:
                        yield number, frame

    def _packets(self, container: InputContainer, stream: av.VideoStream) -> Iterator[av.Packet]:
        end, last = 0.0, None
        try:
            # Sound counts too: the stated duration is that of the longest stream.
            for packet in container.demux():
                end = max(end, _end_of(packet))
                if packet.stream is stream and packet.size:
                    yield (last := packet)
        except _FAULTS as error:
            self.damage = _damage(error)
        if self._is_avi and last is not None:
            end = max(end, _end_of(last) + _empty_seconds_after(last, self.path))
        if end and end < self._duration - max(_SLACK, 1.5 / self.frame_rate):
            self.damage = f"the video is cut short, at {end:.1f} of {self._duration:.1f} seconds"

    def _decode(
        self, stream: av.VideoStream, packet: av.Packet | None
    ) -> Iterator[av.VideoFrame | None]:
        """None stands for a frame that is lost."""
        if packet is not None and packet.is_corrupt:
            self.damage = "the video is cut short or damaged"
        try:
            frames = stream.decode(packet)
        except _FAULTS as error:
            self.damage = _damage(error)
            yield None
            return
        for frame in frames:
            if frame.is_corrupt:
                self.damage = "the video is damaged"
            if frame.pts is not None and stream.time_base:
                frame.time_base = stream.time_base  # the decoder's last frames come without one
            yield frame

    @contextmanager
    def _opened(self) -> Iterator[tuple[InputContainer, av.VideoStream]]:
        check_file(self.path)
        try:
            # Absolute, or FFmpeg would read a name such as "cam1:night.mp4" as a protocol.
            container = av.open(str(self.path.absolute()), **_OPENING)
        except PermissionError as error:
            raise UnreadableFileError(self.path, refusal(error)) from error
        except _FAULTS as error:
            cause = f"not a video, or one whose index is missing ({_cause(error)}). {_COPY_AGAIN}"
            raise UnreadableFileError(self.path, cause) from error
        with _unreadable_on_fault(self.path), container:
            videos = [
                stream
                for stream in container.streams.video
                if not stream.disposition & Disposition.attached_pic
            ]
            if not videos:
                cause = "the file has no video track, only sound or data. Leave it out"
                raise UnreadableFileError(self.path, cause)
            if videos[0].codec_context is None:
                cause = "its codec is unknown. Convert it to H.264 with the camera's software"
                raise UnreadableFileError(self.path, cause)
            yield container, videos[0]


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def _damage(error: Exception) -> str:
    return f"the video is damaged ({_cause(error)})"


@contextmanager
def _unreadable_on_fault(path: Path) -> Iterator[None]:
    try:
        yield
    except _FAULTS as error:
        raise UnreadableFileError(path, f"{_damage(error)}. {_COPY_AGAIN}") from error


def _check_size(path: Path, width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise UnreadableFileError(path, f"{width}x{height} is {TOO_LARGE}")


def _pixels(path: Path, frame: av.VideoFrame, turn: Turn) -> np.ndarray:
    _check_size(path, frame.width, frame.height)
    with _unreadable_on_fault(path):
        return upright_pixels(frame, turn)


def _end_of(packet: av.Packet) -> float:
    if packet.pts is None or not packet.time_base:
        return 0.0
    return float((packet.pts + (packet.duration or 0)) * packet.time_base)


def _empty_seconds_after(packet: av.Packet, path: Path) -> float:
    """An AVI repeats a frame with empty chunks. FFmpeg does not show those after the last one."""
    with path.open("rb") as file:
        file.seek(max(0, packet.pos or 0) + packet.size)
        chunks = re.split(rb"idx1|ix\d\d", file.read(2**20))[0]  # up to the index
    return float(len(re.findall(rb"\d\dd[bc]\0{4}", chunks)) * (packet.time_base or 0))


def _frame_rate(container: InputContainer, stream: av.VideoStream) -> float:
    if stream.average_rate and stream.average_rate < _CLOCK_RATE:
        return float(stream.average_rate)
    ticks = {packet.pts for packet in islice(container.demux(stream), 32) if packet.pts is not None}
    if len(ticks) > 1 and stream.time_base:
        return 1 / float(np.median(np.diff(sorted(ticks))) * stream.time_base)
    return float(stream.guessed_rate or 25)


def _stated_duration(container: InputContainer, stream: av.VideoStream) -> float:
    # For an AVI that is cut short, FFmpeg shortens the duration but leaves the header's count.
    if container.format.name == "avi" and stream.time_base:
        return float(stream.frames * stream.time_base)
    return (container.duration or 0) / av.time_base


_TICK = Fraction(1, 90_000)  # MPEG's clock, in which the usual frame rates are exact
_LONGEST_SIDE = 4096  # past this, browsers and hardware decoders give up
_DISK_ERRORS = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EROFS, errno.EACCES}
_X264 = {
    "preset": "veryfast",
    "crf": "20",
    # Without B-frames, packets come in the frames' order and uneven timing survives as it is.
    "bf": "0",
    # AVX-512 rate control and slice threads each make the same frames give different files.
    "x264-params": "cpu-independent=1:sliced-threads=0",
}


@contextmanager
def _encoding(path: Path) -> Iterator[None]:
    """Many of FFmpeg's errors are OSErrors. Only the disk's own may end a whole job."""
    try:
        yield
    except (av.FFmpegError, ArithmeticError) as error:
        if (number := getattr(error, "errno", None)) in _DISK_ERRORS:
            raise OSError(number, _cause(error), str(path)) from error
        cause = f"its overlay video cannot be encoded ({_cause(error)}). Leave that out of --save"
        raise UnreadableFileError(path, cause) from error


@contextmanager
def writing_video(
    path: Path, size: tuple[int, int], interval: float, pixel_aspect: Fraction = Fraction(1)
) -> Iterator[Callable[[Image.Image, float], None]]:
    """Yield `add(frame, seconds)`. The last frame lasts `interval`; other sizes are fitted."""
    scale = min(1, _LONGEST_SIDE / max(size))
    width, height = (max(1, round(side * scale)) for side in size)
    with (
        _encoding(path),
        atomic_path(path) as partial,
        av.open(str(partial.absolute()), "w", options={"movflags": "+faststart"}) as container,
    ):
        rate = Fraction(1 / interval).limit_denominator(1001) or Fraction(1, 1000)
        stream = container.add_stream("libx264", rate, options=_X264)
        codec = stream.codec_context
        # The 4:2:0 sampling that browsers need has no odd sizes.
        codec.width, codec.height = width + width % 2, height + height % 2
        codec.pix_fmt = "yuv420p"
        stream.time_base = codec.time_base = _TICK
        codec.sample_aspect_ratio = pixel_aspect
        codec.colorspace, codec.color_range = Colorspace.ITU709, ColorRange.MPEG
        codec.color_primaries, codec.color_trc = ColorPrimaries.BT709, ColorTrc.BT709
        last_tick = -1

        def encode(frame: av.VideoFrame | None) -> None:
            for packet in stream.encode(frame):
                packet.duration = round(interval / _TICK)  # later packets' times override it
                container.mux(packet)

        def add(image: Image.Image, seconds: float) -> None:
            nonlocal last_tick
            pixels = np.asarray(image.resize((width, height), Image.Resampling.BILINEAR))
            pixels = np.pad(pixels, ((0, height % 2), (0, width % 2), (0, 0)), mode="edge")
            frame = av.VideoFrame.from_ndarray(pixels, format="rgb24").reformat(
                format="yuv420p", dst_colorspace="ITU709", dst_color_range="MPEG"
            )
            frame.pts = last_tick = max(round(seconds / _TICK), last_tick + 1)
            frame.time_base = _TICK
            encode(frame)

        yield add
        encode(None)
