"""Time `zoomnext eval --maps` against pysodmetrics, on the same files and the same metrics.

    python benchmarks/metrics.py DATASET MAPS

Both sides read their files, and neither side's imports are timed; starting our worker processes
is. Ends with status 1 if the scores differ, memory grows, or two cores give less than 5x.
"""

import argparse
import os
import statistics
import sys
import time
import tracemalloc
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from zoomnext.evaluation.maps import find_maps
from zoomnext.evaluation.scoring import score_dataset
from zoomnext.labels.dataset import Dataset
from zoomnext.labels.reader import read_datasets

TARGET = 5
ROW_BYTES = 2500  # a picture's row; its curves alone would be 12,000


def ours(dataset_path: Path, maps: Path) -> dict[str, float]:
    (dataset,) = read_datasets(dataset_path)
    (result,) = score_dataset(dataset, [find_maps("method", maps, [dataset])]).results
    return result.average.mean().metrics


def oracle_for(dataset: Dataset, maps: Path) -> Callable[[], dict[str, float]]:
    # Imported here, because our worker processes import this file again.
    sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "metrics"))
    import cv2
    from oracle import Oracle

    files = find_maps("method", maps, [dataset]).maps

    def run() -> dict[str, float]:
        oracle = Oracle()
        for frame in dataset.labelled:
            mask = cv2.imread(str(frame.label.path), cv2.IMREAD_GRAYSCALE)
            levels = cv2.imread(str(files[dataset.name, frame.name]), cv2.IMREAD_GRAYSCALE)
            oracle.add(cv2.resize(levels, mask.shape[::-1]), mask)
        return oracle.results()[0]

    return run


def timed(work: Callable[[], dict[str, float]], cores: list[int]) -> tuple[float, float, dict]:
    """Seconds on the clock, CPU seconds with the workers', and the scores."""
    os.sched_setaffinity(0, cores)
    clock, cpu = time.perf_counter(), sum(os.times()[:4])
    scores = work()
    return time.perf_counter() - clock, sum(os.times()[:4]) - cpu, scores


def peak_bytes(dataset: Dataset, maps: Path, copies: int) -> int:
    """For a set that holds its first picture so many times, which keeps the working set equal."""
    method = find_maps("method", maps, [dataset])
    repeated = replace(dataset, sequences=dataset.sequences[:1] * copies)
    tracemalloc.start()
    score_dataset(repeated, [method])
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("dataset", type=Path)
    parser.add_argument("maps", type=Path)
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    (dataset,) = read_datasets(arguments.dataset)
    cores = sorted(os.sched_getaffinity(0))[:2]

    def run_ours() -> dict[str, float]:
        return ours(arguments.dataset, arguments.maps)

    sides = {"pysodmetrics": (oracle_for(dataset, arguments.maps), cores)}
    sides["zoomnext, 1 core"] = run_ours, cores[:1]
    if len(cores) == 2:
        sides["zoomnext, 2 cores"] = run_ours, cores
    rounds = [{name: timed(*side) for name, side in sides.items()} for _ in range(arguments.rounds)]

    print(f"{len(dataset.labelled)} maps, medians of {arguments.rounds} interleaved rounds")
    clock = {name: statistics.median(each[name][0] for each in rounds) for name in sides}
    cpu = {name: statistics.median(each[name][1] for each in rounds) for name in sides}
    for name in sides:
        ratios = clock["pysodmetrics"] / clock[name], cpu["pysodmetrics"] / cpu[name]
        seconds = (
            f"{clock[name]:6.2f} s {ratios[0]:5.1f}x   {cpu[name]:6.2f} CPU s {ratios[1]:5.1f}x"
        )
        print(f"{name:18} {seconds}")
    expected = rounds[0]["pysodmetrics"][2]
    gap = max(abs(run[2][key] - expected[key]) for run in rounds[0].values() for key in expected)
    print(f"largest difference in {len(expected)} metrics: {gap:.1e}")

    os.sched_setaffinity(0, cores[:1])
    few, many = (peak_bytes(dataset, arguments.maps, copies) for copies in (20, 220))
    growth = (many - few) / 200
    print(f"peak memory: {few / 1e6:.1f} MB, and {growth:.0f} bytes for each further picture")
    too_slow = len(cores) == 2 and clock["pysodmetrics"] / clock["zoomnext, 2 cores"] < TARGET
    sys.exit(int(gap > 1e-5 or growth > ROW_BYTES or too_slow))


if __name__ == "__main__":
    main()
