"""A network as the graph that both converters read.

Tracing takes seconds where `torch.export` takes most of a minute, and a job waits for it.
"""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager

import torch
from torch import Tensor, nn

from zoomnext.backends.graph_runtime import ENCODED_PREFIX, LOGITS
from zoomnext.core.errors import ZoomNextError
from zoomnext.model.network import ZoomNeXt


class Graph(nn.Module):
    """uint8 views in; out come the logits and, for a video model, each frame's features."""

    def __init__(self, network: ZoomNeXt) -> None:
        super().__init__()
        self.network = network
        self.eval()

    def forward(self, small: Tensor, main: Tensor, large: Tensor) -> tuple[Tensor, ...]:
        views = (view.float().permute(0, 3, 1, 2) / 255 for view in (small, main, large))
        encoded = self.network.encode(*views)
        shared = encoded if self.network.config.frames > 1 else []
        return self.network.decode(encoded), *shared

    def example(self) -> tuple[Tensor, ...]:
        frames, sides = self.network.config.frames, self.network.preprocessing.sides
        return tuple(torch.zeros(frames, side, side, 3, dtype=torch.uint8) for side in sides)

    def output_names(self) -> list[str]:
        count = len(self.network.units) + (2 if self.network.config.head == "detail" else 0)
        shared = range(count if self.network.config.frames > 1 else 0)
        return [LOGITS, *(f"{ENCODED_PREFIX}{index}" for index in shared)]


@contextmanager
def converting(network: ZoomNeXt, target: str) -> Iterator[None]:
    # The tracer warns of every size that becomes a constant. Only the batch is meant to vary.
    with warnings.catch_warnings(action="ignore"), torch.no_grad():
        try:
            yield
        except OSError:
            raise
        except Exception as error:  # the converters' errors have no common base
            cause = " ".join(str(error).split())[:300]
            raise ZoomNextError(
                f"This {network.config.encoder} model cannot be converted to {target} ({cause}). "
                "Run it with --backend torch, or export it as safetensors."
            ) from error
