"""Deployments: one camera at one place for a span of time."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta, tzinfo
from functools import partial
from itertools import pairwise
from typing import Any

from zoomnext.core.errors import ZoomNextError
from zoomnext.media.listing import folded
from zoomnext.survey import cells

COLUMNS = (
    *("folder", "deployment", "site", "start", "end"),
    *("latitude", "longitude", "time_zone", "clock_offset"),
)
PROJECT_COLUMNS = ("project", "contact", "sampling_design")  # of the whole survey
SAMPLING_DESIGNS = (
    *("simpleRandom", "systematicRandom", "clusteredRandom"),
    *("experimental", "targeted", "opportunistic"),
)
Row = dict[str, str]


@dataclass(frozen=True)
class Deployment:
    folder: str  # empty for the whole job
    deployment: str = ""
    site: str = ""
    start: datetime | None = None  # in true local time
    end: datetime | None = None
    latitude: float | None = None
    longitude: float | None = None
    time_zone: tzinfo | None = None
    clock_offset: timedelta = timedelta(0)
    more: Mapping[str, str] = field(default_factory=dict)  # the project's, and Camtrap DP's

    def as_row(self) -> Row:
        """In the one spelling that the job remembers."""
        row = {name: "" if (x := getattr(self, name)) is None else str(x) for name in COLUMNS}
        row["folder"] = self.folder or "."
        row["time_zone"] = cells.zone_text(self.time_zone) if self.time_zone else ""
        row["clock_offset"] = cells.duration_text(self.clock_offset) if self.clock_offset else ""
        return row | dict(self.more)

    def covers(self, time: datetime) -> bool:
        return (self.start or time) <= time and time.replace(microsecond=0) <= (self.end or time)


def read_rows(rows: Sequence[Row], places: Sequence[str] | None = None) -> list[Deployment]:
    """`places` says where each row stands, for a message."""
    places = places or [f"Row {number}" for number in range(1, len(rows) + 1)]
    day_first = cells.day_comes_first(row.get(x, "") for row in rows for x in ("start", "end"))
    read = [_deployment(row, place, day_first) for row, place in zip(rows, places, strict=True)]
    where = dict(zip(read_ids := list(map(id, read)), places, strict=True))
    by_folder = defaultdict(list)
    for deployment in sorted(read, key=lambda x: x.start or datetime.min):
        by_folder[folded(deployment.folder)].append(deployment)
    for earlier, later in (pair for own in by_folder.values() for pair in pairwise(own)):
        # One may end on the day on which the next begins, and a wrong clock has its own dates.
        ends = earlier.end.date() if earlier.end else None
        if (
            not (later.start or earlier.end)
            or (later.start and earlier.start == later.start)
            or (ends and later.start and ends > later.start.date())
        ):
            raise ZoomNextError(
                f"{where[id(later)]}: another row covers {later.folder or 'the job'} at the same "
                "time. Give each its own start and end."
            )
    names = Counter(x.deployment for x in with_names(read))
    for key, deployment in zip(read_ids, with_names(read), strict=True):
        if deployment.deployment and names[deployment.deployment] > 1:
            raise ZoomNextError(
                f"{where[key]}: another row is called {deployment.deployment} too. Give each "
                "deployment its own name; they may share a site."
            )
    return read


def _deployment(row: Row, place: str, day_first: bool | None) -> Deployment:
    readers: dict[str, Callable[[str], Any]] = {
        "start": partial(cells.moment_of, day_first=day_first, is_end=False),
        "end": partial(cells.moment_of, day_first=day_first, is_end=True),
        "latitude": partial(cells.degrees_of, most=90, sides="NS"),
        "longitude": partial(cells.degrees_of, most=180, sides="EW"),
        "time_zone": cells.zone_of,
        "clock_offset": cells.duration_of,
        "sampling_design": _sampling_design,
    }
    values: dict[str, Any] = {}
    for name, text in ((name, text.strip()) for name, text in row.items()):
        if name in readers:
            text = " ".join(text.replace("−", "-").split())
            text = "" if text.upper() in ("NA", "N/A", "#N/A", "NAN", "NULL", "-") else text
        try:
            if text:
                values[name] = readers.get(name, str)(text)
        except ValueError as error:
            raise ZoomNextError(f"{place}: {name} is {text!r}: {error}.") from error
    if "folder" not in values:
        raise ZoomNextError(f"{place}: its folder is empty. Give it, or . for the whole job.")
    parts = values["folder"].replace("\\", "/").split("/")
    values["folder"] = "/".join(x for x in parts if x not in ("", "."))
    for name in ("start", "end"):
        if (time := values.get(name)) and time.tzinfo:
            zone = values.setdefault("time_zone", cells.fixed_zone(f"{time:%z}"))
            values[name] = time.astimezone(zone).replace(tzinfo=None)
    if values.get("start", datetime.min) > values.get("end", datetime.max):
        raise ZoomNextError(f"{place}: it ends before it starts. Check the two dates.")
    if ("latitude" in values) != ("longitude" in values):
        raise ZoomNextError(f"{place}: give both latitude and longitude, or neither.")
    more = {name: values.pop(name) for name in list(values) if name not in COLUMNS}
    return Deployment(**values, more=more)


def _sampling_design(text: str) -> str:
    known = {name.lower(): name for name in SAMPLING_DESIGNS}
    if (key := "".join(filter(str.isalpha, text.lower()))) not in known:
        raise ValueError(f"choose from {', '.join(SAMPLING_DESIGNS)}")
    return known[key]


def with_names(deployments: Sequence[Deployment]) -> Iterator[Deployment]:
    """A row without a name goes by its folder, and by its start where a folder has several."""
    rows = Counter(x.folder for x in deployments)
    days = Counter((x.folder, x.start and x.start.date()) for x in deployments)
    for x in deployments:
        day = x.start and x.start.date()
        since = f" {x.start if days[x.folder, day] > 1 else day}" * bool(day and rows[x.folder] > 1)
        yield x if x.deployment else replace(x, deployment=f"{x.folder}{since}".strip())


class Deployments:
    """Which deployment a file belongs to."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.rows = list(with_names(read_rows(rows)))
        self._by_folder: dict[str, list[Deployment]] = defaultdict(list)
        for row in sorted(self.rows, key=lambda x: x.start or datetime.min, reverse=True):
            self._by_folder[folded(row.folder)].append(row)
        self._by_name = {row.deployment: row for row in self.rows}

    def of_folder(self, folder: str, camera: str) -> list[Deployment]:
        """The rows that may hold it: the deepest folder's first, and of those the latest."""
        parts = folded(folder).split("/") if folder else []
        keys = ["/".join(parts[:depth]) for depth in range(len(parts), 0, -1)]
        keys = [*dict.fromkeys([*keys, folded(camera), ""])]
        return [row for key in keys for row in self._by_folder.get(key, ())]

    def named(self, name: str) -> Deployment:
        """Also a camera without a row of its own, which a row for the whole job may describe."""
        if name in self._by_name:
            return self._by_name[name]
        return replace(self._by_name.get("", Deployment("")), folder=name, deployment=name)


def placed(
    rows: Sequence[Deployment], camera: str, clock: datetime | None
) -> tuple[str, datetime | None]:
    """A file's deployment and true time. Outside its folder's deployments, it has none."""
    if not rows:
        return camera, clock
    if clock is None:
        is_sure = len(rows) == 1 or rows[1].folder != rows[0].folder
        return (rows[0].deployment or camera) if is_sure else "", None
    for row in rows:
        if row.covers(time := _added(clock, row.clock_offset)):
            return row.deployment or camera, time
    return "", _added(clock, rows[0].clock_offset) if len(rows) == 1 else clock


def _added(clock: datetime, offset: timedelta) -> datetime:
    try:
        return clock + offset
    except OverflowError:
        return clock
