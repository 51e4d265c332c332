"""The loop that teaches the edge network, on small crops along the outlines."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from zoomnext.core.stages import EDGE_SIDE
from zoomnext.model.edge_network import EdgeNetwork
from zoomnext.training.edges.examples import Example
from zoomnext.training.losses import uncertainty
from zoomnext.training.small_networks import minimise

_CROP, _BATCH, _STRIDE, _SPARSE = 144, 10, 4, 5
_THIN = 13  # pixels: a narrower part is a leg, a tail or a tip, and counts three times
_BCE, _UAL = 0.4, 0.5  # beside the IoU, which alone does not soften what is sure


def train(network: EdgeNetwork, examples: Sequence[Example], steps: int) -> None:
    random, places = np.random.default_rng(0), [_places(x) for x in examples]

    def next_loss() -> Tensor:
        drawn = random.integers(len(examples), size=_BATCH)
        crops = [_crop(examples[x], random.choice(places[x]), random) for x in drawn]
        pixels, rough, mask = (torch.from_numpy(np.stack(x)) for x in zip(*crops, strict=True))
        return _loss(network(pixels, rough[:, None]), mask[:, None] / 255)

    minimise(next_loss, network, steps)


def _places(example: Example) -> np.ndarray:
    """Along the rough outline, and a few anywhere. Crops chosen by the mask would teach doubt."""
    chosen = abs(example.rough[::_STRIDE, ::_STRIDE]) < 2
    chosen[::_SPARSE, ::_SPARSE] = True
    return (_STRIDE * np.argwhere(chosen)).astype(np.int16)


def _crop(example: Example, place: np.ndarray, random: np.random.Generator) -> Example:
    """Turned, mirrored and in other colours, from a model that is more or less sure of itself."""
    top, left = (place - random.integers(_CROP // 4, 3 * _CROP // 4, 2)).clip(0, EDGE_SIDE - _CROP)
    turns, way = int(random.integers(4)), random.choice([1, -1])
    pixels, rough, mask = (
        np.rot90(x[top : top + _CROP, left : left + _CROP], turns)[::way] for x in example
    )
    colours = np.eye(3)[random.permutation(3)] if random.random() < 0.3 else np.eye(3)
    colours = np.full((3, 3), 1 / 3) if random.random() < 0.08 else colours
    pixels = pixels @ (colours * random.uniform(0.75, 1.2)).astype(np.float32)
    rough = rough.astype(np.float32) * np.float32(random.uniform(0.8, 1.4))
    return Example(pixels.clip(0, 255).astype(np.uint8), rough.clip(-9.2, 9.2), mask)


def _loss(logits: Tensor, target: Tensor) -> Tensor:
    def grown(x: Tensor) -> Tensor:
        return F.max_pool2d(x, _THIN // 2 + 1, 1, _THIN // 4)

    halved = F.avg_pool2d(target, 2)
    weight = 1 + 2 * F.interpolate(halved - grown(-grown(-halved)), scale_factor=2)
    probability = logits.sigmoid()
    both, each = ((x * weight).sum((1, 2, 3)) for x in (probability * target, probability + target))
    iou = (both + 200) / (each - both + 200)
    pixels = F.binary_cross_entropy_with_logits(logits, target, weight)
    return _BCE * pixels + _UAL * uncertainty(probability, "power", 2).mean() + 1 - iou.mean()
