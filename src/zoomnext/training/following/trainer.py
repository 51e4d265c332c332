"""The loop that teaches the cue network. Each round adds examples with its latest errors."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from zoomnext.backends.prompt_stages import PromptStages
from zoomnext.core.console import progress, say
from zoomnext.core.stages import CUE_NAMES, CUES, IN_SIGHT, LOGITS, QUALITY
from zoomnext.export.graph_layout import Arrays
from zoomnext.model.checkpoints import as_arrays
from zoomnext.model.cue_network import CueNetwork
from zoomnext.training.following.clip_cache import read_clip
from zoomnext.training.following.rollouts import STEPS, Example, rollout
from zoomnext.training.prompts.scenes import Random
from zoomnext.training.prompts.trainer import soft_iou
from zoomnext.training.small_networks import minimise
from zoomnext.weights.head_weights import write_head

_ORDERS = (0, 1, 2, 3), (3, 2, 1, 0), (1, 0, 2, 3)  # of a clip's frames, in each round
_BATCH = 8
_GONE_WEIGHT = 2  # frames without the animal are few, and drawn this much more often


def train(clips: Sequence[Path], stages: PromptStages, steps: Sequence[int], out: Path) -> None:
    """Of `cached_clips`, with so many `steps` in each round."""
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    network = CueNetwork()
    examples: list[Example] = []
    for number, count in enumerate(steps):
        random = np.random.default_rng(number)
        examples += followed(network, clips, stages, _ORDERS[number % len(_ORDERS)], random)
        fit(network, examples, count, random)
        write_head(out, as_arrays(network.state_dict()))


def followed(
    network: CueNetwork,
    clips: Sequence[Path],
    stages: PromptStages,
    order: Sequence[int],
    random: Random,
) -> list[Example]:
    @torch.no_grad()
    def weigh(arrays: Arrays) -> Arrays:
        return {name: x.numpy() for name, x in network(torch.from_numpy(arrays[CUES])).items()}

    stages = stages._replace(weigh=weigh)
    examples: list[Example] = []
    with progress("Following", len(clips)) as advance:
        for path in clips:
            clip = read_clip(path, stages)
            examples += rollout([clip[x] for x in order], stages, random)
            advance()
    boxed, later = (
        np.mean([x.iou for x in examples if x.is_boxed == way and x.target.any()])
        for way in (True, False)
    )
    say(f"IoU on the training clips: {boxed:.3f} from a box, and {later:.3f} in later frames.")
    return examples


def fit(network: CueNetwork, examples: Sequence[Example], steps: int, random: Random) -> None:
    odds = np.array([1 if x.target.any() else _GONE_WEIGHT for x in examples])

    def next_loss() -> Tensor:
        drawn = random.choice(len(examples), _BATCH, p=odds / odds.sum())
        cues, target = _batch([examples[x] for x in drawn], random)
        return _loss(network(cues), target)

    minimise(next_loss, network, steps)


def _batch(examples: Sequence[Example], random: Random) -> tuple[Tensor, Tensor]:
    """Turned, mirrored and cut, and with the prompt network more or less sure of itself."""
    side = examples[0].target.shape[0]
    rows = slice(start := int(random.integers(17)), side - 16 + start)
    columns = slice(start := int(random.integers(17)), side - 16 + start)
    cues = torch.from_numpy(np.stack([x.cues[:, rows, columns] for x in examples]))
    target = torch.from_numpy(np.stack([x.target[None, rows, columns] for x in examples]))
    axes = [axis for axis in (2, 3) if random.random() < 0.5]
    cues, target = cues.flip(axes), target.flip(axes)
    if random.random() < 0.5:
        cues, target = cues.mT, target.mT
    cues = cues.contiguous(memory_format=torch.channels_last) / STEPS
    cues[:, CUE_NAMES.index("grey")] *= torch.randn(len(cues), 1, 1).sign()
    for name in ("prompted", "boxed"):
        cues[:, CUE_NAMES.index(name)] *= 1 - 0.3 * torch.rand(len(cues), 1, 1)
    return cues, target / 255 * (1 + cues[:, CUE_NAMES.index("box"), None].clamp_max(0))


def _loss(outputs: dict[str, Tensor], target: Tensor) -> Tensor:
    """The outline is judged only where there is one, so that doubt does not shrink it."""
    logits, is_there = outputs[LOGITS], (target.sum((1, 2, 3)) > 5).float()
    pixels = F.binary_cross_entropy_with_logits(logits, target, reduction="none").mean((1, 2, 3))
    expected = soft_iou((logits > 0).float(), target)
    quality = F.binary_cross_entropy_with_logits(outputs[QUALITY], expected, reduction="none")
    outline = 2 * pixels + 1 - soft_iou(logits.sigmoid(), target) + 0.2 * quality
    in_sight = F.binary_cross_entropy_with_logits(outputs[IN_SIGHT], is_there)
    return (is_there * outline).mean() + 0.2 * in_sight
