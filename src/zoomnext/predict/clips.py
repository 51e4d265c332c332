"""Running a stream of frames through a backend, as stills or as clips."""

import threading
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np

from zoomnext.backends.interface import Backend, StageOutputs, by_view, joined
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.stages import DECODE, ENCODE, MAPS
from zoomnext.core.threads import in_batches, in_threads
from zoomnext.media.views import Views

Item = TypeVar("Item")


@dataclass(frozen=True)
class Clip(Generic[Item]):
    frames: list[Item]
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
    frames: Iterable[Item], length: int, overlap: int = 0, stride: int = 1
) -> Iterator[Clip[Item]]:
    """Clips of `length` frames that lie `stride` apart. Every frame is scored by at least one.

    The stream is dealt into `stride` lanes, and each lane is cut as the paper cuts a sequence:
    the last clip moves back to end on the last frame. A lane too short repeats its last frame.
    """
    step = length - overlap
    recent: dict[int, deque[Item]] = defaultdict(lambda: deque(maxlen=length))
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


Tag = TypeVar("Tag")


def map_stills(
    backend: Backend, pictures: Iterable[tuple[Tag, Views]]
) -> Iterator[tuple[Tag, np.ndarray]]:
    def run(batch: list[tuple[Tag, Views]]) -> list[tuple[Tag, np.ndarray]]:
        maps = backend.maps_of([views for _, views in batch])
        return list(zip((tag for tag, _ in batch), maps, strict=True))

    for batch in in_threads(run, in_batches(pictures, backend.batch_size), backend.streams):
        yield from batch


def map_frames(
    backend: Backend, frames: Iterable[tuple[Tag, Views]], overlap: int = 0, stride: int = 1
) -> Iterator[tuple[Tag, np.ndarray]]:
    """Each frame is encoded once, and its map is the mean of the clips that score it."""
    if backend.config.frames == 1:
        yield from map_stills(backend, frames)
        return
    tags: dict[int, Tag] = {}
    free_streams = threading.Semaphore(backend.streams)  # shared by the two stages

    def untagged() -> Iterator[Views]:
        for index, (tag, views) in enumerate(frames):
            tags[index] = tag
            yield views

    def encode(views: Views) -> StageOutputs:
        with free_streams:
            return backend.run(ENCODE, by_view([views]))

    def decode(clip: Clip[StageOutputs]) -> tuple[Clip[StageOutputs], np.ndarray]:
        with free_streams:
            return clip, backend.run(DECODE, joined(clip.frames))[MAPS]

    encoded = in_threads(encode, untagged(), backend.streams)
    clips = cut_clips(encoded, backend.config.frames, overlap, stride)
    scores: dict[int, list[np.ndarray]] = defaultdict(list)
    settled: set[int] = set()
    due = 0
    for clip, maps in in_threads(decode, clips, backend.streams):
        for place, index in clip.scored.items():
            scores[index].append(maps[place])
        settled.update(clip.settled)
        while due in settled:
            settled.remove(due)
            yield tags.pop(due), np.mean(scores.pop(due), axis=0)
            due += 1
    for index in sorted(scores):
        yield tags.pop(index), np.mean(scores.pop(index), axis=0)
