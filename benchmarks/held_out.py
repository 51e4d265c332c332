"""The photos that a run held out, for the benchmarks that score on them."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from zoomnext.labels.dataset import LabelledFrame
from zoomnext.labels.reader import read_datasets
from zoomnext.training.examples import Pair, read_pair
from zoomnext.training.holdout import find_twins, hold_out, summarise


def held_out_pairs(weights: str, datasets: tuple[str, ...]) -> Iterator[Pair]:
    """`weights` lies in the run's folder."""
    held_out = json.loads(Path(weights).with_name("record.json").read_bytes())["held_out"]
    names = {Path(path).name for path in held_out}
    for path in datasets:
        for frame in read_datasets(Path(path))[0].labelled:
            if frame.picture.name in names:
                yield read_pair(frame)


def held_out_frames(datasets: Sequence[str], share: float = 0.08) -> list[LabelledFrame]:
    """Without the run: what the bundled models' recipes hold out of these sets."""
    sequences = [x for path in datasets for x in read_datasets(Path(path))[0].sequences]
    facts = summarise([frame for x in sequences for frame in x.frames])
    return [x.frames[0] for x in hold_out(sequences, find_twins(facts), share)[1]]
