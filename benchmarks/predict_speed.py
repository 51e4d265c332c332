"""How soon `zoomnext predict` answers for one photo, and how fast it is over a folder.

    python benchmarks/predict_speed.py FOLDER [--against OTHER/src] [--count 16] [--rounds 2]

Whole processes with warm caches, on Linux. With --against, another checkout's source takes turns
with this one, and their maps are compared. Each round has its own pictures. On a busy machine,
trust the CPU seconds.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import numpy as np
from PIL import Image

from zoomnext.media.listing import visible_entries


def cost_of(source: Path, *arguments: object) -> tuple[float, float, float]:
    """Seconds, CPU seconds and the peak memory in GB."""
    command = [sys.executable, "-m", "zoomnext", "predict", *map(str, arguments)]
    start = time.perf_counter()
    with tempfile.TemporaryFile("w+") as said:
        process = subprocess.Popen(
            command, env=os.environ | {"PYTHONPATH": str(source)}, stderr=said
        )
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            said.seek(0)
            sys.exit(said.read())
    return (
        time.perf_counter() - start,
        usage.ru_utime + usage.ru_stime,
        usage.ru_maxrss * 1024 / 1e9,
    )


def print_agreement(ours: Path, theirs: Path) -> None:
    steps, flipped = [], []
    for path in ours.glob("folder-*/probability/*"):
        first, second = (
            np.array(Image.open(x), int) for x in (path, theirs / path.relative_to(ours))
        )
        steps.append(np.abs(first - second).max())
        flipped.append(((first > 127) != (second > 127)).mean())
    print(
        f"{len(steps)} maps differ by at most {max(steps)} of 255. "
        f"At most {max(flipped):.4%} of a map's pixels cross the middle."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds only pictures")
    parser.add_argument("--against", type=Path, help="the src folder of another version")
    parser.add_argument("--count", type=int, default=16, help="pictures in each round's job")
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--weights", default="small")
    parser.add_argument("--other-weights", help="the other version's, if they differ")
    parser.add_argument("--precision", default="auto")
    asked = parser.parse_args()
    pictures = visible_entries(asked.folder)
    if len(pictures) < asked.count * asked.rounds:
        parser.error(f"give at least {asked.count * asked.rounds} pictures")
    sources = {"this": Path(__file__).parents[1] / "src"}
    sources |= {"other": asked.against} if asked.against else {}
    weights = {"this": asked.weights, "other": asked.other_weights or asked.weights}
    models = {x: ("--weights", weights[x], "--precision", asked.precision) for x in sources}
    costs = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder)
        for name, source in sources.items():
            warm = "--backend", "openvino", "--out", out / name / "warm"
            cost_of(source, pictures[0], *models[name], *warm)
        for number in range(asked.rounds):
            chosen = pictures[number :: asked.rounds][: asked.count]
            jobs = {"photo": chosen[:1], "folder": [*chosen, "--save", "mask,overlay,probability"]}
            for job, words in jobs.items():
                for name in sorted(sources, reverse=bool(number % 2)):
                    target = out / name / f"{job}-{number}"
                    cost = cost_of(sources[name], *words, *models[name], "--out", target)
                    costs[job, name].append(cost)
        for job, title in (("photo", "One photo"), ("folder", f"{asked.count} photos")):
            for name in sources:
                seconds, cpu, _ = np.median(costs[job, name], axis=0)
                memory = np.max(costs[job, name], axis=0)[2]
                print(f"{title}, {name}: {seconds:.1f} s, {cpu:.1f} CPU s, {memory:.2f} GB")
            if asked.against:
                gain = np.median(np.divide(costs[job, "other"], costs[job, "this"]), axis=0)
                print(f"{title}, gain: {gain[0]:.2f}x in seconds, {gain[1]:.2f}x in CPU seconds")
        if asked.against and not asked.other_weights:
            print_agreement(out / "this", out / "other")


if __name__ == "__main__":
    main()
