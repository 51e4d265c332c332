"""How well `Segmenter.outline` follows from a true box and from clicks, and what a prompt costs.

    python benchmarks/box_outlines.py DATA... [--held-out] [--every N]

A photo's box is the one round its whole mask. The first click is at the mask's deepest point, and
each further one at the deepest point of the last outline's errors.
"""

import argparse
import time
from pathlib import Path

import numpy as np
from held_out import held_out_frames
from PIL import Image
from scipy import ndimage

from zoomnext import Segmenter
from zoomnext.labels.reader import read_datasets
from zoomnext.training.examples import read_pair

CLICKS = 3


def iou(found: np.ndarray, truth: np.ndarray) -> float:
    return float((found & truth).sum() / (found | truth).sum())


def deepest(*regions: np.ndarray) -> tuple[int, int]:
    depth = sum(ndimage.distance_transform_edt(np.pad(x, 1))[1:-1, 1:-1] for x in regions)
    y, x = np.unravel_index(np.argmax(depth), regions[0].shape)
    return int(x), int(y)


def scored(segmenter: Segmenter, picture: np.ndarray, truth: np.ndarray) -> list[tuple[float, ...]]:
    """The IoU and the CPU seconds of each click, and then of the box."""

    def outlined(**prompt: object) -> np.ndarray:
        start = time.process_time()
        mask = segmenter.outline(picture, **prompt).mask
        scores.append((iou(mask, truth), time.process_time() - start))
        return mask

    scores, on, off, found = [], [], [], np.zeros_like(truth)
    for _ in range(CLICKS):
        x, y = deepest(truth & ~found, found & ~truth)
        (on if truth[y, x] else off).append((x, y))
        found = outlined(points=on, not_points=off)
    outlined(box=Image.fromarray(truth).getbbox())
    return scores


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="+")
    parser.add_argument("--held-out", action="store_true", help="only what training leaves out")
    parser.add_argument("--every", type=int, default=1)
    given, segmenter = parser.parse_args(), Segmenter()
    if given.held_out:
        frames = held_out_frames(given.data)
    else:
        frames = [x for path in given.data for x in read_datasets(Path(path))[0].labelled]
    segmenter.outline(np.zeros((64, 64, 3), np.uint8), points=[(9, 9)])  # loads the network
    pairs = map(read_pair, frames[:: given.every])
    table = np.array([scored(segmenter, picture, mask > 127) for picture, mask in pairs])
    ious, seconds = table.transpose(2, 1, 0)
    names = [*(f"click {number + 1}" for number in range(CLICKS)), "box"]
    for name, own, times in zip(names, ious, seconds, strict=True):
        shares = times / seconds[0]
        print(
            f"{name}: mean IoU {own.mean():.3f} ± {own.std() / len(own) ** 0.5:.3f}, "
            f"{times.mean():.2f} CPU s; median {np.median(shares):.1%} of the first, and under a "
            f"tenth for {(shares < 0.1).sum()} of {len(shares)}"
        )


if __name__ == "__main__":
    main()
