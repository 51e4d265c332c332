"""Which bursts the screen clears, and whether `trap` would have found an animal in them.

    python benchmarks/screening.py BURSTS... [--length 3] [--condition dark]...

Each folder holds bursts as for card_speed.py, which are cut into runs of frames that all have an
animal or all have none. Short runs are the hard case: few frames, and often only an animal's last.
"""

import argparse
from collections.abc import Callable
from copy import copy
from io import BytesIO
from pathlib import Path

import numpy as np
from card_speed import runs_in
from PIL import Image

from zoomnext.backends.interface import Backend, Rows, StageOutputs
from zoomnext.backends.selection import open_backend
from zoomnext.media.pictures import read_picture
from zoomnext.objects.confidence import PRESENCE
from zoomnext.objects.result import Result
from zoomnext.predict.pipeline import Pipeline
from zoomnext.predict.zoom import Zoom
from zoomnext.weights.names import identify_weights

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


def idle(backend: Backend) -> Backend:
    """It repeats its first answers, since only its being asked counts here."""
    answers: dict[str, StageOutputs] = {}

    def run(stage: str, arrays: Rows) -> StageOutputs:
        return answers.get(stage) or answers.setdefault(stage, backend.run(stage, arrays))

    stand_in = copy(backend)
    stand_in.run = run
    return stand_in


def main(folders: list[Path], length: int, conditions: list[str]) -> None:
    backend = open_backend("trap", "cpu")
    zoom = Zoom.of(backend, identify_weights("trap")[1], None)
    screening, full = Pipeline(idle(backend), zoom), Pipeline(backend)
    ((_, sample),) = full.stills([(None, np.zeros((9, 9, 3), np.uint8))])
    runs = [run for folder in folders for run in runs_in(folder, length)]
    occupied = np.array([has_animal for has_animal, _ in runs])
    for condition in conditions:
        cleared, missed = np.zeros((2, len(runs)), bool)
        for place, (has_animal, paths) in enumerate(runs):
            burst = [*enumerate(CONDITIONS[condition]([*map(read_picture, paths)]))]
            (_, first), *_ = screening.bursts([burst], screen=True)
            cleared[place] = first.outputs[PRESENCE].shape != sample.outputs[PRESENCE].shape
            if cleared[place] and has_animal:
                missed[place] = any(Result(x).individuals for _, x in full.bursts([burst]))
        print(
            f"{condition}: cleared {cleared[~occupied].sum()} of {(~occupied).sum()} empty runs, "
            f"and {cleared[occupied].sum()} of {occupied.sum()} with an animal, "
            f"of which trap finds {missed.sum()}"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--length", type=int, default=3)
    parser.add_argument("--condition", action="append", choices=CONDITIONS)
    asked = parser.parse_args()
    main(asked.folders, asked.length, asked.condition or [*CONDITIONS])
