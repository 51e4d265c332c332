"""Writes a labelled set of people and vehicles that no bundled head has learnt from.

    python benchmarks/passers_by.py DATA OUT
    zoomnext eval OUT --as bursts

DATA holds video/davis-train and trap/test. Each body is shown as filmed, and crossing a test
camera's empty scene: often cut by its edge, and at night in a likeness of infrared.
"""

import sys
from itertools import groupby
from pathlib import Path

import numpy as np
from categories import DAVIS, has_box, paste
from PIL import Image

from zoomnext.labels.meanings import CATEGORIES


def save(path: Path, image: Image.Image, category: str, box: tuple | None) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, quality=90)
    line = ""
    if box is not None:
        low, high = np.reshape(box, (2, 2)) / image.size
        line = " ".join(map(str, [CATEGORIES.index(category), *(low + high) / 2, *high - low]))
    path.with_suffix(".txt").write_text(line)


def main(data: Path, out: Path) -> None:
    random = np.random.default_rng(0)
    empty = sorted(x for x in (data / "trap/test").glob("*/*.JPG") if not has_box(x))
    cameras = [own for _, x in groupby(empty, lambda x: x.parent) if len(own := list(x)) >= 3]
    for category in ("person", "vehicle"):
        for sequence in DAVIS[category].split():
            frames = sorted((data / "video/davis-train" / sequence / "Imgs").iterdir())
            for path in frames[len(frames) // 4 :: len(frames) // 2][:2]:
                image, name = Image.open(path).convert("RGB"), f"{sequence}-{path.stem}"
                mask = Image.open(next((path.parents[1] / "GT").glob(f"{path.stem}.*"))).convert(
                    "L"
                )
                save(out / f"filmed-{name}/0.jpg", image, category, mask.getbbox())
                for number, ground in enumerate(cameras[random.integers(len(cameras))][:3]):
                    scene = Image.open(ground).convert("RGB")
                    night = np.ptp(np.asarray(scene), axis=2).mean() < 4
                    box = paste(image, mask, scene, night, random, 900) if number < 2 else None
                    save(out / f"pasted-{name}/{number}.jpg", scene, category, box)
    (out / "classes.txt").write_text("\n".join(CATEGORIES))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:3]))
