"""What is an animal, what is empty and what is neither, by folders' and classes' names."""

import pytest

from labels.scenes import write
from labels.trees import SIZE, object_mask, photo, save
from zoomnext.core.errors import ZoomNextError
from zoomnext.labels.assembly import LabelOptions
from zoomnext.labels.classes import ClassRules, subjects_of
from zoomnext.labels.meanings import CATEGORIES, Meanings, parse_meanings
from zoomnext.labels.reader import read_datasets


def read(path, *labels, read_as="bursts", **rules):
    options = LabelOptions(classes=ClassRules(parse_meanings(labels), **rules))
    (dataset,) = read_datasets(path, read_as, options=options)
    return dataset


def told(dataset):
    """By each labelled picture's name: the species in it, or else the categories."""
    frames = {frame.picture.stem: frame for frame in dataset.labelled}
    subjects = {name: subjects_of(frame, SIZE) for name, frame in frames.items()}
    assert all(frames[name].truth(SIZE).present == bool(x) for name, x in subjects.items())
    return {name: [x.species or x.category for x in own] for name, own in subjects.items()}


def said(dataset):
    return "\n".join(dataset.notes)


def folders(root, *names):
    for number, name in enumerate(names):
        photo(root / name / f"{number}.jpg")
    return root


@pytest.mark.parametrize(
    ("meaning", "names"),
    [
        ("empty", "misfire,Ghost,False Trigger,02_blanks,nothing_here,Vacío,blank_wind,Leer"),
        ("ignore", "ignore,Unclassifiable,unknown,camera setup,to_review,processing_failure,bait"),
        ("person", "Human,people,Homo sapiens,human-hiker,person_vehicle,Hunters,Mensch"),
        ("vehicle", "vehicle,Cars,ATV,véhicule,vehicle_other"),
        ("animal", "fox,ghost crab,unknown bird,non-empty,animal_person,human_dog,caracal,Manul"),
    ],
)
def test_names(meaning, names):
    assert {name: Meanings().of(name) for name in names.split(",")} == dict.fromkeys(
        names.split(","), meaning
    )


def test_a_drawn_class_may_be_what_the_set_is_about():
    names = ["negative", "vegetation", "unknown", "error", "test", "other"]
    assert {Meanings().of(name, is_drawn=True) for name in names} == {"animal"}


def test_sorted_folders_and_what_the_user_says_of_them(tmp_path):
    folders(tmp_path, "fox", "blank", "misfire", "ignore", "human", "cows", "DCIM/100MEDIA")
    dataset = read(tmp_path)
    assert told(dataset) == {"0": ["fox"], "1": [], "2": [], "5": ["cows"]}
    for words in ("object: cows (1), fox (1)", "empty: blank (1), misfire (1)", "person: human"):
        assert words in said(dataset)
    assert "1 picture without a label or a sorted folder" in said(dataset)
    chosen = read(tmp_path, "Cow*, misfire=ignore", "human=animal", "typo=empty")
    assert told(chosen) == {"0": ["fox"], "1": [], "4": ["animal"]}
    assert "--label names 'typo'" in said(chosen)
    assert told(read(tmp_path, counted=CATEGORIES))["4"] == ["person"]
    with pytest.raises(ZoomNextError, match="NAME=MEANING"):
        read(tmp_path, "fox=yes")


def test_folders_within_sorted_folders(tmp_path):
    folders(tmp_path, "animal/red fox/north", "animal/kinkajou/north", "animal/human/north")
    photo(tmp_path / "empty/north/9.jpg")
    dataset = read(tmp_path)
    assert told(dataset) == {"0": ["red fox"], "1": ["kinkajou"], "9": []}
    assert {burst.camera for burst in dataset.sequences} == {str(tmp_path / "north")}


@pytest.mark.parametrize(
    ("done", "other"),
    [
        ("StationA", "StationB/tayra"),
        ("river", "ridge/kinkajou"),
        ("river", "ridge/roe deer"),
        ("east/river/cam1", "west/ridge/cam2/kinkajou"),
    ],
)
def test_a_station_without_blanks_keeps_its_labels(tmp_path, done, other):
    folders(tmp_path, f"{done}/kinkajou", f"{done}/blank", other, "raw/Fox Hill", "pond/DCIM")
    dataset = read(tmp_path)
    assert told(dataset) == {"0": ["kinkajou"], "1": [], "2": [other.rpartition("/")[2]]}
    assert "Left out 2 pictures without a label or a sorted folder" in said(dataset)


def test_species_folders_alone_are_read_only_when_asked(tmp_path):
    folders(tmp_path, "tayra", "paca")
    with pytest.raises(ZoomNextError, match="--label"):
        read(tmp_path)
    for dataset in (read(tmp_path, "paca=animal"), read(tmp_path, is_sorted=True)):
        assert told(dataset) == {"0": ["tayra"], "1": ["paca"]}


def test_videos_in_sorted_folders_are_counted(tmp_path):
    folders(tmp_path, "a/fox", "a/blank")
    for name in ("a/fox/2.MP4", "a/blank/3.avi", "b/fox/4.mp4"):
        write(tmp_path / name, "frames")
    assert "Left out 3 videos" in said(read(tmp_path))


def test_a_nameless_label_is_what_its_folder_says(tmp_path):
    folders(tmp_path, "fox", "people", "hare", "empty")
    for name in ("fox/0.txt", "people/1.txt"):
        write(tmp_path / name, "0 .5 .5 .2 .2")
    save(tmp_path / "hare/2_mask.png", object_mask())
    assert told(read(tmp_path)) == {"0": ["fox"], "2": ["hare"], "3": []}


def test_boxes_of_people_are_kept_but_are_no_animals(tmp_path):
    lines = {"a": "0 .5 .5 .2 .2\n1 .2 .2 .2 .2", "b": "1 .5 .5 .2 .2", "c": "2 .5 .5 .2 .2"}
    for name, text in (lines | {"d": ""}).items():
        photo(tmp_path / f"{name}.jpg")
        write(tmp_path / f"{name}.txt", text)
    assert told(read(tmp_path, "1=person", "2=ignore")) == {"a": ["animal", "person"], "d": []}
    write(tmp_path / "classes.txt", "deer\nperson\ncar")
    dataset = read(tmp_path)
    assert told(dataset) == {"a": ["deer", "person"], "d": []}
    assert dataset.labelled[0].truth(SIZE).boxes == (pytest.approx((0.4, 0.4, 0.6, 0.6)),)
    assert subjects_of(dataset.labelled[0], SIZE)[1].box == pytest.approx((0.1, 0.1, 0.3, 0.3))
    assert "2 pictures, such as b, with only people or vehicles" in said(dataset)


def test_empty_pictures_among_boxes_of_people_are_no_masks(tmp_path):
    write(tmp_path / "classes.txt", "deer\nperson")
    for name, text in {"a": "1 .5 .5 .2 .2", "b": ""}.items():
        photo(tmp_path / f"{name}.jpg")
        write(tmp_path / f"{name}.txt", text)
    assert [x.kind for x in read(tmp_path).labelled] == ["boxes"]


def test_a_set_that_outlines_only_people_is_about_them(tmp_path):
    photo(tmp_path / "a.jpg")
    write(tmp_path / "classes.txt", "person\ndog")
    write(tmp_path / "a.txt", person := "0 .1 .1 .4 .1 .2 .4\n")
    alone = read(tmp_path, read_as=None).labelled[0].label.read(SIZE)
    write(tmp_path / "a.txt", person + "1 .6 .6 .9 .6 .7 .9")
    with_a_dog = read(tmp_path, read_as=None).labelled[0].label.read(SIZE)
    assert alone.any() and with_a_dog.any() and not (alone & with_a_dog).any()
    write(tmp_path / "a.txt", "0 .5 .5 .2 .2")
    with pytest.raises(ZoomNextError, match=r"(?s)No picture.*only people"):
        read(tmp_path)


def test_a_label_map_says_which_values_are_people(tmp_path):
    photo(tmp_path / "images/a.jpg")
    save(tmp_path / "masks/a.png", object_mask() // 255 + object_mask(16) // 255 * 2)
    write(tmp_path / "class_names.txt", "_background_\nmoth\nperson")
    assert (read(tmp_path).labelled[0].label.read(SIZE) == object_mask()).all()
    assert (read(tmp_path, "moth=ignore").labelled[0].label.read(SIZE) == object_mask(16)).all()
