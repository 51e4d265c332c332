"""Which cards the grid lists, a part at a time."""

import uuid
from collections.abc import Iterator
from dataclasses import replace

from zoomnext.app.cards import card_of
from zoomnext.app.event_items import item_of_event, item_of_rejected, rejected_events
from zoomnext.app.messages import Item, ListPart, ListRequest, Sliders, Tally
from zoomnext.app.naming import for_naming
from zoomnext.app.page_job import PageJob
from zoomnext.app.pictures import picture_id
from zoomnext.store import derived, edits
from zoomnext.store.database import AMONG, Database
from zoomnext.store.files import files_with, frames_of, totals
from zoomnext.store.listing import MOST_COUNTED, Cursor, Filters, Table, count_listed, listed_after
from zoomnext.survey.records import FileRecord, summary_of

_PART = 120  # cards
_ORDERS_KEPT = 5
_PATIENCE = 5  # seconds for the suggestions to be saved; those of a new species come first
_REJECTED = "rejected"  # in a cursor, with how many of those have been listed


def list_items(job: PageJob, asked: ListRequest) -> ListPart:
    (db, share), filters = job.view(asked.cut), asked.filters
    if filters.view in ("sample", "repeats"):
        items = [*(_sample(db) if filters.view == "sample" else _repeats(db, filters))]
        part = ListPart(items, None, len(items))
    elif filters.view == "pictures":
        part = _listed(db, "summaries", filters, asked.after)
    elif filters.view == "species":
        part = _for_naming(job, db, filters, asked.after)
    else:
        part = _events(db, filters, asked.after)
    return replace(part, is_final=share == 1)


def _listed(db: Database, table: Table, filters: Filters, after: Cursor | None) -> ListPart:
    count = count_listed(db, table, filters)
    with db.reading():
        rows = listed_after(db, table, filters, after, _PART, few=count <= MOST_COUNTED)
        ids = [number for _, number in rows]
        if table == "events":
            events = {x.id: x for x in derived.events_where(db, f"id {AMONG}", ids)}
            items = [item_of_event(db, events[str(number)]) for number in ids]
        else:
            items = [_of_file(db, file) for file in files_with(db, map(int, ids))]
    following = rows[-1] if len(rows) == _PART else None
    return ListPart(items, following, min(count, MOST_COUNTED), count > MOST_COUNTED)


def _events(db: Database, filters: Filters, after: Cursor | None) -> ListPart:
    """The rejected ones come last."""
    part, start = ListPart([], None, 0), 0
    if after and after[0] == _REJECTED and isinstance(after[1], int):
        start = after[1]
    elif filters.show != "empty":
        part = _listed(db, "events", filters, after)
    if part.next or filters.show == "found":
        return part
    rejected, end = rejected_events(db, filters), start + _PART
    items = part.items + [item_of_rejected(db, x) for x in rejected[start:end]]
    following = (_REJECTED, end) if rejected[end:] else None
    return ListPart(items, following, part.listed + len(rejected), part.is_more)


def _for_naming(job: PageJob, db: Database, filters: Filters, after: Cursor | None) -> ListPart:
    """The order is kept for its later parts, since each name that is given would change it."""
    name, start = (str(after[0]), after[1]) if after else (uuid.uuid4().hex, 0)
    if (order := job.naming_orders.get(name)) is None:
        job.suggestions.finish(_PATIENCE)
        ids = [x for _, x in listed_after(db, "events", filters, None, -1, few=False)]
        events = derived.events_where(db, f"id {AMONG} ORDER BY position", ids)
        order, start = [x.id for x in for_naming(job, events)], 0
        job.naming_orders = dict([*job.naming_orders.items()][-_ORDERS_KEPT:]) | {name: order}
    start = start if isinstance(start, int) else 0
    wanted, end = order[start : start + _PART], start + _PART
    left = {x.id: x for x in derived.events_where(db, f"id {AMONG}", wanted)}
    items = [item_of_event(db, left[x]) for x in wanted if x in left]
    return ListPart(items, (name, end) if order[end:] else None, len(order))


def tally(job: PageJob, sliders: Sliders) -> Tally:
    db, share = job.view(sliders)
    sums = totals(db)
    return Tally(sums.pictures, sums.with_finds, sums.finds, sums.checked, sums.failed, share)


def _of_file(db: Database, file: FileRecord) -> Item:
    """A video is one card."""
    if not (frames := frames_of(db, [file])[0][1] if file.is_video else []):
        return _of_picture(picture_id(file, 0))
    pictures = [picture_id(file, frame.number) for frame in frames]
    return Item(
        pictures[0], "video", pictures, picture_id(file, summary_of(frames).cover.number), None, []
    )


def _of_picture(picture: str) -> Item:
    return Item(picture, "picture", [picture], picture, None, [])


def _repeats(db: Database, filters: Filters) -> Iterator[Item]:
    if db.setting("repeats_of") != db.setting("results"):
        derived.find_all_repeats(db)
    for _, camera, members in derived.repeats(db):
        files = {x.id: x for x in files_with(db, {member.file for member in members})}
        members = [x for x in members if x.file in files]
        if members and filters.camera in ("", camera):
            pictures, boxes = (
                [picture_id(files[x.file], x.frame) for x in members],
                [x.box for x in members],
            )
            item = Item(f"{pictures[0]} {boxes[0]}", "repeats", pictures, pictures[0], boxes, [])
            card = filters.reviewed != "all" and card_of(db, item, 0)
            if not card or filters.reviewed == ("yes" if card.reviewed else "no"):
                yield item


def _sample(db: Database) -> Iterator[Item]:
    """In the order drawn, on which the estimate rests."""
    for frame in (edits.sample(db) or (0, []))[1]:
        yield _of_picture(picture_id(frame.file, frame.number))
