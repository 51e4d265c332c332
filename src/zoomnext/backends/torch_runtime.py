"""The network itself, folded for inference."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np
import torch
from torch import Tensor

from zoomnext.backends.interface import Backend, BackendChoice
from zoomnext.core.console import warn
from zoomnext.core.errors import ZoomNextError
from zoomnext.export.folding import fold_for_inference
from zoomnext.media.views import Views
from zoomnext.model.inputs import AUTOCAST_TYPES, batch_views
from zoomnext.model.network import ZoomNeXt


class TorchBackend(Backend):
    def __init__(self, network: ZoomNeXt, choice: BackendChoice) -> None:
        self.config, self.preprocessing = network.config, network.preprocessing
        self.choice = choice
        self.batch_size = 1 if choice.device == "cpu" else 8
        self._device = torch.device(choice.device)
        with self._explaining_memory():
            self._network = fold_for_inference(network).to(self._device)

    def run(self, pictures: Sequence[Views]) -> np.ndarray:
        maps: list[np.ndarray] = []
        while batch := pictures[len(maps) : len(maps) + self.batch_size]:
            with self._computing():
                try:
                    maps.extend(_probability(self._logits(batch)))
                    continue
                except torch.OutOfMemoryError:
                    if len(batch) == 1:
                        raise
            # Outside the handler, whose traceback holds on to the failed batch's tensors.
            self._shrink(len(batch) // 2)
        return np.stack(maps)

    def encode(self, frame: Views) -> list[Tensor]:
        with self._computing():
            return self._network.encode(*self._inputs([frame]))

    def decode(self, clip: Sequence[list[Tensor]]) -> np.ndarray:
        with self._computing():
            return _probability(
                self._network.decode([torch.cat(x) for x in zip(*clip, strict=True)])
            )

    def _inputs(self, pictures: Sequence[Views]) -> list[Tensor]:
        return batch_views(pictures, self._device)

    def _logits(self, pictures: Sequence[Views]) -> Tensor:
        return self._network(*self._inputs(pictures), stills=True)

    def _shrink(self, batch_size: int) -> None:
        self.batch_size = batch_size
        warn(f"{self.choice.device} ran out of memory. Going on with batches of {batch_size}.")

    @contextmanager
    def _computing(self) -> Iterator[None]:
        dtype = AUTOCAST_TYPES.get(self.choice.precision)
        # A CUDA graph must not point into autocast's cache, which is freed when the block ends.
        autocast = torch.autocast(self._device.type, dtype, dtype is not None, cache_enabled=False)
        with self._explaining_memory(), torch.inference_mode(), autocast:
            yield

    @contextmanager
    def _explaining_memory(self) -> Iterator[None]:
        try:
            yield
        except torch.OutOfMemoryError as error:
            raise ZoomNextError(
                f"{self.choice.device} has too little free memory for this model. Close what else "
                "uses it, or run with --device cpu."
            ) from error


def _probability(logits: Tensor) -> np.ndarray:
    return logits[:, 0].float().sigmoid().cpu().numpy()
