"""Fills grades into the TA's own roster file, and changes nothing else in it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from grader.errors import GraderError
from grader.lms.matching import Matcher
from grader.lms.platform import GradeColumn
from grader.lms.roster import Roster
from grader.result import AssignmentText, Standing
from grader.text import listing, plain_word, points


@dataclass(frozen=True)
class Filled:
    content: bytes
    students: list[str]
    notices: list[str]


def fill_roster(
    roster: Roster,
    paper: AssignmentText,
    standings: list[Standing],
    senders: Mapping[str, tuple[str, list[str]]],
    title: str | None,
) -> Filled:
    """`senders` has each student's platform, and other ids."""
    column, platform = _column(roster, paper, title), roster.platform
    scale = column.maximum / paper.points if column.maximum and paper.points else 1
    uses_comma = roster.sheet.delimiter == ";" and not any(
        re.fullmatch(r"\d+\.\d+", cell) for row in roster.sheet.rows for cell in row.cells
    )
    by_line, notices = _by_line(roster, standings, senders)
    rows, filled, people = [], [], {person.line for person in roster.people}
    for row in roster.sheet.rows:
        standing, cells, mark = by_line.get(row.line), list(row.cells), ""
        if standing and standing.status == "excused":
            mark = platform.excused_mark
        elif standing and standing.status == "graded" and standing.score is not None:
            mark = points(standing.score * scale).replace(".", "," if uses_comma else ".")
        if (
            standing
            and mark
            and cells[column.position].strip().upper() in ("EX", "N/A")
            and mark != "EX"
        ):
            notices.append(
                f"{standing.student} is marked {cells[column.position]} in the file, "
                "which was kept."
            )
        elif standing and mark:
            cells[column.position] = mark
            filled.append(standing.student)
        is_untouched = row.line in people and cells == row.cells and not mark
        if not (is_untouched and platform.wants_only_graded_rows):
            rows.append(cells)
    notices.insert(0, f"Filled in '{roster.sheet.header[column.position]}'.")
    if not column.maximum:
        notices.append(
            f"The file gives no maximum for it. The scores are out of {points(paper.points)}."
        )
    if scale != 1:
        notices.append(
            f"Scores out of {points(paper.points)} were scaled to its "
            f"{points(column.maximum or 0)}."
        )
    return Filled(roster.sheet.written(rows), filled, notices)


def _by_line(
    roster: Roster, standings: list[Standing], senders: Mapping[str, tuple[str, list[str]]]
) -> tuple[dict[int, Standing], list[str]]:
    matcher = Matcher(roster.people, roster.platform.name)
    own_ids = {person.id: person for person in roster.people}
    claims: dict[int, list[Standing]] = {}
    strangers = []
    for standing in standings:
        platform, other_ids = senders[standing.student]
        ids = [standing.student, *other_ids]
        people = [own_ids[ids[0]]] if ids[0] in own_ids else matcher.with_id(ids, platform)
        if len(people) == 1:
            claims.setdefault(people[0].line, []).append(standing)
        elif standing.score is not None:
            strangers.append(standing.student)
    strangers += [one.student for several in claims.values() if several[1:] for one in several]
    notice = (
        f"No single row fits {listing(strangers)}. Grade with this --roster, "
        "and use `grader match`."
    )
    return {line: several[0] for line, several in claims.items() if not several[1:]}, [
        notice
    ] * bool(strangers)


def _column(roster: Roster, paper: AssignmentText, title: str | None) -> GradeColumn:
    columns = list(roster.platform.grade_columns(roster.sheet))
    if not columns:
        raise GraderError(
            f"{roster.name} has no grade column. Create the assignment, then export it again."
        )
    wanted = {plain_word(name) for name in ([title] if title else [paper.title, paper.id])}
    named = [
        c
        for c in columns
        if {plain_word(c.title), plain_word(roster.sheet.header[c.position])} & wanted
    ]
    if len(named) == 1:
        return named[0]
    # A lone column is meant, unless it has another name and grades: it may be last week's.
    lines = {person.line for person in roster.people}
    cells = (row.cells[columns[0].position] for row in roster.sheet.rows if row.line in lines)
    if (
        not title
        and len(columns) == 1
        and not (columns[0].title and any(re.search(r"\d", c) for c in cells))
    ):
        return columns[0]
    titles = listing(
        (f"'{roster.sheet.header[c.position] if named else c.title}'" for c in named or columns),
        "or",
        30,
    )
    raise GraderError(
        f"Which column of {roster.name} is for '{paper.title}'? Give --column {titles}."
    )
