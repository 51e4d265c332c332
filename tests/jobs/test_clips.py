import itertools
import threading
import time
from types import SimpleNamespace

import numpy as np
import pytest

from zoomnext.core.threads import PixelBudget, in_threads
from zoomnext.predict.clips import cut_clips, map_frames

SHAPES = [
    (length, overlap, stride)
    for length in (3, 5, 7)
    for overlap in range(length)
    for stride in (1, 2, 6)
]


class Echo:
    """A runtime whose map of a frame is that frame's number, and which watches its callers."""

    def __init__(self, frames, streams=1, batch_size=1, pause=0):
        self.config = SimpleNamespace(frames=frames)
        self.streams, self.batch_size, self.pause = streams, batch_size, pause
        self.encoded, self.sizes, self.callers, self.most_callers = [], [], set(), 0

    def run(self, stage, arrays):
        if stage == "decode":
            return {"maps": self.maps_of(zip(arrays["encoded_0"]))}
        self.encoded += arrays["main"]
        return {"encoded_0": self.maps_of(zip(arrays["main"])).ravel()}

    def maps_of(self, pictures):
        frames = [views[0] for views in pictures]
        self.callers.add(threading.get_ident())
        self.most_callers = max(self.most_callers, len(self.callers))
        self.sizes.append(len(frames))
        time.sleep(self.pause)
        self.callers.remove(threading.get_ident())
        return np.array(frames, np.float32)[:, None, None]


def numbered(count):
    return ((number, (number,) * 3) for number in range(count))


def test_the_papers_clips():
    def cut(count, **options):
        return [clip.frames for clip in cut_clips(range(count), 3, **options)]

    assert cut(7) == [[0, 1, 2], [3, 4, 5], [4, 5, 6]]
    assert cut(2) == [[0, 1, 1]]
    assert cut(5, overlap=1) == [[0, 1, 2], [2, 3, 4]]
    assert cut(7, stride=2) == [[0, 2, 4], [1, 3, 5], [2, 4, 6]]


def test_clips_cover_every_frame_at_the_spacing():
    for (length, overlap, stride), count in itertools.product(SHAPES, range(50)):
        scored, settled = set(), set()
        for clip in cut_clips(range(count), length, overlap, stride):
            assert len(clip.frames) == length
            gaps = set(np.diff(clip.frames).tolist())
            assert gaps <= ({stride} if count >= length * stride else {stride, 0})
            assert all(clip.frames[place] == index for place, index in clip.scored.items())
            assert not settled & set(clip.scored.values())
            scored |= set(clip.scored.values())
            settled |= set(clip.settled)
        assert scored == set(range(count))


def test_one_result_for_each_frame_and_one_encoding():
    for (length, overlap, stride), count in itertools.product(SHAPES, (0, 1, 2, 7, 15, 44)):
        runtime = Echo(length, streams=2)
        maps = map_frames(runtime, numbered(count), overlap, stride)
        assert [(tag, x.item()) for tag, x in maps] == list(enumerate(range(count)))
        assert sorted(runtime.encoded) == list(range(count))


@pytest.mark.parametrize("length", [1, 5])
def test_an_endless_video_is_read_only_a_little_ahead(length):
    read = itertools.count()
    maps = map_frames(Echo(length), ((x, (x,) * 3) for x in read), length // 2, stride=3)
    assert len(list(itertools.islice(maps, 500))) == 500
    assert next(read) < 500 + 30


@pytest.mark.parametrize("length", [1, 5])
def test_streams_and_batches_are_as_the_runtime_asks(length):
    runtime = Echo(length, streams=3, batch_size=4, pause=0.02)
    assert len(list(map_frames(runtime, numbered(30)))) == 30
    assert 1 < runtime.most_callers <= 3
    if length == 1:
        assert sorted(runtime.sizes) == [2] + [4] * 7


def test_a_picture_over_the_budget_goes_alone():
    budget, held = PixelBudget(10), []

    def hold(pixels):
        with budget.holding(pixels):
            held.append(pixels)
            time.sleep(0.005)
            together = list(held)
            held.remove(pixels)
        return together

    for together in in_threads(hold, [4, 4, 4, 50, 4, 50, 50, 4], 4):
        assert together == [50] or sum(together) <= 10
