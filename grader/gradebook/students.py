"""Who is in the class, and what each handed in."""

import json
from dataclasses import dataclass, field, replace
from datetime import datetime

from grader.files import file_stem, folded
from grader.gradebook.database import Database, from_json, to_json
from grader.intake.submission import Submission, digest


@dataclass(frozen=True)
class Details:
    sender: str = ""
    """The id that the download gave."""
    source: str = ""
    platform: str = ""
    doubts: list[str] = field(default_factory=list)
    time: datetime | None = None
    serial: int = 0
    is_late: bool | None = None
    feedback_name: str = ""
    other_ids: list[str] = field(default_factory=list)
    partners: list[str] = field(default_factory=list)
    """The others in a group that handed in together."""
    is_unmatched: bool = False
    is_contested: bool = False
    is_on_roster: bool = False
    roster_time: datetime | None = None
    is_roster_time_stale: bool = False
    roster_extension: datetime | None = None
    roster_excuse: bool = False

    @property
    def tells_lateness(self) -> bool:
        return bool(self.time or self.roster_time or self.is_late is not None)


@dataclass(frozen=True)
class Student:
    id: str
    name: str
    submission: int
    details: Details
    report: str = ""


class Students:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Student]:
        return self._select("ORDER BY folded_report")

    def get(self, id: str) -> Student | None:
        return next(iter(self._select("WHERE student = ?", id)), None)

    def put(self, student: Student) -> None:
        """A replaced submission stays in the gradebook, but its automatic marks do not."""
        earlier = self.get(student.id)
        student = replace(
            student, report=earlier.report if earlier else self._new_report(student.id)
        )
        if student == earlier:
            return
        self._database.run(
            "INSERT INTO students VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (student) DO UPDATE"
            " SET name = excluded.name, submission = excluded.submission, "
            "details = excluded.details",
            *(student.id, student.name, student.submission, to_json(student.details)),
            *(student.report, folded(student.report)),
        )
        self._forget(student.id, "results", "marks")

    def merge(self, old: Student, new: str) -> None:
        """Pass the marks made on a row's work to its true owner, and remove the row."""
        # A group's other members have their own marks already.
        for table in () if old.details.partners else ("manual_marks", "observations"):
            self._database.run(
                f"UPDATE OR REPLACE {table} SET student = ? WHERE student = ?", new, old.id
            )
        if (
            old.details.is_on_roster or old.details.partners
        ):  # They stay in the class, having handed nothing in.
            self.put(Student(old.id, old.name, self.store(Submission("")), Details()))
            return
        self._database.run("UPDATE allowances SET student = ? WHERE student = ?", new, old.id)
        self._forget(old.id, "results", "marks", "standings", "students")

    def drop(self, id: str) -> None:
        """Someone who left the roster having handed in nothing, unless staff noted something."""
        if not any(
            self._database.one(f"SELECT 1 FROM {table} WHERE student = ?", id)
            for table in ("manual_marks", "allowances")
        ):
            self._forget(id, "observations", "results", "marks", "standings", "students")

    def store(self, submission: Submission) -> int:
        """The same work gets the same number."""
        files = json.dumps(
            {name: self._database.keep(submission.files[name]) for name in sorted(submission.files)}
        )
        row = [submission.handle, submission.file, files, submission.problem]
        name = digest(json.dumps(row).encode())
        insert = (
            "INSERT INTO submissions (digest, handle, file, files, problem) VALUES (?, ?, ?, ?, ?)"
        )
        known = self._database.one("SELECT id FROM submissions WHERE digest = ?", name)
        return int(known or self._database.run(insert, name, *row).lastrowid or 0)

    def submission(self, student: Student) -> Submission:
        query = "SELECT handle, file, files, problem FROM submissions WHERE id = ?"
        [(handle, file, digests, problem)] = self._database.run(query, student.submission)
        files = {path: self._database.file(name) for path, name in json.loads(digests).items()}
        return Submission(
            handle, student.details.source, file, files, problem, student.details.doubts
        )

    def settled(self) -> dict[str, list[str]]:
        rows = self._database.run("SELECT sender, students FROM matches")
        return {sender: json.loads(students) for sender, students in rows}

    def settle(self, sender: str, students: list[str], who: str) -> None:
        statement = "INSERT OR REPLACE INTO matches (sender, students, who) VALUES (?, ?, ?)"
        self._database.run(statement, sender, json.dumps(students), who)

    def _select(self, clause: str, *arguments: object) -> list[Student]:
        query = f"SELECT student, name, submission, details, report FROM students {clause}"
        return [
            Student(id, name, submission, from_json(Details, details), report)
            for id, name, submission, details, report in self._database.run(query, *arguments)
        ]

    def _forget(self, student: str, *tables: str) -> None:
        for table in tables:
            self._database.run(f"DELETE FROM {table} WHERE student = ?", student)

    def _new_report(self, student: str) -> str:
        stem = file_stem(student)
        while self._database.one(
            "SELECT 1 FROM students WHERE folded_report = ?", folded(f"{stem}.html")
        ):
            stem = file_stem(stem, distinct=True)
        return f"{stem}.html"
