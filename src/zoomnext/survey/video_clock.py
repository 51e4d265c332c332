"""Putting a camera's videos, which may be stamped in UTC or not at all, on its photos' clock.

Times are seconds, and NaN where there is none.
"""

import re
from collections import defaultdict
from typing import NamedTuple

import numpy as np

from zoomnext.survey.file_numbers import Numbering, neighbours

HOUR = 3600.0
TOGETHER = 180.0  # a video of one trigger may be stamped at its end
FEW_NUMBERS = 10  # so many may be missing between files that were written one after another
_FEW_VIDEOS = 3  # more in a row are a camera set to video, not the videos of a photo
_HOURS = sorted(range(-12, 15), key=abs)
_ZONES = HOUR * np.array([*_HOURS, -2.5, -3.5, 3.5, 4.5, 5.5, 5.75, 6.5, 9.5, 10.5])  # 0 is first
_SAMPLED = 60
_FOR_VIDEOS = re.compile("mov|vid|clip", re.IGNORECASE)


class Videos(NamedTuple):
    """An entry for each file."""

    series: np.ndarray  # with videos in their photos' series, where one counter numbers both
    shift: np.ndarray  # what to add to its time
    is_apart: np.ndarray  # a video that is not numbered among photos


def place_videos(numbers: Numbering, is_video: np.ndarray, time: np.ndarray) -> Videos:
    series, shift = numbers.series, np.zeros(len(time))
    if is_video.all() or not is_video.any():
        return Videos(series, shift, is_video)
    partner = _photo_series(numbers, is_video)
    order = np.lexsort((is_video, numbers.place, partner))
    order = order[partner[order] >= 0]
    around = neighbours(partner[order], ~is_video[order] & ~np.isnan(time[order]))
    photos = np.full((len(time), 2), np.nan)  # the times of those numbered before and after
    photos[order] = np.stack([np.where(x < 0, np.nan, time[order][x]) for x in around], axis=1)
    shares_number = np.zeros(len(time), bool)
    shares_number[order[1:]] = (np.diff(partner[order]) == 0) & (np.diff(numbers.place[order]) == 0)
    photo_counts = np.bincount(partner[~is_video], minlength=series.max() + 1)

    is_apart, found = is_video.copy(), set()
    candidates = order[is_video[order]]
    candidates = candidates[np.argsort(numbers.folder[candidates], kind="stable")]
    for own in np.split(candidates, np.flatnonzero(np.diff(numbers.folder[candidates])) + 1):
        apart = photos[own] - time[own, None]
        named_alike, shared = (partner[own] == series[own]).all(), shares_number[own].sum()
        if np.isnan(apart).all():
            are_pairs = shared and shared == len(own) == photo_counts[partner[own[0]]]
            is_apart[own] = not (named_alike or are_pairs or not shared)
        elif (zone := _zone_by_numbers(apart, photos[own], named_alike, shared > 0)) is not None:
            is_apart[own] = False
            found.add(zone)
            if zone:  # summer time may begin or end, where a clock knows its zone
                seasons = zone + np.array([0, HOUR, -HOUR])
                shift[own] = seasons[_is_with_a_photo(apart, seasons).argmax(axis=1)]
    if (alone := is_apart & ~np.isnan(time)).any():
        zone = _zone_by_times(np.sort(time[alone]), np.sort(time[~is_video & ~np.isnan(time)]))
        shift[alone] = found.pop() if zone is None and len(found) == 1 else zone or 0
    return Videos(np.where(is_apart, series + series.max() + 1, partner), shift, is_apart)


def _photo_series(numbers: Numbering, is_video: np.ndarray) -> np.ndarray:
    """The photos that each may share a counter with (named alike, or close by), or -1."""
    folder_of = np.zeros(numbers.series.max() + 1, int)
    folder_of[numbers.series] = numbers.folder
    of_photos, of_videos = (np.unique(numbers.series[x]) for x in (~is_video, is_video))
    photo_series, video_series = (
        np.bincount(folder_of[x], minlength=len(numbers.folders)) for x in (of_photos, of_videos)
    )
    only = np.full(len(numbers.folders), -1)
    only[folder_of[of_photos]] = of_photos
    only[photo_series > 1] = -1
    with_photos: dict[tuple[int, str], list[int]] = defaultdict(list)
    for index in np.flatnonzero(photo_series).tolist():
        card, path = numbers.folders[index]
        with_photos[card, path.rpartition("/")[0]].append(index)
    for index in np.flatnonzero(photo_series == 0).tolist():
        card, path = numbers.folders[index]
        parent, _, name = path.rpartition("/")
        # A folder of another name may as well hold another visit's card.
        if _FOR_VIDEOS.search(name) and len(beside := with_photos[card, parent]) == 1:
            only[index] = only[beside[0]]
    only[video_series > 1] = -1
    return np.where(np.isin(numbers.series, of_photos), numbers.series, only[numbers.folder])


def _zone_by_numbers(
    apart: np.ndarray, photos: np.ndarray, named_alike: bool, shares_numbers: bool
) -> float | None:
    """The shift for one folder's videos, or None if they are not numbered in step with its photos.

    `photos` and `apart` are (videos, 2): the times of the photos on both sides, and from the video.
    """
    known = _sample(np.flatnonzero(~np.isnan(apart).all(axis=1)))
    apart, photos = apart[known], photos[known]
    together = _is_with_a_photo(apart, _ZONES)  # (videos, zones)
    in_order = together | ~((apart[:, :1] > _ZONES) | (apart[:, 1:] < _ZONES))
    votes, misplaced = together.sum(axis=0), ~in_order[:, 0]
    best = votes.argmax()
    if 2 * votes[best] >= len(known):
        # One visit's videos that come whole hours after a photo may as well be another visit.
        stamps = np.nanmax(photos - apart, axis=1)[together[:, best]]
        is_mended = named_alike and (misplaced & together[:, best]).any()
        if is_mended or np.ptp(stamps) > 2 * TOGETHER or (best == 0 and not misplaced.any()):
            return float(_ZONES[best])
    if shares_numbers and not named_alike:
        return None
    # The clock did not go back where the photos on both sides are in order.
    strays = (misplaced & (photos[:, 0] <= photos[:, 1])).sum()
    fitting = in_order[:, : len(_HOURS)].all(axis=0)
    if not shares_numbers and strays >= (1 if named_alike else 3) and fitting.any():
        return float(_ZONES[fitting.argmax()])
    allowed = (len(known) + 1) // 2 if named_alike else len(known) // 10
    return 0.0 if strays <= len(known) // 10 and misplaced.sum() <= allowed else None


def _zone_by_times(videos: np.ndarray, photos: np.ndarray) -> float | None:
    """The one shift that puts most videos with a photo, if there is one. Both are in order."""
    if not len(photos):
        return None
    visits = _sample(videos[np.diff(videos, prepend=-np.inf) > 2 * TOGETHER])
    moved = visits[:, None] + _ZONES
    votes = (abs(photos[nearest(photos, moved)] - moved) <= TOGETHER).sum(axis=0)
    if 2 * votes[0] >= len(visits):
        return 0.0
    next_most, most = np.sort(votes)[-2:]
    return float(_ZONES[votes.argmax()]) if most > max(2, next_most, len(visits) / 2) else None


def timed_neighbours(
    series: np.ndarray, place: np.ndarray, is_video: np.ndarray, time: np.ndarray, gap: float
) -> tuple[np.ndarray, np.ndarray]:
    """Untimed videos, and the file whose time each takes: as a rule, the photo of its trigger."""
    order = np.lexsort((is_video, place, series))
    order = order[is_video[order] | ~np.isnan(time[order])]
    series, place, time = series[order], place[order], time[order]
    is_timed = ~np.isnan(time)
    before, after = neighbours(series, is_timed)
    first, last = np.searchsorted(series, series), np.searchsorted(series, series, "right") - 1
    in_a_row = np.where(after < 0, last + 1, after) - np.where(before < 0, first, before + 1)
    is_one_visit = (before >= 0) & (after >= 0) & (abs(time[after] - time[before]) < gap)
    may_take_before, may_take_after = (
        is_one_visit
        | ((x >= 0) & (in_a_row <= _FEW_VIDEOS) & (abs(place[x] - place) <= FEW_NUMBERS))
        for x in (before, after)
    )
    video_first = ~is_timed[first] & is_timed[last] & (place[before] != place)
    source = np.where(may_take_after & (video_first | ~may_take_before), after, before)
    takers = ~is_timed & (may_take_before | may_take_after)
    return order[takers], order[source[takers]]


def nearest(times: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    """For each of `wanted`, the index of the nearest of `times`, which are in order."""
    return np.searchsorted((times[1:] + times[:-1]) / 2, wanted)


def _is_with_a_photo(apart: np.ndarray, shifts: np.ndarray) -> np.ndarray:
    return (abs(apart[:, :1] - shifts) <= TOGETHER) | (abs(apart[:, 1:] - shifts) <= TOGETHER)


def _sample(items: np.ndarray) -> np.ndarray:
    return items[:: len(items) // _SAMPLED + 1]
