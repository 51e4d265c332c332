"""The network itself, folded for inference. The only module of its room that imports torch."""

import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from typing import TypeVar, cast

import numpy as np
import torch
from torch import Tensor

from zoomnext.backends.interface import Backend, BackendChoice
from zoomnext.core.console import warn
from zoomnext.core.errors import ZoomNextError
from zoomnext.export.folding import fold_for_inference
from zoomnext.media.views import Views
from zoomnext.model.network import ZoomNeXt
from zoomnext.model.view_tensors import AUTOCAST_TYPES, batch_views, to_input, views_on_device

Answer = TypeVar("Answer")
_BATCHES_BEFORE_RECORDING = 3  # a short job would not gain the recording back
_MOST_PIXELS_UPLOADED = 25_000_000  # 300 MB as floats, in each reading thread


class TorchBackend(Backend):
    def __init__(self, network: ZoomNeXt, choice: BackendChoice) -> None:
        self.config, self.preprocessing = network.config, network.preprocessing
        self.choice, self.calibration = choice, network.calibration
        self.batch_size = 1 if choice.device == "cpu" else 8
        self._device = torch.device(choice.device)
        # MPS can abort the process when threads call it at once, and a CUDA graph has one set of
        # inputs and outputs.
        self._one_caller: AbstractContextManager[object] = (
            nullcontext() if choice.device == "cpu" else threading.Lock()
        )
        with self._explaining_memory():
            self._network = fold_for_inference(network).to(self._device)

    def run(self, pictures: Sequence[Views]) -> np.ndarray:
        return np.stack(self._in_batches(lambda batch: _probability(self._logits(batch)), pictures))

    def run_with_signatures(self, pictures: Sequence[Views]) -> tuple[np.ndarray, np.ndarray]:
        def run(batch: Sequence[Views]) -> Iterable[tuple[np.ndarray, np.ndarray]]:
            logits, signatures = self._network.logits_and_signatures(*self._inputs(batch))
            return zip(_probability(logits), signatures.float().cpu().numpy(), strict=True)

        maps, signatures = zip(*self._in_batches(run, pictures), strict=True)
        return np.stack(maps), np.stack(signatures)

    def compare(self, signatures: np.ndarray) -> np.ndarray:
        assert self._network.presence is not None
        with self._computing():
            logits = self._network.presence(torch.from_numpy(signatures).to(self._device))
            return cast(np.ndarray, logits.float().cpu().numpy())

    def _in_batches(
        self, run: Callable[[Sequence[Views]], Iterable[Answer]], pictures: Sequence[Views]
    ) -> list[Answer]:
        answers: list[Answer] = []
        while batch := pictures[len(answers) : len(answers) + self.batch_size]:
            with self._computing():
                try:
                    answers.extend(run(batch))
                    continue
                except RuntimeError as error:
                    if len(batch) == 1 or not _is_out_of_memory(error):
                        raise
            # Outside the handler, whose traceback holds on to the failed batch's tensors.
            self._shrink(len(batch) // 2)
        return answers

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
        with self._one_caller, self._explaining_memory(), torch.inference_mode(), autocast:
            yield

    @contextmanager
    def _explaining_memory(self) -> Iterator[None]:
        try:
            yield
        except RuntimeError as error:
            if not _is_out_of_memory(error):
                raise
            raise ZoomNextError(
                f"{self.choice.device} has too little free memory for this model. Close what else "
                "uses it, or run with --device cpu."
            ) from error


class CudaBackend(TorchBackend):
    """On an NVIDIA GPU, copies and a thousand small launches would set the pace.

    So pictures travel as bytes and are resized there, and full batches replay one CUDA graph.
    """

    def __init__(self, network: ZoomNeXt, choice: BackendChoice) -> None:
        super().__init__(network, choice)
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
        with torch.cuda.device(self._device), cudnn, super()._computing():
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


def _is_out_of_memory(error: RuntimeError) -> bool:
    """MPS raises a plain RuntimeError."""
    return isinstance(error, torch.OutOfMemoryError) or "MPS backend out of memory" in str(error)


def _probability(logits: Tensor) -> np.ndarray:
    return logits[:, 0].float().sigmoid().cpu().numpy()
