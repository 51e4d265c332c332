import numpy as np
import pytest
from PIL import Image

from tiny import labelled_folder, scene
from zoomnext.labels.reader import read_datasets
from zoomnext.training.animation import moving_clip


def contents(folder):
    return {x.relative_to(folder): x.read_bytes() for x in folder.rglob("*") if x.is_file()}


@pytest.mark.parametrize("seed", range(8))
def test_the_label_follows_the_object_and_no_copy_stays_behind(seed):
    clip = moving_clip(scene(seed, 192, 144), 5, False, np.random.default_rng(seed))
    assert len(clip) == 5
    for picture, mask in clip:
        red, labelled = picture[..., 0] > 185, mask > 0
        assert (red & labelled).sum() / (red | labelled).sum() > 0.93


@pytest.mark.parametrize("seed", range(8))
def test_a_disguised_object_moves_and_shows_nothing_of_the_photos_own(seed):
    clip = moving_clip(scene(seed, 192, 144), 5, True, np.random.default_rng(seed))
    assert max(picture[..., 0].max() for picture, _ in clip) < 185
    first, last = (np.argwhere(clip[index][1]).mean(0) for index in (0, -1))
    assert np.linalg.norm(first - last) > 3


@pytest.mark.parametrize("size", [(2, 2), (3, 40), (3000, 8), (900, 700)])
@pytest.mark.parametrize("disguised", [False, True])
def test_any_size_of_photo_gives_a_clip(size, disguised):
    clip = moving_clip(scene(0, *size), 2, disguised, np.random.default_rng(0))
    assert all(picture.shape[:2] == mask.shape and max(mask.shape) <= 640 for picture, mask in clip)


def test_animate_writes_sequences_that_follow_the_seed(run, tmp_path):
    labels = labelled_folder(tmp_path / "labels", 3)
    for name, seed in (("a", 0), ("again", 0), ("other", 1)):
        options = ("--clips", 4, "--frames", 3, "--disguised", 0.25, "--seed", seed)
        run("animate", labels, "--out", tmp_path / name, *options)
    (clips,) = read_datasets(tmp_path / "a", "video")
    assert [len(sequence.frames) for sequence in clips.sequences] == [3] * 4
    assert sum(sequence.name.startswith("disguised") for sequence in clips.sequences) == 1
    assert contents(tmp_path / "a") == contents(tmp_path / "again") != contents(tmp_path / "other")


def test_clips_of_one_frame_are_stills_and_never_disguised(run, tmp_path):
    labels = labelled_folder(tmp_path / "labels", 3)
    run("animate", labels, "--out", tmp_path / "stills", "--clips", 3, "--frames", 1)
    (stills,) = read_datasets(tmp_path / "stills", "video")
    found = [(sequence.name, len(sequence.frames)) for sequence in stills.sequences]
    assert found == [(f"plain-000{number}", 1) for number in range(3)]


def test_animate_refuses_a_used_folder_and_labels_that_it_cannot_move(run, tmp_path):
    labels = labelled_folder(tmp_path / "labels", 1)
    assert "exists already" in run("animate", labels, "--out", labels, status=2).stderr
    Image.new("L", (96, 72), 255).save(labels / "GT/000.png")
    assert "No label covers" in run("animate", labels, "--out", tmp_path / "out", status=2).stderr
    assert [path.name for path in tmp_path.iterdir()] == ["labels"]
