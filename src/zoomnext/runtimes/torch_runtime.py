"""The network itself, folded for inference."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np
import torch
from torch import Tensor

from zoomnext.model.folding import fold_for_inference
from zoomnext.model.network import ZoomNeXt
from zoomnext.model.views import Views, batch_views
from zoomnext.runtimes.devices import AUTOCAST_TYPES
from zoomnext.runtimes.interface import Runtime, RuntimeChoice




class TorchRuntime(Runtime):
    def __init__(self, network: ZoomNeXt, choice: RuntimeChoice) -> None:
        self.config, self.preprocessing = network.config, network.preprocessing
        self.choice = choice
        self.batch_size = 1 if choice.device == "cpu" else 8
        self._device = torch.device(choice.device)
        self._network = fold_for_inference(network).to(self._device)

    def run(self, pictures: Sequence[Views]) -> np.ndarray:
        with self._computing():
            return _probability(self._network(*batch_views(pictures, self._device), stills=True))

    def encode(self, frame: Views) -> list[Tensor]:
        with self._computing():
            return self._network.encode(*batch_views([frame], self._device))

    def decode(self, clip: Sequence[list[Tensor]]) -> np.ndarray:
        with self._computing():
            return _probability(
                self._network.decode([torch.cat(x) for x in zip(*clip, strict=True)])
            )

    @contextmanager
    def _computing(self) -> Iterator[None]:
        dtype = AUTOCAST_TYPES.get(self.choice.precision)
        with torch.inference_mode(), torch.autocast(self._device.type, dtype, dtype is not None):
            yield


def _probability(logits: Tensor) -> np.ndarray:
    return logits[:, 0].float().sigmoid().cpu().numpy()
