"""The frozen network's work on each picture, done once and kept on disk for the head."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import IO

import numpy as np
import torch
from PIL import Image
from torch import Tensor

from zoomnext.core.architecture import ZOOMS
from zoomnext.media.views import make_views
from zoomnext.model.network import ZoomNeXt
from zoomnext.model.view_tensors import to_input
from zoomnext.training.feature_cache import FeatureCache
from zoomnext.training.presence.scenes import AnimalBoxes, Scene

_CELLS_A_PICTURE = 64  # that the projections are fitted on


@dataclass(frozen=True)
class DiskArray:
    """An array that waits in a scratch file, so that memory does not grow with the data."""

    file: IO[bytes]
    start: int
    shape: tuple[int, ...]

    @classmethod
    def of(cls, values: Tensor, file: IO[bytes]) -> "DiskArray":
        start = file.seek(0, 2)
        file.write(values.to("cpu", torch.float16).numpy().tobytes())
        return cls(file, start, tuple(values.shape))

    def read(self) -> Tensor:
        values = torch.empty(self.shape, dtype=torch.float16)
        self.file.seek(self.start)
        self.file.readinto(values.numpy().data)  # type: ignore[attr-defined]
        return values.float()


@dataclass(frozen=True)
class EncodedPicture:
    """One picture, as the head and the calibration need it."""

    animals: AnimalBoxes
    signature: DiskArray | None  # (H, W, C); None for a model without a presence head
    body: np.ndarray | None  # (H, W): the scene's, at the signature's size
    map: DiskArray | None = None  # of a held-out picture


class Sampler:
    def __init__(self, network: ZoomNeXt, cache: FeatureCache | None, file: IO[bytes]) -> None:
        self._network, self._cache, self._file = network, cache, file
        self._zooms = [ZOOMS.index(zoom) for zoom in network.config.views]

    @torch.no_grad()
    def sample(self, scene: Scene, *, staged: bool = False) -> EncodedPicture:
        """For training. A `staged` scene is a view already."""
        views = (scene.pixels,) * len(ZOOMS) if staged else self._views(scene)
        return self._signed(scene, self._levels(views[self._zooms[-1]]), views[-1])

    @torch.no_grad()
    def held_out(self, scene: Scene) -> EncodedPicture:
        network, views = self._network, self._views(scene)
        pyramids = [self._levels(views[zoom]) for zoom in self._zooms]
        values = DiskArray.of(self._map(pyramids, views[-1]), self._file)
        if network.presence is None:
            return EncodedPicture(scene.animals, None, None, values)
        return self._signed(scene, pyramids[-1], views[-1], values)

    @torch.no_grad()
    def map_of(self, scene: Scene) -> np.ndarray:
        views = self._views(scene)
        pyramids = [self._levels(views[zoom]) for zoom in self._zooms]
        return self._map(pyramids, views[-1]).cpu().numpy()

    @torch.no_grad()
    def fit_projections(self, scenes: Iterable[Scene]) -> None:
        """Principal components of staged scenes' cells, as many on animals as anywhere."""
        assert self._network.presence is not None
        random = np.random.default_rng(0)
        picked = []
        for scene in scenes:
            sources = self._sources(self._levels(scene.pixels))
            picked.append([_some_cells(source, scene.body, random) for source in sources])
        for cells, projection in zip(
            zip(*picked, strict=True), self._network.presence.projections, strict=True
        ):
            assert isinstance(projection, torch.nn.Conv2d)
            assert projection.bias is not None
            values = torch.cat(cells)
            variances, directions = torch.linalg.eigh(torch.cov(values.T))
            wanted = len(projection.weight)  # a narrow encoder has fewer
            scale = variances[-wanted:].mean().clamp_min(1e-12).sqrt()
            matrix = directions[:, -wanted:].flip(1).T / scale
            projection.weight[: len(matrix), :, 0, 0] = matrix
            projection.bias[: len(matrix)] = -matrix @ values.mean(0)

    def _map(self, pyramids: list[list[Tensor]], large: np.ndarray) -> Tensor:
        merged = self._network.merge(self._network.compress(pyramids), self._input(large))
        return self._network.decode(merged, stills=True)[0, 0].sigmoid()

    def _signed(
        self, scene: Scene, levels: list[Tensor], large: np.ndarray, values: DiskArray | None = None
    ) -> EncodedPicture:
        assert self._network.presence is not None
        signature = self._network.presence.signature(self._sources(levels), self._input(large))[0]
        body = _shrunk(scene.body, signature.shape[:2])
        return EncodedPicture(scene.animals, DiskArray.of(signature, self._file), body, values)

    def _views(self, scene: Scene) -> tuple[np.ndarray, ...]:
        return make_views(scene.pixels, self._network.preprocessing)

    def _sources(self, levels: list[Tensor]) -> list[Tensor]:
        return [*levels[-2:], self._network.compression[-1](levels[-1])]

    def _levels(self, view: np.ndarray) -> list[Tensor]:
        if self._cache is None:
            return self._network.extract_view(self._input(view))
        return self._cache.levels(view)

    def _input(self, view: np.ndarray) -> Tensor:
        return to_input(torch.tensor(view[None], device=self._network.mean.device))


def _shrunk(body: np.ndarray, shape: Sequence[int]) -> np.ndarray:
    image = Image.fromarray(body.astype(np.float32))
    return np.array(image.resize((shape[1], shape[0]), Image.Resampling.BOX))


def _some_cells(source: Tensor, body: np.ndarray, random: np.random.Generator) -> Tensor:
    odds = _shrunk(body, source.shape[-2:]).ravel().astype(np.float64)
    odds = odds / (odds.sum() + 1e-3) + 1 / len(odds)
    places = random.choice(len(odds), _CELLS_A_PICTURE, p=odds / odds.sum())
    return source[0].flatten(1).T[places].cpu()
