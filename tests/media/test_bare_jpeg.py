from io import BytesIO

import numpy as np
import pytest
from PIL import ExifTags, Image

from zoomnext.media.bare_jpeg import bare_jpeg
from zoomnext.media.pictures import read_picture

SIZE = 70, 50
PICTURE = Image.fromarray(np.random.default_rng(0).integers(0, 256, (50, 70, 3), np.uint8))


def tags(orientation=1):
    exif = Image.Exif()
    exif[ExifTags.Base.ImageDescription] = "the rhino's wallow"
    exif[ExifTags.Base.Orientation] = orientation
    return exif


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"restart_marker_blocks": 2, "optimize": True},
        {"keep_rgb": True},
        {"format": "MPO", "save_all": True, "append_images": [PICTURE]},
    ],
)
def test_the_pixels_stay_and_nothing_else(tmp_path, options):
    PICTURE.save(path := tmp_path / "a.jpg", exif=tags(), comment="rhino", xmp=b"rhino", **options)
    path.write_bytes(path.read_bytes() + b"rhino\xff\xd9")
    bare = bare_jpeg(path, SIZE)
    assert b"rhino" not in bare
    assert np.array_equal(Image.open(BytesIO(bare)), read_picture(path))


@pytest.mark.parametrize(
    ("mode", "options"),
    [
        ("RGB", {"exif": tags(3)}),
        ("RGB", {"progressive": True}),
        ("RGB", {"format": "PNG"}),
        ("L", {}),
        ("CMYK", {}),
    ],
)
def test_what_would_look_different_is_left_to_the_decoder(tmp_path, mode, options):
    PICTURE.convert(mode).save(path := tmp_path / "a.jpg", **options)
    assert bare_jpeg(path, SIZE) is None


def test_so_is_another_size_or_a_missing_end(tmp_path):
    PICTURE.save(path := tmp_path / "a.jpg")
    assert bare_jpeg(path, SIZE[::-1]) is None
    path.write_bytes(path.read_bytes()[:-2])
    assert bare_jpeg(path, SIZE) is None
