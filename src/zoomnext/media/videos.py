"""Decoding a video file into upright frames, and encoding frames as H.264 that browsers play."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from functools import partial
from itertools import islice
from pathlib import Path

import av
import numpy as np
from av.container import InputContainer
from av.stream import Disposition
from av.video.reformatter import ColorPrimaries, ColorRange, Colorspace, ColorTrc, VideoReformatter
from PIL import Image

from zoomnext.core.console import counted
from zoomnext.core.errors import UnreadableFileError
from zoomnext.core.files import atomic_path
from zoomnext.media.frames import Frame
from zoomnext.media.pictures import MAX_PIXELS, TOO_LARGE, check_file, refusal

_COPY_AGAIN = "Copy it again from its source"
_CLOCK_RATE = 1000  # a "frame rate" this high is the container's clock, for want of a real one
_SLACK = 0.15  # seconds by which a whole file's packets may end before its stated duration
_Turn = tuple[bool, int, int]  # whether to swap the axes; then the steps along rows and columns


class VideoFile:
    """Once `frames()` has ended, `damage` says what was wrong with the file, if anything."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.damage: str | None = None
        with self._opened() as (container, stream):
            if stream.width * stream.height > MAX_PIXELS:
                raise UnreadableFileError(path, f"{stream.width}x{stream.height} is {TOO_LARGE}")
            self.frame_rate = _frame_rate(container, stream)
            self._duration = _stated_duration(container, stream)
            self._pixel_aspect = stream.sample_aspect_ratio or Fraction(1)
            self.expected_frames = stream.frames or round(self._duration * self.frame_rate)
        self._turn: _Turn | None = None

    @property
    def pixel_aspect(self) -> Fraction:
        """An upright pixel's width over its height, once a frame has been read."""
        return 1 / self._pixel_aspect if self._turn and self._turn[0] else self._pixel_aspect

    def frames(self) -> Iterator[Frame]:
        start, time, kept = None, 0.0, 0
        for number, frame in enumerate(self._decoded()):
            if frame is None:
                continue
            self._turn = self._turn or _turn_of(frame)
            if start is None and frame.pts is not None:
                start = frame.time - time
            stated = -1.0 if start is None or frame.pts is None else frame.time - start
            if kept:  # some cameras leave times out, or start them again
                time = stated if stated > time else time + 1 / self.frame_rate
            kept += 1
            yield Frame(number, time, partial(_upright_pixels, frame, self._turn))
        if not kept:
            raise UnreadableFileError(self.path, f"no frame can be decoded. {_COPY_AGAIN}")
        if self.damage:
            self.damage = f"{self.damage}; {counted(kept, 'frame')} could be read. {_COPY_AGAIN}"

    def _decoded(self) -> Iterator[av.VideoFrame | None]:
        """None stands for a frame that is lost, so that later ones keep their numbers."""
        self.damage, end = None, 0.0
        with self._opened() as (container, stream):
            try:
                # Sound counts too: the stated duration is that of the longest stream.
                for packet in container.demux():
                    if packet.pts is not None and packet.time_base:
                        end = max(
                            end, float((packet.pts + (packet.duration or 0)) * packet.time_base)
                        )
                    if packet.stream is stream and packet.size:
                        yield from self._decode(stream, packet)
            except av.FFmpegError as error:
                self.damage = f"the video is damaged ({error.strerror})"
            yield from self._decode(stream, None)
        if end and end < self._duration - max(_SLACK, 1.5 / self.frame_rate):
            self.damage = f"the video is cut short, at {end:.1f} of {self._duration:.1f} seconds"

    def _decode(
        self, stream: av.VideoStream, packet: av.Packet | None
    ) -> Iterator[av.VideoFrame | None]:
        if packet is not None and packet.is_corrupt:
            self.damage = "the video is cut short or damaged"
        try:
            frames = stream.decode(packet)
        except av.FFmpegError as error:
            self.damage = f"the video is damaged ({error.strerror})"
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
            container = av.open(str(self.path.absolute()), metadata_errors="replace")
        except PermissionError as error:
            raise UnreadableFileError(self.path, refusal(error)) from error
        except av.FFmpegError as error:
            cause = f"not a video, or one whose index is missing ({error.strerror}). {_COPY_AGAIN}"
            raise UnreadableFileError(self.path, cause) from error
        with container:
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
            try:
                yield container, videos[0]
            except av.FFmpegError as error:
                cause = f"the video is damaged ({error.strerror}). {_COPY_AGAIN}"
                raise UnreadableFileError(self.path, cause) from error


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


def _turn_of(frame: av.VideoFrame) -> _Turn:
    """The display matrix sends (x, y) to (ax + cy, bx + dy), which covers mirrors too."""
    matrix = frame.side_data.get("DISPLAYMATRIX")
    if matrix is None:
        return False, 1, 1
    a, b, _, c, d = np.frombuffer(bytes(matrix), np.int32)[:5].tolist()
    swapped = abs(b) > abs(a)
    down, across = (b, c) if swapped else (d, a)
    return swapped, -1 if down < 0 else 1, -1 if across < 0 else 1


def _upright_pixels(frame: av.VideoFrame, turn: _Turn) -> np.ndarray:
    # A converter for each frame, since trail cameras change pixel format within one file.
    pixels = VideoReformatter().reformat(frame, format="rgb24", threads=1).to_ndarray()
    swapped, down, across = turn
    return np.ascontiguousarray((pixels.swapaxes(0, 1) if swapped else pixels)[::down, ::across])


_TICK = Fraction(1, 90_000)  # MPEG's clock, in which the usual frame rates are exact
_LONGEST_SIDE = 4096  # past this, browsers and hardware decoders give up
_X264 = {
    "preset": "veryfast",
    "crf": "20",
    # Without B-frames, packets come in the frames' order and uneven timing survives as it is.
    "bf": "0",
    # AVX-512 rate control and slice threads each make the same frames give different files.
    "x264-params": "cpu-independent=1:sliced-threads=0",
}


@contextmanager
def writing_video(
    path: Path, size: tuple[int, int], interval: float, pixel_aspect: Fraction = Fraction(1)
) -> Iterator[Callable[[Image.Image, float], None]]:
    """Yield `add(frame, seconds)`. The last frame lasts `interval`; other sizes are fitted."""
    scale = min(1, _LONGEST_SIDE / max(size))
    width, height = (max(1, round(side * scale)) for side in size)
    with (
        atomic_path(path) as partial,
        av.open(str(partial.absolute()), "w", options={"movflags": "+faststart"}) as container,
    ):
        rate = Fraction(1 / interval).limit_denominator(1001) or Fraction(1, 1000)
        stream = container.add_stream("libx264", rate, options=_X264)
        # The 4:2:0 sampling that browsers need has no odd sizes.
        stream.width, stream.height = width + width % 2, height + height % 2
        stream.pix_fmt = "yuv420p"
        codec = stream.codec_context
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
