"""How well `Segmenter.follow` keeps to an animal, from the box round its first mask.

    python benchmarks/following.py SEQUENCE... [--against-predict]

Each SEQUENCE is a folder with `Imgs` and `GT`. The mean IoU is over all of its frames.
"""

import argparse
import time
from pathlib import Path

import numpy as np
from PIL import Image

from zoomnext import Segmenter
from zoomnext.media.frames import frame_files


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sequences", type=Path, nargs="+")
    parser.add_argument("--against-predict", action="store_true", help="time `predict_video` too")
    given, segmenter, means = parser.parse_args(), Segmenter(), []
    segmenter.outline(np.zeros((64, 64, 3), np.uint8), points=[(9, 9)])  # loads the network
    for folder in given.sequences:
        truths = [np.array(Image.open(x).convert("L")) > 127 for x in frame_files(folder / "GT")]
        start = time.process_time()
        results = segmenter.follow(folder / "Imgs", box=Image.fromarray(truths[0]).getbbox())
        masks = [x.mask for x in results]
        seconds = (time.process_time() - start) / len(masks)
        pairs = zip(masks, truths, strict=True)
        means.append(np.mean([((a & b).sum() + 1) / ((a | b).sum() + 1) for a, b in pairs]))
        line = f"{folder.name}: mean IoU {means[-1]:.3f}, {seconds:.2f} CPU s a frame"
        if given.against_predict:
            start = time.process_time()
            count = sum(
                x.mask.ndim > 0 for x in segmenter.predict_video(folder / "Imgs", every_frames=4)
            )
            line += f", {seconds * count / (time.process_time() - start):.2f} times predict's"
        print(line, flush=True)
    print(f"over the {len(means)} sequences: {np.mean(means):.3f}")


if __name__ == "__main__":
    main()
