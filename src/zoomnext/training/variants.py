"""Extra training pictures for what the benchmarks lack: small objects and empty scenes."""

from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from zoomnext.core.recipe import VariantsConfig
from zoomnext.labels.dataset import LabelledFrame
from zoomnext.training.examples import Pair, read_pair
from zoomnext.training.holdout import PictureFacts

Box = tuple[float, float, float, float]  # left, top, right, bottom, as fractions
_WHOLE: Box = (0, 0, 1, 1)
_GAP = 0.02  # between an object and what counts as its background
_NARROWEST_BACKGROUND = 0.2
_MOSAIC_SIDE = 640


@dataclass(frozen=True)
class Tile:
    """A part of a photo, and where it goes."""

    frame: LabelledFrame
    crop: Box
    mirrored: bool
    place: Box = _WHOLE

    def read(self) -> np.ndarray:
        planes = np.dstack(read_pair(self.frame))  # (H, W, 4)
        return planes[_slices(self.crop, planes)][:, :: -1 if self.mirrored else 1]


@dataclass(frozen=True)
class Variant:
    tiles: tuple[Tile, ...]
    night: bool
    banner: bool
    seed: int

    def read(self) -> list[Pair]:
        planes = self.tiles[0].read() if len(self.tiles) == 1 else _mosaic(self.tiles)
        picture, mask = planes[..., :3].copy(), planes[..., 3].copy()
        random = np.random.default_rng(self.seed)
        if self.night:
            picture = _by_night(picture, random)
        if self.banner:
            _stamp(picture, mask, random)
        return [(picture, mask)]


def plan_variants(
    summaries: dict[LabelledFrame, PictureFacts], config: VariantsConfig
) -> list[Variant]:
    """The same for every seed, so that runs share their cached features."""
    random = np.random.default_rng(0)
    frames = list(summaries)
    margins = {frame: _margins(summary.box) for frame, summary in summaries.items()}
    roomy = [frame for frame in frames if margins[frame]]
    # Small objects are the hard ones, so their photos are drawn more often.
    odds = np.array([(summary.area + 0.01) ** -0.75 for summary in summaries.values()])

    def around_object(frame: LabelledFrame, place: Box = _WHOLE) -> Tile:
        left, top, right, bottom = summaries[frame].box or (0.5, 0.5, 0.5, 0.5)
        cut = random.random(4) * (0.8 if random.random() < 0.3 else 0.25)  # of each margin
        crop = (left * cut[0], top * cut[1], 1 - (1 - right) * cut[2], 1 - (1 - bottom) * cut[3])
        return Tile(frame, crop, random.random() < 0.8, place)

    def background(place: Box = _WHOLE) -> Tile:
        frame = roomy[random.integers(len(roomy))]
        left, top, right, bottom = margins[frame][random.integers(len(margins[frame]))]
        cut = random.uniform(0, 0.3, 4) * (random.random() < 0.5)
        width, height = right - left, bottom - top
        crop = (
            left + cut[0] * width,
            top + cut[1] * height,
            right - cut[2] * width,
            bottom - cut[3] * height,
        )
        return Tile(frame, crop, random.random() < 0.5, place)

    def mosaic() -> tuple[Tile, ...]:
        x, y = random.uniform(0.35, 0.65, 2)
        places: list[Box] = [(0, 0, x, y), (x, 0, 1, y), (0, y, x, 1), (x, y, 1, 1)]
        objects = random.permutation(4) < (random.integers(1, 5) if roomy else 4)
        return tuple(
            around_object(frames[random.integers(len(frames))], place)
            if shown
            else background(place)
            for place, shown in zip(places, objects, strict=True)
        )

    crops = round(config.crops * len(frames))
    cropped = random.choice(len(frames), crops, replace=crops > len(frames), p=odds / odds.sum())
    layouts: list[tuple[Tile, ...]] = [(around_object(frames[index]),) for index in cropped]
    layouts += [mosaic() for _ in range(round(config.mosaics * len(frames)))]
    layouts += [(background(),) for _ in range(round(config.backgrounds * len(frames))) if roomy]
    return [
        Variant(tiles, random.random() < config.night, random.random() < config.banner, seed)
        for seed, tiles in enumerate(layouts)
    ]


def _margins(box: Box | None) -> list[Box]:
    """The strips beside an object that are wide enough to pass for a scene."""
    if box is None:
        return [_WHOLE]
    left, top, right, bottom = box
    strips: list[Box] = [
        (0, 0, left - _GAP, 1),
        (right + _GAP, 0, 1, 1),
        (0, 0, 1, top - _GAP),
        (0, bottom + _GAP, 1, 1),
    ]
    return [x for x in strips if min(x[2] - x[0], x[3] - x[1]) >= _NARROWEST_BACKGROUND]


def _slices(box: Box, planes: np.ndarray) -> tuple[slice, slice]:
    height, width = planes.shape[:2]
    left, top = int(box[0] * width), int(box[1] * height)
    right, bottom = int(box[2] * width), int(box[3] * height)
    return slice(top, max(bottom, top + 1)), slice(left, max(right, left + 1))


def _mosaic(tiles: tuple[Tile, ...]) -> np.ndarray:
    canvas = np.zeros((_MOSAIC_SIDE, _MOSAIC_SIDE, 4), np.uint8)
    for tile in tiles:
        place, planes = canvas[_slices(tile.place, canvas)], tile.read()
        for plane in range(4):
            image = Image.fromarray(np.ascontiguousarray(planes[..., plane]))
            resized = image.resize(place.shape[1::-1], Image.Resampling.BICUBIC)
            place[..., plane] = np.asarray(resized)
    return canvas


def _by_night(picture: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """Grey, grainy and darker away from the flash, as from an infrared camera trap."""
    grey = (picture / 255) @ random.dirichlet((4, 4, 2))
    rows, columns = (np.linspace(-1, 1, side) ** 2 for side in grey.shape)
    lit = grey ** random.uniform(0.8, 1.5) * (
        1 - random.uniform(0, 0.35) * (rows[:, None] + columns)
    )
    grainy = 255 * lit + random.normal(0, random.uniform(1, 6), grey.shape)
    return np.dstack([grainy.clip(0, 255).astype(np.uint8)] * 3)


def _stamp(picture: np.ndarray, mask: np.ndarray, random: np.random.Generator) -> None:
    height, width = mask.shape
    band = min(height, max(2, round(height * random.uniform(0.04, 0.08))))
    ground, ink = ("black", "white") if random.random() < 0.7 else ("white", "black")
    month, day, hour, minute, degrees = random.integers(1, (13, 29, 24, 60, 35))
    text = f"CAM{day:02}   {degrees}C   2021-{month:02}-{day:02}  {hour:02}:{minute:02}"
    banner = Image.new("RGB", (width, band), ground)
    origin = (random.uniform(0, 0.4) * width, 0)
    ImageDraw.Draw(banner).text(origin, text, ink, ImageFont.load_default(0.8 * band))
    rows = slice(0, band) if random.random() < 0.3 else slice(height - band, height)
    picture[rows], mask[rows] = np.asarray(banner), 0
