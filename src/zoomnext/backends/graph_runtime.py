"""What converted models have in common: the names in their graphs, and how they are called.

A graph takes `small`, `main` and `large` as (N, side, side, 3) uint8 and gives `logits`. A video
model's also gives `encoded_0`, `encoded_1`, ..., where it is cut in two so that clips share frames.
These names are part of the exported formats.
"""

from collections.abc import Callable, Sequence

import numpy as np
import torch

from zoomnext.backends.interface import Backend, BackendChoice
from zoomnext.media.views import Views
from zoomnext.weights.native import Description

VIEW_NAMES = ("small", "main", "large")
LOGITS = "logits"
ENCODED_PREFIX = "encoded_"
Arrays = dict[str, np.ndarray]
Stage = Callable[[Arrays], Arrays]  # threads may call it at once


class GraphBackend(Backend):
    """`stages` is an image model's whole graph, or a video model's two halves."""

    def __init__(
        self, description: Description, choice: BackendChoice, stages: Sequence[Stage], streams: int
    ) -> None:
        self.config, self.preprocessing = description.model, description.preprocessing
        self.choice, self.streams = choice, streams
        self._stages = stages

    def run(self, pictures: Sequence[Views]) -> np.ndarray:
        # A clip of identical frames has no motion, and gives the still's result.
        frames = self.config.frames
        return np.stack([self.decode([self.encode(views)] * frames)[0] for views in pictures])

    def encode(self, frame: Views) -> Arrays:
        return self._stages[0](graph_inputs([frame]))

    def decode(self, clip: Sequence[Arrays]) -> np.ndarray:
        return torch.from_numpy(self.logits(clip)[:, 0]).sigmoid().numpy()

    def logits(self, clip: Sequence[Arrays]) -> np.ndarray:
        arrays = {name: np.concatenate([frame[name] for frame in clip]) for name in clip[0]}
        for stage in self._stages[1:]:
            arrays = stage(arrays)
        return arrays[LOGITS]


def graph_inputs(pictures: Sequence[Views]) -> Arrays:
    return dict(zip(VIEW_NAMES, map(np.stack, zip(*pictures, strict=True)), strict=True))


def usage_of(description: Description) -> str:
    """For someone who has the exported file and not this package."""
    sides = zip(VIEW_NAMES, description.preprocessing.sides, strict=True)
    resize = {
        "bicubic": "Pillow's bicubic filter",
        "bilinear": "bilinear interpolation without antialiasing, as OpenCV's INTER_LINEAR",
    }[description.preprocessing.resize]
    frames = description.model.frames
    return (
        f"Inputs: {', '.join(f'{name} (N, {side}, {side}, 3)' for name, side in sides)}; uint8, "
        f"RGB. Resize each from the whole upright picture with {resize}. Do not normalise. "
        + (f"Every {frames} pictures in a row are one clip. " if frames > 1 else "")
        + f"Output: {LOGITS} (N, 1, H, W). Take the sigmoid, then resize it to the picture."
    )
