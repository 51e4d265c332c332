"""Maps of two objects that cross, one of which is hidden for three frames."""

import numpy as np
from scipy import ndimage

from made_results import result_of
from zoomnext.objects.tracks import tracked

SIDE = 96


def crossing(seed, frames=24):
    """(frames, 2, SIDE, SIDE) bool: what shows of each. They may look alike, and curve a little."""
    random = np.random.default_rng(seed)
    ys, xs = np.mgrid[:SIDE, :SIDE] / SIDE
    meeting, heading = random.uniform(0.4, 0.6, 2), random.uniform(0, 2 * np.pi)
    headings = heading, heading + random.uniform(np.pi / 3, 5 * np.pi / 3)
    radii = random.uniform(0.05, 0.09, 2) * random.choice([1, 1, 0.8, 1.2], (2, 1))
    shown = np.zeros((frames, 2, SIDE, SIDE), bool)
    for index, angle in enumerate(headings):
        speed, bend = random.uniform(0.5, 0.75), random.uniform(-0.3, 0.3)
        for frame, time in enumerate(np.linspace(-0.5, 0.5, frames)):
            course = np.array([np.cos(angle + bend * time), np.sin(angle + bend * time)])
            x, y = meeting + speed * time * course + random.normal(0, 0.004, 2)
            shown[frame, index] = (
                np.hypot((xs - x) / radii[index, 0], (ys - y) / radii[index, 1]) < 1
            )
    start = random.integers(3, frames - 6)
    shown[start : start + 3, 1] = False
    shown[:, 1] &= ~shown[:, 0]
    return shown


def changed_tracks(shown, frame_rate):
    """How many of the two had more than one number, in the frames where they stand apart."""
    results = (
        result_of(
            ndimage.gaussian_filter(np.float32(pair.any(0)), 0.7),
            time=number / frame_rate if frame_rate else None,
        )
        for number, pair in enumerate(shown)
    )
    numbers = [set(), set()]
    for pair, result in zip(shown, tracked(results), strict=True):
        if not (ndimage.binary_dilation(pair[0], iterations=2) & pair[1]).any() and pair[1].any():
            for own, mask in zip(numbers, pair, strict=True):
                own.add(max(result.individuals, key=lambda x: (x.mask & mask).sum()).track)
    return sum(len(own) != 1 or numbers[0] == numbers[1] for own in numbers)
