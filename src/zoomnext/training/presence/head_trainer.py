"""The phase in which the presence head learns, from signatures."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from zoomnext.core.recipe import OptimizerConfig
from zoomnext.model.presence_head import PresenceHead
from zoomnext.predict.bursts import nearest_others
from zoomnext.training.loop import Values
from zoomnext.training.optimiser import Muon, learning_rate
from zoomnext.training.presence.head_loss import presence_loss
from zoomnext.training.presence.signatures import EncodedPicture

Bursts = Sequence[Sequence[EncodedPicture]]
_STAGED, _PLAIN = 20, 2  # pictures a step
_PLAIN_WEIGHT = 2  # of a picture as it was taken, against a staged one
_PLAIN_ALONE = 8  # pictures a step when nothing is staged
_DROPOUT = 0.35  # of the channels that say what a cell looks like
_WEIGHT_DECAY = 0.05


class PresenceTrainer:
    title = "Training presence"
    remedy = "a lower presence.learning_rate"

    def __init__(
        self,
        head: PresenceHead,
        plain: Bursts,
        staged: Bursts,
        context: int,
        steps: int,
        rate: float,
        seed: int,
    ) -> None:
        self.head, self.steps, self._context, self._seed = head, steps, context, seed
        self._device = head.logits.weight.device
        self._schedule = OptimizerConfig(
            learning_rate=rate, schedule="linear", warmup=0.04, decay_at=0.3
        )
        head.requires_grad_(True).projections.requires_grad_(False)
        self._learning = [x for x in head.parameters() if x.requires_grad]
        self._optimizer = Muon(self._learning, weight_decay=_WEIGHT_DECAY, betas=(0.9, 0.98))
        pools = [
            [(burst, place) for burst in bursts for place in range(len(burst))]
            for bursts in (plain, staged)
        ]
        shares = [(_PLAIN if pools[1] else _PLAIN_ALONE, _PLAIN_WEIGHT), (_STAGED, 1)]
        self._parts = [(pool, *share) for pool, share in zip(pools, shares, strict=True) if pool]

    def step(self, number: int) -> Values:
        random = np.random.default_rng([2, self._seed, number])
        rate = learning_rate(self._schedule, number, self.steps)
        self._optimizer.param_groups[0]["lr"] = rate
        self._optimizer.zero_grad()
        total, weights = 0.0, sum(count * weight for _, count, weight in self._parts)
        for pool, count, weight in self._parts:
            samples, compared = [], []
            for burst, place in (pool[x] for x in random.integers(len(pool), size=count)):
                others = self._others(burst, place, pool[random.integers(len(pool))][0], random)
                samples.append(burst[place])
                compared.append(self._compared(burst[place], others, random))
            batch = torch.cat(compared)
            mirrored = random.random() < 0.5
            logits = self.head.judge(batch.flip(2)).flip(3) if mirrored else self.head.judge(batch)
            # The loss is many operations on a few hundred cells, which a GPU only slows down.
            losses = [
                presence_loss(x, sample.animals, torch.as_tensor(sample.body))
                for x, sample in zip(logits.cpu(), samples, strict=True)
            ]
            loss = torch.stack(losses).sum() * weight / weights
            loss.backward()
            total += loss.item()
        torch.nn.utils.clip_grad_norm_(self._learning, 1)
        self._optimizer.step()
        return {"loss": total, "learning_rate": rate}

    def validate(self, done: int) -> Values:
        return {}  # its last step is kept

    def save(self) -> dict[str, Any]:
        state = {"head": self.head.state_dict(), "optimizer": self._optimizer.state_dict()}
        return {"presence": state}

    def restore(self, state: dict[str, Any]) -> None:
        self.head.load_state_dict(state["head"])
        self._optimizer.load_state_dict(state["optimizer"])

    def _others(
        self,
        burst: Sequence[EncodedPicture],
        place: int,
        stranger: Sequence[EncodedPicture],
        random: Generator,
    ) -> list[EncodedPicture]:
        """Its neighbours; or fewer, or none; or pictures of elsewhere, as in a badly cut burst."""
        others = [burst[x] for x in nearest_others(place, len(burst), self._context)]
        if others and random.random() < 0.3:
            kept = random.integers(1, len(others) + 1)
            others = [others[x] for x in random.permutation(len(others))[:kept]]
        draw = random.random()
        if draw < 0.2 or not self._context:
            return []
        if draw < 0.35:
            return [*(others if draw > 0.25 else ()), *stranger[: int(random.integers(1, 4))]]
        return others

    def _compared(
        self, sample: EncodedPicture, others: list[EncodedPicture], random: Generator
    ) -> Tensor:
        signatures = signatures_of([sample, *(others or [sample])]).to(self._device)
        compared = self.head.compare(signatures[:1], signatures[1:])
        kept = random.random(self.head.looks_and_changes) > _DROPOUT
        compared[..., : len(kept)] *= torch.from_numpy(kept).to(self._device) / (1 - _DROPOUT)
        return compared


def signatures_of(samples: Sequence[EncodedPicture]) -> Tensor:
    return torch.stack([x.signature.read() for x in samples if x.signature])
