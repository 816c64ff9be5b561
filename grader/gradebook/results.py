"""What the grader saw and decided, and the final standings."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from grader.execution.observation import Observation
from grader.gradebook.database import Database, from_json, to_json
from grader.result import AssignmentText, Mark, Result, Standing, WrongAnswer
from grader.text import storable


class Results:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.paper = lru_cache(maxsize=16)(self._paper)

    def observation(self, student: str, fingerprint: str | None = None) -> Observation | None:
        """With a fingerprint, only if nothing that it depends on has changed."""
        query = (
            "SELECT observation FROM observations "
            "WHERE student = ? AND fingerprint = coalesce(?, fingerprint)"
        )
        stored = self._database.one(query, student, fingerprint)
        return None if stored is None else Observation.model_validate_json(stored)

    def store_observation(self, student: str, fingerprint: str, observation: Observation) -> None:
        stored = observation.model_dump_json(exclude_defaults=True)
        self._database.run(
            "INSERT OR REPLACE INTO observations VALUES (?, ?, ?, NULL, NULL)",
            student,
            fingerprint,
            stored,
        )

    def page(self, student: str, version: str, render: Callable[[], str]) -> str:
        """The student's notebook as HTML, made once for each observation."""
        query = "SELECT page FROM observations WHERE student = ? AND page_version = ?"
        if (page := self._database.one(query, student, version)) is None:
            page = storable(render())
            statement = "UPDATE observations SET page_version = ?, page = ? WHERE student = ?"
            self._database.run(statement, version, page, student)
        return str(page)

    def forget_observations(self) -> None:
        self._database.run("UPDATE observations SET fingerprint = ''")
        self._database.run("UPDATE results SET stamp = ''")

    def keep_paper(self, paper: AssignmentText) -> str:
        return self._database.keep(to_json(paper).encode())

    def stamps(self) -> dict[str, str]:
        """Of the students whose reports are up to date with their results."""
        return dict(
            self._database.run(
                "SELECT student, stamp FROM results JOIN standings USING (student) WHERE is_current"
            )
        )

    def store(self, student: str, stamp: str, paper: str, result: Result) -> None:
        marks = [
            (
                student,
                m.question,
                m.finding.verdict,
                m.points,
                m.finding.gist or m.finding.given,
                m.finding.tag,
                m.identity,
                to_json(m),
            )
            for m in result.marks
        ]
        self._database.run("DELETE FROM marks WHERE student = ?", student)
        self._database.run_many("INSERT INTO marks VALUES (?, ?, ?, ?, ?, ?, ?, ?)", marks)
        bare = to_json(replace(result, marks=[]))
        self._database.run(
            "INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?)", student, stamp, paper, bare
        )

    def get(self, student: str) -> tuple[AssignmentText, Result] | None:
        row = self._database.run(
            "SELECT paper, result FROM results WHERE student = ?", student
        ).fetchone()
        if row is None:
            return None
        stored = self._database.run(
            "SELECT mark FROM marks WHERE student = ? ORDER BY rowid", student
        )
        return self.paper(row[0]), replace(
            from_json(Result, row[1]), marks=[from_json(Mark, m) for (m,) in stored]
        )

    def store_standing(self, standing: Standing) -> None:
        self._database.run(
            "INSERT OR REPLACE INTO standings VALUES (?, ?, 1)", standing.student, to_json(standing)
        )

    def outdate(self, students: list[str]) -> None:
        self._database.run_many(
            "UPDATE standings SET is_current = 0 WHERE student = ?", [(s,) for s in students]
        )

    def outdated(self) -> list[str]:
        query = "SELECT student FROM standings JOIN results USING (student) WHERE NOT is_current"
        return [student for (student,) in self._database.run(query)]

    def standings(self) -> list[Standing]:
        query = (
            "SELECT standing FROM standings JOIN students USING (student) ORDER BY folded_report"
        )
        return [from_json(Standing, standing) for (standing,) in self._database.run(query)]

    def wrong_answers(self) -> list[WrongAnswer]:
        """The commonest first."""
        rows = self._database.run(
            "SELECT question, CASE count(DISTINCT gist) WHEN 1 THEN min(gist) ELSE '' END, "
            "tag, count(*) FROM marks"
            " WHERE verdict IN ('wrong', 'partial', 'invalid')"
            " GROUP BY question, tag, CASE tag WHEN '' THEN gist END ORDER BY count(*) DESC, 2"
        )
        return [WrongAnswer(*row) for row in rows]

    def missing_packages(self) -> dict[str, int]:
        query = (
            "SELECT value, count(*) FROM results, json_each(result, '$.missing_packages') "
            "GROUP BY value"
        )
        return dict(self._database.run(query))

    def _paper(self, name: str) -> AssignmentText:
        return from_json(AssignmentText, self._database.file(name))
