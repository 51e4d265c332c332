"""The page's lists of files and events, a part at a time."""

from dataclasses import dataclass
from typing import Any, Literal

from zoomnext.store.database import Database
from zoomnext.store.derived import SEPARATOR, UNTIMED
from zoomnext.store.schema import order_key

MOST_COUNTED = 10_000
Table = Literal["summaries", "events"]
Cursor = tuple[str | float, str | int]  # the last row's place in the order, and its id


@dataclass(frozen=True)
class Filters:
    view: Literal["events", "species", "pictures", "repeats", "sample"] = "pictures"
    show: Literal["all", "found", "empty", "failed"] = "all"
    reviewed: Literal["all", "no", "yes", "disputed"] = "all"
    order: Literal["doubt", "name", "time", "sure"] = "name"
    camera: str = ""
    label: str = ""  # a species or a tag
    first_day: str = ""
    last_day: str = ""
    lowest: float = 0
    highest: float = 1


def count_listed(db: Database, table: Table, filters: Filters) -> int:
    """Up to one more than `MOST_COUNTED`."""
    condition, values = _condition(table, filters)
    some = f"SELECT 1 FROM {table} WHERE {condition} LIMIT {MOST_COUNTED + 1}"
    return int(db.value(f"SELECT count(*) FROM ({some})", *values))


def listed_after(
    db: Database, table: Table, filters: Filters, after: Cursor | None, size: int, *, few: bool
) -> list[Cursor]:
    """Where `few` rows pass, sorting them is quicker than walking the order's index for them."""
    condition, values = _condition(table, filters, indexed=few)
    key = f"{'+' * few}{order_key(filters.order)}"
    if after:
        condition += f" AND {key} >= ? AND ({key} > ? OR id > ?)"
        values += [after[0], *after]
    query = f"SELECT {key}, id FROM {table} WHERE {condition} ORDER BY {key}, id LIMIT {size}"
    return db.rows(query, *values)


def _condition(table: Table, filters: Filters, indexed: bool = True) -> tuple[str, list[Any]]:
    """A + keeps SQLite from taking a column's index."""
    tests: dict[str, Any] = {}
    if table == "summaries" and filters.show != "all":
        tests["status = ?"] = filters.show
    if filters.reviewed != "all":
        column = "disputed" if filters.reviewed == "disputed" else "reviewed"
        tests[f"{column} = ?"] = filters.reviewed != "no"
    if filters.camera:
        tests[f"{'+' * (not indexed)}camera = ?"] = filters.camera
    if filters.label:
        tests["instr(labels, ?)"] = f"{SEPARATOR}{filters.label.casefold()}{SEPARATOR}"
    if filters.first_day or filters.last_day:
        tests["end >= ?"] = filters.first_day
        tests["+start < ?"] = f"{filters.last_day}{UNTIMED}"
    if (filters.lowest, filters.highest) != (0, 1):  # as the cards round it
        tests["round(confidence, 2) >= ?"] = filters.lowest
        tests["round(confidence, 2) <= ?"] = filters.highest
    return " AND ".join(tests) or "1", list(tests.values())
