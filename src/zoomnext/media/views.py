"""The zoom strategy (section 3.1): one picture at 0.5, 1 and 1.5 times the main size."""

import numpy as np
from PIL import Image

from zoomnext.core.architecture import Preprocessing

Views = tuple[np.ndarray, ...]  # small, main, large; each (side, side, 3) uint8


def make_views(picture: np.ndarray, preprocessing: Preprocessing) -> Views:
    """Resize an (H, W, 3) uint8 picture, each view from the original."""
    if preprocessing.resize == "bicubic":
        image = Image.fromarray(picture)
        return tuple(
            np.array(image.resize((side, side), Image.Resampling.BICUBIC))
            for side in preprocessing.sides
        )
    return tuple(_bilinear(picture, side) for side in preprocessing.sides)


def shrunk(picture: np.ndarray, side: int) -> np.ndarray:
    """A square from which views are made far more cheaply than each from the original."""
    image = Image.fromarray(picture)
    return np.asarray(image.resize((side, side), Image.Resampling.BICUBIC, reducing_gap=1.5))


def bilinear_taps(old: int, new: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For each new position: its two old neighbours, and the weight of the second."""
    position = ((np.arange(new) + 0.5) * (old / new) - 0.5).clip(0, old - 1)
    first = position.astype(np.intp)
    return first, np.minimum(first + 1, old - 1), (position - first).astype(np.float32)


def _bilinear(picture: np.ndarray, side: int) -> np.ndarray:
    """Without antialiasing, which Pillow's resize cannot leave out."""
    above, below, down = bilinear_taps(picture.shape[0], side)
    left, right, across = bilinear_taps(picture.shape[1], side)
    across = across.repeat(3)  # whole rows of channels multiply fastest

    def along(rows: np.ndarray) -> np.ndarray:
        first, second = (rows.take(x, 1).reshape(side, -1) for x in (left, right))
        return first * (1 - across) + second * across

    upper, lower = along(picture[above]), along(picture[below])
    return (upper + (lower - upper) * down[:, None] + 0.5).astype(np.uint8).reshape(side, side, 3)
