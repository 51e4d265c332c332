"""`python -m zoomnext.training.screen_ranges FOLDER...` measures the ranges for the int8 screen."""

import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from zoomnext.backends.openvino_backend import fixed_part
from zoomnext.backends.window_backend import GLANCING, RANGES, window_graph
from zoomnext.export.eight_bits import measured_ranges
from zoomnext.export.shipped import filled_graph
from zoomnext.media.pictures import PICTURE_SUFFIXES, read_picture
from zoomnext.media.views import shrunk
from zoomnext.predict.changes import SKETCH_SIDE
from zoomnext.weights.names import BURST_MODEL, locate_weights
from zoomnext.weights.prompt_weights import write_head

_PICTURES = 30  # of each folder


def measure(folders: Sequence[str]) -> None:
    paths: list[Path] = []
    for folder in folders:
        own = sorted(x for x in Path(folder).rglob("*") if x.suffix.lower() in PICTURE_SUFFIXES)
        paths += own[:: max(1, len(own) // _PICTURES)]
    weights = locate_weights(BURST_MODEL)
    model = fixed_part(filled_graph(window_graph(weights), weights), GLANCING)
    views = (np.array(shrunk(read_picture(x), SKETCH_SIDE))[None] for x in paths)
    ranges = measured_ranges(model, ({GLANCING.inputs[0]: x} for x in views))
    write_head(
        RANGES, {f"{n:02}": x.astype(np.float16) for n, x in enumerate(ranges)}, rounded=False
    )


if __name__ == "__main__":
    measure(sys.argv[1:])
