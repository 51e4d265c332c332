"""events.csv, and disagreements.csv."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, TextIO

from zoomnext.core.files import csv_text
from zoomnext.reports.survey import Survey
from zoomnext.reports.tables import Table, truth
from zoomnext.store.files import files_where, frames_of

EVENT_COLUMNS = (
    *("event", "camera", "start", "end", "pictures", "individuals", "confidence"),
    *("best_file", "best_frame", "fullest_file", "repeats", "only_repeats"),
    *("species", "tags", "checked"),
    *("event_id", "deployment", "category", "species_by", "species_confidence"),
)
DISAGREEMENT_COLUMNS = (
    *("file", "frame_number", "by", "at", "count", "event_count", "species"),
    *("confirmed_boxes", "rejected_boxes"),
)


def event_rows(survey: Survey) -> Iterator[dict[str, Any]]:
    """As Python values."""
    videos = set(survey.db.column("SELECT id FROM files WHERE kind = 'video'"))
    for number, event in enumerate(survey.events, 1):
        yield {
            "event": number,
            "camera": event.camera,
            "start": event.start[:19] or None,
            "end": event.end[:19] or None,
            "pictures": len(event.frames),
            "individuals": event.individuals,
            "confidence": event.confidence,
            "best_file": event.best[2],
            "best_frame": event.best[1] if event.best[0] in videos else None,
            "fullest_file": event.fullest[2],
            "repeats": "|".join(map(str, sorted(survey.repeats_in(event)))) or None,
            "only_repeats": survey.is_repeats(event),
            "species": event.species or None,
            "tags": "|".join(event.tags) or None,
            "checked": event.checked,
            "event_id": event.id,
            "deployment": event.deployment or None,
            "category": event.category,
            "species_by": event.species_by or None,
            "species_confidence": event.species_confidence,
        }


def disagreement_rows(survey: Survey) -> list[dict[str, Any]]:
    """One for each answer about a picture on which people disagree."""
    disputed = "id IN (SELECT id FROM summaries WHERE doubt < 0 AND disputed) ORDER BY +position"
    return [
        {
            "file": file.name,
            "frame_number": frame.frame_number,
            "by": answer.by,
            "at": answer.at,
            "count": answer.stated_count,
            "event_count": "|".join(str(count.animals) for count in answer.event_counts),
            "species": "|".join(sorted(answer.all_species)),
            "confirmed_boxes": "|".join(" ".join(map(str, x.box)) for x in answer.animals),
            "rejected_boxes": "|".join(" ".join(map(str, box)) for box in answer.rejected),
        }
        for file, frames in frames_of(survey.db, files_where(survey.db, disputed))
        for frame in frames
        for answer in frame.correction.answers
    ]


def write_rows(file: TextIO, columns: Sequence[str], rows: Iterable[Mapping[str, Any]]) -> None:
    table, spelt = Table(file, columns), {str: csv_text, bool: truth}
    for row in rows:
        table.add({name: spelt[type(x)](x) if type(x) in spelt else x for name, x in row.items()})
