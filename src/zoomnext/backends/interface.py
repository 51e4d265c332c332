"""What every backend offers: views in, probabilities out."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from zoomnext.core.architecture import ModelConfig, Preprocessing
from zoomnext.media.views import Views, make_views
from zoomnext.objects.confidence import Calibration

EncodedFrame = Any  # only the backend that made it can read it
Int8Pictures = Callable[[Preprocessing], Sequence[Views]]  # a few typical pictures, for int8


@dataclass(frozen=True)
class BackendChoice:
    """Settled: none of these is "auto"."""

    device: str
    backend: str
    precision: str


class Backend(ABC):
    """Probabilities are (N, H, W) float32, the plain sigmoid at the network's own size."""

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
    def run(self, pictures: Sequence[Views]) -> np.ndarray:
        """Separate pictures, never read as a clip."""

    @abstractmethod
    def run_with_signatures(self, pictures: Sequence[Views]) -> tuple[np.ndarray, np.ndarray]:
        """For a model with a presence head: as `run`, and with what `compare` takes of each."""

    @abstractmethod
    def compare(self, signatures: np.ndarray) -> np.ndarray:
        """That head's (1, 2, H, W) logits for the first of `1 + config.context` signatures."""

    @abstractmethod
    def encode(self, frame: Views) -> EncodedFrame:
        """For a video model: the work on one frame that all its clips share."""

    @abstractmethod
    def decode(self, clip: Sequence[EncodedFrame]) -> np.ndarray:
        """For a video model: exactly `config.frames` frames as one clip."""
