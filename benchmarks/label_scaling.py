"""What ten times the folders or pictures costs when a data set is read: about ten times as much.

python benchmarks/label_scaling.py [--folders 100] [--pictures 3000]
"""

import argparse
import io
import json
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

from zoomnext.labels.reader import read_datasets
from zoomnext.training.twins import twin_pairs

PICTURES_IN_A_FOLDER = 3
ROUNDS = 3


def write_tree(root: Path, layout: str, folders: int) -> None:
    encoded = io.BytesIO()
    Image.new("RGB", (16, 12)).save(encoded, "JPEG")
    catalogues: dict[Path, list[str]] = {}
    for folder in (f"site{number}" for number in range(folders)):
        for number in range(PICTURES_IN_A_FOLDER):
            picture = root / folder / f"{number}.jpg"
            if layout == "one COCO file, bare names":
                picture = picture.with_stem(f"{folder}-{number}")
            picture.parent.mkdir(parents=True, exist_ok=True)
            picture.write_bytes(encoded.getvalue())
            if layout == "YOLO files":
                picture.with_suffix(".txt").write_text("0 .5 .5 .2 .2")
                continue
            file, name = {
                "one COCO file": ("all.json", f"{folder}/{picture.name}"),
                "one COCO file, bare names": ("all.json", picture.name),
                "a COCO file in each folder": (f"{folder}/labels.json", picture.name),
                "a COCO file beside each folder": (f"{folder}.json", picture.name),
            }[layout]
            catalogues.setdefault(root / file, []).append(name)
    for path, names in catalogues.items():
        images = [{"id": name, "file_name": name} for name in names]
        annotations = [{"image_id": name, "bbox": [1, 1, 5, 5]} for name in names]
        path.write_text(json.dumps({"images": images, "annotations": annotations}))


def read_tree(root: Path, folders: int) -> None:
    read = sum(len(dataset.labelled) for dataset in read_datasets(root))
    assert read == folders * PICTURES_IN_A_FOLDER


def compare(title: str, sizes: tuple[int, int], works: list[Callable[[], object]]) -> None:
    def seconds(work: Callable[[], object]) -> float:
        start = time.process_time()
        work()
        return time.process_time() - start

    small, large = np.median([[*map(seconds, works)] for _ in range(ROUNDS)], axis=0)
    print(
        f"{title:<42}{sizes[0]:>7,}{small:7.2f} s{sizes[1]:>8,}{large:7.2f} s{large / small:6.1f}x"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--folders", type=int, default=100)
    parser.add_argument("--pictures", type=int, default=3000)
    options = parser.parse_args()
    print(f"CPU seconds, medians of {ROUNDS} interleaved rounds")
    sizes = options.folders, 10 * options.folders
    for layout in (
        *("one COCO file", "one COCO file, bare names", "YOLO files"),
        *("a COCO file in each folder", "a COCO file beside each folder"),
    ):
        with tempfile.TemporaryDirectory() as scratch:
            for size in sizes:
                write_tree(Path(scratch, str(size)), layout, size)
            works = [partial(read_tree, Path(scratch, str(size)), size) for size in sizes]
            compare(f"folders, {layout}", sizes, works)
    sizes = options.pictures, 10 * options.pictures
    random = np.random.default_rng(0)
    thumbnails = [random.integers(0, 256, (size, 2, 256), np.uint8) for size in sizes]
    compare("pictures, finding twins", sizes, [partial(twin_pairs, x) for x in thumbnails])


if __name__ == "__main__":
    main()
