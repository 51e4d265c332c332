"""A labelled video data set, made from labelled photos."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from zoomnext.console import progress
from zoomnext.data.checks import summarise
from zoomnext.data.dataset import Frame
from zoomnext.data.examples import read_pair
from zoomnext.data.motion import moving_clip
from zoomnext.errors import ZoomNextError
from zoomnext.files import PARTIAL_PREFIX
from zoomnext.media.pictures import write_picture

# Shares of the picture. A smaller object is lost in the blur; a larger leaves no background.
_AREAS = (0.005, 0.3)


def write_clips(
    photos: Sequence[Frame], out: Path, clips: int, frames: int, disguised: float, seed: int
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
