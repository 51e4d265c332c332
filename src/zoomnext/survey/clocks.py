"""A camera's clock, read from its files: where it went back, was never set, or is missing.

A camera may have a million files, so the work is done on arrays. In those a time is seconds since
1970, and NaN where there is none.
"""

from array import array
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from itertools import count, pairwise, repeat
from typing import NamedTuple

import numpy as np

from zoomnext.survey.file_numbers import FOLDER, Numbering, numbering_of
from zoomnext.survey.video_clock import (
    FEW_NUMBERS,
    HOUR,
    TOGETHER,
    nearest,
    place_videos,
    timed_neighbours,
)

_EPOCH, _DAY = datetime(1970, 1, 1), 24 * HOUR
_SLACK = 2.0  # a camera may write a burst's files slightly out of turn
_LEAP = 90 * _DAY  # times so far apart say nothing about each other
_EARLIEST, _LATEST = ((datetime(year, 1, 1) - _EPOCH).total_seconds() for year in (2001, 2100))
_SETTING_UP = 600.0
_ROLL_OVER = 5000  # numbers so far apart lie on either side of 9999


class FileTime(NamedTuple):
    name: str  # the path, with forward slashes
    is_video: bool
    taken: datetime | None
    card: int = 0  # a later card reuses the names, so numbers are compared within one card


class ClockTime(NamedTuple):
    time: datetime | None  # by the clock of the camera's photos
    stretch: int  # times can be compared only within one stretch of the clock
    issue: str  # "", "jump", "unset", "shifted" (from UTC) or "inferred" (from its neighbours)


def read_clock(files: Sequence[FileTime], gap: timedelta) -> list[ClockTime]:
    """For one camera's files in any order, and in that order.

    After the clock has gone back, unrelated visits can have the same times. So a jump of `gap`
    or more begins a new stretch. Of a file's issues, the one named first in `ClockTime` is given.
    """
    if not files:
        return []
    longest = gap.total_seconds()
    numbers, is_video, stated = _arrays(files)
    stamps = stated[is_video & ~np.isnan(stated)]
    if len(stamps) > 2 and not np.ptp(stamps):  # the firmware's date, written into each
        stated[is_video] = np.nan
    videos = place_videos(numbers, is_video, stated)
    time = stated + np.where(_is_possible(stated), videos.shift, 0)
    issues = np.array(["", "shifted"], object)[(abs(time - stated) > 0).astype(int)]

    order = np.lexsort((time, numbers.place, videos.series))
    order = order[~np.isnan(time[order])]
    stretch, jumps = np.zeros(len(files), int), order[:0]
    if len(order):
        runs = _Runs(time[order], videos.series[order], numbers.place[order], longest)
        jumps = order[runs.find_jumps(is_video[order], numbers.is_dated[order])]
        stretch[order] = runs.stretches(videos.is_apart[order])
        _follow_photos(stretch, time, is_video, videos.is_apart, longest)
    if (is_video & np.isnan(time)).any():
        takers, givers = timed_neighbours(videos.series, numbers.place, is_video, time, longest)
        time[takers], stretch[takers], issues[takers] = time[givers], stretch[givers], "inferred"
    issues[_never_set(time, stretch, set(jumps.tolist()))] = "unset"
    issues[jumps] = "jump"
    times = np.round(time * 1e6).astype("datetime64[us]").tolist()
    answers = zip(times, stretch.tolist(), issues.tolist(), strict=True)
    return list(map(tuple.__new__, repeat(ClockTime), answers))  # as `_make`, in half the time


def _arrays(files: Sequence[FileTime]) -> tuple[Numbering, np.ndarray, np.ndarray]:
    """In one pass, since most of the time goes on fetching each file from memory."""
    is_video, times = bytearray(), array("d")

    def names() -> Iterator[tuple[str, int]]:
        for name, video, taken, card in files:
            is_video.append(bool(video))
            times.append((taken - _EPOCH).total_seconds() if taken else np.nan)
            yield name, card

    numbers = numbering_of(names())
    return numbers, np.array(is_video, bool), np.array(times)


class _Runs:
    """The timed files, series by series in order. A run ends where the counter begins again."""

    def __init__(self, time: np.ndarray, series: np.ndarray, place: np.ndarray, gap: float) -> None:
        self.time, self.series, self.place, self.gap = time, series, place, gap
        self.step = np.diff(place, prepend=0)
        rolls_over = (self.step > _ROLL_OVER) & (self.step < FOLDER // 2)
        self.begins = (np.diff(series, prepend=-1) != 0) | rolls_over
        self.stretch, self._new_stretches = np.zeros(len(time), int), count(1)

    def find_jumps(self, is_video: np.ndarray, is_dated: np.ndarray) -> list[int]:
        """Where time runs against the numbers, and no restart of the counter explains that."""
        time, back = self.time, -np.diff(self.time, prepend=0)
        slack = np.where(is_video | np.roll(is_video, 1), TOGETHER, _SLACK)
        goes_back = (back > slack) & ~self.begins
        is_reset = (back > _LEAP) & ((_into_year(time) < _DAY) | ~_is_possible(time))
        long_jumps = np.bincount(self.series, goes_back & (back >= self.gap) & ~is_reset)
        is_shuffled = long_jumps > np.maximum(2, np.bincount(self.series) / 10)
        goes_back &= ~is_shuffled[self.series]  # then the numbers are not the camera's
        cuts = np.flatnonzero(np.append(goes_back | self.begins, True))
        jumps = []
        for at in np.flatnonzero(goes_back[cuts[:-1]]).tolist():
            before, start, stop = cuts[at - 1 : at + 2].tolist()
            # After a card is wiped or a folder is full, the higher numbers are the older files.
            is_older = not is_reset[start] and time[stop - 1] <= time[before] + _SLACK
            if is_older and (is_dated[start] or self._skips_numbers(before, start)):
                self.begins[start] = True
                continue
            jumps.append(start)
            stretch = next(self._new_stretches) if back[start] >= self.gap else self.stretch[before]
            self.stretch[start:stop] = stretch
        return jumps

    def _skips_numbers(self, before: int, start: int) -> bool:
        usual = min(FEW_NUMBERS, self.step[before + 1 : start].max(initial=1))
        return bool(self.step[start] % FOLDER > usual)

    def stretches(self, is_apart: np.ndarray) -> np.ndarray:
        """Each file's. A run begins in the stretch of the one that ended last before it."""
        firsts = np.flatnonzero(self.begins)
        lasts = np.append(firsts[1:], len(self.time)) - 1
        starts, ends, heads = self.time[firsts], self.time[lasts], [0] * len(firsts)
        # A clock that is never set gives each card the same times, as well as the same names.
        power_ons: Counter[tuple[int, bool]] = Counter()
        into_year = _into_year(self.time)
        before_new_year = self.time[into_year > 335 * _DAY]  # then the year really did begin
        for run in np.flatnonzero((into_year[firsts] < HOUR) & (lasts > firsts)).tolist():
            if (abs(before_new_year - starts[run]) < _LEAP).any():
                continue
            power_ons[first_name := (self.place[firsts[run]], is_apart[firsts[run]])] += 1
            if power_ons[first_name] > 1:
                heads[run] = next(self._new_stretches)
        if self.stretch.any() or any(heads):
            runs, by_end = np.argsort(starts), np.argsort(ends)
            earlier = by_end[np.searchsorted(ends[by_end], starts[runs]) - 1]
            pause, tails = starts[runs] - ends[earlier], self.stretch[lasts].tolist()
            goes_on = (pause > 0) & (pause < _LEAP)
            for run, before in zip(runs[goes_on].tolist(), earlier[goes_on].tolist(), strict=True):
                heads[run] = heads[run] or tails[before] or heads[before]
        return np.where(self.stretch, self.stretch, np.repeat(heads, lasts - firsts + 1))


def _follow_photos(
    stretch: np.ndarray, time: np.ndarray, is_video: np.ndarray, is_apart: np.ndarray, gap: float
) -> None:
    """Videos with a counter of their own lie in the stretch of the photo nearest in time."""
    photos, videos = (np.flatnonzero(x & ~np.isnan(time)) for x in (~is_video, is_apart))
    if len(photos) and len(videos) and stretch.any():
        photos = photos[np.argsort(time[photos])]
        near = photos[nearest(time[photos], time[videos])]
        follows = (abs(time[near] - time[videos]) < gap) | (stretch[videos] == 0)
        stretch[videos[follows]] = stretch[near[follows]]


def _never_set(time: np.ndarray, stretch: np.ndarray, jumps: set[int]) -> np.ndarray:
    """Whether each time counts from a factory's date.

    Such a clock starts with some year, at midnight or at noon, and
    its owner is the first that the camera sees.
    """
    order = np.lexsort((time, stretch))
    order = order[~np.isnan(time[order])]
    leaps = np.diff(time[order], prepend=-np.inf, append=np.inf)
    leaps[1:-1][np.diff(stretch[order]) != 0] = np.inf
    unset, into_year = np.zeros(len(time), bool), _into_year(time)
    for start, stop in pairwise(np.flatnonzero(leaps > _LEAP).tolist()):
        first, is_set_later = order[start], 365 * _DAY < leaps[stop] < np.inf
        soon = _DAY if is_set_later or first in jumps else HOUR
        is_power_on = into_year[first] < soon or 0 <= into_year[first] - 12 * HOUR < _SETTING_UP
        unset[order[start:stop]] = is_power_on or not _is_possible(time[first])
    return unset


def _into_year(time: np.ndarray) -> np.ndarray:
    moment = np.floor(time).astype("datetime64[s]")
    return (moment - moment.astype("datetime64[Y]")) / np.timedelta64(1, "s")


def _is_possible(time: np.ndarray) -> np.ndarray:
    """Whether a digital camera's clock can be right."""
    return (time >= _EARLIEST) & (time < _LATEST)
