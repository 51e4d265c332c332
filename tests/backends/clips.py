"""A video model's two stages."""

from zoomnext.backends.interface import by_view, joined
from zoomnext.core.stages import DECODE, ENCODE, MAPS


def encode(backend, views):
    return backend.run(ENCODE, by_view([views]))


def decode(backend, clip):
    return backend.run(DECODE, joined(clip))[MAPS]
