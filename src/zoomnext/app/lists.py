"""Which cards the grid lists, a part at a time."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from zoomnext.app.cards import card_of
from zoomnext.app.messages import Item, ListPart, ListRequest, Sliders, Tally
from zoomnext.app.page_job import PageJob
from zoomnext.app.pictures import picture_id
from zoomnext.store import derived, edits
from zoomnext.store.database import AMONG, Database
from zoomnext.store.files import files_where, files_with, frames_of, totals
from zoomnext.store.listing import MOST_COUNTED, Filters, Table, count_listed, listed_after
from zoomnext.survey.events import Event
from zoomnext.survey.records import FileRecord, FrameKey, summary_of

_PART = 120  # cards


def list_items(job: PageJob, asked: ListRequest) -> ListPart:
    (db, share), filters = job.view(asked.cut), asked.filters
    if filters.view in ("sample", "repeats"):
        items = [*(_sample(db) if filters.view == "sample" else _repeats(db, filters))]
        return ListPart(items, None, len(items), False, share == 1)
    table: Table = "events" if filters.view == "events" else "summaries"
    count = count_listed(db, table, filters)
    with db.reading():
        rows = listed_after(db, table, filters, asked.after, _PART, few=count <= MOST_COUNTED)
        ids = [number for _, number in rows]
        if table == "events":
            events = {x.id: x for x in derived.events_where(db, f"id {AMONG}", ids)}
            items = [_of_event(db, events[str(number)]) for number in ids]
        else:
            items = [_of_file(db, file) for file in files_with(db, map(int, ids))]
    following = rows[-1] if len(rows) == _PART else None
    return ListPart(items, following, min(count, MOST_COUNTED), count > MOST_COUNTED, share == 1)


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


def _of_event(db: Database, event: Event) -> Item:
    """With the empty pictures of its bursts, in which an animal may have been missed."""
    bursts = f"burst IN (SELECT burst FROM files WHERE id {AMONG})"
    ids = {file for file, _ in event.frames}
    files = {x.id: x for x in files_where(db, bursts, ids)}
    rows = db.rows(
        f"""SELECT burst, id, frame, s.file IS NOT NULL
        FROM files CROSS JOIN frames f ON id = f.file LEFT JOIN sightings s USING (file, frame)
        WHERE {bursts} ORDER BY time, burst, place, frame""",
        ids,
    )
    shown = [
        key
        for _, burst in groupby(rows, lambda x: x[0])
        for key in _with_empties([*burst], set(event.frames))
    ]
    others = {x.taxon for x in derived.events_with(db, event.frames)} - {event.taxon}
    cover = picture_id(files[event.fullest[0]], event.fullest[1])
    return Item(
        event.id, "event", [picture_id(files[x], y) for x, y in shown], cover, None, sorted(others)
    )


def _with_empties(
    burst: Sequence[tuple[int, int, int, bool]], own: set[FrameKey]
) -> list[FrameKey]:
    """Its own frames, and each run of empty ones that touches any of them."""
    runs = [(occupied, [x[1:3] for x in run]) for occupied, run in groupby(burst, lambda x: x[3])]
    shown = []
    for place, (occupied, keys) in enumerate(runs):
        beside = [x[-1] for _, x in runs[max(0, place - 1) : place]] + [
            x[0] for _, x in runs[place + 1 : place + 2]
        ]
        shown += (
            [key for key in keys if key in own]
            if occupied
            else keys * bool(own.intersection(beside))
        )
    return shown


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
