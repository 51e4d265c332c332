"""The cues that following a clip gives, with the errors of the network as it is so far."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image
from scipy import ndimage
from scipy.special import expit

from zoomnext.backends.prompt_stages import PromptStages
from zoomnext.core.stages import CUE_SIDE
from zoomnext.objects.prediction import Window
from zoomnext.predict.cues import Cues, Reference, box_cues, following_cues, stacked, weigh
from zoomnext.predict.likeness import Appearance
from zoomnext.predict.prompt_views import EncodedView, Patch, patch_of
from zoomnext.training.prompts.scenes import Random

STEPS = 127  # of a stored cue, from 0 to 1
_GIVEN = 0.25  # of the first outlines are a person's own, and the rest come from a box
_MISLED = 0.5  # of the frames without the animal are taken to show it
_FEWEST_PIXELS = 30


class Example(NamedTuple):
    cues: np.ndarray  # int8
    target: np.ndarray  # (CUE_SIDE, CUE_SIDE) uint8, from 0 to 255
    is_boxed: bool
    iou: float  # that the network had on it


def rollout(
    clip: Sequence[tuple[EncodedView, np.ndarray]], stages: PromptStages, random: Random
) -> Iterator[Example]:
    """From a box in its first frame."""
    (view, mask), *later = clip
    if np.count_nonzero(mask) < _FEWEST_PIXELS:
        return
    box = _drawn_box(mask, random)
    example, outline, quality = _tried(
        stages, view, mask, box_cues(view, box, view.answer(box).logits)
    )
    yield example
    if random.random() < _GIVEN:
        outline, quality = patch_of(mask), 1
    first = last = Reference(view, outline, quality)
    appearance, place = Appearance(), _middle(mask)
    appearance.learn(view, outline)
    for view, mask in later:
        match, size = appearance.match(view), np.sqrt(box.area)
        # The view's own place stands for what a follower knows of the camera's movement.
        shift = complex(*np.add(view.window[:2], view.window[2:])) / 2 - place
        cues = following_cues(view, first, last, match, [0, shift], 0.8 * size)
        example, outline, quality = _tried(stages, view, mask, cues)
        yield example
        if mask.any() or random.random() < _MISLED:
            last, place = Reference(view, outline, quality), _middle(mask) if mask.any() else place
            appearance.learn(view, outline, match)


def _tried(
    stages: PromptStages, view: EncodedView, mask: np.ndarray, cues: Cues
) -> tuple[Example, Patch, float]:
    verdict = weigh(stages, view, cues)
    target = patch_of(mask).within(view.window, (CUE_SIDE, CUE_SIDE))
    found, truth = verdict.logits.values > 0, target > 0.5
    example = Example(
        np.rint(stacked(cues) * STEPS).astype(np.int8),
        np.rint(target * 255).astype(np.uint8),
        "box" in cues,
        (found & truth).sum() / max((found | truth).sum(), 1),
    )
    return example, Patch(view.window, expit(verdict.logits.values)), verdict.quality


def _drawn_box(mask: np.ndarray, random: Random) -> Window:
    corners = np.reshape(Image.fromarray(mask).getbbox() or (), (2, 2))
    slips = random.normal(0.5, 1, (2, 2)) * random.uniform(0, 0.07) * [[-1], [1]]
    slips *= random.random() < 0.3  # a hand draws it loosely
    return Window.enclosing(corners + slips * (corners[1] - corners[0]), mask.shape[::-1])


def _middle(mask: np.ndarray) -> complex:
    return complex(*ndimage.center_of_mass(mask)[::-1])
