"""`python -m zoomnext.training.edges DATA... --out FILE` trains the edge network."""

import argparse
from pathlib import Path

import torch

from zoomnext.backends.selection import open_backend
from zoomnext.model.checkpoints import as_arrays
from zoomnext.model.edge_network import EdgeNetwork
from zoomnext.training.edges.examples import cached_examples
from zoomnext.training.edges.trainer import train
from zoomnext.training.holdout import bundled_split
from zoomnext.weights.head_weights import write_head

_OUTLINER = "tiny-1"  # its outlines of its training photos are as rough as others' of new ones


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, nargs="+", help="sets of photos with masks")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument(
        "--cache", type=Path, required=True, help="for the outlines; use another for other DATA"
    )
    parser.add_argument("--steps", type=int, default=5000)
    given = parser.parse_args()
    frames = [frame for x in bundled_split(given.data)[0] for frame in x.frames if frame.label]
    model = open_backend(_OUTLINER, workload=len(frames), streams=1)
    if not (examples := cached_examples(frames, model, given.cache)):
        parser.error(f"{_OUTLINER} outlines none of these objects, so there are no edges to mend")
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    train(network := EdgeNetwork(), examples, given.steps)
    write_head(given.out, as_arrays(network.state_dict()))


if __name__ == "__main__":
    main()
