"""Reads a class list: a platform's export, or a plain table with an id column."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from grader.errors import GraderError
from grader.lms import PLATFORMS
from grader.lms.platform import Person, Platform
from grader.lms.sheets import MAX_BYTES, Cells, Row, Sheet, read_sheet
from grader.text import plain_word

_IDS = ("id", "studentid", "sid", "studentnumber", "studentno", "idnumber", "userid", "student")
_LOGINS = ("username", "login", "netid", "email", "emailaddress")
_YES, _NO = {"yes", "y", "true", "1", "x", "ex", "excused"}, {"", "no", "n", "false", "0"}


class _Plain(Platform):
    name = "plain"

    def is_header(self, cells: list[str], below: list[Cells]) -> bool:
        return bool({*_IDS, *_LOGINS} & {*cells})

    def person(self, row: Row) -> Person | None:
        has_other_id = bool(({*_IDS, *_LOGINS} - {"student"}) & row.columns.keys())
        is_a_name = has_other_id and not row.get("name", "fullname") and " " in row.get("student")
        columns = [column for column in (*_IDS, *_LOGINS) if column != "student" or not is_a_name]
        ids = [id for column in columns if (id := row.get(column))]
        first, last = (
            row.get("firstname", "givenname", "first"),
            row.get("lastname", "surname", "familyname", "last"),
        )
        name = (
            row.get("name", "fullname", "studentname")
            or f"{first} {last}".strip()
            or row.get("student")
        )
        excused = row.get("excused").lower()
        if excused not in _YES | _NO:
            raise ValueError(f"'{excused}' under excused is neither yes nor no")
        if not ids:
            raise ValueError(f"{name or 'this row'} has no id; add one, or remove the row")
        submitted = row.get("submitted", "submittedat", "submissiontime", "timestamp")
        extension = row.get("extension", "due", "duedate")
        return Person(
            ids[0],
            name or ids[0],
            tuple(ids[1:]),
            row.get("group", "team"),
            submitted,
            extension,
            excused in _YES,
        )


@dataclass(frozen=True)
class Roster:
    name: str
    content: bytes
    platform: Platform
    sheet: Sheet
    people: list[Person]


def read_roster(path: Path) -> Roster:
    if not path.is_file():
        raise GraderError(f"{path} does not exist. Name the class list, a CSV or xlsx file.")
    if path.stat().st_size > MAX_BYTES:
        raise GraderError(f"{path} is over {MAX_BYTES // 10**6} MB, too large for a roster.")
    return parse_roster(str(path), path.read_bytes())


def parse_roster(name: str, content: bytes) -> Roster:
    platforms = [*PLATFORMS.values(), _Plain()]

    def platform_of(header: Cells, below: list[Cells]) -> Platform | None:
        words = list(map(plain_word, header))
        return next((platform for platform in platforms if platform.is_header(words, below)), None)

    sheet = read_sheet(name, content, lambda header, below: platform_of(header, below) is not None)
    platform = platform_of(sheet.header, [cells for _, cells in sheet.body[:20]]) if sheet else None
    if sheet is None or platform is None:
        raise GraderError(
            f"{name} has no column of student ids. Use the platform's own export, or head a column "
            "'id', 'username' or 'email'."
        )
    people: dict[str, Person] = {}
    for row in sheet.rows:
        try:
            if person := platform.person(row):
                _add(replace(person, line=row.line), people)
        except ValueError as error:
            raise GraderError(f"{name}:{row.line}: {error}.") from None
    if not people:
        raise GraderError(f"{name} lists no students under its header.")
    return Roster(name, content, platform, sheet, list(people.values()))


def _add(person: Person, people: dict[str, Person]) -> None:
    if re.fullmatch(r"\d[.,]\d+E\+?\d+", person.id, re.IGNORECASE):
        raise ValueError(f"a spreadsheet has rounded the id {person.id}; export the roster afresh")
    if "\n" in person.id or person.name.count("\n") > 1:
        raise ValueError("a cell runs over several lines; look for a stray quote")
    earlier = people.setdefault(person.id.casefold(), person)
    if earlier.name != person.name:
        raise ValueError(
            f"the id {person.id} is on line {earlier.line} too, for {earlier.name}; mend one"
        )
