"""Small animals in made 4K scenes: how many are outlined, the false alarms, and the cost.

    python benchmarks/large_scenes.py [--seed N] [--weights W] DATASET...

The scenes are made of the photos that the bundled models' training left out of these sets. The
seed places each photo in its scene. The time is from a JPEG file to the individuals.
"""

import argparse
import tempfile
import time
from collections import Counter
from pathlib import Path

from held_out import held_out_frames
from made_scenes import make_scene
from PIL import Image

import zoomnext
from zoomnext.training.examples import read_pair


def main(weights: str, datasets: list[str], seed: int) -> None:
    segmenter = zoomnext.Segmenter(weights, workload=100)
    totals, count = {"off": Counter(), "auto": Counter()}, 0
    with tempfile.TemporaryDirectory() as folder:
        full, empty = Path(folder, "full.jpg"), Path(folder, "empty.jpg")
        for number, frame in enumerate(held_out_frames(datasets)):
            if not (scene := make_scene(*read_pair(frame), seed=1000 * seed + number)):
                continue
            Image.fromarray(scene.picture).save(full, quality=92)
            Image.fromarray(scene.empty).save(empty, quality=92)
            if not count:
                segmenter.predict(full, tiles=2)  # opens the scout
            count += 1
            for tiles, total in totals.items():
                start = time.process_time()
                animals, alarms = (
                    segmenter.predict(x, tiles=tiles).individuals for x in (full, empty)
                )
                total["seconds"] += time.process_time() - start
                masks = (animal.mask for animal in animals)
                overlaps = [(x & scene.mask).sum() / (x | scene.mask).sum() for x in masks]
                total["outlined"] += max(overlaps, default=0) >= 0.5
                total["first"] += bool(overlaps) and overlaps[0] >= 0.5
                total["alarms"] += bool(alarms)
    for tiles, total in totals.items():
        print(
            f"--tiles {tiles}, {count} scenes: {total['outlined']} outlined ({total['first']} by "
            f"the most confident find), {total['alarms']} empty ones with a find, "
            f"{total['seconds'] / totals['off']['seconds']:.2f}x CPU"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("datasets", nargs="+")
    parser.add_argument("--weights", default="small")
    parser.add_argument("--seed", type=int, default=0)
    main(**vars(parser.parse_args()))
