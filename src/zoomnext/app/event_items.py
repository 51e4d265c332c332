"""The pictures that an event's card stands for, also once the event is rejected or has changed."""

from collections.abc import Sequence
from datetime import datetime
from itertools import groupby

from zoomnext.app.messages import Item
from zoomnext.app.pictures import key_of, picture_id
from zoomnext.store import derived
from zoomnext.store.database import AMONG, Database
from zoomnext.store.files import files_where
from zoomnext.store.listing import Filters
from zoomnext.survey.events import Event
from zoomnext.survey.records import FrameKey, Taxon


def item_of_event(db: Database, event: Event) -> Item:
    others = {x.taxon for x in derived.events_with(db, event.frames)} - {event.taxon}
    return _item(db, event.id, event.frames, event.fullest[:2], sorted(others))


def others_now(key: str, others: list[Taxon], events: Sequence[Event]) -> list[Taxon]:
    """The other events in a card's pictures may have been named since it was listed."""
    own = {x.taxon for x in events if x.id == key}
    return sorted({x.taxon for x in events} - own) if own else others


def successors(db: Database, item: Item, events: Sequence[Event], has_rejected: bool) -> list[Item]:
    """What the card has become, if its event has split, grown or joined another.

    `events` are all that its pictures are now in. Its own comes first.
    """
    own = [x for x in events if x.id == item.key or x.taxon not in item.others]
    if not own and not has_rejected:  # it was given the species of another in its pictures
        own = list(events)
    shown = set(map(key_of, item.pictures))
    if len(own) == 1 and own[0].taxon not in item.others and shown.issuperset(own[0].frames):
        return []
    return [item_of_event(db, x) for x in sorted(own, key=lambda x: (x.id != item.key, x.first))]


def rejected_events(db: Database, filters: Filters) -> list[list[FrameKey]]:
    """The pictures whose finds were all rejected, joined as events are."""
    if filters.reviewed not in ("all", "yes") or filters.label or filters.lowest:
        return []
    rows = db.rows(
        """SELECT iif(series = '', burst, series), time, id, frame
        FROM corrections c CROSS JOIN files USING (uid)
        WHERE NOT is_copy AND ? IN ('', camera)
        AND EXISTS (SELECT 1 FROM json_each(state, '$.marks')
            WHERE NOT json_extract(value, '$.animal'))
        AND EXISTS (SELECT 1 FROM frames f WHERE (f.file, f.frame) = (id, c.frame))
        AND NOT EXISTS (SELECT 1 FROM sightings s WHERE (s.file, s.frame) = (id, c.frame))
        AND time >= ? AND time < ? ORDER BY camera, 1, time, place, frame""",
        *(filters.camera, filters.first_day, filters.last_day + derived.UNTIMED),
    )
    gap, events = 60 * db.options.event_gap, list[list[FrameKey]]()
    for _, own in groupby(rows, lambda row: row[0]):
        last = None
        for _, time, file, frame in own:
            now = datetime.fromisoformat(time) if time else datetime.min
            if last is None or (now - last).total_seconds() >= gap:
                events.append([])
            events[-1].append((file, frame))
            last = now
    return events


def item_of_rejected(db: Database, frames: Sequence[FrameKey]) -> Item:
    return _item(db, f"rejected {frames[0]}", frames, frames[0], [])


def _item(
    db: Database, key: str, frames: Sequence[FrameKey], cover: FrameKey, others: list[Taxon]
) -> Item:
    """With the empty pictures of its bursts, in which an animal may have been missed."""
    bursts = f"burst IN (SELECT burst FROM files WHERE id {AMONG})"
    ids, own = {file for file, _ in frames}, set(frames)
    files = {x.id: x for x in files_where(db, bursts, ids)}
    rows = db.rows(
        f"""SELECT burst, id, frame, s.file IS NOT NULL
        FROM files CROSS JOIN frames f ON id = f.file LEFT JOIN sightings s USING (file, frame)
        WHERE {bursts} ORDER BY time, burst, place, frame""",
        ids,
    )
    shown = [x for _, burst in groupby(rows, lambda x: x[0]) for x in _with_empties([*burst], own)]
    pictures = [picture_id(files[file], frame) for file, frame in shown]
    return Item(key, "event", pictures, picture_id(files[cover[0]], cover[1]), None, others)


def _with_empties(
    burst: Sequence[tuple[int, int, int, bool]], own: set[FrameKey]
) -> list[FrameKey]:
    """Its own frames, and each run of empty ones that touches any of them."""
    grouped = groupby(burst, lambda x: x[3] or x[1:3] in own)
    runs = [(occupied, [x[1:3] for x in run]) for occupied, run in grouped]
    shown = []
    for place, (occupied, keys) in enumerate(runs):
        before = [x[-1] for _, x in runs[max(0, place - 1) : place]]
        after = [x[0] for _, x in runs[place + 1 : place + 2]]
        if occupied:
            shown += [key for key in keys if key in own]
        elif own.intersection(before + after):
            shown += keys
    return shown
