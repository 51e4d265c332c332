"""Clips with each frame's view encoded, kept on disk: 6 MB a frame."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

from zoomnext.backends.prompt_stages import PromptStages
from zoomnext.core.console import progress
from zoomnext.core.files import atomic_path
from zoomnext.labels.dataset import LabelledFrame, LabelledSequence
from zoomnext.objects.prediction import Window
from zoomnext.predict.prompt_views import EncodedView, framing
from zoomnext.training.examples import Pair, read_pair
from zoomnext.training.following.clips import disguised_clip, made_clip
from zoomnext.training.prompts.scenes import Random

_FRAMES = 4
_HIDING = 0.2  # of the made clips: in one frame the animal is gone
_AREAS = 0.01, 0.35  # of a photo. A smaller animal is lost in the blur; a larger leaves no ground
Maker = Callable[[Random], Sequence[Pair]]


def clip_makers(sequences: Sequence[LabelledSequence], made: int) -> list[Maker]:
    """Every few frames of a video, plain and disguised, and so many `made` from the photos."""
    photos = [x.frames[0] for x in sequences if len(x.frames) == 1]
    cuts = [
        partial(_real, x.frames[start : start + _FRAMES], is_disguised)
        for x in sequences
        for is_disguised in (False, True)
        for start in range(is_disguised, len(x.frames) - _FRAMES + 1, _FRAMES)
    ]
    return [*cuts, *[partial(_made, photos)] * made]


def cached_clips(makers: Sequence[Maker], stages: PromptStages, folder: Path) -> list[Path]:
    """Makes those that are missing."""
    paths = [folder / f"{number:04}.npz" for number in range(len(makers))]
    folder.mkdir(parents=True, exist_ok=True)
    with progress("Encoding clips", len(paths)) as advance:
        for number, (make, path) in enumerate(zip(makers, paths, strict=True)):
            if not path.exists():
                random = np.random.default_rng(number)
                frames = list(_encoded(make(random), stages, random))
                arrays = {name: np.stack([x[name] for x in frames]) for name in frames[0]}
                with atomic_path(path) as partial_path, partial_path.open("wb") as file:
                    np.savez(file, allow_pickle=False, **arrays)
            advance()
    return paths


def read_clip(path: Path, stages: PromptStages) -> list[tuple[EncodedView, np.ndarray]]:
    """Each frame's view, and its (H, W) bool mask."""
    arrays = dict(np.load(path))
    pictures, masks, windows = (arrays.pop(x) for x in ("picture", "mask", "window"))
    views = []
    for index, (picture, window) in enumerate(zip(pictures, windows.tolist(), strict=True)):
        features = {name: x[index].astype(np.float32) for name, x in arrays.items()}
        stored = stages._replace(encode=lambda _, features=features: features)  # type: ignore[misc]
        views.append(EncodedView(stored, picture, Window(*window)))
    return list(zip(views, masks > 127, strict=True))


def usable_photo(photos: Sequence[LabelledFrame], random: Random) -> Pair:
    while True:
        pair = read_pair(photos[int(random.integers(len(photos)))])
        if _AREAS[0] < pair[1].mean() / 255 < _AREAS[1]:
            return pair


def _real(frames: Sequence[LabelledFrame], is_disguised: bool, random: Random) -> list[Pair]:
    clip = [read_pair(x) for x in frames]
    return disguised_clip(clip, random) if is_disguised else clip


def _made(photos: Sequence[LabelledFrame], random: Random) -> list[Pair]:
    hidden = [int(random.integers(1, _FRAMES - 1))] if random.random() < _HIDING else []
    photo, other = (usable_photo(photos, random) for _ in range(2))
    return made_clip(photo, other, _FRAMES, random, hidden)


def _encoded(
    clip: Sequence[Pair], stages: PromptStages, random: Random
) -> Iterator[dict[str, np.ndarray]]:
    """Each view is placed as roughly as a follower would place it."""
    size = clip[0][1].shape[1], clip[0][1].shape[0]
    box = Window(0, 0, *size)
    for picture, mask in clip:
        box = Window(*Image.fromarray(mask).getbbox() or box)
        slip = np.tile(random.normal(0, 0.13, 2).clip(-0.3, 0.3), 2) * math.sqrt(box.area)
        placed = Window(*np.rint(slip + box).astype(int).tolist())
        window = framing(placed, size, random.uniform(0.8, 1.5))
        features = EncodedView(stages, picture, window).features
        halved = {name: np.asarray(x, np.float16) for name, x in features.items()}
        yield halved | {"picture": picture, "mask": mask, "window": np.array(window)}
