"""The Species tab: an order for naming many events at once, and the suggestions' record."""

from collections.abc import Sequence

import numpy as np

from zoomnext.app.messages import NamingState, Nothing
from zoomnext.app.page_job import PageJob
from zoomnext.objects.individuals import ANIMAL, BY_MODEL, BY_PERSON
from zoomnext.predict.embedding import EMBEDDER_NAME
from zoomnext.store import edits, suggestions
from zoomnext.store.species_list import species_list
from zoomnext.survey.corrections import species_named
from zoomnext.survey.events import Event
from zoomnext.survey.likeness import by_likeness
from zoomnext.survey.species_names import Species


def for_naming(job: PageJob, events: Sequence[Event]) -> list[Event]:
    """Each suggested species from its surest down, the unnamed by likeness, and then the named."""
    animals = [x for x in events if x.category == ANIMAL]
    by_name = sorted(animals, key=lambda x: (x.taxon, -(x.species_confidence or 0)))
    unnamed = [x for x in animals if not x.species]
    looks = list(
        zip(unnamed, job.suggestions.looks_at([x.frames[0] for x in unnamed]), strict=True)
    )
    seen = [(event, vector) for event, vector in looks if vector is not None]
    return [
        *(x for x in by_name if x.species_by == BY_MODEL),
        *(seen[place][0] for place in by_likeness(np.array([vector for _, vector in seen]))),
        *(event for event, vector in looks if vector is None),
        *(x for x in by_name if x.species_by == BY_PERSON),
    ]


def naming_state(job: PageJob, _: Nothing) -> NamingState:
    right, answered = suggestions.track_record(job.db)
    return NamingState(right, answered, suggestions.unembedded_bursts(job.db, EMBEDDER_NAME))


def embed(job: PageJob, _: Nothing) -> None:
    job.start("embed")


def known_species(job: PageJob, _: Nothing) -> list[Species]:
    """For completion: the user's list, and what else people have given."""
    listed = species_list(job.db)
    given = filter(species_named, edits.labels(job.db, tags=False))
    return sorted({*listed.species, *map(listed.find, given)}, key=lambda x: x.name.casefold())
