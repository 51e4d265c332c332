"""A frozen encoder's features on disk, so that each picture is encoded once.

An entry's name is the hash of all that it was computed from, so none can be stale. Memory stays
bounded because entries are read when needed: the system's file cache keeps those that fit.
"""

import hashlib
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch

from zoomnext.core.architecture import ZOOMS
from zoomnext.core.files import atomic_path
from zoomnext.media.views import Views
from zoomnext.model.inputs import to_input
from zoomnext.model.network import ZoomNeXt

_LAYOUT = b"int8 per channel, 2"
Arrays = dict[str, np.ndarray]


class Keys(NamedTuple):
    """One picture's entries."""

    features: tuple[str, ...]  # per view
    pixels: str


class FeatureCache:
    def __init__(self, folder: Path, network: ZoomNeXt, dtype: torch.dtype | None) -> None:
        """`dtype` is the precision to encode in, if not float32."""
        self.folder, self._network, self._dtype = folder, network, dtype
        digest = hashlib.sha256(repr((network.config.encoder, dtype)).encode())
        for tensor in (network.mean, network.deviation, *network.encoder.state_dict().values()):
            digest.update(tensor.cpu().numpy().tobytes())
        self._identity = digest.digest()

    def __getstate__(self) -> dict[str, Path]:
        return {"folder": self.folder}  # loader processes only read

    def add(self, views: Views, mask: np.ndarray) -> Keys:
        """Encode what was not encoded before. Models with other views share what they can."""
        used = [views[ZOOMS.index(zoom)] for zoom in self._network.config.views]
        return Keys(
            tuple(self._add((view,), partial(self._encode, view)) for view in used),
            self._add((views[-1], mask), lambda: {"large": views[-1], "mask": mask}),
        )

    def read(self, keys: Keys) -> Arrays:
        """Holds "large", "mask", and "codes_LEVEL_VIEW" with their "scale_LEVEL_VIEW"."""
        return self._read(keys.pixels) | {
            f"{name}_{view}": array
            for view, key in enumerate(keys.features)
            for name, array in self._read(key).items()
        }

    def _read(self, key: str) -> Arrays:
        with np.load(self._path(key)) as entry:
            return dict(entry)

    def _add(self, sources: tuple[np.ndarray, ...], compute: Callable[[], Arrays]) -> str:
        digest = hashlib.sha256(_LAYOUT + self._identity)
        for source in sources:
            digest.update(repr(source.shape).encode() + source.tobytes())
        key = digest.hexdigest()
        try:
            self._read(key)  # checks the archive's checksums
        except (OSError, ValueError, EOFError, zipfile.BadZipFile):
            with atomic_path(self._path(key)) as unfinished:
                np.savez(unfinished, allow_pickle=False, **compute())
        return key

    def _encode(self, view: np.ndarray) -> Arrays:
        network, device = self._network, self._network.mean.device
        with torch.no_grad(), torch.autocast(device.type, self._dtype, self._dtype is not None):
            levels = network.extract_view(to_input(torch.from_numpy(view[None]).to(device)))
        arrays = {}
        for level, feature in enumerate(levels):
            values = feature[0].permute(1, 2, 0).float()  # (H, W, C)
            scale = values.abs().amax((0, 1)).clamp_min(1e-6) / 127
            codes = (values / scale).round().to(torch.int8)
            arrays[f"codes_{level}"] = codes.contiguous().cpu().numpy()
            arrays[f"scale_{level}"] = scale.cpu().numpy()
        return arrays

    def _path(self, key: str) -> Path:
        return self.folder / key[:2] / f"{key}.npz"
