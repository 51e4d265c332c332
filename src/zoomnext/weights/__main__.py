"""`python -m zoomnext.weights FILE NAME [SHARES]` bundles FILE, less what SHARES has too.

A model that shares nothing has its matrices and kernels rounded to float16, which halves the file.
"""

import sys
from pathlib import Path

import numpy as np

from zoomnext.weights.names import BUNDLED
from zoomnext.weights.native import read_description, stored_tensors, write_tensors


def bundle(file: str, name: str, shares: str | None = None) -> None:
    target, tensors = BUNDLED / f"{name}.safetensors", stored_tensors(Path(file))
    if not shares:
        tensors |= {key: x.astype(np.float16) for key, x in tensors.items() if x.ndim in (2, 4)}
    write_tensors(target, tensors, read_description(Path(file)), shares=shares)
    print(target)


if __name__ == "__main__":
    bundle(*sys.argv[1:])
