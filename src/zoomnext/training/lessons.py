"""A job's reviewed pictures as labelled data, cut by events."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from zoomnext.core.console import counted, warn
from zoomnext.core.errors import UnreadableFileError, ZoomNextError
from zoomnext.jobs.originals import VideoFrames, original
from zoomnext.labels.dataset import LabelKind, LabelledFrame, LabelledSequence, Truth
from zoomnext.media.pictures import write_picture
from zoomnext.objects.individuals import mask_of
from zoomnext.store.database import Database
from zoomnext.store.derived import all_events
from zoomnext.store.edit_log import LOG
from zoomnext.store.files import bursts, frames_of
from zoomnext.survey.corrections import Correction, as_marked
from zoomnext.survey.privacy import holds_people, is_withheld
from zoomnext.survey.records import FOLLOWED, FrameRecord

_HELD_OUT = 0.25  # of the events
_ENOUGH_FOR_TWO = 6  # held-out events with an animal: half can then be kept for the test alone
_CONTEXT = 4  # unreviewed pictures on each side of a reviewed one, which a burst model compares


@dataclass(frozen=True)
class Reviewed:
    """A correction as a label."""

    path: Path  # of the log
    correction: Correction
    kind: LabelKind
    format: str = "corrections"

    def truth(self, size: tuple[int, int]) -> Truth:
        if self.kind == "presence":
            return Truth(None if self.correction.count else ())
        boxes = (np.divide(x.box, size * 2).tolist() for x in self.correction.animals)
        return Truth(tuple(map(tuple, boxes)), self.read(size) if self.kind == "mask" else None)

    def read(self, size: tuple[int, int]) -> np.ndarray:
        return mask_of(self.correction.animals, size) * np.uint8(255)


class ReviewedBurst(NamedTuple):
    """The reviewed part of a burst or video, or one picture."""

    sequence: LabelledSequence
    records: list[FrameRecord]  # what the job's model said of each frame


class Lessons(NamedTuple):
    training: list[ReviewedBurst]
    validation: list[ReviewedBurst]  # for choosing the epoch and the minimum confidence
    test: list[ReviewedBurst]  # the same as `validation`, where events are few


def lessons_of(db: Database, scratch: Path) -> Lessons:
    """Reviewed frames of videos are written to `scratch`, since training reads pictures."""
    visit_of: dict[int, str] = {}
    last = None
    for event in all_events(db):  # two species' events at one time share their pictures' scene
        if not (last and last[0] == event.series and event.first <= last[1]):
            last = event.series, event.last, event.id
        last = last[0], max(last[1], event.last), last[2]
        visit_of |= {file: last[2] for file, _ in event.frames}
    groups: dict[object, list[ReviewedBurst]] = defaultdict(list)
    query = f"""SELECT DISTINCT burst FROM summaries JOIN files USING (id)
        WHERE (checked OR weights LIKE '{FOLLOWED}%') AND NOT is_copy"""
    gone, options = 0, db.options
    for files in bursts(db, sorted(db.column(query))):
        loaded = frames_of(db, files, outlines=files[0].is_followed)
        frames = [_as_taught(frame) for _, own in loaded for frame in own]
        is_private = holds_people(frames, options) or any(is_withheld(x, options) for x in frames)
        if burst := _reviewed_part(db.folder, frames, scratch / str(files[0].id), is_private):
            visit = next((visit_of[x.id] for x in files if x.id in visit_of), files[0].burst)
            groups[visit].append(burst)
        gone += sum(x.checked for x in frames) - sum(
            x.checked for x in (burst.records if burst else ())
        )
    if gone:
        warn(
            f"Learning leaves out {counted(gone, 'reviewed picture')} whose files are out of reach."
        )
    occupied = [group for group in groups.values() if _has_animal(group)]
    empty = [group for group in groups.values() if not _has_animal(group)]
    if len(occupied) < 2:
        raise ZoomNextError(
            f"{db.folder}: learning needs reviewed pictures of animals from two events or more, so "
            "that one can be held out. Confirm or correct more in `zoomnext review`."
        )
    lessons, apart = Lessons([], [], []), round(_HELD_OUT * len(occupied)) >= _ENOUGH_FOR_TWO
    for kind in (occupied, empty):
        random.Random(0).shuffle(kind)
        held = max(len(kind) > 1, round(_HELD_OUT * len(kind)))
        for place, group in enumerate(kind):
            if place >= held:
                lessons.training.extend(group)
            else:
                (lessons.test if apart and place % 2 else lessons.validation).extend(group)
    return lessons if apart else lessons._replace(test=lessons.validation)


def _as_taught(frame: FrameRecord) -> FrameRecord:
    """A followed animal is one that a person pointed at, so its outlines count as confirmed."""
    if (
        frame.checked
        or frame.correction.answers
        or not (frame.file.is_followed and frame.detections)
    ):
        return frame
    said = Correction(tuple(map(as_marked, frame.detections)), complete=True)
    return FrameRecord(
        frame.file, frame.number, frame.size, frame.seconds, frame.peak, frame.found, said
    )


def _reviewed_part(
    job: Path, frames: Sequence[FrameRecord], scratch: Path, is_private: bool
) -> ReviewedBurst | None:
    first = frames[0].file
    in_burst = first.kind == "burst"
    reach = _CONTEXT * in_burst
    near = [
        x
        for place, x in enumerate(frames)
        if any(y.checked for y in frames[max(0, place - reach) : place + reach + 1])
    ]
    labelled, records = [], []
    for frame, path in _with_files(job, near, scratch):
        said, stem = frame.correction, frame.file.stem
        label = Reviewed(job / LOG, said, _kind(said, in_burst)) if frame.checked else None
        name = f"{stem}/{frame.number:06}" if first.is_video else stem
        labelled.append(LabelledFrame(name, path, label, is_private=is_private))
        records.append(frame)
    if not any(frame.checked for frame in records):
        return None
    camera = str(Path(first.path).parent) if in_burst else None
    return ReviewedBurst(
        LabelledSequence(first.film or first.stem, tuple(labelled), camera), records
    )


def _kind(correction: Correction, in_burst: bool) -> LabelKind:
    """A burst's outlines are mostly the model's own, passed at a glance: they teach it nothing."""
    if not correction.complete or correction.count not in (None, len(correction.animals)):
        return "presence"
    return "mask" if not in_burst and all(x.outline for x in correction.animals) else "boxes"


def _with_files(
    job: Path, frames: Sequence[FrameRecord], scratch: Path
) -> Iterator[tuple[FrameRecord, Path]]:
    """Those that can still be read."""
    video = VideoFrames(job, frames[0].file, {frame.number for frame in frames})
    for frame in frames:
        try:
            if frame.file.is_video:
                write_picture(
                    path := scratch / f"{frame.number:06}.png", video.pixels(frame.number)
                )
            else:
                path = original(job, frame.file)
        except UnreadableFileError:
            continue
        yield frame, path


def _has_animal(parts: Iterable[ReviewedBurst]) -> bool:
    labels = (frame.label for x in parts for frame in x.sequence.frames)
    return any(
        isinstance(x, Reviewed) and (x.correction.count or x.correction.animals) for x in labels
    )
