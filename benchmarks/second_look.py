"""What zooming gains and costs on ordinary photos, by the object's size.

    python benchmarks/second_look.py [--held-out] [--second-look] [--weights W] DATASET...

`--held-out` takes only the photos that the bundled models' training left out of these sets.
"""

import argparse
import time
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import numpy as np
from held_out import held_out_frames

from zoomnext.backends.selection import open_backend
from zoomnext.labels.reader import read_datasets
from zoomnext.metrics import ScoreAverage, score_map
from zoomnext.metrics.levels import to_levels
from zoomnext.objects.cut import Cut
from zoomnext.objects.measurements import feret_diameters
from zoomnext.objects.result import Result
from zoomnext.predict.pipeline import Pipeline
from zoomnext.predict.reading import Reading
from zoomnext.predict.zoom import Zoom, look_closer
from zoomnext.weights.names import identify_weights

LARGEST_SHARES = (0.02, 0.05, 0.1, 1)


def main(weights: str, datasets: list[str], held_out: bool, second_look: bool) -> None:
    backend = open_backend(weights, workload=100, streams=1)
    zoom = Zoom.of(backend, identify_weights(weights)[1], "auto", second_look)
    if zoom.scout:
        zoom.scout.backend()
    if held_out:
        frames = held_out_frames(datasets)
    else:
        frames = [x for path in datasets for x in read_datasets(Path(path))[0].labelled]
    groups = defaultdict(list)
    for frame in frames:
        times = [time.process_time()]
        reading = Reading(frame.picture)
        ((_, first),) = Pipeline(backend).stills([(None, reading)])
        times.append(time.process_time())
        closer = replace(first, close_ups=look_closer(backend, zoom, first, reading.pixels))
        times.append(time.process_time())
        mask, row = frame.truth(first.size).mask, []
        for prediction, seconds in zip((first, closer), times[1:], strict=True):
            start, result = time.process_time(), Result(prediction, Cut())
            length = result.individuals[0].length if result.individuals else 0
            seconds += time.process_time() - start - times[0]
            scores = score_map(to_levels(result.probability, mask.shape), mask)
            row.append((scores, abs(length / feret_diameters(mask > 127)[0] - 1), seconds))
        groups[next(x for x in LARGEST_SHARES if mask.mean() / 255 <= x)].append(row)
    for share in sorted(groups):
        report(f"objects up to {share:.0%}", groups[share])
    report("all", [row for rows in groups.values() for row in rows])


def report(name: str, rows: list) -> None:
    figures = []
    for column in zip(*rows, strict=True):
        scores, errors, seconds = zip(*column, strict=True)
        average = ScoreAverage()
        for number, picture in enumerate(scores):
            average.add(picture, number)
        figures.append(average.mean().metrics | {"length": np.median(errors), "time": sum(seconds)})
    off, on = figures
    changes = (f"{x} {off[x]:.4f} to {on[x]:.4f}" for x in ("s_measure", "weighted_f", "length"))
    print(f"{name}, {len(rows)} photos: {', '.join(changes)}, {on['time'] / off['time']:.2f}x CPU")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("datasets", nargs="+")
    parser.add_argument("--weights", default="small")
    parser.add_argument("--held-out", action="store_true")
    parser.add_argument("--second-look", action="store_true")
    main(**vars(parser.parse_args()))
