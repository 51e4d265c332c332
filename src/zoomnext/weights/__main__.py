"""`python -m zoomnext.weights FILE NAME [SHARES]` bundles FILE, less what SHARES has too."""

import sys
from pathlib import Path

from safetensors.numpy import load_file

from zoomnext.weights.names import BUNDLED
from zoomnext.weights.native import read_description, write_tensors


def bundle(file: str, name: str, shares: str | None = None) -> None:
    target = BUNDLED / f"{name}.safetensors"
    write_tensors(target, load_file(file), read_description(Path(file)), shares=shares)
    print(target)


if __name__ == "__main__":
    bundle(*sys.argv[1:])
