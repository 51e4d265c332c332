import errno
import io
import random
from datetime import datetime
from fractions import Fraction

import av
import numpy as np
import pytest
from PIL import Image

from media.made_files import (
    decoded,
    difference,
    moving_square,
    quadrants,
    write_jpegs_as_avi,
    write_sound,
    write_video,
)
from zoomnext.core.errors import UnreadableFileError
from zoomnext.media import videos
from zoomnext.media.videos import VideoFile, writing_video


@pytest.mark.parametrize(
    ("name", "codec", "pixels", "size"),
    [
        ("a.mp4", "libx264", "yuv420p", (64, 48)),
        ("cam1:10-bit %d.MOV", "libx264", "yuv420p10le", (64, 48)),
        ("a.avi", "mpeg4", "yuv420p", (64, 48)),
        ("odd.mkv", "ffv1", "yuv444p", (65, 47)),
        ("odd.webm", "libvpx-vp9", "yuv420p", (65, 47)),
        ("a.mts", "libx264", "yuv420p", (64, 48)),
        ("a.wmv", "wmv2", "yuv420p", (64, 48)),
    ],
)
def test_containers_depths_and_odd_sizes(tmp_path, name, codec, pixels, size):
    originals = list(moving_square(7, *size))
    video = VideoFile(write_video(tmp_path / name, originals, codec, pixels))
    frames = list(video.frames())
    assert [frame.number for frame in frames] == list(range(7))
    assert [frame.time for frame in frames] == pytest.approx(np.arange(7) / 10)
    assert (video.frame_rate, video.damage) == (pytest.approx(10), None)
    for frame, original in zip(frames, originals, strict=True):
        assert difference(frame.pixels(), original).mean() < 7


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("quarters", [0, 1, 2, -1])
def test_rotation_and_mirror_are_honoured(tmp_path, quarters, mirrored):
    path = write_video(tmp_path / "a.mov", [quadrants()], turn=(90 * quarters, mirrored))
    shown = np.rot90(quadrants(), quarters)[:, :: -1 if mirrored else 1]
    assert difference(next(VideoFile(path).frames()).pixels(), shown).mean() < 7


def test_a_real_phone_video_is_whole_and_upright(shared):
    path = shared / "data/formats/video/iphone_rotated.mov"
    video = VideoFile(path)
    frames = list(video.frames())
    assert (len(frames), video.damage) == (66, None)
    assert difference(frames[0].pixels(), np.rot90(decoded(path)[0][1], -1)).max() <= 1


def jpeg(mode="RGB", **options):
    Image.fromarray(quadrants()).convert(mode).save(buffer := io.BytesIO(), "JPEG", **options)
    return buffer.getvalue()


def test_a_trail_cameras_pixel_format_may_change(tmp_path):
    jpegs = [jpeg(subsampling=2), jpeg(subsampling=1), jpeg(subsampling=0), jpeg("L")]
    frames = VideoFile(write_jpegs_as_avi(tmp_path / "a.avi", jpegs, (64, 48))).frames()
    for frame, stored in zip(list(frames), jpegs, strict=True):
        assert difference(frame.pixels(), Image.open(io.BytesIO(stored)).convert("RGB")).mean() < 4


def test_frames_after_a_lost_one_keep_their_numbers(tmp_path):
    video = VideoFile(
        write_jpegs_as_avi(tmp_path / "a.avi", [jpeg(), b"\0" * 99, jpeg()], (64, 48))
    )
    assert [frame.number for frame in video.frames()] == [0, 2]
    assert "damaged" in video.damage


@pytest.mark.parametrize("kept", [0.55, 0.7, 0.85])
@pytest.mark.parametrize(
    ("name", "codec", "pixels"),
    [
        ("a.mp4", "libx264", "yuv420p"),
        ("a.mkv", "libx264", "yuv420p"),
        ("a.avi", "mjpeg", "yuvj420p"),
        ("a.webm", "libvpx", "yuv420p"),
    ],
)
def test_a_truncated_video_keeps_its_frames_and_says_so(tmp_path, name, codec, pixels, kept):
    noise = np.random.default_rng(0).integers(0, 255, (30, 48, 64, 3), np.uint8)
    options = {"movflags": "faststart"} if name == "a.mp4" else {}
    whole = write_video(tmp_path / name, noise, codec, pixels, options=options).read_bytes()
    (tmp_path / name).write_bytes(whole[: int(kept * len(whole))])
    video = VideoFile(tmp_path / name)
    count = len(list(video.frames()))
    assert 5 < count < 30
    assert f"{count} frames could be read" in video.damage


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv"])
def test_longer_sound_or_uneven_timing_is_not_damage(tmp_path, name):
    uneven = [0, 40, 50, 300, 900, 2000]
    for more in ({"sound": 3}, {"milliseconds": uneven}):
        video = VideoFile(write_video(tmp_path / name, moving_square(6), **more))
        times = [frame.time for frame in video.frames()]
        assert (len(times), video.damage) == (6, None)
    assert times == pytest.approx(np.array(uneven) / 1000)


@pytest.mark.parametrize("places", [range(0, 30, 3), [0, 1, 2, 9, 10, 20, 21, 22]])
@pytest.mark.parametrize(("codec", "pixels"), [("mjpeg", "yuvj420p"), ("libx264", "yuv420p")])
def test_an_avis_empty_chunks_count_as_frames(tmp_path, codec, pixels, places):
    with av.open(str(tmp_path / "a.avi"), "w") as container:
        stream = container.add_stream(codec, 10, options={"bf": "0"})
        stream.width, stream.height, stream.pix_fmt = 64, 48, pixels
        for place, picture in zip(places, moving_square(len(places)), strict=True):
            frame = av.VideoFrame.from_ndarray(picture, format="rgb24")
            frame.pts = place
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    video = VideoFile(tmp_path / "a.avi")
    frames = list(video.frames())
    assert [frame.number for frame in frames] == list(places)
    assert [x.time for x in frames] == pytest.approx([x / video.frame_rate for x in places])
    assert (video.frame_rate, video.damage) == (10, None)


def test_an_avi_with_b_frames_has_even_times(tmp_path):
    video = VideoFile(write_video(tmp_path / "a.avi", moving_square(12)))
    assert [(x.number, round(10 * x.time)) for x in video.frames()] == [(n, n) for n in range(12)]


def test_an_avi_that_ends_in_empty_chunks_is_not_cut_short(tmp_path):
    path = write_jpegs_as_avi(tmp_path / "a.avi", [jpeg(), jpeg(), *[b""] * 8], (64, 48))
    video = VideoFile(path)
    assert (len(list(video.frames())), video.expected_frames, video.damage) == (2, 10, None)


def write_planes(path, planes, matrix, full_range):
    with av.open(str(path), "w") as container:
        stream = container.add_stream("ffv1", 10)
        stream.width, stream.height, stream.pix_fmt = 64, 48, "yuv444p"
        frame = av.VideoFrame.from_ndarray(np.rint(planes).astype(np.uint8), format="yuv444p")
        for tagged in (stream.codec_context, frame):
            tagged.colorspace, tagged.color_range = matrix, 2 if full_range else 1
        container.mux(stream.encode(frame) + stream.encode())
    return path


@pytest.mark.parametrize("full_range", [False, True])
def test_ycgco_has_the_right_colours(tmp_path, full_range):
    weights = np.array([[1, 2, 1], [-1, 2, -1], [2, 0, -2]]) / 4
    planes = np.moveaxis(quadrants() @ weights.T, 2, 0) * (1 if full_range else 219 / 255)
    planes += np.array([0 if full_range else 16, 128, 128])[:, None, None]
    video = VideoFile(write_planes(tmp_path / "a.mkv", planes, 8, full_range))
    assert difference(next(video.frames()).pixels(), quadrants()).max() <= 3


@pytest.mark.parametrize("matrix", range(1, 18))
def test_every_colour_matrix_keeps_grey(tmp_path, matrix):
    path = write_planes(tmp_path / "a.mkv", np.full((3, 48, 64), 128), matrix, True)
    assert difference(next(VideoFile(path).frames()).pixels(), np.full((48, 64, 3), 128)).max() <= 2


def test_metadata_need_not_be_utf_8(tmp_path):
    path = write_video(tmp_path / "a.mp4", moving_square(2), tags={"title": "cafe au lait"})
    path.write_bytes(path.read_bytes().replace(b"cafe au", b"caf\xe9 au"))
    assert len(list(VideoFile(path).frames())) == 2


@pytest.mark.parametrize(
    ("name", "tags", "taken"),
    [
        ("a.mp4", {"creation_time": "2024-05-01T21:30:07Z"}, datetime(2024, 5, 1, 21, 30, 7)),
        ("a.mkv", {"creation_time": "2024-05-01T21:30:07Z"}, datetime(2024, 5, 1, 21, 30, 7)),
        ("a.avi", {"date": "2024/05/01 21:30:07"}, datetime(2024, 5, 1, 21, 30, 7)),
        (
            "a.mov",
            {"creation_time": "2024-05-02T02:30:07Z", "date": "2024-05-01T21:30:07-0500"},
            datetime(2024, 5, 1, 21, 30, 7),
        ),
        ("a.mp4", {}, None),
        ("a.avi", {"date": "2024-05-01"}, None),
        ("a.avi", {"date": "0000:00:00 00:00:00"}, None),
        ("a.mp4", {"creation_time": "1970-01-01T00:00:09Z"}, None),
        ("a.mp4", {"creation_time": "2000-01-01T00:00:00Z"}, None),
    ],
)
def test_the_capture_time_is_the_cameras_own(tmp_path, name, tags, taken):
    assert VideoFile(write_video(tmp_path / name, moving_square(1), tags=tags)).taken == taken


@pytest.mark.parametrize("name", ["a.mp4", "a.avi", "a.mkv", "a.mts"])
def test_damaged_bytes_give_frames_or_a_message(tmp_path, name):
    whole = write_video(tmp_path / name, moving_square(5), sound=1).read_bytes()
    dice, noticed = random.Random(name), 0
    for _ in range(60):
        content = bytearray(whole)
        for _ in range(dice.choice([1, 5, 40])):
            content[dice.randrange(len(content))] = dice.choice([0, 255, dice.randrange(256)])
        (tmp_path / name).write_bytes(content)
        try:
            video = VideoFile(tmp_path / name)
            assert all(frame.pixels().shape[2] == 3 for frame in video.frames())
            assert video.frame_rate > 0
            noticed += bool(video.damage)
        except UnreadableFileError:
            noticed += 1
    assert noticed >= 3


def test_an_encoders_fault_is_no_disk_error(tmp_path, monkeypatch):
    monkeypatch.setitem(videos._X264, "preset", "unknown")
    with (
        pytest.raises(UnreadableFileError, match="overlay video cannot be encoded"),
        writing_video(tmp_path / "a.mp4", (64, 48), 0.1) as add,
    ):
        add(Image.fromarray(quadrants()), 0)
    assert not list(tmp_path.iterdir())


def test_a_full_disk_under_an_overlay_is_one(tmp_path):
    with pytest.raises(OSError, match=r"a\.mp4"), writing_video(tmp_path / "a.mp4", (64, 48), 0.1):
        av.error.err_check(-errno.ENOSPC)


def test_files_without_frames_say_why(tmp_path):
    (tmp_path / "empty.mp4").touch()
    (tmp_path / "text.mp4").write_text("notes")
    write_sound(tmp_path / "sound.mp4")
    for name, cause in {"empty": "is empty", "text": "not a video", "sound": "no video"}.items():
        with pytest.raises(UnreadableFileError, match=f"{name}.mp4: .*{cause}"):
            VideoFile(tmp_path / f"{name}.mp4")


@pytest.mark.parametrize("size", [(64, 48), (65, 47), (1, 1)])
def test_written_video_suits_browsers_and_keeps_time_and_colour(tmp_path, size):
    times, picture = [0, 0.04, 0.05, 0.9], quadrants(*size)
    with writing_video(tmp_path / "a.mp4", size, 0.25, Fraction(4, 3)) as add:
        for time in times:
            add(Image.fromarray(picture), time)
    with av.open(str(tmp_path / "a.mp4")) as container:
        stream = container.streams.video[0]
        assert (stream.codec.name, stream.pix_fmt) == ("h264", "yuv420p")
        assert stream.sample_aspect_ratio == Fraction(4, 3)
        assert container.duration / 1e6 == pytest.approx(1.15)
    content = (tmp_path / "a.mp4").read_bytes()
    assert content.index(b"moov") < content.index(b"mdat")  # it plays while it downloads
    frames = decoded(tmp_path / "a.mp4")
    assert [time for time, _ in frames] == pytest.approx(times)
    assert np.median(difference(frames[-1][1][: size[1], : size[0]], picture)) <= 3


def test_written_video_does_not_depend_on_the_processors_instructions(tmp_path, monkeypatch):
    def written(name):
        with writing_video(tmp_path / name, (200, 120), 0.1) as add:
            for number, pixels in enumerate(moving_square(20, 200, 120)):
                add(Image.fromarray(pixels), number / 10)
        return (tmp_path / name).read_bytes()

    with_vector_code = written("a.mp4")
    settings = videos._X264.get("x264-params", "")
    monkeypatch.setitem(videos._X264, "x264-params", f"asm=0:{settings}")
    assert written("b.mp4") == with_vector_code
