"""The order in which a camera wrote its files, as far as their names tell it."""

import re
from array import array
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

FOLDER = 10**15
_NUMBERED_FOLDER = re.compile(r"(.*/|)([1-9]\d\d)(?=[A-Za-z_])(\w{5}(?:\W[^/]*)?)")
# The last long number, since a copy's "(2)" or a burst's "_1" may follow it; or else the last.
# It is looked for in the name read backwards.
_LONG_NUMBER, _NUMBER = re.compile("[0-9]{3,14}"), re.compile("[0-9]+")
_DAY_AND_COUNTER = re.compile(r"(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])\d{4}")
_DATED = "MMDD/"
_NAMES_REMEMBERED = 100_000  # the same ones come again in each folder


class Numbering(NamedTuple):
    """An entry for each file. A series is one folder's files whose names differ in one number."""

    series: np.ndarray
    place: np.ndarray  # in its series: the counter, plus FOLDER times the 100 of 100MEDIA
    folder: np.ndarray  # an index into `folders`
    is_dated: np.ndarray  # named MMDDnnnn
    folders: list[tuple[int, str]]  # each card's folders, with 100MEDIA and 101MEDIA as one


def numbering_of(files: Iterable[tuple[str, int]]) -> Numbering:
    """From each file's path and card."""
    folders: dict[tuple[int, str], int] = {}
    seen_folders: dict[tuple[int, str], tuple[int, int]] = {}
    patterns = {_DATED: 0}
    seen_names: dict[str, tuple[int, int]] = {}
    values = array("q")
    for path, card in files:
        folder, _, name = path.rpartition("/")
        if not (of_folder := seen_folders.get((card, folder))):
            parts = _NUMBERED_FOLDER.fullmatch(folder)
            joined, number = (f"{parts[1]}#{parts[3]}", int(parts[2])) if parts else (folder, 0)
            of_folder = folders.setdefault((card, joined), len(folders)), number
            seen_folders[card, folder] = of_folder
        if not (of_name := seen_names.get(name)):
            pattern, counter = _pattern_and_counter(name)
            of_name = patterns.setdefault(pattern, len(patterns)), counter
            if len(seen_names) < _NAMES_REMEMBERED:
                seen_names[name] = of_name
        values.extend(of_folder + of_name)
    in_folder, folder_number, named, counters = np.array(values, np.int64).reshape(-1, 4).T
    series = np.unique(in_folder * len(patterns) + named, return_inverse=True)[1]
    place, is_dated = folder_number * FOLDER + counters, named == 0
    place[is_dated] = _without_days(series[is_dated], place[is_dated])
    return Numbering(series, place, in_folder, is_dated, list(folders))


def _pattern_and_counter(name: str) -> tuple[str, int]:
    stem = name.rpartition(".")[0]
    if len(stem) == 8 and _DAY_AND_COUNTER.fullmatch(stem):
        return _DATED, int(stem)
    backwards = stem[::-1]
    if not (digits := _LONG_NUMBER.search(backwards) or _NUMBER.search(backwards)):
        return name, 0
    return f"{backwards[: digits.start()]}/{backwards[digits.end() :]}", int(digits[0][::-1])


def _without_days(series: np.ndarray, place: np.ndarray) -> np.ndarray:
    """The day in MMDDnnnn follows the clock. The rest tells more, unless it restarts each day."""
    counter = place // FOLDER * FOLDER + place % 10_000
    order = np.lexsort((counter, series))
    again = (np.diff(series[order]) == 0) & (np.diff(counter[order]) == 0)
    restarting = series[order][1:][again & (np.diff(place[order]) != 0)]
    return np.where(np.isin(series, restarting), place, counter)


def neighbours(series: np.ndarray, chosen: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Of files in order: the nearest chosen one of each file's series, before and after, or -1."""
    at, last = np.arange(len(series)), len(series) - 1
    before = np.maximum.accumulate(np.where(chosen, at, 0))
    after = np.minimum.accumulate(np.where(chosen, at, last)[::-1])[::-1]
    before, after = (np.where(chosen[x] & (series[x] == series), x, -1) for x in (before, after))
    return before, after
