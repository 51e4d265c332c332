"""`zoomnext identify`: suggesting species for a job's animals, from those that have a name."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path

from zoomnext.core.console import counted, listed, say, warn
from zoomnext.core.errors import SOME_FAILED, ZoomNextError
from zoomnext.jobs.categories import give_categories
from zoomnext.jobs.embedding import embed_tracks, looks_of
from zoomnext.jobs.examples import embed_examples, read_examples
from zoomnext.jobs.folder import locked, open_database, stopping_cleanly
from zoomnext.jobs.render import cut_to_settings, finish
from zoomnext.jobs.suggesting import examples_in, learnt
from zoomnext.jobs.summary import Shortfalls
from zoomnext.labels.meanings import species_in
from zoomnext.objects.individuals import BY_MODEL, BY_PERSON
from zoomnext.predict.embedding import (
    EMBEDDER_NAME,
    open_embedder,
)
from zoomnext.store import edits
from zoomnext.store.database import Database
from zoomnext.store.derived import all_events, carriers, refresh
from zoomnext.store.embeddings import Embeddings, replace_examples, stored_examples
from zoomnext.store.suggestions import replace_suggestions, sightings_by_series
from zoomnext.survey.visits import Names, runs_of, suggested, tracks_by_name


def identify_job(out: Path, examples: Sequence[Path] | None, device: str = "auto") -> int:
    """`examples` replace the job's last ones, unless they are None. Returns the exit status."""
    db, shortfalls = open_database(out), Shortfalls()
    labelled = [visit for path in examples or () for visit in read_examples(path)]
    has_names = any(map(species_in, edits.labels(db, tags=False)))
    if examples is None and not (has_names or stored_examples(db, EMBEDDER_NAME)):
        raise ZoomNextError(
            f"No animal in {db.folder} has a species yet. Name a few events of each species in "
            "`zoomnext review`, or give --examples."
        )
    embedder = cache(partial(open_embedder, device))
    unread: list[str] = []
    with locked(db.folder), stopping_cleanly(db.folder, "run the same command again"):
        if examples is not None:
            embedded, unread = embed_examples(db, labelled, embedder, device)
            replace_examples(db, EMBEDDER_NAME, embedded)
        cut_to_settings(db, shortfalls)
        give_categories(db, device)
        refresh(db)
        known, gap = [*stored_examples(db, EMBEDDER_NAME).values()], db.options.event_gap
        runs = [run for frames in sightings_by_series(db) for run in runs_of(frames, gap)]
        embeddings, tracks = Embeddings(db, EMBEDDER_NAME), [*map(tracks_by_name, runs)]
        if known or has_names:
            every = [x for by_name in tracks for own in by_name.values() for x in own]
            unread += embed_tracks(db, every, embeddings, embedder)
        looks = partial(looks_of, embeddings)
        named = [x for by_name in tracks for x in examples_in(by_name, looks)]
        model, names = learnt([*named, *known]), Names()
        for run in runs:
            names |= suggested(run, model, looks, gap, partial(carriers, db))
        replace_suggestions(db, names)
        status = finish(db, shortfalls)
        say(
            f"Learnt {len(model.names)} species from {counted(len(named), 'named visit')} and "
            f"{counted(len(known), 'example')}."
        )
        _tell_suggestions(db)
        if unread:
            warn(
                f"{counted(len(unread), 'file')} could not be read, and so neither taught nor got "
                f"a species:{listed(unread)}\nIf the job's photos have moved, run `zoomnext "
                "predict NEW_PLACE --out DIR --resume`, and then this again."
            )
        return status or (SOME_FAILED if unread else status)


def _tell_suggestions(db: Database) -> None:
    events = [(x.species_by, x.species) for x in all_events(db)]
    by, names = Counter(x for x, _ in events), Counter(y for x, y in events if x == BY_MODEL)
    say(
        f"Of {counted(len(events), 'event')}, {by[BY_PERSON]:,} named by a person, "
        f"{by[BY_MODEL]:,} with a suggestion and {by['']:,} unnamed."
    )
    if names:
        say(f"Suggested: {', '.join(f'{x} ({count:,})' for x, count in names.most_common())}.")
