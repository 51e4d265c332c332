import pickle

import numpy as np
import pytest

from labels.trees import SIZE, object_mask, pairs, photo, save
from zoomnext.core.errors import ZoomNextError
from zoomnext.labels.assembly import LabelOptions
from zoomnext.labels.reader import read_datasets


def names(dataset):
    return [frame.name for frame in dataset.labelled]


def scored(dataset):
    return [frame.name for frame in dataset.labelled if frame.scored]


def said(dataset):
    return "\n".join(dataset.notes)


@pytest.mark.parametrize(
    "folders", ["Imgs GT", "Image GT", "Image Mask", "im gt", "images masks", "IMAGES Masks"]
)
def test_common_bundles(tmp_path, folders):
    pictures, masks = folders.split()
    pairs(tmp_path / "set", ["b10", "b9", "a.1"], pictures, masks)
    (dataset,) = read_datasets(tmp_path / "set")
    assert (dataset.name, names(dataset)) == ("set", ["a.1", "b9", "b10"])
    np.testing.assert_array_equal(dataset.labelled[0].label.read(SIZE), object_mask(2))
    assert "3 pictures with mask files, read as images" in said(dataset)
    assert read_datasets(tmp_path / "set" / pictures) == [pickle.loads(pickle.dumps(dataset))]


def test_a_folder_of_sets_and_its_parts(tmp_path):
    for folder in ("TestDataset/NC4K", "TestDataset/CAMO", "TrainDataset"):
        pairs(tmp_path / "all" / folder, ["1", "2"])
    photo(tmp_path / "all/TestDataset/CHAMELEON/Imgs/1.jpg")
    tests = read_datasets(tmp_path / "all")
    assert "CHAMELEON" in said(tests[0])
    assert [(d.name, d.benchmark) for d in tests] == [("CAMO", "CAMO"), ("NC4K", "NC4K")]
    assert "TrainDataset" in said(tests[0])
    (train,) = read_datasets(tmp_path / "all", for_training=True)
    assert train.name == "all-TrainDataset"
    (video,) = read_datasets(tmp_path / "all/TestDataset", "video")
    assert [sequence.name for sequence in video.sequences] == ["CAMO", "NC4K"]
    assert names(video) == ["CAMO/1", "CAMO/2", "NC4K/1", "NC4K/2"]


def test_cod10k(tmp_path):
    root = tmp_path / "COD10K-v3"
    for part in ("Train", "Test"):
        stems = [f"COD10K-CAM-{part}-1", f"COD10K-CAM-{part}-2", f"COD10K-NonCAM-{part}-3"]
        for masks in ("GT_Edge", "GT_Instance", "GT_Object"):
            pairs(root / part, stems, "Image", masks)
    (test,) = read_datasets(root)
    assert names(test) == ["COD10K-CAM-Test-1", "COD10K-CAM-Test-2"]
    assert (test.benchmark, test.labelled[0].label.path.parent.name) == ("COD10K", "GT_Object")
    assert "2 of its pictures" in said(test) and "The 1 named COD10K-NonCAM stay out" in said(test)
    (train,) = read_datasets(root, for_training=True)
    assert names(train)[-1] == "COD10K-NonCAM-Train-3"
    assert train.benchmark is None


def test_camo_with_one_shared_mask_folder(tmp_path):
    root = tmp_path / "CAMO-V.1.0"
    pairs(root, ["c1", "c2"], "Images/Train")
    pairs(root, ["c1_3"], "Images/Test")
    (test,) = read_datasets(root)
    assert (names(test), test.benchmark) == (["c1_3"], "CAMO")
    assert "Left out" not in said(test)
    assert names(read_datasets(root, for_training=True)[0]) == ["c1", "c2"]
    assert "Joined" not in said(read_datasets(root, for_training=True)[0])
    assert names(read_datasets(root / "Images/Train")[0]) == ["c1", "c2"]


def test_chameleon_with_a_black_object(tmp_path):
    root = pairs(tmp_path / "CHAMELEON", ["animal-1", "animal-2"], "Image")
    assert "inverted" not in said(read_datasets(root)[0])
    for shift in (0, 1):
        save(root / f"GT/animal-{shift + 1}.png", ~object_mask(shift))
    (dataset,) = read_datasets(root)
    assert "look inverted" in said(dataset)
    np.testing.assert_array_equal(dataset.labelled[0].label.read(SIZE), object_mask())
    (dataset,) = read_datasets(root, options=LabelOptions(((255, 255),)))
    np.testing.assert_array_equal(dataset.labelled[0].label.read(SIZE), ~object_mask())
    (dataset,) = read_datasets(root, invert=True)
    assert "inverted" not in said(dataset)
    np.testing.assert_array_equal(dataset.labelled[0].label.read(SIZE), object_mask())


def test_moca_mask(tmp_path):
    steps = ["00000", "00005", "00010", "00015", "00018"]
    for part in ("Train", "Test"):
        for sequence in ("fox_1.2", "fox_1.3"):
            pairs(tmp_path / f"MoCA_Video/{part}Dataset_per_sq" / sequence, steps)
    (test,) = read_datasets(tmp_path)
    assert (test.name, test.benchmark, test.is_video) == ("MoCA-Mask-TE", "MoCA-Mask", True)
    assert scored(test) == [f"fox_1.{n}/{step}" for n in (2, 3) for step in steps[:3]]
    assert len(test.labelled) == 10
    assert len(scored(read_datasets(tmp_path, for_training=True)[0])) == 10
    (alone,) = read_datasets(tmp_path / "MoCA_Video/TestDataset_per_sq/fox_1.2")
    assert scored(alone) == steps[:3]
    assert [len(scored(d)) for d in read_datasets(tmp_path, "images")] == [5, 5]


def cad_tree(root):
    for sequence, white in (("frog", 1), ("glowwormbeetle_2", 255)):
        for number in range(1, 8):
            photo(root / sequence / f"frames/{sequence}_{number:03}.png")
        for number in (1, 6):
            mask = object_mask(number) // 255 * np.uint8(white)
            save(root / sequence / f"groundtruth/{number:03}_gt.png", mask)
        (root / sequence / "groundtruth/.DS_Store").write_bytes(b"\0")
    return root


def test_cad(tmp_path):
    (dataset,) = read_datasets(cad_tree(tmp_path / "animals"))
    assert (dataset.is_video, dataset.benchmark) == (True, "CAD")
    frog = dataset.sequences[0].frames
    assert [bool(frame.label) for frame in frog] == [True, False, False, False, False, True, False]
    np.testing.assert_array_equal(frog[5].label.read(SIZE), object_mask(6))
    assert "4 frames with mask files and 10 without" in said(dataset)


def test_sequences_inside_the_picture_folder(tmp_path):
    pairs(tmp_path, ["bear/0", "bear/1", "cow/0"], "JPEGImages", "Annotations")
    photo(tmp_path / "JPEGImages/dog/0.jpg")
    (dataset,) = read_datasets(tmp_path, "video")
    assert "1 sequence without any mask, such as dog" in said(dataset)
    assert [(s.name, len(s.frames)) for s in dataset.sequences] == [("bear", 2), ("cow", 1)]


SET_LIST = """\
camo_tr: &stills
  root: stills
  image: {path: Image, suffix: .jpg}
  mask: {path: Mask, suffix: .png}
camo_te:
  <<: *stills
moca_mask_te:
  root: 010
  image: {path: "*/Imgs", suffix: .jpg}
  mask: {path: "*/GT", suffix: .png}
  start_idx: 0
  end_idx: -2
cad:
  root: cad
  image: {path: '*\\frames', suffix: .png}
  mask: {path: "*/groundtruth", suffix: _gt.png}
  start_idx: 0
  end_idx: 0
"""


def test_authors_dataset_yaml(tmp_path):
    pairs(tmp_path / "stills", ["a"], "Image", "Mask")
    pairs(tmp_path / "010/fox.1", ["0", "5", "10"])
    cad_tree(tmp_path / "cad")
    listing = tmp_path / "dataset.yaml"
    listing.write_text(SET_LIST, encoding="utf-8-sig", newline="\r\n")
    camo, moca, cad = read_datasets(listing)
    assert [d.benchmark for d in (camo, moca, cad)] == ["CAMO", "MoCA-Mask", "CAD"]
    assert (scored(camo), scored(moca), len(scored(cad))) == (["a"], ["fox.1/0"], 4)
    assert [d.name for d in read_datasets(listing, for_training=True)] == ["camo_tr"]
    listing.write_text(SET_LIST.replace("root: stills", "root: gone"))
    moca, cad = read_datasets(listing)
    assert "not scored: camo_te's folder" in said(moca)
    with pytest.raises(ZoomNextError, match=r"camo_tr's folder .* does not exist"):
        read_datasets(listing, for_training=True)
    for old, new, cause in [
        ("{path: Image,", "{path: gone,", "camo_te's folder .*gone does not exist"),
        ("end_idx: -2", "end_idx: last", "whole numbers"),
        ("  root: 010\n", "", "moca_mask_te is incomplete"),
        ('"*/Imgs"', "*/Imgs", "not valid"),
    ]:
        listing.write_text(SET_LIST.replace(old, new))
        with pytest.raises(ZoomNextError, match=cause):
            read_datasets(listing)


def test_unpaired_files_are_counted(tmp_path):
    pairs(tmp_path, ["a"])
    photo(tmp_path / "Imgs/Café.JPG")
    save(tmp_path / "GT/cafe\u0301_mask.PNG", object_mask())
    photo(tmp_path / "Imgs/lonely.jpg")
    save(tmp_path / "GT/orphan.png", object_mask())
    (tmp_path / "Imgs/._a.jpg").write_bytes(b"\0")
    (dataset,) = read_datasets(tmp_path)
    assert names(dataset) == ["a", "Café"]
    assert "1 picture without a mask, such as lonely.jpg" in said(dataset)
    assert "1 label without a picture, such as orphan.png" in said(dataset)


def test_masks_among_their_pictures(tmp_path):
    photo(tmp_path / "a.jpg")
    save(tmp_path / "a_mask.png", object_mask())
    assert names(read_datasets(tmp_path)[0]) == ["a"]


def test_nothing_is_paired_by_a_guess(tmp_path):
    photo(tmp_path / "Imgs/cat1.jpg")
    photo(tmp_path / "Imgs/dog2.jpg")
    save(tmp_path / "GT/fish1.png", object_mask())
    with pytest.raises(ZoomNextError, match="no labelled pictures"):
        read_datasets(tmp_path)
    photo(tmp_path / "Imgs/fish1.jpg")
    photo(tmp_path / "Imgs/fish1.png")
    with pytest.raises(ZoomNextError, match=r"label of fish1\.jpg and fish1\.png"):
        read_datasets(tmp_path)
    with pytest.raises(ZoomNextError, match="does not exist"):
        read_datasets(tmp_path / "gone")
