"""What people decided: marks, comments, extensions and excusals. No regrade touches these."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime

from grader.errors import GraderError
from grader.gradebook.database import Database


class ConflictError(GraderError):
    """What was being marked has changed since it was shown."""


@dataclass(frozen=True)
class Decision:
    share: float | None = None
    """Of the question's points. None leaves the automatic mark."""
    criteria: list[int] = field(default_factory=list)
    comment: str = ""
    reason: str = ""


@dataclass(frozen=True)
class ManualMark:
    version: int
    decision: Decision
    earlier_points: float | None
    submission: int
    identity: str
    who: str
    made_at: str


@dataclass(frozen=True)
class Allowance:
    extension: datetime | None = None
    is_excused: bool = False


_WRITTEN = "share, criteria, comment, reason, earlier_points, submission, identity, who"
_COLUMNS = f"id, {_WRITTEN}, made_at"
_LATEST = "id IN (SELECT max(id) FROM manual_marks WHERE {} = ? GROUP BY student, question)"


class Decisions:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of_student(self, student: str) -> dict[str, ManualMark]:
        return dict(self._select("question", _LATEST.format("student"), student))

    def of_question(self, question: str) -> dict[str, ManualMark]:
        return dict(self._select("student", _LATEST.format("question"), question))

    def history(self, student: str, question: str) -> list[ManualMark]:
        return [
            mark
            for _, mark in self._select(
                "student", "student = ? AND question = ?", student, question
            )
        ]

    def comments(self, question: str) -> list[str]:
        """Those in use, the commonest first."""
        latest = _LATEST.format("question")
        query = (
            f"SELECT comment FROM manual_marks WHERE comment != '' AND {latest} GROUP BY comment "
            "ORDER BY count(*) DESC, max(id) DESC LIMIT 30"
        )
        return [comment for (comment,) in self._database.run(query, question)]

    def record(self, question: str, points: float, marks: Mapping[str, ManualMark]) -> int:
        """Each mark's `version` is the one that it replaces. Returns the number of the action."""
        with self._database.transaction():
            current = self.of_question(question)
            action = 1 + (self._database.one("SELECT max(action) FROM manual_marks") or 0)
            automatic = dict(
                self._database.run(
                    "SELECT student, CASE verdict WHEN 'pending' THEN NULL ELSE points END "
                    "FROM marks WHERE question = ?",
                    question,
                )
            )
            for student, mark in marks.items():
                earlier = current.get(student)
                if mark.version != (earlier.version if earlier else 0):
                    raise ConflictError(
                        f"{earlier.who if earlier else 'Someone'} has marked this since you "
                        "opened it."
                    )
                share = earlier.decision.share if earlier else None
                before = automatic.get(student) if share is None else share * points
                decision = mark.decision
                self._database.run(
                    f"INSERT INTO manual_marks (action, student, question, {_WRITTEN})"
                    " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    *(
                        action,
                        student,
                        question,
                        decision.share,
                        json.dumps(decision.criteria),
                        decision.comment,
                    ),
                    *(decision.reason, before, mark.submission, mark.identity, mark.who),
                )
        return action

    def reversal(self, action: int, who: str) -> tuple[str, dict[str, ManualMark]]:
        """The question of an action, and the marks that would put things back as they were."""
        rows = self._database.run(
            "SELECT id, student, question FROM manual_marks WHERE action = ?", action
        ).fetchall()
        if not rows:
            raise ConflictError("There is nothing to undo.")
        marks = {}
        for id, student, question in rows:
            history = self.history(student, question)
            position = [mark.version for mark in history].index(id)
            if history[-1].decision != history[position].decision:
                raise ConflictError(
                    f"{history[-1].who} has marked this since, so it was not undone."
                )
            before = history[position - 1] if position else replace(history[0], decision=Decision())
            marks[student] = replace(before, version=history[-1].version, who=who)
        return rows[0][2], marks

    def allowance(self, student: str) -> Allowance:
        query = "SELECT extension, is_excused FROM allowances WHERE student = ? ORDER BY id DESC"
        extension, is_excused = self._database.run(query, student).fetchone() or ("", False)
        return Allowance(datetime.fromisoformat(extension) if extension else None, bool(is_excused))

    def allow(self, student: str, allowance: Allowance, who: str) -> None:
        extension = allowance.extension.isoformat() if allowance.extension else ""
        statement = (
            "INSERT INTO allowances (student, extension, is_excused, who) VALUES (?, ?, ?, ?)"
        )
        self._database.run(statement, student, extension, allowance.is_excused, who)

    def _select(self, key: str, condition: str, *arguments: object) -> list[tuple[str, ManualMark]]:
        rows = self._database.run(
            f"SELECT {key}, {_COLUMNS} FROM manual_marks WHERE {condition} ORDER BY id", *arguments
        )
        return [
            (name, ManualMark(id, Decision(share, json.loads(criteria), comment, reason), *rest))
            for name, id, share, criteria, comment, reason, *rest in rows
        ]
