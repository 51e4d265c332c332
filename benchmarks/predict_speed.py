"""How fast `zoomnext predict` is from file to file, and how soon it answers for one photo.

    python benchmarks/predict_speed.py FOLDER [--count 32] [--weights W] [--precision P]

The rate comes from when the masks were written, so it leaves the start of the process out.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from zoomnext.media.listing import visible_entries


def seconds_of(*arguments: object) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, *map(str, arguments)], check=True)
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds only pictures")
    parser.add_argument("--count", type=int, default=32)
    parser.add_argument("--weights", default="small")
    parser.add_argument("--precision", default="auto")
    asked = parser.parse_args()
    pictures = visible_entries(asked.folder)[: asked.count]
    predict = "-m", "zoomnext", "predict", "--weights", asked.weights
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder)
        whole = seconds_of(
            *predict, *pictures, "--out", out / "all", "--precision", asked.precision
        )
        written = sorted(mask.stat().st_mtime for mask in (out / "all" / "mask").iterdir())
        # Streams finish together, so the two moments are a multiple of any stream count apart.
        span = (len(written) - 1) // 8 * 8
        if not span:
            parser.error("give at least 9 pictures")
        rate = span / (written[span] - written[0])
        print(f"{len(written)} pictures in {whole:.1f} s; once running, {rate:.2f} a second")
        if asked.precision == "auto":
            imports, photo = [], []
            for attempt in range(2):
                imports.append(seconds_of("-c", "import torch, timm"))
                photo.append(seconds_of(*predict, pictures[0], "--out", out / str(attempt)))
            print(f"One photo: {min(photo):.1f} s. Importing torch and timm: {min(imports):.1f} s.")


if __name__ == "__main__":
    main()
