"""Labelled clips made from labelled photos: each object moves over its own background."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image, ImageFilter
from scipy import ndimage

from zoomnext.core.console import progress
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.files import PARTIAL_PREFIX
from zoomnext.labels.dataset import LabelledFrame
from zoomnext.media.pictures import write_picture
from zoomnext.training.examples import Pair, read_pair
from zoomnext.training.holdout import summarise

_LONGEST_SIDE = 640
_OVERSCAN = 1.1  # keeps the photo's edges out of a shaking camera's view
_RIM = 3  # pixels around a label that may still show the object
_EXPOSURES = 3  # averaged into a frame, for motion blur
_MOST_DISGUISED = 0.07  # the share of the picture, so that a decoy fits beside it
_FATTENING = 0.15  # of the object's size
_RESTING = 0.35  # of undisguised objects, or a model learns that what rests is background
_FAST_FRAMES = 5  # a longer clip moves more slowly, to stay in view


@dataclass(frozen=True)
class _Layer:
    """A cut-out and its path. Positions are complex numbers, x + iy, so a turn is a product."""

    image: Image.Image  # RGBA
    pivot: complex  # in the image
    position: complex  # of the pivot in the scene, in the middle of the clip
    velocity: complex = 0  # a frame
    swerve: complex = 0
    spin: complex = 0  # the logarithm of a frame's growth and turn

    def seen(self, time: float, camera: complex, size: tuple[int, int]) -> Image.Image:
        centre = complex(*size) / 2
        position = self.position + time * self.velocity + time**2 * self.swerve
        turn = np.exp(-time * self.spin)
        # Pillow wants the way back, from a frame's pixel to the image's.
        step = turn / _OVERSCAN
        origin = self.pivot + turn * (centre + camera - position) - step * centre
        matrix = (step.real, -step.imag, origin.real, step.imag, step.real, origin.imag)
        return self.image.transform(size, Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR)


def moving_clip(
    pair: Pair, frames: int, disguised: bool, random: np.random.Generator
) -> list[Pair]:
    """A `disguised` object is cut from the background, and so is a decoy that keeps still."""
    picture, mask = (Image.fromarray(x) for x in pair)
    for image in (picture, mask):
        image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    size, pace = picture.size, min(1, _FAST_FRAMES / frames)
    reach = pace * min(size)
    scene = Image.fromarray(without_object(np.asarray(picture), np.asarray(mask)))
    layers = [_Layer(scene.convert("RGBA"), 0, 0)]
    if disguised:
        first = complex(*random.uniform(0.25, 0.4, 2))
        spots = [first, 1 + 1j - first]
        if random.random() < 0.5:
            spots = [complex(spot.real, 1 - spot.imag) for spot in spots]
        decoy, subject = (_disguise(scene, mask, spots[i], random) for i in random.permutation(2))
        layers.append(decoy)
    else:
        centre = _centre_of(mask)
        subject = _Layer(Image.merge("RGBA", (*picture.split(), mask)), centre, centre)
    if disguised or random.random() >= _RESTING:
        velocity = reach * random.uniform(0.015, 0.05) * np.exp(2j * np.pi * random.random())
        swerve, spin = reach * _jitter(random, 0.002), pace * _jitter(random, 0.025)
        subject = _Layer(subject.image, subject.pivot, subject.position, velocity, swerve, spin)
    layers.append(subject)

    hand_held = random.random() < 0.65
    pan, shake = hand_held * reach * _jitter(random, 0.003), hand_held * random.uniform(0, 0.004)
    shutter, grain = random.uniform(0, 0.4), random.uniform(0, 3)
    clip = []
    for time in np.arange(frames) - (frames - 1) / 2:
        camera, jolt = time * pan, min(size) * _jitter(random, shake)
        shots = [
            _shot(layers, time + lag, camera + (1 + lag) * jolt, size)
            for lag in np.linspace(-shutter / 2, shutter / 2, _EXPOSURES)
        ]
        exposed = np.mean([pixels for pixels, _ in shots], 0)
        exposed += random.normal(0, grain, exposed.shape)
        clip.append((exposed.round().clip(0, 255).astype(np.uint8), shots[_EXPOSURES // 2][1]))
    return clip


def _shot(layers: list[_Layer], time: float, camera: complex, size: tuple[int, int]) -> Pair:
    """The scene at one instant, and the last layer's mask."""
    seen = [layer.seen(time, camera, size) for layer in layers]
    for image in seen[1:]:
        seen[0].alpha_composite(image)
    mask = np.asarray(seen[-1].getchannel("A")) > 127
    return np.asarray(seen[0].convert("RGB")), mask * np.uint8(255)


def without_object(picture: np.ndarray, mask: np.ndarray) -> np.ndarray:
    """The hole is filled by mirroring its surroundings in its edge, which keeps their texture."""
    hole = ndimage.binary_dilation(mask > 0, iterations=_RIM)
    nearest = ndimage.distance_transform_edt(hole, return_distances=False, return_indices=True)
    last = np.array(hole.shape)[:, None, None] - 1
    mirrored = last - np.abs(last - np.abs(2 * nearest - np.indices(hole.shape)))
    sources = np.where(hole[tuple(mirrored)], nearest, mirrored)
    return picture[tuple(sources)]


def _disguise(
    scene: Image.Image, mask: Image.Image, spot: complex, random: np.random.Generator
) -> _Layer:
    """The object's outline around a piece of the scene near `spot`, which is in fractions."""
    # Fattened, since a leg of plain background would be lost even in motion.
    radius = _FATTENING * math.sqrt(np.count_nonzero(np.asarray(mask)))
    blurred = np.asarray(mask.filter(ImageFilter.GaussianBlur(radius)))
    fattened = blurred > blurred.max() / 4
    mask = Image.fromarray(fattened * np.uint8(255))
    outline = mask.crop(mask.getbbox())
    area = fattened.mean()
    share = random.uniform(0.4, 1) * _MOST_DISGUISED
    scale = min(np.sqrt(share / area), *(0.5 * np.divide(scene.size, outline.size)))
    outline = outline.resize(tuple(np.ceil(scale * np.array(outline.size)).astype(int)))
    outline = outline.rotate(random.uniform(0, 360), Image.Resampling.BILINEAR, expand=True)
    position = complex(spot.real * scene.width, spot.imag * scene.height)
    source = position + min(scene.size) * _jitter(random, 0.03)
    corner = source - _centre_of(outline)
    alpha = Image.new("L", scene.size)
    alpha.paste(outline, (round(corner.real), round(corner.imag)))
    alpha = alpha.filter(ImageFilter.GaussianBlur(1.5))
    return _Layer(Image.merge("RGBA", (*scene.split(), alpha)), source, position)


def _centre_of(mask: Image.Image) -> complex:
    left, top, right, bottom = mask.getbbox() or (0, 0, *mask.size)
    return complex(left + right, top + bottom) / 2


def _jitter(random: np.random.Generator, deviation: float) -> complex:
    return complex(*random.normal(0, deviation, 2))


# Shares of the picture. A smaller object is lost in the blur; a larger leaves no background.
_AREAS = (0.005, 0.3)


def write_clips(
    photos: Sequence[LabelledFrame], out: Path, clips: int, frames: int, disguised: float, seed: int
) -> None:
    """`out` appears whole or not at all. No photo is used twice before all have been used."""
    if out.exists() and (out.is_file() or any(out.iterdir())):
        raise ZoomNextError(f"{out} exists already. Give --out a new folder.")
    least, most = _AREAS
    usable = [photo for photo, x in summarise(photos).items() if least <= x.area <= most]
    if not usable:
        raise ZoomNextError(
            f"No label covers from {least:.1%} to {most:.0%} of its picture, as a clip needs. "
            "Crop the pictures closer or wider, or add --invert-masks if the objects are black."
        )
    order = np.random.default_rng(seed).permutation(len(usable))
    out.parent.mkdir(parents=True, exist_ok=True)
    with (
        TemporaryDirectory(prefix=PARTIAL_PREFIX, dir=out.parent) as scratch,
        progress("Making clips", clips) as advance,
    ):
        whole = Path(scratch, "clips")
        for number in range(clips):
            pair = read_pair(usable[order[number % len(usable)]])
            hidden = frames > 1 and int((number + 1) * disguised) > int(number * disguised)
            folder = whole / f"{'disguised' if hidden else 'plain'}-{number:04}"
            clip = moving_clip(pair, frames, hidden, np.random.default_rng([seed, number]))
            for index, (picture, mask) in enumerate(clip):
                write_picture(folder / "Imgs" / f"{index:03}.jpg", picture)
                write_picture(folder / "GT" / f"{index:03}.png", mask)
            advance()
        if out.exists():
            out.rmdir()
        whole.rename(out)
