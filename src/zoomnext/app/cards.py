"""What the page is told of one card, and of the picture in its large view."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any

import numpy as np
from scipy import ndimage

from zoomnext.app.catalogue import Catalogue, Setting, Shot
from zoomnext.app.grid import Group, status_of
from zoomnext.jobs.corrected import corrected_look, region_in
from zoomnext.jobs.looks import found_of
from zoomnext.jobs.record import Look
from zoomnext.media.contours import trace_polygon
from zoomnext.objects.regions import TOUCHING, Box

_OUTLINE_CELLS = 500  # along an outline's longer side at most: tracing is slow
_MOST_PARTS = 40
_MOST_NEIGHBOURS = 50  # on each side


@dataclass(frozen=True)
class Item:
    pictures: list[str]
    cover: str
    boxes: list[list[int]] | None = None


def card_of(catalogue: Catalogue, item: Item, setting: Setting) -> dict[str, Any] | None:
    """None for what has left the job since it was listed."""
    edits, known = catalogue.edits, catalogue.shots
    if item.cover not in item.pictures or not all(x in known for x in item.pictures):
        return None
    catalogue.recount(setting, [known[item.cover]])
    shots = [known[name] for name in item.pictures]
    group = Group(shots, catalogue.sightings(shots, setting), item.boxes)
    cover = item.pictures.index(item.cover)
    card = _described(group, cover, edits)
    if item.boxes:
        card["finds"] = [x for x in card["finds"] if x["box"] == item.boxes[cover]]
        card["count"] = len(card["finds"])
    return card


def picture_of(catalogue: Catalogue, shot: Shot, setting: Setting) -> dict[str, Any]:
    edits, correction = catalogue.edits, shot.correction
    look: Look = shot.seen.look  # type: ignore[assignment]
    individuals = None if shot.failed else catalogue.individuals(shot, setting)
    if individuals is None:
        (seen,) = catalogue.sightings([shot], setting)
    else:
        look = look | {"objects": [found_of(x) for x in individuals]}
        seen = shot.seen._replace(look=corrected_look(look, correction))
    marks = correction.marks if correction else ()
    regions = {x.box: x.region for x in individuals or ()}
    regions |= {mark.box: region_in(mark) for mark in marks if mark.outline}
    picture = _described(Group([shot], [seen]), 0, edits)
    for found in picture["finds"]:
        box = tuple(found["box"])
        found["outline"] = _svg_path(box, regions[box]) if box in regions else ""
    if shot.frame is not None:
        picture["name"] += f", frame {shot.frame}"
    if individuals is None and not shot.failed:
        picture["message"] = "No map is stored for it: it has boxes alone, at the job's threshold."
    return picture | {
        "id": shot.id,
        "camera": shot.seen.camera,
        "model": catalogue.models.get(shot.outcome.weights, ""),
        "rejected": [mark.box for mark in marks if not mark.animal],
        "neighbours": [x.id for x in _neighbours(catalogue, shot)],
    }


def _described(group: Group, cover: int, edits: int) -> dict[str, Any]:
    seen = group.seen[cover]
    return {
        "name": seen.file,
        "time": seen.time and seen.time.isoformat(),
        "size": seen.look.get("size"),
        "finds": [
            {"box": x["box"], "confidence": x["confidence"]}
            | {"checked": x.get("checked", False), "species": x.get("species", "")}
            for x in seen.finds
        ],
        "status": status_of(group),
        "count": group.individuals,
        "reviewed": group.reviewed,
        "species": ", ".join(group.species),
        "tags": group.tags,
        "message": group.shots[cover].message,
        "edits": edits,
    }


def _neighbours(catalogue: Catalogue, shot: Shot) -> list[Shot]:
    """Its burst or video; in a job of separate pictures, those taken just before and after."""
    if shot.outcome.task.kind != "picture" or not shot.seen.time:
        return catalogue.tasks.get(shot.outcome.task.key, [shot])
    shots, gap = list(catalogue.shots.values()), timedelta(seconds=catalogue.job.options.burst_gap)
    if shot not in shots:  # the record has just been read again
        return [shot]

    def reach(step: int) -> int:
        place = shots.index(shot)
        for _ in range(_MOST_NEIGHBOURS):
            if not 0 <= place + step < len(shots):
                break
            here, there = shots[place].seen, shots[place + step].seen
            if (
                there.camera != here.camera
                or not (here.time and there.time)
                or abs(there.time - here.time) > gap
            ):
                break
            place += step
        return place

    return shots[reach(-1) : reach(1) + 1]


def _svg_path(box: Box, region: np.ndarray) -> str:
    """Each part and each hole is a loop of its own, for the even-odd rule."""
    step = -(-max(region.shape) // _OUTLINE_CELLS)
    cells = region[::step, ::step]
    filled = ndimage.binary_fill_holes(cells)
    loops = []
    for layer in (filled, filled & ~cells):
        labels, _ = ndimage.label(layer, TOUCHING)
        parts = sorted(enumerate(ndimage.find_objects(labels), 1), key=lambda x: -labels[x[1]].size)
        for label, (rows, columns) in parts[:_MOST_PARTS]:
            corner = np.array([columns.start, rows.start])
            points = trace_polygon(labels[rows, columns] == label, 0.7) + corner
            loops.append(" ".join(f"{x},{y}" for x, y in (points * step + box[:2] + 0.5).tolist()))
    return "".join(f"M{loop}Z" for loop in loops)
