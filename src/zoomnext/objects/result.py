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
from zoomnext.objects.individuals import Individual, find_individuals, mask_of
from zoomnext.objects.prediction import Prediction
from zoomnext.objects.regions import FoundObject, mask_and_objects, resized_window
from zoomnext.objects.rows import Scale, described, row_of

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
        network_map: np.ndarray,
        size: tuple[int, int] | None = None,
        *,
        frame_number: int | None = None,
        time: float | None = None,
    ) -> None:
        """`network_map` holds probabilities at any size; `size` is the picture's (W, H)."""
        values = np.asarray(network_map, np.float32)
        self._prediction = Prediction(values, size or (values.shape[1], values.shape[0]))
        self._cut = Cut()
        self._pixels: Callable[[], np.ndarray] | None = None
        self.frame_number, self.time = frame_number, time

    def __repr__(self) -> str:
        return f"<Result {self._size[0]}x{self._size[1]}, objects={self.objects}>"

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
        other = cut_prediction(self._prediction, cut, self._pixels)
        other.file, other.frame_number, other.time = self.file, self.frame_number, self.time
        other._path = self._path
        return other

    def draw(self, kind: str = "overlay", picture: Picture | None = None) -> Image.Image:
        """As `zoomnext predict --save` does. A video's frame must be given its `picture`."""
        if kind == "overlay":
            found = self.individuals
            mask = mask_of(found) if found else np.zeros((0, 0), bool)
            tracks = ["" if x.track is None else str(x.track) for x in found]
            return draw_overlay(self._picture(picture), mask, [x.box for x in found], tracks)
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
        pixels = self._picture(picture) if camouflage and self.individuals else None
        about = {"file": self.file, "frame_number": self.frame_number, "seconds": self.time}
        units, finds = Scale.of(scale), described(self.individuals, shapes=True, picture=pixels)
        return [about | row_of(found, units) for found in finds]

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

    @property
    def _map(self) -> np.ndarray:
        return self._prediction.merged_map

    @property
    def _size(self) -> tuple[int, int]:
        return self._prediction.size

    @cached_property
    def probability(self) -> np.ndarray:
        """(H, W) float32, the plain sigmoid."""
        return resized_window(self._map, self._size, slice(None), slice(None))

    @cached_property
    def uncertainty(self) -> np.ndarray:
        """(H, W) float32, 1 - |2p - 1|²: 0 where the model is sure, and 1 at p = 0.5."""
        values = 1 - self.probability
        values *= self.probability
        values *= 4
        return values

    @property
    def mask(self) -> np.ndarray:
        """(H, W) bool: above the threshold, without the regions under the minimum area."""
        return self._regions[0]

    @property
    def objects(self) -> list[FoundObject]:
        """The mask's regions, the most confident first."""
        return self._regions[1]

    @cached_property
    def individuals(self) -> list[Individual]:
        """The animals, the most confident first, without those under the minimum confidence."""
        return find_individuals(self._prediction, self._cut)

    @cached_property
    def _regions(self) -> tuple[np.ndarray, list[FoundObject]]:
        return mask_and_objects(self._map, self._size, self._cut)


def cut_prediction(
    prediction: Prediction, cut: Cut, pixels: Callable[[], np.ndarray] | None = None
) -> Result:
    """`pixels` gives the whole picture, and is called only to draw or measure it."""
    result = Result(prediction.map, frame_number=prediction.frame_number, time=prediction.time)
    result._prediction, result._cut, result._pixels = prediction, cut, pixels
    return result


def _is_same(path: Path, other: str | os.PathLike[str]) -> bool:
    other = Path(other).expanduser()
    return path.exists() and other.exists() and path.samefile(other)
