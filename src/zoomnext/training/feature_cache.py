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
from torch import Tensor

from zoomnext.core.architecture import ZOOMS
from zoomnext.core.files import atomic_path, cache_folder
from zoomnext.core.recipe import Recipe
from zoomnext.media.views import Views
from zoomnext.model.encoders import Dinov2Encoder
from zoomnext.model.network import ZoomNeXt
from zoomnext.model.view_tensors import AUTOCAST_TYPES
from zoomnext.training.view_encoder import ViewEncoder

_LAYOUT = b"int8 per channel, 2"
Arrays = dict[str, np.ndarray]


class Keys(NamedTuple):
    """One picture's entries."""

    features: tuple[str, ...]  # per view
    pixels: str


class FeatureCache:
    def __init__(
        self, folder: Path, network: ZoomNeXt, dtype: torch.dtype | None, *, fine_only: bool = False
    ) -> None:
        """`dtype` is the precision to encode in, if not float32.

        `fine_only` is for a DINOv2 whose later blocks learn: their input stands for their level.
        """
        self.folder, self._network, self._encoder = folder, network, ViewEncoder(network, dtype)
        self._fine_only = fine_only
        digest = hashlib.sha256(repr((network.config.encoder, dtype)).encode())
        if fine_only:
            digest.update(b"fine only")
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
        """Holds "large", "mask", and "codes_LEVEL_VIEW" with their "scale_LEVEL_VIEW".

        With `fine_only`, "tokens_VIEW" stands in place of the coarse level's codes.
        """
        return self._read(keys.pixels) | {
            f"{name}_{view}": array
            for view, key in enumerate(keys.features)
            for name, array in self._read(key).items()
        }

    def levels(self, view: np.ndarray) -> list[Tensor]:
        """What the network's `extract_view` gives for one view, but for the cache's rounding."""
        arrays = self._entry((view,), partial(self._encode, view))[1]
        tensors = {
            key: torch.from_numpy(x).to(self._network.mean.device) for key, x in arrays.items()
        }
        return [
            tensors[f"codes_{x}"].float().mul_(tensors[f"scale_{x}"])[None].permute(0, 3, 1, 2)
            for x in range(len(arrays) // 2)
        ]

    def _read(self, key: str) -> Arrays:
        with np.load(self._path(key)) as entry:
            return dict(entry)

    def _add(self, sources: tuple[np.ndarray, ...], compute: Callable[[], Arrays]) -> str:
        return self._entry(sources, compute)[0]

    def _entry(
        self, sources: tuple[np.ndarray, ...], compute: Callable[[], Arrays]
    ) -> tuple[str, Arrays]:
        digest = hashlib.sha256(_LAYOUT + self._identity)
        for source in sources:
            digest.update(repr(source.shape).encode() + source.tobytes())
        key = digest.hexdigest()
        try:
            arrays = self._read(key)  # checks the archive's checksums
        except (OSError, ValueError, EOFError, zipfile.BadZipFile):
            arrays = compute()
            with atomic_path(self._path(key)) as unfinished:
                np.savez(unfinished, allow_pickle=False, **arrays)
        return key, arrays

    def _encode(self, view: np.ndarray) -> Arrays:
        if not self._fine_only:
            return _in_bytes(self._encoder(view))
        fine, tokens = self._encoder.fine_level(view)
        unscaled = np.ones(self._network.encoder.channels[1], np.float32)  # for channel dropout
        return _in_bytes([fine]) | {"tokens": tokens.half().cpu().numpy(), "scale_1": unscaled}

    def _path(self, key: str) -> Path:
        return self.folder / key[:2] / f"{key}.npz"


def _in_bytes(levels: list[Tensor]) -> Arrays:
    arrays = {}
    for level, values in enumerate(levels):
        scale = values.abs().amax((0, 1)).clamp_min(1e-6) / 127
        codes = (values / scale).round().to(torch.int8)
        arrays[f"codes_{level}"] = codes.contiguous().cpu().numpy()
        arrays[f"scale_{level}"] = scale.cpu().numpy()
    return arrays


def cache_for(
    network: ZoomNeXt, recipe: Recipe, precision: str, *, fine_only: bool = False
) -> FeatureCache | None:
    """None for an encoder that learns whole."""
    if recipe.freeze != "all":
        return None
    network.pin_positions()
    dtype = AUTOCAST_TYPES.get(precision)
    return FeatureCache(cache_folder("features"), network, dtype, fine_only=fine_only)


def outline_cache(network: ZoomNeXt, recipe: Recipe, precision: str) -> FeatureCache | None:
    """Of what stays the same while the outlines learn, if that is a whole level or more."""
    if not recipe.trains_encoder:
        return cache_for(network, recipe, precision)
    encoder = network.encoder
    if isinstance(encoder, Dinov2Encoder) and 0 < recipe.adapter_blocks <= encoder.coarse_blocks:
        return cache_for(network, recipe, precision, fine_only=True)
    return None
