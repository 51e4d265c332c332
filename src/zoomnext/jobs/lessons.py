"""A job's reviewed pictures as labelled data, cut by events, and the runs that learnt from them."""

import json
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from zoomnext.core.errors import ZoomNextError
from zoomnext.jobs.corrected import region_in
from zoomnext.jobs.corrections import LOG, Correction, corrections_of
from zoomnext.jobs.events import find_events
from zoomnext.jobs.folder import JobFolder
from zoomnext.jobs.naming import MODELS
from zoomnext.jobs.record import Look, Outcome
from zoomnext.jobs.reports import sightings
from zoomnext.labels.dataset import LabelKind, LabelledFrame, LabelledSequence, Truth
from zoomnext.media.pictures import write_picture

TEST_FILE = "held-out.json"  # in the run's folder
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
        boxes = (np.divide(mark.box, size * 2).tolist() for mark in self.correction.animals)
        return Truth(tuple(map(tuple, boxes)), self.read(size) if self.kind == "mask" else None)

    def read(self, size: tuple[int, int]) -> np.ndarray:
        mask = np.zeros(size[::-1], np.uint8)
        for mark in self.correction.animals:
            left, top, right, bottom = mark.box
            mask[top:bottom, left:right][region_in(mark)] = 255
        return mask


class Passage(NamedTuple):
    """The reviewed part of one task."""

    sequence: LabelledSequence
    looks: list[Look]  # what the job's model said of each frame


class Lessons(NamedTuple):
    training: list[Passage]
    validation: list[Passage]  # for choosing the epoch and the minimum confidence
    test: list[Passage]  # the same as `validation`, where events are few


def _reviewed_places(job: Path, outcome: Outcome) -> dict[int, Correction]:
    return {
        place if frame is None else frame: correction
        for place, own in enumerate(corrections_of(job, outcome.task.files))
        for frame, correction in own.items()
        if correction.reviewed
    }


def is_unreviewed(job: Path, outcome: Outcome) -> bool:
    """Whether any of the task's pictures is."""
    return bool(_looks(outcome).keys() - _reviewed_places(job, outcome).keys())


def lessons_of(job: JobFolder, scratch: Path) -> Lessons:
    """Reviewed frames of videos are written to `scratch`, since training reads pictures."""
    seen = sightings(job.files(), job.record.inputs.base, job.options.camera_level)
    events = find_events(seen, job.options.event_gap).events
    event_of = {x.burst: event.number for event in events for x in event.sightings}
    groups: dict[object, list[Passage]] = defaultdict(list)
    for number, outcome in enumerate(job.outcomes()):
        if passage := _passage(job, outcome, scratch / str(number)):
            groups[event_of.get(outcome.task.key, outcome.task.key)].append(passage)
    occupied = [group for group in groups.values() if _has_animal(group)]
    empty = [group for group in groups.values() if not _has_animal(group)]
    if len(occupied) < 2:
        raise ZoomNextError(
            f"{job.path}: learning needs reviewed pictures of animals from two events or more, so "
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


def _looks(outcome: Outcome) -> dict[int, Look]:
    entries = enumerate(outcome.entries)
    return {x.get("frame_number", place): x for place, entry in entries for x in entry["looks"]}


def _passage(job: JobFolder, outcome: Outcome, scratch: Path) -> Passage | None:
    task, looks, reviewed = outcome.task, _looks(outcome), _reviewed_places(job.path, outcome)
    reach = _CONTEXT if task.kind == "burst" else 0
    places = [x for x in looks if any(x + step in reviewed for step in range(-reach, reach + 1))]
    if not places:
        return None
    files: Iterator[Path] = map(task.file, places)
    if task.kind == "video":
        files = _written_frames(Path(task.path), places, scratch)
    frames = []
    for place, file in zip(places, files, strict=True):
        label = None
        if correction := reviewed.get(place):
            label = Reviewed(job.path / LOG, correction, _kind(correction, task.kind == "burst"))
        frames.append(LabelledFrame(task.output_name(place), file, label))
    camera = task.path if task.kind == "burst" else None
    return Passage(LabelledSequence(task.name, tuple(frames), camera), [looks[x] for x in places])


def _kind(correction: Correction, in_burst: bool) -> LabelKind:
    """A burst's outlines are mostly the model's own, passed at a glance: they teach it nothing."""
    if not correction.complete or correction.count not in (None, len(correction.animals)):
        return "presence"
    return "mask" if not in_burst and all(x.outline for x in correction.animals) else "boxes"


def _written_frames(video: Path, numbers: Sequence[int], folder: Path) -> Iterator[Path]:
    from zoomnext.media.videos import VideoFile

    wanted = set(numbers)
    for frame in VideoFile(video).frames():
        if frame.number in wanted:
            write_picture(path := folder / f"{frame.number:06}.png", frame.pixels())
            yield path


def _has_animal(passages: Iterable[Passage]) -> bool:
    labels = (frame.label for x in passages for frame in x.sequence.frames)
    return any(
        isinstance(x, Reviewed) and (x.correction.count or x.correction.animals) for x in labels
    )


def run_folders(job: Path) -> list[Path]:
    """Those that `train DIR` made, the newest last."""
    return sorted(
        (x for x in (job / MODELS).glob("*") if x.name.isdecimal()), key=lambda x: int(x.name)
    )


def last_test(job: Path) -> dict[str, Any] | None:
    """Of the newest run that ended, and whose weights are still there."""
    for folder in reversed(run_folders(job)):
        with suppress(OSError, ValueError, LookupError, TypeError):
            test: dict[str, Any] = json.loads((folder / TEST_FILE).read_bytes())
            if (weights := folder / test["weights"]).is_file():
                return test | {"weights": str(weights)}
    return None
