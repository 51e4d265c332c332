"""Running a stream of views through a runtime. Each map comes back in order, with its tag."""

import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import TypeVar

import numpy as np

from zoomnext.inference.clips import Clip, cut_clips
from zoomnext.inference.pipeline import in_batches, in_threads
from zoomnext.model.views import Views
from zoomnext.runtimes.interface import EncodedFrame, Runtime

Tag = TypeVar("Tag")


def map_stills(
    runtime: Runtime, pictures: Iterable[tuple[Tag, Views]]
) -> Iterator[tuple[Tag, np.ndarray]]:
    def run(batch: list[tuple[Tag, Views]]) -> list[tuple[Tag, np.ndarray]]:
        maps = runtime.run([views for _, views in batch])
        return list(zip((tag for tag, _ in batch), maps, strict=True))

    for batch in in_threads(run, in_batches(pictures, runtime.batch_size), runtime.streams):
        yield from batch


def map_frames(
    runtime: Runtime, frames: Iterable[tuple[Tag, Views]], overlap: int = 0, stride: int = 1
) -> Iterator[tuple[Tag, np.ndarray]]:
    """Each frame is encoded once, and its map is the mean of the clips that score it."""
    if runtime.config.frames == 1:
        yield from map_stills(runtime, frames)
        return
    tags: dict[int, Tag] = {}
    free_streams = threading.Semaphore(runtime.streams)  # shared by the two stages

    def untagged() -> Iterator[Views]:
        for index, (tag, views) in enumerate(frames):
            tags[index] = tag
            yield views

    def encode(views: Views) -> EncodedFrame:
        with free_streams:
            return runtime.encode(views)

    def decode(clip: Clip[EncodedFrame]) -> tuple[Clip[EncodedFrame], np.ndarray]:
        with free_streams:
            return clip, runtime.decode(clip.frames)

    encoded = in_threads(encode, untagged(), runtime.streams)
    clips = cut_clips(encoded, runtime.config.frames, overlap, stride)
    scores: dict[int, list[np.ndarray]] = defaultdict(list)
    settled: set[int] = set()
    due = 0
    for clip, maps in in_threads(decode, clips, runtime.streams):
        for place, index in clip.scored.items():
            scores[index].append(maps[place])
        settled.update(clip.settled)
        while due in settled:
            settled.remove(due)
            yield tags.pop(due), np.mean(scores.pop(due), axis=0)
            due += 1
    for index in sorted(scores):
        yield tags.pop(index), np.mean(scores.pop(index), axis=0)
