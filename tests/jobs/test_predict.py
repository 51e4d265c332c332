import shutil
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from jobs.commands import contents, entries, files_in, pixels_of, save_scenes
from media.made_files import difference, png_claiming
from tiny import scene
from zoomnext.media.pictures import PICTURE_SUFFIXES, open_picture, upright_size

EVERY_KIND = "mask,probability,overlay,cutout,uncertainty"


def test_every_kind_agrees_with_the_python_result(predict, card, out, segmenter):
    save_scenes(card, "a/b.png")
    predict(card, "--save", EVERY_KIND, "--threshold", 0.55, "--min-area", 0.01)
    picture = scene(0)[0]
    result = segmenter.predict(picture).with_threshold(0.55, 0.01)
    mask = result.mask
    assert 0 < mask.sum() < (result.probability > 0.55).sum()
    assert np.array_equal(pixels_of(out / "mask/a/b.png"), mask * 255)
    for kind in ("probability", "uncertainty"):
        error = difference(pixels_of(out / kind / "a/b.png"), getattr(result, kind) * 255)
        assert error.max() < 0.501 + 4 * 255 * 0.5 / 65535  # the store's step, at the steepest
    cutout = np.dstack([picture, mask * 255]) * mask[..., None]
    assert np.array_equal(pixels_of(out / "cutout/a/b.png"), cutout)
    change = difference(pixels_of(out / "overlay/a/b.jpg"), picture).mean(2)
    assert np.median(change[mask]) > 20 > 4 > np.median(change[~mask])
    for written, found in zip(
        entries(out)["a/b.png"]["detections"], result.individuals, strict=True
    ):
        left, top, right, bottom = found.box
        box = [left / 96, top / 72, (right - left) / 96, (bottom - top) / 72]
        assert written["bbox"] == pytest.approx(box, abs=2e-6)
        assert written["conf"] == pytest.approx(found.confidence, abs=1e-4)


def test_awkward_names_and_sizes(predict, card, out):
    names = ["a.jpg", "a.png", "2024.05.01 [red] dusk.JPG", "лес/蛙.png", "caf\udce9.png"]
    save_scenes(card, *names)
    for name, size in {"dot.png": (1, 1), "wide.png": (66_000, 2)}.items():
        Image.new("RGB", size, "olive").save(card / name)
    for name in ("Thumbs.db", ".DS_Store", "._a.jpg", "notes.txt"):
        (card / name).write_text("not a picture")
    message = predict(card, "--format", "csv")
    assert "Passed over 1 file of other kinds (.txt)" in message
    assert "7 pictures (--as images)" in message
    assert set(entries(out)) == {*names, "dot.png", "wide.png"}
    stems = ["a.jpg", "a.png", "2024.05.01 [red] dusk", "лес/蛙", "caf\udce9", "dot", "wide"]
    assert files_in(out / "mask") == sorted(f"{stem}.png" for stem in stems)
    assert pixels_of(out / "mask/dot.png").shape == (1, 1)
    assert pixels_of(out / "overlay/wide.png").shape == (2, 66_000, 3)


def test_several_sources_are_listed_from_their_common_folder(predict, card, out):
    save_scenes(card, "x/a.png", "y/a.png", "y/b.png", "z/c.png")
    predict(card / "x", card / "y", card / "y/b.png", card / "z/c.png", "--save", "mask")
    assert files_in(out / "mask") == ["b.png", "c.png", "x/a.png", "y/a.png"]
    assert list(entries(out)) == ["x/a.png", "y/a.png", "y/b.png", "z/c.png"]


def test_lossless_copies_give_the_same_map(predict, card, out):
    grey = Image.fromarray(scene(0)[0]).convert("L")
    for name, mode in {"a.png": "L", "b.bmp": "RGB", "c.tif": "RGBA", "d.gif": "P"}.items():
        grey.convert(mode).save(card / name)
    grey.save(card / "e.webp", lossless=True)
    Image.fromarray(np.array(grey, np.uint16) * 257).save(card / "f.png")
    predict(card, "--save", "probability")
    maps = contents(out / "probability")
    assert (len(maps), len(set(maps.values()))) == (6, 1)


def test_a_large_jpegs_map_does_not_depend_on_the_kinds(predict, card, out):
    Image.fromarray(scene(0, 800, 600)[0]).save(card / "a.jpg")
    predict(card, "--save", "probability")
    alone = contents(out / "probability")
    predict(card, "--save", "probability,cutout", "--threshold", 0, "--overwrite")
    assert contents(out / "probability") == alone
    assert np.array_equal(pixels_of(out / "cutout/a.png")[..., :3], pixels_of(card / "a.jpg"))


def test_bad_files_are_recorded_and_the_rest_are_done(predict, card, out):
    save_scenes(card, "a.jpg", "z.jpg", long_name := "n" * 251 + ".jpg")
    shutil.copy(card / "a.jpg", card / long_name.replace(".jpg", ".png"))
    (card / "cut.jpg").write_bytes((card / "a.jpg").read_bytes()[:900])
    (card / "empty.jpg").touch()
    (card / "vast.png").write_bytes(png_claiming(20_000, 20_000))
    (card / "link.jpg").symlink_to("gone.jpg")
    message = predict(card, card / "typo.jpg", status=1)
    assert "9 pictures: 4 with finds, 0 empty, 5 failed" in message
    causes = {"cut.jpg": "damaged", "empty.jpg": "empty", "vast.png": "limit"}
    for name, cause in (causes | {"link.jpg": "no such", "typo.jpg": "no such"}).items():
        assert cause in entries(out)[name]["failure"]
        assert entries(out)[name]["detections"] is None
        assert name in message
    assert "Rename its picture" in message  # whose results are kept
    assert entries(out)[long_name]["detections"]
    assert files_in(out / "mask") == ["a.png", "z.png"]
    predict(card / "empty.jpg", "--overwrite", status=2)


def test_only_finds(predict, card, out, segmenter):
    save_scenes(card, "0.png", "1.png")
    peaks = [segmenter.predict(card / f"{n}.png").probability.max() for n in (0, 1)]
    message = predict(card, "--only-finds", "--threshold", np.mean(peaks))
    found = int(np.argmax(peaks))
    assert files_in(out) == [f"mask/{found}.png", f"overlay/{found}.jpg", "results.json"]
    assert entries(out)[f"{1 - found}.png"]["detections"] == []
    assert "1 with finds, 1 empty, 0 failed" in message


def test_our_own_output_is_never_input(predict, card):
    save_scenes(card, "a.png", "site/mask/b.png")
    predict(card, "--out", card / "first")
    predict(card, "--out", card)
    predict(card, "--out", card, "--overwrite")
    assert list(entries(card)) == ["a.png", "site/mask/b.png"]


def test_a_users_files_are_never_written_over(predict, card, out):
    save_scenes(card, "images/a.png", "mask/a.png")
    before = contents(card)
    assert "is an input" in predict(card, "--out", card, "--overwrite", status=2)
    assert "is an input" in predict(card / "mask", "--out", card, "--overwrite", status=2)
    assert "already exists" in predict(card / "images", "--out", card, status=2)
    assert "already exists" in predict(card / "images", "--out", card, "--resume", status=2)
    assert "already exists" in predict(card / "images", "--out", card, "--overwrite", status=2)
    assert contents(card) == before
    predict(card / "images", "--out", card, "--save", "overlay")
    assert "already exists" in predict(card / "images", "--out", card, "--overwrite", status=2)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--save", "mask,heatmap"], "does not know 'heatmap'"),
        (["--format", "yolo"], "does not know 'yolo'"),
        (["--threshold", "50"], "not a probability"),
        (["--min-area", "200"], "not a fraction"),
        (["--resume", "--overwrite"], "Give one"),
        (["--every-frames", "0"], "1 or more"),
        (["--as", "video", "--every-seconds", "1"], "no timing"),
        (["--weights", "absent.pth"], "no such weights"),
        (["--device", "cuda:7"], "not on this machine"),
        (["--out", __file__], "is a file"),
    ],
)
def test_a_wrong_option_is_refused_and_spoils_nothing(predict, card, out, options, message):
    assert message in predict(save_scenes(card, "a.png"), *options, status=2)
    assert files_in(out) == []


def test_wrong_sources_are_refused_before_torch_is_imported(card, out):
    script = "import sys; sys.modules['torch'] = None; from zoomnext.cli.main import main; main()"
    for source, message in ((card, "no pictures"), (card / "typo.jpg", "no such file")):
        command = [sys.executable, "-c", script, "predict", source, "--out", out]
        done = subprocess.run(command, capture_output=True, text=True)
        assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
        assert f"{source}" in done.stderr
        assert message in done.stderr
    assert not out.exists()


@pytest.mark.slow
def test_every_real_format_gives_a_result_of_its_upright_size(predict, shared, out):
    pytest.importorskip("pillow_heif")
    formats = shared / "data/formats"
    predict(formats, "--save", "mask", "--every-frames", 30)
    pictures = [path for path in formats.rglob("*") if path.suffix in PICTURE_SUFFIXES]
    assert len(pictures) == 77
    for path in pictures:
        mask = out / "mask" / path.relative_to(formats).with_suffix(".png")
        with open_picture(path) as picture, Image.open(mask) as written:
            assert written.size == upright_size(picture), path
    assert pixels_of(out / "mask/exif/Landscape_6.png").shape == (1200, 1800)
    assert pixels_of(out / "mask/heic/arrow.png").shape == (4032, 3024)
    assert pixels_of(out / "mask/video/iphone_rotated/000060.png").shape == (568, 320)
