"""The category head on sets that it never learns from, from true boxes.

    python benchmarks/categories.py DATA

DATA holds video/davis-train, train/COD10K-part and trap/train.
"""

import sys
from collections import defaultdict
from pathlib import Path

import numpy as np
from PIL import Image, ImageFilter

from zoomnext.labels.meanings import CATEGORIES
from zoomnext.media.pictures import read_picture
from zoomnext.predict.categories import categorise
from zoomnext.predict.embedding import open_embedder

DAVIS = {
    "person": "breakdance dance-twirl parkour bmx-trees",
    "vehicle": "car-roundabout car-shadow drift-chicane drift-straight",
    "animal": "dog",
}


def has_box(picture: Path) -> bool:
    return bool(picture.with_suffix(".txt").read_text().strip())


def embedded(data: Path) -> dict[str, list[np.ndarray]]:
    """DAVIS's objects are also cut out into trap scenes."""
    embedder, random, found = open_embedder(), np.random.default_rng(0), defaultdict(list)
    scenes = defaultdict(list)
    for path in sorted(x for x in (data / "trap/train").glob("*/*.JPG") if not has_box(x)):
        scenes["night" if np.ptp(read_picture(path), axis=2).mean() < 4 else "day"].append(path)

    def with_mask(path: Path) -> tuple[Image.Image, Image.Image]:
        mask = next((path.parents[1] / "GT").glob(f"{path.stem}.*"))
        return Image.open(path).convert("RGB"), Image.open(mask).convert("L")

    def add(title: str, image: Image.Image, box: tuple) -> None:
        found[title].append(embedder.embed(np.asarray(image.convert("RGB")), [box])[0])

    for category, sequences in DAVIS.items():
        for sequence in sequences.split():
            frames = sorted((data / "video/davis-train" / sequence / "Imgs").iterdir())
            for share in (0.1, 0.3, 0.5, 0.7, 0.9):
                image, mask = with_mask(frames[int(share * len(frames))])
                add(f"{category}, DAVIS", image, mask.getbbox())
                for light, paths in scenes.items():
                    scene = Image.open(random.choice(paths)).convert("RGB")
                    box = paste(image, mask, scene, light == "night", random)
                    add(f"{category}, in a trap's {light}", scene, box)
    for number, path in enumerate(sorted((data / "train/COD10K-part/Imgs").iterdir())[::6]):
        image, mask = with_mask(path)
        add("animal, COD10K", image.convert("L") if number % 2 else image, mask.getbbox())
    return found


def paste(
    image: Image.Image,
    mask: Image.Image,
    scene: Image.Image,
    night: bool,
    random: np.random.Generator,
    longest: int = 420,
) -> tuple:
    """Anywhere, and often cut by the scene's top or side. Gives its box."""
    body, opacity = (x.crop(mask.getbbox()) for x in (image, mask))
    zoom = random.uniform(130, longest) / max(body.size)
    width, height = size = [max(8, int(x * zoom)) for x in body.size]
    body, opacity = body.resize(size), opacity.resize(size).filter(ImageFilter.GaussianBlur(1))
    if night:
        body = body.getchannel("R").point(lambda x: 255 * (x / 255) ** 0.6)
        body = body.filter(ImageFilter.BoxBlur((3, 1))).convert("RGB")
    left = int(random.uniform(-0.3 * width, scene.width - 0.7 * width))
    top = int(random.uniform(-0.45 * height, 0.94 * scene.height - height))
    scene.paste(body, (left, top), opacity)
    return tuple(np.clip([left, top, left + width, top + height], 0, scene.size * 2))


if __name__ == "__main__":
    print(f"{'':30}crops" + "".join(f"{x:>9}" for x in (*CATEGORIES, "withheld")))
    for title, vectors in sorted(embedded(Path(sys.argv[1])).items()):
        _, given, doubted = categorise(np.stack(vectors))
        shares = [*(given.count(x) / len(given) for x in CATEGORIES), doubted.mean()]
        print(f"{title:30}{len(given):5}" + "".join(f"{x:9.0%}" for x in shares))
