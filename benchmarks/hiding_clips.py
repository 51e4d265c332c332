"""Short clips for `following.py`, of held-out photos, in which the animal is gone for a while.

    python benchmarks/hiding_clips.py DATA... --out DIR [--clips N] [--seed N] [--disguised]

In "cover" clips a drifting camera sees a photo, whose animal is covered for two frames. In
"other" and "twin" clips a cut-out animal walks past another, or its own mirror image, and vanishes.
With `--disguised` they are made as for the cue network's training instead: the animal is small,
often disguised, and at rest or walking. It is gone in one clip of four.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from held_out import held_out_frames
from PIL import Image, ImageFilter, ImageOps

from zoomnext.training.examples import read_pair
from zoomnext.training.following.clips import made_clip

SIZE, FRAMES, HIDDEN = (640, 400), 8, (4, 5)
Pair = tuple[Image.Image, Image.Image]


def ground(photo: Pair, size: tuple[int, int]) -> Image.Image:
    """The widest strip beside its animal."""
    (left, top, right, bottom), (width, height) = photo[1].getbbox(), photo[0].size
    strips = (
        (0, 0, left, height),
        (right, 0, width, height),
        (0, 0, width, top),
        (0, bottom, width, height),
    )
    strip = np.array(photo[0].crop(max(strips, key=lambda x: min(x[2] - x[0], x[3] - x[1]))))
    return Image.fromarray(np.pad(strip, [(0, size[1]), (0, size[0]), (0, 0)], "symmetric")).crop(
        (0, 0, *size)
    )


def covered(photo: Pair, other: Pair, random: np.random.Generator) -> Iterator[Pair]:
    (picture, mask), shift = photo, np.zeros(2)
    cover = Image.new("L", mask.size)
    cover.paste(255, mask.filter(ImageFilter.MaxFilter(15)).getbbox())
    hidden = Image.composite(ground(other, mask.size), picture, cover), Image.new("L", mask.size)
    for number in range(FRAMES):
        shift = 0.6 * shift + random.normal(0, 0.04, 2) * mask.size
        angle, shown = random.normal(0, 3), hidden if number in HIDDEN else photo
        yield tuple(
            x.rotate(angle, Image.Resampling.BILINEAR, translate=tuple(shift)) for x in shown
        )


def passing(photo: Pair, other: Pair, back: Pair, random: np.random.Generator) -> Iterator[Pair]:
    own, second = (
        [ImageOps.contain(x.crop(y[1].getbbox()), (130, 130)) for x in y] for y in (photo, other)
    )
    wide = ground(back, (SIZE[0] + 200, SIZE[1]))
    for number in range(FRAMES):
        pan = 20 * number + int(random.integers(20))
        picture, mask = wide.crop((pan, 0, pan + SIZE[0], SIZE[1])), Image.new("L", SIZE)
        picture.paste(ImageOps.mirror(second[0]), (380 - pan, 210), ImageOps.mirror(second[1]))
        if number not in HIDDEN:
            angle, place = random.normal(0, 8), (90 + 65 * number - pan, 70)
            body, shape = (x.rotate(angle, Image.Resampling.BILINEAR, True) for x in own)
            picture.paste(body, place, shape)
            mask.paste(shape, place)
        yield picture, mask


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="+")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--clips", type=int, default=12)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--disguised", action="store_true")
    given = parser.parse_args()
    random, pairs = np.random.default_rng(given.seed), map(read_pair, held_out_frames(given.data))
    photos = [tuple(map(Image.fromarray, x)) for x in pairs if 0.02 < x[1].mean() / 255 < 0.12]
    for number in range(given.clips):
        photo, other, back = (photos[x] for x in random.permutation(len(photos))[:3])
        kind = "disguised" if given.disguised else ("cover", "other", "twin")[number % 3]
        if kind == "disguised":
            arrays = (tuple(map(np.array, x)) for x in (photo, other))
            made = made_clip(*arrays, FRAMES, random, HIDDEN if number % 4 == 3 else ())
            clip = (map(Image.fromarray, x) for x in made)
        elif kind == "cover":
            clip = covered(photo, other, random)
        else:
            clip = passing(photo, photo if kind == "twin" else other, back, random)
        for index, pair in enumerate(clip):
            for name, image in zip(("Imgs", "GT"), pair, strict=True):
                (folder := given.out / f"{kind}-{number}" / name).mkdir(parents=True, exist_ok=True)
                image.save(folder / f"{index}.png", compress_level=1)


if __name__ == "__main__":
    main()
