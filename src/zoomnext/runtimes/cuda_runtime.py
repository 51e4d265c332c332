"""torch on an NVIDIA GPU, where copies and a thousand small launches would set the pace."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np
import torch
from torch import Tensor

from zoomnext.console import warn
from zoomnext.model.network import ZoomNeXt
from zoomnext.model.views import Views, to_input
from zoomnext.runtimes.interface import RuntimeChoice
from zoomnext.runtimes.torch_runtime import TorchRuntime

_BATCHES_BEFORE_RECORDING = 3  # a short job would not gain the recording back


class CudaRuntime(TorchRuntime):
    """Views travel as bytes from pinned memory, and full batches replay one CUDA graph."""

    def __init__(self, network: ZoomNeXt, choice: RuntimeChoice) -> None:
        super().__init__(network, choice)
        self._one_caller = threading.Lock()  # a recording has one set of inputs and outputs
        self._full_batches = 0
        self._recording: _Recording | None = None

    def _inputs(self, pictures: Sequence[Views]) -> list[Tensor]:
        return [to_input(view.to(self._device, non_blocking=True)) for view in _pinned(pictures)]

    def _logits(self, pictures: Sequence[Views]) -> Tensor:
        if len(pictures) < self.batch_size:
            return super()._logits(pictures)
        self._full_batches += 1
        if self._full_batches == _BATCHES_BEFORE_RECORDING:
            try:
                self._recording = _Recording(self._network, _pinned(pictures), self._device)
            except RuntimeError as error:
                warn(f"Going on without a CUDA graph ({str(error).splitlines()[0]}).")
        if self._recording is None:
            return super()._logits(pictures)
        return self._recording.replay(_pinned(pictures))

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
    def __init__(self, network: ZoomNeXt, views: list[Tensor], device: torch.device) -> None:
        self._views = [view.to(device) for view in views]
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
            recorded.copy_(view, non_blocking=True)
        self._graph.replay()
        return self._logits


def _pinned(pictures: Sequence[Views]) -> list[Tensor]:
    """torch reuses pinned blocks, and only once the copies from them are done."""
    batches = []
    for views in zip(*pictures, strict=True):
        batch = torch.empty(len(views), *views[0].shape, dtype=torch.uint8, pin_memory=True)
        np.stack(views, out=batch.numpy())
        batches.append(batch)
    return batches
