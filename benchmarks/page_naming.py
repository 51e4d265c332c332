"""How soon a name that is given on the page changes the suggestions of a large job.

    python benchmarks/page_naming.py [--detections 100000]

The job is `survey_scaling.py`'s with a find in every picture. Each burst has a made-up embedding of
one of 20 species. The seconds are processor time.
"""

import argparse
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from string import ascii_lowercase

import numpy as np
from survey_scaling import make_survey

from zoomnext.app import cards, correcting, lists
from zoomnext.app.messages import CardsRequest, EditRequest, ListRequest
from zoomnext.app.page_job import PageJob
from zoomnext.app.pictures import key_of
from zoomnext.core.stages import EMBEDDING_SIZE
from zoomnext.jobs.suggesting import Suggester
from zoomnext.predict.embedding import EMBEDDER_NAME
from zoomnext.store.embeddings import Embeddings
from zoomnext.store.listing import Filters
from zoomnext.survey.edits import Edit

SPECIES, SCREEN = 20, 24


@contextmanager
def timed(what: str) -> Iterator[None]:
    start = time.process_time()
    yield
    print(f"{what}: {time.process_time() - start:.2f} s", flush=True)


def measure(job: PageJob) -> None:
    db, dice = job.db, np.random.default_rng(0)
    query = """SELECT file, frame, left, top, right, bottom, first FROM detections
        JOIN files ON files.id = file JOIN sightings s USING (file, frame)
        JOIN events e ON e.series = s.series AND e.last = (SELECT min(last) FROM events
            WHERE series = s.series AND last >= moment) WHERE place = 0"""
    kinds = dice.normal(size=(SPECIES, EMBEDDING_SIZE))
    kind_of = {row[:2]: (row[2:6], int(row[6]) // 7 % SPECIES) for row in db.rows(query)}
    Embeddings(db, EMBEDDER_NAME).add(
        (key, box, (kinds[kind] + dice.normal(size=EMBEDDING_SIZE) / 2) / 31)
        for key, (box, kind) in kind_of.items()
    )
    shown = lists.list_items(job, ListRequest(Filters("events"), job.sliders, None)).items[:SCREEN]
    keys = [key_of(x) for item in shown for x in item.pictures]
    suggester = Suggester(db)  # in this thread, so that each part is timed alone
    job.suggestions.wake = lambda: None  # type: ignore[method-assign]
    with timed("reading the embeddings, once"):
        suggester.update()
    for item in shown[:3]:
        name = f"deer {ascii_lowercase[kind_of[key_of(item.pictures[0])][1]]}"
        edit = Edit("species", "event", text=name)
        with timed("a name, every visit's new suggestion, and the screen's cards"):
            correcting.save_edit(job, EditRequest(edit, item.pictures, job.sliders, "tab", 0))
            suggester.update()
            suggester.save_for(keys)
            cards.cards(job, CardsRequest(shown, job.sliders))
        with timed("  saving the others, in the background"):
            while suggester.save_some():
                pass
    print(f"{db.value('SELECT count(*) FROM suggestions'):,} pictures have a suggestion")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--detections", type=int, default=100_000)
    with tempfile.TemporaryDirectory() as scratch:
        make_survey(Path(scratch), parser.parse_args().detections, with_finds=1)
        job = PageJob(Path(scratch) / "job", "job", "cpu")
        job.changed = lambda: None  # type: ignore[method-assign]
        measure(job)


if __name__ == "__main__":
    main()
