"""`python -m zoomnext.training.following DATA... --out FILE` trains the cue network."""

import argparse
from pathlib import Path

from zoomnext.backends.prompt_stages import open_prompt_stages
from zoomnext.labels.reader import read_datasets
from zoomnext.training.following.clip_cache import cached_clips, clip_makers
from zoomnext.training.following.trainer import train
from zoomnext.training.holdout import bundled_split

_HELD_VIDEOS = 4  # one in so many


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, nargs="+", help="sets of photos with masks")
    parser.add_argument("--videos", type=Path, help="sequences with a mask for every frame")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument(
        "--cache", type=Path, required=True, help="for the clips; use another for other DATA"
    )
    parser.add_argument("--clips", type=int, default=270, help="made from the photos")
    parser.add_argument("--steps", type=int, nargs="+", default=[600, 1500], help="of each round")
    given = parser.parse_args()
    sets = read_datasets(given.videos, "video") if given.videos else []
    videos = [x for dataset in sets for x in dataset.sequences]
    del videos[1::_HELD_VIDEOS]
    makers = clip_makers([*bundled_split(given.data)[0], *videos], given.clips)
    stages = open_prompt_stages("cpu")
    train(cached_clips(makers, stages, given.cache), stages, given.steps, given.out)


if __name__ == "__main__":
    main()
