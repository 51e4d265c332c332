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

from zoomnext.files import atomic_path
from zoomnext.model.network import ZoomNeXt
from zoomnext.model.views import Views, batch_views

_LAYOUT = b"int8 per channel, 1"
Arrays = dict[str, np.ndarray]


class FeatureCache:
    def __init__(self, folder: Path, network: ZoomNeXt, dtype: torch.dtype | None) -> None:
        """`dtype` is the precision to encode in, if not float32."""
        self.folder, self._network, self._dtype = folder, network, dtype
        digest = hashlib.sha256(
            repr((network.config.encoder, network.config.views, dtype)).encode()
        )
        for tensor in (network.mean, network.deviation, *network.encoder.state_dict().values()):
            digest.update(tensor.cpu().numpy().tobytes())
        self._identity = digest.digest()

    def __getstate__(self) -> dict[str, Path]:
        return {"folder": self.folder}  # loader processes only read

    def add_features(self, views: Views) -> str:
        """Encode the views unless that was done before, and return the entry's key."""
        return self._add(views, lambda: self._encode(views))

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

    def _encode(self, views: Views) -> Arrays:
        device = self._network.mean.device
        with torch.no_grad(), torch.autocast(device.type, self._dtype, self._dtype is not None):
            pyramids = self._network.extract(*batch_views([views], device))
        arrays = {"large": views[-1]}
        for view, levels in enumerate(pyramids):
            for level, feature in enumerate(levels):
                values = feature[0].permute(1, 2, 0).float()  # (H, W, C)
                scale = values.abs().amax((0, 1)).clamp_min(1e-6) / 127
                codes = (values / scale).round().to(torch.int8)
                arrays[f"codes_{view}_{level}"] = codes.contiguous().cpu().numpy()
                arrays[f"scale_{view}_{level}"] = scale.cpu().numpy()
        return arrays

    def _path(self, key: str) -> Path:
        return self.folder / key[:2] / f"{key}.npz"
