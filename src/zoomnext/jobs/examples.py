"""`identify --examples`: from labelled pictures to one embedding for each visit of a species."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from zoomnext.core.console import counted, progress, warn
from zoomnext.core.errors import UnreadableFileError, ZoomNextError, fault_of_one_file
from zoomnext.jobs.models import own_weights
from zoomnext.labels.assembly import LabelOptions
from zoomnext.labels.classes import ClassRules, Subject, subjects_of
from zoomnext.labels.dataset import Box, LabelledFrame
from zoomnext.labels.reader import read_datasets
from zoomnext.media.frames import evenly_spread
from zoomnext.media.identity import stamp_of
from zoomnext.media.pictures import open_picture, read_reduced, upright_size
from zoomnext.objects.regions import Size
from zoomnext.predict.embedding import EMBEDDER_NAME, Corners, Embedder, best_crops, enough_pixels
from zoomnext.predict.segmenter import Segmenter
from zoomnext.store.database import Database
from zoomnext.store.embeddings import Example, stored_examples
from zoomnext.survey.species import pooled

_MOST_SEARCHED = 10  # of a visit's pictures, where its labels have no boxes


class _Shown(NamedTuple):
    picture: Path
    size: Size
    box: Box | None  # in fractions


class Visit(NamedTuple):
    """One species in one burst."""

    species: str
    shown: list[_Shown]

    @property
    def id(self) -> str:
        """It changes with its pictures and boxes."""
        facts = [(x.picture.name, stamp_of(x.picture), x.box) for x in self.shown]
        return hashlib.sha256(ascii((self.species, facts)).encode()).hexdigest()[:16]


def read_examples(path: Path) -> list[Visit]:
    """Folders are taken for species only where no label has a class of its own."""
    try:
        visits, names = _visits(path, is_sorted=False)
    except ZoomNextError:
        visits, names = [], set()
    if not visits and len({x for x in names if x.isdigit()}) > 1:
        raise ZoomNextError(
            f"The classes in {path} are only numbers. Put a classes.txt there, with the species "
            "of class 0 on its first line, of class 1 on the next, and so on."
        )
    if not (visits := visits or _visits(path, is_sorted=True)[0]):
        raise ZoomNextError(
            f"{path} names no species. Give labels whose classes are species, or a folder that "
            "holds a folder of pictures for each."
        )
    return visits


def _visits(path: Path, *, is_sorted: bool) -> tuple[list[Visit], set[str]]:
    """With the names of all its classes."""
    options = LabelOptions(classes=ClassRules(is_sorted=is_sorted, trust_sequences=True))
    visits, names = [], set()
    for dataset in read_datasets(path, "bursts", for_training=True, options=options):
        for sequence in dataset.sequences:
            shown = defaultdict(list)
            for frame in sequence.frames:
                for subject, size in _subjects(frame):
                    names.add(subject.name)
                    shown[subject.species].append(_Shown(frame.picture, size, subject.box))
            visits += [Visit(*pair) for pair in shown.items() if pair[0]]
    return visits, names


def _subjects(frame: LabelledFrame) -> Iterator[tuple[Subject, Size]]:
    try:
        with open_picture(frame.picture) as image:
            size = upright_size(image)
        yield from ((x, size) for x in (subjects_of(frame, size) if frame.label else ()))
    except UnreadableFileError as error:
        warn(f"Left out of the examples: {error}")


def embed_examples(
    db: Database, visits: Sequence[Visit], embedder: Callable[[], Embedder], device: str
) -> tuple[dict[str, Example], list[str]]:
    """For a job. Those that it has are not read again."""
    detector = cache(lambda: Segmenter(own_weights(db.setting("model"), db.folder, None), device))
    return examples_of(visits, embedder, detector, stored_examples(db, EMBEDDER_NAME))


def examples_of(
    visits: Sequence[Visit],
    embedder: Callable[[], Embedder],
    detector: Callable[[], Segmenter],
    earlier: Mapping[str, Example],
) -> tuple[dict[str, Example], list[str]]:
    """By their ids, and why any could not be read."""
    examples, problems, unfound = {}, [], []
    with progress("Looking at the examples", len(visits), shown=len(visits) > 10) as advance:
        for visit in visits:
            try:
                if example := earlier.get(visit.id) or _example(visit, embedder, detector):
                    examples[visit.id] = example
                else:
                    unfound.append(visit.shown[0].picture)
            except (UnreadableFileError, MemoryError) as error:
                problems.append(str(fault_of_one_file(visit.shown[0].picture, error)))
            advance()
    if unfound:
        warn(
            f"Left out {counted(len(unfound), 'example')} in which the model finds no "
            f"animal, such as {unfound[0]}. Labels with boxes need no model."
        )
    return examples, problems


def _example(
    visit: Visit, embedder: Callable[[], Embedder], detector: Callable[[], Segmenter]
) -> Example | None:
    """A whole picture would teach its background, so an animal without a box is looked for."""
    finds: list[tuple[_Shown, Corners, float]] = [(x, x.box, 1) for x in visit.shown if x.box]
    if not finds:
        searched = evenly_spread(visit.shown, _MOST_SEARCHED)
        results = detector().predict_burst([x.picture for x in searched])
        for shown, result in zip(searched, results, strict=True):
            if found := max(result.individuals, key=lambda x: x.confidence, default=None):
                finds.append((shown, found.fractions, found.confidence))
    vectors = []
    for shown, fractions, _ in (finds[x] for x in best_crops([y[1:] for y in finds], (1, 1))):
        boxes = [np.multiply(fractions, shown.size * 2).tolist()]
        pixels, _size = read_reduced(shown.picture, enough_pixels(boxes, shown.size))
        vectors.append(embedder().embed(pixels, boxes, shown.size)[0])
    if not vectors:
        return None
    return Example(visit.species, pooled(np.stack(vectors), [0] * len(vectors))[0])
