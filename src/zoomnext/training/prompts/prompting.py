"""Prompts as a person or an earlier frame would give them, made from a scene's true mask."""

import math

import numpy as np
import torch
from PIL import Image
from scipy import ndimage
from torch import Tensor
from torch.nn import functional as F

from zoomnext.core.stages import BOX, CLICKS, HINT_SIDE, MOST_CLICKS, PROMPT_SIDE
from zoomnext.model.prompt_network import GRID
from zoomnext.training.prompts.scenes import Random

Batch = dict[str, Tensor]
_KINDS = {"box": 0.33, "click": 0.34, "followed": 0.3, "none": 0.03}
_MATCHED = 384  # of a key's values: the last block's, which is quicker than all
_SMALLEST = 30  # pixels of the view


def made_prompt(
    target: np.ndarray, others: np.ndarray, random: Random, kind: str = ""
) -> dict[str, np.ndarray]:
    """Of that kind, or any. Only following can lead to a scene without its animal."""
    mask, kind = target > 127, kind or random.choice(list(_KINDS), p=list(_KINDS.values()))
    box, clicks = np.zeros(4, np.float32), np.zeros((MOST_CLICKS, 3), np.float32)
    earlier = np.zeros((HINT_SIDE, HINT_SIDE), np.float32)
    if np.count_nonzero(mask) < _SMALLEST:
        kind, reach = "followed", random.uniform(0.1, 0.3) * PROMPT_SIDE
        disc = np.hypot(*(np.indices(mask.shape) - PROMPT_SIDE / 2)) < reach
        earlier = _moved(disc * np.uint8(255), random)
    elif kind == "box":
        box[:] = _drawn_box(mask, random)
    elif kind == "click":
        clicks[0] = *_first_click(mask, random), 1
    elif kind == "none":
        target = np.maximum(target, others)
    elif random.random() < 0.9:
        earlier = _moved(target, random)
    followed = np.array(kind == "followed", np.float32)
    return {BOX: box, CLICKS: clicks, "target": target, "earlier": earlier, "followed": followed}


def _drawn_box(mask: np.ndarray, random: Random) -> np.ndarray:
    corners = np.reshape(Image.fromarray(mask).getbbox() or (), (2, 2)) / PROMPT_SIDE
    if random.random() < 0.5:  # a hand draws it loosely, and more often too large
        slips = random.normal(0.5, 1, (2, 2)) * random.uniform(0, 0.08) * [[-1], [1]]
        corners += slips * (corners[1] - corners[0])
    return corners.clip(0, 1).ravel()


def _first_click(mask: np.ndarray, random: Random) -> np.ndarray:
    """Mostly deep inside."""
    step = 4 if mask[2::4, 2::4].any() else 1
    depth = ndimage.distance_transform_edt(np.pad(mask[step // 2 :: step, step // 2 :: step], 1))
    depth = depth[1:-1, 1:-1]
    places = np.argwhere(depth >= max(1, depth.max() * random.choice([0, 0.4, 0.7, 0.9])))
    return (random.choice(places)[::-1] + 0.5) / len(depth)


def _moved(target: np.ndarray, random: Random) -> np.ndarray:
    """The mask as it may have been a moment ago: from nearly the same to half a body away."""
    image = Image.fromarray(target).resize((HINT_SIDE, HINT_SIDE), Image.Resampling.BOX)
    mask = np.asarray(image, np.float32) / 255
    size, change = math.sqrt(mask.sum()), math.exp(random.uniform(math.log(0.03), math.log(0.4)))
    places = np.indices(mask.shape, np.float32)
    middle = (places * mask).sum((1, 2), keepdims=True) / max(mask.sum(), 1e-3)
    places += np.einsum("ab,byx->ayx", random.normal(0, 0.6 * change, (2, 2)), places - middle)
    for axis in places:
        bends = Image.fromarray(random.normal(0, 0.7, (7, 7)).astype(np.float32))
        bends = bends.resize(mask.shape, Image.Resampling.BICUBIC)
        axis += change * size * (np.asarray(bends) + random.normal(0, 0.7))
    return ndimage.map_coordinates(mask, places, order=1, mode="nearest")


@torch.no_grad()
def made_hints(batch: Batch, keys: Tensor) -> Tensor:
    """Each patch takes its likeness from those like it that lie some way off in the same view.

    So it errs where a match with another frame would: on look-alikes, and on parts not seen before.
    """
    count = len(keys)

    def uniform(low: float, high: float) -> Tensor:
        return torch.empty(count, 1, 1).uniform_(low, high)

    def patches(mask: Tensor) -> Tensor:
        return F.adaptive_avg_pool2d(mask.float(), GRID).flatten(1)[:, None]  # (N, 1, patches)

    def waves(side: int) -> Tensor:
        coarse = torch.randn(count, 1, side, side)
        return F.interpolate(coarse, (GRID, GRID), mode="bicubic").flatten(2)

    target, others = patches(batch["target"]) / 255, patches(batch["others"]) / 255
    earlier = patches(batch["earlier"])
    labels = torch.lerp(target, earlier, uniform(-0.6, 0.6).clamp_min(0))  # memory errs too
    places = torch.cartesian_prod(*[torch.arange(GRID)] * 2).float()
    reach = 0.5 + uniform(0, 0.8).square() * target.sum(2, keepdim=True).sqrt()
    unseen = (torch.cdist(places, places) < reach) | (others > 0.2) | (waves(5) > uniform(0.5, 3))
    likeness = torch.zeros_like(target)
    for at in batch["followed"].nonzero()[:, 0]:
        few = keys[at, :, -_MATCHED:] * (keys.shape[2] / _MATCHED) ** 0.5
        scores = few @ few.T / uniform(0.02, 0.06)[at]
        scores = (scores - 1e3 * unseen[at]).log_softmax(1).clamp_min(-30)  # subnormals are slow
        likeness[at] = labels[at] @ scores.exp().T
    noise = waves(12) * uniform(0, 1).square() + waves(GRID) * uniform(0, 0.7)
    likeness = (likeness.logit(0.01) + 1.5 * noise + uniform(-1, 0.7)).sigmoid()
    likeness = likeness * batch["followed"][:, None, None]
    wide = F.interpolate(likeness.view(count, 1, GRID, GRID), HINT_SIDE, mode="bilinear")
    return torch.cat([wide, batch["earlier"][:, None]], 1)


@torch.no_grad()
def with_corrections(clicks: Tensor, logits: Tensor, target: Tensor, places: range) -> Tensor:
    """Fills those places with clicks deep in the largest errors. Later ones may stay empty."""
    truth = F.avg_pool2d(target, 4)
    found = F.avg_pool2d(logits.float(), 4) > 0
    errors = torch.cat([(truth > 0.7) & ~found, (truth < 0.3) & found], 1).float()
    depth = errors * sum(F.avg_pool2d(errors, x, 1, x // 2) for x in (3, 7, 11))
    clicks, side = clicks.clone(), depth.shape[-1]
    steps = torch.arange(side)
    for place in places:
        best, at = (depth * torch.empty_like(depth).uniform_(0.7, 1)).flatten(1).max(1)
        x, y, sign = at % side, at // side % side, 1 - 2 * (at // side**2)
        given = (best > 0) & ((torch.rand_like(best) < 0.5) | (place == places.start))
        clicks[:, place] = torch.stack([(x + 0.5) / side, (y + 0.5) / side, sign * given], 1)
        apart = (steps - x[:, None, None]).square() + (steps[:, None] - y[:, None, None]).square()
        depth = depth * (apart > 64)[:, None]
    return clicks
