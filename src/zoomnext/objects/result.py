"""What the model found in one picture or frame."""

import os
from collections.abc import Callable
from copy import copy
from functools import cached_property
from io import BytesIO
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from zoomnext.core.errors import ZoomNextError
from zoomnext.media.drawing import cut_out, draw_overlay, grey_levels
from zoomnext.media.pictures import write_picture
from zoomnext.media.pixels import Picture, whole_pixels
from zoomnext.objects.cut import Cut
from zoomnext.objects.detecting import find_individuals
from zoomnext.objects.individuals import Individual, mask_of
from zoomnext.objects.prediction import Prediction
from zoomnext.objects.regions import Size, resized_window
from zoomnext.objects.rows import COLUMNS, Scale, row_of, with_camouflage

PICTURE_KINDS = ("mask", "probability", "overlay", "cutout", "uncertainty")
_NOTEBOOK_SIDE = 800


class Result:
    """Upright and at the picture's size. Each array is computed when it is first read.

    A video's results also have the `frame_number` in the source, from 0, and the `time` in seconds.
    """

    file: str | None = None  # where it came from a file
    _path: str | os.PathLike[str] | None = None  # to that file, where `file` is not

    def __init__(
        self,
        prediction: Prediction,
        cut: Cut | None = None,
        pixels: Callable[[], np.ndarray] | None = None,
    ) -> None:
        """Not for users. `pixels` gives the whole picture, only to draw or measure it."""
        self._prediction, self._cut, self._pixels = prediction, cut or Cut(), pixels
        self._size: Size = prediction.size
        self.frame_number, self.time = prediction.frame_number, prediction.time

    def __repr__(self) -> str:
        return f"<Result {self._size[0]}x{self._size[1]}, individuals={self.individuals}>"

    def _repr_png_(self) -> bytes:
        """For notebooks: the overlay, or the mask where the picture is not at hand."""
        try:
            image = self.draw()
        except ZoomNextError:
            image = self.draw("mask")
        image.thumbnail((_NOTEBOOK_SIDE, _NOTEBOOK_SIDE))
        image.save(png := BytesIO(), "PNG")
        return png.getvalue()

    def with_threshold(
        self, threshold: float, min_area: float | None = None, min_confidence: float | None = None
    ) -> "Result":
        """The same probabilities, cut elsewhere. `min_area` is a fraction of the picture."""
        cut = Cut(
            threshold,
            self._cut.min_area if min_area is None else min_area,
            self._cut.min_confidence if min_confidence is None else min_confidence,
        )
        other = Result(self._prediction, cut, self._pixels)
        other.file, other.frame_number, other.time = self.file, self.frame_number, self.time
        other._path = self._path
        return other

    def draw(self, kind: str = "overlay", picture: Picture | None = None) -> Image.Image:
        """As `zoomnext predict --save` does. A video's frame must be given its `picture`."""
        if kind == "overlay":
            found = self.individuals
            mask = self.mask if found else np.zeros((0, 0), bool)
            tracks = ["" if x.track is None else str(x.track) for x in found]
            return draw_overlay(self._canvas(picture), mask, [x.box for x in found], tracks)
        if kind == "cutout":
            return cut_out(self._picture(picture), self.mask)
        if kind == "mask":
            return Image.fromarray(self.mask * np.uint8(255))
        if kind not in PICTURE_KINDS:
            raise ZoomNextError(f"{kind!r} cannot be drawn. Choose {', '.join(PICTURE_KINDS)}.")
        # A result keeps the arrays that it computes; a copy lets these large ones go at once.
        return Image.fromarray(grey_levels(getattr(copy(self), kind)))

    def save(
        self, path: str | os.PathLike[str], kind: str = "overlay", picture: Picture | None = None
    ) -> None:
        """What `draw` gives, in the format that the extension names. Never over the picture."""
        target, image = Path(path).expanduser(), self.draw(kind, picture)
        try:
            for source in (picture, self._path or self.file):
                if isinstance(source, str | os.PathLike) and _is_same(target, source):
                    raise ZoomNextError(f"{target} is the picture itself. Choose another name.")
            write_picture(target, image)
        except (OSError, ValueError, KeyError) as error:
            raise ZoomNextError(
                f"{target} cannot be written ({error}). Check the folder, and use a name that "
                "ends in .png, or in .jpg for an overlay."
            ) from error

    def rows(
        self,
        scale: str | float | None = None,
        *,
        camouflage: bool = False,
        picture: Picture | None = None,
    ) -> list[dict[str, Any]]:
        """One for each individual, named as in results.csv. `scale` is a pixel's length: "2mm"."""
        found = self.individuals
        if camouflage and found:
            found = with_camouflage(found, self._picture(picture))
        return [dict.fromkeys(COLUMNS) | row for row in self._rows(found, scale)]

    def _rows(self, found: list[Individual], scale: str | float | None) -> list[dict[str, Any]]:
        about = {"file": self.file, "frame_number": self.frame_number, "seconds": self.time}
        about |= {"picture_width": self._size[0], "picture_height": self._size[1]}
        units = Scale.of(scale)
        return [
            {**about, "status": "found", "count": len(found), "checked": False} | row_of(x, units)
            for x in found
        ]

    def _canvas(self, given: Picture | None) -> Image.Image:
        return Image.fromarray(self._picture(given))

    def _picture(self, given: Picture | None) -> np.ndarray:
        if given is not None:
            pixels = whole_pixels(given)
        elif self._pixels:
            pixels = self._pixels()
        else:
            raise ZoomNextError("This result does not keep its picture. Pass it as `picture=`.")
        if pixels.shape[1::-1] != tuple(self._size):
            raise ZoomNextError(
                f"The picture is {pixels.shape[1]}x{pixels.shape[0]}, and the result is of one of "
                f"{self._size[0]}x{self._size[1]}. Give the picture that the model saw."
            )
        return pixels

    @cached_property
    def probability(self) -> np.ndarray:
        """(H, W) float32, the plain sigmoid."""
        return resized_window(self._prediction.merged_map, self._size, slice(None), slice(None))

    @cached_property
    def uncertainty(self) -> np.ndarray:
        """(H, W) float32, 1 - |2p - 1|²: 0 where the model is sure, and 1 at p = 0.5."""
        values = 1 - self.probability
        values *= self.probability
        values *= 4
        return values

    @cached_property
    def mask(self) -> np.ndarray:
        """(H, W) bool: the pixels of the individuals."""
        return mask_of(self.individuals, self._size)

    @cached_property
    def individuals(self) -> list[Individual]:
        """The animals, the most confident first, without those under the minimum confidence."""
        return find_individuals(self._prediction, self._cut)


def _is_same(path: Path, other: str | os.PathLike[str]) -> bool:
    other = Path(other).expanduser()
    return path.exists() and other.exists() and path.samefile(other)
