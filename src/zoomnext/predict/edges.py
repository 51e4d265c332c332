"""Drawing each find's edges by the picture's own pixels. The numbers are from held-out photos."""

from collections.abc import Callable
from dataclasses import astuple

import numpy as np
from PIL import Image
from scipy import ndimage
from scipy.special import expit, logit

from zoomnext.backends.edge_stage import open_edge_stage
from zoomnext.backends.interface import Backend
from zoomnext.core.stages import EDGE_SIDE, LOGITS, PIXELS, ROUGH
from zoomnext.objects.cut import Cut
from zoomnext.objects.detecting import find_individuals
from zoomnext.objects.prediction import CloseUp, Prediction, Window
from zoomnext.objects.regions import TOUCHING
from zoomnext.predict.close_ups import crop, map_within, window_around

MARGIN = 0.35  # of a find's window, as `window_around` takes it
_MOST_WINDOWS = 3
_FEWEST_PIXELS = 176  # along a window: a model's close-up of a smaller one is as fine already
_SUREST = 1e-4
_SHARE = 0.5  # of the change that the network asks for
_JOINED = -2  # a logit: above it, a leg is of one piece with its body


def fine_edges(
    backend: Backend, prediction: Prediction, pixels: Callable[[], np.ndarray]
) -> tuple[CloseUp, ...]:
    """Only of what is found at the default settings, so that no faint hint becomes a find."""
    boxes = [Window(*x.box) for x in find_individuals(prediction, Cut())]
    device, _, precision = astuple(backend.choice)
    close_ups = []
    for window in _windows(boxes, prediction.size):
        view, rough = edge_inputs(pixels(), prediction.merged_map, window)
        refine = open_edge_stage(device, precision, backend.streams)
        logits = refine({PIXELS: view[None], ROUGH: rough[None, None]})[LOGITS]
        close_ups.append(CloseUp(window, expit(_tempered(logits[0, 0], rough)), trust=1.0))
    return tuple(close_ups)


def edge_inputs(
    picture: np.ndarray, values: np.ndarray, window: Window
) -> tuple[np.ndarray, np.ndarray]:
    """The edge network's pixels and rough logits, from the whole picture and its map."""
    size, side = (picture.shape[1], picture.shape[0]), (EDGE_SIDE, EDGE_SIDE)
    pixels = Image.fromarray(crop(picture, window)).resize(side, reducing_gap=2)
    rough = map_within(logit(values.clip(_SUREST, 1 - _SUREST)), window, size, side)
    return np.array(pixels), rough


def _tempered(logits: np.ndarray, rough: np.ndarray) -> np.ndarray:
    """The network knows edges, not animals, so it may add only to what the model marked."""
    logits = rough + _SHARE * (logits - rough)
    pieces, count = ndimage.label(logits > _JOINED, TOUCHING)
    is_marked = np.zeros(count + 1, bool)
    is_marked[pieces[rough > 0]], is_marked[0] = True, False
    return np.where(is_marked.take(pieces), logits, np.minimum(logits, rough))


def _windows(boxes: list[Window], size: tuple[int, int]) -> list[Window]:
    """The first finds'. Neighbours share one, as do all that fit the network's side together."""
    held: list[Window] = []
    for box in boxes:
        for index, other in enumerate(held):
            both = other.joined(box)
            if max(both.size) <= EDGE_SIDE or window_around(other, size, MARGIN).shared(box):
                held[index] = both
                break
        else:
            held.append(box)
    windows = (window_around(x, size, MARGIN) for x in held)
    return [x for x in windows if max(x.size) > _FEWEST_PIXELS][:_MOST_WINDOWS]
