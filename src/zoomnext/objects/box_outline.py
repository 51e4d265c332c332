"""The outline of an animal that a person has drawn a box round.

The numbers were chosen on photos that `small` held out of its training.
"""

from collections.abc import Callable

import numpy as np
from PIL import Image
from scipy.special import logit

from zoomnext.objects.prediction import CloseUp, Prediction, Window, resized_map
from zoomnext.objects.regions import Box, Size

_MARGIN = 0.15  # of the box's sides: the surroundings that the close-up shows
_CELLS = 256  # along each side of the box
_CERTAIN = 1 / 510  # as far as a stored map's 8 bits go
_MIDDLE = 0.6  # the squared radius within which the box itself speaks for the animal
_LEVEL = -0.5  # a logit under the usual 0, since an animal is known to be there
_REACH = 0.2  # of the box: the outline comes at least this near to each side


def look_at_box(
    picture: np.ndarray, box: Box, size: Size, run: Callable[[np.ndarray], np.ndarray]
) -> CloseUp:
    """`picture` may be smaller than `size`. Mirrored, so that its errors are new ones."""
    corners, extent = np.array(box).reshape(2, 2), np.array(size)
    margin = _MARGIN * (corners[1] - corners[0])
    scale = picture.shape[1::-1] / extent
    low = np.floor((corners[0] - margin).clip(0) * scale).astype(int)
    high = np.ceil(np.minimum(corners[1] + margin, extent) * scale).astype(int)
    crop = picture[low[1] : high[1], low[0] : high[0]]
    window = Window(*np.rint(np.array([low, high]) / scale).astype(int).ravel().tolist())
    return CloseUp(window, run(np.ascontiguousarray(crop[:, ::-1]))[:, ::-1])


def outline_in_box(box: Box, prediction: Prediction | None, close_up: CloseUp | None) -> np.ndarray:
    """The animal's pixels inside the box, as bools. With no map at all, they are an ellipse."""
    looks = [close_up] if close_up else []
    if prediction:
        looks.append(CloseUp(Window(0, 0, *prediction.size), prediction.merged_map))
    y, x = np.meshgrid(*[np.linspace(-1, 1, _CELLS, dtype=np.float32)] * 2, indexing="ij")
    seen = np.zeros_like(x)
    for look in looks:
        seen += logit(_within(box, look).clip(_CERTAIN, 1 - _CERTAIN)) / len(looks)
    seen -= min(0, seen.max())  # an animal is there, however little of it the model saw
    logits = resized_map(seen + _MIDDLE - x**2 - y**2, box[2] - box[0], box[3] - box[1])
    rows, columns = (max(1, int(_REACH * side)) for side in logits.shape)
    sides = logits[:rows], logits[-rows:], logits[:, :columns], logits[:, -columns:]
    return logits >= min(_LEVEL, *(side.max() for side in sides))


def _within(box: Box, look: CloseUp) -> np.ndarray:
    window, cells = np.array(look.window).reshape(2, 2), look.map.shape[::-1]
    shares = ((np.array(box).reshape(2, 2) - window[0]) / (window[1] - window[0])).clip(0, 1)
    left, top, right, bottom = (shares * cells).ravel().tolist()
    image = Image.fromarray(np.ascontiguousarray(look.map, np.float32))
    bilinear = Image.Resampling.BILINEAR
    return np.asarray(image.resize((_CELLS, _CELLS), bilinear, (left, top, right, bottom)))
