import random
from datetime import datetime, timedelta
from itertools import pairwise
from pathlib import Path

import pytest

from media.made_shots import MIDNIGHT, ground, shot
from zoomnext.media.captures import camera_of, capture_time, group_bursts


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".webp"])
@pytest.mark.parametrize(
    ("tags", "expected"),
    [
        ({"original": "2024:03:01 00:00:00", "fraction": "05"}, timedelta(seconds=0.05)),
        ({"original": "2024-03-01T00:00:07\0", "fraction": "  "}, timedelta(seconds=7)),
        ({"original": "0000:00:00 00:00:00"}, None),
        ({"original": "    :  :     :  :  "}, None),
        ({}, None),
    ],
)
def test_a_time_is_read_or_left_unknown(tmp_path, suffix, tags, expected):
    time = capture_time(shot(tmp_path / f"a{suffix}", **tags))
    assert time == (None if expected is None else MIDNIGHT + expected)


@pytest.mark.parametrize(
    ("path", "level", "camera"),
    [
        ("north/DCIM/101RECNX/a.jpg", None, "north"),
        ("north/DCIM/a.jpg", None, "north"),
        ("north/DCIM/PHOTO/a.jpg", None, "north"),
        ("north/dcim/Movie/RO/a.mp4", None, "north"),
        ("north/DCIM/2024-05-01/a.jpg", None, "north"),
        ("north/DCIM/101_east/a.jpg", None, "north"),
        ("north/DCIM - Copy/100MEDIA (2)/a.jpg", None, "north"),
        ("north/PRIVATE/AVCHD/BDMV/STREAM/a.mts", None, "north"),
        ("north/videos/a.mp4", None, "north"),
        ("north/100MEDIA (2)/a.jpg", None, "north"),
        ("north/100recnx copy 2/a.jpg", None, "north"),
        ("north/101_BTCF/a.jpg", None, "north"),
        ("north/102WGTRC/a.jpg", None, "north"),
        ("101_east/a.jpg", None, "101_east"),
        ("101_EAST/a.jpg", None, "101_EAST"),
        ("123NORTH/100MEDIA/a.jpg", None, "123NORTH"),
        ("101_2024/a.jpg", None, "101_2024"),
        ("104SITE2/a.jpg", None, "104SITE2"),
        ("100MEDIA river/a.jpg", None, "100MEDIA river"),
        ("DCIM/river/100MEDIA/a.jpg", None, "DCIM/river"),
        ("north/100EK113/a.jpg", None, "north"),
        ("DCIM/200_0101/a.jpg", None, ""),
        ("north/20240501/a.jpg", None, "north/20240501"),
        ("north/may/DCIM/100RECNX/a.jpg", 1, "north"),
        ("a.jpg", 2, ""),
    ],
)
def test_cameras(path, level, camera):
    assert camera_of(Path("/card", path), Path("/card"), level) == Path("/card", camera)


@pytest.mark.parametrize("seed", range(5))
def test_bursts_follow_the_clock_across_folders_and_never_across_cameras(tmp_path, seed):
    dice, expected = random.Random(seed), []
    for camera in ("east", "west"):
        time, names = MIDNIGHT - timedelta(seconds=40), dice.sample(range(999), 30)
        for _ in range(5):
            time += timedelta(seconds=dice.uniform(30.1, 50))
            expected.append([])
            for _ in range(dice.randint(1, 6)):
                folder = tmp_path / camera / "DCIM" / dice.choice(["100RECNX", "101RECNX"])
                time += timedelta(seconds=dice.choice([0.2, 1, 29.9]))
                expected[-1].append(shot(folder / f"{names.pop()}.jpg", time))
    pictures = list(tmp_path.rglob("*.jpg"))
    assert group_bursts(pictures) == expected
    assert len(group_bursts(pictures, gap=100)) == 2


def test_known_times_need_no_file():
    times = {Path(f"gone/{x}.jpg"): MIDNIGHT + timedelta(seconds=x) for x in (0, 20, 90)}
    assert [len(burst) for burst in group_bursts(list(times), times=times)] == [2, 1]


def test_without_times_a_new_scene_or_a_hundred_pictures_end_a_burst(tmp_path):
    paths = [shot(tmp_path / f"{n}.jpg", scene=int(n >= 105)) for n in range(110)]
    paths[3].write_bytes(b"broken")
    ground(0).convert("L").point(lambda level: level // 3).save(paths[7])  # by night
    bursts = group_bursts(paths)
    assert bursts == [paths[start:stop] for start, stop in pairwise([0, 100, 105, 110])]


def test_real_bursts(shared):
    heron = sorted((shared / "data/trap/exif-burst").iterdir())
    assert group_bursts(heron) == [heron]
    assert capture_time(heron[0]) == datetime(2021, 4, 11, 20, 43, 9)
