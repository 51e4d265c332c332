"""Taking over what a user has filled into Camtrap DP's own table of deployments."""

from datetime import timedelta

from zoomnext.core.console import say, warn
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.ownership import OwnFiles, set_aside
from zoomnext.reports.camtrap_dp import deployment_id
from zoomnext.reports.report_set import FILL_IN, TABLES
from zoomnext.reports.survey import Survey
from zoomnext.store.database import Database
from zoomnext.store.deployments_file import KNOWN_COLUMNS
from zoomnext.store.derived import set_deployments
from zoomnext.store.spreadsheet import read_table
from zoomnext.survey.deployments import Row, read_rows


def take_over_filled_in(db: Database) -> None:
    """Their file is then set aside, since ours takes its name."""
    own = OwnFiles(db.folder)
    for path in (db.folder / name for name in (FILL_IN, TABLES[0])):
        if not path.is_file() or own.owns(path) or "events" not in db.options.format:
            continue
        try:
            is_from_fill_in = path.name in FILL_IN or not own.has_written(path)
            rows = _with_filled_in(
                Survey(db), *read_table(path, KNOWN_COLUMNS, ["deployment"]), is_from_fill_in
            )
            set_deployments(db, [row.as_row() for row in read_rows(rows)])
            say(f"The job has taken over the deployments in {path}.")
        except ZoomNextError as error:
            warn(f"What is filled in cannot be taken over. {error} Then give it as --deployments.")
        set_aside(path, "you filled it in")


def _with_filled_in(
    survey: Survey, filled: list[Row], places: list[str], is_from_fill_in: bool
) -> list[Row]:
    rows = {
        x.deployment: row
        for x, row in zip(survey.rows, survey.db.setting("deployments", []), strict=True)
    }
    known = {deployment_id(x.deployment).removeprefix("'"): x for x in survey.deployments}
    named = [x | {"folder": x.get("folder") or x.get("deployment", "")} for x in filled]
    for theirs in read_rows(named, places):
        ours, row = known.get(theirs.deployment), theirs.as_row()
        earlier = rows.get(ours.deployment, {}) if ours else {}
        if ours:
            row |= {"folder": ours.folder or ".", "deployment": earlier.get("deployment", "")}
            # What was left as we wrote it must not shut out the next card's pictures.
            for name in ("start", "end"):
                if getattr(theirs, name) == getattr(ours, name):
                    row[name] = ""
            row["time_zone"] = "" if ours.time_zone else row["time_zone"]
        zone = theirs.time_zone
        if is_from_fill_in and zone and zone.utcoffset(None) == timedelta(0):
            row["time_zone"] = ""  # the file to fill in gave an unknown zone as UTC
        rows[(ours or theirs).deployment] = earlier | {name: x for name, x in row.items() if x}
    return list(rows.values())
