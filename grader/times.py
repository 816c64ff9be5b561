"""Reads dates and times as people and platforms write them."""

import re
import unicodedata
from contextlib import suppress
from datetime import UTC, datetime, timedelta, tzinfo
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

_ZONE_NAME = re.compile(r"\s+\[?([A-Z][A-Za-z]+(?:/[\w+-]+)+)\]?$")
# People mean east of Greenwich by GMT+1. The parser would follow POSIX, and go west.
_NAMED_OFFSET = re.compile(r"(?<![A-Za-z])(?:GMT|UTC?) ?([-+]) ?(?=\d)", re.IGNORECASE)
_NUMERIC = re.compile(r"\b(\d{1,2})([/.-])(\d{1,2})\2(\d{4}|\d\d)\b")
_ISO = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:.+-]*")
_SPREADSHEET_EPOCH = datetime(1899, 12, 30)
# Hours from UTC. Those with two meanings, such as CST, BST and IST, are left to the course's zone.
_ABBREVIATIONS = {
    "EST": -5,
    "EDT": -4,
    "MST": -7,
    "MDT": -6,
    "PDT": -7,
    "AKST": -9,
    "AKDT": -8,
    "HST": -10,
    "WET": 0,
    "WEST": 1,
    "CET": 1,
    "CEST": 2,
    "EET": 2,
    "EEST": 3,
    "MSK": 3,
    "SAST": 2,
    "HKT": 8,
    "JST": 9,
    "KST": 9,
    "AWST": 8,
    "AEST": 10,
    "AEDT": 11,
    "NZST": 12,
    "NZDT": 13,
}
_LANGUAGES = """
    ar bg ca cs cy da de el es et eu fi fr ga gl he hi hr hu id is it lt lv ms nb nl pl pt ro ru sk
    sl sr sr_Latn sv tr uk
"""
_YEAR_FIRST = re.compile(r"(\d{4}) ?[年년] ?(\d\d?) ?[月월] ?(\d\d?) ?[日일]")
_CLOCK = re.compile(r"(\d\d?)[:.h](\d\d)(?::(\d\d))?(?!\d)")
_AFTERNOON = re.compile(r"\bp\.? ?m\b|下午|午後|오후", re.IGNORECASE)
_MORNING = re.compile(r"\ba\.? ?m\.?$|上午|午前|오전", re.IGNORECASE)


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


def moment(text: str, day_first: bool | None = None, home: tzinfo | None = None) -> datetime:
    """It has no zone unless the text has. A bare date means its end. Raises `ValueError`.

    `home` is the course's zone, whose own abbreviations are understood too.
    """
    text, zone = text.strip(), None
    if _ISO.fullmatch(text):
        with suppress(ValueError):
            return datetime.fromisoformat(text)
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
    time = _in_english(text, bool(numeric and day_first), home) or _in_another_language(text)
    if time is None:
        raise ValueError(f"'{text}' is not a date and time; write it like 2027-03-04 21:05")
    return time.replace(tzinfo=zone) if zone else time


def moment_or_none(
    text: str, home: tzinfo | None = None, day_first: bool | None = None
) -> datetime | None:
    with suppress(ValueError):
        return moment(text, day_first, home) if text else None
    return None


def _in_english(text: str, day_first: bool, home: tzinfo | None) -> datetime | None:
    from dateutil import parser

    def seconds_east(name: str | None, offset: int | None) -> int | None:
        if not name or (offset is not None and name.upper() in ("UTC", "GMT", "Z")):
            return offset
        for season in (datetime(2027, month, 1, tzinfo=home) for month in (1, 7)):
            if season.tzname() == name and (own := season.utcoffset()) is not None:
                return int(own.total_seconds())
        return _ABBREVIATIONS[name] * 3600

    text = re.sub(r"(?<=\d) \(.*\)$", "", _NAMED_OFFSET.sub(r" \1", text.replace("−", "-")))
    try:
        first, second = (
            parser.parse(text, default=default, dayfirst=day_first, tzinfos=seconds_east)
            for default in (datetime(2000, 1, 1), datetime(2004, 3, 3, 1))
        )
    except (ValueError, OverflowError, KeyError):
        return None
    if first.date() != second.date():  # Part of the date came from the defaults.
        return None
    return first if first == second else first.replace(hour=23, minute=59, second=59)


def _in_another_language(text: str) -> datetime | None:
    """A day, a month's name and a year, and then a time, as in `4. März 2027, 21:05`."""
    text = unicodedata.normalize("NFKC", text)
    if re.search(r"\b(?![AP]M\b)[A-Z]{2,5}\b|[-+]\d\d:?\d\d$", text):  # A zone that is not known.
        return None
    clock = next(reversed(list(_CLOCK.finditer(text))), None)
    date = text[: clock.start()] if clock else text
    if found := _YEAR_FIRST.search(date):
        days = {tuple(map(int, found.groups()))}
    else:
        numbers = sorted(map(int, re.findall(r"\d+", date)))
        if len(numbers) != 2 or numbers[1] < 2000:
            return None
        days = {(numbers[1], month, numbers[0]) for month in _months_in(date)}
    hour, minute, second = (int(n or 0) for n in clock.groups()) if clock else (23, 59, 59)
    if clock and (_AFTERNOON.search(text) or _MORNING.search(text)):
        hour = hour % 12 + (12 if _AFTERNOON.search(text) else 0)
    with suppress(ValueError, OverflowError):
        [(year, month, day)] = days
        return datetime(year, month, day, hour, minute, second)
    return None


def _months_in(text: str) -> set[int]:
    """By the languages that know most of its words. `listopad` is two different months."""
    words = [word.strip(".,()") for word in text.casefold().split()]
    readings = []
    for months, weekdays in _calendars():
        if found := [months[word] for word in words if word in months]:
            # A short weekday, such as the Spanish `mar`, may look like a month, and comes first.
            readings.append((sum(word in months or word in weekdays for word in words), found[-1]))
    return {month for known, month in readings if known == max(readings)[0]}


@cache
def _calendars() -> list[tuple[dict[str, int], set[str]]]:
    from babel import Locale

    def names(table: Any) -> dict[str, int]:
        return {
            name.casefold().removeprefix("de ").removeprefix("d’").rstrip("."): number
            for context in ("format", "stand-alone")
            for width in ("wide", "abbreviated")
            for number, name in table[context][width].items()
        }

    locales = map(Locale.parse, _LANGUAGES.split())
    return [(names(locale.months), set(names(locale.days))) for locale in locales]
