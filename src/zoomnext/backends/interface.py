"""What every backend offers: a model's named stages, behind one method."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from zoomnext.core.architecture import ModelConfig, Preprocessing
from zoomnext.core.stages import MAPS, SEGMENT, VIEW_NAMES
from zoomnext.media.views import Views, make_views
from zoomnext.objects.confidence import Calibration

Rows = Mapping[str, Any]  # by name: an array, or a sequence of its N rows
StageOutputs = dict[str, Any]  # numpy arrays, unless the stage is opaque
Int8Pictures = Callable[[Preprocessing], Sequence[Views]]  # a few typical pictures, for int8


@dataclass(frozen=True)
class BackendChoice:
    """Settled: none of these is "auto"."""

    device: str
    backend: str
    precision: str


class Backend(ABC):
    """Runs the stages that `stages_of(config)` declares."""

    config: ModelConfig
    preprocessing: Preprocessing
    choice: BackendChoice
    calibration: Calibration | None  # the weights' own
    batch_size: int = 1  # how many pictures a call should get
    streams: int = 1  # how many threads should call at once

    def views_of(self, picture: np.ndarray) -> Views:
        """For this backend alone: a GPU's views stay on it."""
        return make_views(picture, self.preprocessing)

    @abstractmethod
    def run(self, stage: str, arrays: Rows) -> StageOutputs:
        """Threads may call it at once. Logits come back as `MAPS`, at the network's own size."""

    def maps_of(self, pictures: Sequence[Views]) -> np.ndarray:
        """(N, H, W) probabilities for separate pictures, which are never read as a clip."""
        maps: np.ndarray = self.run(SEGMENT, by_view(pictures))[MAPS]
        return maps


def by_view(pictures: Sequence[Views]) -> Rows:
    return dict(zip(VIEW_NAMES, zip(*pictures, strict=True), strict=True))


def joined(outputs: Sequence[StageOutputs]) -> Rows:
    """Several calls' outputs as one call's inputs, wherever they lie."""
    return {name: [row for arrays in outputs for row in arrays[name]] for name in outputs[0]}
