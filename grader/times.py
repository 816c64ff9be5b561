"""Reads dates and times as people and platforms write them."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

_ZONE_NAME = re.compile(r"\s+\[?([A-Z][A-Za-z]+(?:/[\w+-]+)+)\]?$")
_NUMERIC = re.compile(r"\b(\d{1,2})([/.-])(\d{1,2})\2(\d{4}|\d\d)\b")
_SPREADSHEET_EPOCH = datetime(1899, 12, 30)


def zone_named(name: str) -> tzinfo:
    try:
        return UTC if name.upper() == "UTC" else ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ValueError(f"'{name}' is not a time zone; write it like Europe/Oslo") from None


def day_comes_first(texts: list[str]) -> bool | None:
    """Whether a column of dates like 04/03/2026 starts with the day. None if it cannot be told."""
    pairs = [(int(m[1]), int(m[3])) for text in texts if (m := _NUMERIC.match(text.strip()))]
    is_day, is_month = any(a > 12 for a, _ in pairs), any(b > 12 for _, b in pairs)
    return is_day if is_day != is_month else None


def moment(text: str, day_first: bool | None = None) -> datetime:
    """It has no zone unless the text has. A bare date means its end. Raises `ValueError`."""
    from dateutil import parser

    text, zone = text.strip(), None
    if named := _ZONE_NAME.search(text):
        text, zone = text[: named.start()], zone_named(named[1])
    if re.fullmatch(r"[3-6]\d{4}([.,]\d+)?", text):
        days = float(text.replace(",", "."))
        return _SPREADSHEET_EPOCH + timedelta(
            seconds=round(days * 86400) + 86399 * days.is_integer()
        )
    numeric = _NUMERIC.match(text)
    if numeric and day_first is None:
        day_first = True if numeric[2] == "." else day_comes_first([text])
        if day_first is None and int(numeric[1]) != int(numeric[3]):
            raise ValueError(
                f"'{text}' could start with the day or the month; write it like 2027-03-04 21:05"
            )

    def known_zone(name: str | None, offset: int | None) -> tzinfo | int | None:
        if name and offset is None:
            raise ValueError
        return offset

    try:
        first, second = (
            parser.parse(
                text, default=default, dayfirst=bool(numeric and day_first), tzinfos=known_zone
            )
            for default in (datetime(2000, 1, 1), datetime(2004, 3, 3, 1))
        )
        if first.date() != second.date():  # Part of the date came from the defaults.
            raise ValueError
    except (ValueError, OverflowError):
        raise ValueError(
            f"'{text}' is not a date and time; write it like 2027-03-04 21:05"
        ) from None
    first = first if first == second else first.replace(hour=23, minute=59, second=59)
    return first.replace(tzinfo=zone) if zone else first


def moment_or_none(text: str) -> datetime | None:
    with suppress(ValueError):
        return moment(text)
    return None
