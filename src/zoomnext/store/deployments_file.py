"""The user's CSV of deployments, as a spreadsheet saves it. docs/deployments.md describes it."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from zoomnext.core.console import say
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.files import csv_text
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
_LARGEST = 20_000_000  # bytes


def read_deployments(path: Path) -> list[Row]:
    """In the spelling that the job remembers."""
    rows, places = read_table(path, "folder")
    return [deployment.as_row() for deployment in read_rows(rows, places)]


def read_table(path: Path, needed: str) -> tuple[list[Row], list[str]]:
    """The rows under our names for their columns, and where each stands."""
    from charset_normalizer import from_bytes

    try:
        with path.expanduser().open("rb") as file:
            data = file.read(_LARGEST + 1)
    except OSError as error:
        raise ZoomNextError(f"{path}: {error.strerror}. Check the path.") from error
    readings = from_bytes(data, threshold=100, cp_isolation=["utf_8", "utf_16", "cp1252"])
    text = min(readings, key=lambda x: x.encoding == "cp1252", default=None)  # anything reads so
    if len(data) > _LARGEST or data.startswith((b"PK\x03", b"\xd0\xcf")) or text is None:
        raise ZoomNextError(f"{path} is no CSV file of up to 20 MB. Save it as CSV UTF-8.")
    for delimiter in ",;\t|":
        table = csv.reader(io.StringIO(str(text), None), delimiter=delimiter, skipinitialspace=True)
        try:
            # A title may stand above the header.
            if header := next((x for x in table if needed in map(_column, x)), None):
                return _rows(path, header, ((table.line_num, x) for x in table))
        except csv.Error as error:
            raise ZoomNextError(f"{path}, line {table.line_num}: {error}. Mend it.") from error
    raise ZoomNextError(f"{path} has no column called {needed}. Name the columns in its first row.")


def _rows(
    path: Path, header: list[str], lines: Iterable[tuple[int, list[str]]]
) -> tuple[list[Row], list[str]]:
    columns = [*map(_column, header)]
    if twice := next((x for x in columns if x and columns.count(x) > 1), None):
        raise ZoomNextError(f"{path} has two columns for {twice}. Keep one.")
    if others := [
        x.strip() for x, known in zip(header, columns, strict=True) if x.strip() and not known
    ]:
        say(f"{path.name}: these columns are not used: {', '.join(others)}.")
    rows, places = [], []
    for number, cells in lines:
        cells = [re.sub(r"^'(?=\s*[=+@-])", "", x.strip()) for x in cells]
        if any(cells[len(header) :]):
            raise ZoomNextError(
                f"{path}, line {number} has more cells than the header. Put quotes around a value "
                "that holds a comma."
            )
        row = {name: cell for name, cell in zip(columns, cells, strict=False) if name}
        is_remark = cells and cells[0].startswith(("#", "```")) and not any(cells[1:])
        is_remark = is_remark or row.get("folder", "").lower() in ("total", "grand total")
        if any(row.values()) and not is_remark and [*map(_column, cells)] != columns:
            rows.append(row)
            places.append(f"{path}, line {number}")
    return rows, places


def _column(title: str) -> str:
    """Our name for it, or none. A unit or a hint in brackets is no part of it."""
    key = _letters(re.sub(r"[(\[].*", "", title))
    for name in (*COLUMNS, *PROJECT_COLUMNS, *PASSED_ON):
        if key in map(_letters, (name, *_OTHER_NAMES.get(name, ()))):
            return name
    return ""


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text.lower()))


def as_csv(rows: Sequence[Row]) -> str:
    text = io.StringIO()
    table = csv.DictWriter(text, list(dict.fromkeys([*COLUMNS, *(x for y in rows for x in y)])))
    table.writeheader()
    for row in rows:
        is_number = {"latitude", "longitude"}
        table.writerow({x: cell if x in is_number else csv_text(cell) for x, cell in row.items()})
    return "\ufeff" + text.getvalue()  # Excel reads UTF-8 only after a byte order mark
