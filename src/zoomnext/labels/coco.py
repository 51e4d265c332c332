"""COCO's JSON file, which holds the labels of a whole set, and its run-length encoding."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any

import numpy as np

from zoomnext.core.errors import UnreadableFileError
from zoomnext.labels.dataset import LabelledFrame
from zoomnext.labels.masks import resize_mask
from zoomnext.labels.outlines import (
    as_points,
    canvas_size,
    expecting,
    fill_polygon,
    lay_over_picture,
)
from zoomnext.labels.pairing import Pairs, left_out, unique_names
from zoomnext.media.listing import natural_key

# The text form spends one character, from "0" up, on five bits of a run and a "more" bit.
_FIRST_CHARACTER = 48
_MORE = 0x20
_SIGN = 0x10
_BITS = 0x1F


def encode_rle(mask: np.ndarray) -> dict[str, Any]:
    """`{"size": [H, W], "counts": str}` for a mask whose object is non-zero."""
    pixels = mask.ravel(order="F") != 0
    changes = np.flatnonzero(np.diff(pixels, prepend=False))
    runs = np.diff(changes, prepend=0, append=pixels.size).tolist()
    characters = bytearray()
    for index, run in enumerate(runs):
        value = run - runs[index - 2] if index > 2 else run
        more = True
        while more:
            bits = value & _BITS
            value >>= 5
            more = value != (-1 if bits & _SIGN else 0)
            characters.append(_FIRST_CHARACTER + bits + _MORE * more)
    return {"size": list(mask.shape), "counts": characters.decode("ascii")}


def decode_rle(rle: Mapping[str, Any]) -> np.ndarray:
    """(H, W) bool from the text form or a plain list of runs. ValueError if they do not add up."""
    height, width = (int(side) for side in rle["size"])
    counts = rle["counts"]
    runs = np.array(_runs_of(counts) if isinstance(counts, str) else counts, dtype=np.int64)
    if runs.sum() != height * width or (runs < 0).any():
        raise ValueError(f"its run lengths do not add up to {width}x{height} pixels")
    return np.repeat(np.arange(len(runs)) % 2 == 1, runs).reshape(width, height).T


def _runs_of(text: str) -> list[int]:
    runs: list[int] = []
    value = shift = 0
    for character in text:
        bits = ord(character) - _FIRST_CHARACTER
        value |= (bits & _BITS) << shift
        shift += 5
        if not bits & _MORE:
            if bits & _SIGN:
                value -= 1 << shift
            runs.append(value + runs[-2] if len(runs) > 2 else value)
            value = shift = 0
    return runs


@dataclass(frozen=True)
class CocoEntry:
    path: Path
    picture: Path
    width: Any
    height: Any
    segmentations: tuple[Any, ...] = field(hash=False)

    def read(self, size: tuple[int, int]) -> np.ndarray:
        if not all(self.segmentations):
            cause = f"{self.picture.name} has a box without an outline. Export the segmentation"
            raise UnreadableFileError(self.path, cause)
        with expecting(self.path, f"the entry for {self.picture.name}"):
            drawn = np.zeros(canvas_size(self.width, self.height, size)[::-1], dtype=bool)
            for segmentation in self.segmentations:
                _draw(drawn, segmentation)
        try:
            return lay_over_picture(drawn, self.path, self.picture, size)
        except UnreadableFileError as error:
            raise UnreadableFileError(error.path, f"{self.picture.name}: {error.cause}") from error


def is_coco(document: Any) -> bool:
    return isinstance(document, dict) and "images" in document and "annotations" in document


def read_coco(path: Path, document: dict[str, Any], folders: Sequence[Path]) -> Pairs:
    """Pair the file's entries with pictures, from whichever of `folders` holds most of them."""
    with expecting(path, "the COCO file"):
        segmentations = defaultdict(list)
        for annotation in document["annotations"]:
            segmentations[str(annotation["image_id"])].append(annotation.get("segmentation"))
        entries = [
            (entry["file_name"].replace("\\", "/"), str(entry["id"]), entry)
            for entry in document["images"]
        ]
        numbers = Counter(number for _, number, _ in entries)
        if repeated := [number for number, count in numbers.items() if count > 1]:
            raise ValueError(f"several images have the id {repeated[0]}")
        if unknown := sorted(segmentations.keys() - numbers.keys()):
            raise ValueError(f"an annotation is for image {unknown[0]}, which is not listed")
    if not entries:
        return Pairs([], [])

    def locate(folder: Path, file_name: str) -> Path | None:
        # Tools often record the folders of the machine that they ran on.
        places = folder / file_name, folder / PurePosixPath(file_name).name
        return next((place for place in places if place.is_file()), None)

    folder = max(folders, key=lambda f: sum(bool(locate(f, name)) for name, _, _ in entries))
    labels: dict[Path, CocoEntry] = {}
    absent = []
    for file_name, number, entry in sorted(entries, key=lambda item: natural_key(item[0])):
        picture = locate(folder, file_name)
        if picture is None:
            absent.append(file_name)
        elif picture in labels:
            raise UnreadableFileError(path, f"two entries are for {picture}. Keep one")
        else:
            size = entry.get("width"), entry.get("height")
            labels[picture] = CocoEntry(path, picture, *size, tuple(segmentations[number]))
    if not labels:
        cause = f"none of its pictures, such as {absent[0]}, is there. Put them beside it"
        raise UnreadableFileError(path, cause)
    names = unique_names(list(labels), folder)
    frames = [LabelledFrame(names[picture], picture, label) for picture, label in labels.items()]
    return Pairs(frames, left_out(absent, "label", "a picture"))


def _draw(drawn: np.ndarray, segmentation: Any) -> None:
    if isinstance(segmentation, dict):
        height, width = segmentation["size"]
        canvas_size(width, height, (1, 1))
        if (height < width) != (drawn.shape[0] < drawn.shape[1]):
            raise ValueError(f"its run-length mask is {width}x{height}, unlike its image")
        drawn |= resize_mask(decode_rle(segmentation) * np.uint8(255), drawn.shape[::-1]) > 127
        return
    for polygon in segmentation if isinstance(segmentation[0], list) else [segmentation]:
        fill_polygon(drawn, as_points(polygon))
