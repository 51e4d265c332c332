"""Telling a job's animals, people and vehicles apart, track by track."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial

import numpy as np

from zoomnext.backends.selection import streams_for
from zoomnext.core.console import progress
from zoomnext.core.errors import UnreadableFileError
from zoomnext.core.threads import in_batches
from zoomnext.jobs.cutting import apply_minimum
from zoomnext.jobs.embedding import embed_tracks, looks_of
from zoomnext.jobs.originals import pixels_of
from zoomnext.objects.confidence import default_minimum
from zoomnext.objects.individuals import Individual
from zoomnext.objects.regions import Box
from zoomnext.predict.categories import categorise
from zoomnext.predict.embedding import EMBEDDER_NAME, Embedder, enough_pixels, open_embedder
from zoomnext.predict.passers_by import FAINTEST, passers_by
from zoomnext.store import files as stored
from zoomnext.store.categories import (
    bursts_with_suspects,
    note_people,
    save_categories,
    save_passers_by,
    take_for_animals,
    uncategorised_bursts,
)
from zoomnext.store.database import Database
from zoomnext.store.embeddings import Embeddings
from zoomnext.survey.records import FrameRecord
from zoomnext.survey.visits import Track, tracks_of
from zoomnext.weights.hub import DownloadError

_BURSTS_AT_ONCE = 20
_PLAINLY = 0.95  # a first crop that is this surely of an animal saves the others


def give_categories(db: Database, device: str = "auto") -> str:
    """To the finds that have none. Returns why the encoder could not be had, or nothing.

    A find whose photo is out of reach goes on waiting, unless its embedding is stored.
    """
    if not db.options.gives_categories:
        return ""
    if db.options.categories is None:
        # Without a fitted confidence, a model is not known to be one for trail cameras.
        unfit = [x for x, fitted in stored.calibrations(db).items() if fitted is None]
        with db.writing():
            take_for_animals(db, unfit)
    embedder = cache(partial(open_embedder, device, streams=streams_for(_BURSTS_AT_ONCE)))
    try:
        _raise_passers_by(db, embedder)
        _categorise_tracks(db, embedder)
    except DownloadError as error:
        return str(error).partition(". Run again")[0]
    return ""


def _raise_passers_by(db: Database, embedder: Callable[[], Embedder]) -> None:
    def embedding_of(known: Embeddings, frame: FrameRecord, box: Box) -> np.ndarray | None:
        try:
            pixels = pixels_of(db.folder, frame, enough_pixels([box], frame.size))
        except (UnreadableFileError, MemoryError):  # one that was raised before has an embedding
            return known.at(frame.key, max(frame.found, key=lambda x: x.confidence).box)
        vector: np.ndarray = embedder().embed(pixels, [box], frame.size)[0]
        return vector

    for weights, calibration in stored.calibrations(db).items():
        minimum = default_minimum(calibration)
        due = bursts_with_suspects(db, weights, FAINTEST, minimum)
        with progress("Looking at faint finds", len(due), shown=len(due) > 100) as advance:
            for batch in in_batches(stored.bursts(db, due), _BURSTS_AT_ONCE):
                ids = [file.id for burst in batch for file in burst]
                embeddings = Embeddings(db, EMBEDDER_NAME, ids)
                raised: list[tuple[FrameRecord, Individual, np.ndarray]] = []
                for burst in batch:
                    # Not videos: each look at a frame would decode one from its start.
                    photos = stored.frames_of(db, [x for x in burst if not x.is_video], faint=True)
                    finds = {frame: frame.found for _, own in photos for frame in own}
                    raised += passers_by(finds, minimum, partial(embedding_of, embeddings))
                with db.writing():
                    embeddings.add((frame.key, x.box, vector) for frame, x, vector in raised)
                    save_passers_by(db, ids, [(frame.key, x) for frame, x, _ in raised])
                advance(len(batch))
    apply_minimum(db)


def _categorise_tracks(db: Database, embedder: Callable[[], Embedder]) -> None:
    due = uncategorised_bursts(db)
    least = {x: default_minimum(fitted) for x, fitted in stored.calibrations(db).items()}
    with progress("Looking at the finds", len(due), shown=len(due) > 10) as advance:
        for batch in in_batches(stored.bursts(db, due), _BURSTS_AT_ONCE):
            files = [file for burst in batch for file in burst]
            frames = [frame for _, own in stored.frames_of(db, files) for frame in own]
            tracks = tracks_of((frame, x) for frame in frames for x in frame.found)
            embeddings = Embeddings(db, EMBEDDER_NAME, [file.id for file in files])
            embed_tracks(db, tracks, embeddings, embedder, most=1, shown=False)
            doubtful = [x for x in tracks if not _is_plainly_animal(x, embeddings)]
            embed_tracks(db, doubtful, embeddings, embedder, shown=False)
            if finds := _categorised(tracks, embeddings):
                with db.writing():
                    save_categories(db, [(frame.key, x) for frame, x in finds])
                    # Not the stray finds of a low minimum, which would be withheld for good.
                    sure = (x for x in finds if x[1].confidence >= least[x[0].file.weights])
                    note_people(db, ((frame.key, x.box) for frame, x in sure if x.may_be_person))
            advance(len(batch))


def _is_plainly_animal(track: Track, embeddings: Embeddings) -> bool:
    vector = looks_of(embeddings, [track])
    return vector is not None and categorise(vector[None]).probabilities[0, 0] >= _PLAINLY


def _categorised(
    tracks: Sequence[Track], embeddings: Embeddings
) -> list[tuple[FrameRecord, Individual]]:
    """The finds whose category is new."""
    seen = [(x, vector) for x in tracks if (vector := looks_of(embeddings, [x])) is not None]
    if not seen:
        return []
    _, categories, doubts = categorise(np.stack([vector for _, vector in seen]))
    return [
        (frame, replace(found, category=category, may_be_person=bool(doubt)))
        for (track, _), category, doubt in zip(seen, categories, doubts, strict=True)
        for frame, found in track
        if (found.category, found.may_be_person) != (category, doubt)
    ]
