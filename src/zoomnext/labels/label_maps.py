"""The files in which tools say what each value or colour of a set's masks stands for."""

import re
from pathlib import Path

from zoomnext.labels.documents import expecting, read_json, read_lines
from zoomnext.labels.mask_values import colour_value

_NAMES = (
    "labelmap.txt",  # CVAT: name:r,g,b::
    "label_colors.txt",  # CamVid: r g b name
    "class_dict.csv",  # name,r,g,b
    "_classes.csv",  # Roboflow: value, name
    "class_names.txt",  # LabelMe: a name on each line, from 0
    "obj_class_to_machine_color.json",  # Supervisely
)
_LEVELS_UP = 4
_NUMBER = re.compile("[0-9]{1,9}")


def find_label_map(mask: Path) -> tuple[Path, dict[int, str]] | None:
    """The nearest one above a mask, with its class names by value."""
    for folder in mask.parents[:_LEVELS_UP]:
        for path in (folder / name for name in _NAMES):
            if path.is_file():
                return path, _read(path)
    return None


def _read(path: Path) -> dict[int, str]:
    if path.suffix == ".json":
        document = read_json(path)
        with expecting(path, "the label map"):
            return {colour_value(*map(int, rgb)): name for name, rgb in document.items()}
    lines = [line for line in read_lines(path) if line and not line.startswith("#")]
    names = {}
    for index, line in enumerate(lines):
        fields = re.findall(r"[^\s,;:\"]+", line)
        numbers = [int(field) for field in fields if _NUMBER.fullmatch(field)]
        name = " ".join(field for field in fields if not _NUMBER.fullmatch(field))
        if path.name == "class_names.txt" or (path.name == "labelmap.txt" and ":" not in line):
            names[index] = line
        elif len(numbers) >= 3:
            rgb = numbers[:3] if path.name == "label_colors.txt" else numbers[-3:]
            names[colour_value(*rgb)] = name
        elif numbers:
            names[numbers[0]] = name
    return names
