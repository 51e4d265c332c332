"""`python -m zoomnext.weights FILE NAME [SHARES]` bundles FILE, less what SHARES has too.

A model that shares nothing has its matrices and kernels rounded to 8 bits.
"""

import sys
from pathlib import Path

from zoomnext.weights.names import BUNDLED
from zoomnext.weights.native import in_bytes, read_description, stored_tensors, write_tensors


def bundle(file: str, name: str, shares: str | None = None) -> None:
    target, tensors = BUNDLED / f"{name}.safetensors", stored_tensors(Path(file))
    tensors = tensors if shares else in_bytes(tensors)
    write_tensors(target, tensors, read_description(Path(file)), shares=shares)
    print(target)


if __name__ == "__main__":
    bundle(*sys.argv[1:])
