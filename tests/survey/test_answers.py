"""Two people's edits of one picture."""

from dataclasses import replace
from itertools import permutations

import pytest

from survey.made_frames import LEFT, RIGHT, animal
from zoomnext.survey.answers import Statement, agreed
from zoomnext.survey.corrections import Correction, EventCount

ONE = Correction((animal(LEFT),), complete=True)
EMPTY = Correction(rejected=(LEFT,), complete=True)


def edit(name, correction, *replaces, undone=False):
    at = f"2024-06-01T09:00:{ord(name) - 97:02}+00:00"
    return Statement(name, replaces, undone, replace(correction, by=name, at=at))


def merged(base, first, second):
    edits = [edit("a", base), edit("b", first, "a"), edit("c", second, "a")]
    (answer,) = {agreed(order) for order in permutations(edits)}
    return answer


def test_the_higher_count_of_an_event_stands_whoever_gave_it_last():
    three, two = (Correction(event_counts=(EventCount(str(x), x),)) for x in (3, 2))
    for answers in ((three, two), (two, three)):
        assert merged(Correction(), *answers).event_counts == three.event_counts


def test_changes_that_do_not_clash_are_all_taken():
    fox = Correction(species="fox", tags=("old",))
    both = merged(
        fox,
        replace(fox, species="badger", tags=()),
        replace(ONE, species="fox", tags=("old", "new")),
    )
    assert both == replace(ONE, species="badger", tags=("new",))
    assert merged(Correction(), ONE, Correction(count=1)).reviewed
    counts = (Correction(event_counts=(EventCount(name, 4),)) for name in "yx")
    assert merged(Correction(), *counts).event_counts == (EventCount("x", 4),)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (ONE, EMPTY),
        (Correction(count=3), ONE),
        (Correction(species="fox"), EMPTY),
        (Correction(species="fox"), Correction(species="badger")),
        (Correction(species="fox"), Correction((animal(LEFT, "badger"),))),
        (ONE, Correction((animal(RIGHT),), complete=True)),
        (
            Correction(event_counts=(EventCount("x", 4),)),
            Correction(event_counts=(EventCount("y", 2),)),
        ),
    ],
)
def test_a_disagreement_keeps_both_answers_and_the_animal(first, second):
    said = merged(Correction(), first, second)
    assert said.answers == (first, second)
    assert not said.reviewed
    assert said.stated_count != 0


def test_a_later_edit_settles_it_and_an_undo_opens_it_again():
    edits = [edit("a", ONE), edit("b", EMPTY)]
    assert agreed([*edits, edit("c", EMPTY, "a", "b")]) == EMPTY
    assert agreed([*edits, edit("c", EMPTY, "a", "b", undone=True)]).answers
    assert (
        agreed([edit("a", ONE), edit("b", ONE, "a", undone=True), edit("c", EMPTY, "b")]) == EMPTY
    )
