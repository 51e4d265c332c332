import numpy as np
import pytest

from zoomnext.training.twins import twin_pairs


@pytest.mark.parametrize("count", [300, 3000])
@pytest.mark.parametrize("one_camera", [False, True])
def test_planted_twins_are_found_and_no_others(count, one_camera):
    random = np.random.default_rng(count)
    thumbnails = random.integers(0, 256, (count, 2, 256)).astype(float)
    if one_camera:
        thumbnails[:, 0] = thumbnails[0, 0] + random.normal(0, 10, (count, 256))
    planted = np.sort(random.permutation(count)[:120].reshape(-1, 2))
    (similar, saved_again), (same, relabelled) = planted[:40].T, planted[40:].T
    thumbnails[saved_again] = thumbnails[similar] + random.normal(0, 15, (40, 2, 256))
    thumbnails[relabelled, 0] = thumbnails[same, 0]
    assert twin_pairs(thumbnails) == sorted(map(tuple, planted.tolist()))
