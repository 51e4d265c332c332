"""Scoring the categories and species that a model's finds get, as in a job of bursts."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from zoomnext.core.console import progress
from zoomnext.evaluation.confusion import MISSED, UNNAMED, Confusion
from zoomnext.labels.classes import Subject, subjects_of
from zoomnext.labels.dataset import Dataset, LabelledFrame, LabelledSequence
from zoomnext.media.pictures import open_picture, read_reduced, upright_size
from zoomnext.objects.individuals import ANIMAL, Individual
from zoomnext.objects.regions import Box
from zoomnext.objects.tracks import Tracker
from zoomnext.predict.categories import categorise
from zoomnext.predict.embedding import Embedder, best_crops, enough_pixels
from zoomnext.predict.passers_by import passers_by
from zoomnext.store.embeddings import Example
from zoomnext.survey.species import SpeciesModel, learn_species, pooled

Finds = Callable[[LabelledSequence], list[list[Individual]]]  # of each frame, faint ones too
_FOLDS = 50  # up to that many bursts, each is named from all the others


@dataclass(frozen=True)
class NamedSet:
    """A set in which people and vehicles count too, with what each labelled picture holds."""

    dataset: Dataset
    subjects: Mapping[LabelledFrame, list[Subject]]

    @classmethod
    def of(cls, dataset: Dataset) -> "NamedSet":
        def subjects(frame: LabelledFrame) -> list[Subject]:
            with open_picture(frame.picture) as image:
                return subjects_of(frame, upright_size(image))

        return cls(dataset, {x: subjects(x) for x in dataset.labelled if x.scored})

    @property
    def species(self) -> set[str]:
        return {x.species.casefold() for own in self.subjects.values() for x in own} - {""}

    @property
    def has_other_categories(self) -> bool:
        return any(x.category != ANIMAL for own in self.subjects.values() for x in own)


class _Visit(NamedTuple):
    species: str
    vector: np.ndarray | None  # None where no animal was found


def score_names(
    named: NamedSet,
    method: str,
    finds: Finds,
    minimum: float,
    embedder: Embedder,
    examples: Sequence[Example],
) -> Iterator[Confusion]:
    categories: Counter[tuple[str, str]] = Counter()
    visits = []
    bursts = [x for x in named.dataset.sequences if any(map(named.subjects.get, x.frames))]
    with progress(f"Naming {named.dataset.name}", len(bursts)) as advance:
        for burst in bursts:
            given, vector = _named(burst.frames, finds(burst), minimum, embedder)
            subjects = [named.subjects.get(frame, []) for frame in burst.frames]
            for own, answers in zip(subjects, given, strict=True):
                for label in {x.category for x in own}:
                    # A wrong category beside the right one is a wrong row in the tables too.
                    wrong = answers - {x.category for x in own}
                    right = label if label in answers else min(answers, default=MISSED)
                    categories[label, min(wrong, default=right)] += 1
            species = {x.species.casefold() for own in subjects for x in own} - {""}
            if len(species) == 1:
                visits.append(_Visit(species.pop(), vector))
            advance()
    about = named.dataset.name, method
    if categories:
        caption = "Pictures, by each category that is labelled in them and the one that they got."
        yield Confusion(*about, "categories", caption, categories)
    if visits and (examples or len(named.species) > 1):
        source = "the examples" if examples else "the set's other bursts"
        caption = f"Bursts of one species, by that and the one suggested from {source}."
        yield Confusion(*about, "species", caption, Counter(_suggestions(visits, examples)))


def _named(
    frames: Sequence[LabelledFrame],
    finds: list[list[Individual]],
    minimum: float,
    embedder: Embedder,
) -> tuple[list[set[str]], np.ndarray | None]:
    """Each frame's categories, and what the burst's animals look like together."""

    def embedded(place: int, box: Box) -> np.ndarray:
        size = finds[place][0].picture_size
        pixels, _ = read_reduced(frames[place].picture, enough_pixels([box], size))
        vector: np.ndarray = embedder.embed(pixels, [box], size)[0]
        return vector

    raised = {x: (y, z) for x, y, z in passers_by(dict(enumerate(finds)), minimum, embedded)}
    tracker, tracks = Tracker(), defaultdict(list)
    for place, own in enumerate(finds):
        shown = (
            [raised[place][0]] if place in raised else [x for x in own if x.confidence >= minimum]
        )
        for found in tracker.numbered(shown, None):
            tracks[found.track].append((place, found))
    given: list[set[str]] = [set() for _ in frames]
    animals = []
    for track in tracks.values():
        best = best_crops([(x.box, x.confidence) for _, x in track], track[0][1].picture_size)
        crops = [
            raised[x][1] if x in raised else embedded(x, y.box) for x, y in (track[z] for z in best)
        ]
        vector = pooled(np.stack(crops), [0] * len(best))[0]
        (category,) = categorise(vector[None]).categories
        for place, _ in track:
            given[place].add(category)
        if category == ANIMAL:
            animals.append((vector, len(track)))
    if not animals:
        return given, None
    vectors, lengths = zip(*animals, strict=True)
    return given, pooled(np.stack(vectors), [0] * len(vectors), lengths)[0]


def _suggestions(
    visits: Sequence[_Visit], examples: Sequence[Example]
) -> Iterator[tuple[str, str]]:
    def learnt(known: Sequence[_Visit | Example]) -> SpeciesModel | None:
        seen = [(x.species.casefold(), x.vector) for x in known if x.vector is not None]
        vectors = [vector for _, vector in seen]
        return learn_species(np.stack(vectors), [name for name, _ in seen]) if seen else None

    folds = 1 if examples else min(_FOLDS, len(visits))
    for fold in range(folds):
        others = [x for place, x in enumerate(visits) if place % folds != fold]
        model = learnt(examples) if examples else learnt(others)
        for species, vector in visits[fold::folds]:
            if vector is None:
                yield species, MISSED
            else:
                yield species, (model and model.suggest(vector[None]).species[0]) or UNNAMED
