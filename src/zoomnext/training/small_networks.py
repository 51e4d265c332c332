"""The steps by which the cue network and the edge network learn."""

from collections.abc import Callable

from torch import Tensor, nn

from zoomnext.core.console import progress
from zoomnext.training.optimiser import Muon

_RATE, _WEIGHT_DECAY, _WARMUP = 2e-3, 0.1, 0.03


def minimise(next_loss: Callable[[], Tensor], network: nn.Module, steps: int) -> None:
    own = list(network.parameters())
    groups = [{"params": [x for x in own if x.ndim > 1]}]
    groups.append({"params": [x for x in own if x.ndim < 2], "weight_decay": 0})  # type: ignore[dict-item]
    optimizer = Muon(groups, weight_decay=_WEIGHT_DECAY)
    with progress("Training", steps) as advance:
        for step in range(steps):
            for group in optimizer.param_groups:
                group["lr"] = _RATE * min((step + 1) / steps / _WARMUP, 1 - step / steps)
            next_loss().backward()
            nn.utils.clip_grad_norm_(own, 1)
            optimizer.step()
            optimizer.zero_grad()
            advance()
