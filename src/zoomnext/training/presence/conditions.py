"""What weather, light and cheap cameras do to a burst. None of it is an animal.

Pictures are square, (side, side, 3) float32 in [0, 1].
"""

import io
from collections.abc import Callable

import numpy as np
from numpy.random import Generator
from PIL import Image, ImageDraw, ImageFont
from scipy import ndimage

Change = Callable[[np.ndarray], np.ndarray]
_HOURS_APART = 0.3  # the share of bursts whose pictures each have their own light


def weather(pictures: list[np.ndarray], random: Generator) -> list[np.ndarray]:
    """One burst as another camera, on another day, might have taken it."""
    # Piled up without limit, these would hide the animals that the labels promise.
    for chance, flicker in (
        (0.25, _swaying),
        (0.15, _sunlit),
        (0.25, _exposed),
        (0.1, _shaken),
        (0.08, _speckled),
    ):
        if random.random() < chance:
            strength = random.uniform(0.2, 1)
            pictures = [flicker(x, strength, random) for x in pictures]
    if len(pictures) > 1 and random.random() < _HOURS_APART:
        pictures = [at_another_hour(x, random) for x in pictures]
    else:
        pictures = _lit(pictures, random)
    if random.random() < 0.4:
        pictures = _stamped(pictures, random)
    shrink = random.uniform(0.45, 0.75) if random.random() < 0.35 else 1
    grain, quality = random.uniform(0.002, 0.01), int(random.integers(60, 95))
    return [recorded(x, shrink, grain, quality, random) for x in pictures]


def at_another_hour(picture: np.ndarray, random: Generator) -> np.ndarray:
    """A folder without times puts pictures side by side that share nothing but the place."""
    for chance, flicker in ((0.5, _swaying), (0.5, _sunlit), (0.3, _shaken)):
        if random.random() < chance:
            picture = flicker(picture, random.uniform(0.2, 1), random)
    return _lit([picture], random)[0]


def _lit(pictures: list[np.ndarray], random: Generator) -> list[np.ndarray]:
    side, has_colour = len(pictures[0]), not is_grey(pictures[0])
    if random.random() < 0.5:
        pictures = list(map(_toned(side, random), pictures))
    kinds = [_infrared, _foggy, _glaring, _dark] if has_colour else [_foggy, _glaring, _dark]
    if random.random() < 0.14 * len(kinds):
        change = kinds[random.integers(len(kinds))](side, random)
        spared = 0.5 if random.random() < 0.25 else 0  # it may come and go
        pictures = [x if random.random() < spared else change(x) for x in pictures]
    return pictures


def is_grey(picture: np.ndarray) -> bool:
    return bool(np.ptp(picture, axis=2).mean() < 0.02)


def as_bytes(picture: np.ndarray) -> np.ndarray:
    return (picture.clip(0, 1) * 255).round().astype(np.uint8)


def _clouds(side: int, cells: int, random: Generator) -> np.ndarray:
    """(side, side) smooth noise with a deviation of about 1."""
    coarse = Image.fromarray(random.standard_normal((cells, cells), np.float32))
    return np.asarray(coarse.resize((side, side), Image.Resampling.BICUBIC))


def _spot(side: int, centre: np.ndarray, radius: float) -> np.ndarray:
    rows, columns = ((np.linspace(0, 1, side, dtype=np.float32) - x) ** 2 for x in centre.tolist())
    return np.exp(-(rows[:, None] + columns) / (2 * radius**2))[..., None]


def _displaced(picture: np.ndarray, offsets: np.ndarray) -> np.ndarray:
    places = np.indices(picture.shape[:2]) + offsets
    planes = np.moveaxis(picture, 2, 0)
    return np.dstack([ndimage.map_coordinates(x, places, order=1, mode="nearest") for x in planes])


def _swaying(picture: np.ndarray, strength: float, random: Generator) -> np.ndarray:
    """Patches of leaves in the wind."""
    side = len(picture)
    where = (_clouds(side, 5, random) - 0.3).clip(0, 1)
    offsets = np.stack([_clouds(side, 10, random) for _ in range(2)])
    return _displaced(picture, 7 * strength * where * offsets)


def _shaken(picture: np.ndarray, strength: float, random: Generator) -> np.ndarray:
    return _displaced(picture, random.normal(0, 4 * strength, (2, 1, 1)))


def _sunlit(picture: np.ndarray, strength: float, random: Generator) -> np.ndarray:
    """Flecks of sun and shadow."""
    flecks = _clouds(len(picture), int(random.integers(3, 16)), random)
    edge = random.uniform(1, 6)
    return picture * np.exp(0.4 * strength * (np.tanh(edge * (flecks - 0.7)) + 0.5))[..., None]


def _exposed(picture: np.ndarray, strength: float, random: Generator) -> np.ndarray:
    gains = np.exp(strength * (random.normal(0, 0.3) + random.normal(0, 0.06, 3)))
    return picture * gains.astype(np.float32)


def _speckled(picture: np.ndarray, strength: float, random: Generator) -> np.ndarray:
    """Rain, snow or insects in the flash."""
    side = len(picture)
    layer = Image.new("L", (side, side))
    fall = random.normal(0, (0.01, 0.03)) * side
    for start in random.random((int(random.integers(12)), 2)) * side:
        line = [*start.tolist(), *(start + fall).tolist()]
        ImageDraw.Draw(layer).line(line, int(random.integers(80, 256)), int(random.integers(1, 5)))
    specks = ndimage.gaussian_filter(np.asarray(layer, np.float32) / 255, 1)[..., None]
    return picture + strength * specks * (1 - picture)


def _infrared(side: int, random: Generator) -> Change:
    """Grey, with bright leaves, and dark away from the flash."""
    mix = random.dirichlet((3, 4, 1)).astype(np.float32)
    flash = _spot(side, random.uniform((0.4, 0.3), (0.9, 0.7)), random.uniform(0.4, 1))
    gamma = random.uniform(0.7, 1.4)
    return lambda x: np.repeat((x.clip(0, 1) @ mix)[..., None] ** gamma * flash, 3, 2)


def _toned(side: int, random: Generator) -> Change:
    gamma, colour = float(np.exp(random.normal(0, 0.2))), random.uniform(0.4, 1.3)
    gains = np.exp(random.normal(0, 0.05, 3)).astype(np.float32)

    def change(picture: np.ndarray) -> np.ndarray:
        grey = picture.mean(2, keepdims=True)
        return (gains * (grey + colour * (picture - grey))).clip(0, 1) ** gamma

    return change


def _foggy(side: int, random: Generator) -> Change:
    veil = (random.uniform(0.25, 0.6) + 0.1 * _clouds(side, 4, random)).clip(0, 0.75)[..., None]
    light, blur = random.uniform(0.4, 0.9), random.uniform(0, 1.2)
    return lambda x: ndimage.gaussian_filter(x, (blur, blur, 0)) * (1 - veil) + light * veil


def _glaring(side: int, random: Generator) -> Change:
    """The sun in the lens, or drops on it."""
    tint = random.uniform(0.8, 1, 3).astype(np.float32)
    count = int(random.integers(1, 5))
    glare = sum(
        random.uniform(0.3, 1) * _spot(side, random.random(2), random.uniform(0.08, 0.35) / count)
        for _ in range(count)
    )
    return lambda x: x + glare * tint * (1.1 - x)


def _dark(side: int, random: Generator) -> Change:
    brightness = random.uniform(0.03, 0.14)
    return lambda x: x * min(1, brightness / (x.mean() + 1e-3))


def _stamped(pictures: list[np.ndarray], random: Generator) -> list[np.ndarray]:
    """A clock that runs, on a band or over the scene, and a maker's badge."""
    side = len(pictures[0])
    height = round(side * random.uniform(0.035, 0.07))
    top = 0 if random.random() < 0.3 else side - height
    ground, ink = ("black", "white") if random.random() < 0.6 else ("white", "black")
    has_band, has_badge = random.random(2) < (0.7, 0.5)
    badge, left = tuple(random.integers(0, 256, 3).tolist()), random.uniform(0.1, 0.4) * side
    font, stamped = ImageFont.load_default(0.85 * height), []
    for picture in pictures:
        image = Image.fromarray(as_bytes(picture))
        pen = ImageDraw.Draw(image)
        if has_band:
            pen.rectangle((0, top, side, top + height), ground)
        if has_badge:
            pen.ellipse((0, top - height / 2, 1.6 * height, top + height), badge)
        day, hour, minute, second = random.integers(1, (29, 24, 60, 60))
        pen.text(
            (left, top), f"{day}C 03/{day:02}/2019 {hour:02}:{minute:02}:{second:02}", ink, font
        )
        stamped.append(np.asarray(image, np.float32) / 255)
    return stamped


def recorded(
    picture: np.ndarray, shrink: float, grain: float, quality: int, random: Generator
) -> np.ndarray:
    """As uint8, after a noisy sensor, a small size and JPEG."""
    side = len(picture)
    image = Image.fromarray(as_bytes(picture + random.normal(0, grain, (side, side, 1))))
    file = io.BytesIO()
    image.resize((round(side * shrink),) * 2).save(file, "JPEG", quality=quality)
    return np.array(Image.open(file).resize((side, side), Image.Resampling.BICUBIC))
