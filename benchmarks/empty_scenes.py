"""How often a model reports an object in held-out photos, and in strips of their background.

    python benchmarks/empty_scenes.py WEIGHTS DATASET...

WEIGHTS lies in a run's folder, and only that run's held-out photos are used.
The strip is the full-height one on the wider side of the object.
"""

import sys

import numpy as np
from held_out import held_out_pairs

from zoomnext import Segmenter

NARROWEST_STRIP = 0.1  # of the photo's width


def main(weights: str, *datasets: str) -> None:
    segmenter = Segmenter(weights)
    surest: dict[str, list[float]] = {"whole photos": [], "background strips": []}
    for picture, mask in held_out_pairs(weights, datasets):
        left, right = np.flatnonzero((mask > 127).any(0))[[0, -1]]
        strip = max(picture[:, :left], picture[:, right + 1 :], key=lambda x: x.shape[1])
        for confidences, pixels in zip(surest.values(), (picture, strip), strict=True):
            if pixels.shape[1] >= NARROWEST_STRIP * picture.shape[1]:
                objects = segmenter.predict(pixels).objects
                confidences.append(objects[0].confidence if objects else 0)
    for kind, confidences in surest.items():
        reported = np.count_nonzero(confidences)
        print(f"{kind}: an object in {reported} of {len(confidences)}")
    photos, strips = (np.array(confidences) for confidences in surest.values())
    above = (np.sign(photos[:, None] - strips).mean() + 1) / 2
    print(f"a photo's surest find outranks a strip's in {above:.1%} of pairs")


if __name__ == "__main__":
    main(*sys.argv[1:])
