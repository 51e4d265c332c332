"""What each edit makes of a picture's correction."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from survey.made_frames import LEFT, RIGHT, SIZE, animal, events_of, seen
from zoomnext import ZoomNextError
from zoomnext.media.pictures import TO_UPRIGHT
from zoomnext.objects.individuals import Individual
from zoomnext.survey.corrections import Correction, as_marked, claims, turned
from zoomnext.survey.editing import edited
from zoomnext.survey.edits import ConflictError, Edit
from zoomnext.survey.find_editing import followed
from zoomnext.survey.outlining import Stroke
from zoomnext.survey.records import FrameRecord, Naming, Taxon


def after(frames, *edits, outline=lambda *_: None, **how):
    for edit in edits:
        changes = edited(frames, edit, outline, **how)
        frames = [
            FrameRecord(x.file, 0, SIZE, None, 0, x.found, changes.get(x.key, x.correction))
            for x in frames
        ]
    return frames


def event(action, **more):
    return Edit(action, "event", **more)


def told(frames):
    return [(x.species, x.individuals, x.checked) for x in events_of(frames)]


@pytest.fixture
def visit():
    return [seen(1, 0), seen(2, 1, LEFT), seen(3, 2, LEFT, RIGHT)]


@pytest.mark.parametrize("edit", [event("confirm"), event("reject"), event("count", count=3)])
def test_what_is_said_of_an_event_says_nothing_of_its_empty_pictures(visit, edit):
    assert after(visit, edit)[0].correction == Correction()


def test_counting_an_event_ticks_none_of_its_pictures(visit):
    frames = after(visit, event("count", count=3))
    assert told(frames) == [("", 3, True)]
    assert not any(frame.checked for frame in frames)


def test_the_last_answer_counts_after_a_rejection(visit):
    rejected = after(visit, event("reject"))
    assert told(rejected) == []
    assert [x.count for x in after(rejected, event("confirm"))] == [0, 1, 2]
    counted = after(rejected, event("count", count=1))
    assert (told(counted), counted[0].count) == ([("", 1, True)], 0)


def test_of_a_pictures_count_and_its_events_the_later_one_stands(visit):
    frames = after(visit, event("confirm"), event("count", count=1))
    assert told(frames) == [("", 1, True)]
    frames[2:] = after(frames[2:], Edit("count", count=5))
    assert told(frames) == [("", 5, True)]


def test_a_count_survives_naming_and_a_rejected_picture(visit):
    frames = after(visit, event("count", count=3), event("species", text="boar"))
    frames[1:2] = after(frames[1:2], Edit("reject"))
    assert told(frames) == [("boar", 3, True)]


def test_an_events_edits_leave_the_other_species_in_its_pictures(visit):
    visit[2:] = after(visit[2:], Edit("species", boxes=[RIGHT], text="hare"))
    hare, fox = [Taxon("animal", "hare")], [Taxon("animal", "fox")]
    frames = after(
        visit, event("species", text="fox", others=hare), event("count", count=3, others=hare)
    )
    frames = after(frames, event("count", count=2, others=fox))
    assert told(frames) == [("fox", 3, True), ("hare", 2, True)]
    assert told(after(frames, event("reject", others=fox))) == [("fox", 3, True)]
    assert told(after(frames, event("reject", others=hare))) == [("hare", 2, True)]


def test_confirming_answers_a_count_that_is_asked_for_again(visit):
    frames = [*after(visit, event("count", count=3)), seen(4, 20, LEFT)]
    assert told(frames) == [("", 2, False)]
    assert told(after(frames, event("confirm"), recount=True)) == [("", 2, True)]


def test_a_videos_count_reaches_an_event_that_is_longer_than_the_video(visit):
    frames = after(visit, Edit("count", "video", count=5))
    assert events_of([*frames, seen(4, 20, LEFT)])[0].individuals == 5


def test_settling_the_last_find_checks_the_picture_but_rejecting_repeats_does_not():
    picture = [seen(1, 0, LEFT, RIGHT)]
    (frame,) = after(picture, Edit("reject", boxes=[LEFT]))
    assert ([x.box for x in frame.detections], frame.checked) == ([RIGHT], False)
    assert after([frame], Edit("confirm", boxes=[RIGHT]))[0].checked
    assert not after([frame], Edit("reject", "repeats", boxes=[RIGHT]))[0].checked
    with pytest.raises(ConflictError):
        after([frame], Edit("reject", boxes=[LEFT]))


def test_a_box_gets_an_outline_or_else_no_measurements():
    adding = Edit("add", boxes=[(10, 10, 40, 40)])
    (bare,) = after([seen(1, 0)], adding)[0].detections
    assert (bare.outline, bare.area) == ("", 0)
    frames = after(
        [seen(1, 0)],
        adding,
        outline=lambda *_: np.pad(np.tri(30, dtype=bool), ((10, 440), (10, 600))),
    )
    assert frames[0].detections[0].area == 465
    erasing = Edit("brush", boxes=[(10, 10, 40, 40)], stroke=Stroke([(25, 25)], 50, erase=True))
    assert after(frames, erasing)[0].count == 0


def test_a_find_inside_a_rejected_ones_box_is_left_alone():
    large, small = (0, 0, 100, 100), (40, 40, 50, 50)
    said = Correction(rejected=(large,))
    assert claims(seen(1, 0, large, small).found, said) == [large, None]
    pieces = seen(1, 0, (0, 0, 30, 100), small, (90, 0, 200, 100)).found
    assert claims(pieces, said) == [large, large, None]


@pytest.mark.parametrize("before", range(1, 9))
def test_a_correction_turns_with_its_picture(before):
    stored = np.zeros((30, 50), bool)
    stored[2:12, 5:25] = np.tri(10, 20)

    def upright(orientation):
        image = Image.fromarray(stored)
        image = image.transpose(TO_UPRIGHT[orientation]) if orientation > 1 else image
        return as_marked(Individual.of_pixels(np.array(image), (0, 0), 1, image.size))

    for now in range(1, 9):
        wanted, was = upright(now), upright(before)
        got = turned(Correction((was,), (was.box,)), before, now, wanted.picture_size)
        assert (got.animals[0].outline, got.animals[0].box, got.rejected) == (
            wanted.outline,
            wanted.box,
            (wanted.box,),
        )


def test_a_named_animal_keeps_its_name_when_its_picture_is_named():
    (frame,) = after(
        [seen(1, 0, LEFT, RIGHT, animals=(animal(LEFT, "hare"),))], Edit("species", text="fox")
    )
    assert [x.species for x in frame.detections] == ["hare", "fox"]


def with_categories(frame, *categories):
    pairs = zip(frame.found, categories, strict=True)
    return frame.with_found([replace(x, category=category) for x, category in pairs])


def kinds(frames):
    return sorted((x.category, x.species, x.individuals) for x in events_of(frames))


@pytest.mark.parametrize("confirmed", [False, True])
@pytest.mark.parametrize(
    ("meant", "word", "expected"),
    [
        ("animal", "dog", [("animal", "dog", 1), ("person", "", 1)]),
        ("animal", "vehicle", [("person", "", 1), ("vehicle", "", 1)]),
        ("animal", "Person", [("person", "", 2)]),
        ("animal", "animal", [("animal", "", 1), ("person", "", 1)]),
        ("person", "ranger", [("animal", "", 1), ("person", "ranger", 1)]),
        ("person", "truck", [("animal", "", 1), ("vehicle", "truck", 1)]),
        ("person", "animal", [("animal", "", 2)]),
    ],
)
def test_a_word_for_one_event_leaves_the_other_category(meant, word, expected, confirmed):
    frames = [with_categories(seen(1, 0, LEFT, RIGHT), "animal", "person")]
    frames = after(frames, Edit("confirm")) if confirmed else frames
    others = [Taxon("person" if meant == "animal" else "animal", "")]
    assert kinds(after(frames, event("species", text=word, others=others))) == expected


@pytest.mark.parametrize("boxes", [[LEFT], []])
def test_the_last_category_counts_and_an_animal_keeps_its_name(boxes):
    frames = after([seen(1, 0, *boxes)], Edit("count", count=2))
    for word, expected in [
        *(("person", ("person", "")), ("vehicle", ("vehicle", "")), ("animal", ("animal", ""))),
        *(
            ("hiker", ("person", "hiker")),
            ("animal", ("animal", "")),
            ("fox", ("animal", "fox")),
            ("animal", ("animal", "fox")),
        ),
    ]:
        frames = after(frames, event("species", text=word))
        assert kinds(frames) == [(*expected, 2)]


@pytest.mark.parametrize("boxes", [None, [LEFT]])
@pytest.mark.parametrize("word", ["unknown", "Ranger Bob", "dog walker"])
def test_only_the_word_animal_makes_a_person_one(word, boxes):
    frames = [with_categories(seen(1, 0, LEFT), "person")]
    with pytest.raises(ZoomNextError, match="This is a person"):
        after(frames, Edit("species", boxes=boxes, text=word))
    edits = (Edit("species", boxes=boxes, text=x) for x in ("animal", "bear"))
    assert kinds(after(frames, *edits)) == [("animal", "bear", 1)]


def test_people_and_animals_in_one_picture_are_counted_apart():
    frames = [with_categories(seen(x, x, LEFT, RIGHT), "animal", "person") for x in (1, 2)]
    frames = after(frames, event("count", count=4, others=[Taxon("animal", "")]))
    assert kinds(frames) == [("animal", "", 1), ("person", "", 4)]


def test_confirming_an_event_confirms_its_count_and_not_a_double_find():
    boxes = [LEFT], [LEFT, RIGHT], [LEFT]
    frames = [seen(x, x / 60, *own, burst=1) for x, own in enumerate(boxes, 1)]
    assert told(frames) == [("", 1, False)]
    frames = after(frames, event("confirm"), event("confirm"))
    assert told(frames) == [("", 1, True)]
    assert [x.checked for x in frames] == [True, False, True]
    frames[1:2] = after(frames[1:2], Edit("confirm"))
    assert told(frames) == [("", 2, True)]


def outlined(*boxes):
    frame = seen(1, 0)
    blocks = (np.ones((box[3] - box[1], box[2] - box[0]), bool) for box in boxes)
    found = (Individual.of_pixels(x, box, 0.8, SIZE) for x, box in zip(blocks, boxes, strict=True))
    return [frame.with_found(list(found))]


def filled(_, prompt, earlier=None):
    """A box fills itself, and each click a square round it."""
    mask = animal(prompt.box).mask if prompt.box else np.zeros(SIZE[::-1], bool)
    mask |= False if earlier is None else earlier
    for x, y, sign in prompt.clicks.astype(int):
        mask[y - 20 : y + 20, x - 20 : x + 20] = sign > 0
    return mask


@pytest.mark.parametrize("seed", range(20))
def test_drawing_makes_no_second_animal_and_swallows_no_neighbour(seed):
    dice, frames, box = np.random.default_rng(seed), outlined(LEFT, RIGHT), LEFT
    for _ in range(4):
        points = dice.uniform((80, 30), (560, 220), (3, 2)).tolist()
        stroke = Stroke(points, dice.uniform(5, 60), erase=dice.random() < 0.5)
        frames = after(frames, Edit("brush", boxes=[box], stroke=stroke))
        *own, neighbour = frames[0].detections
        assert (neighbour.box, neighbour.checked, len(own) < 2) == (RIGHT, False, True)
        if not own:
            break
        assert not (own[0].mask & neighbour.mask).any()
        box = own[0].box
        assert after(frames, Edit("reject", boxes=[box]))[0].detections == [neighbour]


def test_a_box_leaves_the_finds_within_it_unless_it_is_theirs():
    frames = after(outlined(LEFT, RIGHT), Edit("add", boxes=[(300, 0, 640, 300)]), outline=filled)
    assert [x.box for x in frames[0].detections] == [(300, 0, 640, 300), LEFT, RIGHT]
    again = Edit("species", boxes=[LEFT], text="fox"), Edit("add", boxes=[(95, 95, 170, 200)])
    first, *others = after(frames, *again, outline=filled)[0].detections
    assert (first.box, first.species, len(others)) == ((95, 95, 170, 200), "fox", 2)
    with pytest.raises(ZoomNextError, match="there already"):
        after(
            outlined(LEFT),
            Edit("add", boxes=[(0, 0, 300, 300)]),
            outline=lambda *_: animal((98, 98, 162, 200)).mask,
        )


def test_a_box_within_a_larger_find_is_a_second_animal():
    frames = after(outlined(LEFT), Edit("add", boxes=[(110, 110, 130, 130)]), outline=filled)
    assert [x.box for x in frames[0].detections] == [(110, 110, 130, 130), LEFT]


def test_rejecting_a_find_twice_leaves_the_one_that_overlaps_it():
    frames = after([seen(1, 0, LEFT, (110, 110, 170, 210))], Edit("reject", boxes=[LEFT]))
    with pytest.raises(ConflictError):
        after(frames, Edit("reject", boxes=[LEFT]))


@pytest.mark.parametrize("shown", ["fox", ""])
def test_confirming_takes_the_suggestion_that_was_on_the_screen(shown):
    found = seen(1, 0, LEFT)
    now = FrameRecord(found.file, 0, SIZE, found=found.found, suggestion=Naming("hare", "model", 1))
    assert after([now], Edit("confirm", suggested=shown))[0].correction.species == shown


def test_a_click_adds_an_animal_or_refines_the_one_under_it():
    def click(x, y):
        return Edit("add", boxes=[(x, y, x + 1, y + 1)], points=[(x, y)])

    frames = after(outlined(LEFT, RIGHT), click(300, 300), click(150, 150), outline=filled)
    grown = 100, 100, 170, 200
    assert [x.box for x in frames[0].detections] == [grown, (280, 280, 320, 320), RIGHT]
    not_that = Edit("click", boxes=[grown], not_points=[(180, 150)])
    assert after(frames, not_that, outline=filled)[0].detections[0].box == LEFT


def test_a_followed_outline_replaces_its_pieces_and_an_earlier_one_that_strayed():
    fox, place = animal(LEFT, "fox"), (90, 90, 170, 300)
    (frame,) = outlined(LEFT, (100, 220, 150, 280), RIGHT)
    said, replaced = followed(frame, animal(place).mask, fox, None)
    frame = frame.with_correction(said)
    assert [(x.box, x.species) for x in frame.detections] == [(place, "fox"), (RIGHT, "")]
    right = animal((250, 300, 300, 400))
    assert len(followed(frame, right.mask, fox, None)[0].animals) == 2
    said, replaced = followed(frame, right.mask, fox, (95, 100, 175, 310))
    assert ([x.box for x in said.animals], replaced) == ([right.box], place)
