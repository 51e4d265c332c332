import numpy as np
import pytest
import torch
from PIL import Image

import zoomnext
from jobs.commands import save_scenes
from media.made_files import difference, moving_square, write_video
from tiny import scene, tiny_network
from zoomnext.model.checkpoints import write_weights
from zoomnext.predict.reading import views_for


def maps(results):
    return np.stack([result.probability for result in results])


def test_a_path_an_image_and_an_array_agree(segmenter, tmp_path):
    picture, exif = scene(0)[0], Image.Exif()
    exif[0x0112] = 6
    Image.fromarray(np.rot90(picture)).save(tmp_path / "a.png", exif=exif)
    expected = segmenter.predict(picture).probability
    assert expected.shape == (72, 96)
    assert np.ptp(expected) > 0.5
    opened, from_bgr = Image.open(tmp_path / "a.png"), picture[..., ::-1].copy()[..., ::-1]
    with_alpha = np.dstack([picture, np.full((72, 96), 255, np.uint8)])
    for same in (tmp_path / "a.png", str(tmp_path / "a.png"), opened, from_bgr, with_alpha):
        assert np.array_equal(segmenter.predict(same).probability, expected)
    assert opened.size == (72, 96)


@pytest.mark.parametrize(
    "wrong",
    [np.zeros((8, 8, 3)), np.zeros((3, 8, 8), np.uint8), np.zeros((0, 8, 3), np.uint8), None, "no"],
)
def test_what_is_not_a_picture_is_refused(segmenter, wrong):
    with pytest.raises(zoomnext.ZoomNextError, match=r"not a picture|no such file"):
        segmenter.predict(wrong)


def test_a_picture_does_not_depend_on_its_batch(video_segmenter):
    runtime = video_segmenter._backend
    views = [views_for(scene(seed)[0], runtime.preprocessing) for seed in range(5)]
    assert np.abs(runtime.maps_of(views) - [runtime.maps_of([x])[0] for x in views]).max() < 1e-4


def test_identical_frames_give_the_image_result(video_segmenter):
    still = video_segmenter.predict(scene(0)[0]).probability
    for count, overlap in ((1, 0), (3, 0), (7, 0), (8, 3)):
        results = maps(video_segmenter.predict_sequence([scene(0)[0]] * count, overlap))
        assert len(results) == count
        assert np.abs(results - still).max() < 1e-4
    moving = maps(video_segmenter.predict_sequence([scene(seed)[0] for seed in range(5)]))
    assert np.abs(moving[0] - still).max() > 0.01


def test_an_image_model_runs_frame_by_frame(segmenter, card):
    save_scenes(card, "frame2.png", "frame10.png", "frame11.png")
    results = list(segmenter.predict_video(card, frame_rate=4))
    assert [(x.frame_number, x.time) for x in results] == [(0, 0), (1, 0.25), (2, 0.5)]
    assert np.array_equal(maps(results), maps(segmenter.predict(scene(n)[0]) for n in range(3)))


def test_sampled_frames_keep_their_numbers(segmenter, tmp_path):
    def numbers(path, **options):
        return [result.frame_number for result in segmenter.predict_video(path, **options)]

    even = write_video(tmp_path / "a.mkv", moving_square(20), rate=30)
    assert numbers(even, every_frames=7) == [0, 7, 14]
    assert numbers(even, every_seconds=1 / 6) == [0, 5, 10, 15]
    times = [0, 10, 20, 1500, 1600, 2000]
    uneven = write_video(tmp_path / "b.mp4", moving_square(6), milliseconds=times)
    assert numbers(uneven, every_seconds=1) == [0, 3, 5]


def test_a_dense_video_is_read_at_the_trained_spacing(tmp_path):
    write_weights(tiny_network(frames=3, frame_spacing=0.2), tmp_path / "w.safetensors")
    segmenter = zoomnext.Segmenter(tmp_path / "w.safetensors", "cpu", "torch", "fp32")
    frames = [scene(seed)[0] for seed in range(8)]
    path = write_video(tmp_path / "a.mkv", frames, "ffv1", "bgr0", rate=10)
    dense = maps(segmenter.predict_video(path))
    for lane in (0, 1):
        assert np.array_equal(dense[lane::2], maps(segmenter.predict_sequence(frames[lane::2])))
    assert np.array_equal(dense[::2], maps(segmenter.predict_video(path, every_frames=2)))
    assert difference(dense, maps(segmenter.predict_sequence(frames))).max() > 0.01


def test_wrong_video_arguments_are_refused_at_the_call(video_segmenter, card):
    with pytest.raises(zoomnext.ZoomNextError, match="no pictures"):
        video_segmenter.predict_video(card)
    save_scenes(card, "a.png")
    for options, message in (
        ({"overlap": 5}, "0 to 4"),
        ({"every_frames": 0}, "1 or more"),
        ({"every_seconds": 1}, "no timing"),
        ({"every_frames": 2, "every_seconds": 1}, "not both"),
    ):
        with pytest.raises(zoomnext.ZoomNextError, match=message):
            video_segmenter.predict_video(card, **options)


@pytest.mark.gpu
@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA device")
def test_cuda_agrees_with_the_cpu(video_segmenter, tiny_video_weights):
    frames = [scene(seed)[0] for seed in range(7)]
    on_cuda = zoomnext.Segmenter(tiny_video_weights, "cuda", "torch", "fp32")
    expected = maps(video_segmenter.predict_sequence(frames))
    assert difference(maps(on_cuda.predict_sequence(frames)), expected).mean() < 0.005
