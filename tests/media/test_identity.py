"""A file is known by its picture."""

import random

import av
import numpy as np
import pytest
from PIL import ExifTags, Image

from tiny import scene
from zoomnext.media.identity import identity_of


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "tif"])
@pytest.mark.parametrize("side", [40, 900])
def test_tags_do_not_make_another_picture_and_one_changed_spot_does(tmp_path, suffix, side):
    pixels = np.random.default_rng(0).integers(0, 255, (side, side, 3), np.uint8)

    def content(note):
        exif = Image.Exif()
        exif[ExifTags.Base.ImageDescription] = note
        Image.fromarray(pixels).save(path := tmp_path / f"a.{suffix}", exif=exif, quality=95)
        return identity_of(path).content

    first = content("as taken")
    assert content("tagged at length " * 50) == first
    pixels[side // 3 : side // 3 + 8, :8] = 0
    assert content("as taken") != first


def test_padding_does_not_make_another_jpeg(tmp_path):
    Image.fromarray(scene(0)[0]).save(path := tmp_path / "a.jpg")
    plain = identity_of(path).content
    path.write_bytes(path.read_bytes().ljust(9000, b"\0"))
    assert identity_of(path).content == plain


@pytest.mark.parametrize("name", ["a.mp4", "a.avi"])
def test_a_videos_tags_do_not_make_it_another(tmp_path, name):
    def content(seed, title):
        with av.open(str(tmp_path / name), "w") as container:
            container.metadata["title"] = title
            stream = container.add_stream("mpeg4", 1, width=96, height=72)
            container.mux(stream.encode(av.VideoFrame.from_ndarray(scene(seed)[0], "rgb24")))
            container.mux(stream.encode())
        return identity_of(tmp_path / name).content

    assert content(0, "a") == content(0, "a longer one") != content(1, "a")


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.mp4", "a.avi"])
def test_any_bytes_give_an_identity_or_none(tmp_path, name):
    path, dice = tmp_path / name, random.Random(0)
    starts = {"a.mp4": b"\0\0\0\x10ftypisom" + bytes(4), "a.avi": b"RIFF\0\0\0\0AVI LIST"}
    if name not in starts:
        Image.fromarray(scene(0)[0]).save(path)
    whole, known = starts[name] + dice.randbytes(200) if name in starts else path.read_bytes(), 0
    for _ in range(150):
        place = dice.randrange(min(len(whole), 700))
        path.write_bytes(whole[:place] + dice.randbytes(3) + dice.choice([whole[place + 3 :], b""]))
        known += identity_of(path) is not None
    assert known
