"""Pictures as a camera trap saves them."""

from datetime import datetime

import numpy as np
from PIL import Image

MIDNIGHT = datetime(2024, 3, 1)


def ground(seed):
    blotches = np.random.default_rng(seed).integers(30, 200, (24, 32, 3), dtype=np.uint8)
    return Image.fromarray(blotches).resize((96, 72))


def shot(path, time=None, scene=0, **tags):
    exif = Image.Exif()
    if time:
        tags = {"original": f"{time:%Y:%m:%d %H:%M:%S}", "fraction": f"{time:%f}"[:2]}
    numbers = {"original": 0x9003, "fraction": 0x9291}
    exif.get_ifd(0x8769).update({numbers[name]: value for name, value in tags.items()})
    path.parent.mkdir(parents=True, exist_ok=True)
    ground(scene).save(path, exif=exif.tobytes())
    return path
