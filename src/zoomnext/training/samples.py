"""Examples as tensors: views for an encoder that trains, cached features for one that does not."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
import torch
from PIL import Image
from torch import Tensor, nn

from zoomnext.core.recipe import Recipe
from zoomnext.media.views import make_views
from zoomnext.model.encoders import Dinov2Encoder
from zoomnext.model.network import ZoomNeXt
from zoomnext.model.view_tensors import to_input
from zoomnext.training.augmentation import Augmentation
from zoomnext.training.examples import Draw, Example, Pair, random_for
from zoomnext.training.feature_cache import FeatureCache, Keys

# "mask", (N, H, W) uint8, with either "views" or a cache entry's arrays and their "turns".
Batch = dict[str, Any]


class Samples(Protocol):
    def batch(self, draws: Sequence[Draw], *, augment: bool) -> Batch: ...


def target_of(mask: np.ndarray, side: int) -> np.ndarray:
    """The mask at the main view's size. It stays soft."""
    return np.array(Image.fromarray(mask).resize((side, side), Image.Resampling.BILINEAR))


@dataclass(frozen=True)
class PictureSamples:
    examples: Sequence[Example]
    recipe: Recipe

    def batch(self, draws: Sequence[Draw], *, augment: bool) -> Batch:
        preprocessing = self.recipe.preprocessing
        pairs: list[Pair] = []
        for draw in draws:
            clip = as_clip(self.examples[draw[1]].read(), self.recipe.model.frames)
            if augment:
                change = Augmentation.draw(
                    self.recipe.augmentation, random_for(self.recipe.seed, draw)
                )
                clip = [change(_shrunk(pair, 2 * preprocessing.size)) for pair in clip]
            pairs += clip
        views = zip(*(make_views(picture, preprocessing) for picture, _ in pairs), strict=True)
        return {
            "views": [_stacked(view) for view in views],
            "mask": _stacked([target_of(mask, preprocessing.size) for _, mask in pairs]),
        }


@dataclass(frozen=True)
class CachedSamples:
    cache: FeatureCache
    keys: Sequence[list[Keys]]  # per example and frame
    recipe: Recipe

    def batch(self, draws: Sequence[Draw], *, augment: bool) -> Batch:
        chances = self.recipe.augmentation
        frames, turns = [], []
        for draw in draws:
            random = random_for(self.recipe.seed, draw)
            flip, turn = (random.random(2) < (chances.flip, chances.rotation)) & augment
            quarters = int(turn * random.integers(1, 4))
            dropout_seed = int(random.integers(2**32))
            for keys in as_clip(self.keys[draw[1]], self.recipe.model.frames):
                frame = self.cache.read(keys)
                if augment:
                    _drop_channels(frame, chances.channel_dropout, dropout_seed)
                for name in ("large", "mask"):
                    frame[name] = np.rot90(frame[name][:, :: -1 if flip else 1], quarters)
                frames.append(frame)
                turns.append((bool(flip), quarters))
        return {name: _stacked([x[name] for x in frames]) for name in frames[0]} | {"turns": turns}


class BatchForward(nn.Module):
    """A batch to logits. One module for both kinds, for DDP and autocast to wrap."""

    def __init__(self, network: ZoomNeXt) -> None:
        super().__init__()
        self.network = network

    def forward(self, batch: Batch) -> Tensor:
        network = self.network
        if "views" in batch:
            return network(*map(to_input, batch["views"]))
        pyramids = [self._levels(batch, view) for view in range(len(network.config.views))]
        # Turned after compression, which reads from each token where in its patch an edge lies.
        turned = [
            [turned_maps(level, batch["turns"]) for level in levels]
            for levels in network.compress(pyramids)
        ]
        return network.decode(network.merge(turned, to_input(batch["large"])))

    def _levels(self, batch: Batch, view: int) -> list[Tensor]:
        encoder, tokens = self.network.encoder, batch.get(f"tokens_{view}")
        if tokens is None:
            return [_features(batch, f"{x}_{view}") for x in range(len(self.network.units))]
        assert isinstance(encoder, Dinov2Encoder)
        fine = _features(batch, f"0_{view}")
        coarse = encoder.coarse_level(tokens.float(), fine.shape[-2:])
        return [fine, coarse * batch[f"scale_1_{view}"][..., None, None]]


def as_clip(clip: list[Any], length: int) -> list[Any]:
    """A still for a video model is a clip without motion."""
    return clip * length if len(clip) == 1 else clip


def _stacked(arrays: Sequence[np.ndarray]) -> Tensor:
    return torch.from_numpy(np.ascontiguousarray(np.stack(arrays)))


def _shrunk(pair: Pair, side: int) -> Pair:
    """Augmenting a large photo at its own size would starve the trainer, for no more detail."""
    picture, mask = (Image.fromarray(x) for x in pair)
    if (factor := side / min(picture.size)) >= 1:
        return pair
    size = (round(picture.width * factor), round(picture.height * factor))
    return np.asarray(picture.resize(size)), np.asarray(mask.resize(size))


def _drop_channels(frame: dict[str, np.ndarray], chance: float, seed: int) -> None:
    for name in [name for name in frame if name.startswith("scale_")]:
        level = int(name.split("_")[1])  # every view and frame loses the same channels
        kept = np.random.default_rng([seed, level]).random(len(frame[name])) >= chance
        frame[name] = frame[name] * kept / np.float32(1 - chance)


def _features(batch: Batch, name: str) -> Tensor:
    values = batch[f"codes_{name}"].float().mul_(batch[f"scale_{name}"][:, None, None])
    return values.permute(0, 3, 1, 2)


def turned_maps(maps: Tensor, turns: list[tuple[bool, int]]) -> Tensor:
    planes = maps.permute(0, 2, 3, 1)  # (N, H, W, C)
    each = [(x.flip(1) if flip else x).rot90(k) for x, (flip, k) in zip(planes, turns, strict=True)]
    return torch.stack(each).contiguous().permute(0, 3, 1, 2)
