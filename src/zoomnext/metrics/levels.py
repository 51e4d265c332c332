"""A map as the tables score it: 8 bits, at the mask's size, stretched to [0, 1]."""

import numpy as np
from PIL import Image

from zoomnext.media.views import bilinear_taps

LEVELS = 256
EPSILON = float(np.spacing(1))  # MATLAB's eps, in every published definition


def to_levels(prediction: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    """A probability in [0, 1], or 8-bit levels, as uint8 of `shape`."""
    if prediction.dtype != np.uint8:
        if not np.isfinite(prediction).all():
            raise ValueError("the map holds values that are not finite")
        prediction = np.rint(prediction.clip(0, 1) * np.float32(255)).astype(np.uint8)
    if prediction.shape == shape:
        return prediction
    # Bilinear without antialiasing, as OpenCV resizes in the field's scoring scripts.
    resized = prediction.astype(np.float32)
    for axis, size in enumerate(shape):
        before, after, share = bilinear_taps(resized.shape[axis], size)
        lower = resized.take(before, axis)
        resized = lower + (resized.take(after, axis) - lower) * np.expand_dims(share, 1 - axis)
    return (resized + 0.5).astype(np.uint8)


def count_levels(levels: np.ndarray, truth: np.ndarray) -> np.ndarray:
    """(2, 256): how many background pixels, then object pixels, have each level."""
    on_object = _histogram(levels[truth])
    return np.stack([_histogram(levels) - on_object, on_object])


def stretched_values(counts: np.ndarray) -> np.ndarray:
    """The value that each of the 256 levels stands for, once the map spans [0, 1]."""
    values = np.arange(LEVELS) / 255
    lowest, highest = values[np.flatnonzero(counts.sum(axis=0))[[0, -1]]]
    return ((values - lowest) / (highest - lowest)).clip(0, 1) if lowest < highest else values


def _histogram(levels: np.ndarray) -> np.ndarray:
    # Pillow counts bytes as they are, where np.bincount first widens them to 64 bits. Four
    # channels keep four tallies, so a run of equal pixels does not wait on one counter.
    flat = np.ascontiguousarray(levels).reshape(-1)
    whole = len(flat) // 4
    counts = np.bincount(flat[whole * 4 :], minlength=LEVELS)
    if whole:
        tallies = Image.frombuffer("RGBA", (whole, 1), flat, "raw", "RGBA", 0, 1).histogram()
        counts += np.array(tallies).reshape(4, LEVELS).sum(axis=0)
    return counts
