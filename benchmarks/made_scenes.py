"""4K scenes with one small animal, and empty ones, made from labelled photos. For scoring only:
the break in the mirrored pattern is a cue that real scenes lack.
"""

from typing import NamedTuple

import numpy as np
from PIL import Image

WIDTH, HEIGHT = 3840, 2160
_SHARES = 0.001, 0.005  # of the scene, that the animal covers
_LONGEST_SIDE = 1024  # as COD10K's photos have before they are shrunk for training
_NARROWEST_STRIP = 280
_BLEND = 48  # pixels


class Scene(NamedTuple):
    picture: np.ndarray
    mask: np.ndarray  # bool
    empty: np.ndarray  # the picture without the photo


def make_scene(photo: np.ndarray, mask: np.ndarray, seed: int) -> Scene | None:
    """An object-free strip of the photo is mirrored over the scene, and the photo is blended in.

    None where the animal is too small or no strip is wide enough.
    """
    random = np.random.default_rng(seed)
    share = np.count_nonzero(mask > 127) / (WIDTH * HEIGHT)
    scale = _LONGEST_SIDE / max(mask.shape)
    if share * scale**2 < _SHARES[0]:
        return None
    if share * scale**2 > _SHARES[1]:
        scale = (random.uniform(np.mean(_SHARES), _SHARES[1]) / share) ** 0.5
    width, height = (round(scale * side) for side in mask.shape[::-1])
    photo, mask = (
        np.asarray(Image.fromarray(x).resize((width, height), Image.Resampling.BICUBIC))
        for x in (photo, mask)
    )
    left, top, right, bottom = Image.fromarray(mask > 127).getbbox()
    strips = photo[:top], photo[bottom:], photo[:, :left], photo[:, right:]
    strip = max(strips, key=lambda x: min(x.shape[:2]))
    if min(strip.shape[:2]) < _NARROWEST_STRIP:
        return None
    missing = (0, HEIGHT - strip.shape[0]), (0, WIDTH - strip.shape[1]), (0, 0)
    empty = np.pad(strip, missing, "symmetric")
    x, y = random.integers(0, (WIDTH - width, HEIGHT - height))
    place = np.s_[y : y + height, x : x + width]
    inward = (np.minimum(np.arange(side), np.arange(side)[::-1]) for side in (height, width))
    weight = np.maximum(np.minimum.outer(*inward) / _BLEND, mask / 255).clip(max=1)[..., None]
    picture, animal = empty.copy(), np.zeros((HEIGHT, WIDTH), bool)
    picture[place], animal[place] = weight * photo + (1 - weight) * empty[place], mask > 127
    return Scene(picture, animal, empty)
