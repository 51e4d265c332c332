"""Adapters: low-rank changes to an encoder's matrices (LoRA; Hu et al., 2022), as files hold them.

They let a file of a few megabytes describe a trained DINOv2. Reading adds them to the matrices, so
the network that runs has none, and costs no more.
"""

import numpy as np

PREFIX = "adapters."  # then the layer's name in the encoder, and "up" or "down"
_RANK_AXIS = {"up": 1, "down": 0}
Tensors = dict[str, np.ndarray]


def adapters_in(tensors: Tensors) -> Tensors:
    return {key: x for key, x in tensors.items() if key.startswith(PREFIX)}


def add_adapters(tensors: Tensors) -> None:
    """In place. A pair that fits no matrix stays, for the check of the tensors to name."""
    for layer in {key.removeprefix(PREFIX).rpartition(".")[0] for key in adapters_in(tensors)}:
        keys = f"{PREFIX}{layer}.up", f"{PREFIX}{layer}.down", f"encoder.{layer}.weight"
        if not all(key in tensors and tensors[key].ndim == 2 for key in keys):
            continue
        up, down, matrix = (tensors[key] for key in keys)
        if (len(up), up.shape[1], down.shape[1]) == (len(matrix), len(down), matrix.shape[1]):
            matrix += up @ down
            del tensors[keys[0]], tensors[keys[1]]


def joined(earlier: Tensors, tensors: Tensors) -> Tensors:
    """`tensors`, with adapters that make the earlier ones' change as well as their own."""
    both = {
        key: np.concatenate([x, tensors[key]], _RANK_AXIS[key.rpartition(".")[2]])
        for key, x in earlier.items()
        if key in tensors
    }
    return earlier | tensors | both
