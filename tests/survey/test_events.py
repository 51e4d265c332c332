"""Events and repeats, from plain frames."""

import random

from survey.made_frames import LEFT, RIGHT, animal, events_of, seen
from zoomnext.core.boxes import iou
from zoomnext.survey.corrections import EventCount
from zoomnext.survey.repeats import find_repeats, same_places


def sizes(frames, gap=30):
    return [len(event.frames) for event in events_of(frames, gap)]


def counted(number, minutes, *boxes, count=4, **more):
    return seen(number, minutes, *boxes, event_counts=(EventCount("a", count),), **more)


def test_finds_are_joined_across_midnight_while_they_are_less_than_the_gap_apart():
    frames = [
        seen(1, 50, LEFT),
        seen(2, 79, LEFT, RIGHT),
        seen(3, 80, LEFT, confidence=0.9),
        seen(4, 95),  # an empty picture bridges nothing
        seen(5, 110, LEFT),
    ]
    first, second = events_of(frames)
    assert (first.start, first.end) == ("2024-05-01T23:50:00", "2024-05-02T00:20:00")
    assert (first.individuals, first.best[2], first.fullest[2]) == (2, "IMG_3.JPG", "IMG_2.JPG")
    assert second.frames == [(5, 0)]
    assert (sizes(frames, 31), sizes(frames, 5)) == ([4], [1, 2, 1])


def test_each_species_has_its_own_events_whatever_its_spelling():
    frames = [
        seen(1, 0, LEFT, species="Fox"),
        seen(2, 10, LEFT, species="hare"),
        seen(3, 20, LEFT, RIGHT, animals=(animal(LEFT, "fox"),)),
    ]
    events = events_of(frames)
    assert [(x.species, x.species_by, len(x.frames), x.individuals) for x in events] == [
        ("Fox", "person", 2, 1),
        ("hare", "person", 1, 1),
        ("", "", 1, 1),
    ]
    assert len({event.id for event in events}) == 3


def test_an_id_lasts_as_long_as_the_first_find():
    (plain,) = events_of([seen(1, 0, LEFT)])
    confirmed = seen(1, 0, LEFT, RIGHT, animals=(animal(LEFT), animal(RIGHT)), species="fox")
    assert [x.id for x in events_of([confirmed, seen(2, 20, LEFT, species="fox")])] == [plain.id]
    assert events_of([confirmed, seen(2, 20, LEFT)], 5)[0].id == plain.id
    assert events_of([seen(1, 0, LEFT, complete=True), seen(2, 20, LEFT)])[0].id != plain.id


def test_a_persons_counts_win():
    frames = [counted(1, 0, LEFT, RIGHT), counted(2, 1, LEFT), seen(3, 100, count=3)]
    frames += [seen(4, 200, LEFT, count=0), seen(5, 300, LEFT, species="paca", tags=("young",))]
    herd, missed, named = events_of(frames)
    assert [(x.individuals, x.checked) for x in (herd, missed)] == [(4, True), (3, True)]
    assert (named.species, named.tags, named.checked) == ("paca", ["young"], False)


def test_a_count_is_asked_for_again_when_its_event_splits_or_joins():
    frames = [counted(number, 10 * number, LEFT) for number in (1, 2, 3)]
    assert [(x.individuals, x.checked, x.recount) for x in events_of(frames, 5)] == [
        (1, False, True)
    ] * 3
    (joined,) = events_of([*frames, seen(4, 70, LEFT, RIGHT)], 60)
    assert (joined.individuals, joined.checked, joined.recount) == (2, False, True)
    (whole,) = events_of([*frames, seen(4, 31, LEFT, burst=3)])  # as at a lower minimum
    assert (whole.individuals, whole.checked) == (4, True)


def test_a_counted_event_outlasts_its_finds_but_not_its_rejection():
    (event,) = events_of([counted(1, 0), counted(2, 1)])
    assert (event.individuals, event.checked) == (4, True)
    assert sizes([counted(1, 0, complete=True)]) == []


def test_an_event_is_checked_once_no_picture_of_it_is_in_doubt():
    first = seen(1, 0, LEFT, animals=(animal(LEFT),), complete=True)
    assert events_of([first, seen(2, 1)])[0].checked
    assert not events_of([first, seen(2, 1, LEFT)])[0].checked


def repeats(frames):
    return find_repeats(events_of(frames), {frame.key: frame for frame in frames})


def test_a_stump_in_many_events_is_one_group_and_the_animal_beside_it_is_not():
    frames = [seen(x + 1, 60 * x, (100 + x, 100, 160, 200 - x)) for x in range(5)]
    (members,) = repeats([*frames, seen(6, 300, RIGHT, LEFT)])
    assert [member.number for member in members] == [0, 0, 0, 0, 0, 1]


def test_a_sleeper_and_a_confirmed_animal_are_no_repeats():
    passing = [seen(100 + x, 1000 * (x + 1), (50 * x, 0, 50 * x + 40, 40)) for x in range(5)]
    assert not repeats([seen(x + 1, 10 * x, LEFT) for x in range(50)] + passing)
    assert not repeats([seen(x, 60 * x, LEFT, animals=(animal(LEFT),)) for x in range(1, 9)])


def test_the_grid_misses_no_place():
    chance, boxes, firsts = random.Random(0), [], []
    for _ in range(600):
        left, top = chance.randrange(60), chance.randrange(60)
        box = left, top, left + chance.randrange(20, 200), top + chance.randrange(20, 200)
        boxes.append(tuple(x / 640 for x in box))
        if all(iou(boxes[-1], first) < 0.7 for first in firsts):
            firsts.append(boxes[-1])
    assert [members[0] for members in same_places(zip(boxes, boxes, strict=True))] == firsts
