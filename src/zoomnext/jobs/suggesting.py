"""Suggestions that follow a review, name by name. `identify` makes the same ones all at once."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import chain, islice
from pathlib import Path

import numpy as np

from zoomnext.core.stages import EMBEDDING_SIZE
from zoomnext.core.threads import in_batches
from zoomnext.jobs.embedding import embed_tracks, looks_of
from zoomnext.jobs.folder import locked, open_database, stopping_cleanly
from zoomnext.labels.meanings import species_in
from zoomnext.predict.embedding import EMBEDDER_NAME, open_embedder
from zoomnext.store import edits, suggestions
from zoomnext.store.database import Database
from zoomnext.store.derived import carriers, refresh
from zoomnext.store.embeddings import Embeddings, Example, stored_examples
from zoomnext.store.files import frames_at
from zoomnext.survey.records import FrameKey, FrameRecord
from zoomnext.survey.species import SpeciesModel, learn_species
from zoomnext.survey.visits import Looks, Names, Track, suggested, tracks_by_name

_RUNS_AT_ONCE = 200
_Keys = tuple[FrameKey, ...]


def examples_in(tracks: dict[str, list[Track]], looks: Looks) -> list[Example]:
    """Of one visit, from its `tracks_by_name`."""
    named = ((name, looks(own)) for name, own in tracks.items() if species_in(name))
    return [Example(name, vector) for name, vector in named if vector is not None]


def learnt(examples: Sequence[Example]) -> SpeciesModel:
    """A species is spelt as its first example is."""
    spelling = {x.species.casefold(): x.species for x in reversed(examples)}
    vectors = np.reshape([x.vector for x in examples], (-1, EMBEDDING_SIZE))
    return learn_species(vectors, [spelling[x.species.casefold()] for x in examples])


def embed_job(out: Path, device: str) -> None:
    """The animals that have no embedding yet, whether or not any has a name."""
    db = open_database(out)
    with locked(db.folder), stopping_cleanly(db.folder, "start it again"):
        named = map(tracks_by_name, suggestions.sightings_by_series(db))
        tracks = [x for by_name in named for own in by_name.values() for x in own]
        embedder = cache(partial(open_embedder, device))
        try:
            embed_tracks(db, tracks, Embeddings(db, EMBEDDER_NAME), embedder)
        finally:
            db.count_up("results")


@dataclass(eq=False)
class _Run:
    """Pictures with animals that are less than the gap apart, and what those look like."""

    keys: _Keys
    examples: list[Example]
    nameless: np.ndarray | None
    saved: tuple[str | None, int] | None = None  # the species and percentage that the job has


class Suggester:
    """It keeps each run's vectors, so a new name costs one matrix product. For one thread."""

    def __init__(self, db: Database) -> None:
        self._db, self._model = db, learnt([])
        self._runs: dict[str, dict[_Keys, _Run]] = {}  # by series
        self._run_of: dict[FrameKey, _Run] = {}
        self._due: dict[_Run, tuple[str | None, int]] = {}
        self._results: int | None = None
        self._edit = 0

    @property
    def is_loaded(self) -> bool:
        """Whether `update` is quick."""
        return bool(self._results == self._db.setting("results", 0))

    def update(self) -> None:
        """Learns from the edits since last time, and notes whose suggestion that changes."""
        db = self._db
        results, edit = db.setting("results", 0), edits.last_edit(db)
        if results != self._results:
            self._runs, self._run_of = {}, {}
            touched, series = set[int](), db.column("SELECT DISTINCT series FROM sightings")
        elif edit != self._edit:
            files = suggestions.files_edited_since(db, self._edit)
            touched, series = {x.id for x in files}, [*{x.event_series for x in files}]
        else:
            return
        for name in series:
            self._load(name, touched)
        runs = [run for own in self._runs.values() for run in own.values()]
        known = stored_examples(db, EMBEDDER_NAME).values()
        self._model = learnt([*(x for run in runs for x in run.examples), *known])
        self._due = self._changed(runs)
        self._results, self._edit = results, edit

    def save_for(self, keys: Iterable[FrameKey]) -> None:
        self._save({run for key in keys if (run := self._run_of.get(key)) and run in self._due})

    def save_some(self) -> bool:
        """Returns whether more are due."""
        self._save([*islice(self._due, _RUNS_AT_ONCE // 4)])
        return bool(self._due)

    def looks_at(self, key: FrameKey) -> np.ndarray | None:
        """Of the animals without a name in that picture's run."""
        run = self._run_of.get(key)
        return run.nameless if run else None

    def _load(self, series: str, touched: set[int]) -> None:
        before, now = self._runs.get(series, {}), suggestions.runs_in(self._db, series)
        kept = {x: before[x] for x in now if x in before and touched.isdisjoint(y for y, _ in x)}
        for batch in in_batches((x for x in now if x not in kept), _RUNS_AT_ONCE):
            runs, looks = self._read(batch)
            for keys, frames in zip(batch, runs, strict=True):
                tracks = tracks_by_name(frames)
                vector = looks(tracks.get("", []))
                kept[keys] = run = _Run(keys, examples_in(tracks, looks), vector)
                if not any(x.suggestion.species for x in frames):
                    run.saved = None, 0
                self._run_of |= dict.fromkeys(keys, run)
        self._runs[series] = {keys: kept[keys] for keys in now}

    def _changed(self, runs: Sequence[_Run]) -> dict[_Run, tuple[str | None, int]]:
        """Those whose species changes come first."""
        answers = dict.fromkeys(runs, (None, 0))
        for batch in in_batches((x for x in runs if x.nameless is not None), 2 * _RUNS_AT_ONCE):
            species, confidences = self._model.suggest(np.array([x.nameless for x in batch]))
            percentages = np.rint(100 * confidences).astype(int).tolist()
            answers |= zip(batch, zip(species, percentages, strict=True), strict=True)  # type: ignore[arg-type]
        changed = [(run, x) for run, x in answers.items() if x != run.saved]
        return dict(sorted(changed, key=lambda x: bool(x[0].saved and x[0].saved[0] == x[1][0])))

    def _save(self, due: Iterable[_Run]) -> None:
        if not (due := list(due)):
            return
        db, names = self._db, Names()
        carried = partial(carriers, db)
        with db.writing():  # so that no count is given between the look and the change
            runs, looks = self._read([run.keys for run in due])
            for frames in runs:
                names |= suggested(frames, self._model, looks, db.options.event_gap, carried)
            suggestions.update_suggestions(db, names)
            refresh(db)
        for run in due:
            run.saved = self._due.pop(run)

    def _read(self, runs: Sequence[_Keys]) -> tuple[list[list[FrameRecord]], Looks]:
        frames = frames_at(self._db, [*chain(*runs)])
        embeddings = Embeddings(self._db, EMBEDDER_NAME, {file for file, _ in frames})
        found = [[frames[key] for key in keys if key in frames] for keys in runs]
        return found, partial(looks_of, embeddings)
