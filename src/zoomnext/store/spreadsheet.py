"""A user's CSV file, as a spreadsheet saves it."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path

from zoomnext.core.console import say
from zoomnext.core.errors import ZoomNextError

Row = dict[str, str]
Columns = Mapping[str, Sequence[str]]  # our name for each, and the others that it goes by
_LARGEST = 20_000_000  # bytes


def read_table(path: Path, known: Columns, needed: Sequence[str]) -> tuple[list[Row], list[str]]:
    """The rows under our names for their columns, and where each stands. It has one of `needed`."""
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
            if header := next((x for x in table if set(needed) & set(_columns(x, known))), None):
                return _rows(path, header, known, ((table.line_num, x) for x in table))
        except csv.Error as error:
            raise ZoomNextError(f"{path}, line {table.line_num}: {error}. Mend it.") from error
    raise ZoomNextError(
        f"{path} has no column called {' or '.join(needed)}. Name the columns in its first row."
    )


def _rows(
    path: Path, header: list[str], known: Columns, lines: Iterable[tuple[int, list[str]]]
) -> tuple[list[Row], list[str]]:
    columns = _columns(header, known)
    if twice := next((x for x in columns if x and columns.count(x) > 1), None):
        raise ZoomNextError(f"{path} has two columns for {twice}. Keep one.")
    if others := [
        x.strip() for x, ours in zip(header, columns, strict=True) if x.strip() and not ours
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
        is_remark = is_remark or any(x.lower() in ("total", "grand total") for x in cells[:1])
        if any(row.values()) and not is_remark and _columns(cells, known) != columns:
            rows.append(row)
            places.append(f"{path}, line {number}")
    return rows, places


def _columns(titles: Sequence[str], known: Columns) -> list[str]:
    """Our name for each, or none. A unit or a hint in brackets is no part of it."""
    ours = {_letters(x): name for name, others in known.items() for x in (name, *others)}
    return [ours.get(_letters(re.sub(r"[(\[].*", "", title)), "") for title in titles]


@lru_cache(maxsize=512)
def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text.lower()))
