import io
import os
import random
import sys

import numpy as np
import pytest
from PIL import Image, ImageOps

from media.made_files import difference, png_claiming, quadrants
from zoomnext.core.errors import UnreadableFileError
from zoomnext.media.pictures import (
    open_picture,
    read_canvas,
    read_picture,
    read_reduced,
    upright_size,
)

UPRIGHT = quadrants()
# What a camera stores for each EXIF orientation, from the standard's table of row 0 and column 0.
STORED = {
    0: UPRIGHT,
    1: UPRIGHT,
    2: UPRIGHT[:, ::-1],
    3: UPRIGHT[::-1, ::-1],
    4: UPRIGHT[::-1],
    5: UPRIGHT.swapaxes(0, 1),
    6: UPRIGHT.swapaxes(0, 1)[::-1],
    7: UPRIGHT.swapaxes(0, 1)[::-1, ::-1],
    8: UPRIGHT.swapaxes(0, 1)[:, ::-1],
}


def exif_with(orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    return exif.tobytes()


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "tif", "avif", "heic"])
def test_every_orientation_reads_upright(tmp_path, suffix):
    if suffix == "heic":
        pytest.importorskip("pillow_heif").register_heif_opener()
    for orientation, stored in STORED.items():
        path = tmp_path / f"{orientation}.{suffix}"
        quality = {} if suffix == "tif" else {"quality": 95}
        Image.fromarray(stored).save(path, exif=exif_with(orientation), **quality)
        assert difference(read_picture(path), UPRIGHT).mean() < 8, orientation
        with open_picture(path) as image:
            assert upright_size(image) == (64, 48)


def test_broken_metadata_does_not_hide_a_picture(tmp_path):
    for suffix in ("jpg", "png", "webp"):
        Image.fromarray(UPRIGHT).save(tmp_path / f"a.{suffix}", exif=b"Exif\0\0not a TIFF header")
        assert difference(read_picture(tmp_path / f"a.{suffix}"), UPRIGHT).mean() < 8


@pytest.mark.parametrize(
    ("mode", "kind", "options", "tolerance"),
    [
        ("RGB", "BMP", {}, 0),
        ("RGB", "PPM", {}, 0),
        ("RGB", "JPEG2000", {}, 0),
        ("RGB", "TIFF", {"compression": "tiff_lzw"}, 0),
        ("RGB", "WEBP", {"lossless": True}, 0),
        ("RGBA", "PNG", {}, 0),
        ("P", "PNG", {}, 0),
        ("P", "GIF", {}, 0),
        ("CMYK", "TIFF", {}, 0),
        ("CMYK", "JPEG", {"quality": 95}, 2),
        ("RGB", "JPEG", {"progressive": True, "subsampling": 0}, 2),
        ("RGB", "MPO", {"save_all": True, "append_images": [Image.new("RGB", (8, 8))]}, 5),
        ("RGB", "GIF", {"save_all": True, "append_images": [Image.new("RGB", (64, 48))]}, 0),
    ],
)
def test_modes_and_formats_under_a_wrong_extension(tmp_path, mode, kind, options, tolerance):
    image = Image.fromarray(UPRIGHT)
    (image.quantize(4) if mode == "P" else image.convert(mode)).save(
        tmp_path / "a.JPG", kind, **options
    )
    assert difference(read_picture(tmp_path / "a.JPG"), UPRIGHT).mean() <= tolerance


def test_deep_grey_is_scaled_by_the_range_of_its_sensor(tmp_path):
    grey = np.arange(256, dtype=np.uint8).reshape(16, 16) // 2
    deep = {
        "a.png": grey.astype("<u2") * 257,
        "shifted.png": grey.astype("<u2") << 8,
        "a.pgm": grey.astype("<u2") * 257,
        "big-endian.tif": (grey.astype("<u2") * 257).astype(">u2"),
        "float.tif": grey / np.float32(255),
        "8-bit.png": grey.astype("<u2"),
        "12-bit.png": grey.astype("<u2") << 4,
        "float-levels.tif": grey.astype(np.float32),
    }
    for name, values in deep.items():
        Image.fromarray(values).save(tmp_path / name)
        assert np.array_equal(read_picture(tmp_path / name), np.dstack([grey] * 3)), name


def test_what_is_transparent_shows_white(tmp_path):
    Image.new("RGBA", (1, 1), (0, 0, 0, 0)).save(tmp_path / "rgba.png")
    Image.new("LA", (1, 1), (0, 0)).save(tmp_path / "la.png")
    for mode in ("P", "L", "I;16"):
        Image.new(mode, (1, 1)).save(tmp_path / f"{mode}.png", transparency=0)
    for path in tmp_path.iterdir():
        assert read_picture(path).tolist() == [[[255, 255, 255]]], path.name


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"<html>Sign in</html>", "not a picture"),
        (png_claiming(20_000, 13_000), "limit of 250 megapixels"),
        (png_claiming(100_000, 100_000), "limit of 250 megapixels"),
        (png_claiming(64, 64), "damaged"),
    ],
    ids=["empty", "page", "large", "vast", "short"],
)
def test_a_refusal_names_the_file_and_the_cause(tmp_path, content, cause):
    (tmp_path / "a.png").write_bytes(content)
    with pytest.raises(UnreadableFileError, match=f"a.png: .*{cause}"):
        read_picture(tmp_path / "a.png")


def test_200_megapixels_are_within_the_limit(tmp_path):
    (tmp_path / "a.png").write_bytes(png_claiming(16_320, 12_240))
    with open_picture(tmp_path / "a.png") as image:
        assert image.size == (16_320, 12_240)


def test_a_pipe_is_refused_without_waiting(tmp_path):
    os.mkfifo(tmp_path / "a.jpg")
    with pytest.raises(UnreadableFileError, match="pipe"):
        read_picture(tmp_path / "a.jpg")


def test_heic_without_its_extra_names_the_extra(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    (tmp_path / "a.jpg").write_bytes(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic")
    with pytest.raises(UnreadableFileError, match="'heic' extra"):
        read_picture(tmp_path / "a.jpg")


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "GIF", "BMP", "AVIF"])
def test_damaged_bytes_give_a_picture_or_a_message(tmp_path, kind):
    Image.fromarray(UPRIGHT).save(whole := io.BytesIO(), kind, exif=exif_with(6))
    dice, refused = random.Random(kind), 0
    for trial in range(30):
        content = bytearray(whole.getvalue())
        content[dice.randrange(min(len(content), 300))] ^= 1 << dice.randrange(4)
        (tmp_path / "a").write_bytes(
            content[: dice.randrange(len(content))] if trial % 2 else content
        )
        try:
            assert read_picture(tmp_path / "a").shape[2] == 3
        except UnreadableFileError:
            refused += 1
    assert refused >= 10


@pytest.mark.parametrize(
    "options", [{}, {"optimize": True}, {"progressive": True}, {"restart_marker_blocks": 1}]
)
def test_a_jpeg_needs_all_its_pixels_but_no_end_marker(tmp_path, options):
    path, dice = tmp_path / "a.jpg", np.random.default_rng(0)
    for _ in range(8):
        noise = dice.integers(0, 256, (*dice.integers(40, 90, 2), 3), np.uint8)
        Image.fromarray(noise).save(path, exif=exif_with(6), **options)
        whole, pixels = path.read_bytes(), read_picture(path)
        for lost in (1, 2):
            path.write_bytes(whole[:-lost])
            assert np.array_equal(read_picture(path), pixels)
        at_restart = whole.rfind(b"\xff\xd3") if "restart_marker_blocks" in options else -100
        for end in (len(whole) // 2, -40, at_restart):
            path.write_bytes(whole[:end])
            with pytest.raises(UnreadableFileError, match=r"damaged \([a-z ]+\)\. Copy"):
                read_picture(path)


@pytest.mark.parametrize(("width", "scale"), [(640, 4), (642, 2), (641, 1)])
def test_a_jpeg_shrinks_only_by_whole_steps(tmp_path, width, scale):
    Image.fromarray(quadrants(width, 480)).save(tmp_path / "a.jpg", exif=exif_with(6))
    pixels, size = read_reduced(tmp_path / "a.jpg", enough=100)
    assert size == (480, width)
    assert (
        difference(pixels, Image.fromarray(read_picture(tmp_path / "a.jpg")).reduce(scale)).mean()
        < 1
    )


def test_real_files_read_as_pillow_shows_them(shared):
    pytest.importorskip("pillow_heif")
    formats = shared / "data/formats"
    for path in [*formats.glob("exif/*.jpg"), formats / "pillow/hopper_orientation_6.webp"]:
        with Image.open(path) as image:
            assert np.array_equal(read_picture(path), ImageOps.exif_transpose(image)), path
    kimono = read_picture(formats / "avif/kimono.avif")
    assert difference(read_picture(formats / "avif/kimono.rotate90.avif"), kimono).mean() < 5
    for path in formats.glob("pngsuite/basi*.png"):
        twin = path.with_name(path.name.replace("basi", "basn"))
        assert np.array_equal(read_picture(path), read_picture(twin)), path
    with Image.open(formats / "pillow/pil_sample_cmyk.jpg") as inks:
        shown = ImageOps.exif_transpose(inks).convert("RGB")
    assert difference(read_picture(formats / "pillow/pil_sample_cmyk.jpg"), shown).mean() < 20


@pytest.mark.parametrize(("suffix", "mode"), [("jpg", "RGB"), ("jpg", "L"), ("png", "RGBA")])
@pytest.mark.parametrize("orientation", [1, 6])
def test_a_canvas_is_the_picture_and_saves_none_of_its_tags(tmp_path, suffix, mode, orientation):
    tags = {"exif": exif_with(orientation), "comment": b"Den 4", "xmp": b"<x>Den 4</x>"}
    Image.fromarray(STORED[orientation]).convert(mode).save(
        path := tmp_path / f"a.{suffix}", **tags
    )
    read_canvas(path).save(saved := io.BytesIO(), "JPEG")
    Image.fromarray(read_picture(path)).save(bare := io.BytesIO(), "JPEG")
    assert saved.getvalue() == bare.getvalue()
