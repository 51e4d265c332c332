"""The files of camera-trap tools: COCO Camera Traps, MegaDetector, SpeciesNet and Camtrap DP."""

import pytest

from labels.scenes import write
from labels.test_classes import read, said, told
from labels.trees import SIZE, photo
from zoomnext.core.errors import ZoomNextError
from zoomnext.labels.meanings import CATEGORIES
from zoomnext.labels.reader import read_datasets

BOX, CORNERS = [0.25, 0.2, 0.5, 0.4], (pytest.approx((0.25, 0.2, 0.75, 0.6)),)


@pytest.fixture
def root(tmp_path):
    for number in range(8):
        photo(tmp_path / f"river/{number}.jpg")
    return tmp_path


def camera_traps(root, *rows):
    """A row is a category, and keys for the image and for its annotation."""
    images = [{"id": n, "file_name": f"river/{n}.jpg", **x} for n, (_, x, _) in enumerate(rows)]
    labels = [{"image_id": n, "category_id": name, **x} for n, (name, _, x) in enumerate(rows)]
    names = [{"id": name, "name": name} for name, _, _ in rows]
    return write(root / "all.json", {"images": images, "annotations": labels, "categories": names})


def test_a_sequences_label_is_not_each_pictures(root):
    whole = {"sequence_level_annotation": True}
    rows = [("fox", {"seq_id": "a"}, whole), ("fox", {"seq_id": "a"}, whole)]
    rows += [("empty", {"seq_id": "b"}, whole)] * 2 + [("hare", {"seq_id": "c"}, whole)]
    rows += [("fox", {"seq_id": "d", "seq_num_frames": 3}, whole)]
    camera_traps(root, *rows, ("fox", {"seq_id": "a"}, whole | {"bbox": [1, 1, 9, 9]}))
    dataset = read(root)
    assert told(dataset) == {"2": [], "3": [], "4": ["hare"], "6": ["fox"]}
    assert "3 pictures, such as river/0, whose label is the whole sequence's" in said(dataset)
    assert "1 picture without an entry in all.json, such as 7.jpg" in said(dataset)
    assert len(read(root, trust_sequences=True).labelled) == 7


def test_a_category_without_a_name_is_not_taken_for_none(root):
    images = [{"id": 0, "file_name": "river/0.jpg"}]
    boxes = [{"image_id": 0, "category_id": 1, "bbox": [1, 1, 9, 9]}]
    write(root / "all.json", {"images": images, "annotations": boxes, "categories": [{"id": 1}]})
    assert [x.truth(SIZE).present for x in read(root).labelled] == [True]


def test_corrupt_pictures_videos_and_tags_that_are_no_animals(root):
    rows = [(name, {}, {}) for name in ("fox", "misfire", "unclassifiable", "human")]
    rows += [("fox", {"corrupt": flag}, {}) for flag in (True, "True", False)]
    camera_traps(root, *rows, ("fox", {"file_name": "river/9.mp4"}, {}))
    dataset = read(root)
    assert told(dataset) == {"0": ["fox"], "1": [], "6": ["fox"]}
    assert not {"4", "5"} & {x.picture.stem for burst in dataset.sequences for x in burst.frames}
    assert "2 pictures that all.json marks as corrupt" in said(dataset)
    assert "1 video" in said(dataset)


def detections(root, *pictures, **more):
    """A picture is a list of its detections' keys, or else its own keys."""
    images = []
    for number, picture in enumerate(pictures):
        keys = picture if isinstance(picture, dict) else {"detections": picture}
        found = [{"category": "1", "conf": 0.9, "bbox": BOX} | x for x in keys["detections"]]
        images.append(keys | {"file": f"river/{number}.jpg", "detections": found})
    kinds = {"1": "animal", "2": "person", "3": "vehicle"}
    return write(root / "md.json", {"images": images, "detection_categories": kinds, **more})


@pytest.mark.parametrize(
    ("info", "believed"),
    [
        ({"detector": "md_v4.1.0.pb"}, 1),
        ({"detector": "megadetector_v3.pb"}, 1),
        ({"detector_metadata": {"megadetector_version": "v4.1.0"}}, 1),
        ({"format_version": "1.0"}, 1),
        ({"detector": "md_v1000.0.0-redwood.pt"}, 2),
        ({"detector": "MDV5A"}, 3),
        ({"detector": "yolov4-custom.pt"}, 3),
        (
            {"detector": "md_v4.1.0.pb", "detector_metadata": {"typical_detection_threshold": 0.1}},
            4,
        ),
    ],
)
def test_the_threshold_is_the_detectors_own(root, info, believed):
    detections(root, *([{"conf": x}] for x in (0.9, 0.45, 0.25, 0.15, -0.9)), info=info)
    assert [*told(read(root)).values()] == [["animal"]] * believed + [[]] * (5 - believed)


def test_a_persons_verdict_species_and_categories(root):
    def named(key, score=1.0, **more):
        return [{"classifications": [[key, score]], **more}]

    pictures = [named("1", conf=0.1, verified=True), named("2", verified=True), named("1", 0.2)]
    pictures += [named("1", category="2"), named("1", category="2", verified=True), named("3")]
    names = {"1": "red fox", "2": "false detection", "3": "human"}
    detections(root, *pictures, [{"category": "7"}], classification_categories=names)
    expected = {"0": ["red fox"], "1": [], "2": ["animal"], "4": ["red fox"], "6": []}
    assert told(read(root)) == expected
    assert told(read(root, counted=CATEGORIES)) == expected | {"3": ["person"], "5": ["person"]}


def test_a_picture_that_a_person_counted_is_never_empty(root):
    whole = {"bbox": [0, 0, 1, 1]}
    counts = [([], 2), ([whole], 1), ([{}], 3), ([{}], 1), ([{}], 0)]
    detections(root, *({"detections": x, "count": n, "species": "paca"} for x, n in counts))
    frames = sorted(read(root).labelled, key=lambda frame: frame.name)
    assert [x.truth(SIZE).boxes for x in frames] == [None, None, None, CORNERS, ()]
    assert told(read(root)) == {name: ["paca"] for name in "0123"} | {"4": []}


def test_the_bare_list_of_microsofts_megadetector(root):
    found = {"category": "animal", "confidence": 0.93, "bbox": [10, 6, 30, 18]}
    lists = [[], [found], [found | {"category": "person"}]]
    pictures = [
        {"file": f"D:\\cards\\river\\{n}.jpg", "detections": x} for n, x in enumerate(lists)
    ]
    write(root / "results.json", pictures)
    assert told(read(root)) == {"0": [], "1": ["animal"]}
    assert read(root).labelled[1].truth(SIZE).boxes == CORNERS


def speciesnet():
    found = [{"category": "1", "label": "animal", "conf": 0.9, "bbox": BOX}]
    answers = [("red fox", found), ("blank", found), ("human", found), ("hare", [])]
    answers += [("no cv result", []), ("animal", found)]
    pictures = [{"prediction": f"id;a;b;c;d;e;{x}", "detections": y} for x, y in answers]
    pictures += [{"failures": ["CLASSIFIER", "DETECTOR"]}, {"detections": found}]
    return {"predictions": [x | {"filepath": f"/d/river/{n}.jpg"} for n, x in enumerate(pictures)]}


def test_speciesnet(root):
    write(root / "predictions.json", speciesnet())
    expected = {"0": ["red fox"], "1": [], "3": ["hare"], "5": ["animal"], "7": ["animal"]}
    assert told(read(root)) == expected
    assert read(root).labelled[0].truth(SIZE).boxes == CORNERS


def media_table(path="river/{}.jpg"):
    rows = [f"m{n},river,2024-05-01T12:0{n}:00+02:00,{path.format(n)},{n}.jpg" for n in range(8)]
    return "\n".join(["mediaID,deploymentID,timestamp,filePath,fileName", *rows, ""])


OBSERVATIONS = """\
observationID,deploymentID,mediaID,eventStart,eventEnd,observationLevel,observationType,\
scientificName,bboxX,bboxY,bboxWidth,bboxHeight,classificationMethod
1,river,m0,,,media,animal,Vulpes vulpes,0.25,0.2,0.5,0.4,human
2,river,,2024-05-01T10:00:00Z,2024-05-01T10:01:00Z,event,animal,Vulpes vulpes,,,,,human
3,river,m2,,,media,animal,,0.25,0.2,0.5,0.4,machine
4,river,,2024-05-01T10:02:00Z,2024-05-01T10:03:00Z,event,blank,,,,,,human
5,river,,2024-05-01T10:04:00Z,2024-05-01T10:04:00Z,event,animal,Meles meles,,,,,human
6,river,m5,,,media,human,Homo sapiens,,,,,human
7,river,m6,,,media,unknown,NA,0.25,0.2,0.5,0.4,human
8,river,m7,,,media,animal,Lepus,0.25,0.2,0.5,0.4,machine
9,river,m7,,,media,blank,,,,,,human
"""


@pytest.mark.parametrize("form", ["package", "tables", "spreadsheet", "downloaded"])
def test_camtrap_dp(root, form):
    media = media_table("https://example.org/{}/file" if form == "downloaded" else "river/{}.jpg")
    observations, folder = OBSERVATIONS, "data/" * (form == "package")
    if form == "spreadsheet":
        observations = "\ufeff" + observations.replace(",", ";").replace(".", ",") + ";;;\r\n"
    write(root / f"{folder}media.csv", media)
    write(root / f"{folder}observations.csv", observations)
    if form in ("package", "downloaded"):
        resources = [{"name": x, "path": f"{folder}{x}.csv"} for x in ("media", "observations")]
        write(root / "datapackage.json", {"resources": resources})
    dataset = read(root)
    assert told(dataset) == {
        "0": ["Vulpes vulpes"],
        "2": [],
        "3": [],
        "4": ["Meles meles"],
        "7": [],
    }
    assert dataset.labelled[0].truth(SIZE).boxes == CORNERS
    assert told(read(root, trust_sequences=True))["1"] == ["Vulpes vulpes"]


def test_a_jobs_guesses_are_not_trained_on(root, monkeypatch):
    for module in ("reader", "layouts"):
        monkeypatch.setattr(f"zoomnext.labels.{module}.is_job_folder", lambda x: x.name == "out")
    shape = {"label": "animal", "points": [[1, 1], [20, 2], [9, 20]]}
    write(root / "out/labelme/0.json", {"shapes": [shape], "imagePath": "../../river/0.jpg"})
    for path, cause in ((root / "out", "results of `predict`"), (root, "no labelled pictures")):
        with pytest.raises(ZoomNextError, match=cause):
            read_datasets(path, for_training=True)
    assert len(read_datasets(root / "out/labelme", for_training=True)[0].labelled) == 1


def test_train_refuses_a_job_that_nobody_has_reviewed(run, tiny_weights, root):
    run(
        "predict",
        root / "river",
        "--out",
        root / "out",
        "--weights",
        tiny_weights,
        "--backend",
        "torch",
        "--format",
        "labelme",
    )
    done = run("train", root / "out", "--out", root / "run", status=2)
    assert "nobody has reviewed" in done.stderr and "labelme" in done.stderr
