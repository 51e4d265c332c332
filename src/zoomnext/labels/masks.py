"""Mask files, in every encoding that labelling tools save."""

import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from zoomnext.core.errors import UnreadableFileError
from zoomnext.media.pictures import open_picture

OBJECT_ABOVE = 128
_SHAPE_TOLERANCE = math.log(1.1)  # of the aspect ratio; CHAMELEON's odd masks are 3% off
_BLACK_BELOW = 32  # the darkest class colour of the usual palettes is 64
_WHITE_FROM = 240
_MOST_CLASSES = 8
_SAVE_PLAINLY = "Save it with a black background and a white object"


@dataclass(frozen=True)
class MaskFile:
    path: Path
    invert: bool = False

    def read(self, size: tuple[int, int]) -> np.ndarray:
        return resize_mask(self.read_unresized(size), size)

    def read_unresized(self, picture_size: tuple[int, int]) -> np.ndarray:
        """The mask at its own size, which is where scores are taken."""
        mask = self.decode()
        check_shape(self.path, (mask.shape[1], mask.shape[0]), picture_size)
        return mask

    def decode(self) -> np.ndarray:
        with open_picture(self.path) as image:
            ImageOps.exif_transpose(image, in_place=True)
            mask = _object_levels(image, self.path)
        return 255 - mask if self.invert else mask


def is_transposed(size: tuple[int, int], other: tuple[int, int]) -> bool:
    if size == other[::-1]:
        return size != other
    return _shape_gap(size, other[::-1]) < _SHAPE_TOLERANCE < _shape_gap(size, other)


def check_shape(path: Path, size: tuple[int, int], picture_size: tuple[int, int]) -> None:
    """Refuse a label that resizing would not lay over its picture."""
    sizes = "the label is {}x{} and its upright picture {}x{}".format(*size, *picture_size)
    if is_transposed(size, picture_size):
        raise UnreadableFileError(path, f"{sizes}: it is transposed. Rotate it to match")
    if _shape_gap(size, picture_size) > _SHAPE_TOLERANCE:
        raise UnreadableFileError(path, f"{sizes}, another shape. Check that they belong together")


def resize_mask(mask: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    if mask.shape[::-1] == size:
        return mask
    return np.array(Image.fromarray(mask).resize(size, Image.Resampling.BILINEAR))


def _shape_gap(size: tuple[int, int], other: tuple[int, int]) -> float:
    return abs(math.log(size[0] * other[1] / (size[1] * other[0])))


def _object_levels(image: Image.Image, path: Path) -> np.ndarray:
    lossy = image.format in ("JPEG", "MPO")
    if image.mode.startswith("I") or image.mode == "F":
        return _from_deep(np.nan_to_num(np.asarray(image)), path)
    if image.mode in ("1", "L"):
        return _from_grey(image.convert("L"), lossy, path)

    channels = np.asarray(image.convert("RGBA"))
    red, green, blue, alpha = (channels[..., index] for index in range(4))
    brightness = np.maximum(np.maximum(red, green), blue)
    tint = brightness - np.minimum(np.minimum(red, green), blue)
    coloured = tint.max() >= _BLACK_BELOW
    if alpha.min() < alpha.max():
        if coloured or np.ptp(brightness[alpha == alpha.max()]) == 0:  # paint on a clear layer
            return _from_grey(Image.fromarray(alpha), lossy, path)
        return _from_grey(Image.fromarray(np.minimum(brightness, alpha)), lossy, path)
    if alpha.max() == 0 and np.ptp(brightness) == 0:
        return np.zeros_like(alpha)

    colours_say_nothing = brightness.max() == 0 or (coloured and brightness.min() >= _BLACK_BELOW)
    if image.mode == "P" and colours_say_nothing:
        indices = np.asarray(image)
        return _as_mask((indices > 0) & (brightness.any() or indices.min() == 0))
    if coloured and not lossy:
        if brightness.min() >= _BLACK_BELOW:
            raise UnreadableFileError(path, f"the mask is coloured all over. {_SAVE_PLAINLY}")
        return _as_mask(brightness >= _BLACK_BELOW)
    if coloured or brightness.max() <= OBJECT_ABOVE:
        return _from_grey(Image.fromarray(brightness), lossy, path)
    return _from_grey(image.convert("L"), lossy, path)


def _from_deep(values: np.ndarray, path: Path) -> np.ndarray:
    top = values.max()
    if values.dtype.kind == "f" and top <= 1:
        values = (values * 255).round()
    elif top > OBJECT_ABOVE * 257 and top <= 65535:
        values = (values / 257).round()
    elif top > 255:
        values = np.where(values > 0, 1 + (values > values.min()), 0)  # instance numbers
    return _from_grey(Image.fromarray(values.clip(0, 255).astype(np.uint8)), False, path)


def _from_grey(image: Image.Image, lossy: bool, path: Path) -> np.ndarray:
    """Levels that reach white stay as they are; lower ones are class numbers."""
    grey = np.array(image)
    counts = np.array(image.histogram())
    levels = np.flatnonzero(counts)
    top = levels[-1]
    if top == 0:
        return grey
    if lossy and top < _WHITE_FROM:
        # Compression rings around a plateau, so the plateau and not the peak is the object.
        return _as_mask(grey > np.median(grey[grey > top / 2]) / 2)
    few = len(levels) <= _MOST_CLASSES
    if top <= OBJECT_ABOVE or (few and top < _WHITE_FROM and levels[0] == 0):
        if levels[0] > 0 and top > 1:
            values = f"the mask's values run from {levels[0]} to {top}"
            raise UnreadableFileError(path, f"{values}, with no 0 for background. {_SAVE_PLAINLY}")
        return _as_mask(grey > 0)
    outlined_classes = few and top == 255 and not counts[_BLACK_BELOW:255].any()
    if outlined_classes and not lossy and counts[0] and counts[1:255].sum() > counts[255]:
        return _as_mask((grey > 0) & (grey < 255))  # 255 is PASCAL VOC's "do not know" outline
    return grey


def _as_mask(is_object: np.ndarray) -> np.ndarray:
    return is_object.astype(np.uint8) * np.uint8(255)
