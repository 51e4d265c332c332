"""`python -m zoomnext.training.input_ranges FOLDER...` measures the ranges that int8 needs."""

import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from zoomnext.backends.embedding_stage import EMBEDDING
from zoomnext.backends.openvino_backend import fixed_part
from zoomnext.backends.screen_backends import GLANCING, window_graph
from zoomnext.export.eight_bits import measured_ranges
from zoomnext.export.graph_layout import Span
from zoomnext.export.shipped import filled_embedding_graph, filled_graph
from zoomnext.media.pictures import PICTURE_SUFFIXES, read_picture
from zoomnext.media.views import shrunk
from zoomnext.predict.changes import SKETCH_SIDE
from zoomnext.predict.embedding import crop_of
from zoomnext.weights.head_weights import EMBEDDING_RANGES, SCREEN_RANGES, write_head
from zoomnext.weights.names import BURST_MODEL, locate_weights

_PICTURES = 30  # of each folder


def measure(folders: Sequence[str]) -> None:
    pictures: list[np.ndarray] = []
    for folder in folders:
        own = sorted(x for x in Path(folder).rglob("*") if x.suffix.lower() in PICTURE_SUFFIXES)
        pictures += map(read_picture, own[:: max(1, len(own) // _PICTURES)])
    weights = locate_weights(BURST_MODEL)
    glances = (shrunk(x, SKETCH_SIDE) for x in pictures)
    _write(SCREEN_RANGES, filled_graph(window_graph(weights), weights), GLANCING, glances)
    random = np.random.default_rng(0)
    boxes = (np.sort(random.random((2, 2)), 0) * x.shape[1::-1] for x in pictures)
    crops = map(crop_of, map(Image.fromarray, pictures), (x.ravel().tolist() for x in boxes))
    _write(EMBEDDING_RANGES, filled_embedding_graph(), EMBEDDING, crops)


def _write(path: Path, model: Any, span: Span, views: Iterable[np.ndarray]) -> None:
    given = ({span.inputs[0]: np.stack([x])} for x in views)
    ranges = measured_ranges(fixed_part(model, span), given)
    write_head(path, {f"{n:02}": x.astype(np.float16) for n, x in enumerate(ranges)}, rounded=False)


if __name__ == "__main__":
    measure(sys.argv[1:])
