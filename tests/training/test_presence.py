"""Learning from boxes and sorted folders, and fitting the confidence, through `zoomnext train`."""

import json
import shutil
from dataclasses import replace

import numpy as np
import pytest
import torch
from PIL import Image
from safetensors.torch import load_file
from scipy import ndimage

from jobs.commands import save_scenes
from tiny import boxed_cameras, burst
from zoomnext.core.boxes import box_area
from zoomnext.core.recipe import PresenceConfig, Recipe
from zoomnext.labels.dataset import LabelledFrame, Truth
from zoomnext.training.corpus import DataSources, read_corpus
from zoomnext.training.plan import Request, plan_run
from zoomnext.training.presence import encounters, staging
from zoomnext.training.presence.cast import troupes_of
from zoomnext.training.presence.guesses import with_guessed_place
from zoomnext.training.presence.head_loss import presence_loss
from zoomnext.training.presence.scenes import (
    WHOLE,
    AnimalBoxes,
    Photo,
    animal_boxes_of,
    covered,
    middles,
)
from zoomnext.training.presence.staging import BurstStager
from zoomnext.weights.native import read_description

FEW_STAGED = ("--set", "presence.retakes=0.1", "--set", "presence.visits=0.05")


@pytest.fixture(scope="module")
def cameras(tmp_path_factory):
    return boxed_cameras(tmp_path_factory.mktemp("card") / "cameras", 8)


def train(run, data, weights, out, *more, steps=60, status=0):
    words = "--as", "bursts", "--weights", weights, "--out", out, "--steps", steps, *FEW_STAGED
    return run("train", *data, *words, *more, status=status)


def detections(run, weights, tmp_path):
    """On two unseen cameras: each picture's true box or None, and its detections."""
    unseen = boxed_cameras(tmp_path / "unseen", 2, first_seed=50)
    run("predict", unseen, "--as", "bursts", "--weights", weights, "--out", tmp_path / "job")
    images = json.loads((tmp_path / "job/results.json").read_text())["images"]
    boxes = [box for seed in (50, 51) for _, box in burst(seed)]
    return [(box, image["detections"]) for box, image in zip(boxes, images, strict=True)]


def test_boxes_teach_where_animals_are_and_leave_the_outlines(cameras, tiny_weights, tmp_path, run):
    best = tmp_path / "run/best.safetensors"
    assert "--as bursts" in train(run, [cameras], tiny_weights, best.parent).stdout
    before, after = load_file(tiny_weights), load_file(best)
    assert all(torch.equal(tensor, after[key]) for key, tensor in before.items())
    assert read_description(best).model.context == 8
    found = detections(run, best, tmp_path)
    assert sum(bool(finds) for box, finds in found if box is None) <= 1
    placed = 0
    for box, finds in found:
        if box and finds:
            left, top, width, height = finds[0]["bbox"]
            placed += box[0] < left + width / 2 < box[2] and box[1] < top + height / 2 < box[3]
    assert placed >= 7


def test_sorted_folders_teach_which_pictures_hold_an_animal(cameras, tiny_weights, tmp_path, run):
    for picture in cameras.rglob("*.png"):
        kind = "animal" if picture.with_suffix(".txt").read_text() else "empty"
        (folder := tmp_path / "sorted" / kind / picture.parent.name).mkdir(
            parents=True, exist_ok=True
        )
        shutil.copy(picture, folder)
    train(run, [tmp_path / "sorted"], tiny_weights, tmp_path / "run")
    found = detections(run, tmp_path / "run/best.safetensors", tmp_path)
    assert sum(bool(finds) == bool(box) for box, finds in found) >= 10


def test_one_run_mixes_masks_with_boxes(cameras, labels, tiny_weights, tmp_path, run):
    out = tmp_path / "run"
    printed = train(run, [cameras, labels], tiny_weights, out, steps=2).stdout
    assert "Held-out scores" in printed
    assert "minimum confidence" in printed
    head = "head.logit.weight"
    assert not torch.equal(load_file(tiny_weights)[head], load_file(out / "last.safetensors")[head])
    assert "presence" in read_description(out / "best.safetensors").calibration["slopes"]


def test_whole_cameras_are_held_out(cameras, tiny_weights, tmp_path, run):
    for camera in range(4):  # two scenes each
        for scene in range(2):
            source = sorted(cameras.iterdir())[2 * camera + scene]
            (folder := tmp_path / "card" / f"site{camera}").mkdir(parents=True, exist_ok=True)
            for file in source.iterdir():
                shutil.copy(file, folder / f"{scene}{file.name}")
    train(
        run, [tmp_path / "card"], tiny_weights, tmp_path / "run", "--set", "validation=0.1", steps=1
    )
    first, second = json.loads((tmp_path / "run/record.json").read_text())["held_out"]
    assert first.replace("0000.png", "1000.png") == second


def test_a_stopped_head_resumes_to_the_same_weights(
    cameras, tiny_weights, tmp_path, run, monkeypatch
):
    import signal

    from zoomnext.training.presence.head_trainer import PresenceTrainer

    train(run, [cameras], tiny_weights, tmp_path / "calm", steps=6)
    step = PresenceTrainer.step

    def interrupted(self, number):
        if number == 2:
            signal.raise_signal(signal.SIGINT)
        return step(self, number)

    monkeypatch.setattr(PresenceTrainer, "step", interrupted)
    out = tmp_path / "stopped"
    assert "after step 3" in train(run, [cameras], tiny_weights, out, steps=6, status=130).stdout
    for _ in range(2):  # and once more when it is finished
        train(run, [cameras], tiny_weights, out, "--resume", steps=6)
        for name in ("best.safetensors", "log.csv"):
            assert (out / name).read_bytes() == (tmp_path / "calm" / name).read_bytes()


def test_a_sorted_bursts_empty_pictures_are_framed_as_its_others(tmp_path):
    save_scenes(tmp_path, "1.png", "2.png")
    sorts = AnimalBoxes(), AnimalBoxes(unsure=(WHOLE,), occupied=True)
    burst = [
        Photo(LabelledFrame(x.stem, x, None), y)
        for x, y in zip(sorted(tmp_path.iterdir()), sorts, strict=True)
    ]
    whole = burst[0].scene(32).pixels / 255
    for seed in range(5):
        shown = (
            BurstStager([burst], 32, 0.4)._retakes(burst, 0, np.random.default_rng(seed))[0].pixels
        )
        assert np.allclose(shown, whole) or np.allclose(shown, whole[:, ::-1])


def test_a_sorted_pictures_animal_is_placed_where_the_map_is_sure():
    photo, values = Photo(None, AnimalBoxes(unsure=(WHOLE,), occupied=True)), np.zeros((100, 100))
    values[60:100, 60:100] = 0.6
    assert with_guessed_place(photo, values) == photo
    values[10:30, 10:30] = 0.95
    guess = AnimalBoxes(((0.1, 0.1, 0.3, 0.3),), ((0.6, 0.6, 1, 1),), occupied=True)
    assert with_guessed_place(photo, values).animals == guess


def test_fine_tuning_on_masks_fits_the_confidence_and_adds_no_head(
    labels, tiny_weights, tmp_path, run
):
    run("train", labels, "--weights", tiny_weights, "--out", tmp_path / "run", "--steps", 2)
    description = read_description(tmp_path / "run/best.safetensors")
    assert not description.model.presence
    assert set(description.calibration["slopes"]) == {"mean", "peak", "area"}


def test_a_video_model_refuses_boxes(cameras, tiny_video_weights, tmp_path, run):
    assert "image model" in train(run, [cameras], tiny_video_weights, tmp_path, status=2).stderr


def pull(animals):
    """Which way the loss moves each cell's presence: up is positive."""
    logits = torch.zeros(2, 10, 10)
    logits[0, 5, 5] = 1  # the best cell
    presence_loss(
        logits.requires_grad_(), animals, torch.from_numpy(middles(animals.boxes, 10, 0.2))
    ).backward()
    return -logits.grad[0].numpy()


def test_a_box_says_nothing_of_its_corners():
    box = (0.2, 0.2, 0.8, 0.8)
    moved = pull(animal_boxes_of(Truth((box,))))
    assert moved[4, 4] > 0
    assert moved[2, 7] == 0
    assert (moved[:2] < 0).all()
    assert (pull(animal_boxes_of(Truth((box, box))))[:2] == 0).all()  # a herd's other members
    assert not pull(AnimalBoxes(unsure=(WHOLE,))).any()


@pytest.mark.parametrize("kind", ["retakes", "visits", "photos", "backdrops"])
def test_staged_labels_follow_the_animals(kind, cameras, labels, monkeypatch):
    bursts = read_corpus(DataSources((cameras, labels), read_as="bursts"), Recipe()).bursts
    scripts, stager = staging.write_scripts(bursts, {kind: 1}), staging.BurstStager(bursts, 96, 0.4)
    once, again = ([x.pixels for s in scripts[:4] for x in stager.stage(s)] for _ in range(2))
    assert np.array_equal(once, again)
    monkeypatch.setattr(staging, "weather", lambda pictures, random: pictures)
    scenes = [scene for script in scripts for scene in stager.stage(script)]
    assert any(scene.animals.boxes for scene in scenes)
    for scene in scenes:
        red = Image.fromarray(scene.pixels[..., 0] > 0.8)
        for box in scene.animals.boxes + scene.animals.unsure:
            red.paste(0, np.add(np.multiply(box, 96), (-2, -2, 3, 3)).astype(int).tolist())
        assert red.getbbox() is None


def reddish(image):
    return (np.asarray(image)[..., 0] > 200).astype(np.float32)


@pytest.fixture
def with_passers_by(cameras, tmp_path):
    """The cameras, and a collection of lone photos of people, vehicles and animals."""
    (photos := tmp_path / "photos").mkdir()
    (photos / "classes.txt").write_text("animal\nperson\nvehicle\n")
    for seed in range(15):
        picture, (left, top, *_) = next(burst(100 + seed, 400, 300))
        taken = f"202401{seed + 1:02}_120000"
        Image.fromarray(picture).save(photos / f"{taken}.png")
        (photos / f"{taken}.txt").write_text(f"{seed % 3} {left + 0.15} {top + 0.15} 0.3 0.3")
    return DataSources((cameras, photos), read_as="bursts")


def corpus_of(sources, passers_by):
    return read_corpus(sources, Recipe(presence=PresenceConfig(passers_by=passers_by)))


def test_passers_by_count_if_asked_and_leave_the_held_out_bursts_as_they_were(with_passers_by):
    def lone(corpus):
        return sum(len(x) == 1 for x in corpus.bursts + corpus.held_bursts)

    counted = corpus_of(with_passers_by, True)
    assert (lone(corpus_of(with_passers_by, False)), lone(counted)) == (5, 15)
    alone = corpus_of(replace(with_passers_by, training=with_passers_by.training[:1]), True)
    assert [x for x in counted.held_bursts if len(x) > 1] == alone.held_bursts != []


@pytest.mark.parametrize("kind", ["framings", "passings", "herds"])
def test_passers_by_and_herds_are_boxed_where_they_show(kind, with_passers_by, monkeypatch):
    bursts = corpus_of(with_passers_by, True).bursts
    troupes = [x for own in bursts for x in troupes_of(own, reddish)]
    assert {x.category for x in troupes} == {"animal", "person", "vehicle"}
    monkeypatch.setattr(staging, "weather", lambda pictures, random: pictures)
    monkeypatch.setattr(encounters, "lit", lambda pixels, *_: pixels)
    stager = BurstStager(bursts, 96, 0.4, troupes)
    scenes = [
        x for script in staging.write_scripts(bursts, {kind: 2}) for x in stager.stage(script)
    ]
    for scene in scenes:
        red = scene.pixels[..., 0] > 0.8
        near = ndimage.binary_dilation(
            covered(scene.animals.boxes + scene.animals.unsure, 96), iterations=3
        )
        assert not (red & ~near).any()
        assert scene.animals.occupied == bool(scene.animals.boxes)
    boxes = [(box, x) for x in scenes for box in x.animals.boxes]
    assert np.mean([(x.pixels[covered((box,), 96), 0] > 0.7).any() for box, x in boxes]) > 0.9
    assert (max(len(x.animals.boxes) for x in scenes) > 3) == (kind == "herds")
    assert kind != "passings" or max(box_area(box) for box, _ in boxes) > 0.5


def test_a_speck_beside_a_large_box_is_neither_taught_nor_a_false_alarm():
    large, speck = (0.1, 0.1, 0.6, 0.9), (0.8, 0.5, 0.82, 0.54)
    assert animal_boxes_of(Truth((large, speck))) == AnimalBoxes((large,), (speck,), True)
    assert animal_boxes_of(Truth((speck,))).boxes == (speck,)


@pytest.mark.slow
def test_bursts_start_from_the_model_for_camera_traps(tmp_path):
    request = Request(DataSources((), read_as="bursts"), tmp_path / "run", None, {})
    assert plan_run(request).recipe.weights == "trap"
