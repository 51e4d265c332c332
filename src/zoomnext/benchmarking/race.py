"""Timing the contenders in turn, round after round, so that a busy moment slows them all alike."""

import multiprocessing
import os
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np

from zoomnext.benchmarking.contenders import BASELINE, auto_on, choose_contenders
from zoomnext.benchmarking.peak import measure_peak
from zoomnext.benchmarking.worker import Contender
from zoomnext.console import progress, warn
from zoomnext.errors import ZoomNextError
from zoomnext.extras import switch_off_telemetry
from zoomnext.runtimes.devices import native_precisions, resolve_device, usable_cores


@dataclass(frozen=True)
class Row:
    name: str
    latency: float  # seconds
    throughput: float  # pictures a second
    latency_gain: float  # the median, over rounds, of the ratio to that round's baseline
    throughput_gain: float
    share_of_peak: float | None
    peak_memory: float | None  # bytes
    mean_drift: float  # from the baseline's probability
    mask_drift: float  # the share of pixels on the other side of 0.5


@dataclass(frozen=True)
class Outcome:
    device: str
    cores: int
    rounds: int
    flops: int
    peaks: dict[str, float]  # by precision
    auto: str
    rows: list[Row]


def race(
    model: Path | str, device: str, only: str | None, pictures: Sequence[Path], rounds: int
) -> Outcome:
    """`model` is a weights file, or the name of a recipe to run with random weights."""
    device = resolve_device(device)
    names = choose_contenders(device, only)
    with TemporaryDirectory(prefix="zoomnext-bench-") as folder, ExitStack() as stack:
        scratch = Path(folder)
        try:
            # Converting in a process apart keeps it out of everyone's peak memory.
            with _process(scratch) as setup:
                weights, flops = setup.submit(_prepare, model, scratch).result()
                field = [Contender(x, weights, scratch, device, tuple(pictures)) for x in names]
                field = [x for x in field if _converts(setup, x, needed=only is not None)]
                peaks = {
                    precision: setup.submit(measure_peak, device, precision).result()
                    for precision in native_precisions(device)
                }
            workers = {x: stack.enter_context(_process(scratch)) for x in field}
            rows = _run(workers, rounds, flops, peaks)
        except BrokenExecutor as error:
            raise ZoomNextError(
                "A benchmark process was killed, most likely for lack of memory. "
                "Time fewer backends at once with --only."
            ) from error
    return Outcome(device, usable_cores(), rounds, flops, peaks, auto_on(device), rows)


def _run(
    workers: dict[Contender, ProcessPoolExecutor], rounds: int, flops: int, peaks: dict[str, float]
) -> list[Row]:
    memory, maps = {}, {}
    times: dict[str, list[tuple[float, float]]] = {x.name: [] for x in workers}
    with progress("Timing", (1 + rounds) * len(workers)) as advance:
        for contender, worker in workers.items():
            memory[contender.name] = worker.submit(contender.warm_up).result()
            maps[contender.name] = worker.submit(contender.maps).result()
            advance(note=contender.name)
        for _ in range(rounds):
            for contender, worker in workers.items():
                times[contender.name].append(worker.submit(contender.time_round).result())
                advance(note=contender.name)
    rows = []
    for name, seconds in times.items():
        alone, busy = map(median, zip(*seconds, strict=True))
        gains = np.median(np.array(times[BASELINE]) / seconds, axis=0).tolist()
        peak = peaks.get(name.partition("-")[2] or "fp32")
        rows.append(
            Row(
                name,
                latency=alone,
                throughput=1 / busy,
                latency_gain=gains[0],
                throughput_gain=gains[1],
                share_of_peak=peak and flops / busy / peak,
                peak_memory=memory[name],
                mean_drift=float(np.abs(maps[name] - maps[BASELINE]).mean()),
                mask_drift=float(((maps[name] > 0.5) != (maps[BASELINE] > 0.5)).mean()),
            )
        )
    return rows


def _converts(setup: ProcessPoolExecutor, contender: Contender, needed: bool) -> bool:
    if contender.name == BASELINE or contender.name.startswith("torch"):
        return True
    try:
        setup.submit(contender.convert).result()
    except ZoomNextError as error:
        if needed:
            raise
        warn(f"{contender.name} is left out. {error}")
        return False
    return True


def _process(scratch: Path) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _begin, (scratch,))


def _begin(scratch: Path) -> None:
    switch_off_telemetry()
    os.environ["ZOOMNEXT_CACHE"] = str(scratch)  # random weights have no place in the user's


def _prepare(model: Path | str, scratch: Path) -> tuple[Path, int]:
    """The weights file and the FLOPs of a picture."""
    from zoomnext.config.recipe_files import build_recipe, read_settings
    from zoomnext.model.cost import count_flops
    from zoomnext.weights.loading import load_model, new_model
    from zoomnext.weights.native import write_weights

    if isinstance(model, Path):
        return model, count_flops(load_model(model))
    recipe = build_recipe(read_settings(model))
    network = new_model(recipe.model, recipe.preprocessing, pretrained=False)
    write_weights(network, scratch / "random.safetensors")
    return scratch / "random.safetensors", count_flops(network)
