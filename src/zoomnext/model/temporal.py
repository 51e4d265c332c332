"""Difference-aware routing (section 3.4): what moves between frames sharpens each of them."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

_KEY_GAIN = 8  # sharp attention, so that a quiet channel reads a lively one that moves with it


class TemporalStep(nn.Module):
    """Adds motion cues to a clip's features. Identical frames have none, and pass unchanged."""

    def __init__(self, frames: int) -> None:
        super().__init__()
        self.frames = frames
        self.keys_and_values = nn.Linear(frames, 2 * frames, bias=False)
        self.spread = nn.Conv2d(frames, frames, 3, padding=1, bias=False)
        self.output = nn.Conv2d(frames, frames, 3, padding=1, bias=False)
        nn.init.zeros_(self.output.weight)  # a new video model equals its image model
        # The layers before it start out measuring how much each place changes. From random
        # weights, a short run does not find that.
        with torch.no_grad():
            unmixed = torch.eye(frames)
            self.keys_and_values.weight.copy_(torch.cat([_KEY_GAIN * unmixed, unmixed]))
        nn.init.dirac_(self.spread.weight)

    def forward(self, x: Tensor) -> Tensor:
        _, channels, height, width = x.shape
        clips = x.reshape(-1, self.frames, channels, height * width)
        motion = clips.roll(1, 1) - clips
        # Layer norm along time. The cyclic differences already sum to zero.
        queries = motion * torch.rsqrt(motion.float().square().mean(1, keepdim=True) + 1e-5)
        queries = queries.to(x.dtype)
        projected = self.keys_and_values.weight @ queries.flatten(2)  # (B, 2T, C HW)
        keys, values = projected.unflatten(2, (channels, -1)).chunk(2, 1)
        scores = (queries * (height * width) ** -0.5) @ keys.transpose(2, 3)  # (B, T, C, C)
        cues = scores.softmax(3) @ values
        cues = cues.transpose(1, 2).reshape(-1, self.frames, height, width)  # (B C, T, H, W)
        cues = self.output(F.relu(self.spread(cues)))
        return x + cues.unflatten(0, (-1, channels)).transpose(1, 2).flatten(0, 1)
