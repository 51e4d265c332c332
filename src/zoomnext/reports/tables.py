"""Writing CSV and JSON a row at a time, so that a report is never held in memory."""

import csv
import json
from collections.abc import Mapping, Sequence
from typing import Any, TextIO


class Table:
    def __init__(self, file: TextIO, columns: Sequence[str]) -> None:
        self._write, self._columns = csv.writer(file).writerow, columns
        self._write(columns)

    def add(self, row: Mapping[str, Any]) -> None:
        self._write(map(row.get, self._columns))


class JsonList:
    """The value of `key` in an object that is being written, with one item on each line."""

    def __init__(self, file: TextIO, key: str) -> None:
        self._file, self.length = file, 0
        file.write(f',\n"{key}": [')

    def add(self, item: object) -> None:
        self._file.write(f"{',' if self.length else ''}\n {json.dumps(item)}")
        self.length += 1

    def close(self) -> None:
        self._file.write("\n]")


def json_members(members: Mapping[str, object]) -> str:
    return ",".join(f'\n"{key}": {json.dumps(value)}' for key, value in members.items())


def truth(value: object) -> str:
    return "true" if value else "false"
