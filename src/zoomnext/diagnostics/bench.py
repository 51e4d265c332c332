"""Timing the backends in turn, round after round, so that a busy moment slows them all alike."""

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

from zoomnext.backends.devices import native_precisions, resolve_device, usable_cores
from zoomnext.core.console import progress, warn
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.extras import switch_off_telemetry
from zoomnext.diagnostics.bench_rows import BASELINE, Contender, auto_on, choose_contenders
from zoomnext.diagnostics.peak import measure_peak


@dataclass(frozen=True)
class Timing:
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
class Timings:
    device: str
    cores: int
    rounds: int
    flops: int
    peaks: dict[str, float]  # by precision
    auto: str
    rows: list[Timing]


def race(
    model: Path | str, device: str, only: str | None, pictures: Sequence[Path], rounds: int
) -> Timings:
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
    return Timings(device, usable_cores(), rounds, flops, peaks, auto_on(device), rows)


def _run(
    workers: dict[Contender, ProcessPoolExecutor], rounds: int, flops: int, peaks: dict[str, float]
) -> list[Timing]:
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
            Timing(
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
    from zoomnext.core.recipe_files import build_recipe, read_settings
    from zoomnext.model.checkpoints import load_model, new_model, write_weights
    from zoomnext.model.network import count_flops

    if isinstance(model, Path):
        return model, count_flops(load_model(model))
    recipe = build_recipe(read_settings(model))
    network = new_model(recipe.model, recipe.preprocessing, pretrained=False)
    write_weights(network, scratch / "random.safetensors")
    return scratch / "random.safetensors", count_flops(network)


_HEADINGS = (
    "",
    "latency",
    "gain",
    "pictures/s",
    "gain",
    "of peak",
    "memory",
    "mean drift",
    "mask drift",
)


def outcome_table(subject: str, outcome: Timings) -> str:
    machine = f"{outcome.cores} of this CPU's cores" if outcome.device == "cpu" else outcome.device
    peaks = ", ".join(f"{peak / 1e9:,.0f} GFLOP/s in {x}" for x, peak in outcome.peaks.items())
    lines = [_HEADINGS, *(_cells(row, row.name == outcome.auto) for row in outcome.rows)]
    first, *widths = (max(map(len, column)) for column in zip(*lines, strict=True))
    table = [[name.ljust(first), *map(str.rjust, cells, widths)] for name, *cells in lines]
    table.insert(1, ["-" * first, *("-" * (width - 1) + ":" for width in widths)])
    return (
        f"{subject}: {outcome.flops / 1e9:.4g} GFLOPs a picture, on {machine} (peak {peaks}). "
        f"Medians of {outcome.rounds}.\n\n" + "\n".join(f"| {' | '.join(x)} |" for x in table)
    )


def _cells(row: Timing, is_auto: bool) -> tuple[str, ...]:
    return (
        row.name + (" (auto)" if is_auto else ""),
        f"{row.latency * 1000:,.0f} ms",
        f"{row.latency_gain:.2f}x",
        f"{row.throughput:.2f}",
        f"{row.throughput_gain:.2f}x",
        "-" if row.share_of_peak is None else f"{row.share_of_peak:.0%}",
        "-" if row.peak_memory is None else f"{row.peak_memory / 1e6:,.0f} MB",
        f"{row.mean_drift:.1e}",
        f"{row.mask_drift:.3%}",
    )
