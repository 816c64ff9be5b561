"""Reads and writes the gradebook. Each student's result is one transaction."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sys import intern
from typing import Any

from filelock import FileLock, Timeout

from grader.errors import GraderError
from grader.execution.observation import Observation
from grader.files import file_stem, folded
from grader.gradebook.schema import connect
from grader.intake.submission import Submission
from grader.result import Result, Standing

FILE_NAME = "gradebook.sqlite"


@contextmanager
def open_gradebook(folder: Path, assignment: str) -> Iterator["Gradebook"]:
    path = folder / FILE_NAME
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(folder / ".lock", timeout=0), closing(connect(path)) as database:
            yield Gradebook(database, assignment, path)
    except Timeout:
        raise GraderError(f"Another grader is working in {folder}. Wait until it ends.") from None
    except sqlite3.OperationalError as error:
        raise GraderError(
            f"{path} cannot be used: {error}. What it held is kept; mend that and run again."
        ) from None
    except sqlite3.DatabaseError as error:
        raise GraderError(
            f"{path} is damaged ({error}). Restore a copy of it, or choose another --out."
        ) from None


class Gradebook:
    def __init__(self, database: sqlite3.Connection, assignment: str, path: Path) -> None:
        self._database = database
        with database:
            database.execute(
                "INSERT OR IGNORE INTO settings VALUES ('assignment', ?)", [assignment]
            )
        [(owner,)] = database.execute("SELECT value FROM settings WHERE name = 'assignment'")
        if owner != assignment:
            raise GraderError(f"{path} holds the grades of '{owner}'. Choose another --out.")

    def receive(self, submissions: Iterable[Submission]) -> set[str]:
        """Returns their students. A replaced submission is kept, but not its marks."""
        students = set()
        with self._database:
            for submission in submissions:
                students.add(submission.student)
                self._receive(submission)
        return students

    def students(self) -> list[str]:
        return [student for (student,) in self._database.execute("SELECT student FROM students")]

    def submission(self, student: str) -> Submission:
        [(name, source, file, digests, problem, doubts)] = self._database.execute(
            "SELECT name, source, file, files, problem, doubts FROM students"
            " JOIN submissions ON submission = id WHERE students.student = ?",
            [student],
        )
        files = {
            path: self._one("SELECT content FROM files WHERE digest = ?", digest)
            for path, digest in json.loads(digests).items()
        }
        return Submission(student, name, source, file, files, problem, json.loads(doubts))

    def observation(self, student: str, fingerprint: str) -> Observation | None:
        """The stored one, if nothing that it depends on has changed."""
        query = "SELECT observation FROM observations WHERE student = ? AND fingerprint = ?"
        stored = self._one(query, student, fingerprint)
        return None if stored is None else Observation.model_validate_json(stored)

    def store_observation(self, student: str, fingerprint: str, observation: Observation) -> None:
        with self._database:
            self._database.execute(
                "INSERT OR REPLACE INTO observations VALUES (?, ?, ?)",
                [student, fingerprint, observation.model_dump_json(exclude_defaults=True)],
            )

    def store_result(self, result: Result) -> None:
        marks = [
            (
                result.student,
                m.question,
                m.finding.verdict,
                m.points,
                m.finding.given,
                m.finding.tag,
            )
            for m in result.marks
        ]
        with self._database:
            self._database.execute("DELETE FROM results WHERE student = ?", [result.student])
            self._database.execute(
                "INSERT INTO results VALUES (?, ?, ?, ?, ?)",
                [
                    result.student,
                    result.status,
                    result.score,
                    result.problem,
                    json.dumps(result.attention),
                ],
            )
            self._database.executemany("INSERT INTO marks VALUES (?, ?, ?, ?, ?, ?)", marks)

    def report_name(self, student: str) -> str:
        return str(self._one("SELECT report FROM students WHERE student = ?", student))

    def standings(self) -> list[Standing]:
        points: dict[str, dict[str, float | None]] = defaultdict(dict)
        for student, question, verdict, earned in self._database.execute(
            "SELECT student, question, verdict, points FROM marks"
        ):
            points[student][intern(question)] = None if verdict in ("pending", "error") else earned
        rows = self._database.execute(
            "SELECT student, name, status, score, attention, report FROM students"
            " JOIN results USING (student) ORDER BY folded_report"
        )
        return [
            Standing(student, name, status, score, points[student], json.loads(attention), report)
            for student, name, status, score, attention, report in rows
        ]

    def _receive(self, submission: Submission) -> None:
        student, digests = submission.student, submission.file_digests()
        content = [submission.file, json.dumps(digests), submission.problem]
        details = [submission.source, json.dumps(submission.doubts)]
        unchanged = self._database.execute(
            "UPDATE submissions SET source = ?, doubts = ?"
            " WHERE file = ? AND files = ? AND problem = ?"
            " AND id = (SELECT submission FROM students WHERE student = ?)",
            [*details, *content, student],
        ).rowcount
        if unchanged:
            return
        self._database.executemany(
            "INSERT OR IGNORE INTO files VALUES (?, ?)",
            [(digest, submission.files[name]) for name, digest in digests.items()],
        )
        id = self._database.execute(
            "INSERT INTO submissions (student, source, doubts, file, files, problem)"
            " VALUES (?, ?, ?, ?, ?, ?)",
            [student, *details, *content],
        ).lastrowid
        report = self._one("SELECT report FROM students WHERE student = ?", student)
        report = report or self._new_report_name(student)
        self._database.execute(
            "INSERT INTO students VALUES (?, ?, ?, ?, ?) ON CONFLICT (student)"
            " DO UPDATE SET name = excluded.name, submission = excluded.submission",
            [student, submission.name, id, report, folded(report)],
        )
        self._database.execute("DELETE FROM results WHERE student = ?", [student])

    def _new_report_name(self, student: str) -> str:
        stem = file_stem(student)
        while self._one("SELECT 1 FROM students WHERE folded_report = ?", folded(f"{stem}.html")):
            stem = file_stem(stem, distinct=True)
        return f"{stem}.html"

    def _one(self, query: str, *arguments: object) -> Any:
        row = self._database.execute(query, arguments).fetchone()
        return None if row is None else row[0]
