"""A camera's clock, from names and times alone."""

import random
from datetime import datetime, timedelta

import pytest

from zoomnext.survey.clocks import FileTime, read_clock

NOON = datetime(2024, 5, 1, 12)
SECOND, MINUTE, HOUR, DAY = (timedelta(seconds=x) for x in (1, 60, 3600, 86400))
VISITS = [NOON, NOON + 7 * HOUR + 11 * MINUTE, NOON + DAY + 52 * MINUTE, NOON + 3 * DAY]


def read(*cards):
    """Each card gives the times of its names. The order of the files must not matter."""
    files = [
        FileTime(name, name.endswith(("MP4", "AVI")), time, number)
        for number, card in enumerate(cards)
        for name, time in card.items()
    ]
    answers = read_clock(files, 30 * MINUTE)
    assert read_clock(files[::-1], 30 * MINUTE)[::-1] == answers or len(cards) > 1
    return answers


def photos(times, first=1, name="IMG_{:04}.JPG"):
    return {name.format(number): time for number, time in enumerate(times, first)}


def hybrid(times, stamp, photo="IMG_{:04}.JPG", video="IMG_{:04}.MP4"):
    """Each trigger gives a photo, and then a video whose stated time is `stamp(time)`."""
    card = {}
    for number, time in enumerate(times):
        card[photo.format(2 * number + 1)] = time
        card[video.format(2 * number + 2)] = stamp(time + 2 * SECOND)
    return card


def issues(answers):
    return [answer.issue for answer in answers]


def stretches(answers):
    order = list(dict.fromkeys(answer.stretch for answer in answers))
    return [order.index(answer.stretch) for answer in answers]


def minutes(*values):
    return [NOON + value * MINUTE for value in values]


def test_a_long_jump_begins_a_stretch_and_a_short_one_is_only_named():
    answers = read(photos(minutes(0, 1, 500, 2, 13, 9), first=8))
    assert issues(answers) == ["", "", "", "jump", "", "jump"]
    assert stretches(answers) == [0, 0, 0, 1, 1, 1]
    assert read_clock([], HOUR) == []


@pytest.mark.parametrize(
    "names",
    [
        ["IMG_9998.JPG", "IMG_9999.JPG", "IMG_0001.JPG", "IMG_0002.JPG"],
        ["PICT998.JPG", "PICT999.JPG", "PICT000.JPG", "PICT001.JPG"],
        ["12310041.JPG", "12310042.JPG", "01010043.JPG", "01010044.JPG"],
        ["12310001.JPG", "12310002.JPG", "01010001.JPG", "01010002.JPG"],
        ["12310003.JPG", "12310004.JPG", "01010001.JPG", "01010002.JPG"],
        ["100MEDIA/I0998.JPG", "100MEDIA/I0999.JPG", "101MEDIA/I0001.JPG", "101MEDIA/I0002.JPG"],
        ["101MEDIA/I0001.JPG", "101MEDIA/I0002.JPG", "100MEDIA/I0001.JPG", "100MEDIA/I0002.JPG"],
        ["30-04/I0001.JPG", "30-04/I0002.JPG", "01-05/I0001.JPG", "01-05/I0002.JPG"],
        ["IMG_0007.JPG", "IMG_0008.JPG", "IMG_0001.JPG", "IMG_0002.JPG"],  # the card was wiped
        ["IMG_0001.JPG", "IMG_0002.JPG", "IMG_0001 (2).JPG", "IMG_0002 (2).JPG"],
        ["IMG_9998.JPG", "IMG_9999.MP4", "IMG_0001.JPG", "IMG_0002.MP4"],
    ],
)
def test_a_counter_that_begins_again_is_no_jump(names):
    times = [datetime(2023, 12, 31, 23, 40) + 12 * MINUTE * x for x in range(4)]
    assert read(dict(zip(names, times, strict=True))) == [(time, 0, "") for time in times]


def test_cards_are_not_compared_by_their_numbers():
    answers = read(photos(minutes(900, 901)), photos(minutes(0, 1, 2)))
    assert {answer[1:] for answer in answers} == {(0, "")}


def test_shuffled_numbers_are_no_jumps():
    times = minutes(*(100 * visit + step for visit in range(10) for step in range(5)))
    random.Random(0).shuffle(times)
    assert {answer[1:] for answer in read(photos(times))} == {(0, "")}


@pytest.mark.parametrize("video", ["IMG_{:04}.MP4", "VID_{:04}.MP4", "MOVIE/VID_{:04}.MP4"])
def test_a_jump_is_seen_where_photos_and_videos_alternate(video):
    answers = read(hybrid([NOON, NOON + 9 * DAY, NOON + 5 * MINUTE], lambda x: x, video=video))
    assert issues(answers) == ["", "", "", "", "jump", ""]
    assert stretches(answers) == [0, 0, 0, 0, 1, 1]


def test_a_jump_between_a_photo_and_a_video_is_seen():
    card = {"A001.JPG": NOON, "A002.JPG": NOON + 9 * DAY, "A003.MP4": NOON + 5 * MINUTE}
    assert issues(read(card)) == ["", "", "jump"]


def test_a_stretch_goes_on_in_the_next_folder_and_past_a_roll_over():
    card = photos(minutes(0, 5000, 100, 110), 9996, "100RECNX/IMG_{:04}.JPG")
    for name in ("101RECNX/IMG_{:04}.JPG", "100RECNX/IMG_{:04}.JPG", "later/IMG_{:04}.JPG"):
        answers = read(card | photos(minutes(115, 4990), 1, name))
        assert stretches(answers) == [0, 0, 1, 1, 1, 1]
        assert issues(answers).count("jump") == 1


def test_videos_with_their_own_counter_follow_the_photos_through_a_jump():
    times = minutes(0, 5000, 100, 7000)
    stills = [time + x * SECOND for time in times for x in range(3)]
    card = photos(stills, 1, "PHOTO/IMG_{:04}.JPG")
    card |= photos([time + 4 * SECOND for time in times], 1, "MOVIE/VID_{:04}.MP4")
    assert stretches(read(card)) == [0] * 6 + [1] * 6 + [0, 0, 1, 1]


def test_a_reset_is_seen_in_names_that_follow_the_clock():
    card = {"05010001.JPG": NOON, "05020002.JPG": NOON + DAY}
    card |= {"01010003.JPG": datetime(2017, 1, 1, 5), "01020004.JPG": datetime(2017, 1, 2, 9)}
    assert issues(read(card)) == ["", "", "jump", "unset"]


@pytest.mark.parametrize("hours", [2, -5, 5.5, 12, -8, 0])
@pytest.mark.parametrize("video", ["IMG_{:04}.MP4", "MOVIE/VID_{:04}.MP4"])
def test_videos_in_utc_are_put_on_the_photos_clock(hours, video):
    answers = read(hybrid(VISITS, lambda time: time - hours * HOUR, video=video))
    assert [x.time for x in answers] == list(hybrid(VISITS, lambda time: time).values())
    assert {x[1:] for x in answers[1::2]} == {(0, "shifted" if hours else "")}
    assert {x[1:] for x in answers[::2]} == {(0, "")}


def test_utc_is_found_with_separate_counters_across_summer_time_and_by_order_alone():
    stills = photos([time + x * SECOND for time in VISITS for x in range(3)])
    answers = read(stills | photos([time + 4 * HOUR for time in VISITS], 1, "VID_{:04}.MP4"))
    assert [x.time for x in answers[-4:]] == VISITS
    answers = read(hybrid(VISITS, lambda time: time - HOUR * (1 + (time > VISITS[2]))))
    assert [x.time for x in answers[1::2]] == [time + 2 * SECOND for time in VISITS]
    card = {"A001.JPG": NOON, "A002.MP4": NOON - 113 * MINUTE, "A003.JPG": NOON + 20 * MINUTE}
    assert read(card)[1] == (NOON + 7 * MINUTE, 0, "shifted")


def test_one_video_is_moved_only_if_it_cannot_be_where_it_is():
    assert issues(read({"A001.JPG": NOON, "A002.MP4": NOON + 3 * HOUR})) == ["", ""]
    assert issues(read({"A001.JPG": NOON, "A002.MP4": NOON - 3 * HOUR})) == ["", "shifted"]


@pytest.mark.parametrize("seed", range(40))
def test_a_sound_clock_is_left_alone(seed):
    """Photos and videos at random, with one counter or two, of which a person deleted some."""
    dice, card, time = random.Random(seed), {}, NOON
    counters = [dice.choice([1, 9950])] * 2
    for _ in range(dice.choice([5, 30, 300])):
        time += dice.choice([20, 3000, 90_000]) * dice.random() * SECOND
        is_video = dice.random() < 0.4
        counters[kind := is_video * (seed % 2)] += 1
        if dice.random() < 0.8:
            name = f"IMG_{counters[kind] % 10_000:04}.JPG"
            card[f"VID{name[3:8]}.MP4" if is_video else name] = time
    assert read(card) == [(time, 0, "") for time in card.values()]


@pytest.mark.parametrize("stamp", [None, datetime(2008, 8, 8)])
def test_an_untimed_video_takes_its_photos_time(stamp):
    answers = read(hybrid(VISITS, lambda _: stamp, video="IMG_{:04}.AVI"))
    assert answers[1::2] == [(time, 0, "inferred") for time in VISITS]


def test_an_untimed_video_may_come_first_or_share_its_photos_number():
    card = {"A001.AVI": None, "A002.JPG": NOON, "A003.AVI": None, "A004.JPG": NOON + DAY}
    assert [x.time for x in read(card)] == [NOON, NOON, NOON + DAY, NOON + DAY]
    card = photos(VISITS) | photos([None] * 4, name="IMG_{:04}.AVI")
    assert [x.time for x in read(card)] == VISITS * 2


def test_no_time_is_invented_for_photos_or_for_a_camera_set_to_video():
    card = photos([NOON, None, NOON + MINUTE]) | photos([None] * 20, 4, "IMG_{:04}.AVI")
    assert [x.time for x in read(card)] == [NOON, None, NOON + MINUTE] + [None] * 20
    card = photos([NOON], 1, "may/IMG_{:04}.JPG") | {"june/IMG_0002.AVI": None}
    assert read(card)[1].time is None


@pytest.mark.parametrize(
    "start",
    [
        datetime(2017, 1, 1, 0, 0, 40),
        datetime(2019, 1, 1, 12, 2),
        datetime(1970, 3, 4),
        datetime(2000, 1, 9, 8),
    ],
)
def test_a_clock_that_was_never_set_is_named_until_it_is_set(start):
    answers = read(photos([start, start + 20 * DAY, NOON, NOON + DAY]))
    assert issues(answers) == ["unset", "unset", "", ""]


def test_two_cards_of_an_unset_clock_are_two_stretches():
    card = photos([datetime(2020, 1, 1, 0, 1), datetime(2020, 1, 2, 4)])
    answers = read(card, card)
    assert (stretches(answers), issues(answers)) == ([0, 0, 1, 1], ["unset"] * 4)


def test_a_real_new_year_is_no_unset_clock():
    card = {}
    for year in (2023, 2024):
        card[f"{year}/12310001.JPG"] = datetime(year - 1, 12, 31, 23, 50)
        card |= {f"{year}/0101000{x}.JPG": datetime(year, 1, 1, 0, x) for x in (1, 2)}
    assert {answer[1:] for answer in read(card)} == {(0, "")}
