"""`python -m zoomnext.weights.averaging FIRST SECOND OUT` writes the mean of two models' weights.

Fine-tunes of one model lie close enough for their mean to beat both (Wortsman et al., 2022).
"""

import sys
from dataclasses import replace
from pathlib import Path

from zoomnext.core.errors import ZoomNextError
from zoomnext.weights.adapters import Tensors, adapters_in, joined
from zoomnext.weights.names import locate_weights
from zoomnext.weights.native import read_description, stored_tensors, write_tensors


def average(first: str, second: str, out: str) -> None:
    """A presence head that only `first` has is kept. The calibration must be fitted anew."""
    paths = [*map(locate_weights, (first, second))]
    one, other = map(read_description, paths)
    mine, theirs = map(stored_tensors, paths)
    shared = theirs.keys() - adapters_in(theirs).keys()
    if one.hub_encoder != other.hub_encoder or any(
        key not in mine or mine[key].shape != theirs[key].shape for key in shared
    ):
        raise ZoomNextError(f"{first} and {second} are not fine-tunes of one model.")
    means = {key: (mine[key] + theirs[key]) / 2 for key in shared}
    adapters = joined(_halved(adapters_in(mine)), _halved(adapters_in(theirs)))
    write_tensors(Path(out), mine | means | adapters, replace(one, calibration=None))


def _halved(adapters: Tensors) -> Tensors:
    """Their change is a product, so only one of its factors is halved."""
    return {key: x / 2 if key.endswith(".up") else x for key, x in adapters.items()}


if __name__ == "__main__":
    average(*sys.argv[1:])
