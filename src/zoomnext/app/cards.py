"""What the page is told of one card, and of the picture in its large view."""

from dataclasses import replace
from datetime import datetime, timedelta

import numpy as np
from scipy import ndimage

from zoomnext.app.event_items import others_now, successors
from zoomnext.app.messages import Card, CardsRequest, Find, Item, Picture, PictureRequest
from zoomnext.app.page_job import NotFoundError, PageJob
from zoomnext.app.pictures import GONE, key_of, outlined_frames, picture_id
from zoomnext.core.console import counted
from zoomnext.media.contours import trace_polygon
from zoomnext.objects.regions import TOUCHING, Box
from zoomnext.store.database import Database
from zoomnext.store.derived import events_with
from zoomnext.store.edits import last_edit
from zoomnext.store.files import files_where, files_with, frames_at, position_of
from zoomnext.survey.corrections import Correction, species_named
from zoomnext.survey.records import FileRecord, FrameRecord, species_told, summary_of, taxon_of

_OUTLINE_CELLS = 500  # along an outline's longer side at most: tracing is slow
_MOST_PARTS = 40
_MOST_NEIGHBOURS = 50  # on each side


def cards(job: PageJob, asked: CardsRequest) -> list[Card | None]:
    edits = last_edit(job.db)  # first: a card may be newer than its number says, and never older
    job.suggestions.catch_up(key_of(x) for item in asked.items for x in item.pictures)
    db, _ = job.view(asked.cut)
    return [card_of(db, item, edits) for item in asked.items]


def card_of(db: Database, item: Item, edits: int) -> Card | None:
    """None for what has left the job since it was listed."""
    keys, shown = [*map(key_of, item.pictures)], key_of(item.cover)
    frames = frames_at(db, keys)
    if shown not in frames:
        return next((_failed(x, edits) for x in files_with(db, shown[:1]) if x.failure), None)
    card = _card(db, frames[shown], list(frames.values()), edits)
    if item.scope == "event":
        every = events_with(db, keys)
        others = others_now(item.key, item.others, every)
        events = [x for x in every if x.taxon not in others]
        own = [
            x
            for x, y in zip(card.finds, frames[shown].detections, strict=True)
            if taxon_of(y) not in others
        ]
        has_rejected = any(x.correction.rejected for x in frames.values())
        return replace(
            card,
            finds=own,
            status="found" if events else "empty",
            count=sum(x.individuals for x in events),
            confidence=_rounded(db, max((x.confidence for x in events), default=0)),
            reviewed=all(x.checked for x in events)
            if events
            else card.reviewed or bool(item.others),
            doubt=card.doubt or ("recount" if any(x.recount for x in events) else ""),
            species=", ".join(sorted({*map(species_told, events)} - {""})),
            category=_only({x.category for x in events}),
            successors=successors(db, item, every, has_rejected),
        )
    if item.boxes:
        pairs = (
            (frames[key], box) for key, box in zip(keys, item.boxes, strict=False) if key in frames
        )
        left = [x for frame, box in pairs for x in frame.detections if x.box == box]
        own = [x for x in card.finds if x.box == item.boxes[0]]
        return replace(
            card,
            finds=own,
            count=int(bool(left)),
            confidence=_rounded(db, max((x.confidence for x in left), default=0)),
            reviewed=all(x.checked for x in left),
            status="found" if left else "empty",
        )
    return card


def picture(job: PageJob, asked: PictureRequest) -> Picture:
    db, edits = job.db, last_edit(job.db)
    if not (files := files_with(db, key_of(asked.id)[:1])):
        raise NotFoundError(GONE)
    file, said, seconds = files[0], Correction(), None
    if file.failure:
        card = _failed(file, edits)
    else:
        (frame,) = outlined_frames(job, [asked.id], asked.cut)
        card, said = _card(db, frame, [frame], edits), frame.correction
        paths = [x.outline and _svg_path(x.box, x.region) for x in frame.detections]
        card = replace(
            card, finds=[replace(x, outline=y) for x, y in zip(card.finds, paths, strict=True)]
        )
        if file.is_video:
            card = replace(card, name=f"{card.name}, frame {frame.number}")
            seconds = frame.seconds
        if not db.value("SELECT 1 FROM maps WHERE file = ? LIMIT 1", file.id):
            card = replace(
                card, message="No map is stored for it: it has boxes alone, at the job's threshold."
            )
    return Picture(
        **vars(card),
        id=asked.id,
        camera=file.camera,
        model=db.setting("models", {}).get(file.weights, {}).get("name", ""),
        seconds=seconds,
        rejected=list(said.rejected),
        answers=[*map(_answer, said.answers)],
        neighbours=_neighbours(db, file) or [asked.id],
    )


def _card(db: Database, shown: FrameRecord, frames: list[FrameRecord], edits: int) -> Card:
    whole, time = summary_of(frames), shown.time
    finds = [
        Find(x.box, round(x.confidence, 4), x.checked, x.category, species_told(x), "")
        for x in shown.detections
    ]
    return Card(
        *(shown.file.name, time.isoformat() if time else None, shown.size, finds),
        "found" if whole.animals else "empty",
        whole.animals,
        _rounded(db, whole.confidence),
        whole.reviewed,
        "disputed" if whole.disputed else "",
        _only({taxon.category for x in frames for taxon in x.counts}),
        _species(frames),
        _only({x.suggestion.species for x in frames if x.has_nameless}),
        whole.tags,
        _sentence(shown.file.warning),
        edits,
        [],
    )


def _only(words: set[str]) -> str:
    return min(words) if len(words) == 1 else ""


def _rounded(db: Database, confidence: float) -> float:
    """By SQLite, as in the filter: Python and JavaScript round 0.845 the other way."""
    return float(db.value("SELECT round(?, 2)", confidence))


def _species(frames: list[FrameRecord]) -> str:
    said = {
        name for x in frames if x.count for name in map(species_named, x.correction.all_species)
    }
    suggested = {x.suggestion.species: x.suggestion for x in frames if x.has_nameless}
    told = said | {species_told(x) for name, x in suggested.items() if name not in said}
    return ", ".join(sorted(told - {""}))


def _failed(file: FileRecord, edits: int) -> Card:
    why = _sentence(file.failure)
    return Card(
        file.name, None, None, [], "failed", 0, 0, False, "", "", "", "", [], why, edits, []
    )


def _sentence(cause: str) -> str:
    return cause and f"{cause[0].upper()}{cause[1:]}."


def _answer(said: Correction) -> str:
    count = [] if said.stated_count is None else [counted(said.stated_count, "animal")]
    events = (f"{x.animals} in the event" for x in said.event_counts)
    return f"{said.by}: {', '.join([*count, *events, *sorted(said.all_species)]) or 'other boxes'}"


def _neighbours(db: Database, file: FileRecord) -> list[str]:
    """Its burst or video; in a job of separate pictures, those taken just before and after."""
    if file.kind != "picture" or not file.time:
        files = {x.id: x for x in files_where(db, "burst = ?", file.burst)}
        query = "SELECT id, frame FROM files CROSS JOIN frames ON id = file WHERE burst = ?"
        return [
            picture_id(files[x], y)
            for x, y in db.rows(f"{query} ORDER BY place, frame", file.burst)
        ]
    gap = timedelta(seconds=db.options.burst_gap)

    def run(side: str, order: str) -> list[FileRecord]:
        found, condition = (
            [file],
            f"position {side} ? ORDER BY position {order} LIMIT {_MOST_NEIGHBOURS}",
        )
        for other in files_where(db, condition, position_of(file.name)):
            if not (
                other.kind == "picture"
                and other.camera == file.camera
                and other.time
                and other.weights
            ):
                break
            if (
                abs(datetime.fromisoformat(other.time) - datetime.fromisoformat(found[-1].time))
                > gap
            ):
                break
            found.append(other)
        return found

    return [picture_id(x, 0) for x in (*reversed(run("<", "DESC")), *run(">", "")[1:])]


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
