"""From what a person does on the page to the corrections that are saved."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

import numpy as np
from PIL import Image, ImageDraw

from zoomnext.app.catalogue import Catalogue, Setting, Shot
from zoomnext.core.errors import ZoomNextError
from zoomnext.jobs.corrected import claims, mark_of, overlaps, region_in
from zoomnext.jobs.corrections import ConflictError, Correction, Mark
from zoomnext.objects.regions import Box

MOST_ANIMALS = 100_000
LONGEST_TEXT = 200
_STILL_THE_FIND = 0.5  # intersection over union: a stroke that is on its way may have moved it
Outliner = Callable[[Shot, Box], np.ndarray]


@dataclass(frozen=True)
class Stroke:
    points: list[tuple[float, float]]
    radius: float
    erase: bool


@dataclass(frozen=True)
class Edit:
    action: Literal["confirm", "reject", "count", "species", "tag", "add", "brush", "clear"]
    pictures: list[str]
    cut: Setting
    tab: str
    seen: int  # the last edit that the user had before them
    group: bool = False  # the pictures are an event, a video or a group of repeats
    boxes: list[Box] | None = None  # for each picture, the find that is meant, or the box to add
    count: int = 0
    text: str = ""
    stroke: Stroke | None = None

    def __post_init__(self) -> None:
        if not 0 <= self.count <= MOST_ANIMALS:
            raise ZoomNextError(f"Give a count from 0 to {MOST_ANIMALS:,}.")
        if len(self.text) > LONGEST_TEXT or any(
            x < " " or "\ud800" <= x <= "\udfff" for x in self.text
        ):
            raise ZoomNextError(f"Give one line of text, of {LONGEST_TEXT} characters at most.")
        lacks_box = self.action in ("add", "brush") and not self.boxes
        lacks_stroke = self.action == "brush" and not (self.stroke and self.stroke.points)
        uneven = self.boxes is not None and len(self.boxes) != len(self.pictures)
        if not self.pictures or lacks_box or lacks_stroke or uneven:
            raise ZoomNextError("The edit is incomplete. Reload the page.")


def save_edit(catalogue: Catalogue, edit: Edit, outline: Outliner) -> int:
    """Returns its number once it is on disk."""
    catalogue.refresh()
    shots = [catalogue[name] for name in edit.pictures]
    if failed := next((shot for shot in shots if shot.failed), None):
        raise ZoomNextError(f"{failed.seen.file} could not be read, so it cannot be corrected.")
    boxes: list[Box | None] = [*edit.boxes] if edit.boxes else [None] * len(shots)
    if edit.action == "count" and not edit.count:
        edit = replace(edit, action="reject")
    elif edit.action == "count" and len(shots) == 1:
        edit = replace(edit, group=False)
    if edit.group and not edit.boxes and edit.action in ("confirm", "count", "species"):
        # An event's empty pictures may hide an animal: its being confirmed says nothing of them.
        catalogue.recount(edit.cut, shots)
        pairs = zip(shots, catalogue.sightings(shots, edit.cut), strict=True)
        shots = [shot for shot, seen in pairs if seen.is_in_event] or shots
    has_tag = any(edit.text in shot.correction.tags for shot in shots if shot.correction)
    changes: dict[Shot, Correction] = {}
    for shot, box in zip(shots, boxes, strict=False):
        before = changes.get(shot) or shot.correction or Correction()
        finds = _finds_of(catalogue, shot, edit)
        catalogue.check_unchanged(shot)
        if edit.action == "tag":
            others = tuple(tag for tag in before.tags if tag != edit.text)
            changes[shot] = replace(before, tags=others if has_tag else (*others, edit.text))
        elif box is None:
            changes[shot] = _whole_picture(before, edit, finds)
        else:
            changes[shot] = _one_find(before, edit, finds, shot, box, outline)
    with catalogue.lock:
        log = catalogue.corrections
        subjects = {log.subject(x.path, x.seen.file, x.frame): new for x, new in changes.items()}
        number = log.save(subjects, edit.tab, edit.seen)
        catalogue.refresh()
    return number


def _finds_of(catalogue: Catalogue, shot: Shot, edit: Edit) -> Callable[[], list[Mark]]:
    """The model's finds as marks. Their outlines cost time, and a rejection needs none."""

    @cache
    def finds() -> list[Mark]:
        individuals = None if edit.action == "reject" else catalogue.individuals(shot, edit.cut)
        if individuals is not None:
            return [mark_of(x.box, x.region) for x in individuals]
        catalogue.recount(edit.cut, [shot])
        (seen,) = catalogue.sightings([replace(shot, correction=None)], edit.cut)
        return [Mark(tuple(x["box"]), True, area=x["area"]) for x in seen.finds]

    return finds


def _undecided(correction: Correction, finds: list[Mark]) -> list[Mark]:
    claimed = claims([find.box for find in finds], correction.marks)
    return [x for x, mark in zip(finds, claimed, strict=True) if not (mark or correction.complete)]


def _whole_picture(before: Correction, edit: Edit, finds: Callable[[], list[Mark]]) -> Correction:
    if edit.action == "confirm":
        return replace(before, marks=(*before.marks, *_undecided(before, finds())), complete=True)
    if edit.action == "reject":
        boxes = [mark.box for mark in (*before.marks, *_undecided(before, finds()))]
        return Correction(tuple(Mark(box, False) for box in boxes), True, tags=before.tags)
    if edit.action == "species":
        marks = tuple(replace(mark, species="") for mark in before.marks)
        return replace(before, marks=marks, species=edit.text)
    if edit.action == "count" and edit.group:
        has_animals = before.count or before.animals or _undecided(before, finds())
        return replace(
            before, event_count=edit.count, count=before.count if has_animals else edit.count
        )
    return replace(before, count=edit.count) if edit.action == "count" else Correction()


def _one_find(
    before: Correction,
    edit: Edit,
    finds: Callable[[], list[Mark]],
    shot: Shot,
    box: Box,
    outline: Outliner,
) -> Correction:
    width, height = shot.seen.look["size"]
    if not (0 <= box[0] < box[2] <= width and 0 <= box[1] < box[3] <= height):
        raise ZoomNextError("The box does not lie within the picture. Draw it again.")
    if edit.action == "add":
        after = replace(before, marks=(mark_of(box, outline(shot, box)), *before.marks))
    elif edit.action == "clear":
        marks = tuple(x for x in before.marks if overlaps(box, x.box)[0] < _STILL_THE_FIND)
        return replace(before, marks=marks, complete=before.complete and marks == before.marks)
    else:
        shown = [*before.animals, *_undecided(before, finds())]
        meant = max(shown, key=lambda mark: overlaps(box, mark.box)[0], default=None)
        if meant is None or not overlaps(box, meant.box)[0]:
            if edit.group:  # one of the repeats has been dealt with by itself
                return before
            raise ConflictError("That find is no longer there. Look at the picture again.")
        new = _changed(meant, edit, (width, height))
        marks = before.marks if meant in before.marks else (meant, *before.marks)
        after = replace(before, marks=tuple(new if x == meant else x for x in marks))
    # Whoever settles the last find of an open picture has seen the picture.
    settled = not edit.group and not _undecided(after, finds())
    count = after.count if (after.count or 0) > len(after.animals) else None
    return replace(
        after, complete=after.complete or settled, count=count if settled else after.count
    )


def _changed(mark: Mark, edit: Edit, size: tuple[int, int]) -> Mark:
    if edit.action == "reject":
        return Mark(mark.box, False)
    if edit.action == "species":
        return replace(mark, species=edit.text)
    return _brushed(mark, edit.stroke, size) if edit.stroke else mark


def _brushed(mark: Mark, stroke: Stroke, size: tuple[int, int]) -> Mark:
    canvas = Image.new("1", size)
    canvas.paste(Image.fromarray(region_in(mark)), mark.box[:2])
    pen, ink = ImageDraw.Draw(canvas), int(not stroke.erase)
    radius = min(max(stroke.radius, 0.5), max(size))
    points = np.nan_to_num(stroke.points).clip(-max(size), 2 * max(size)).tolist()
    pen.line([(x, y) for x, y in points], ink, round(2 * radius))
    for point in points:
        pen.circle(point, radius, ink)
    box = canvas.getbbox()
    return (
        mark_of(box, np.asarray(canvas.crop(box)), mark.species) if box else Mark(mark.box, False)
    )
