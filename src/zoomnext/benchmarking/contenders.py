"""The ways of running a model that are compared, and how each is opened."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from zoomnext.errors import ZoomNextError
from zoomnext.model.views import Views, batch_views
from zoomnext.runtimes.interface import Calibration, EncodedFrame, Runtime, RuntimeChoice
from zoomnext.runtimes.onnx_files import write_onnx
from zoomnext.runtimes.onnx_runtime import open_onnx
from zoomnext.runtimes.selection import BACKENDS, open_runtime, precisions_of

BASELINE = "baseline"
PEER = "peer"


def contenders_on(device: str) -> list[str]:
    """Named BACKEND-PRECISION, after the baseline and the peer."""
    if device != "cpu":
        return [BASELINE, *(f"torch-{precision}" for precision in precisions_of(device, "torch"))]
    ours = [f"{backend}-{x}" for backend in BACKENDS for x in precisions_of(device, backend)]
    return [BASELINE, PEER, *ours]


def auto_on(device: str) -> str:
    """What `auto` means for a folder of pictures."""
    return f"{'openvino' if device == 'cpu' else 'torch'}-{precisions_of(device, 'torch')[0]}"


def choose_contenders(device: str, only: str | None) -> list[str]:
    offered = contenders_on(device)
    if only is None:
        return offered
    asked = {auto_on(device) if name == "auto" else name for name in only.replace(",", " ").split()}
    if unknown := asked - set(offered):
        raise ZoomNextError(
            f"--only {', '.join(sorted(unknown))}: this machine's {device} has auto, "
            f"{', '.join(offered)}. Choose from those."
        )
    return [name for name in offered if name in asked or name == BASELINE]


def open_contender(
    name: str, weights: Path, scratch: Path, device: str, streams: int, calibration: Calibration
) -> Runtime:
    if name == BASELINE:
        return Baseline(weights, device)
    if name == PEER:
        return open_onnx(_plain_export(weights, scratch / "peer.onnx"))
    backend, precision = name.split("-")
    return open_runtime(
        weights, device, backend, precision, calibration=calibration, streams=streams
    )


def _plain_export(weights: Path, target: Path) -> Path:
    if not target.exists():
        from zoomnext.model.folding import pin_positions
        from zoomnext.weights.loading import load_model

        network = load_model(weights)
        pin_positions(network)  # their antialiased resize does not export
        write_onnx(network, target)
    return target


class Baseline(Runtime):
    """The network as it is trained: eager, float32 and NCHW, with torch's defaults."""

    def __init__(self, weights: Path, device: str) -> None:
        from zoomnext.weights.loading import load_model

        self._network = load_model(weights).to(device)
        self.config, self.preprocessing = self._network.config, self._network.preprocessing
        self.choice = RuntimeChoice(device, "torch", "fp32")
        self.batch_size = 1 if device == "cpu" else 8

    @torch.no_grad()
    def run(self, pictures: Sequence[Views]) -> np.ndarray:
        return self._network(*self._inputs(pictures), stills=True)[:, 0].sigmoid().cpu().numpy()

    def encode(self, frame: Views) -> EncodedFrame:
        return frame

    @torch.no_grad()
    def decode(self, clip: Sequence[EncodedFrame]) -> np.ndarray:
        return self._network(*self._inputs(clip))[:, 0].sigmoid().cpu().numpy()

    def _inputs(self, pictures: Sequence[Views]) -> list[torch.Tensor]:
        return [view.contiguous() for view in batch_views(pictures, self.choice.device)]
