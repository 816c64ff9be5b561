"""Marks and comments that people made. Each belongs to the answer that its marker saw."""

import json
from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from grader.errors import GraderError
from grader.gradebook.database import Database
from grader.gradebook.records import StudentRecord
from grader.result import AssignmentText


class ConflictError(GraderError):
    """What was being marked has changed since it was shown."""


@dataclass(frozen=True)
class Judgement:
    """What a marker said about one answer."""

    share: float | None = None
    """Of the question's points. None leaves the automatic mark."""
    criteria: list[int] = field(default_factory=list)
    comment: str = ""
    reason: str = ""


class ManualMark(NamedTuple):
    """One row of the table `manual_marks`, which says what the fields mean."""

    attempt: str
    member: str
    question: str
    variable: str
    identity: str
    judgement: Judgement
    earlier_points: float | None
    who: str
    undoes: int | None = None
    id: int = 0
    action: int = 0
    made_at: str = ""


class MarkInForce(NamedTuple):
    """The manual mark that counts for an answer."""

    mark: ManualMark
    is_stale: bool
    """It was made for an answer that has since been replaced by a different one."""


class ManualMarks:
    """Stores manual marks, and finds each student's."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._by_attempt = defaultdict[str, list[ManualMark]](list)
        self._marked: set[tuple[str, str]] = set()
        self._latest = 0

    def refresh(self) -> None:
        """Reads the rows that have been added since. No row ever changes."""
        rows = self._database.run(
            "SELECT attempt, member, question, variable, identity, share, criteria, comment,"
            " reason, earlier_points, who, undoes, id, action, made_at"
            " FROM manual_marks WHERE id > ? ORDER BY id",
            self._latest,
        )
        for row in rows:
            share, criteria, comment, reason = row[5:9]
            judgement = Judgement(share, json.loads(criteria), comment, reason)
            mark = ManualMark._make((*row[:5], judgement, *row[9:]))
            self._by_attempt[mark.attempt].append(mark)
            self._marked.add((mark.question, mark.variable))
            self._latest = mark.id

    def of(self, record: StudentRecord) -> list[ManualMark]:
        """All that were made on any of a student's attempts, in order, as of the last `refresh`."""
        keys = {one.key for one in record.attempts}
        keys.update(key for one in record.attempts for _, key in one.formerly)
        found = (mark for key in keys for mark in self._by_attempt.get(key, ()))
        return sorted((m for m in found if m.member not in record.partners), key=lambda m: m.id)

    def questions(self, text: AssignmentText) -> set[str]:
        """Those that have any manual mark."""
        return {text.ids_by_variable.get(variable, question) for question, variable in self._marked}

    def of_action(self, action: int) -> tuple[str, set[int]]:
        """The question that an action marked, and its rows."""
        query = "SELECT question, id FROM manual_marks WHERE action = ? AND undoes IS NULL"
        if not (rows := self._database.run(query, action).fetchall()):
            raise ConflictError("There is nothing to undo.")
        return rows[0][0], {id for _, id in rows}

    def add(self, marks: list[ManualMark]) -> tuple[int, list[int]]:
        """As one action, inside a transaction. Returns its number, and those of the rows."""
        action = int(self._database.one("SELECT coalesce(max(action), 0) + 1 FROM manual_marks"))
        self._database.run_many(
            "INSERT INTO manual_marks (action, attempt, member, question, variable, identity,"
            " share, criteria, comment, reason, earlier_points, who, undoes)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [
                (
                    *(action, *mark[:5], mark.judgement.share, json.dumps(mark.judgement.criteria)),
                    *(mark.judgement.comment, mark.judgement.reason, *mark[6:9]),
                )
                for mark in marks
            ],
        )
        rows = self._database.run(
            "SELECT id FROM manual_marks WHERE action = ? ORDER BY id", action
        )
        return action, [id for (id,) in rows]


def by_question(marks: list[ManualMark], text: AssignmentText) -> dict[str, list[ManualMark]]:
    """A mark follows its variable when its exercise is renamed. Lost ones keep their old id."""
    grouped = defaultdict[str, list[ManualMark]](list)
    for mark in marks:
        grouped[text.ids_by_variable.get(mark.variable, mark.question)].append(mark)
    return grouped


def not_undone(marks: list[ManualMark]) -> list[ManualMark]:
    undone = {mark.undoes for mark in marks}
    return [mark for mark in marks if mark.undoes is None and mark.id not in undone]


def in_force(
    marks: list[ManualMark], record: StudentRecord, question: str, identity: str
) -> MarkInForce | None:
    """Of one question's marks, the latest that was made for this very answer; else the latest."""
    if not (marks := not_undone(marks)):
        return None
    attempt = record.counting and record.counting.attempt.key
    own = [
        mark
        for mark in marks
        if mark.identity == identity or (mark.attempt, mark.question) == (attempt, question)
    ]
    return MarkInForce((own or marks)[-1], is_stale=not own)
