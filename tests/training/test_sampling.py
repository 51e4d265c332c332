"""Order, clips, the validation cut, augmentation and variants."""

from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from tiny import labelled_folder, scene
from zoomnext.core.recipe import AugmentationConfig, VariantsConfig
from zoomnext.labels.dataset import LabelledFrame, LabelledSequence
from zoomnext.labels.reader import read_datasets
from zoomnext.training.augmentation import Augmentation
from zoomnext.training.examples import SampleOrder, training_clips
from zoomnext.training.holdout import find_twins, hold_out, summarise
from zoomnext.training.variants import plan_variants


def sequence_of(name, labelled):
    frames = (
        LabelledFrame(f"{name}/{i}", Path(), "label" if x else None) for i, x in enumerate(labelled)
    )
    return LabelledSequence(name, tuple(frames))


@pytest.mark.parametrize("seed", range(10))
def test_devices_share_out_each_epoch_exactly(seed):
    examples, size, devices = (int(n) for n in np.random.default_rng(seed).integers(1, (40, 9, 4)))
    order = SampleOrder(examples, seed, size, devices)
    draws = [x for n in range(2 * examples) for r in range(devices) for x in order.batch(n, r)]
    epochs = 2 * size * devices
    assert sorted(draws) == [(e, index) for e in range(epochs) for index in range(examples)]


@pytest.mark.parametrize("length", [1, 3, 5, 7])
def test_clips_cover_every_labelled_frame_in_order(length):
    random = np.random.default_rng(length)
    for _ in range(50):
        sequence = sequence_of("s", [True, *(random.random(random.integers(25)) < 0.7)])
        labelled = [frame for frame in sequence.frames if frame.label]
        clips = training_clips(sequence, length)
        assert {frame for clip in clips for frame in clip.frames} == set(labelled)
        assert len(clips) == -(-len(labelled) // length)
        for clip in clips:
            places = [labelled.index(frame) for frame in clip.frames]
            assert places == [min(places[0] + i, len(labelled) - 1) for i in range(length)]


@pytest.mark.parametrize("seed", range(10))
def test_the_cut_keeps_sequences_whole_and_twins_together(seed):
    random = np.random.default_rng(seed)
    sequences = [sequence_of(str(n), [True] * random.integers(1, 6)) for n in range(30)]
    pairs = [(sequences[a], sequences[b]) for a, b in random.integers(30, size=(8, 2))]
    training, held = hold_out(sequences, [(a.frames[0], b.frames[-1]) for a, b in pairs], 0.2)
    assert Counter(training + held) == Counter(sequences)
    assert 0.2 <= sum(len(x.frames) for x in held) / sum(len(x.frames) for x in sequences) <= 0.5
    assert all((a in held) == (b in held) for a, b in pairs)


def test_twins_are_one_photo_saved_twice_but_not_one_cameras_scene(tmp_path):
    labelled_folder(tmp_path, 5)
    picture, mask = scene(2)
    Image.fromarray(picture).resize((192, 144)).save(tmp_path / "Imgs/copy.jpg", quality=60)
    Image.fromarray(mask).resize((192, 144)).save(tmp_path / "GT/copy.png")
    picture, mask = scene(3)
    picture[:9, :9], mask[:] = 255, 0
    mask[:9, :9] = 255
    Image.fromarray(picture).save(tmp_path / "Imgs/later.png")
    Image.fromarray(mask).save(tmp_path / "GT/later.png")
    twins = find_twins(summarise(read_datasets(tmp_path)[0].labelled))
    assert [(a.name, b.name) for a, b in twins] == [("002", "copy")]


@pytest.mark.parametrize("seed", range(8))
def test_augmentation_moves_the_mask_with_the_picture(seed):
    change = Augmentation.draw(AugmentationConfig(0.5, 1, 1, seed % 2), np.random.default_rng(seed))
    picture, mask = change(scene(seed))
    assert not np.array_equal(mask, scene(seed)[1])
    red = picture[..., 0].astype(int)
    assert np.percentile(red[mask == 255], 1) > np.percentile(red[mask == 0], 99)


@pytest.mark.parametrize("seed", range(8))
def test_a_zoom_keeps_a_window_of_at_least_two_thirds(seed):
    change = Augmentation.draw(AugmentationConfig(0, 0, 0, 1), np.random.default_rng(seed))
    places = np.dstack([*np.indices((60, 90), np.uint8), np.zeros((60, 90), np.uint8)])
    picture, mask = change((places, places[..., 1]))
    (top, left, _), (height, width) = picture[0, 0], mask.shape
    assert 60 <= width < 90
    assert abs(width - 1.5 * height) <= 1.5
    assert np.array_equal(picture, places[top : top + height, left : left + width])
    assert np.array_equal(mask, picture[..., 1])


def test_no_chance_means_no_change():
    change = Augmentation.draw(AugmentationConfig(0, 0, 0), np.random.default_rng(0))
    assert all(map(np.array_equal, change(scene(0)), scene(0)))


def test_variants_keep_their_labels_true(tmp_path):
    summaries = summarise(read_datasets(labelled_folder(tmp_path, 6))[0].labelled)
    for kind, has_object in (("crops", True), ("mosaics", True), ("backgrounds", False)):
        variants = plan_variants(summaries, VariantsConfig(**{kind: 2}))
        assert len(variants) == 12
        for variant in variants:
            ((picture, mask),) = variant.read()
            assert mask.any() == has_object
            assert np.mean((picture[..., 0] > 185) != (mask > 127)) < 0.01
    (at_night, *_) = plan_variants(summaries, VariantsConfig(crops=1, night=1, banner=1))
    picture = at_night.read()[0][0]
    assert (picture == picture[..., :1]).all()
    assert min(np.ptp(picture[0, :3]), np.ptp(picture[-1, :3])) == 0
