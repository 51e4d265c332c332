"""YOLO's text files: a line for each box, polygon or pose, in fractions of the picture."""

import os
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from zoomnext.core.errors import UnreadableFileError
from zoomnext.labels.documents import read_bytes, read_lines, read_yaml
from zoomnext.labels.drawings import DrawnPicture
from zoomnext.labels.shapes import Shape, largest_first, polygon_shapes, sized_box

CLASS_LISTS = ("classes.txt", "obj.names")
_OVERSHOOT = 0.5  # points dragged past the picture's edge are common; pixels lie far beyond this
_LEVELS_UP = 4  # from labels/train/CAMERA to the set's folder
_FORM = (
    "Write `class x y width height` or `class x1 y1 x2 y2 x3 y3 ...`, "
    "with spaces and decimal points"
)


@dataclass(frozen=True)
class YoloSettings:
    """What a set's data.yaml or list of classes says."""

    names: dict[str, str] = field(default_factory=dict)  # by class number
    has_keypoints: bool = False
    is_data_yaml: bool = False


class YoloSettingsFinder:
    """Looks above a folder of labels, and into each folder only once."""

    def __init__(self) -> None:
        self._found: dict[Path, YoloSettings | None] = {}

    def above(self, folder: Path) -> YoloSettings:
        near = [folder, *folder.parents][:_LEVELS_UP]
        self._found |= {place: _settings_in(place) for place in near if place not in self._found}
        found = [settings for place in near if (settings := self._found[place])]
        return max(found, key=lambda settings: settings.is_data_yaml, default=YoloSettings())


def _settings_in(folder: Path) -> YoloSettings | None:
    try:
        names = sorted(os.listdir(folder))  # noqa: PTH208
    except OSError:
        return None
    for name in names:
        if name.casefold().endswith((".yaml", ".yml")) and not name.startswith("."):
            try:
                document = read_yaml(folder / name)
            except UnreadableFileError:
                if name.casefold() == "data.yaml":
                    raise
                continue  # some other program's
            if is_data_yaml(document):
                classes = document["names"]
                pairs = classes.items() if isinstance(classes, dict) else enumerate(classes)
                named = {str(key): value for key, value in pairs if isinstance(value, str)}
                return YoloSettings(named, "kpt_shape" in document, is_data_yaml=True)
    for name in CLASS_LISTS:
        if name in names:
            # A name in an old code page should not stop the set.
            text = read_bytes(folder / name).decode("utf-8-sig", errors="replace")
            lines = text.splitlines()
            return YoloSettings({str(number): line for number, line in enumerate(lines)})
    return None


def is_data_yaml(document: object) -> bool:
    return isinstance(document, dict) and isinstance(document.get("names"), dict | list)


def read_yolo(path: Path, settings: YoloSettings) -> DrawnPicture:
    """The format records no size, and YOLO's own loader sees photos upright."""
    shapes = []
    for number, line in enumerate(read_lines(path), start=1):
        if fields := line.partition("#")[0].split():
            try:
                shapes += _shapes(fields, settings)
            except ValueError as error:
                raise UnreadableFileError(path, f"line {number} {error}") from error
    return DrawnPicture("", largest_first(shapes), in_fractions=True)


def _shapes(fields: list[str], settings: YoloSettings) -> list[Shape]:
    try:
        label, *values = (float(field) for field in fields)
    except ValueError as error:
        raise ValueError(f"is not a row of numbers ({error}). {_FORM}") from error
    if len(values) < 4 or not label.is_integer():
        raise ValueError(f"is not a class followed by a box or points. {_FORM}")
    name = settings.names.get(str(int(label)), str(int(label))).strip()
    # Each keypoint may be followed by 0, 1 or 2 for how visible it is. No fraction is 2.
    flags = set(values[6::3])
    is_pose = settings.has_keypoints or (len(values) % 3 == 1 and 2 in flags and flags <= {0, 1, 2})
    is_box = is_pose or len(values) < 6
    # An odd number at the end is a prediction's confidence.
    points = np.reshape(values[: 4 if is_box else len(values) // 2 * 2], (-1, 2))
    if not (abs(points - 0.5) <= 0.5 + _OVERSHOOT).all():
        raise ValueError("has points far outside 0 to 1. Divide pixels by the width and height")
    if not is_box:
        return polygon_shapes(name, [points], in_fractions=True)
    centre, sides = points
    if (sides < 0).any():
        raise ValueError(f"has a negative width or height. {_FORM}")
    box = sized_box(name, [centre - sides / 2, sides])
    return [replace(box, form="keypoints") if is_pose else box]
