"""A frozen encoder's features on disk, so that each picture is encoded once.

An entry's name is the hash of all that it was computed from, so none can be stale. Memory stays
bounded because entries are read when needed: the system's file cache keeps those that fit.
"""

import hashlib
import zipfile
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from zoomnext.files import atomic_path
from zoomnext.model.views import Views

_LAYOUT = b"int8 per channel, 1"
Arrays = dict[str, np.ndarray]


class FeatureCache:
    def __init__(self, folder: Path, encoder_identity: str) -> None:
        self.folder = folder
        self._identity = encoder_identity.encode()

    def add_features(self, views: Views, encode: Callable[[], list[list[Tensor]]]) -> str:
        """Store the features, [view][level] of (1, C, H, W), unless present. Returns their key."""

        def quantise() -> Arrays:
            arrays = {"large": views[-1]}
            for view, levels in enumerate(encode()):
                for level, feature in enumerate(levels):
                    values = feature[0].permute(1, 2, 0).float()
                    scale = values.abs().amax((0, 1)).clamp_min(1e-6) / 127
                    codes = (values / scale).round().to(torch.int8)
                    arrays[f"codes_{view}_{level}"] = codes.contiguous().cpu().numpy()
                    arrays[f"scale_{view}_{level}"] = scale.cpu().numpy()
            return arrays

        return self._add(views, quantise)

    def add_mask(self, mask: np.ndarray) -> str:
        return self._add((mask,), lambda: {"mask": mask})

    def read(self, key: str) -> Arrays:
        with np.load(self._path(key)) as entry:
            return dict(entry)

    def _add(self, sources: tuple[np.ndarray, ...], compute: Callable[[], Arrays]) -> str:
        digest = hashlib.sha256(_LAYOUT + self._identity)
        for source in sources:
            digest.update(repr(source.shape).encode() + source.tobytes())
        key = digest.hexdigest()
        try:
            self.read(key)  # checks the archive's checksums
        except (OSError, ValueError, EOFError, zipfile.BadZipFile):
            with atomic_path(self._path(key)) as partial:
                np.savez(partial, allow_pickle=False, **compute())
        return key

    def _path(self, key: str) -> Path:
        return self.folder / key[:2] / f"{key}.npz"
