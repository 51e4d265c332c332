"""The files that describe a whole job. Each is streamed from the record, never held in memory."""

import csv
import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from zoomnext import __version__
from zoomnext.core.files import csv_text
from zoomnext.core.ownership import OwnFiles
from zoomnext.jobs.events import Sighting
from zoomnext.jobs.job_options import JobOptions
from zoomnext.jobs.naming import COCO, CSV, RESULTS
from zoomnext.jobs.record import Entry, Found, Header, Look, Outcome
from zoomnext.jobs.repeats import Marks
from zoomnext.jobs.tasks import Task
from zoomnext.media.captures import camera_of
from zoomnext.objects.rows import MEASUREMENT_COLUMNS, Scale, row_of

CATEGORY = "animal"  # what MegaDetector's category 1 is called, and what review tools look for
MEGADETECTOR_FORMAT = "1.6"
_COLUMNS = (
    *("file", "frame_number", "seconds", "status", "confidence"),
    *("left", "top", "width", "height", "area", "picture_width", "picture_height", "message"),
    *("camera", "time", "count", "track", "repeat", *MEASUREMENT_COLUMNS),
    *("species", "tags", "checked"),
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
    return (
        "found" if any(look["objects"] or look.get("count") for look in entry["looks"]) else "empty"
    )


def sightings(files: Iterable[Listed], base: Path, level: int | None = None) -> Iterator[Sighting]:
    """One for each picture and frame that was read. `level` is as for `camera_of`."""
    for listed in files:
        yield from _sightings(listed, base, level)


def _sightings(listed: Listed, base: Path, level: int | None) -> Iterator[Sighting]:
    camera = camera_name(listed.file.rpartition("/")[0], base, level)
    taken = datetime.fromisoformat(listed.entry["taken"]) if "taken" in listed.entry else None
    for look in listed.entry["looks"]:
        # A survey keeps these in memory, and outlines are large.
        finds = [{key: x for key, x in found.items() if key != "rle"} for found in look["objects"]]
        time = taken and taken + timedelta(seconds=look.get("time", 0))
        yield Sighting(listed.file, camera, listed.task.key, time, {**look, "objects": finds})


@lru_cache(maxsize=64)
def camera_name(folder: str, base: Path, level: int | None) -> str:
    """Its path from the base; or its own name, if it is the base."""
    camera = camera_of(base / folder / "file", base, level)
    if level is None and camera.name.upper() == "DCIM":  # every card has one
        camera = camera.parent
    if base not in camera.parents:
        return camera.name or str(camera)
    name = camera.relative_to(base).as_posix()
    return f"{base.name}/{name}" if name == base.name else name


class Reports:
    """Where there is a survey, `marks` has its repeats."""

    def __init__(
        self,
        options: JobOptions,
        header: Header,
        files: Callable[[], Iterator[Listed]],
        base: Path,
        marks: Marks,
    ) -> None:
        self._options, self._header, self._files = options, header, files
        self._base, self._marks = base, marks

    def write(self, out: Path) -> None:
        own = OwnFiles(out)
        if "coco" in self._options.format:
            with own.writing(out / COCO, durable=True) as path:
                _write_json(path, _coco(self._files))
        if self._options.writes_csv:
            with own.writing(out / CSV, durable=True) as path:
                write_csv(path, _COLUMNS, self._rows())
        with own.writing(out / RESULTS, durable=True) as path:  # last: it marks a finished job
            _write_json(path, _megadetector(self._header, map(self._marked, self._files())))

    def _marked(self, listed: Listed) -> Listed:
        for look in listed.entry["looks"] if self._marks.repeats else ():
            for position, found in enumerate(look["objects"]):
                if repeat := self._marks.of((listed.file, look.get("frame_number")), position):
                    found["repeat"] = repeat
        return listed

    def _rows(self) -> Iterator[dict[str, Any]]:
        """One for each find, and one for each empty picture or frame and each failed file."""
        scale = Scale.of(self._options.scale)
        for listed in map(self._marked, self._files()):
            message = listed.entry.get("failure") or listed.entry.get("warning", "")
            about_file = {"file": csv_text(listed.file), "message": csv_text(message)}
            if "failure" in listed.entry:
                yield about_file | {"status": "failed"}
            for sighting in _sightings(listed, self._base, self._options.camera_level):
                about = about_file | _about(sighting)
                if not sighting.finds:
                    yield about
                for found in sighting.finds:
                    row = about | row_of(found, scale) | {"repeat": found.get("repeat")}
                    if found.get("checked"):
                        row |= {"checked": "true", "species": csv_text(found.get("species", ""))}
                    yield row


def _about(sighting: Sighting) -> dict[str, Any]:
    look = sighting.look
    return {
        "frame_number": look.get("frame_number"),
        "seconds": look.get("time"),
        "status": "found" if sighting.finds or sighting.individuals else "empty",
        "picture_width": look["size"][0],
        "picture_height": look["size"][1],
        "camera": csv_text(sighting.camera),
        "time": sighting.time and sighting.time.isoformat(timespec="seconds"),
        "count": sighting.individuals,
        "species": csv_text(look.get("species", "")),
        "tags": csv_text("|".join(look.get("tags", ()))),
        "checked": "true" if look.get("checked") else "false",
    }


def write_csv(
    path: Path, columns: Sequence[str], rows: Iterable[dict[str, Any]], encoding: str = "utf-8-sig"
) -> None:
    """Excel reads UTF-8 only after a byte order mark."""
    with path.open("w", encoding=encoding, errors="backslashreplace", newline="") as file:
        table = csv.DictWriter(file, columns)
        table.writeheader()
        table.writerows(rows)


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
    if not listed.is_video:
        image |= _present(entry["looks"][0], "checked", "count", "species", "tags")
    found = [_detection(x, look) for look in entry["looks"] for x in look["objects"]]
    return image | {"detections": found}


def _detection(found: Found, look: Look) -> dict[str, Any]:
    sides = zip(found["box"], look["size"] * 2, strict=True)
    left, top, right, bottom = (round(pixels / side, 6) for pixels, side in sides)
    box = [left, top, round(right - left, 6), round(bottom - top, 6)]
    detection = {"category": "1", "conf": found["confidence"], "bbox": box, **_frame_of(look)}
    return detection | _present(found, "track", "repeat", "checked", "species")


def _present(values: Mapping[str, Any], *keys: str) -> dict[str, Any]:
    return {key: values[key] for key in keys if key in values}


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
            **_present(found, "track"),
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
