import numpy as np

from zoomnext.objects.box_outline import look_at_box, outline_in_box
from zoomnext.objects.prediction import Prediction


def test_the_close_up_lands_where_it_was_taken_from():
    animal = np.zeros((300, 400), bool)
    animal[100:200, 40:140] = np.tri(100)  # lopsided, so that a mirror left in would show
    picture, box = np.dstack([animal[::2, ::2] * np.uint8(255)] * 3), (40, 100, 140, 200)
    close_up = look_at_box(picture, box, (400, 300), lambda crop: crop[..., 0] / np.float32(255))
    unsure = Prediction(np.full((30, 30), 0.3, np.float32), (400, 300))
    assert (outline_in_box(box, unsure, close_up) != np.tri(100)).mean() < 0.03


def test_any_box_gets_an_outline_that_comes_near_its_sides():
    random = np.random.default_rng(0)
    for _ in range(30):
        (left, right), (top, bottom) = (np.sort(random.choice(x, 2, False)) for x in (41, 31))
        values = random.random((8, 8), np.float32) * random.choice([0, 0.01, 1])
        outline = outline_in_box((left, top, right, bottom), Prediction(values, (40, 30)), None)
        assert outline.shape == (bottom - top, right - left)
        for side in (outline, outline[::-1], outline.T, outline.T[::-1]):
            assert side[: len(side) // 5 + 1].any()
