"""ecology/: the tables that ecologists publish, and what they leave out."""

import csv
import hashlib
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from zoomnext.core.console import counted, listed
from zoomnext.core.files import csv_text
from zoomnext.core.ownership import OwnFiles
from zoomnext.media.listing import folded
from zoomnext.reports.survey import Survey
from zoomnext.store import derived
from zoomnext.survey.ecology import Abundance, Ecology, activity
from zoomnext.survey.options import ECOLOGY

EFFORT, ABUNDANCE, ACTIVITY, OCCASIONS = TABLES = tuple(
    f"{ECOLOGY}/{name}.csv" for name in ("effort", "abundance", "activity", "occasions")
)
DETECTIONS, WITHOUT_SUGGESTIONS = f"{ECOLOGY}/detections", f"{ECOLOGY}/without-suggestions"
_UNSAFE = re.compile(r"[^\w .,()'-]|^[ .-]")
_WINDOWS_DEVICE = re.compile(r"^(?=(con|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$))", re.IGNORECASE)
_LONGEST_NAME = 50  # characters, of up to 4 bytes

Rows = Iterable[Sequence[object]]


def ecology_of(survey: Survey) -> Ecology:
    unknown = {*_without_pictures(survey), *_without_dates(survey)}
    return Ecology(survey.deployments, survey.events, survey.options.occasion_days, unknown)


def _without_pictures(survey: Survey) -> list[str]:
    """A lost or unread card, a misspelt folder or a wrong clock is no proof of absence."""
    seen = {x.deployment for x in survey.coverage if x.first}
    return [x.deployment for x in survey.deployments if x.deployment not in seen]


def _without_dates(survey: Survey) -> list[str]:
    """A clock that was reset would turn a month between two pictures into years."""
    given = map(derived.deployments(survey.db).named, sorted(survey.doubted_clocks - {""}))
    return [x.deployment for x in given if not (x.start and x.end)]


def ecology_notices(survey: Survey, ecology: Ecology) -> Iterator[str]:
    reasons = {
        "without a time": ecology.untimed,
        "outside every deployment": ecology.outside,
        "of deployments without trap days": ecology.without_effort,
    }
    if total := sum(reasons.values()):
        parts = ", ".join(f"{count:,} {reason}" for reason, count in reasons.items() if count)
        yield f"The ecology tables leave out {counted(total, 'event')}: {parts}."
    if names := _without_pictures(survey):
        yield f"No trap days are counted for deployments without a timed picture:{listed(names)}"
    if names := _without_dates(survey):
        yield (
            "No trap days are counted where the clock is in doubt, until a --deployments file or "
            f"the review gives the start and end:{listed(names)}"
        )
    if suggested := sum(x.suggested for own in ecology.visits.values() for x in own):
        yield (
            f"The ecology tables count {counted(suggested, 'event')} whose species is the model's "
            f"suggestion: see suggested_events, and {WITHOUT_SUGGESTIONS}/."
        )


def tables(survey: Survey) -> Iterator[tuple[str, Rows]]:
    """Each file's name and rows. A folder's files come before those of the folders in it."""
    ecology = ecology_of(survey)

    def by_occasion(sites: Mapping[str, Sequence[object]]) -> Rows:
        return [("site", *ecology.occasions), *((site, *own) for site, own in sites.items())]

    effort = [
        (x.site, x.deployment, x.start.isoformat(), x.end.isoformat(), x.trap_days)
        for x in ecology.effort
    ]
    hours = [
        (species, hour, *counts)
        for species, visits in ecology.visits.items()
        for hour, counts in enumerate(activity(visits))
    ]
    yield EFFORT, [("site", "deployment", "start", "end", "trap_days"), *effort]
    yield ABUNDANCE, [Abundance._fields, *ecology.abundance()]
    yield ACTIVITY, [("species", "hour", "events", "suggested_events"), *hours]
    yield OCCASIONS, by_occasion(ecology.occasion_effort)
    # Where Fox.csv and fox.csv are one file, it cannot both go and come.
    spelt = {folded(name): name for name in written(survey.db.folder)}
    for species, visits in ecology.visits.items():
        versions = {DETECTIONS: visits}
        if any(x.suggested for x in visits):
            versions[WITHOUT_SUGGESTIONS] = [x for x in visits if not x.suggested]
        for folder, own in versions.items():
            name = f"{folder}/{file_stem(species)}.csv"
            yield spelt.get(folded(name), name), by_occasion(ecology.histories(own))


def file_stem(species: str) -> str:
    """Safe on every system. One that had to change ends in a digest, which keeps it unique."""
    safe = _WINDOWS_DEVICE.sub("_", _UNSAFE.sub("_", species))[:_LONGEST_NAME]
    if safe == species:
        return species
    return f"{safe}~{hashlib.sha256(ascii(folded(species)).encode()).hexdigest()[:8]}"


def write_table(file: TextIO, rows: Rows) -> None:
    csv.writer(file).writerows(map(_cell, row) for row in rows)


def _cell(value: object) -> object:
    if isinstance(value, float):
        return f"{value:.5f}".rstrip("0").rstrip(".")  # one second is still above 0
    return csv_text(value) if isinstance(value, str) else value


def written(folder: Path) -> list[str]:
    """The names of the tables that a job has."""
    if not (folder / ECOLOGY).is_dir():
        return []
    own, paths = OwnFiles(folder), sorted((folder / ECOLOGY).rglob("*.csv"))
    return [x.relative_to(folder).as_posix() for x in paths if own.has_written(x)]


def remove_empty_folders(folder: Path) -> None:
    for name in (DETECTIONS, WITHOUT_SUGGESTIONS, ECOLOGY):
        with suppress(OSError):
            (folder / name).rmdir()
