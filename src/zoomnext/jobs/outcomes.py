"""What a finished task leaves in the record. Plain JSON, so that it also crosses the network."""

from typing import Any, NamedTuple, NotRequired, TypedDict

from zoomnext.jobs.tasks import Task


class Found(TypedDict):
    box: list[int]  # left, top, right, bottom
    area: int
    confidence: float
    rle: NotRequired[dict[str, Any]]


class Look(TypedDict):
    """One picture, or one frame of a video file."""

    size: list[int]  # width, height
    objects: list[Found]
    frame_number: NotRequired[int]
    time: NotRequired[float]


class Entry(TypedDict):
    """One input file."""

    looks: list[Look]
    frame_file: NotRequired[str]  # its name within a folder of frames
    frame_rate: NotRequired[float]
    failure: NotRequired[str]
    warning: NotRequired[str]  # it gave results, but not all of it could be read


class Outcome(NamedTuple):
    task: Task
    entries: list[Entry]
    written: dict[str, int]  # each output's path in the output folder, and its fingerprint


def failed(task: Task, cause: str) -> Outcome:
    frames = [Entry(looks=[], frame_file=file, failure=cause) for file, _ in task.frames]
    return Outcome(task, frames or [Entry(looks=[], failure=cause)], {})
