"""A video's memory against its length, and a video model's time against an image model's.

python benchmarks/video.py memory [--counts 300 3000]
python benchmarks/video.py time IMAGE_WEIGHTS VIDEO_WEIGHTS [--frames 20] [--rounds 3]
"""

import argparse
import statistics
import tempfile
import time
from pathlib import Path

from job_scaling import PLAIN, measure, report, smallest_weights
from PIL import Image

from zoomnext import Segmenter
from zoomnext.media.videos import writing_video


def panning_video(path: Path, frames: int, size: tuple[int, int], rate: int) -> Path:
    width, height = size
    ground = Image.effect_noise((width // 4, height // 8), 60).convert("RGB")
    ground = ground.resize((2 * width, height))
    with writing_video(path, size, 1 / rate) as add:
        for number in range(frames):
            add(ground.crop((number % width, 0, number % width + width, height)), number / rate)
    return path


def memory(folder: Path, counts: list[int]) -> None:
    """Keeping each frame of 320x180 would add 470 MB over 2,700 frames."""
    options = ["--weights", smallest_weights(folder, frames=5), "--threshold", 0, *PLAIN]
    first = None
    for count in counts:
        video = panning_video(folder / f"{count}.mp4", count, (320, 180), rate=30)
        cost = measure(video, "--out", folder / f"out-{count}", *options)
        report(f"{count:,} frames", cost, first)
        first = first or cost


def time_per_frame(folder: Path, asked: argparse.Namespace) -> None:
    """Medians of interleaved rounds, after one that warms up. At 5 frames a second."""
    video = panning_video(folder / "pan.mp4", asked.frames, (640, 360), rate=5)
    settings = asked.device, asked.backend, asked.precision
    models = [Segmenter(weights, *settings, workload=1000) for weights in asked.weights]
    rounds: list[list[tuple[float, float]]] = [[], []]
    for _ in range(asked.rounds + 1):
        for model, times in zip(models, rounds, strict=True):
            cpu, wall = time.process_time(), time.perf_counter()
            count = sum(1 for _ in model.predict_video(video))
            times.append(
                ((time.process_time() - cpu) / count, (time.perf_counter() - wall) / count)
            )
    medians = [[statistics.median(x) for x in zip(*times[1:], strict=True)] for times in rounds]
    for weights, model, (cpu, wall) in zip(asked.weights, models, medians, strict=True):
        print(
            f"{weights} {model}: {cpu:.3f} CPU s ({cpu / medians[0][0]:.2f}x) and "
            f"{wall:.3f} s ({wall / medians[0][1]:.2f}x) a frame"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    modes = parser.add_subparsers(dest="mode", required=True)
    modes.add_parser("memory").add_argument("--counts", type=int, nargs="+", default=[300, 3_000])
    timing = modes.add_parser("time")
    timing.add_argument("weights", nargs=2, help="the image model, then the video model")
    timing.add_argument("--frames", type=int, default=20)
    timing.add_argument("--rounds", type=int, default=3)
    for option in ("--device", "--backend", "--precision"):
        timing.add_argument(option, default="auto")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if asked.mode == "memory":
            memory(Path(scratch), asked.counts)
        else:
            time_per_frame(Path(scratch), asked)
