"""torch on an NVIDIA GPU, where copies and a thousand small launches would set the pace."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import cast

import numpy as np
import torch
from torch import Tensor

from zoomnext.backends.interface import BackendChoice
from zoomnext.backends.torch_runtime import TorchBackend
from zoomnext.core.console import warn
from zoomnext.media.views import Views
from zoomnext.model.inputs import to_input, views_on_device
from zoomnext.model.network import ZoomNeXt

_BATCHES_BEFORE_RECORDING = 3  # a short job would not gain the recording back
_MOST_PIXELS_UPLOADED = 25_000_000  # 300 MB as floats, in each reading thread


class CudaBackend(TorchBackend):
    """Pictures travel as bytes and are resized there, and full batches replay one CUDA graph."""

    def __init__(self, network: ZoomNeXt, choice: BackendChoice) -> None:
        super().__init__(network, choice)
        self._one_caller = threading.Lock()  # a recording has one set of inputs and outputs
        self._full_batches = 0
        self._recording: _Recording | None = None

    def views_of(self, picture: np.ndarray) -> Views:
        if picture.shape[0] * picture.shape[1] <= _MOST_PIXELS_UPLOADED:
            with suppress(torch.OutOfMemoryError), torch.cuda.device(self._device):
                views = views_on_device(self._uploaded(picture), self.preprocessing)
                return cast(Views, tuple(views))
        return super().views_of(picture)

    def _uploaded(self, pixels: np.ndarray | Tensor) -> Tensor:
        if isinstance(pixels, Tensor):
            return pixels
        # torch reuses pinned blocks, and only once the copies from them are done.
        pinned = torch.empty(pixels.shape, dtype=torch.uint8, pin_memory=True)
        pinned.numpy()[:] = pixels
        return pinned.to(self._device, non_blocking=True)

    def _batched(self, pictures: Sequence[Views]) -> list[Tensor]:
        return [torch.stack([*map(self._uploaded, x)]) for x in zip(*pictures, strict=True)]

    def _inputs(self, pictures: Sequence[Views]) -> list[Tensor]:
        return [to_input(view) for view in self._batched(pictures)]

    def _logits(self, pictures: Sequence[Views]) -> Tensor:
        if len(pictures) < self.batch_size:
            return super()._logits(pictures)
        self._full_batches += 1
        if self._full_batches == _BATCHES_BEFORE_RECORDING:
            try:
                self._recording = _Recording(self._network, self._batched(pictures))
            except RuntimeError as error:
                warn(f"Going on without a CUDA graph ({str(error).splitlines()[0]}).")
        if self._recording is None:
            return super()._logits(pictures)
        return self._recording.replay(self._batched(pictures))

    def _shrink(self, batch_size: int) -> None:
        super()._shrink(batch_size)
        self._recording, self._full_batches = None, 0
        torch.cuda.empty_cache()

    @contextmanager
    def _computing(self) -> Iterator[None]:
        # cuDNN's default, TF32, would make fp32 a 10-bit mantissa.
        cudnn = torch.backends.cudnn.flags(enabled=True, allow_tf32=False)
        with self._one_caller, torch.cuda.device(self._device), cudnn, super()._computing():
            yield


class _Recording:
    def __init__(self, network: ZoomNeXt, views: list[Tensor]) -> None:
        self._views = views
        # Libraries set up their workspaces on first use of a stream, which cannot be recorded.
        stream = torch.cuda.Stream()
        stream.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(stream):
            network(*map(to_input, self._views), stills=True)
        self._graph = torch.cuda.CUDAGraph()
        with torch.cuda.graph(self._graph, stream=stream, capture_error_mode="thread_local"):
            self._logits = network(*map(to_input, self._views), stills=True)

    def replay(self, views: list[Tensor]) -> Tensor:
        """The next replay overwrites the result."""
        for recorded, view in zip(self._views, views, strict=True):
            recorded.copy_(view)
        self._graph.replay()
        return self._logits
