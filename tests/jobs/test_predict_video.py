import numpy as np
import pytest

from jobs.commands import entries, files_in, pixels_of, save_scenes
from media.made_files import decoded, difference, moving_square, write_sound, write_video


def test_a_video_gives_frames_an_overlay_and_one_entry(
    predict, card, out, tiny_video_weights, video_segmenter
):
    times = [0, 30, 100, 110, 400, 900, 950]
    path = write_video(card / "v.mov", moving_square(7), milliseconds=times, turn=(-90, False))
    predict(path, "--weights", tiny_video_weights, "--save", "mask,cutout,overlay", "--overlap", 2)
    frames = [f"{kind}/v/{n:06}.png" for kind in ("cutout", "mask") for n in range(7)]
    assert files_in(out) == [*frames, "overlay/v.mp4", "results.json"]
    overlay, entry = decoded(out / "overlay/v.mp4"), entries(out)["v.mov"]
    assert [time for time, _ in overlay] == pytest.approx(np.array(times) / 1000)
    assert entry["frames_processed"] == list(range(7))
    results = video_segmenter.predict_video(path, overlap=2)
    for number, (result, original) in enumerate(zip(results, moving_square(7), strict=True)):
        assert result.mask.shape == (64, 48)
        assert np.array_equal(pixels_of(out / f"mask/v/{number:06}.png"), result.mask * 255)
        assert sum(x["frame_number"] == number for x in entry["detections"]) == len(
            result.individuals
        )
        change = difference(overlay[number][1], np.rot90(original, -1)).mean(2)
        assert np.median(change[result.mask]) > 2 * np.median(change[~result.mask])


def test_sampled_frames_keep_their_numbers_and_times(predict, card, out):
    predict(write_video(card / "v.mp4", moving_square(12)), "--every-seconds", 0.5)
    assert files_in(out / "mask") == ["v/000000.png", "v/000005.png", "v/000010.png"]
    assert [time for time, _ in decoded(out / "overlay/v.mp4")] == [0, 0.5, 1]
    entry = entries(out)["v.mp4"]
    assert (entry["frame_rate"], entry["frames_processed"]) == (10, [0, 5, 10])


def test_bad_videos_fail_alone_and_a_truncated_one_keeps_its_frames(predict, card, out):
    whole = write_video(card / "cut.avi", moving_square(30), "mjpeg", "yuvj420p").read_bytes()
    (card / "cut.avi").write_bytes(whole[: len(whole) * 2 // 3])
    (card / "empty.mp4").touch()
    write_sound(card / "sound.mp4")
    write_video(card / "whole.mp4", moving_square(2))
    message = predict(card, status=1)
    assert "2 failed; 1 read only in part" in message
    listed = entries(out)
    kept = listed["cut.avi"]["frames_processed"]
    assert (
        10 < len(kept) == len(files_in(out / "mask/cut")) == len(decoded(out / "overlay/cut.mp4"))
    )
    assert "cut short" in listed["cut.avi"]["warning"]
    for name in ("empty.mp4", "sound.mp4"):
        assert listed[name]["detections"] is None
        assert (listed[name]["frame_rate"], listed[name]["frames_processed"]) == (-1, [])
    assert files_in(out / "overlay") == ["cut.mp4", "whole.mp4"]


def test_folders_as_sequences(predict, card, out, tiny_video_weights, video_segmenter):
    names = ["a/frame1.png", "a/frame2.png", "a/frame10.png"]
    save_scenes(card, *names, "b/frame1.png")
    (card / "a/frame3.png").touch()
    options = ["--weights", tiny_video_weights, "--as", "video", "--frame-rate", 2]
    assert "2 frame folders (--as video)" in predict(card, *options, status=1)
    assert "empty" in entries(out)["a/frame3.png"]["failure"]
    assert files_in(out / "overlay") == ["a.mp4", "b.mp4"]
    assert [time for time, _ in decoded(out / "overlay/a.mp4")] == [0, 0.5, 1.5]
    results = video_segmenter.predict_sequence([card / name for name in names])
    for name, result in zip(names, results, strict=True):
        assert np.array_equal(pixels_of(out / "mask" / name), result.mask * 255)
    predict(card / "b", *options, "--overwrite")
    assert files_in(out) == ["mask/frame1.png", "overlay/b.mp4", "results.json"]


def test_frame_folders_of_one_name_are_told_apart_by_their_parents(predict, card, out):
    save_scenes(card, "east/frames/a.png", "west/frames/a.png")
    predict(card / "east/frames", card / "west/frames", "--as", "video")
    assert files_in(out / "overlay") == ["east/frames.mp4", "west/frames.mp4"]


def test_pictures_given_to_a_video_model_are_not_a_clip(
    predict, card, out, tiny_video_weights, video_segmenter
):
    save_scenes(card, *(f"{n}.png" for n in range(5)))
    predict(card, "--weights", tiny_video_weights, "--save", "probability")
    alone = video_segmenter.predict(card / "2.png").probability * 255
    assert difference(pixels_of(out / "probability/2.png"), alone).max() < 0.51


def test_only_finds_leaves_nothing_of_an_empty_video(predict, card, out):
    predict(write_video(card / "v.mp4", moving_square(3)), "--only-finds", "--threshold", 1)
    assert files_in(out) == ["results.json"]
    assert entries(out)["v.mp4"]["detections"] == []
