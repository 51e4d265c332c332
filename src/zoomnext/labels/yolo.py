"""YOLO's segmentation labels: a line `class x y x y ...` for each polygon, in fractions."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from zoomnext.core.errors import UnreadableFileError
from zoomnext.labels.outlines import fill_polygon

_OVERSHOOT = 0.5  # points dragged past the picture's edge are common; pixels lie far beyond this


@dataclass(frozen=True)
class YoloFile:
    path: Path

    def read(self, size: tuple[int, int]) -> np.ndarray:
        """The format records no size, and YOLO's own loader sees photos upright."""
        try:
            lines = self.path.read_text(encoding="utf-8-sig").splitlines()
        except OSError as error:
            raise UnreadableFileError(self.path, error.strerror or str(error)) from error
        except UnicodeError as error:
            raise UnreadableFileError(self.path, "not UTF-8 text. Save it as UTF-8") from error
        mask = np.zeros(size[::-1], dtype=bool)
        for number, line in enumerate(lines, start=1):
            if fields := line.partition("#")[0].split():
                fill_polygon(mask, self._polygon(fields, number) * size)
        return mask.astype(np.uint8) * np.uint8(255)

    def _polygon(self, fields: list[str], number: int) -> np.ndarray:
        def refuse(cause: str) -> UnreadableFileError:
            return UnreadableFileError(self.path, f"line {number} {cause}")

        form = "Write `class x1 y1 x2 y2 x3 y3 ...`, with spaces and decimal points"
        try:
            label, *values = (float(field) for field in fields)
        except ValueError as error:
            raise refuse(f"is not a row of numbers ({error}). {form}") from error
        if len(values) in (4, 5):
            raise refuse("is a box, which gives no outline. Export the segmentation labels")
        if len(values) % 2:
            values.pop()  # a prediction's confidence
        if len(values) < 6 or not label.is_integer():
            raise refuse(f"is not a class and three or more points. {form}")
        points = np.reshape(values, (-1, 2))
        if not (abs(points - 0.5) <= 0.5 + _OVERSHOOT).all():
            raise refuse("has points far outside 0 to 1. Divide pixels by the width and height")
        return points
