"""Comparing a converted model with the network that it came from."""

import numpy as np
import torch
from PIL import Image

from zoomnext.core.errors import ZoomNextError
from zoomnext.media.views import Views, make_views
from zoomnext.model.inputs import batch_views
from zoomnext.model.network import ZoomNeXt

# Of the largest logit. Logits, because on an empty scene any two models' probabilities agree.
TOLERANCE = 1e-3


def pattern(seed: int, width: int = 640, height: int = 480) -> np.ndarray:
    """An (H, W, 3) picture with detail at three scales."""
    random = np.random.default_rng(seed)
    layers = []
    for cells, weight in ((5, 0.55), (24, 0.3), (160, 0.15)):
        noise = Image.fromarray(random.integers(0, 256, (cells, cells, 3), dtype=np.uint8))
        layers.append(weight * np.array(noise.resize((width, height), Image.Resampling.BICUBIC)))
    return np.sum(layers, axis=0).astype(np.uint8)


class Check:
    """Holds a network's answer for one picture or clip. Make it before the network is folded."""

    def __init__(self, network: ZoomNeXt) -> None:
        self.clip: list[Views] = [
            make_views(pattern(seed), network.preprocessing)
            for seed in range(network.config.frames)
        ]
        self._expected = self.logits_of(network)

    def logits_of(self, network: ZoomNeXt) -> np.ndarray:
        with torch.inference_mode():
            return network(*batch_views(self.clip)).numpy()

    def passed_by(self, logits: np.ndarray, subject: object) -> float:
        """The largest difference, if it is only rounding."""
        difference = float(np.abs(logits - self._expected).max())
        allowed = TOLERANCE * max(float(np.abs(self._expected).max()), 1)
        if not difference <= allowed:
            raise ZoomNextError(
                f"{subject} was not kept: its logits differ from torch's by {difference:.2g}, "
                f"where rounding explains {allowed:.2g}. Run the weights with --backend torch."
            )
        return difference
