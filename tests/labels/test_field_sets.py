"""Sorted folders, bursts, a set's own split, and what the reader says of its decisions."""

import numpy as np
import pytest
from PIL import ExifTags, Image
from scipy import ndimage

from labels import scenes as tools
from labels.scenes import SIZE, scenes, write
from labels.trees import SIZE as SMALL
from labels.trees import object_mask, pairs, photo, save
from zoomnext.core.errors import ZoomNextError
from zoomnext.labels.assembly import LabelOptions
from zoomnext.labels.burst_rule import BurstRule
from zoomnext.labels.mask_coding import parse_values
from zoomnext.labels.reader import read_datasets, read_split

ONES = object_mask() // 255


def one(path, *arguments, **options):
    (dataset,) = read_datasets(path, *arguments, **options)
    return dataset


def said(dataset):
    return "\n".join(dataset.notes)


def stems(datasets):
    return sorted(frame.picture.stem for dataset in datasets for frame in dataset.labelled)


def timed_photo(path, second):
    exif = Image.Exif()
    clock = f"2024:05:01 10:{second // 60:02}:{second % 60:02}"
    exif.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.DateTimeOriginal] = clock
    save(path, object_mask(), exif=exif)


@pytest.mark.parametrize(
    "place", ["{kind}/{camera}", "{camera}/{kind}", "{kind}/{camera}/100RECNX"]
)
@pytest.mark.parametrize(("found", "empty"), [("animal", "empty"), ("Roe deer", "0_No animal")])
def test_sorted_bursts_are_joined_again(tmp_path, place, found, empty):
    kinds = {0: empty, 1: found, 2: "unsure", 3: found, 100: empty, 101: found}
    for camera in ("north", "south"):
        for second, kind in kinds.items():
            timed_photo(tmp_path / place.format(kind=kind, camera=camera) / f"{second}.jpg", second)
    bursts = one(tmp_path, "bursts").sequences
    told = [[x.label and x.truth(SMALL).present for x in burst.frames] for burst in bursts]
    assert told == [[False, True, None, True], [False, True]] * 2
    assert [x.camera for x in bursts[1:3]] == [str(tmp_path / x) for x in ("north", "south")]
    joined = one(tmp_path, "bursts", options=LabelOptions(bursts=BurstRule(200, 0)))
    assert [len(burst.frames) for burst in joined.sequences] == [12]
    assert len(one(tmp_path).labelled) == 10


def test_a_pictures_own_label_comes_before_its_folder(tmp_path):
    for name in ("animal/boxed", "animal/masked", "animal/bare", "empty/leaves"):
        photo(tmp_path / f"{name}.jpg")
    write(tmp_path / "animal/boxed.txt", "0 .5 .5 .2 .2\n0 .5 .5 .2 .2")
    save(tmp_path / "animal/masked_mask.png", object_mask())
    frames = {frame.picture.stem: frame for frame in one(tmp_path).labelled}
    kinds = {"bare": "presence", "boxed": "boxes", "masked": "mask", "leaves": "presence"}
    assert {name: frame.kind for name, frame in frames.items()} == kinds
    assert frames["boxed"].truth(SMALL).boxes == (pytest.approx((0.4, 0.4, 0.6, 0.6)),) * 2
    assert [frames[name].truth(SMALL).boxes for name in ("bare", "leaves")] == [None, ()]
    assert stems(read_datasets(tmp_path / "empty")) == ["leaves"]


def test_camera_trap_files_state_cameras_and_bursts(tmp_path):
    several = scenes(0)
    document = tools.coco(several, "traps")
    for image, burst in zip(document["images"], "aabb", strict=True):
        image |= {"seq_id": burst, "location": burst}
    document["annotations"] = [x for x in document["annotations"] if x["image_id"] != 1]
    write(tmp_path / "traps.json", document)
    for scene in several:
        scene.photo(tmp_path)
    dataset = one(tmp_path, "bursts")
    assert "3 pictures with COCO boxes and 1 without a label, read as 2 bursts of 2" in said(
        dataset
    )


def test_real_bursts(shared):
    dataset = one(shared / "data/trap/test", "bursts")
    assert len({burst.camera for burst in dataset.sequences}) == 17
    assert sum(not frame.truth((640, 640)).present for frame in dataset.labelled) == 60


@pytest.mark.parametrize(
    ("lists", "line"),
    [(".", "{}"), ("ImageSets/Segmentation", "{}"), ("splits", "C:\\set\\Imgs\\{}.jpg GT/x.png")],
)
def test_lists_give_a_sets_own_split(tmp_path, lists, line):
    pairs(tmp_path, "abcde")
    for part, names in {"train": "abc", "val": "c", "test": "d"}.items():
        write(tmp_path / lists / f"{part}.txt", "\n".join(map(line.format, names)))
    assert [*map(stems, read_split(tmp_path))] == [["a", "b"], ["c"]]
    assert stems(read_datasets(tmp_path)) == ["d"] and "test.txt" in said(one(tmp_path))
    for part in ("train", "val"):
        (tmp_path / lists / f"{part}.txt").unlink()
    assert [*map(stems, read_split(tmp_path))] == [["a", "b", "c", "e"], []]


def test_a_data_yaml_gives_a_sets_own_split(tmp_path):
    pairs(tmp_path, ["may/a", "june/b", "july/c"], "images", "masks")
    write(tmp_path / "held.txt", "./images/july/c.jpg")
    write(
        tmp_path / "data.yaml", "train: [images/may/]\nval: images/june\ntest: held.txt\nnames: [a]"
    )
    assert [*map(stems, (*read_split(tmp_path), read_datasets(tmp_path)))] == [["a"], ["b"], ["c"]]


@pytest.mark.parametrize("sigma", [4, 8, 20])
def test_slopes_and_faint_blobs_stay_soft(tmp_path, sigma):
    soft = np.zeros((240, 320))
    soft[40:140, 40:140], soft[170:180, 250:260] = 255, 100
    soft = ndimage.gaussian_filter(soft, sigma).round().astype(np.uint8)
    save(tmp_path / "a.jpg", soft)
    save(tmp_path / "a_mask.png", soft)
    np.testing.assert_array_equal(one(tmp_path).labelled[0].label.read((320, 240)), soft)


def test_folders_give_a_sets_own_split(tmp_path):
    for part in ("train", "valid", "test"):
        pairs(tmp_path / part, [f"{part}_jpg.rf.{number}" for number in range(2)])
    (training,), (validation,) = read_split(tmp_path)
    assert {x.original for x in training.labelled} == {"train_jpg"}
    assert {x.original for x in validation.labelled} == {"valid_jpg"}
    for mask in (tmp_path / "valid/GT").iterdir():
        mask.unlink()
    assert read_split(tmp_path)[1] == []


def test_test_pictures_are_never_the_validation_part(tmp_path):
    pairs(tmp_path / "train", ["a"])
    pairs(tmp_path / "test", ["b"])
    photo(tmp_path / "val/Imgs/c.jpg")
    assert [*map(stems, read_split(tmp_path))] == [["a"], []]


@pytest.mark.parametrize(
    ("name", "text", "colours"),
    [
        ("labelmap.txt", "# label\nmoth:0,0,0::\nbackground:9,9,200::", [(9, 9, 200), (0, 0, 0)]),
        ("label_colors.txt", "0 0 0 Void\n255 255 255 moth", [(0, 0, 0), (255, 255, 255)]),
        ("_classes.csv", "Pixel Value, Class\n0, moth\n1, background", [1, 0]),
        ("class_dict.csv", "name;r;g;b\n7;0;0;0\nBackground;9.0;9;200", [(9, 9, 200), (0, 0, 0)]),
        ("class_dict.csv", "b,g,r,name\n0,0,0,moth\n200,9,9,background", [(9, 9, 200), (0, 0, 0)]),
        ("_classes.csv", "0, Hintergrund\n1, moth\n2, ignore", [0, 1]),
        ("class_names.txt", "moth\n_background_", [1, 0]),
    ],
)
def test_a_label_map_says_what_is_background(tmp_path, name, text, colours):
    pairs(tmp_path, ["a"])
    save(tmp_path / "GT/a.png", np.array(colours, np.uint8)[ONES])
    write(tmp_path / name, text)
    np.testing.assert_array_equal(one(tmp_path).labelled[0].label.read(SMALL), object_mask())


def test_the_coding_is_the_sets_and_can_be_overruled(tmp_path):
    pairs(tmp_path, "abc")
    ringed = np.pad(ONES[5:15, 8:24], 1, constant_values=255)
    for name in "ab":
        save(tmp_path / f"GT/{name}.png", np.pad(ringed, ((4, 14), (7, 15))))
    dataset = one(tmp_path)
    assert "1 as the object; 0 as background; 255 as void" in said(dataset)
    assert [x.truth(SMALL).present for x in dataset.labelled] == [True, True, False]
    chosen = one(tmp_path, options=LabelOptions(parse_values("1, 200 - 255")))
    assert [np.count_nonzero(x.label.read(SMALL)) for x in chosen.labelled] == [216, 216, 160]
    with pytest.raises(ZoomNextError, match="They have 0, 1, 255"):
        one(tmp_path, options=LabelOptions(parse_values("7")))
    with pytest.raises(ZoomNextError, match="not a list of numbers"):
        parse_values("red")


@pytest.mark.parametrize("name", ["_background_", "__ignore__", "Background"])
@pytest.mark.parametrize("tool", ["labelme", "coco", "yolo"])
def test_background_and_ignore_shapes_cut_holes(tmp_path, tool, name):
    scene = scenes(1)[2]
    centre = scene.polygons[0].mean(axis=0)
    hole = tools.Scene(scene.name, [centre + (scene.polygons[0] - centre) / 2])
    scene.photo(tmp_path)
    if tool == "labelme":
        document = tools.labelme(scene, "outline")
        document["shapes"] += [tools.labelme(hole, "outline")["shapes"][0] | {"label": name}]
        write(tmp_path / f"{scene.name}.json", document)
    elif tool == "coco":
        document = tools.coco([scene], "outline")
        document["annotations"][:0] = [tools.coco([hole], "outline")["annotations"][0]]
        document["annotations"][0]["category_id"], document["categories"][0]["name"] = 0, name
        write(tmp_path / "all.json", document)
    else:
        lines = "0" + tools.yolo(hole, "outline")[1:] + tools.yolo(scene, "outline")
        write(tmp_path / f"{scene.name}.txt", lines)
        write(tmp_path / "classes.txt", f"{name}\na\nb\nmoth")
    dataset = one(tmp_path)
    mask, (x, y) = dataset.labelled[0].label.read(SIZE), centre.astype(int)
    assert mask.any() and not mask[y, x] and name in said(dataset)


def test_what_the_files_cannot_settle_is_warned_of(tmp_path):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    save(tmp_path / "a.jpg", object_mask(), exif=exif)
    photo(tmp_path / "b.jpg")
    write(tmp_path / "a.txt", "0 .5 .5 .4 .4 .4 .4 .6 .4 .5 .6")
    dataset = one(tmp_path)
    assert "EXIF orientation turns 1 picture" in said(dataset) and "negatives" in said(dataset)
    assert [frame.kind for frame in dataset.labelled] == ["mask"]
    dataset = one(write(tmp_path / "pose.yaml", "kpt_shape: [3, 2]\nnames: [moth]"))
    assert [frame.kind for frame in dataset.labelled] == ["boxes"] * 2
    assert "keypoints" in said(dataset)


def test_a_refusal_says_what_it_saw_and_looked_for(tmp_path):
    photo(tmp_path / "raw/a.jpg")
    write(tmp_path / "labels.csv", "a,1")
    with pytest.raises(ZoomNextError, match=r"(?s)1 picture such as raw/a\.jpg.*Looked for"):
        read_datasets(tmp_path)
    save(tmp_path / "task-1-annotation-1-by-1-tag-moth-0.png", object_mask())
    with pytest.raises(ZoomNextError, match="Label Studio"):
        read_datasets(tmp_path)


def test_a_picture_is_not_taken_for_its_namesake_elsewhere(tmp_path):
    scene = scenes(0)[0]
    document = tools.coco([scene, scene], "box", "north/")
    document["images"][1]["file_name"] = f"south/{scene.file}"
    scene.photo(tmp_path / "card/south")
    write(tmp_path / "all.json", document)
    assert f"1 label without a picture, such as north/{scene.file}" in said(one(tmp_path))
