"""The values of a deployment, as people and spreadsheets spell them. Each raises ValueError."""

import re
from collections.abc import Iterable
from datetime import datetime, time, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

_OFFSET = re.compile(r"(?:UTC|GMT)? ?([+-]?)(1[0-4]|0?[0-9])(?::?([0-5][0-9]))?(?::00)?")
_DURATION = re.compile(
    r"([+-]?) ?(?:(\d{1,5}) ?d(?:ays?)?,? ?)?(?:(\d{1,6}):([0-5]?\d)(?::([0-5]?\d))?)?"
)
_NUMBER = r"\d+(?:\.\d+)?"
_DEGREES = re.compile(
    rf"([A-Z]?) ?([+-]?)({_NUMBER}(?:E[+-]\d+)?) ?(?:[°º] ?(?:({_NUMBER}) ?['′’] ?)?"
    rf"(?:({_NUMBER}) ?(?:\"|″|”|'') ?)?)?([A-Z]?)"
)
_DAY_AND_MONTH = re.compile(r"(\d\d?)[/-](\d\d?)[/-]\d\d")
_SPREADSHEET_EPOCH = datetime(1899, 12, 30)


def fixed_zone(text: str) -> timezone:
    if text.strip().upper() in ("UTC", "GMT", "Z"):
        return timezone(timedelta(0))
    if not (stated := _OFFSET.fullmatch(text.strip().upper())):
        raise ValueError("give the hours ahead of UTC, such as +01:00, -5 or +05:30")
    offset = timedelta(hours=int(stated[2]), minutes=int(stated[3] or 0))
    return timezone(-offset if stated[1] == "-" else offset)


def zone_of(text: str) -> tzinfo:
    if "/" in text and (name := _zone_names().get(text.casefold().replace(" ", "_"))):
        return ZoneInfo(name)
    try:
        return fixed_zone(text)
    except ValueError:
        raise ValueError("give a zone such as Europe/Paris, or an offset such as +01:00") from None


def zone_text(zone: tzinfo) -> str:
    return zone.key if isinstance(zone, ZoneInfo) else time(tzinfo=zone).isoformat()[8:]


@cache
def _zone_names() -> dict[str, str]:
    return {name.casefold(): name for name in available_timezones()}


def duration_of(text: str) -> timedelta:
    """The sign is that of the whole."""
    if re.fullmatch(r"[+-]?0+(?:[.,]0+)?", text):
        return timedelta(0)
    if clock := re.fullmatch(r"(\d\d?)(:.*?) ?([AP])M", text.upper()):  # a spreadsheet's idea of it
        text = f"{int(clock[1]) % 12 + 12 * (clock[3] == 'P')}{clock[2]}"
    stated = _DURATION.fullmatch(text.lower())
    if not stated or not (stated[2] or stated[3]):
        raise ValueError(
            "give what to add to the camera's clock, such as -1:00:00 or +365d 0:10:00"
        )
    days, hours, minutes, seconds = (int(x or 0) for x in stated.groups()[1:])
    length = timedelta(days, seconds, minutes=minutes, hours=hours)
    return -length if stated[1] == "-" else length


def duration_text(offset: timedelta) -> str:
    length = abs(offset)
    days = f"{length.days}d " if length.days else ""
    return f"{'-' if offset < timedelta(0) else '+'}{days}{timedelta(seconds=length.seconds)}"


def degrees_of(text: str, most: int, sides: str) -> float:
    """`sides` names the positive and the negative one: NS or EW."""
    stated = _DEGREES.fullmatch(text.upper().replace(",", "."))
    side = stated[1] + stated[6] if stated else ""
    if stated and side in ("", *sides) and not (side and stated[2] == "-"):
        value = float(stated[3]) + float(stated[4] or 0) / 60 + float(stated[5] or 0) / 3600
        if value <= most:
            return round(-value if "-" in stated[2] or side == sides[1] else value, 8)
    raise ValueError(f"give decimal degrees from -{most} to {most}, in WGS 84")


def day_comes_first(dates: Iterable[str]) -> bool | None:
    """As any one date of a file shows; None where none does."""
    pairs = [(int(x[1]), int(x[2])) for x in map(_DAY_AND_MONTH.match, dates) if x]
    day_first, month_first = (any(pair[place] > 12 for pair in pairs) for place in (0, 1))
    return None if day_first == month_first else day_first


def moment_of(text: str, day_first: bool | None, *, is_end: bool) -> datetime:
    """A date alone covers that whole day."""
    from dateutil import parser  # a job without deployments need not wait for it

    if re.fullmatch(r"[2-6]\d{4}(?:[.,]\d+)?", text):  # a spreadsheet's count of days
        days = float(text.replace(",", "."))
        seconds = round(86400 * days) + 86399 * (is_end and days.is_integer())
        return _SPREADSHEET_EPOCH + timedelta(seconds=seconds)
    if (both := _DAY_AND_MONTH.match(text)) and day_first is None and int(both[1]) != int(both[2]):
        raise ValueError("its day cannot be told from its month. Write the year first: 2024-05-31")
    text = re.sub(r"^(\d{4}):(\d\d):", r"\1-\2-", text)  # as EXIF has it
    text = re.sub(r"(?:UTC|GMT)(?=[+-])", "", text)  # dateutil would turn its sign round
    day_first = bool(day_first if both else re.match(r"\d\d?\D", text))
    try:
        early, late = (
            parser.parse(text, dayfirst=day_first, default=default)
            for default in (datetime(1904, 1, 1), datetime(1908, 3, 3, 23))
        )
    except (ValueError, OverflowError):
        early, late = datetime.min, datetime.max
    if early.date() != late.date() or not 1900 < early.year < 3000:
        raise ValueError("give a date, or a date and a time, such as 2024-05-31 18:30")
    return late.replace(minute=59, second=59) if is_end and early.hour != late.hour else early
