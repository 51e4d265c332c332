"""Which of a job's files the model has yet to see, and which of them together."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from datetime import datetime
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from zoomnext.core.errors import UnreadableFileError
from zoomnext.media.captures import bursts_of_camera
from zoomnext.media.frames import evenly_spread
from zoomnext.media.identity import stamp_of
from zoomnext.media.pictures import read_reduced
from zoomnext.store.database import Database
from zoomnext.store.files import StoredCorrection, corrections_of, files_where, files_with
from zoomnext.survey.records import FileRecord, FrameKey

LEFT_OUT = 2**31  # the `place` of a file without which its burst was done again
_PAIRS_SAMPLED = 8


class Task(NamedTuple):
    """What is done, or redone, as a whole: a picture, a burst, a video or a folder of frames."""

    files: list[FileRecord]
    corrections: dict[FrameKey, StoredCorrection]

    @property
    def kind(self) -> str:
        return self.files[0].kind

    @property
    def is_video(self) -> bool:
        return self.kind in ("video", "sequence")


class Plan(NamedTuple):
    """A task's kind and its files' ids, which is all that a large job can hold of each."""

    kind: str
    ids: list[int]


def plan_tasks(db: Database, seen: Collection[int], new_weights: str = "") -> list[Plan]:
    """`seen` are the files that the sources have now. Others are done where they still lie.

    Failures are tried again, since their cause may have been put right. With `new_weights`,
    so is what other weights predicted, unless it is all reviewed.
    """

    def is_there(file: FileRecord) -> bool:
        return file.id in seen or file.stamp == stamp_of(file.path) != ""

    unreviewed = "id IN (SELECT id FROM summaries WHERE checked < pictures)"
    condition = f"cut != ? OR failure != '' OR place = {LEFT_OUT}"
    condition += f" OR (? NOT IN ('', weights) AND {unreviewed})"
    due: dict[str, set[int]] = defaultdict(set)
    query = f"SELECT camera, id FROM files WHERE {condition}"
    for camera, number in db.rows(query, db.options.cut_name, new_weights):
        due[camera].add(number)
    plans = []
    for camera in (x for x in db.setting("cameras", []) if x in due):
        files = [*filter(is_there, files_where(db, "camera = ? ORDER BY position", camera))]
        wanted = {x.id for x in files if x.id in due[camera] and not _is_hopeless(x)}
        groups = _groups(files, db.options.burst_gap) if wanted else ()
        plans += [
            Plan(x[0].kind, [y.id for y in x]) for x in groups if any(y.id in wanted for y in x)
        ]
    # Pictures first and together, since each video empties the pipeline.
    return sorted(plans, key=lambda plan: plan.kind in ("video", "sequence"))


def _groups(files: Sequence[FileRecord], gap: float) -> Iterator[list[FileRecord]]:
    """Of one camera. A copy of a picture is kept out of its burst, where it would hide motion."""
    folders, copies = defaultdict(list), defaultdict(dict)  # type: ignore[var-annotated]
    seen: dict[str, int] = defaultdict(int)
    for file in files:
        if file.kind == "sequence":
            folders[file.film].append(file)
        elif file.kind == "burst":
            seen[file.uid] += bool(file.taken)
            copies[max(1, seen[file.uid])][Path(file.path)] = file
        else:
            yield [file]
    yield from folders.values()
    for by_path in copies.values():
        times = {
            path: datetime.fromisoformat(x.taken) if x.taken else None
            for path, x in by_path.items()
        }
        for burst in bursts_of_camera(list(by_path), gap, times):
            yield [by_path[path] for path in burst]


def _is_hopeless(file: FileRecord) -> bool:
    """A picture that fails again is no reason to do all the others of its burst again."""
    if not file.failure or file.kind not in ("burst", "sequence"):
        return False
    try:
        read_reduced(Path(file.path), 1)
    except UnreadableFileError:
        return True
    return False


def task_of(db: Database, plan: Plan) -> Task:
    files = files_with(db, plan.ids)
    placed = [x._replace(burst=files[0].id, place=place) for place, x in enumerate(files)]
    return Task(placed, corrections_of(db, files))


def looks_like_bursts(db: Database, plans: Sequence[Plan]) -> bool:
    """Whether many of the separate pictures would share a burst with the next, by a sample."""
    ids = [plan.ids[0] for plan in plans if plan.kind == "picture"]
    sampled = (files_with(db, pair) for pair in evenly_spread([*pairwise(ids)], _PAIRS_SAMPLED))
    pairs = [(Path(a.path), Path(b.path)) for a, b in sampled if a.camera == b.camera]
    return len(pairs) > 1 and 2 * sum(len(bursts_of_camera(x)) == 1 for x in pairs) >= len(pairs)
