from datetime import timedelta

import numpy as np

from jobs.commands import contents, entries, files_in, save_scenes
from media.made_shots import MIDNIGHT, shot
from tiny import scene


def timed(card, *seconds):
    for second in seconds:
        shot(
            card / f"DCIM/{100 + second % 2}RECNX/{second}.jpg",
            MIDNIGHT + timedelta(seconds=second),
        )
    return card


def test_each_picture_keeps_its_entry_and_names_and_fails_alone(predict, card, out, tmp_path):
    cut = timed(card, 1, 2, 3, 100) / "DCIM/100RECNX/2.jpg"
    cut.write_bytes(cut.read_bytes()[:-900])
    predict(card, "--out", tmp_path / "alone", status=1)
    assert "4 pictures in 2 bursts" in predict(card, "--as", "bursts", status=1)
    assert files_in(out) == files_in(tmp_path / "alone")
    assert entries(out).keys() == entries(tmp_path / "alone").keys()
    assert [name for name, x in entries(out).items() if "failure" in x] == ["DCIM/100RECNX/2.jpg"]
    again = predict(card, "--resume", status=1)
    assert "4 already done" in again
    assert again.count(f"Failed: {cut}: the picture is damaged") == 1


def test_bursts_that_grow_or_join_are_done_again(predict, card, out, tmp_path):
    predict(timed(card, 10, 12, 60, 500), "--as", "bursts")
    assert "2 bursts (--as bursts), 1 already done" in predict(timed(card, 5, 35), "--resume")
    predict(card, "--as", "bursts", "--out", tmp_path / "undisturbed")
    assert contents(out) == contents(tmp_path / "undisturbed")


def test_a_plain_job_that_sees_bursts_says_so(predict, card, tmp_path):
    assert "With --as bursts" in predict(timed(card, 2, 4, 6, 8), "--save", "none")
    photos = save_scenes(tmp_path / "photos", *(f"{n}.png" for n in range(4)))
    assert "With --as bursts" not in predict(photos, "--overwrite")


def test_a_stream_of_pictures_may_refill_one_array(segmenter):
    frames = [scene(seed)[0] for seed in range(9)]

    def camera():
        buffer = np.empty_like(frames[0])
        for frame in frames:
            buffer[:] = frame
            yield buffer

    for predict in (segmenter.predict_burst, segmenter.predict_sequence):
        for result, frame in zip(list(predict(camera())), frames, strict=True):
            assert np.array_equal(result.probability, segmenter.predict(frame).probability)
