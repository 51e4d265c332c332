"""results.csv: a row for each detection, each picture without one, and each failed file."""

from collections.abc import Sequence
from typing import Any, TextIO

from zoomnext.core.files import csv_text
from zoomnext.objects.rows import COLUMNS, Scale, row_of
from zoomnext.reports.survey import Survey
from zoomnext.reports.tables import Table, truth
from zoomnext.survey.records import FileRecord, FrameRecord, taxon_of

_TEXTS = ("file", "message", "camera", "deployment", "species", "tags")


class ResultsTable:
    def __init__(self, survey: Survey, file: TextIO) -> None:
        self._survey, self._scale = survey, Scale.of(survey.options.scale)
        self._table = Table(file, COLUMNS)

    def add(self, file: FileRecord, frames: Sequence[FrameRecord]) -> None:
        if not frames:
            failed = {"file": csv_text(file.name), "message": csv_text(file.failure)}
            self._table.add(failed | {"status": "failed"})
        for row in (x for frame in frames for x in rows_of(self._survey, frame, self._scale)):
            for name in _TEXTS:
                if row[name]:
                    row[name] = csv_text(row[name])
            row["checked"], row["copy"] = truth(row["checked"]), truth(row["copy"])
            self._table.add(row)

    def close(self) -> None:
        pass


def rows_of(survey: Survey, frame: FrameRecord, scale: Scale) -> list[dict[str, Any]]:
    """As Python values. One or more."""
    file, said, count, time = frame.file, frame.correction, frame.count, frame.time
    about = {
        "file": file.name,
        "frame_number": frame.frame_number,
        "seconds": (frame.seconds or 0) if file.is_video else None,
        "status": "found" if count or frame.detections else "empty",
        "picture_width": frame.size[0],
        "picture_height": frame.size[1],
        "message": file.warning or None,
        "camera": file.camera,
        "deployment": file.deployment or None,
        "time": time and time.isoformat(timespec="seconds"),
        "count": count,
        "species": None,
        "tags": "|".join(said.tags) or None,
        "checked": said.reviewed,
        "copy": bool(file.is_copy),
    }
    rows = [
        about
        | row_of(found, scale)
        | {
            "repeat": survey.repeat_of(frame, found),
            "event_id": survey.event_of(frame, taxon_of(found)),
        }
        for found in frame.detections
    ]
    if count > len(rows) and frame.unboxed not in map(taxon_of, frame.detections):
        unboxed = {
            "category": frame.unboxed.category,
            "event_id": survey.event_of(frame, frame.unboxed),
        }
        named = frame.naming._asdict() if frame.naming.species else {}
        rows.append(about | unboxed | named)
    return rows or [about]
