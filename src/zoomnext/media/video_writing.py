"""Encoding frames as an H.264 file that browsers play."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
from av.video.reformatter import ColorPrimaries, ColorRange, Colorspace, ColorTrc
from PIL import Image

from zoomnext.files import atomic_path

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
