"""The files in which tools say what each value or colour of a set's masks stands for."""

import re
from pathlib import Path

from zoomnext.core.errors import UnreadableFileError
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
_CHANNELS = {"r", "g", "b", "red", "green", "blue"}
_HEADINGS = {"name", "class", "pixel value"}
_NUMBER = re.compile(r"\+?\d{1,9}(\.\d*)?([eE][-+]?0?\d)?")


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
    if path.name == "class_names.txt" or (
        path.name == "labelmap.txt" and ":" not in "".join(lines)
    ):
        return dict(enumerate(lines))
    separator = r"\s+" if path.name == "label_colors.txt" else "[,;:\t|]"
    wanted = 1 if path.name == "_classes.csv" else 3
    names: dict[int, str] = {}
    channels, has_heading = ["r", "g", "b"], False
    for line in lines:
        fields = [field.strip('"').strip() for field in re.split(separator, line)]
        numbers = [int(float(field)) for field in fields if _NUMBER.fullmatch(field)]
        words = [field for field in fields if field and not _NUMBER.fullmatch(field)]
        if len(numbers) >= wanted:
            # A class may be called by a number, and in these files its name comes first.
            skip = (
                path.name in ("labelmap.txt", "class_dict.csv") and not words and len(numbers) > 3
            )
            rgb = dict(zip(channels, numbers[skip:], strict=False))
            value = numbers[0] if wanted == 1 else colour_value(rgb["r"], rgb["g"], rgb["b"])
            names.setdefault(value, words[0] if words else "")
        elif not numbers and _HEADINGS.intersection(map(str.casefold, words)):
            stated = [word[0] for word in map(str.casefold, words) if word in _CHANNELS]
            channels, has_heading = stated if len({*stated}) == 3 else channels, True
        elif numbers or ((names or has_heading) and words and line not in lines[:1]):
            what = "a value" if wanted == 1 else "a colour's three numbers"
            raise UnreadableFileError(path, f"the line {line[:60]!r} lacks {what}. Correct it")
    return names
