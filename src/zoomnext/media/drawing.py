"""Showing a mask on its picture."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw, ImageFont

_MAGENTA = (255, 0, 200)  # rare in nature, so it stands out against any habitat
_BOX_COLOUR = (255, 255, 0)
_ROWS_AT_ONCE = 64  # a whole large photo in floats would take gigabytes
_TINT = 80  # of 255: the object stays recognisable under it


def draw_overlay(
    image: Image.Image,
    mask: np.ndarray,
    boxes: Sequence[tuple[int, int, int, int]] = (),
    captions: Sequence[str] = (),
) -> Image.Image:
    """In place: the bool mask tinted and outlined, and each (left, top, right, bottom) framed."""
    line = max(1, round(min(image.size) / 400))
    rows, columns = np.flatnonzero(mask.any(1)), np.flatnonzero(mask.any(0))
    if rows.size:
        window = mask[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        opacity = window * np.uint8(255)
        opacity[_interior(window, line)] = _TINT
        image.paste(_MAGENTA, (int(columns[0]), int(rows[0])), Image.fromarray(opacity))
    pen, gap = ImageDraw.Draw(image), 3 * line
    for left, top, right, bottom in boxes:
        corners = left - gap, top - gap, right - 1 + gap, bottom - 1 + gap
        pen.rectangle(corners, outline=_BOX_COLOUR, width=line)
    for (left, top, _, _), caption in zip(boxes, captions, strict=False):
        if caption:
            font = ImageFont.load_default(13 * line)
            corner = max(left - gap, line), max(top - gap - 16 * line, 0)
            pen.text(corner, caption, _BOX_COLOUR, font, stroke_width=line, stroke_fill="black")
    return image


def cut_out(picture: np.ndarray, mask: np.ndarray) -> Image.Image:
    """RGBA. What lies outside the bool mask is erased, not only hidden."""
    cutout = Image.new("RGBA", (mask.shape[1], mask.shape[0]))
    cutout.paste(Image.fromarray(picture), mask=Image.fromarray(mask))
    return cutout


def grey_levels(values: np.ndarray) -> np.ndarray:
    """[0, 1] to the nearest of 256 levels, never stretched."""
    levels = np.empty(values.shape, np.uint8)
    for top in range(0, len(values), _ROWS_AT_ONCE):
        levels[top : top + _ROWS_AT_ONCE] = np.rint(values[top : top + _ROWS_AT_ONCE] * 255)
    return levels


def _interior(mask: np.ndarray, depth: int) -> np.ndarray:
    padded, far = np.pad(mask, depth), 2 * depth
    inner = slice(depth, -depth)
    above_and_below = padded[:-far, inner] & padded[far:, inner]
    return mask & above_and_below & padded[inner, :-far] & padded[inner, far:]
