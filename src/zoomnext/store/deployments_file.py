"""The user's CSV of deployments, as a spreadsheet saves it. docs/deployments.md describes it."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path

from zoomnext.core.files import csv_text
from zoomnext.store.spreadsheet import read_table
from zoomnext.survey.deployments import COLUMNS, PROJECT_COLUMNS, Row, read_rows

# Camtrap DP's columns that we pass on as they are.
PASSED_ON = """locationName coordinateUncertainty setupBy cameraID cameraModel cameraDelay
    cameraHeight cameraDepth cameraTilt cameraHeading detectionDistance timestampIssues baitUse
    featureType habitat deploymentGroups deploymentTags deploymentComments""".split()  # noqa: SIM905
_OTHER_NAMES = {
    "deployment": ("deploymentID", "deployment name"),
    "site": ("locationID", "location", "station", "site name", "site id"),
    "start": ("deploymentStart", "start date"),
    "end": ("deploymentEnd", "end date"),
    "latitude": ("lat",),
    "longitude": ("lon", "long", "lng"),
    "time_zone": ("tz", "zone"),
}
KNOWN_COLUMNS = {x: _OTHER_NAMES.get(x, ()) for x in (*COLUMNS, *PROJECT_COLUMNS, *PASSED_ON)}


def read_deployments(path: Path) -> list[Row]:
    """In the spelling that the job remembers."""
    rows, places = read_table(path, KNOWN_COLUMNS, ["folder"])
    return [deployment.as_row() for deployment in read_rows(rows, places)]


def as_csv(rows: Sequence[Row]) -> str:
    text = io.StringIO()
    table = csv.DictWriter(text, list(dict.fromkeys([*COLUMNS, *(x for y in rows for x in y)])))
    table.writeheader()
    for row in rows:
        is_number = {"latitude", "longitude"}
        table.writerow({x: cell if x in is_number else csv_text(cell) for x, cell in row.items()})
    return "\ufeff" + text.getvalue()  # Excel reads UTF-8 only after a byte order mark
