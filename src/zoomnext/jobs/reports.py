"""The files that describe a whole job. Each is streamed from the record, never held in memory."""

import csv
import json
from collections.abc import Callable, Iterable, Iterator
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from zoomnext import __version__
from zoomnext.core.files import csv_text
from zoomnext.core.ownership import OwnFiles
from zoomnext.jobs.naming import REPORTS, RESULTS
from zoomnext.jobs.options import JobOptions
from zoomnext.jobs.record import Entry, Found, Header, Look, Outcome
from zoomnext.jobs.tasks import Task

CATEGORY = "animal"  # what MegaDetector's category 1 is called, and what review tools look for
MEGADETECTOR_FORMAT = "1.6"
_COLUMNS = (
    *("file", "frame_number", "seconds", "status", "confidence"),
    *("left", "top", "width", "height", "area", "picture_width", "picture_height", "message"),
)


class Listed(NamedTuple):
    file: str  # from the base that all sources share, with forward slashes
    task: Task
    entry: Entry
    weights: str  # the checksum of those that predicted it

    @property
    def is_video(self) -> bool:
        return self.task.kind == "video"


def listed_files(outcomes: Iterable[Outcome], base: Path) -> Iterator[Listed]:
    for outcome in outcomes:
        for entry in outcome.entries:
            path = Path(outcome.task.path, entry.get("frame_file", ""))
            yield Listed(path.relative_to(base).as_posix(), outcome.task, entry, outcome.weights)


def status_of(entry: Entry) -> str:
    if "failure" in entry:
        return "failed"
    return "found" if any(look["objects"] for look in entry["looks"]) else "empty"


def write_reports(
    out: Path, options: JobOptions, header: Header, files: Callable[[], Iterator[Listed]]
) -> None:
    own = OwnFiles(out)
    if "coco" in options.format:
        with own.writing(out / REPORTS["coco"], durable=True) as path:
            _write_json(path, _coco(files))
    if "csv" in options.format:
        with own.writing(out / REPORTS["csv"], durable=True) as path:
            _write_csv(path, files())
    with own.writing(out / RESULTS, durable=True) as path:  # last: it marks a finished job
        _write_json(path, _megadetector(header, files()))


def _write_json(path: Path, document: dict[str, Any]) -> None:
    """A value that is an iterator becomes a list, with one item on each line."""
    with path.open("w", encoding="ascii") as file:
        for index, (key, value) in enumerate(document.items()):
            file.write(f'{"," if index else "{"}\n"{key}": ')
            if isinstance(value, Iterator):
                _write_list(file, value)
            else:
                file.write(json.dumps(value))
        file.write("\n}\n")


def _write_list(file: TextIO, items: Iterator[Any]) -> None:
    file.write("[")
    for index, item in enumerate(items):
        file.write(f"{',' if index else ''}\n {json.dumps(item)}")
    file.write("\n]")


def _megadetector(header: Header, files: Iterator[Listed]) -> dict[str, Any]:
    info: dict[str, Any] = {
        "format_version": MEGADETECTOR_FORMAT,
        "detector": f"zoomnext {header['weights']}",
        "detector_metadata": {
            "zoomnext_version": __version__,
            "weights_sha256": header["weights_sha256"],
            **header["runtime"],
            "threshold": header["options"]["--threshold"],
            "min_area": header["options"]["--min-area"],
        },
    }
    if (least := header["options"].get("--min-confidence")) is not None:
        info["detector_metadata"]["min_confidence"] = least
    images: Iterator[dict[str, Any]] = map(megadetector_image, files)
    if earlier := header.get("earlier_weights"):
        info["detector_metadata"]["earlier_weights"] = earlier
        images = (megadetector_image(x) | {"weights_sha256": x.weights} for x in files)
    return {"info": info, "detection_categories": {"1": CATEGORY}, "images": images}


def megadetector_image(listed: Listed) -> dict[str, Any]:
    entry = listed.entry
    image: dict[str, Any] = {"file": listed.file}
    if listed.is_video:  # the format wants both of a failed video too, with a negative rate
        image["frame_rate"] = entry.get("frame_rate", -1.0)
        image["frames_processed"] = [look["frame_number"] for look in entry["looks"]]
    if "failure" in entry:
        return image | {"failure": entry["failure"], "detections": None}
    if "warning" in entry:
        image["warning"] = entry["warning"]
    image["width"], image["height"] = entry["looks"][0]["size"]
    found = [_detection(x, look) for look in entry["looks"] for x in look["objects"]]
    return image | {"detections": found}


def _detection(found: Found, look: Look) -> dict[str, Any]:
    sides = zip(found["box"], look["size"] * 2, strict=True)
    left, top, right, bottom = (round(pixels / side, 6) for pixels, side in sides)
    box = [left, top, round(right - left, 6), round(bottom - top, 6)]
    return {"category": "1", "conf": found["confidence"], "bbox": box, **_frame_of(look)}


def _frame_of(look: Look) -> dict[str, int]:
    return {"frame_number": look["frame_number"]} if "frame_number" in look else {}


def _corner_and_size(found: Found) -> list[int]:
    left, top, right, bottom = found["box"]
    return [left, top, right - left, bottom - top]


def _coco(files: Callable[[], Iterator[Listed]]) -> dict[str, Any]:
    def looks() -> Iterator[tuple[int, tuple[str, Look]]]:
        return enumerate(((x.file, look) for x in files() for look in x.entry["looks"]), 1)

    images = (
        {"id": image_id, "file_name": file, "width": look["size"][0], "height": look["size"][1]}
        | _frame_of(look)
        for image_id, (file, look) in looks()
    )
    ids = count(1)
    annotations = (
        {
            "id": next(ids),
            "image_id": image_id,
            "category_id": 1,
            "segmentation": found.get("rle", []),  # an entry without a stored map has none
            "area": found["area"],
            "bbox": _corner_and_size(found),
            "iscrowd": 0,
            "score": found["confidence"],
        }
        for image_id, (_, look) in looks()
        for found in look["objects"]
    )
    return {
        "info": {"description": f"Predictions of zoomnext {__version__}"},
        "licenses": [],
        "categories": [{"id": 1, "name": CATEGORY}],
        "images": images,
        "annotations": annotations,
    }


def _write_csv(path: Path, files: Iterator[Listed]) -> None:
    # Excel reads UTF-8 only after a byte order mark.
    with path.open("w", encoding="utf-8-sig", errors="backslashreplace", newline="") as file:
        table = csv.DictWriter(file, _COLUMNS)
        table.writeheader()
        for listed in files:
            table.writerows(_rows(listed))


def _rows(listed: Listed) -> Iterator[dict[str, Any]]:
    """One for each object, and one for each empty picture or frame and each failed file."""
    entry = listed.entry
    message = entry.get("failure") or entry.get("warning", "")
    about_file = {"file": csv_text(listed.file), "message": csv_text(message)}
    if "failure" in entry:
        yield about_file | {"status": "failed"}
    for look in entry["looks"]:
        about_look: dict[str, Any] = {**about_file, **_frame_of(look), "seconds": look.get("time")}
        about_look["picture_width"], about_look["picture_height"] = look["size"]
        if not look["objects"]:
            yield about_look | {"status": "empty"}
        for found in look["objects"]:
            box = dict(
                zip(("left", "top", "width", "height"), _corner_and_size(found), strict=True)
            )
            numbers = {"confidence": found["confidence"], "area": found["area"]}
            yield about_look | box | numbers | {"status": "found"}
