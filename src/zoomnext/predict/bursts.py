"""Running a stream of bursts through a model that compares each picture with its neighbours."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import cycle, groupby, islice
from typing import NamedTuple, TypeVar

import numpy as np

from zoomnext.backends.graph_backend import sigmoid
from zoomnext.backends.interface import Backend, by_view
from zoomnext.core.stages import COMPARE, MAPS, PRESENCE_LOGITS, SEGMENT, SIGNATURES
from zoomnext.core.threads import in_batches, in_threads
from zoomnext.media.views import Views
from zoomnext.objects.confidence import CENTRES, PRESENCE

Tag = TypeVar("Tag")
Item = TypeVar("Item")
Outputs = dict[str, np.ndarray]
Mapped = tuple[Tag, np.ndarray, Outputs]  # a picture's map and further outputs


class Encoded(NamedTuple):
    """What the network makes of a picture by itself."""

    map: np.ndarray
    signature: np.ndarray


def map_bursts(
    backend: Backend,
    pictures: Iterable[tuple[Tag, Views]],
    burst_of: Callable[[Tag], object],
) -> Iterator[Mapped[Tag]]:
    """Each picture in order, for a model with a presence head.

    Neighbours with an equal `burst_of` are a burst. Each is encoded once, and only `context`
    others are held, however long the burst.
    """

    def encode(batch: list[tuple[Tag, Views]]) -> list[tuple[Tag, Encoded]]:
        tags, views = zip(*batch, strict=True)
        return list(zip(tags, encoded(backend, views), strict=True))

    batches = in_threads(encode, in_batches(pictures, backend.batch_size), backend.streams)
    for _, burst in groupby((x for batch in batches for x in batch), lambda x: burst_of(x[0])):
        yield from compared(backend, burst)


def encoded(backend: Backend, pictures: Sequence[Views]) -> list[Encoded]:
    outputs = backend.run(SEGMENT, by_view(pictures))
    return [*map(Encoded, outputs[MAPS], outputs[SIGNATURES])]


def compared(backend: Backend, burst: Iterable[tuple[Tag, Encoded]]) -> Iterator[Mapped[Tag]]:
    """Each picture of one burst, in the light of its neighbours."""
    context = backend.config.context
    for (tag, own), others in with_neighbours(burst, context):
        # One picture's values that are not numbers must not spread to the others.
        sound = [x.signature for _, x in others if np.isfinite(x.signature).all()]
        outputs = backend.run(COMPARE, {SIGNATURES: padded(own.signature, sound, context)})
        yield tag, own.map, outputs_of(outputs[PRESENCE_LOGITS])


def with_neighbours(burst: Iterable[Item], context: int) -> Iterator[tuple[Item, list[Item]]]:
    """Each item with its `nearest_others`, without knowing the burst's length."""
    held: deque[Item] = deque(maxlen=context + 1)
    waiting = 0  # the last of those held

    def first_waiting() -> tuple[Item, list[Item]]:
        place = len(held) - waiting
        return held[place], [held[x] for x in nearest_others(place, len(held), context)]

    for item in burst:
        held.append(item)
        waiting += 1
        while len(held) > context and waiting > context // 2:
            yield first_waiting()
            waiting -= 1
    while waiting:
        yield first_waiting()
        waiting -= 1


def nearest_others(place: int, length: int, context: int) -> list[int]:
    """The places of up to `context` others in a burst, the nearest and earlier ones first."""
    near = range(max(0, place - context), min(length, place + context + 1))
    return sorted(near, key=lambda other: abs(other - place))[1 : context + 1]


def padded(own: Item, others: Sequence[Item], context: int) -> list[Item]:
    """`own` and exactly `context` more, as a graph of fixed shape takes them."""
    return [own, *islice(cycle(others or [own]), context)]


def outputs_of(logits: np.ndarray) -> Outputs:
    """From the presence head's (1, 2, H, W)."""
    presence, is_centre = sigmoid(logits[0])
    return {PRESENCE: presence, CENTRES: presence * is_centre}
