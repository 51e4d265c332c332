"""Which examples a step sees: a function of the seed and the step, so that resuming is exact."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

Draw = tuple[int, int]  # epoch, index


@dataclass(frozen=True)
class SampleOrder:
    """Shuffled epochs, end to end, dealt out in full batches to each device in turn."""

    examples: int
    seed: int
    batch_size: int
    devices: int = 1

    def batch(self, number: int, rank: int) -> list[Draw]:
        first = (number * self.devices + rank) * self.batch_size
        places = (
            divmod(position, self.examples) for position in range(first, first + self.batch_size)
        )
        return [
            (epoch, int(_shuffled(self.examples, self.seed, epoch)[at])) for epoch, at in places
        ]


def random_for(seed: int, draw: Draw) -> np.random.Generator:
    """The source of one example's augmentation in one epoch."""
    return np.random.default_rng([1, seed, *draw])


@lru_cache(maxsize=2)
def _shuffled(count: int, seed: int, epoch: int) -> np.ndarray:
    return np.random.default_rng([0, seed, epoch]).permutation(count)
