"""How fast `zoomnext predict --as bursts` is on a card of 12-megapixel pictures.

    python benchmarks/card_speed.py BURSTS [--against OTHER/src] [--empty 0.8] [--naming]
        [--peak] [--copies 3] [-- OPTION...]

BURSTS holds a folder for each burst, with a YOLO file beside each picture. The card's bursts are
runs of its frames, enlarged and given a sensor's grain. `--copies` shows each again with other
grain, for a longer card. Whole processes with warm caches, on Linux. On a busy machine, trust the
CPU seconds.
"""

import argparse
import json
import tempfile
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import groupby
from pathlib import Path
from unittest import mock

import numpy as np
from PIL import ExifTags, Image
from predict_speed import cost_of

from zoomnext.backends.openvino_backend import _Requests, openvino_precisions
from zoomnext.cli.main import app
from zoomnext.media.pictures import PICTURE_SUFFIXES

SIZE = 4000, 3000
GRAIN = 3  # grey levels, which make a file of about 3 MB
WIDTHS = {"small": 384, "main": 384, "large": 384, "crops": 768}  # of the encoder for each input
Run = list[Path]


def runs_in(folder: Path, length: int) -> Iterator[tuple[bool, Run]]:
    """Whether its frames have an animal, and the frames."""
    pictures = sorted(x for x in folder.rglob("*") if x.suffix.lower() in PICTURE_SUFFIXES)
    for (_, occupied), own in groupby(
        pictures, lambda x: (x.parent, bool(x.with_suffix(".txt").read_text().strip()))
    ):
        frames = list(own)
        for start in range(0, len(frames) - length + 1, length):
            yield occupied, frames[start : start + length]


def write_card(
    card: Path, folder: Path, bursts: int, length: int, empty: float, copies: int
) -> None:
    random, runs = np.random.default_rng(0), list(runs_in(folder, length))
    chosen = []
    for kind, count in (
        ("empty", round(empty * bursts)),
        ("animal", bursts - round(empty * bursts)),
    ):
        own = [run for occupied, run in runs if occupied == (kind == "animal")]
        if len(own) < count:
            raise SystemExit(f"{folder} has only {len(own)} {kind} runs. Ask for fewer --bursts.")
        chosen += [(kind, own[x]) for x in random.permutation(len(own))[:count]]
    card.mkdir(parents=True)
    grain = random.normal(0, GRAIN, (SIZE[1] + 200, SIZE[0], 1)).round().astype(np.int16)
    for number, place in enumerate(np.tile(random.permutation(bursts), copies)):
        kind, run = chosen[place]
        for second, path in enumerate(run):
            pixels = np.asarray(Image.open(path).convert("RGB").resize(SIZE))
            pixels = pixels + grain[random.integers(200) :][: SIZE[1]]
            exif, taken = Image.Exif(), datetime(2024, 5, 1) + timedelta(0, 3600 * number + second)
            exif[ExifTags.Base.DateTime] = f"{taken:%Y:%m:%d %H:%M:%S}"
            image = Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
            image.save(card / f"{number:04}-{second:02}-{kind}.JPG", quality=90, exif=exif)


def encoders_operations(*words: object) -> float:
    """Of that `predict` job, in this process. The decoders would add a few percent."""
    counts, call = [], _Requests.__call__

    def counting(requests: _Requests, arrays: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
        for name in arrays.keys() & WIDTHS.keys():
            tokens, width = 1 + (arrays[name].shape[1] // 14) ** 2, WIDTHS[name]
            counts.append(12 * (24 * tokens * width**2 + 4 * tokens**2 * width))
        return call(requests, arrays)

    with mock.patch.object(_Requests, "__call__", counting):
        app(["predict", *map(str, words)], standalone_mode=False)
    return sum(counts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("options", nargs="*", help="for predict")
    parser.add_argument("--against", type=Path, help="the src folder of another version")
    parser.add_argument("--bursts", type=int, default=20)
    parser.add_argument("--length", type=int, default=3, help="frames in a burst")
    parser.add_argument("--empty", type=float, default=0.8, help="the share of empty bursts")
    parser.add_argument("--copies", type=int, default=1, help="of each burst")
    parser.add_argument("--naming", action="store_true", help="also time it without categories")
    parser.add_argument("--peak", action="store_true", help="also give the share of it")
    asked = parser.parse_intermixed_args()
    sources = {"this": Path(__file__).parents[1] / "src"}
    sources |= {"other": asked.against} if asked.against else {}
    costs = []
    with tempfile.TemporaryDirectory() as folder:
        card, words = Path(folder, "card"), ["--as", "bursts", *asked.options]
        write_card(card, asked.folder, asked.bursts, asked.length, asked.empty, asked.copies)
        warming = sorted(card.glob("*animal*"))[:2] or sorted(card.iterdir())[:1]
        for name, source in sources.items():
            cost_of(source, *warming, *words, "--out", Path(folder, "warm", name))
            costs.append(cost := cost_of(source, card, *words, "--out", out := Path(folder, name)))
            images = json.loads((out / "results.json").read_bytes())["images"]
            found = [x["file"] for x in images if x["detections"]]
            print(
                f"{name}: {cost[0]:.1f} s, {cost[1]:.1f} CPU s, {cost[2]:.2f} GB; "
                f"{len(images) / cost[0]:.2f} pictures a second; finds in "
                f"{sum('animal' in x for x in found)} of {len([*card.glob('*animal*')])} animal "
                f"frames, and in {sum('empty' in x for x in found)} empty ones"
            )
        if asked.naming:
            bare = cost_of(
                sources["this"], card, *words, "--no-categories", "--out", Path(folder, "bare")
            )
            added = costs[0][1] - bare[1]
            print(
                f"Naming adds {added:.1f} CPU s: {added / costs[-1][1]:.1%} of the last job above"
            )
        if asked.peak:
            from zoomnext.diagnostics.peak import measure_peak

            rate = encoders_operations(card, *words, "--out", Path(folder, "counted")) / costs[0][0]
            peak = measure_peak("cpu", floats := openvino_precisions()[0])
            print(f"{rate / 1e9:.0f} G operations a second: {rate / peak:.0%} of the {floats} peak")
    if asked.against:
        gain = np.divide(costs[1], costs[0])
        print(f"Gain: {gain[0]:.2f}x in seconds, {gain[1]:.2f}x in CPU seconds")


if __name__ == "__main__":
    main()
