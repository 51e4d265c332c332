"""A frozen encoder, run on one view at a time in the fastest way that the device has."""

import copy
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property

import numpy as np
import torch
from torch import Tensor, nn

from zoomnext.backends.openvino_backend import compile_for_once, openvino_precisions
from zoomnext.export.graph_layout import Arrays
from zoomnext.export.tracing import openvino_encoder_graph
from zoomnext.model.encoders import Dinov2Encoder, is_dinov2
from zoomnext.model.network import ZoomNeXt
from zoomnext.model.view_tensors import to_input

# In bf16, OpenVINO runs DINOv2-large in little more than half of torch's time. Converting takes
# seconds for each view's size, which a short fine-tune on a narrow encoder should not wait for.
_WORTH_CONVERTING = ("dinov2-base", "dinov2-large")


class ViewEncoder:
    def __init__(self, network: ZoomNeXt, dtype: torch.dtype | None) -> None:
        """`dtype` is the precision to encode in, if not float32."""
        self._network, self._dtype = network, dtype
        self._compiled: dict[int, Callable[[Arrays], Arrays]] = {}  # by the view's side

    def __call__(self, view: np.ndarray) -> list[Tensor]:
        """From (side, side, 3) uint8 to an (H, W, C) map for each level."""
        return self._in_openvino(view) if self._converts else self._in_torch(view)

    def fine_level(self, view: np.ndarray) -> tuple[Tensor, Tensor]:
        """A DINOv2's, as an (H, W, C) map, with its last block's tokens."""
        network = self._rounded
        assert isinstance(network.encoder, Dinov2Encoder)
        with self._as_input(view) as given:
            fine, tokens = network.encoder.fine_level(network.normalised(given))
        return _as_map(fine), tokens[0]

    @cached_property
    def _converts(self) -> bool:
        return (
            self._network.config.encoder in _WORTH_CONVERTING
            and self._network.mean.device.type == "cpu"
            and self._dtype == torch.bfloat16
            and "bf16" in openvino_precisions()
        )

    def _in_openvino(self, view: np.ndarray) -> list[Tensor]:
        if (side := len(view)) not in self._compiled:
            graph = openvino_encoder_graph(self._network, side)
            self._compiled[side] = compile_for_once(graph, "bf16")
        levels = self._compiled[side]({"view": view[None]})
        return [torch.from_numpy(level[0]) for level in levels.values()]

    @cached_property
    def _rounded(self) -> ZoomNeXt:
        """Autocast would round a frozen transformer's matrices anew for every view."""
        if self._dtype is None or not is_dinov2(self._network.config.encoder):
            return self._network
        network = copy.deepcopy(self._network)
        for layer in network.encoder.modules():
            if isinstance(layer, nn.Linear):
                layer.to(self._dtype)
        return network

    def _in_torch(self, view: np.ndarray) -> list[Tensor]:
        network = self._rounded
        with self._as_input(view) as given:
            return [_as_map(level) for level in network.extract_view(given)]

    @contextmanager
    def _as_input(self, view: np.ndarray) -> Iterator[Tensor]:
        device = self._network.mean.device
        with torch.no_grad(), torch.autocast(device.type, self._dtype, self._dtype is not None):
            yield to_input(torch.tensor(view[None], device=device))


def _as_map(level: Tensor) -> Tensor:
    return level[0].permute(1, 2, 0).float()
