"""The photos that a run held out, for the benchmarks that score on them."""

import json
from collections.abc import Iterator
from pathlib import Path

from zoomnext.labels.reader import read_datasets
from zoomnext.training.examples import Pair, read_pair


def held_out_pairs(weights: str, datasets: tuple[str, ...]) -> Iterator[Pair]:
    """`weights` lies in the run's folder."""
    held_out = json.loads(Path(weights).with_name("record.json").read_bytes())["held_out"]
    names = {Path(path).name for path in held_out}
    for path in datasets:
        for frame in read_datasets(Path(path))[0].labelled:
            if frame.picture.name in names:
                yield read_pair(frame)
