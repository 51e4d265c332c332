"""Pictures and frames on their way through the threads: counted, tracked and then drawn."""

import errno
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from functools import cache
from itertools import groupby
from typing import NamedTuple

import numpy as np

from zoomnext.core.errors import UnreadableFileError, ZoomNextError, fault_of_one_file
from zoomnext.core.threads import PixelBudget, file_threads, in_threads
from zoomnext.jobs.record import Outcome
from zoomnext.jobs.rendering import Drawn, Made, Rendering
from zoomnext.jobs.store import Stored
from zoomnext.objects.cut import Cut
from zoomnext.objects.individuals import Individual, find_individuals
from zoomnext.objects.result import cut_prediction

# Windows reports a path of over 260 characters as one that is not found.
_FAULTS_OF_A_NAME = {errno.ENAMETOOLONG, errno.EINVAL, errno.EILSEQ, errno.EISDIR, errno.ENOENT}
_FAULTS_OF_A_NAME |= {errno.ENOTDIR, errno.EEXIST}


class Piece(NamedTuple):
    """One picture or frame to render. Without `stored`, it failed and its task has been told."""

    rendering: Rendering
    stored: Stored | None
    pixels: Callable[[], np.ndarray]


def render_pieces(pieces: Iterable[Piece], cut: Cut, budget: PixelBudget) -> Iterator[Outcome]:
    """One outcome for each run of pieces that share a task. Tasks overlap in the threads."""

    def guarded(work: Callable[[Stored], Made], piece: Piece) -> Made | None:
        if (stored := piece.stored) is None:
            return None
        try:
            with budget.holding(stored.prediction.size[0] * stored.prediction.size[1]):
                return work(stored)
        except Exception as error:
            piece.rendering.failures[stored.place] = cause_of(error)
            return None

    def count(piece: Piece) -> tuple[Piece, list[Individual] | None]:
        return piece, guarded(lambda stored: find_individuals(stored.prediction, cut), piece)

    def in_turn() -> Iterator[tuple[Piece, list[Individual] | None]]:
        """Tracking is the one step that needs the frames' order."""
        for piece, individuals in counted:
            if individuals is not None and piece.stored and (tracker := piece.rendering.tracker):
                individuals = tracker.numbered(individuals, piece.stored.prediction.time)
            yield piece, individuals

    def draw(pair: tuple[Piece, list[Individual] | None]) -> tuple[Rendering, Drawn | None]:
        piece, individuals = pair

        def work(stored: Stored) -> Drawn:
            pixels = cache(piece.pixels)
            result = cut_prediction(stored.prediction, cut, pixels)
            result.individuals = individuals or []
            return piece.rendering.draw(stored, result, pixels)

        return piece.rendering, None if individuals is None else guarded(work, piece)

    # After a fault, nothing may still be writing.
    with (
        closing(in_threads(count, pieces, file_threads())) as counted,
        closing(in_threads(draw, in_turn(), file_threads())) as frames,
    ):
        for rendering, own in groupby(frames, lambda frame: frame[0]):
            yield rendering.finish(frame for _, frame in own if frame)


def cause_of(error: Exception) -> str:
    """A fault that the next file would meet too, such as a full disk, is raised again."""
    if isinstance(error, OSError) and error.errno in _FAULTS_OF_A_NAME:
        return (
            f"its results cannot be saved under its name ({error.strerror}). Rename it, or give "
            "--out a shorter path"
        )
    if isinstance(error, OSError) and error.errno:
        raise error
    if isinstance(error, ZoomNextError) and not isinstance(error, UnreadableFileError):
        raise error
    return fault_of_one_file("", error).cause
