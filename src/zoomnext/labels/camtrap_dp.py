"""Camtrap DP packages: a table of media, and one of what was observed in them or in events."""

import os
from bisect import bisect_left, bisect_right
from collections import defaultdict
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from zoomnext.core.errors import UnreadableFileError
from zoomnext.labels.documents import expecting, read_table
from zoomnext.labels.drawings import DrawnPicture
from zoomnext.labels.megadetector import fraction_box
from zoomnext.labels.shapes import Shape

OBSERVATIONS = "observations.csv"
_BOX = ("bboxx", "bboxy", "bboxwidth", "bboxheight")
_NAMES = {"unknown": "unclassifiable", "": "unclassified"}  # the standard's is no unknown animal
Row = dict[str, str]


def is_camtrap_dp(path: Path, document: Any) -> bool:
    """For its datapackage.json, or for its observations.csv."""
    return all(map(os.path.isfile, _tables(path, document)))


def _tables(path: Path, document: Any) -> tuple[Path, Path]:
    if path.name.casefold() == OBSERVATIONS:
        return path.with_name("media.csv"), path
    resources = document.get("resources") if isinstance(document, dict) else None
    resources = resources if isinstance(resources, list) else []
    named = {str(x.get("name")): str(x.get("path")) for x in resources if isinstance(x, dict)}
    return path.parent / named.get("media", ""), path.parent / named.get("observations", "")


def read_camtrap_dp(path: Path, document: Any) -> list[DrawnPicture]:
    media_file, observations_file = _tables(path, document)
    media = read_table(media_file, ("mediaID", "deploymentID", "filePath"))
    media = [row for row in media if row["mediaid"] and row["filepath"]]
    observations = read_table(observations_file, ("deploymentID", "observationType"))
    of_media: dict[str, list[Row]] = defaultdict(list)
    of_events: dict[str, list[Row]] = defaultdict(list)
    homes = {row["mediaid"]: row["deploymentid"] for row in media}
    for row in observations:
        if not (row["deploymentid"] or row.get("mediaid")):  # a row of totals or of units
            continue
        if homes.get(row.get("mediaid", ""), row["deploymentid"]) != row["deploymentid"]:
            cause = f"{row['mediaid']} has another deploymentID in {media_file.name}. Correct one"
            raise UnreadableFileError(observations_file, cause)
        is_of_event = not row.get("mediaid") or row.get("observationlevel", "").lower() == "event"
        (of_events[row["deploymentid"]] if is_of_event else of_media[row["mediaid"]]).append(row)
    timed = defaultdict(list)
    with expecting(media_file, "a timestamp"):
        for row in (x for x in media if x["deploymentid"] in of_events):
            timed[row["deploymentid"]].append((_seconds(row["timestamp"]), row["mediaid"]))
    around: dict[str, list[tuple[Row, bool]]] = defaultdict(list)  # and whether it has other media
    with expecting(observations_file, "an event's time"):
        for deployment, events in of_events.items():
            own = sorted(timed[deployment])
            times = [time for time, _ in own]
            for row in events:
                start = bisect_left(times, _seconds(row["eventstart"]))
                stop = bisect_right(times, _seconds(row["eventend"]))
                for _, key in own[start:stop]:
                    around[key].append((row, stop - start > 1))
    entries = []
    for row in media:
        with expecting(observations_file, f"an observation of {row['mediaid']}"):
            entries.append(_entry(row, _shapes(of_media[row["mediaid"]], around[row["mediaid"]])))
    return entries


def _entry(media: Row, shapes: list[Shape]) -> DrawnPicture:
    path, name = media["filepath"], media.get("filename")
    if "://" in path:  # downloads go by their own name, perhaps in a folder for each deployment
        last = path.partition("?")[0].rpartition("/")[2]
        path, name = f"{media['deploymentid']}/{name or last}", last
    unplaced = {x.name for x in shapes if x.form == "tag" and x.category and not x.of_sequence}
    return DrawnPicture(
        path,
        tuple(shapes) or None,
        in_fractions=True,
        camera=media["deploymentid"],
        other_name=name,
        is_partial=bool(unplaced - {"human", "vehicle"} - {x.name for x in shapes if x.box}),
    )


def _shapes(own: list[Row], events: list[tuple[Row, bool]]) -> list[Shape]:
    """A person's word comes before a machine's, and then a picture's before its event's."""
    own = [row for row in own if _kind(row) != "unclassified"]
    if checked := [row for row in own if not _is_machines(row)]:
        return [*map(_shape, checked)]
    said = [pair for pair in events if not _is_machines(pair[0])]
    if seen := {_kind(row) for row, _ in said} - {"unclassified"}:
        own = [row | {"scientificname": ""} for row in own if _kind(row) in seen | {"blank"}]
    shapes = [*map(_shape, own)]
    if shapes and not (seen and any(x.box for x in shapes)):
        return shapes
    of_events = said if seen else events
    return shapes + [
        replace(_shape(row), of_sequence=has_others or bool(shapes))
        for row, has_others in of_events
    ]


def _shape(row: Row) -> Shape:
    kind = _kind(row)
    name = (kind == "animal" and row.get("scientificname")) or kind
    if all(row.get(key) for key in _BOX):
        return fraction_box(name, {"bbox": [float(row[key].replace(",", ".")) for key in _BOX]})
    return Shape(name, "tag")


def _kind(row: Row) -> str:
    kind = row["observationtype"].lower()
    return _NAMES.get(kind, kind)


def _is_machines(row: Row) -> bool:
    return row.get("classificationmethod", "").lower() == "machine"


def _seconds(text: str) -> float:
    time = datetime.fromisoformat(text)
    return (time if time.tzinfo else time.replace(tzinfo=UTC)).timestamp()
