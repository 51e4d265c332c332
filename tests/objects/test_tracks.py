import numpy as np
import pytest

from made_clips import changed_tracks, crossing
from made_results import result_of
from zoomnext.objects.tracks import tracked


def numbers(frames, frame_rate=None):
    """Each frame lists squares as (left, top, side); each gets its number, in that order."""
    results = []
    for index, squares in enumerate(frames):
        values = np.zeros((100, 100), np.float32)
        for rank, (left, top, side) in enumerate(squares):
            values[top : top + side, left : left + side] = 0.9 - rank / 100
        results.append(result_of(values, time=index / frame_rate if frame_rate else None))
    return [[x.track for x in result.individuals] for result in tracked(results)]


@pytest.mark.parametrize("frame_rate", [None, 25])
def test_two_that_cross_while_one_is_hidden_keep_their_numbers(frame_rate):
    assert sum(changed_tracks(crossing(seed), frame_rate) for seed in range(20)) <= 4  # of 40


def test_a_burst_bridges_large_jumps_and_missed_frames():
    frames = [[(2, 50, 10)], [(45, 40, 12)], [], [], [], [(85, 60, 9)]]
    assert numbers(frames) == [[1], [1], [], [], [], [1]]


def test_in_a_burst_size_tells_a_mother_from_her_young():
    frames = [[(5, 20, 24), (40, 60, 8)], [(45, 30, 24), (20, 45, 8)]]
    assert numbers(frames) == [[1, 2], [1, 2]]


def test_one_that_rests_keeps_its_number_while_another_leaps_past():
    frames = [[(45, 45, 10), (5, 45, 10)], [(45, 45, 10), (85, 45, 10)]]
    assert numbers(frames) == [[1, 2], [1, 2]]


def test_a_newcomer_across_a_video_or_after_a_long_wait_gets_a_new_number():
    assert numbers([[(2, 50, 10)], [(85, 50, 10)]], frame_rate=25) == [[1], [2]]
    assert numbers([[(2, 50, 10)], *[[]] * 10, [(2, 50, 10)]])[-1] == [2]
    assert numbers([[(2, 50, 10)], *[[]] * 10, [(2, 50, 10)]], frame_rate=25)[-1] == [1]
