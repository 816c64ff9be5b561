"""Blackboard Learn: a flat download of `Title_username_attempt_time`, and the Grade Center."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from itertools import takewhile

from grader.identity.people import (
    LOGIN,
    SIS,
    RosterRow,
    Sender,
    ids_of,
)
from grader.intake.items import Item
from grader.intake.submission import UnreadableFileError
from grader.lms.delivery import Delivery
from grader.lms.platform import Download, GradeColumn, Platform, mostly, number_in
from grader.lms.sheets import Row, Sheet
from grader.text import decode

_ENTRY = re.compile(r"([^/]+_[^/]+?)_[^\W\d_]+_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))", re.DOTALL)
_COLUMN = re.compile(r"(.*?) *\[([^\]]*)\] *\|\d+", re.DOTALL)
_MAX_RECEIPT = 1_000_000


class Blackboard(Platform):
    """The Original view of Blackboard Learn."""

    name = "blackboard"
    namespace = LOGIN
    takes_grades = True

    def read_download(
        self, items: list[Item], source: str, assignment: str, is_expected: bool = False
    ) -> Download | None:
        attempts = defaultdict[tuple[str, str], dict[str, Item]](dict)
        strays = {}
        for item in items:
            if match := _ENTRY.fullmatch(item.name):
                attempts[match[1], match[2]][match[3] or ""] = item
            else:
                strays[item.name] = item
        receipts = {attempt: _receipt(files.pop("", None)) for attempt, files in attempts.items()}
        senders = _senders(
            {prefix: text for (prefix, _), text in sorted(receipts.items(), key=lambda r: r[1])}
        )
        download = Download()
        for (prefix, time), files in attempts.items():
            # Under "Files:" a receipt pairs each original name with the stored one, mangled or not.
            listed = re.findall(
                r"^\t[^:\n]+: (.+)\n\t[^:\n]+: (.+)", receipts[prefix, time], re.MULTILINE
            )
            originals = {
                stored.strip(): re.split(r"[/\\]", name.strip())[-1] for name, stored in listed
            }
            files |= {name: strays.pop(name) for name in originals if name in strays}
            named = [
                item.named(originals.get(item.name, "").lstrip(".") or name)
                for name, item in files.items()
            ]
            when = None
            with suppress(ValueError):
                when = datetime.strptime(time, "%Y-%m-%d-%H-%M-%S")
            download.deliveries.append(
                Delivery(
                    (senders[prefix],),
                    named,
                    f"{source}/{prefix}",
                    self.name,
                    when,
                    unread_time="" if when else time,
                )
            )
        download.leftovers = list(strays.values())
        return mostly(download)

    def in_light_of(self, deliveries: list[Delivery], earlier: Mapping[str, str]) -> list[Delivery]:
        """A few files do not show where the title ends, but a whole class did."""
        titles = {source.rpartition("/")[2].removesuffix(id) for source, id in earlier.items()}
        return [_parted(one, titles) if one.platform == self.name else one for one in deliveries]

    def is_header(self, cells: list[str], below: list[list[str]]) -> bool:
        return cells[:3] == ["lastname", "firstname", "username"] or any(
            "totalpts" in cell for cell in cells
        )

    def person(self, row: Row) -> RosterRow | None:
        username = row.get("username")
        name = f"{row.get('firstname')} {row.get('lastname')}".strip()
        ids = ids_of((LOGIN, username), (SIS, row.get("studentid")))
        return RosterRow(username, name, ids, row.optional("group")) if username else None

    def other_columns(self, sheet: Sheet) -> list[int]:
        return sheet.positions("lastname", "firstname", "username", "studentid") or [0, 1, 2]

    def grade_columns(self, sheet: Sheet) -> Iterator[GradeColumn]:
        for position, heading in enumerate(sheet.header):
            if (match := _COLUMN.fullmatch(heading.strip())) and "up to" not in match[2]:
                yield GradeColumn(position, match[1], number_in(match[2]))


def _parted(delivery: Delivery, titles: set[str]) -> Delivery:
    [sender], prefix = delivery.senders, delivery.source.rpartition("/")[2]
    title = min((title for title in titles if prefix.startswith(title)), key=len, default="")
    username = prefix.removeprefix(title)
    usernames = [id.value for id in sender.ids if len(id.value) >= len(username)]
    if username not in usernames or username == sender.id:
        return delivery
    return replace(delivery, senders=(_sender(username, "", usernames),))


def _sender(username: str, name: str, alternatives: Iterable[str] = ()) -> Sender:
    return Sender(username, name, ids_of(*((LOGIN, one) for one in (username, *alternatives))))


def _receipt(item: Item | None) -> str:
    with suppress(OSError, UnreadableFileError):
        if item and not item.fault and item.size < _MAX_RECEIPT:
            return decode(item.read())
    return ""


def _senders(receipts: dict[str, str]) -> dict[str, Sender]:
    """Title and username may both hold underscores, so receipts or a roster must part them."""
    senders, title = {}, None
    for prefix, text in receipts.items():
        match = re.match(r"[^:\n]+: *(.*?) *\(([^()\n]+)\) *$", text, re.MULTILINE)
        if match and prefix.endswith(f"_{match[2]}"):
            senders[prefix], title = _sender(match[2], match[1]), prefix.removesuffix(match[2])
    columns = zip(*(prefix.split("_")[:-1] for prefix in receipts), strict=False)
    shared = title or "".join(
        f"{words[0]}_" for words in takewhile(lambda w: len({*w}) == 1, columns)
    )
    for prefix in receipts.keys() - senders.keys():
        username = prefix.removeprefix(shared)
        longer = () if title else tuple(prefix[m.end() :] for m in re.finditer("_", shared))
        senders[prefix] = _sender(username, "", longer)
    return senders
