"""From the cues to one animal in a view, to its outline: a small U-Net that weighs them.

It sees no features of the encoder, only what they say of likeness and movement. So it cannot
learn what animals look like, and holds on to whatever was pointed at.
"""

from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from zoomnext.core.stages import CUE_NAMES, IN_SIGHT, LOGITS, QUALITY, SURE_LOGIT
from zoomnext.model.layers import ResidualBlock, doubled
from zoomnext.weights.head_weights import cue_tensors

_WIDTHS = 24, 40, 64, 80
# These are outlines already. The network gives each a say at every place, beginning with this.
_SAYS = {"prompted": 0.25, "boxed": 0.25, "last carried": 0.3, "first carried": 0.1, "ellipse": 0.2}


class CueNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        cues, widest = len(CUE_NAMES), _WIDTHS[-1]
        self.stem = nn.Conv2d(cues, _WIDTHS[0], 2, 2)
        pairs = list(pairwise(_WIDTHS))
        self.down = nn.ModuleList(
            nn.Sequential(nn.Conv2d(fine, coarse, 2, 2), ResidualBlock(coarse))
            for fine, coarse in pairs
        )
        # The means of each cue over the carried outline, and of the coarsest level.
        self.overall = nn.Sequential(
            nn.Linear(2 * cues + 2 * widest, widest), nn.GELU(), nn.Linear(widest, widest)
        )
        self.middle = ResidualBlock(widest)
        self.narrow = nn.ModuleList(nn.Conv2d(coarse, fine, 1) for fine, coarse in pairs)
        self.up = nn.ModuleList(ResidualBlock(fine) for fine, _ in pairs)
        self.says = nn.Conv2d(_WIDTHS[0], len(_SAYS), 1)
        self.shift = nn.Conv2d(_WIDTHS[0], 4, 1)
        self.judge = nn.Sequential(
            nn.Linear(2 * cues + widest + _WIDTHS[0], widest), nn.GELU(), nn.Linear(widest, 2)
        )
        for tensor in (self.says.weight, *self.shift.parameters()):
            nn.init.zeros_(tensor)
        self.says.bias = nn.Parameter(torch.tensor(list(_SAYS.values())))

    def forward(self, cues: Tensor) -> dict[str, Tensor]:
        outlines = torch.cat([cues[:, CUE_NAMES.index(x), None] for x in _SAYS], 1)
        levels = [self.stem(cues)]
        for down in self.down:
            levels.append(down(levels[-1]))
        coarse = F.avg_pool2d(cues, 4)
        prior = coarse[:, CUE_NAMES.index("last carried"), None]
        prior = (prior + coarse[:, CUE_NAMES.index("ellipse"), None]).clamp_min(0)
        means = torch.cat([_mean_over(coarse, prior), coarse.mean((2, 3))], 1)
        x = levels.pop()
        overall = self.overall(torch.cat([means, _mean_over(x, prior), x.mean((2, 3))], 1))
        x = self.middle(x + overall[:, :, None, None])
        for narrow, up in zip(self.narrow[::-1], self.up[::-1], strict=True):
            x = up(levels.pop() + doubled(narrow(x)))
        said = (doubled(self.says(x)) * outlines).sum(1, keepdim=True)
        logits = SURE_LOGIT * said + 2 * F.pixel_shuffle(self.shift(x), 2)
        logits = logits + SURE_LOGIT * cues[:, CUE_NAMES.index("box"), None].clamp_max(0)
        within = _mean_over(x, logits.detach().sigmoid())
        judged = self.judge(torch.cat([means, overall, within], 1))
        return {LOGITS: logits, QUALITY: judged[:, 0], IN_SIGHT: judged[:, 1]}


def load_cue_network() -> CueNetwork:
    network = CueNetwork()
    network.load_state_dict({key: torch.from_numpy(x) for key, x in cue_tensors().items()})
    return network.eval()


def _mean_over(x: Tensor, weights: Tensor) -> Tensor:
    weights = F.avg_pool2d(weights, weights.shape[-1] // x.shape[-1])
    return (x * weights).sum((2, 3)) / (weights.sum((2, 3)) + 0.1)
