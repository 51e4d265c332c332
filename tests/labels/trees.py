"""Small labelled folders for the reader's and the evaluator's tests."""

import numpy as np
from PIL import Image

SIZE = (40, 30)


def object_mask(shift=0):
    mask = np.zeros(SIZE[::-1], np.uint8)
    mask[5:15, 8 + shift : 24 + shift] = 255
    return mask


def save(path, pixels, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    (pixels if isinstance(pixels, Image.Image) else Image.fromarray(pixels)).save(path, **options)
    return path


def photo(path, shift=0):
    noise = np.random.default_rng(shift).integers(0, 120, (*SIZE[::-1], 3), dtype=np.uint8)
    return save(path, noise + object_mask(shift)[..., None] // 2)


def pairs(root, names, pictures="Imgs", masks="GT"):
    for shift, name in enumerate(names):
        photo(root / pictures / f"{name}.jpg", shift % 12)
        save(root / masks / f"{name}.png", object_mask(shift % 12))
    return root
