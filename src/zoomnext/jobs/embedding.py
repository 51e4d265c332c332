"""Embedding a job's finds from its photos, a few for each track."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress

import numpy as np

from zoomnext.core.console import progress
from zoomnext.core.errors import UnreadableFileError, fault_of_one_file
from zoomnext.core.threads import PixelBudget, file_threads, in_threads
from zoomnext.jobs.originals import VideoFrames, original, pixels_of
from zoomnext.jobs.saving import in_saves
from zoomnext.objects.regions import Box
from zoomnext.predict.embedding import Embedder, best_crops, enough_pixels
from zoomnext.predict.pipeline import PIXELS_AT_WORK
from zoomnext.store.database import Database
from zoomnext.store.embeddings import Embeddings
from zoomnext.survey.records import FrameKey, FrameRecord
from zoomnext.survey.species import pooled
from zoomnext.survey.visits import Track

_Crops = dict[FrameRecord, list[Box]]  # of one file


def _vectors(embeddings: Embeddings, track: Track) -> list[np.ndarray]:
    found = (embeddings.at(frame.key, x.box) for frame, x in track)
    return [x for x in found if x is not None]


def looks_of(embeddings: Embeddings, tracks: Sequence[Track]) -> np.ndarray | None:
    seen = [(len(x), own) for x in tracks if (own := _vectors(embeddings, x))]
    if not seen:
        return None
    means = np.stack([np.mean(own, 0, np.float32) for _, own in seen])
    vector: np.ndarray = pooled(means, [0] * len(seen), [length for length, _ in seen])[0]
    return vector


def embed_tracks(
    db: Database,
    tracks: Sequence[Track],
    embeddings: Embeddings,
    embedder: Callable[[], Embedder],
    *,
    most: int | None = None,
    shown: bool = True,
) -> list[str]:
    """The best crops of each track, or the `most` best, as far as it has too few.

    Returns why any file could not be read that a track without crops needs.
    """
    due: dict[int, _Crops] = defaultdict(lambda: defaultdict(list))
    needed = set()
    for track in tracks:
        best = best_crops([(x.box, x.confidence) for _, x in track], track[0][0].size)[:most]
        known = len(_vectors(embeddings, track))
        lacking = [x for x in best if not _vectors(embeddings, [track[x]])]
        for frame, found in (track[x] for x in lacking[: max(0, len(best) - known)]):
            due[frame.file.id][frame].append(found.box)
            if not known:
                needed.add(frame.file.id)
    for crops in due.values():
        with suppress(UnreadableFileError):  # with no photo at hand, nothing is downloaded
            original(db.folder, next(iter(crops)).file)
            embedder()  # in this thread, where Ctrl-C can stop a download or the compiler
            break
    problems, budget = [], PixelBudget(PIXELS_AT_WORK)

    def embedded(crops: _Crops) -> list[tuple[FrameKey, Box, np.ndarray]]:
        file, done = next(iter(crops)).file, []
        video = VideoFrames(db.folder, file, {x.number for x in crops})
        for frame, boxes in sorted(crops.items(), key=lambda pair: pair[0].number):
            try:
                pixels = (
                    video.pixels(frame.number)
                    if file.is_video
                    else pixels_of(db.folder, frame, enough_pixels(boxes, frame.size))
                )
            except (UnreadableFileError, MemoryError) as error:
                if file.id in needed:
                    problems.append(str(fault_of_one_file(file.path, error)))
                break
            vectors = embedder().embed(pixels, boxes, frame.size)
            done += [(frame.key, *pair) for pair in zip(boxes, vectors, strict=True)]
        return done

    def within_budget(crops: _Crops) -> list[tuple[FrameKey, Box, np.ndarray]]:
        with budget.holding(math.prod(next(iter(crops)).size)):
            return embedded(crops)

    with progress("Looking at the finds", len(due), shown=shown and len(due) > 20) as advance:
        for batch in in_saves(in_threads(within_budget, due.values(), file_threads() + 1)):
            embeddings.add(x for crops in batch for x in crops)
            advance(len(batch))
    return sorted(problems)
