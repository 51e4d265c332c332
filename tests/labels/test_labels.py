import base64
import io
import json

import numpy as np
import pytest
from PIL import ExifTags, Image

from labels.trees import SIZE, object_mask, photo, save
from zoomnext.core.errors import UnreadableFileError, ZoomNextError
from zoomnext.labels.coco import decode_rle, encode_rle
from zoomnext.labels.dataset import box_around
from zoomnext.labels.reader import read_datasets
from zoomnext.labels.shapes import fill_polygon
from zoomnext.media.pictures import read_picture

MASK = object_mask()
# Of MASK's object, along the pixels' edges. With four points it would be a box.
CORNERS = [8, 5, 16, 5, 24, 5, 24, 15, 8, 15]
YOLO_LINE = "0 " + " ".join(str(value / SIZE[i % 2]) for i, value in enumerate(CORNERS))


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content if isinstance(content, str) else json.dumps(content))
    return path


def shape(points, kind="polygon", **more):
    return {"label": "moth", "points": points, "shape_type": kind, **more}


def labelme(shapes, picture="a.jpg", size=SIZE):
    sizes = {"imageWidth": size[0], "imageHeight": size[1]}
    return {"shapes": shapes, "imagePath": picture, "imageData": None, **sizes}


def coco(segmentations, size=SIZE):
    entry = {"width": size[0], "height": size[1]}
    return {
        "images": [{"id": name, "file_name": name, **entry} for name in segmentations],
        "annotations": [
            {"image_id": name, "segmentation": segmentation}
            for name, several in segmentations.items()
            for segmentation in several
        ],
    }


def masks(path, size=SIZE, **options):
    (dataset,) = read_datasets(path, **options)
    return {frame.name: frame.label.read(size) for frame in dataset.labelled}


OUTLINE = shape([[8, 5], [23, 5], [23, 14], [8, 14]])


@pytest.mark.parametrize(
    ("pictures", "labels"), [(".", "."), ("images", "labelme"), (".", "labels"), ("raw", "drawn")]
)
def test_labelme_folders(tmp_path, pictures, labels):
    for name, shapes in (("a", [OUTLINE]), ("b", [])):
        photo(tmp_path / pictures / f"{name}.jpg")
        write(tmp_path / labels / f"{name}.json", labelme(shapes, f"..\\{pictures}\\{name}.jpg"))
    found = masks(tmp_path)
    np.testing.assert_array_equal(found["a"], MASK)
    assert not found["b"].any()


def test_labelme_tree_that_points_to_pictures_elsewhere(tmp_path):
    for name in ("x/a", "y/a"):
        photo(tmp_path / f"camera/{name}.jpg")
        document = labelme([OUTLINE], f"../../../camera/{name}.jpg")
        write(tmp_path / f"out/labelme/{name}.json", document)
    write(tmp_path / "out/results.json", {"images": []})
    assert list(masks(tmp_path / "out/labelme")) == list(masks(tmp_path / "out")) == ["x/a", "y/a"]
    (tmp_path / "camera").rename(tmp_path / "moved")
    with pytest.raises(ZoomNextError, match="No picture is where its label says"):
        read_datasets(tmp_path / "out/labelme")


def test_labelme_shapes(tmp_path):
    photo(tmp_path / "a.jpg")

    def drawn(*shapes):
        write(tmp_path / "a.json", labelme(shapes))
        return masks(tmp_path)["a"]

    patch = io.BytesIO()
    Image.fromarray(np.ones((10, 16), np.uint8)).save(patch, "PNG")
    for same in (
        shape(OUTLINE["points"], None),
        shape([[8, 5], [23, 14]], "mask", mask=base64.b64encode(patch.getvalue()).decode()),
    ):
        np.testing.assert_array_equal(drawn(same, shape([[1, 1]], "point")), MASK)
    stray, around = shape([[1, 1], [2, 2]]), shape([[23, 14], [8, 5]], "rectangle")
    np.testing.assert_array_equal(drawn(stray, around, OUTLINE), MASK)
    disc = drawn(shape([[20, 15], [26, 23]], "circle"))
    assert np.count_nonzero(disc) == pytest.approx(np.pi * 10.5**2, rel=0.03)
    hole = [[8, 5], [12, 8], [12, 12], [18, 12], [18, 8], [12, 8], [8, 5]]
    ring = MASK.copy()
    ring[9:12, 13:18] = 0
    np.testing.assert_array_equal(drawn(shape(OUTLINE["points"] + hole)), ring)
    with pytest.raises(UnreadableFileError, match="only points and lines"):
        drawn(shape([[1, 1], [5, 5]], "line"))
    with pytest.raises(UnreadableFileError, match="'moth' is malformed"):
        drawn(shape([[1, 1], [5, None], [3, 3]]))
    write(tmp_path / "a.json", '{"shapes": [')
    with pytest.raises(UnreadableFileError, match=r"a\.json: not valid"):
        masks(tmp_path)


@pytest.mark.parametrize("orientation", [5, 6, 7, 8])
@pytest.mark.parametrize("tool_turned_it", [False, True])
@pytest.mark.parametrize("kind", ["labelme", "coco", "mask", "box"])
def test_polygons_land_on_a_rotated_photo(tmp_path, orientation, tool_turned_it, kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    upright = read_picture(save(tmp_path / "a.jpg", MASK, exif=exif))[..., 0] > 128
    seen = upright if tool_turned_it else MASK
    (top, left), (bottom, right) = (f(np.argwhere(seen), axis=0).tolist() for f in (np.min, np.max))
    if kind == "labelme":
        outline = shape([[left, top], [right, top], [right, bottom], [left, bottom]])
        write(tmp_path / "a.json", labelme([outline], size=seen.shape[::-1]))
    elif kind == "mask":
        save(tmp_path / "a_mask.png", seen)
    elif kind == "box":
        box = shape([[left, top], [right + 1, bottom + 1]], "rectangle")
        write(tmp_path / "a.json", labelme([box], size=seen.shape[::-1]))
        (frame,) = read_datasets(tmp_path)[0].labelled
        assert frame.truth(upright.shape[::-1]).boxes == (pytest.approx(box_around(upright)),)
        return
    else:
        corners = [
            left,
            top,
            left + 1,
            top,
            right + 1,
            top,
            right + 1,
            bottom + 1,
            left,
            bottom + 1,
        ]
        write(tmp_path / "all.json", coco({"a.jpg": [[corners]]}, seen.shape[::-1]))
    np.testing.assert_array_equal(masks(tmp_path, upright.shape[::-1])["a"] > 0, upright)


@pytest.mark.parametrize(
    ("file", "pictures"),
    [
        ("_annotations.coco.json", "."),
        ("result.json", "images"),
        ("annotations/instances_default.json", "images"),
        ("annotations/instances_val2017.json", "val2017"),
    ],
)
def test_coco(tmp_path, file, pictures):
    flat = MASK.ravel(order="F")
    runs = np.diff([0, *np.flatnonzero(np.diff(flat)) + 1, flat.size]).tolist()
    entries = {
        "1.jpg": [[CORNERS]],
        "2.jpg": [encode_rle(MASK)],
        "C:\\old\\3.jpg": [{"size": [30, 40], "counts": runs}, [CORNERS]],
        "4.jpg": [],
    }
    for number in range(1, 5):
        photo(tmp_path / pictures / f"{number}.jpg")
    path = write(tmp_path / file, coco(entries))
    for found in (masks(tmp_path), masks(path)):
        assert [(found[name] == MASK).all() for name in "123"] == [True] * 3
        assert not found["4"].any()


def test_coco_parts_and_faults(tmp_path):
    for part in ("train", "val"):
        photo(tmp_path / f"{part}2017/{part}.jpg")
        write(tmp_path / f"annotations/instances_{part}2017.json", coco({f"{part}.jpg": []}))
    assert list(masks(tmp_path)) == ["val"]
    assert list(masks(tmp_path, for_training=True)) == ["train"]
    for entries, cause in [
        ({"val.jpg": [[]]}, "val.jpg gives no outline"),
        ({"val.jpg": [{"size": [30, 40], "counts": [5, 5]}]}, "do not add up"),
        ({"gone.jpg": []}, "none of its pictures"),
    ]:
        write(tmp_path / "annotations/instances_val2017.json", coco(entries))
        with pytest.raises(UnreadableFileError, match=cause):
            masks(tmp_path)


def test_run_lengths_and_polygons_agree_with_pycocotools():
    oracle = pytest.importorskip("pycocotools.mask", reason="needs the dev extra")
    random = np.random.default_rng(0)
    for density in (0, 0.001, 0.1, 0.5, 0.999, 1) * 5:
        mask = random.random(random.integers(1, 90, 2)) < density
        expected = oracle.encode(np.asfortranarray(mask.astype(np.uint8)))
        rle = encode_rle(mask)
        assert rle == {"size": expected["size"], "counts": expected["counts"].decode()}
        np.testing.assert_array_equal(decode_rle(rle), mask)
    for _ in range(20):
        points = random.uniform(-20, 220, (random.integers(4, 9), 2))
        (expected,) = oracle.frPyObjects([points.ravel().tolist()], 180, 200)
        drawn = np.zeros((180, 200), bool)
        fill_polygon(drawn, points)
        # pycocotools rounds corners to a fifth of a pixel, which moves some of the outline.
        outline = np.linalg.norm(points - np.roll(points, 1, axis=0), axis=1).sum()
        theirs = decode_rle(expected | {"counts": expected["counts"].decode()})
        assert np.count_nonzero(drawn != theirs) < 0.2 * outline


@pytest.mark.parametrize(
    ("pictures", "labels"),
    [("images/{}", "labels/{}"), ("{}/images", "{}/labels"), ("{}", "{}")],
)
def test_yolo(tmp_path, pictures, labels):
    for part, name, text in (("train", "a", YOLO_LINE), ("train", "b", ""), ("val", "c", "\n")):
        photo(tmp_path / pictures.format(part) / f"{name}.jpg")
        write(tmp_path / labels.format(part) / f"{name}.txt", text)
    found = masks(tmp_path, for_training=True)
    np.testing.assert_array_equal(found["a"], MASK)
    assert not found["b"].any()
    assert list(masks(tmp_path)) == ["c"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("0 0.5 0.5 -0.2 0.2", "has a negative width"),
        ("0 8 5 24 5 24 15", "has points far outside"),
        (YOLO_LINE.replace(".", ","), "is not a row of numbers"),
        (YOLO_LINE[2:], "is not a class"),
    ],
)
def test_yolo_lines_that_are_no_polygon(tmp_path, line, cause):
    photo(tmp_path / "a.jpg")
    write(tmp_path / "a.txt", f"{YOLO_LINE}\n{line}\n")
    with pytest.raises(UnreadableFileError, match=f"a.txt: line 2 {cause}"):
        masks(tmp_path)


def test_a_window_is_encoded_as_the_whole_mask_would_be():
    random = np.random.default_rng(0)
    for _ in range(200):
        whole = np.zeros((4, 5), bool)
        top, left = random.integers(0, 2, 2).tolist()
        window = whole[top : random.integers(3, 5), left : random.integers(3, 6)]
        window[:] = random.random(window.shape) < 0.7
        encoded = encode_rle(window, (left, top), (5, 4))
        assert encoded == encode_rle(whole)
        np.testing.assert_array_equal(decode_rle(encoded), whole)
