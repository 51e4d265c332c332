"""What each kind of label asks of the presence head. A box is never taken for an outline."""

import torch
from torch import Tensor
from torch.nn import functional as F

from zoomnext.training.presence.scenes import AnimalBoxes, covered, middles

_WORST_CELLS = 4  # one of them is all that a false alarm takes
_CENTRE_SPREAD = 1 / 6  # of a box's sides


def presence_loss(logits: Tensor, animals: AnimalBoxes, body: Tensor) -> Tensor:
    """Of one picture. `logits` is (2, side, side), and `body` is where an animal surely is."""
    presence, centres = logits
    side = len(presence)
    clear = torch.from_numpy(~covered(animals.boxes + animals.unsure, side))
    loss = 0 * presence.sum()
    if clear.any():
        alarms = F.softplus(presence[clear])
        loss = loss + 2 * alarms.mean() + alarms.topk(min(_WORST_CELLS, len(alarms)))[0].mean()
        if animals.is_empty:  # where a false alarm costs a person's look
            loss = loss + alarms.max()
    if animals.boxes:
        sure = body * (body > 0.3 * body.max())
        on_body = (F.softplus(-presence) * sure).sum() / (sure.sum() + 1e-6)
        peaks = [presence[torch.from_numpy(covered((box,), side))].max() for box in animals.boxes]
        loss = loss + (on_body + F.softplus(-torch.stack(peaks)).mean()) / 2
        if animals.counted:
            wanted = torch.from_numpy(middles(animals.boxes, side, _CENTRE_SPREAD))
            errors = F.binary_cross_entropy_with_logits(centres, wanted, reduction="none")
            inside = torch.from_numpy(covered(animals.boxes, side))
            loss = loss + 2 * errors[inside].mean() + errors[clear].sum() / clear.sum().clamp(min=1)
            # A second peak on one animal, or no valley between two, spoils the count.
            misses = (centres.sigmoid() - wanted)[inside].square()
            loss = loss + misses.topk(min(_WORST_CELLS, len(misses)))[0].mean()
    elif animals.occupied:  # somewhere, and not everywhere
        best = presence.flatten().topk(min(3, presence.numel()))[0]
        loss = loss + F.softplus(-best).mean() + F.softplus(presence).mean() / 2
    return loss
