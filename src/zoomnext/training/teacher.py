"""Distilling: a teacher's maps soften the masks, and give outlines to pictures with boxes."""

import hashlib
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress
from pathlib import Path

import numpy as np
from lightning.fabric import Fabric
from PIL import Image

from zoomnext.core.boxes import iou
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.files import atomic_path, cache_folder, sha256_of
from zoomnext.labels.dataset import Box, Label, LabelKind, LabelledFrame, Truth, box_around
from zoomnext.predict.segmenter import Segmenter
from zoomnext.training.presence.scenes import AnimalBoxes, covered
from zoomnext.training.ranks import device_name, shared_out
from zoomnext.weights.names import identify_weights

_SIDE = 512  # of a stored map, whatever the picture's shape
_MARGIN = 0.1  # of a box's sides: boxes often cut off a tail or a foot
_LEAST_AGREEMENT = 0.5  # the IoU of a labelled box and the box around what the teacher finds in it


@dataclass(frozen=True)
class TaughtMask:
    """The teacher's map, kept to the label's boxes, or else averaged with the label's mask."""

    path: Path  # of the map
    label: Label
    boxes: tuple[Box, ...]
    kind: LabelKind = "mask"
    format: str = "a teacher's map"

    def truth(self, size: tuple[int, int]) -> Truth:
        return Truth.of_mask(self.read(size))

    def read(self, size: tuple[int, int]) -> np.ndarray:
        values = np.asarray(Image.open(self.path))
        if self.label.kind != "mask" or not self.boxes:
            values = values * _around(self.boxes)
        taught = Image.fromarray(values).resize(size, Image.Resampling.BILINEAR)
        if self.label.kind == "mask":
            taught = Image.blend(taught, Image.fromarray(self.label.read(size)), 0.5)
        return np.array(taught)


class Teacher:
    """It sees each picture once: its maps are kept in the cache."""

    def __init__(self, weights: str, fabric: Fabric | None) -> None:
        self._weights, self._fabric = weights, fabric
        try:
            self.checksum = identify_weights(weights)[1]
        except ZoomNextError as error:
            raise ZoomNextError(f"The recipe's teacher: {error}") from error

    def teach(
        self, pictures: dict[LabelledFrame, AnimalBoxes]
    ) -> dict[LabelledFrame, LabelledFrame]:
        """Each frame with its new label. Left out: boxes that teacher and label disagree on."""

        def agrees(frame: LabelledFrame) -> bool:
            path = self._map_of(frame.picture)
            return frame.kind == "mask" or _finds_all(path, pictures[frame].boxes)

        placed = [frame for frame, place in pictures.items() if not place.unsure]
        # Where machines share no cache, `_map_of` then makes the other ranks' maps again.
        kept = compress(placed, shared_out(agrees, placed, "Asking the teacher", self._fabric))
        return {
            x: replace(x, label=TaughtMask(self._map_of(x.picture), x.label, pictures[x].boxes))
            for x in kept
            if x.label
        }

    @cached_property
    def _segmenter(self) -> Segmenter:
        device = device_name(self._fabric) if self._fabric else "auto"
        return Segmenter(self._weights, device, tiles="off")  # a run goes on with the same outlines

    def _map_of(self, picture: Path) -> Path:
        name = hashlib.sha256(f"{self.checksum} {sha256_of(picture)}".encode()).hexdigest()
        path = cache_folder("teacher") / name[:2] / f"{name}.png"
        if not path.is_file():
            levels = np.rint(255 * self._segmenter.predict(picture).probability).astype(np.uint8)
            with atomic_path(path) as partial:
                image = Image.fromarray(levels).resize((_SIDE, _SIDE), Image.Resampling.BILINEAR)
                image.save(partial, compress_level=1)
        return path


def _around(boxes: tuple[Box, ...]) -> np.ndarray:
    def grown(left: float, top: float, right: float, bottom: float) -> Box:
        across, down = _MARGIN * (right - left), _MARGIN * (bottom - top)
        return left - across, top - down, right + across, bottom + down

    return covered(tuple(grown(*box) for box in boxes), _SIDE)


def _finds_all(path: Path, boxes: tuple[Box, ...]) -> bool:
    mask = np.asarray(Image.open(path)) > 127
    return all(_is_found(mask, box) for box in boxes)


def _is_found(mask: np.ndarray, box: Box) -> bool:
    found = box_around(mask & _around((box,)))
    return found is not None and iou(found, box) >= _LEAST_AGREEMENT
