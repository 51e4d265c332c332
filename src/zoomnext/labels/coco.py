"""COCO's JSON file and its camera-trap dialect, and COCO's run-length encoding."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from zoomnext.labels.documents import expecting, is_true
from zoomnext.labels.drawings import DrawnPicture, canvas_size, paint_region
from zoomnext.labels.shapes import Shape, as_points, largest_first, polygon_shapes, sized_box

# The text form spends one character, from "0" up, on five bits of a run and a "more" bit.
_FIRST_CHARACTER = 48
_MORE = 0x20
_SIGN = 0x10
_BITS = 0x1F


def encode_rle(
    mask: np.ndarray, corner: tuple[int, int] = (0, 0), size: tuple[int, int] | None = None
) -> dict[str, Any]:
    """`{"size": [H, W], "counts": str}` for a mask whose object is non-zero.

    The mask may be a window, whose `corner` is its left and top in a picture of `size` (W, H).
    """
    width, height = size or mask.shape[::-1]
    edges = np.diff(np.pad(mask != 0, ((1, 1), (0, 0))), axis=0)
    rows, columns = np.divmod(np.flatnonzero(edges), mask.shape[1])
    places, times = np.unique((columns + corner[0]) * height + rows + corner[1], return_counts=True)
    # A run that ends at the bottom of a column may go on at the top of the next.
    changes = places[(times == 1) & (places < width * height)]
    runs = np.diff(changes, prepend=0, append=width * height).tolist()
    characters = bytearray()
    for index, run in enumerate(runs):
        value = run - runs[index - 2] if index > 2 else run
        more = True
        while more:
            bits = value & _BITS
            value >>= 5
            more = value != (-1 if bits & _SIGN else 0)
            characters.append(_FIRST_CHARACTER + bits + _MORE * more)
    return {"size": [height, width], "counts": characters.decode("ascii")}


def decode_rle(rle: Mapping[str, Any]) -> np.ndarray:
    """(H, W) bool from the text form or a plain list of runs. ValueError if they do not add up."""
    height, width = (int(side) for side in rle["size"])
    counts = rle["counts"]
    runs = np.array(_runs_of(counts) if isinstance(counts, str) else counts, dtype=np.int64)
    if runs.sum() != height * width or ((runs < 0) | (runs > height * width)).any():
        raise ValueError(f"its run lengths do not add up to {width}x{height} pixels")
    return np.repeat(np.arange(len(runs)) % 2 == 1, runs).reshape(width, height).T


def _runs_of(text: str) -> list[int]:
    runs: list[int] = []
    value = shift = 0
    for character in text:
        bits = ord(character) - _FIRST_CHARACTER
        value |= (bits & _BITS) << shift
        shift += 5
        if shift > 60:
            raise ValueError("a run is longer than any picture")
        if not bits & _MORE:
            if bits & _SIGN:
                value -= 1 << shift
            runs.append(value + runs[-2] if len(runs) > 2 else value)
            value = shift = 0
    return runs


def is_coco(document: Any) -> bool:
    """Not for the files of captions and panoptic segments, which share the frame of the format."""
    if not (isinstance(document, dict) and "images" in document and "annotations" in document):
        return False
    annotations = document["annotations"]
    first = annotations[0] if isinstance(annotations, list) and annotations else {}
    return not isinstance(first, dict) or not (
        "segments_info" in first or ("caption" in first and "category_id" not in first)
    )


def read_coco(path: Path, document: dict[str, Any]) -> list[DrawnPicture]:
    with expecting(path, "the COCO file"):
        names = {_id(x["id"]): str(x.get("name") or "") for x in document.get("categories") or []}
        annotations = defaultdict(list)
        for annotation in document["annotations"]:
            annotations[_id(annotation["image_id"])].append(annotation)
        numbers = Counter(_id(image["id"]) for image in document["images"])
        if repeated := [number for number, count in numbers.items() if count > 1]:
            raise ValueError(f"several images have the id {repeated[0]}")
        if unknown := sorted(annotations.keys() - numbers.keys()):
            raise ValueError(f"an annotation is for image {unknown[0]}, which is not listed")
        lengths = Counter(_id(image.get("seq_id")) for image in document["images"])
    entries = []
    for image in document["images"]:
        with expecting(path, f"the entry for {image.get('file_name', 'a picture')}"):
            length = image.get("seq_id") is not None and lengths[_id(image["seq_id"])]
            is_alone = _id(image.get("seq_num_frames") or length) == "1"
            entries.append(_entry(image, annotations[_id(image["id"])], names, is_alone))
    # COCO Camera Traps tags empty pictures too, so one without an annotation was not looked at.
    if any(x.form == "tag" for entry in entries for x in entry.shapes or ()):
        pairs = zip(entries, document["images"], strict=True)
        return [x if annotations[_id(i["id"])] else replace(x, shapes=None) for x, i in pairs]
    return entries


def _id(value: Any) -> str:
    """1, 1.0 and "1" are one id."""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _entry(
    image: dict[str, Any], annotations: list[Any], names: dict[str, str], is_alone: bool
) -> DrawnPicture:
    """`is_alone`: its sequence has no other picture."""
    if is_true(image.get("corrupt")):
        return DrawnPicture(image["file_name"].strip(), None, is_unreadable=True)
    canvas = canvas_size(image.get("width"), image.get("height"))
    in_fractions = any(x.get("bbox_relative") and not x.get("bbox") for x in annotations)
    shapes = []
    for annotation in annotations:
        name = "ignore" if annotation.get("ignore") == 1 else None
        name = name or names.get(_id(annotation.get("category_id")), "")
        own = _shapes(annotation, name, "bbox_relative" if in_fractions else "bbox")
        if is_true(annotation.get("sequence_level_annotation")) and not is_alone:
            own = [replace(x, of_sequence=x.form == "tag") for x in own]
        shapes += own
    camera, burst = (image.get(key) for key in ("location", "seq_id"))
    return DrawnPicture(
        image["file_name"].strip(),
        largest_first(shapes),
        canvas,
        in_fractions,
        camera=None if camera in (None, "") else _id(camera),
        burst=None if burst in (None, "", "unknown") else _id(burst),
    )


def _shapes(annotation: dict[str, Any], name: str, box_key: str) -> list[Shape]:
    segmentation, numbers = annotation.get("segmentation"), annotation.get(box_key)
    box = sized_box(name, numbers) if numbers else None
    if isinstance(segmentation, dict) and segmentation:
        height, width = segmentation["size"]
        canvas_size(width, height)
        paint = partial(_paint_runs, segmentation)
        return [Shape(name, "outline", box.box if box else None, paint)]
    if segmentation and any(segmentation) and not (box and annotation.get("isbbox")):
        polygons = segmentation if isinstance(segmentation[0], list) else [segmentation]
        return polygon_shapes(name, [as_points(polygon) for polygon in polygons])
    if box and annotation.get("keypoints"):
        return [replace(box, form="keypoints")]
    return [box or Shape(name, "tag")]


def _paint_runs(rle: Mapping[str, Any], canvas: np.ndarray) -> None:
    paint_region(decode_rle(rle), canvas)
