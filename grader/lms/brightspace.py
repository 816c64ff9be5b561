"""D2L Brightspace: a download of `numbers - Name - time - file`, and a grades export."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime

from grader.intake.delivery import Delivery, Sender
from grader.intake.items import Item
from grader.lms.platform import Download, GradeColumn, Person, Platform, mostly, number_in
from grader.lms.sheets import Row, Sheet

_ENTRY = re.compile(r"(\d+)-\d+ - ([^/]+?) - ([^/]{0,25}?\d{4}[^/]{0,20}?)(?: - |/)(.*)", re.DOTALL)
# The time has no colon and no leading zero, so the minutes are its last two digits.
_TIME = re.compile(
    r"([A-Za-z]{3})\w*\.? (\d+), (\d{4}) (\d{1,2})[:_]?(\d\d)\s*([AP])M", re.IGNORECASE
)
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]


class Brightspace(Platform):
    name = "brightspace"
    takes_grades = True

    def read_download(self, items: list[Item], source: str, assignment: str) -> Download | None:
        download, attempts = Download(), defaultdict[tuple[str, ...], list[Item]](list)
        for item in items:
            if match := _ENTRY.fullmatch(item.name):
                attempts[match.groups()[:3]].append(item.named(match[4] or "/"))
            elif item.name != "index.html":
                download.leftovers.append(item)
        for (number, name, time), files in attempts.items():
            # Some sites put a username or student number beside the name.
            ids = re.findall(r"[^\s()\[\],]*[\d@][^\s()\[\],]*|(?<=\()[^()]+(?=\))", name)
            ids += [word for word in name.split() if word.islower()]
            sender = Sender(f"d2l-{number}", name, tuple(ids), has_known_id=False)
            where = f"{source}/{number} - {name} - {time}"
            download.deliveries.append(Delivery((sender,), files, where, self.name, _time(time)))
        return mostly(download)

    def is_header(self, cells: list[str], below: list[list[str]]) -> bool:
        return "endoflineindicator" in cells or "orgdefinedid" in cells

    def person(self, row: Row) -> Person | None:
        ids = [
            id
            for column in ("orgdefinedid", "username", "email")
            if (id := row.get(column).lstrip("#"))
        ]
        name = f"{row.get('firstname')} {row.get('lastname')}".strip()
        return Person(ids[0], name or ids[0], tuple(ids[1:]), row.get("group")) if ids else None

    def grade_columns(self, sheet: Sheet) -> Iterator[GradeColumn]:
        for position, heading in enumerate(sheet.header):
            if match := re.fullmatch(r"(.*) Points Grade(?: <.*>)?", heading.strip()):
                maximum = re.search(r"MaxPoints:[\d.,]+", heading)
                yield GradeColumn(position, match[1], number_in(maximum[0]) if maximum else None)


def _time(text: str) -> datetime | None:
    with suppress(ValueError):
        if match := _TIME.fullmatch(text.strip()):
            month, day, year, hour, minute, half = match.groups()
            hours = int(hour) % 12 + 12 * (half.upper() == "P")
            return datetime(
                int(year), _MONTHS.index(month.lower()) + 1, int(day), hours, int(minute)
            )
    return None
