"""The photos that a run held out, for the benchmarks that score on them."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from zoomnext.labels.dataset import LabelledFrame
from zoomnext.labels.reader import read_datasets
from zoomnext.training.examples import Pair, read_pair
from zoomnext.training.holdout import bundled_split


def held_out_pairs(weights: str, datasets: tuple[str, ...]) -> Iterator[Pair]:
    """`weights` lies in the run's folder."""
    held_out = json.loads(Path(weights).with_name("record.json").read_bytes())["held_out"]
    names = {Path(path).name for path in held_out}
    for path in datasets:
        for frame in read_datasets(Path(path))[0].labelled:
            if frame.picture.name in names:
                yield read_pair(frame)


def held_out_frames(datasets: Sequence[str]) -> list[LabelledFrame]:
    """Without the run: what the bundled models' recipes hold out of these sets."""
    return [x.frames[0] for x in bundled_split([*map(Path, datasets)])[1]]
