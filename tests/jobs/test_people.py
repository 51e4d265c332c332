"""The bundled models, on sequences that they have not learnt from."""

import shutil

import pytest

from red_cards import images


@pytest.mark.slow
def test_a_dancer_is_withheld_and_a_car_and_a_camel_are_not(shared, run, card, out):
    for part, name in (("test", "camel"), ("train", "car-shadow"), ("train", "dance-twirl")):
        (card / name).mkdir()
        frames = sorted((shared / f"data/video/davis-{part}" / name / "Imgs").iterdir())
        shutil.copyfile(frames[0], card / name / "0.jpg")
    run("predict", card, "--out", out, "--as", "bursts", "--save", "finds", "--format", "events")
    assert [x["detections"][0]["category"] for x in images(out).values()] == ["1", "3", "2"]
    assert sorted(x.name for x in (out / "finds").iterdir()) == ["camel", "car-shadow"]
    assert 'alt="dance-twirl' not in (out / "summary.html").read_text()
