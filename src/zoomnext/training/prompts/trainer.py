"""The loop that teaches the prompt network's steering, and `small`'s head to go with it."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torch.utils.data import default_collate

from zoomnext.core.console import progress, say
from zoomnext.core.stages import BOX, CLICKS, KEYS, LOGITS, QUALITY, VIEW
from zoomnext.model.checkpoints import as_arrays
from zoomnext.model.layers import resize
from zoomnext.model.prompt_network import GRID, PromptNetwork
from zoomnext.model.view_tensors import to_input
from zoomnext.training.examples import SampleOrder
from zoomnext.training.optimiser import Muon
from zoomnext.training.prompts.prompting import Batch, made_hints, made_prompt, with_corrections
from zoomnext.weights.head_weights import base_tensors, write_head

_BATCH = 4
_RATE, _HEAD_RATE, _WEIGHT_DECAY = 2e-3, 3e-4, 0.05
_WARMUP, _DECAY_AT = 0.02, 0.2  # of the run
_CORRECTED = 0.45  # of the second tries; the others have a new prompt
_REPORTS = 6


def train(scenes: Sequence[Path], held_out: Sequence[Path], steps: int, out: Path) -> None:
    """Of `cached_scenes`. The held-out ones are only reported on."""
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    network = PromptNetwork()
    network.load_state_dict({k: torch.from_numpy(x) for k, x in base_tensors().items()}, False)
    network.eval().to(memory_format=torch.channels_last)  # BatchNorm keeps `small`'s statistics
    optimizer, random = _optimizer(network), np.random.default_rng(0)
    order = SampleOrder(len(scenes), 0, _BATCH)
    with progress("Training", steps) as advance:
        for step in range(1, steps + 1):
            done = step / steps
            for group in optimizer.param_groups:
                group["lr"] = group["peak"] * min(done / _WARMUP, 1, (1 - done) / (1 - _DECAY_AT))
            batch = _read([scenes[index] for _, index in order.batch(step - 1, 0)])
            sum(_losses(network, batch, random), torch.zeros(())).backward()
            nn.utils.clip_grad_norm_(network.parameters(), 1)
            optimizer.step()
            optimizer.zero_grad()
            advance()
            if step * _REPORTS // steps > (step - 1) * _REPORTS // steps:
                learnt = {k: x for k, x in network.named_parameters() if x.requires_grad}
                write_head(out, as_arrays(dict(learnt)))
                say(f"Step {step}: held-out IoU {_scores(network, held_out)}.")


def _optimizer(network: PromptNetwork) -> Muon:
    head = network.base.requires_grad_(False).head
    late = [x for name, x in head.named_parameters() if not ("stem" in name or "sharpest" in name)]
    own = list(network.steering.parameters())
    return Muon(
        [
            {"params": [x for x in own if x.ndim > 1], "peak": _RATE},
            {"params": [x for x in own if x.ndim < 2], "peak": _RATE, "weight_decay": 0},
            {"params": [x.requires_grad_() for x in late], "peak": _HEAD_RATE, "weight_decay": 0},
        ],
        weight_decay=_WEIGHT_DECAY,
    )


def _read(paths: Sequence[Path]) -> Batch:
    batch: Batch = default_collate([dict(np.load(path)) for path in paths])
    return batch


def _levels(batch: Batch) -> list[Tensor]:
    return [batch[f"level_{x}"].float().permute(0, 3, 1, 2) for x in range(2)]


def _disguised(levels: list[Tensor], target: Tensor) -> list[Tensor]:
    """Here and there the animal is made to look more like its background, and that like it.

    `small` has learnt these photos, and errs less on them than on those that need a prompt.
    """
    count, inside = len(target), F.adaptive_avg_pool2d(target, GRID)
    waves = F.interpolate(torch.randn(count, 1, 7, 7), GRID, mode="bicubic") * 0.35
    waves = (waves + 0.25 * torch.randn(count, 1, 1, 1)) * (torch.rand(count, 1, 1, 1) < 0.4)
    shares = [x / (x.sum((2, 3), keepdim=True) + 1) for x in (inside, 1 - inside)]
    contrast = (shares[0] - shares[1]) * (inside.sum((2, 3), keepdim=True) > 1)
    for level in levels:
        level.addcmul_(torch.einsum("nchw,nohw->nc", level, contrast)[..., None, None], waves)
        level *= F.dropout(torch.ones(count, level.shape[1], 1, 1), 0.1)
    return levels


def _prompts(batch: Batch, keys: Tensor, random: np.random.Generator, kind: str = "") -> Batch:
    masks = zip(batch["target"].numpy(), batch["others"].numpy(), strict=True)
    prompts: Batch = default_collate([made_prompt(*x, random, kind) for x in masks])
    return prompts | {"hints": made_hints(prompts | {"others": batch["others"]}, keys)}


def _losses(network: PromptNetwork, batch: Batch, random: np.random.Generator) -> Iterator[Tensor]:
    """Of two tries on the same features."""
    levels = _disguised(_levels(batch), batch["target"][:, None] / 255)
    encoded = network.features(to_input(batch[VIEW]), levels)
    prompts = _prompts(batch, encoded[KEYS], random)
    for is_first in (True, False):
        outputs = network.prompt(encoded, prompts[BOX], prompts[CLICKS], prompts["hints"])
        logits = outputs[LOGITS]
        target = resize(prompts["target"][:, None] / 255, logits.shape[-2:])
        nearby = F.avg_pool2d(F.avg_pool2d(target, 8), 5, 1, 2, count_include_pad=False)
        weight = 1 + 4 * (resize(nearby, target.shape[-2:]) - target).abs()  # edges count more
        pixels = F.binary_cross_entropy_with_logits(logits, target, weight) / weight.mean()
        expected = soft_iou((logits > 0).float(), target) * (target.amax((1, 2, 3)) > 0.5)
        quality = F.binary_cross_entropy_with_logits(outputs[QUALITY], expected)
        yield pixels + 1 - soft_iou(logits.sigmoid(), target, weight).mean() + 0.2 * quality
        if is_first and random.random() < _CORRECTED:
            prompts[CLICKS] = with_corrections(prompts[CLICKS], logits, target, range(1, 5))
        elif is_first:
            prompts = _prompts(batch, encoded[KEYS], random)


def soft_iou(found: Tensor, target: Tensor, weight: Tensor | float = 1) -> Tensor:
    both, each = ((x * weight).sum((1, 2, 3)) for x in (found * target, found + target))
    return (both + 50) / (each - both + 50)  # the 50 pixels give an empty mask an IoU


@torch.no_grad()
def _scores(network: PromptNetwork, scenes: Sequence[Path]) -> str:
    random = np.random.default_rng(0)
    ious: dict[str, list[float]] = {"box": [], "click": [], "followed": []}
    for batch in (_read([path]) for path in scenes):
        encoded = network.features(to_input(batch[VIEW]), _levels(batch))
        for kind, own in ious.items():
            prompts = _prompts(batch, encoded[KEYS], random, kind)
            outputs = network.prompt(encoded, prompts[BOX], prompts[CLICKS], prompts["hints"])
            target = prompts["target"][:, None] / 255
            own.append(
                soft_iou((resize(outputs[LOGITS], target.shape[-2:]) > 0) * 1.0, target).item()
            )
    return ", ".join(f"{np.mean(own):.3f} ({kind})" for kind, own in ious.items())
