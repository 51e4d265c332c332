"""`python -m zoomnext.training.prompts DATA... --out FILE` trains the prompt network."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from zoomnext.labels.dataset import LabelledSequence
from zoomnext.training.examples import read_pair
from zoomnext.training.holdout import bundled_split
from zoomnext.training.prompts.scene_cache import cached_scenes
from zoomnext.training.prompts.scenes import Photo, photo_of
from zoomnext.training.prompts.trainer import train


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, nargs="+", help="sets of photos with masks")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument(
        "--cache",
        type=Path,
        required=True,
        help="for the encoded scenes; use another for other DATA",
    )
    parser.add_argument("--scenes", type=int, default=1500)
    parser.add_argument("--steps", type=int, default=1500)
    given = parser.parse_args()
    photos, held_out = map(_photos, bundled_split(given.data))
    checks = cached_scenes(held_out, len(held_out), given.cache / "held-out")
    scenes = cached_scenes(photos, given.scenes, given.cache / "training")
    train(scenes, checks, given.steps, given.out)


def _photos(sequences: Sequence[LabelledSequence]) -> list[Photo]:
    photos = (photo_of(*read_pair(frame)) for x in sequences for frame in x.frames if frame.label)
    return [photo for photo in photos if photo.animals.any()]


if __name__ == "__main__":
    main()
