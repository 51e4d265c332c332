"""The network itself, folded for inference. The only module of its room that imports torch."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import partial
from typing import cast

import numpy as np
import torch
from torch import Tensor

from zoomnext.backends.interface import Backend, BackendChoice, Rows, StageOutputs
from zoomnext.core.console import warn
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.stages import (
    BOX,
    CLICKS,
    CROP_SIDE,
    CROPS,
    CUES,
    EMBEDDING_ENCODER,
    EMBEDDINGS,
    HINTS,
    KEYS,
    LOGITS,
    MAPS,
    PIXELS,
    ROUGH,
    SEGMENT,
    TEXTURES,
    VIEW,
    VIEW_NAMES,
    stages_of,
)
from zoomnext.export.folding import fold_embedding, fold_for_inference, fold_prompt
from zoomnext.media.views import Views
from zoomnext.model.cue_network import load_cue_network
from zoomnext.model.edge_network import load_edge_network
from zoomnext.model.embedding_network import load_embedding_network
from zoomnext.model.network import ZoomNeXt
from zoomnext.model.network_stages import Tensors, run_stage
from zoomnext.model.prompt_network import load_prompt_network
from zoomnext.model.view_tensors import AUTOCAST_TYPES, to_input, views_on_device

_GPU_BATCH = 8
_ONE_CALLER = threading.Lock()
_BATCHES_BEFORE_RECORDING = 3  # a short job would not gain the recording back
_MOST_PIXELS_UPLOADED = 25_000_000  # 300 MB as floats, in each reading thread


class TorchBackend(Backend):
    def __init__(self, network: ZoomNeXt, choice: BackendChoice) -> None:
        self.config, self.preprocessing = network.config, network.preprocessing
        self.choice, self.calibration = choice, network.calibration
        self.batch_size = 1 if choice.device == "cpu" else _GPU_BATCH
        self._device, self._stages = torch.device(choice.device), stages_of(self.config)
        with _gpu_turn(self._device), _explaining_memory(self._device):
            self._network = fold_for_inference(network).to(self._device)

    def run(self, stage: str, arrays: Rows) -> StageOutputs:
        if self._stages[stage].together or self._stages[stage].opaque:
            with self._computing():
                outputs = self._outputs(stage, self._inputs(arrays))
                return outputs if self._stages[stage].opaque else as_arrays(outputs)
        batches = list(self._in_batches(stage, arrays))
        return {name: np.concatenate([batch[name] for batch in batches]) for name in batches[0]}

    def _in_batches(self, stage: str, arrays: Rows) -> Iterator[StageOutputs]:
        done, count = 0, len(next(iter(arrays.values())))
        while size := min(self.batch_size, count - done):
            batch = {name: rows[done : done + size] for name, rows in arrays.items()}
            outputs = None
            with self._computing():
                try:
                    outputs = as_arrays(self._outputs(stage, self._inputs(batch)))
                except RuntimeError as error:
                    if size == 1 or not _is_out_of_memory(error):
                        raise
            if outputs is None:
                # Outside the handler, whose traceback holds on to the failed batch's tensors.
                self._shrink(size // 2)
            else:
                done += size
                yield outputs

    def _inputs(self, arrays: Rows) -> Tensors:
        return {name: stacked(rows).to(self._device) for name, rows in arrays.items()}

    def _outputs(self, stage: str, inputs: Tensors) -> Tensors:
        scaled = {name: to_input(x) if name in VIEW_NAMES else x for name, x in inputs.items()}
        return run_stage(self._network, stage, scaled)

    def _shrink(self, batch_size: int) -> None:
        self.batch_size = batch_size
        warn(f"{self.choice.device} ran out of memory. Going on with batches of {batch_size}.")

    @contextmanager
    def _computing(self) -> Iterator[None]:
        with _computing(self._device, AUTOCAST_TYPES.get(self.choice.precision)):
            yield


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

    def _inputs(self, arrays: Rows) -> Tensors:
        return {
            name: torch.stack([*map(self._uploaded, rows)])
            if name in VIEW_NAMES
            else stacked(rows).to(self._device)
            for name, rows in arrays.items()
        }

    def _outputs(self, stage: str, inputs: Tensors) -> Tensors:
        eager = partial(super()._outputs, stage)
        if stage != SEGMENT or len(inputs[VIEW_NAMES[0]]) < self.batch_size:
            return eager(inputs)
        self._full_batches += 1
        if self._full_batches == _BATCHES_BEFORE_RECORDING:
            try:
                self._recording = _Recording(eager, inputs)
            except RuntimeError as error:
                warn(f"Going on without a CUDA graph ({str(error).splitlines()[0]}).")
        return eager(inputs) if self._recording is None else self._recording.replay(inputs)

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


class TorchEmbedding:
    """The stage that embeds crops, on a GPU."""

    def __init__(self, device: str, precision: str) -> None:
        self._device, self._dtype = torch.device(device), AUTOCAST_TYPES.get(precision)
        network = fold_embedding(load_embedding_network(EMBEDDING_ENCODER, CROP_SIDE))
        with _gpu_turn(self._device), _explaining_memory(self._device):
            self._network = network.to(self._device)

    def __call__(self, arrays: Rows) -> StageOutputs:
        with _computing(self._device, self._dtype):
            batches = stacked(arrays[CROPS]).split(_GPU_BATCH)
            embeddings = torch.cat([self._network(x.to(self._device)) for x in batches])
            return as_arrays({EMBEDDINGS: embeddings})


class TorchEdges:
    """The stage that draws a find's edges, on a GPU."""

    def __init__(self, device: str, precision: str) -> None:
        self._device, self._dtype = torch.device(device), AUTOCAST_TYPES.get(precision)
        with _gpu_turn(self._device), _explaining_memory(self._device):
            self._network = load_edge_network().to(self._device)

    def __call__(self, arrays: Rows) -> StageOutputs:
        with _computing(self._device, self._dtype):
            given = (torch.tensor(arrays[x], device=self._device) for x in (PIXELS, ROUGH))
            return {LOGITS: self._network(*given).float().cpu().numpy()}


class TorchPrompts:
    """The stages that outline from a prompt, on a GPU. The features stay on it."""

    def __init__(self, device: str, precision: str) -> None:
        self._device, self._dtype = torch.device(device), AUTOCAST_TYPES.get(precision)
        network = fold_prompt(load_prompt_network())
        with _gpu_turn(self._device), _explaining_memory(self._device):
            self._network = network.to(self._device)
            self._cue_network = load_cue_network().to(self._device)

    def encode(self, arrays: Rows) -> StageOutputs:
        with _computing(self._device, self._dtype):
            encoded = self._network.encode(torch.tensor(arrays[VIEW], device=self._device))
            return {**encoded, **as_arrays({x: encoded[x] for x in (KEYS, TEXTURES)})}

    def prompt(self, arrays: Rows) -> StageOutputs:
        with _computing(self._device, self._dtype):
            given = {name: torch.as_tensor(x, device=self._device) for name, x in arrays.items()}
            outputs = self._network.prompt(given, given[BOX], given[CLICKS], given[HINTS])
            return {name: x.float().cpu().numpy() for name, x in outputs.items()}

    def weigh(self, arrays: Rows) -> StageOutputs:
        with _computing(self._device, self._dtype):
            outputs = self._cue_network(torch.as_tensor(arrays[CUES], device=self._device))
            return {name: x.float().cpu().numpy() for name, x in outputs.items()}


class _Recording:
    def __init__(self, compute: Callable[[Tensors], Tensors], inputs: Tensors) -> None:
        self._inputs = inputs
        # Libraries set up their workspaces on first use of a stream, which cannot be recorded.
        stream = torch.cuda.Stream()
        stream.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(stream):
            compute(inputs)
        self._graph = torch.cuda.CUDAGraph()
        with torch.cuda.graph(self._graph, stream=stream, capture_error_mode="thread_local"):
            self._outputs = compute(inputs)

    def replay(self, inputs: Tensors) -> Tensors:
        """The next replay overwrites the result."""
        for name, recorded in self._inputs.items():
            recorded.copy_(inputs[name])
        self._graph.replay()
        return self._outputs


@contextmanager
def _computing(device: torch.device, dtype: torch.dtype | None) -> Iterator[None]:
    # A CUDA graph must not point into autocast's cache, which is freed when the block ends.
    autocast = torch.autocast(device.type, dtype, dtype is not None, cache_enabled=False)
    with _gpu_turn(device), _explaining_memory(device), torch.inference_mode(), autocast:
        yield


def _gpu_turn(device: torch.device) -> AbstractContextManager[object]:
    """MPS can abort the process when threads call it at once, for whichever network.

    And a CUDA graph has one set of inputs and outputs.
    """
    return nullcontext() if str(device) == "cpu" else _ONE_CALLER


@contextmanager
def _explaining_memory(device: torch.device) -> Iterator[None]:
    try:
        yield
    except RuntimeError as error:
        if not _is_out_of_memory(error):
            raise
        raise ZoomNextError(
            f"{device} has too little free memory for this model. Close what else uses it, or run "
            "with --device cpu."
        ) from error


def _is_out_of_memory(error: RuntimeError) -> bool:
    """MPS raises a plain RuntimeError."""
    return isinstance(error, torch.OutOfMemoryError) or "MPS backend out of memory" in str(error)


def stacked(rows: Sequence[np.ndarray] | Sequence[Tensor]) -> Tensor:
    if not isinstance(rows[0], Tensor):
        return torch.from_numpy(np.stack(rows))
    # An encoded frame's (C, H, W) maps stay channels-last, which stacking them as they are loses.
    return torch.stack([cast(Tensor, row).movedim(0, -1) for row in rows]).movedim(-1, 1)


def as_arrays(outputs: Tensors) -> StageOutputs:
    floats = {name: x.float() for name, x in outputs.items()}
    if LOGITS in floats:
        floats[MAPS] = floats.pop(LOGITS)[:, 0].sigmoid()
    return {name: x.cpu().numpy() for name, x in floats.items()}
