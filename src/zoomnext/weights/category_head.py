"""The file of the head that tells animals, people and vehicles apart: one linear layer."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from safetensors import safe_open
from safetensors.numpy import save

from zoomnext.core.errors import ZoomNextError
from zoomnext.core.files import atomic_path

BUNDLED_HEAD = Path(__file__).parent / "heads" / "categories.safetensors"
FORMAT_VERSION = 1


@dataclass(frozen=True, eq=False)
class CategoryHead:
    embedder: str  # the name of the one whose vectors it reads
    weight: np.ndarray  # (3, D): animal, person, vehicle
    bias: np.ndarray

    def probabilities(self, embeddings: np.ndarray) -> np.ndarray:
        """(N, 3), from (N, D). An embedding may be the mean of several."""
        vectors = np.asarray(embeddings, np.float32)
        lengths = np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-6)
        logits = vectors @ self.weight.T / lengths + self.bias
        odds: np.ndarray = np.exp(logits - logits.max(1, keepdims=True))
        return odds / odds.sum(1, keepdims=True)


def read_category_head(path: Path = BUNDLED_HEAD) -> CategoryHead:
    with safe_open(path, "np") as file:
        metadata = file.metadata()
        if (version := int(metadata["format_version"])) > FORMAT_VERSION:
            raise ZoomNextError(
                f"{path}: its format version is {version}, and this zoomnext reads up to "
                f"{FORMAT_VERSION}. Upgrade zoomnext."
            )
        return CategoryHead(
            metadata["embedder"], file.get_tensor("weight"), file.get_tensor("bias")
        )


def write_category_head(head: CategoryHead, path: Path) -> None:
    tensors = {"weight": head.weight, "bias": head.bias}
    tensors = {key: np.ascontiguousarray(x, np.float32) for key, x in tensors.items()}
    metadata = {"format_version": str(FORMAT_VERSION), "embedder": head.embedder}
    with atomic_path(path, durable=True) as partial:
        partial.write_bytes(save(tensors, metadata))
