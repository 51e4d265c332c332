"""Reading the text, CSV, JSON, YAML and XML that labels come in. Every failure names its file."""

import csv
import io
import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import yaml

from zoomnext.core.errors import UnreadableFileError
from zoomnext.media.pictures import check_file, refusal

_EXPORT_AGAIN = "Export it again from the labelling tool"
_MOST_TITLE_ROWS = 20
_MISSING = ("NA", "NaN", "nan")  # as R and pandas write it


def read_bytes(path: Path) -> bytes:
    try:
        if not path.is_file():
            check_file(path)
        return path.read_bytes()
    except OSError as error:
        raise UnreadableFileError(path, refusal(error)) from error


def read_text(path: Path) -> str:
    try:
        return read_bytes(path).decode("utf-8-sig")
    except UnicodeError as error:
        raise UnreadableFileError(path, "not UTF-8 text. Save it as UTF-8") from error


def read_lines(path: Path) -> list[str]:
    return [line.strip() for line in read_text(path).splitlines()]


def read_table(path: Path, columns: Sequence[str]) -> list[dict[str, str]]:
    """The rows under the heading that has `columns`, by their columns' letters in lower case."""
    text, wanted = read_text(path), set(map(_column, columns))
    for delimiter in ",;\t|":
        rows = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
        try:
            headings = ([*map(_column, row)] for row in islice(rows, _MOST_TITLE_ROWS))
            if heading := next((x for x in headings if wanted <= set(x)), None):
                cells = ([_cell(x) for x in row] + [""] * len(heading) for row in rows)
                return [dict(zip(heading, row, strict=False)) for row in cells if any(row[1:])]
        except csv.Error as error:
            raise UnreadableFileError(path, f"not valid CSV ({error}). {_EXPORT_AGAIN}") from error
    raise UnreadableFileError(path, f"it needs the columns {', '.join(columns)}. {_EXPORT_AGAIN}")


def _column(heading: str) -> str:
    return "".join(filter(str.isalnum, heading.casefold()))


def _cell(text: str) -> str:
    text = text.replace("\N{NO-BREAK SPACE}", " ").strip()
    return "" if text in _MISSING else text


def is_true(value: object) -> bool:
    """Of a flag that tools write as true, 1 or "True"."""
    return str(value).casefold() in ("true", "1", "1.0", "yes")


def read_json(path: Path) -> Any:
    try:
        return json.loads(read_bytes(path))
    except (ValueError, RecursionError) as error:
        cause = f"not valid UTF-8 JSON ({error}). {_EXPORT_AGAIN}"
        raise UnreadableFileError(path, cause) from error


def read_xml(path: Path) -> ElementTree.Element:
    try:
        return ElementTree.fromstring(read_bytes(path))
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise UnreadableFileError(path, f"not valid XML ({error}). {_EXPORT_AGAIN}") from error


class _TextLoader(yaml.SafeLoader):
    """Keeps every scalar as text, so that a folder called 010 or `no` stays that."""

    yaml_implicit_resolvers = {"<": yaml.SafeLoader.yaml_implicit_resolvers["<"]}  # noqa: RUF012


def read_yaml(path: Path) -> Any:
    try:
        return yaml.load(read_bytes(path), Loader=_TextLoader)
    except (yaml.YAMLError, ValueError, LookupError, AttributeError, RecursionError) as error:
        cause = " ".join(str(error).split())
        raise UnreadableFileError(path, f"not valid UTF-8 YAML ({cause}). Correct it") from error


@contextmanager
def expecting(path: Path, what: str) -> Iterator[None]:
    """Turn the failures of walking a malformed document into a message."""
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError) as error:
        detail = f"{error} is missing" if isinstance(error, KeyError) else str(error)
        cause = f"{what} is malformed: {detail}. {_EXPORT_AGAIN}"
        raise UnreadableFileError(path, cause) from error
