"""How a `predict` job's time and memory grow with its files, and with a picture's size. Linux.

    python benchmarks/job_scaling.py files [--counts 2000 20000]
    python benchmarks/job_scaling.py bursts [--counts 1000 10000] [--weights W]
    python benchmarks/job_scaling.py large [--weights W]

The smallest possible model keeps the network from hiding the job's own costs.
"""

import argparse
import contextlib
import io
import multiprocessing
import re
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any, NamedTuple

import torch
from PIL import Image

from zoomnext.cli.main import main as zoomnext_command
from zoomnext.core.architecture import ModelConfig, Preprocessing
from zoomnext.model.checkpoints import write_weights
from zoomnext.model.network import ZoomNeXt

PLAIN = ["--device", "cpu", "--backend", "torch", "--precision", "fp32"]


class Cost(NamedTuple):
    cpu_seconds: float
    wall_seconds: float
    peak_megabytes: float


def measure(*arguments: object) -> Cost:
    """One `zoomnext predict` in a fresh process. The times leave out importing torch and timm."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
        return fresh.submit(_predict, list(map(str, arguments))).result()


def _predict(arguments: list[str]) -> Cost:
    sys.argv = ["zoomnext", "predict", *arguments]
    cpu, wall = time.process_time(), time.perf_counter()
    with contextlib.redirect_stderr(io.StringIO()) as messages:
        try:
            zoomnext_command()
        except SystemExit as ended:
            if ended.code:
                raise RuntimeError(messages.getvalue()) from None
    # getrusage would report the parent's peak, which a child inherits.
    [kilobytes] = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())
    return Cost(time.process_time() - cpu, time.perf_counter() - wall, int(kilobytes) * 1024 / 1e6)


def report(label: str, cost: Cost, first: Cost | None = None) -> None:
    cells = [f"{value:,.1f} {unit}" for value, unit in zip(cost, ("CPU s", "s", "MB"), strict=True)]
    if first:
        cells = [f"{cell} ({x / y:.2f}x)" for cell, x, y in zip(cells, cost, first, strict=True)]
    print(f"{label}: {', '.join(cells)}", flush=True)


def smallest_weights(folder: Path, frames: int = 1, **changes: Any) -> Path:
    torch.manual_seed(0)
    config = ModelConfig(
        "test_resnet", 4, (1.0,), heads=1, groups=2 * (frames > 1), group_width=2, frames=frames
    )
    config = replace(config, **changes)
    write_weights(ZoomNeXt(config, Preprocessing(32, "bicubic")), folder / "smallest.safetensors")
    return folder / "smallest.safetensors"


def many_files(folder: Path, counts: list[int]) -> None:
    Image.effect_noise((32, 24), 50).save(picture := io.BytesIO(), "JPEG")
    # At this threshold every picture has an object to draw and to record.
    options = ["--weights", smallest_weights(folder), "--threshold", 0, *PLAIN]
    first = None
    for count in counts:
        card = folder / f"card-{count}"
        for number in range(count):
            path = card / f"{number // 1000}" / f"IMG_{number:05}.JPG"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(picture.getvalue())
        cost = measure(card, "--out", folder / f"out-{count}", *options)
        report(f"{count:,} files", cost, first)
        first = first or cost
    report(
        "--resume, all done", measure(card, "--out", folder / f"out-{count}", *options, "--resume")
    )


def one_long_burst(folder: Path, counts: list[int], weights: str | None) -> None:
    """The worst case: a picture a second, so that the whole card is one task."""
    model = [weights] if weights else [smallest_weights(folder, presence=True, context=8), *PLAIN]
    options = ["--as", "bursts", "--format", "events", "--weights", *model]
    exif, first = Image.Exif(), None
    for count in counts:
        (card := folder / f"card-{count}").mkdir()
        for number in range(count):
            taken = datetime(2026, 1, 1) + timedelta(seconds=number)
            exif.get_ifd(0x8769)[0x9003] = f"{taken:%Y:%m:%d %H:%M:%S}"
            Image.effect_noise((32, 24), 50).save(card / f"IMG_{number:05}.JPG", exif=exif)
        cost = measure(card, "--out", folder / f"out-{count}", *options)
        report(f"a burst of {count:,}", cost, first)
        first = first or cost


def large_picture(folder: Path, weights: str | None) -> None:
    """The worst case: turned by EXIF, every kind saved, and one object that fills the picture."""
    exif = Image.Exif()
    exif[0x0112] = 6
    size = (16_320, 12_240)
    Image.linear_gradient("L").resize(size).convert("RGB").save(folder / "large.jpg", exif=exif)
    options = ["--weights", weights or smallest_weights(folder), "--threshold", 0, *PLAIN]
    kinds = "mask,probability,overlay,cutout,uncertainty"
    cost = measure(folder / "large.jpg", "--out", folder / "out", "--save", kinds, *options)
    report(f"{size[0]}x{size[1]}, every kind", cost)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=["files", "bursts", "large"])
    parser.add_argument("--counts", type=int, nargs="+", default=[2_000, 20_000])
    parser.add_argument("--weights")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if asked.mode == "files":
            many_files(Path(scratch), asked.counts)
        elif asked.mode == "bursts":
            one_long_burst(Path(scratch), asked.counts, asked.weights)
        else:
            large_picture(Path(scratch), asked.weights)
