"""What the edge network learns from: a model's rough outlines, beside the pixels and the masks."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from zoomnext.backends.interface import Backend
from zoomnext.core.console import progress
from zoomnext.core.files import atomic_path
from zoomnext.core.stages import EDGE_SIDE
from zoomnext.labels.dataset import LabelledFrame
from zoomnext.objects.prediction import Window
from zoomnext.predict.close_ups import box_of, crop, window_around
from zoomnext.predict.edges import MARGIN, edge_inputs
from zoomnext.training.examples import read_pair

_SEEN_MARGINS = 0.5, 2.5  # round the animal, of what the model sees: a close-up, or most of a photo
_WORTH_LEARNING = 0.45  # the least IoU of a rough outline. Under it, the fault is not in the edges


class Example(NamedTuple):
    pixels: np.ndarray  # (side, side, 3) uint8
    rough: np.ndarray  # float16 logits
    mask: np.ndarray  # uint8


def cached_examples(frames: Sequence[LabelledFrame], model: Backend, cache: Path) -> list[Example]:
    examples = []
    with progress("Outlining", len(frames)) as advance:
        for number, frame in enumerate(frames):
            if not (path := cache / f"{number}.npz").is_file():
                example = _example(frame, model, np.random.default_rng(number))
                with atomic_path(path) as partial:
                    np.savez(partial, **example._asdict())
            with np.load(path) as stored:
                examples.append(Example(**stored))
            advance()
    return [x for x in examples if _overlap(x.rough > 0, x.mask > 127) >= _WORTH_LEARNING]


def _example(frame: LabelledFrame, model: Backend, random: np.random.Generator) -> Example:
    picture, mask = read_pair(frame)
    seen = _around(mask, random.uniform(*_SEEN_MARGINS))
    way = random.choice([1, -1])
    picture, mask = (np.ascontiguousarray(crop(x, seen)[:, ::way]) for x in (picture, mask))
    values = model.maps_of([model.views_of(picture)])[0]
    window = _around(mask, MARGIN)
    pixels, rough = edge_inputs(picture, values, window)
    truth = Image.fromarray(crop(mask, window)).resize(
        (EDGE_SIDE, EDGE_SIDE), Image.Resampling.BILINEAR
    )
    return Example(pixels, rough.astype(np.float16), np.asarray(truth))


def _around(mask: np.ndarray, margin: float) -> Window:
    size = mask.shape[1], mask.shape[0]
    return window_around(box_of(mask > 127, Window(0, 0, *size)), size, margin)


def _overlap(found: np.ndarray, true: np.ndarray) -> float:
    return int((found & true).sum()) / max(int((found | true).sum()), 1)
