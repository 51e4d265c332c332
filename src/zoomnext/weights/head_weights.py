"""The small files beside the models: networks for prompts, cues and edges, and int8's ranges."""

from pathlib import Path

import numpy as np
from safetensors.numpy import save

from zoomnext.core.files import atomic_path
from zoomnext.weights.adapters import Tensors
from zoomnext.weights.native import in_bytes, read_tensors, stored_tensors

# `small` as it was released, which will never change.
BASE_WEIGHTS = Path(__file__).parent / "bundled" / "small-1.safetensors"
PROMPT_WEIGHTS = Path(__file__).parent / "heads" / "prompt.safetensors"
CUE_WEIGHTS = PROMPT_WEIGHTS.with_name("cues.safetensors")
EDGE_WEIGHTS = PROMPT_WEIGHTS.with_name("edges.safetensors")
SCREEN_RANGES = PROMPT_WEIGHTS.with_name("screen-ranges.safetensors")
EMBEDDING_RANGES = PROMPT_WEIGHTS.with_name("embedding-ranges.safetensors")


def write_head(path: Path, tensors: Tensors, *, rounded: bool = True) -> None:
    """`rounded` to 8 bits."""
    stored = {
        key: x.copy(order="C") for key, x in (in_bytes(tensors) if rounded else tensors).items()
    }
    with atomic_path(path, durable=True) as partial:
        partial.write_bytes(save(stored, {"base": BASE_WEIGHTS.stem}))


def base_tensors() -> Tensors:
    return {f"base.{key}": x for key, x in read_tensors(BASE_WEIGHTS).items()}


def prompt_tensors() -> Tensors:
    """The whole network's, in float32."""
    return base_tensors() | stored_tensors(PROMPT_WEIGHTS)


def cue_tensors() -> Tensors:
    return stored_tensors(CUE_WEIGHTS)


def edge_tensors() -> Tensors:
    return stored_tensors(EDGE_WEIGHTS)


def read_ranges(path: Path) -> list[np.ndarray]:
    """In the order of the layers."""
    return [x for _, x in sorted(stored_tensors(path).items())]
