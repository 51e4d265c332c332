"""What each find looks like, as a vector from which its species is told."""

import math
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageOps

from zoomnext.backends.embedding_stage import open_embedding_stage
from zoomnext.backends.graph_backend import CompiledSpan
from zoomnext.core.stages import CROP_SIDE, CROPS, EMBEDDING_ENCODER, EMBEDDING_SIZE, EMBEDDINGS
from zoomnext.objects.regions import Size

# Raise the last number with any change to the crops or the network: jobs store the vectors.
EMBEDDER_NAME = f"{EMBEDDING_ENCODER}-{CROP_SIDE}-1"
Corners = Sequence[float]  # left, top, right and bottom, in pixels

_MOST_CROPS = 3  # of a track, and of a short one half
_MARGIN = 1.2  # a crop's side over its box's longer one
_LEAST_SIDE = 1 / 16  # of the picture's longer side: less is a part of something, or a blur
_CLIPPED = 0.5  # percent of the pixels at each end, when the contrast is stretched
_EDGE = 0.01  # of the picture: a box this near to its edge is cut by it
_CUT_WORTH = 0.25  # of a whole animal's crop of the same size


class Embedder:
    """Threads may call it at once."""

    name = EMBEDDER_NAME  # vectors are comparable only under one name
    dimensions = EMBEDDING_SIZE

    def __init__(self, stage: CompiledSpan) -> None:
        self._stage = stage

    def embed(
        self, pixels: np.ndarray, boxes: Sequence[Corners], size: Size | None = None
    ) -> np.ndarray:
        """(N, D) float16 of length 1. The boxes are in a picture of `size`, if it was reduced."""
        image = Image.fromarray(pixels)
        scale = np.divide(image.size, size or image.size)
        return self.embed_crops([crop_of(image, (np.tile(scale, 2) * x).tolist()) for x in boxes])

    def embed_crops(self, crops: Sequence[np.ndarray]) -> np.ndarray:
        if not crops:
            return np.empty((0, self.dimensions), np.float16)
        vectors = self._stage({CROPS: np.stack(crops)})[EMBEDDINGS]
        return (vectors / np.linalg.norm(vectors, axis=1, keepdims=True)).astype(np.float16)


def open_embedder(device: str = "auto", *, streams: int = 1) -> Embedder:
    """`streams` is how many threads will call at once. It may download the encoder."""
    return Embedder(open_embedding_stage(device, streams))


def crop_of(image: Image.Image, box: Corners) -> np.ndarray:
    """A square around the box, moved to lie within the picture, with its contrast stretched."""
    left, top, right, bottom = box
    width, height = (min(_side_for(box, image.size), x) for x in image.size)
    x = min(max((left + right - width) / 2, 0), image.width - width)
    y = min(max((top + bottom - height) / 2, 0), image.height - height)
    window = x, y, min(x + width, image.width), min(y + height, image.height)
    crop = image.resize((CROP_SIDE, CROP_SIDE), Image.Resampling.BICUBIC, window, reducing_gap=3)
    return np.asarray(ImageOps.autocontrast(crop, _CLIPPED, preserve_tone=True))


def enough_pixels(boxes: Sequence[Corners], size: Size) -> int:
    """The shorter side to which the picture may be reduced, as `read_reduced` takes it."""
    narrowest = min(min(size), *(_side_for(box, size) for box in boxes))
    return math.ceil(min(size) * min(CROP_SIDE / narrowest, 1))


def best_crops(finds: Sequence[tuple[Corners, float]], size: Size) -> list[int]:
    """Which of one track's boxes and confidences to embed: the large, sure and whole ones."""

    def worth(index: int) -> float:
        (left, top, right, bottom), confidence = finds[index]
        room = min(left / size[0], top / size[1], 1 - right / size[0], 1 - bottom / size[1])
        return (right - left) * (bottom - top) * confidence * (1 if room > _EDGE else _CUT_WORTH)

    count = min(_MOST_CROPS, math.ceil(len(finds) / 2))
    return sorted(range(len(finds)), key=worth, reverse=True)[:count]


def _side_for(box: Corners, size: Size) -> float:
    return max(_MARGIN * max(box[2] - box[0], box[3] - box[1]), _LEAST_SIDE * max(size))
