"""What the screen finds beside the full model, and what it runs for that.

    python benchmarks/screening.py BURSTS... [--length 3] [--condition dark]...

Each folder holds bursts as for card_speed.py, which are cut into runs of frames that all have an
animal or all have none. Short runs are the hard case: few frames, and often only an animal's last.
"""

import argparse
from collections import Counter
from collections.abc import Callable
from copy import copy
from io import BytesIO
from pathlib import Path

import numpy as np
from card_speed import runs_in
from PIL import Image

from zoomnext.backends.interface import Backend, Rows, StageOutputs
from zoomnext.backends.screen_backends import ScreenBackends, open_screen_backends
from zoomnext.backends.selection import open_backend
from zoomnext.core.stages import GLANCE, SEGMENT
from zoomnext.media.pictures import read_picture
from zoomnext.objects.result import Result
from zoomnext.predict.pipeline import Pipeline

RANDOM = np.random.default_rng(0)


def saved(pixels: np.ndarray, side: int | None = None) -> np.ndarray:
    """With grain, and as a JPEG."""
    pixels = pixels + RANDOM.normal(0, 2, (*pixels.shape[:2], 1))
    image = Image.fromarray(pixels.round().clip(0, 255).astype(np.uint8))
    image.resize((side, side) if side else image.size).save(jpeg := BytesIO(), "JPEG")
    return np.asarray(Image.open(jpeg))


CONDITIONS: dict[str, Callable[[list[np.ndarray]], list[np.ndarray]]] = {
    "plain": lambda frames: frames,
    "dark": lambda frames: [saved(0.15 * x) for x in frames],
    "fog": lambda frames: [saved(0.25 * x + 140) for x in frames],
    "small": lambda frames: [saved(x, 256) for x in frames],
}


def counting(backend: Backend, calls: Counter[str]) -> Backend:
    def run(stage: str, arrays: Rows) -> StageOutputs:
        calls[stage] += 1
        return backend.run(stage, arrays)

    counted = copy(backend)
    counted.run = run
    return counted


def main(folders: list[Path], length: int, conditions: list[str]) -> None:
    backend = open_backend("trap", "cpu")
    runs = [run for folder in folders for run in runs_in(folder, length)]
    occupied = np.repeat([has_animal for has_animal, _ in runs], length)
    for condition in conditions:
        whole, small = Counter(), Counter()
        bursts = [[*enumerate(CONDITIONS[condition]([*map(read_picture, x)]))] for _, x in runs]
        backends = open_screen_backends(backend.choice.precision, 1)
        screen = ScreenBackends(*map(counting, backends, (small, whole)))
        for name, predicted in {
            "screened": Pipeline(backend).bursts(bursts, screen),
            "in full": Pipeline(backend).bursts(bursts),
        }.items():
            found = np.array([bool(Result(x).individuals) for _, x in predicted])
            print(
                f"{condition}, {name}: a find in {found[occupied].sum()} of {occupied.sum()} "
                f"frames with an animal, and {found[~occupied].sum()} of {(~occupied).sum()} others"
            )
        print(f"  {small[GLANCE]} glances, {small[SEGMENT]} outlines, {whole[SEGMENT]} in full")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--length", type=int, default=3)
    parser.add_argument("--condition", action="append", choices=CONDITIONS)
    asked = parser.parse_args()
    main(asked.folders, asked.length, asked.condition or [*CONDITIONS])
