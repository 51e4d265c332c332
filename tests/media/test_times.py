import random
import struct
import subprocess
import sys
from datetime import datetime, timedelta

import pytest
from PIL import ExifTags, Image

from media.made_files import moving_square, write_video
from media.made_shots import ground
from zoomnext.media.times import capture_of

TAG = ExifTags.Base
TIME, HOUR = datetime(2024, 5, 6, 13, 48, 24), timedelta(hours=1)
TEXT = "2024:05:06 13:48:24"


def saved(path, tags=(), **how):
    exif = Image.Exif()
    if tags:
        exif[ExifTags.IFD.Exif] = dict(tags)
    ground(0).save(path, exif=exif, **how)
    return path


@pytest.mark.parametrize(
    ("text", "time"),
    [
        ("2024:05:06 1:48:24 pm", TIME),
        ("2024/05/06 01:48:24PM", TIME),
        ("2024:05:06 13:48:24 p.m.", TIME),
        ("2024:05:06 12:48:24 AM", TIME.replace(hour=0)),
        ("2024:05:06 12:48 PM", TIME.replace(hour=12, second=0)),
        ("2024:05:06 13:48", TIME.replace(second=0)),
        ("2024: 5: 6 13:48:24", TIME),
        ("2024:05:06", None),
    ],
)
def test_spellings_of_a_time(tmp_path, text, time):
    assert capture_of(saved(tmp_path / "a.jpg", {TAG.DateTimeOriginal: text})) == (time, None)


@pytest.mark.parametrize(
    ("tags", "hours"),
    [
        ({TAG.OffsetTimeOriginal: "-05:00"}, -5),
        ({TAG.OffsetTimeOriginal: "+05:45", TAG.OffsetTime: "+01:00"}, 5.75),
        ({TAG.OffsetTimeOriginal: "+00:00"}, 0),
        ({TAG.OffsetTimeOriginal: "   :  "}, None),
        ({TAG.DateTimeOriginal: f"{TEXT}-03:30"}, -3.5),
        ({TAG.OffsetTime: "+01:00", TAG.DateTime: TEXT}, 1),
        ({TAG.OffsetTime: "+01:00", TAG.DateTime: "2025:01:01 09:00:00"}, None),  # an editor's
    ],
)
def test_an_offset_is_given_only_where_it_is_stated(tmp_path, tags, hours):
    capture = capture_of(saved(tmp_path / "a.jpg", {TAG.DateTimeOriginal: TEXT} | tags))
    assert capture == (TIME, None if hours is None else hours * HOUR)


@pytest.mark.parametrize(
    ("start", "place", "clock"),
    [
        (b"\x01\xf1\x03\0", 0x16, struct.pack("<6H", 24, 48, 13, 5, 6, 2024)),
        (b"\x01\xf1\x04\0", 0x16, struct.pack(">6H", 24, 48, 13, 5, 6, 2024)),
        (b"RECONYXH2", 0x3E, struct.pack("<6H", 24, 48, 13, 6, 5, 2024)),
        (b"RECONYXUF", 0x3B, struct.pack("<5BH", 24, 48, 13, 6, 5, 2024)),
        (b"RECONYXMF", 0x4E, struct.pack("<6H", 24, 48, 13, 5, 6, 2024)),
        (b"RECONYXHF4K", 0x2F, struct.pack("<5BH", 24, 48, 13, 6, 5, 2024)),
    ],
)
def test_reconyx_notes(tmp_path, start, place, clock):
    note, path = start.ljust(place, b"\0") + clock, tmp_path / "a.jpg"
    assert capture_of(saved(path, {TAG.MakerNote: note})).time == TIME
    assert capture_of(saved(path, {TAG.MakerNote: note[:-3]})).time is None
    mended = {TAG.MakerNote: note, TAG.DateTimeOriginal: "2024:05:06 14:48:24"}
    assert capture_of(saved(path, mended)).time == TIME + HOUR


@pytest.mark.parametrize(
    ("name", "time"),
    [
        ("860000000000001-100-3-05062024134824-SYFW00023", TIME),
        ("IMG_20240506_134824", TIME),
        ("20240506134824-RCNX0031", TIME),
        ("StationA__2024-05-06__13-48-24(1)", TIME),
        ("2024-05-06T13.48.24", TIME),
        ("Image 2024-05-06 at 1.48.24 PM", TIME),
        ("cam 2024-05-06 13h48", TIME.replace(second=0)),
        ("20240506_0012", None),
        ("20240506_998877", None),
        ("05060012", None),
        ("1620240506134824", None),
    ],
)
def test_a_time_that_is_only_in_the_name(tmp_path, name, time):
    assert capture_of(saved(tmp_path / f"{name}.jpg")) == (time, None)
    stated = {TAG.DateTimeOriginal: "2021:04:11 20:43:09"}
    assert capture_of(saved(tmp_path / f"{name}.jpg", stated)).time.year == 2021


def test_a_time_that_is_only_in_xmp(tmp_path):
    xmp = b'<rdf:Description exif:DateTimeOriginal="2024-05-06T13:48:24+02:00"/>'
    assert capture_of(saved(tmp_path / "a.webp", xmp=xmp)) == (TIME, 2 * HOUR)


@pytest.mark.parametrize(
    ("name", "tags", "capture"),
    [
        ("a.mp4", {"creation_time": "2024-05-06T13:48:24Z"}, (TIME, None)),
        ("a.mov", {"date": "2024-05-06T13:48:24-0500"}, (TIME, -5 * HOUR)),
        ("VID_20240506_134824.avi", {}, (TIME, None)),
        ("VID_20240506_134824.mp4", {"creation_time": "2024-05-06T11:48:26Z"}, (TIME, None)),
        ("20240506_190000.mp4", {"creation_time": "2024-05-06T13:48:24Z"}, (TIME, None)),
    ],
)
def test_videos(tmp_path, name, tags, capture):
    assert capture_of(write_video(tmp_path / name, moving_square(1), tags=tags)) == capture


def test_no_file_raises(tmp_path):
    dice = random.Random(0)
    tags = {TAG.DateTimeOriginal: TEXT, TAG.OffsetTimeOriginal: "+01:00", TAG.MakerNote: b"\1\xf1"}
    whole = saved(tmp_path / "a.jpg", tags).read_bytes()
    for _ in range(300):
        damaged = bytearray(whole)
        for place in dice.sample(range(160), 4):
            damaged[place] = dice.randrange(256)
        (tmp_path / "a.jpg").write_bytes(damaged)
        assert isinstance(capture_of(tmp_path / "a.jpg").time, datetime | None)
    (tmp_path / "a.mp4").write_bytes(b"no video")
    assert {capture_of(tmp_path / x) for x in ("a.mp4", "gone.jpg", "")} == {(None, None)}


def test_a_picture_needs_no_video_library(tmp_path):
    program = (
        "import pathlib, sys; from zoomnext.media.times import capture_of;"
        "capture_of(pathlib.Path(sys.argv[1])); sys.exit('av' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program, saved(tmp_path / "a.jpg")], check=True)
