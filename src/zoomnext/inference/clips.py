"""Cutting a stream of frames into clips, without knowing its length."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from zoomnext.errors import ZoomNextError

Frame = TypeVar("Frame")


@dataclass(frozen=True)
class Clip(Generic[Frame]):
    frames: list[Frame]
    scored: dict[int, int]  # place in the clip -> index in the stream, where its map is used
    settled: list[int]  # indices in the stream that no later clip scores


def check_overlap(overlap: int, length: int) -> None:
    """An image model has no clips, so any overlap suits it."""
    if overlap < 0 or 1 < length <= overlap:
        raise ZoomNextError(
            f"An overlap of {overlap} does not fit this model's clips of {length}. "
            f"Give one from 0 to {length - 1}."
        )


def cut_clips(
    frames: Iterable[Frame], length: int, overlap: int = 0, stride: int = 1
) -> Iterator[Clip[Frame]]:
    """Clips of `length` frames that lie `stride` apart. Every frame is scored by at least one.

    The stream is dealt into `stride` lanes, and each lane is cut as the paper cuts a sequence:
    the last clip moves back to end on the last frame. A lane too short repeats its last frame.
    """
    step = length - overlap
    recent: dict[int, deque[Frame]] = defaultdict(lambda: deque(maxlen=length))
    unsettled: dict[int, list[int]] = defaultdict(list)
    has_unscored: dict[int, bool] = {}
    for index, frame in enumerate(frames):
        lane = index % stride
        recent[lane].append(frame)
        indices = unsettled[lane]
        indices.append(index)
        has_unscored[lane] = len(indices) < length
        if len(indices) == length:
            yield Clip(list(recent[lane]), dict(enumerate(indices)), indices[:step])
            del indices[:step]
    for lane, indices in unsettled.items():
        if has_unscored[lane]:
            last = list(recent[lane])
            scored = dict(enumerate(indices, len(last) - len(indices)))
            yield Clip(last + last[-1:] * (length - len(last)), scored, indices)
