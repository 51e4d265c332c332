import numpy as np
import pytest
from PIL import Image

from labels.trees import SIZE, object_mask, save
from zoomnext.core.errors import UnreadableFileError
from zoomnext.labels.masks import MaskFile

MASK = object_mask()
ONES = MASK // 255
CLASSES = ONES + (np.arange(SIZE[0]) > 15).astype(np.uint8) * ONES
WHITE = np.full_like(MASK, 255)


def paletted(indices, colours):
    image = Image.fromarray(indices)
    image.putpalette([channel for colour in colours for channel in colour])
    return image


def outlined():
    mask = CLASSES.copy()
    mask[4, 8:24] = 255
    return mask


ENCODINGS = {
    "bytes.png": MASK,
    "bits.png": MASK > 0,
    "ones.png": ONES,
    "classes.png": CLASSES,
    "half-grey.png": ONES * 128,
    "grey classes.png": CLASSES * 75,
    "void outline.png": outlined(),
    "sixteen.png": ONES.astype(np.uint16) * 65535,
    "sixteen 255.png": MASK.astype(np.uint16),
    "sixteen ones.png": ONES.astype(np.uint16),
    "instances.png": CLASSES.astype(np.uint16) * 1000,
    "float.tif": ONES.astype(np.float32),
    "rgb.png": np.dstack([MASK] * 3),
    "rgb ones.png": np.dstack([ONES] * 3),
    "blue.png": np.dstack([0 * MASK, 0 * MASK, MASK]),
    "opaque.png": np.dstack([MASK, MASK, MASK, WHITE]),
    "white paint.png": np.dstack([WHITE, WHITE, WHITE, MASK]),
    "black paint.png": np.dstack([0 * MASK] * 3 + [MASK]),
    "voc.png": paletted(CLASSES, [(0, 0, 0), (128, 0, 0), (0, 128, 0)]),
    "white first.png": paletted(1 - ONES, [(255, 255, 255), (0, 0, 0)]),
    "coloured ground.png": paletted(ONES, [(68, 1, 84), (253, 231, 37)]),
    "black palette.png": paletted(ONES, [(0, 0, 0), (0, 0, 0)]),
    "from one.png": ONES + 1,
    "red on white.png": np.dstack([WHITE, ~MASK, ~MASK]),
    "lossy.jpg": MASK,
    "lossy half.jpg": ONES * 128,
    "lossy rgb.jpg": np.dstack([MASK] * 3),
}


@pytest.mark.parametrize("name", ENCODINGS)
def test_every_encoding_gives_the_same_object(tmp_path, name):
    mask = MaskFile(save(tmp_path / name, ENCODINGS[name])).read(SIZE)
    assert mask.dtype == np.uint8
    np.testing.assert_array_equal(mask > 128, MASK > 0)


@pytest.mark.parametrize("mode", ["1", "L", "P", "RGB", "RGBA", "LA", "I;16"])
def test_empty_stays_empty_and_full_stays_full(tmp_path, mode):
    for level in (0, 255):
        path = save(tmp_path / "m.png", Image.new("L", SIZE, level).convert(mode))
        assert (MaskFile(path).read(SIZE) == level).all()


def test_soft_values_are_kept(tmp_path):
    soft = np.tile(np.linspace(0, 255, SIZE[0]).astype(np.uint8), (SIZE[1], 1))
    for pixels in (soft, np.dstack([soft] * 3), soft.astype(np.uint16) * 257):
        np.testing.assert_array_equal(MaskFile(save(tmp_path / "m.png", pixels)).read(SIZE), soft)


@pytest.mark.parametrize(
    ("pixels", "cause"),
    [
        (MASK.T, "transposed"),
        (MASK[:15], "another shape"),
        (np.tile(np.arange(1, 5, dtype=np.uint8).repeat(10), (30, 1)), "no 0 for background"),
        (np.random.default_rng(0).integers(40, 256, (30, 40, 3), np.uint8), "coloured all over"),
    ],
)
def test_a_mask_that_would_mislead_is_named(tmp_path, pixels, cause):
    with pytest.raises(UnreadableFileError, match=f"m.png: .*{cause}"):
        MaskFile(save(tmp_path / "m.png", pixels)).read(SIZE)


def test_a_mask_slightly_off_is_resized(tmp_path):
    label = MaskFile(save(tmp_path / "m.png", MASK[:-1]))
    assert label.read_unresized(SIZE).shape == (29, 40)
    assert np.mean((label.read(SIZE) > 128) != (MASK > 0)) < 0.02


def test_real_odd_masks(shared):
    masks = sorted((shared / "data/odd-labels/GT").iterdir())
    assert len(masks) == 6
    for path in masks:
        with Image.open(path.parents[1] / "Imgs" / f"{path.stem}.jpg") as picture:
            mask = MaskFile(path).read(picture.size)
            assert mask.shape[::-1] == picture.size
        with Image.open(path) as saved:
            share = np.mean(np.asarray(saved.convert("L")) > 128)
        assert np.mean(mask > 128) == pytest.approx(share, rel=0.01)
