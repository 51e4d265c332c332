"""Pictures, videos and sound that tests and benchmarks make for themselves."""

import struct
import zlib
from fractions import Fraction

import av
import numpy as np
from PIL import Image


def quadrants(width=64, height=48):
    """Red, green, blue and white corners, so that any turn or mirror shows."""
    colours = np.array([[(220, 30, 30), (30, 220, 30)], [(30, 30, 220), (230, 230, 230)]], np.uint8)
    return np.array(Image.fromarray(colours).resize((width, height), Image.Resampling.NEAREST))


def difference(first, second):
    assert np.shape(first) == np.shape(second)
    return np.abs(np.asarray(first, float) - np.asarray(second, float))


def png_claiming(width, height):
    """A few bytes with the header of a picture of any size."""

    def chunk(data):
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    header = chunk(b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT" + zlib.compress(b"0")) + chunk(b"IEND")


def moving_square(count, width=64, height=48):
    for number in range(count):
        pixels = quadrants(width, height) // 2
        left = 2 * number % (width - 12)
        pixels[16:28, left : left + 12] = (240, 60, 40)
        yield pixels


def write_video(
    path, frames, codec="libx264", pixels="yuv420p", rate=10, milliseconds=None, sound=0, **more
):
    """`sound` is the length of a silent track in seconds; `turn` is (degrees, mirrored)."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with av.open(str(path), "w", options=more.get("options", {})) as container:
        stream = container.add_stream(codec, rate)
        audio = container.add_stream("aac", 8000, layout="mono") if sound else None
        clock = Fraction(1, 1000) if milliseconds else Fraction(1, rate)
        stream.codec_context.pix_fmt, stream.codec_context.time_base = pixels, clock
        container.metadata.update(more.get("tags", {}))
        if "turn" in more:
            stream.set_display_rotation(more["turn"][0], hflip=more["turn"][1])
        for number, picture in enumerate(frames):
            if not number:
                stream.codec_context.height, stream.codec_context.width = picture.shape[:2]
            frame = av.VideoFrame.from_ndarray(picture, format="rgb24")
            frame.pts, frame.time_base = milliseconds[number] if milliseconds else number, clock
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
        if audio:
            _add_silence(container, audio, sound)
    return path


def write_sound(path):
    with av.open(str(path), "w") as container:
        _add_silence(container, container.add_stream("aac", 8000, layout="mono"), 1)
    return path


def _add_silence(container, stream, seconds):
    silence = av.AudioFrame.from_ndarray(np.zeros((1, 8000 * seconds), np.float32), "fltp", "mono")
    silence.sample_rate, silence.pts = 8000, 0
    container.mux(stream.encode(silence) + stream.encode())


def write_jpegs_as_avi(path, jpegs, size):
    """As a trail camera does: each frame is a JPEG file's bytes, whatever they hold."""
    with av.open(str(path), "w") as container:
        stream = container.add_stream("mjpeg", 10)
        (stream.width, stream.height), stream.pix_fmt = size, "yuvj420p"
        for number, jpeg in enumerate(jpegs):
            packet = av.Packet(jpeg)
            packet.stream, packet.time_base = stream, Fraction(1, 10)
            packet.pts = packet.dts = number
            container.mux(packet)
    return path


def decoded(path):
    """Each frame's time and pixels, read without any of our code."""
    with av.open(str(path)) as container:
        return [(x.time, x.to_ndarray(format="rgb24")) for x in container.decode(video=0)]
