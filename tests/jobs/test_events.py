"""Events and repeats, from plain entries."""

import random
from datetime import datetime, timedelta

from zoomnext.jobs.events import Sighting, find_events
from zoomnext.jobs.repeats import _overlap, _places, find_repeats, place_of

STUMP, ELSEWHERE = [100, 100, 160, 200], [400, 50, 500, 120]
EVENING = datetime(2024, 5, 1, 23, 0)


def seen(number, minutes, *boxes, camera="east", burst=None, confidence=0.8, **corrections):
    finds = [{"box": box, "area": 100, "confidence": confidence} for box in boxes]
    time = None if minutes is None else EVENING + timedelta(minutes=minutes)
    look = {"size": [640, 480], "objects": finds, **corrections}
    return Sighting(f"{camera}/IMG_{number}.JPG", camera, burst or number, time, look)


def sizes(sightings, **options):
    return [len(event.sightings) for event in find_events(sightings, **options).events]


def test_finds_are_joined_across_midnight_while_they_are_less_than_the_gap_apart():
    sightings = [
        seen(1, 50, STUMP),
        seen(2, 79, STUMP, ELSEWHERE),
        seen(3, 80, STUMP, confidence=0.9),
        seen(4, 95),  # an empty picture bridges nothing
        seen(5, 110, STUMP),
    ]
    first, second = find_events(sightings).events
    assert (first.start, first.end) == (datetime(2024, 5, 1, 23, 50), datetime(2024, 5, 2, 0, 20))
    assert (first.individuals, first.best, first.fullest) == (2, sightings[2], sightings[1])
    assert (second.number, second.sightings) == (2, sightings[4:])
    assert (sizes(sightings, gap=31), sizes(sightings, gap=5)) == ([4], [1, 2, 1])


def test_an_event_never_spans_cameras():
    sightings = [seen(x, x, STUMP, camera=name) for x in (1, 2) for name in ("west", "east")]
    assert [(x.camera, len(x.sightings)) for x in find_events(sightings).events] == [
        ("east", 2),
        ("west", 2),
    ]


def test_without_times_a_burst_is_an_event_and_no_time_is_invented():
    sightings = [seen(x, None, STUMP, burst=1 + x // 3) for x in range(5)] + [seen(9, 0, STUMP)]
    (camera,), events = find_events(sightings)
    assert [(x.start, len(x.sightings)) for x in events] == [(EVENING, 1), (None, 3), (None, 2)]
    assert (camera.files, camera.untimed) == (6, 5)


def test_a_clock_that_is_reset_is_noticed_and_joins_no_separate_visits():
    minutes = [0, 1, 500, 2, 3]
    (camera,), events = find_events(seen(x, time, STUMP) for x, time in enumerate(minutes, 8))
    assert camera.clock_jumps == ("east/IMG_11.JPG",)
    assert [[x.file[9:-4] for x in event.sightings] for event in events] == [
        ["8", "9"],
        ["11", "12"],
        ["10"],
    ]


def test_shuffled_numbers_do_not_break_events_up():
    minutes = [100 * visit + step for visit in range(10) for step in range(5)]
    random.Random(0).shuffle(minutes)
    assert sizes([seen(x, time, STUMP) for x, time in enumerate(minutes)]) == [5] * 10


def test_a_persons_counts_and_species_win():
    counted, missed, named = find_events(
        [
            seen(1, 0, STUMP, ELSEWHERE),
            seen(2, 1, STUMP, event_count=7),
            seen(3, 100, count=3, checked=True),
            seen(4, 200, STUMP, count=0),
            seen(5, 300, STUMP, species="paca", tags=["young"]),
        ]
    ).events
    assert [(x.individuals, x.is_checked) for x in (counted, missed)] == [(7, True), (3, True)]
    assert (named.species, named.tags, named.is_checked) == (["paca"], ["young"], False)


def test_a_counted_event_outlasts_its_finds_but_not_its_rejection():
    (event,) = find_events([seen(1, 0, event_count=2), seen(2, 1, event_count=2)]).events
    assert (event.individuals, event.is_checked) == (2, True)
    assert sizes([seen(1, 0, event_count=2, checked=True)]) == []


def test_an_event_is_checked_once_no_picture_of_it_is_in_doubt():
    first = seen(1, 0, STUMP, checked=True)
    assert find_events([first, seen(2, 1)]).events[0].is_checked
    assert not find_events([first, seen(2, 1, STUMP)]).events[0].is_checked


def repeats(sightings):
    return find_repeats(find_events(sightings).events)


def test_a_stump_in_many_events_is_one_group_and_the_animal_beside_it_is_not():
    sightings = [seen(x, 60 * x, [100 + x, 100, 160, 200 - x]) for x in range(5)]
    sightings.append(seen(5, 300, ELSEWHERE, STUMP))
    sightings += [seen(x, 60 * x, STUMP, camera="west") for x in range(3)]
    (repeat,) = repeats(sightings)
    assert (repeat.number, repeat.camera, repeat.events) == (1, "east", 6)
    assert [member.position for member in repeat.members] == [0, 0, 0, 0, 0, 1]


def test_a_sleeper_a_confirmed_animal_and_unrelated_photos_are_no_repeats():
    passing = [seen(100 + x, 1000 * (x + 1), [50 * x, 0, 50 * x + 40, 40]) for x in range(5)]
    assert not repeats([seen(x, 10 * x, STUMP) for x in range(50)] + passing)
    assert not repeats([seen(x, 60 * x, STUMP, checked=True) for x in range(9)])
    assert not repeats([seen(x, None, STUMP) for x in range(1, 9)])


def test_the_grid_misses_no_place():
    chance, sightings = random.Random(0), []
    for number in range(600):
        left, top = chance.randrange(60), chance.randrange(60)
        box = [left, top, left + chance.randrange(20, 200), top + chance.randrange(20, 200)]
        sightings.append(seen(number, 60 * number, box))
    firsts = []
    for box in (place_of(sighting, 0) for sighting in sightings):
        if all(_overlap(box, first) < 0.7 for first in firsts):
            firsts.append(box)
    assert [place.box for place in _places("east", find_events(sightings).events)] == firsts
