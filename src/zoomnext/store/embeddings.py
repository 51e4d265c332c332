"""What a job's finds and its examples look like. Vectors are little-endian float16.

An embedding belongs to a place on a picture, so it outlives the threshold that it was made under.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np

from zoomnext.core.boxes import iou
from zoomnext.objects.regions import Box
from zoomnext.store.database import AMONG, Database
from zoomnext.survey.records import FrameKey

_SAME_ANIMAL = 0.3  # intersection over union: the crop reaches well beyond its box
_TYPE = "<f2"


class Example(NamedTuple):
    """One visit of a labelled set."""

    species: str
    vector: np.ndarray


class Embeddings:
    """One embedder's, in memory: of those `files`, or else of all."""

    def __init__(self, db: Database, embedder: str, files: Iterable[int] | None = None) -> None:
        self._db, self._embedder = db, embedder
        self._crops: dict[FrameKey, list[tuple[Box, bytes]]] = defaultdict(list)
        query = "SELECT * FROM embeddings WHERE embedder = ?"
        rows = (
            db.rows(query, embedder)
            if files is None
            else db.rows(f"{query} AND file {AMONG}", embedder, list(files))
        )
        for row in rows:
            self._crops[row[:2]].append((row[2:6], row[7]))

    def at(self, key: FrameKey, box: Box) -> np.ndarray | None:
        nearest = max(self._crops.get(key, ()), key=lambda x: iou(x[0], box), default=None)
        if nearest and iou(nearest[0], box) >= _SAME_ANIMAL:
            return np.frombuffer(nearest[1], _TYPE)
        return None

    def add(self, crops: Iterable[tuple[FrameKey, Box, np.ndarray]]) -> None:
        rows = []
        for key, box, vector in crops:
            self._crops[key].append((box, data := vector.astype(_TYPE).tobytes()))
            rows.append((*key, *box, self._embedder, data))
        with self._db.writing():
            self._db.insert("embeddings", rows, "REPLACE")


def stored_examples(db: Database, embedder: str) -> dict[str, Example]:
    query = "SELECT id, species, vector FROM examples WHERE embedder = ? ORDER BY id"
    return {x: Example(y, np.frombuffer(z, _TYPE)) for x, y, z in db.rows(query, embedder)}


def replace_examples(db: Database, embedder: str, examples: Mapping[str, Example]) -> None:
    rows = [(x, y.species, embedder, y.vector.astype(_TYPE).tobytes()) for x, y in examples.items()]
    with db.writing():
        db.run("DELETE FROM examples")
        db.insert("examples", rows)
