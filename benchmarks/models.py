"""Seconds a photo and peak memory of each model, file to file, for the model card's table.

    python benchmarks/models.py FOLDER [NAME...] [--seconds 30] [--rounds 2]

A NAME is a bundled model, or one of the paper's recipes, which runs with random weights. The models
take turns. A photo's time is the difference between two jobs, so it leaves out the start.
"""

import argparse
import shutil
import tempfile
from collections import defaultdict
from itertools import cycle, islice
from multiprocessing import get_context
from pathlib import Path

import numpy as np
from predict_speed import cost_of

from zoomnext.core.files import cache_folder
from zoomnext.media.listing import visible_entries
from zoomnext.weights.names import bundled_names

SOURCE = Path(__file__).parents[1] / "src"
NAMES = ("tiny", "small", "base", "large", "resnet50", "pvtv2-b2", "pvtv2-b5")
SHORT = 8  # photos: enough for a stream on each of two cores


def write_random(recipe_name: str, path: Path) -> None:
    from zoomnext.core.recipe_files import build_recipe, read_settings
    from zoomnext.model.checkpoints import new_model, write_weights

    recipe = build_recipe(read_settings(recipe_name))
    network = new_model(recipe.model, recipe.preprocessing, pretrained=False)
    network.head.logit.bias.data.fill_(-20)  # noise would be thousands of objects to outline
    write_weights(network, path)


def weights_of(name: str) -> str | Path:
    if name in bundled_names():
        return name
    if not (path := cache_folder("random") / f"{name}.safetensors").exists():
        # In a process apart: a child's peak memory starts from its parent's.
        with get_context("spawn").Pool(1) as pool:
            pool.apply(write_random, (name, path))
    return path


def job(weights: str | Path, photos: list[Path], count: int) -> tuple[float, float]:
    """Seconds, and the peak memory in GB."""
    with tempfile.TemporaryDirectory() as folder:
        (card := Path(folder, "card")).mkdir()
        for number, photo in enumerate(islice(cycle(photos), count)):
            shutil.copy(photo, card / f"{number}{photo.suffix}")
        words = "--weights", weights, "--backend", "openvino", "--out", Path(folder, "out")
        seconds, _, memory = cost_of(SOURCE, card, "--tiles=off", *words)
    return seconds, memory


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds only pictures")
    parser.add_argument("names", nargs="*", default=NAMES)
    parser.add_argument("--seconds", type=float, default=30, help="that the longer job adds")
    parser.add_argument("--rounds", type=int, default=2)
    asked = parser.parse_args()
    photos = visible_entries(asked.folder)
    models = {name: weights_of(name) for name in asked.names}
    first = {name: job(weights, photos, 1)[1] for name, weights in models.items()}
    times, peaks = defaultdict(list), defaultdict(list)
    for _ in range(asked.rounds):
        for name, weights in models.items():
            short, _ = job(weights, photos, SHORT)
            more = 2 * max(2, round(SHORT * asked.seconds / short / 2))
            long, memory = job(weights, photos, SHORT + more)
            times[name].append((long - short) / more)
            peaks[name].append(memory)
    for name in models:
        print(
            f"{name}: {np.median(times[name]):.2f} s a photo, {max(peaks[name]):.2f} GB "
            f"({first[name]:.2f} GB in the first job, which compiles if it must)"
        )


if __name__ == "__main__":
    main()
