"""What goes into a graph, what comes out, and where it is cut into stages.

A graph takes `small`, `main` and `large` as (N, side, side, 3) uint8 and gives `logits`. A video
model's also gives `encoded_0`, `encoded_1`, ..., where it is cut in two so that clips share frames.
One with a presence head also gives `signatures`, where it is cut, and then `presence_logits`.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from zoomnext.core.architecture import ModelConfig
from zoomnext.core.stages import (
    COMPARE,
    DECODE,
    ENCODE,
    ENCODED_PREFIX,
    LOGITS,
    PRESENCE_LOGITS,
    SEGMENT,
    SIGNATURES,
    VIEW_NAMES,
)
from zoomnext.media.views import Views
from zoomnext.weights.native import Description

Arrays = dict[str, np.ndarray]


@dataclass(frozen=True)
class Span:
    """The part of a graph that one stage runs. Its inputs are the graph's inputs or outputs."""

    inputs: Sequence[str]
    outputs: Sequence[str]
    pictures: int  # N, in each call


def spans_of(config: ModelConfig, outputs: Sequence[str]) -> dict[str, Span]:
    """By stage. A video model's stills need no span: they are clips of one repeated frame."""
    if config.presence:
        return {
            SEGMENT: Span(VIEW_NAMES, [LOGITS, SIGNATURES], 1),
            COMPARE: Span([SIGNATURES], [PRESENCE_LOGITS], 1 + config.context),
        }
    if config.frames == 1:
        return {SEGMENT: Span(VIEW_NAMES, outputs, 1)}
    encoded = [name for name in outputs if name.startswith(ENCODED_PREFIX)]
    return {ENCODE: Span(VIEW_NAMES, encoded, 1), DECODE: Span(encoded, [LOGITS], config.frames)}


def graph_inputs(pictures: Sequence[Views]) -> Arrays:
    return dict(zip(VIEW_NAMES, map(np.stack, zip(*pictures, strict=True)), strict=True))


def usage_of(description: Description) -> str:
    """For someone who has the exported file and not this package."""
    sides = zip(VIEW_NAMES, description.preprocessing.sides, strict=True)
    resize = {
        "bicubic": "Pillow's bicubic filter",
        "bilinear": "bilinear interpolation without antialiasing, as OpenCV's INTER_LINEAR",
    }[description.preprocessing.resize]
    frames = description.model.frames
    return (
        f"Inputs: {', '.join(f'{name} (N, {side}, {side}, 3)' for name, side in sides)}; uint8, "
        f"RGB. Resize each from the whole upright picture with {resize}. Do not normalise. "
        + (f"Every {frames} pictures in a row are one clip. " if frames > 1 else "")
        + f"Output: {LOGITS} (N, 1, H, W). Take the sigmoid, then resize it to the picture."
        + (_presence_usage(description.model.context) if description.model.presence else "")
    )


def _presence_usage(context: int) -> str:
    others = f"The others are its neighbours in a burst, up to {context}" if context else "Give one"
    return (
        f" {PRESENCE_LOGITS} (1, 2, h, w) is for the first picture alone. {others}. Its sigmoids "
        "are the chances that a cell is on an animal, and that it is then the centre of its box."
    )
