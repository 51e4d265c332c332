"""A decoded video frame as a viewer shows it: upright, and in RGB."""

import av
import numpy as np
from av.video.reformatter import ColorRange, Colorspace, VideoReformatter

Turn = tuple[bool, int, int]  # whether to swap the axes; then the steps along rows and columns

# Colour matrices, by their numbers in ITU-T H.273. FFmpeg's converter refuses all but these.
_CONVERTIBLE = {0, 1, 2, 4, 5, 6, 7, 9}
_YCGCO = {8, 16, 17}
_WIDE_GAMUT = {10, 14, 15}  # BT.2020 with constant luminance, ICtCp and IPT


def turn_of(frame: av.VideoFrame) -> Turn:
    """The display matrix sends (x, y) to (ax + cy, bx + dy), which covers mirrors too."""
    matrix = frame.side_data.get("DISPLAYMATRIX")
    if matrix is None:
        return False, 1, 1
    a, b, _, c, d = np.frombuffer(bytes(matrix), np.int32)[:5].tolist()
    swapped = abs(b) > abs(a)
    down, across = (b, c) if swapped else (d, a)
    return swapped, -1 if down < 0 else 1, -1 if across < 0 else 1


def upright_pixels(frame: av.VideoFrame, turn: Turn) -> np.ndarray:
    pixels = _rgb(frame)
    swapped, down, across = turn
    return np.ascontiguousarray((pixels.swapaxes(0, 1) if swapped else pixels)[::down, ::across])


def _rgb(frame: av.VideoFrame) -> np.ndarray:
    # A converter for each frame, since trail cameras change pixel format within one file.
    convert, matrix = VideoReformatter().reformat, frame.colorspace
    if matrix in _CONVERTIBLE:
        return convert(frame, format="rgb24", threads=1).to_ndarray()
    nearest = Colorspace.BT2020 if matrix in _WIDE_GAMUT else Colorspace.ITU709
    if matrix not in _YCGCO:
        return convert(frame, None, None, "rgb24", nearest, nearest, threads=1).to_ndarray()
    # With one matrix named for both sides, the converter only resamples the planes.
    planes = convert(
        frame, None, None, "yuv444p", nearest, nearest, dst_color_range=ColorRange.JPEG, threads=1
    )
    luma, green, orange = planes.to_ndarray().astype(np.int16)
    green, orange = green - 128, orange - 128
    if frame.color_range != ColorRange.JPEG:  # its colour planes span 219 levels, not 224
        green, orange = (np.rint(plane * np.float32(224 / 219)) for plane in (green, orange))
    channels = [luma - green + orange, luma + green, luma - green - orange]
    return np.stack(channels, axis=-1).clip(0, 255).astype(np.uint8)
