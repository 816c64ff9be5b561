"""What the review page reads and changes, as plain data."""

from functools import partial
from typing import Any, NamedTuple

from pydantic import BaseModel, Field

from grader.errors import GraderError
from grader.gradebook.decisions import ConflictError, Decision, ManualMark
from grader.gradebook.store import Gradebook
from grader.grading.publishing import Publisher
from grader.intake.cells import place
from grader.reports.pages import TEMPLATES
from grader.reports.student import render_work
from grader.result import QuestionText

_MAX_TEXT = 20_000


class _Answer(NamedTuple):
    student: str
    name: str
    submission: int
    verdict: str
    points: float
    identity: str
    gist: str


class Seen(BaseModel):
    """One student's answer and mark, as the page last saw them."""

    student: str
    submission: int
    identity: str
    version: int


class Marking(BaseModel):
    """A mark that the page sends, for one student or for a group with the same answer."""

    question: str
    members: list[Seen] = Field(min_length=1)
    points: float | None = Field(default=None, ge=0, allow_inf_nan=False)
    criteria: list[int] = Field(default_factory=list)
    comment: str = Field(default="", max_length=_MAX_TEXT)
    reason: str = Field(default="", max_length=_MAX_TEXT)


class MarkingPage:
    """Answers the marking page's requests from one gradebook."""

    def __init__(self, gradebook: Gradebook, marker: str) -> None:
        self._book, self._marker = gradebook, marker

    def overview(self) -> dict[str, Any]:
        paper, database = self._book.paper, self._book.database
        latest = "SELECT max(id) FROM manual_marks GROUP BY student, question"
        due = dict(
            database.run(
                "SELECT question, count(*) FROM marks WHERE verdict IN ('pending', 'error') "
                "GROUP BY question"
            )
        )
        for question, verdict, is_stale, count in database.run(
            "SELECT m.question, verdict, m.submission != s.submission, count(*) FROM manual_marks m"
            " JOIN marks USING (student, question) JOIN students s USING (student)"
            f" WHERE share IS NOT NULL AND m.id IN ({latest}) GROUP BY 1, 2, 3"
        ):
            due[question] = due.get(question, 0) + count * (
                is_stale - (verdict in ("pending", "error"))
            )
        questions = [
            {
                "id": q.id,
                "variable": q.variable,
                "exercise": one.title,
                "by_hand": bool(q.criteria),
                "due": due.get(q.id, 0),
            }
            for one in paper.exercises
            for q in one.questions
        ]
        return {"title": paper.title, "marker": self._marker, "questions": questions}

    def question(self, id: str, grouped: bool) -> dict[str, Any]:
        """Its answers, the neediest first. Identical ones that are marked alike are a group."""
        question, manual = self._question(id), self._book.decisions.of_question(id)
        groups: dict[object, dict[str, Any]] = {}
        for answer in self._answers(id).values():
            mark = manual.get(answer.student)
            decision = mark.decision if mark else Decision()
            is_stale = bool(
                mark and decision != Decision() and mark.submission != answer.submission
            )
            state = {
                "verdict": answer.verdict,
                "automatic": answer.points,
                "is_stale": is_stale,
                **vars(decision),
            }
            group = groups.setdefault(
                (answer.identity if grouped else answer.student, repr(state)),
                {**state, "gist": answer.gist[:80], "members": []},
            )
            member = {
                name: getattr(answer, name)
                for name in ("student", "name", "submission", "identity")
            }
            group["members"].append(member | {"version": mark.version if mark else 0})
        # By identity last, which shuffles the students and so keeps their names out of the order.
        listed = sorted(
            groups.values(),
            key=lambda g: (_urgency(g), -len(g["members"]), g["members"][0]["identity"]),
        )
        exercise = next(one for one in self._book.paper.exercises if question in one.questions)
        blocks: Any = TEMPLATES.get_template("marking_blocks.html").module
        return {
            "points": question.points,
            "html": str(blocks.statement(exercise, question)),
            "criteria": [
                {"html": str(blocks.criterion(text)), "share": share}
                for text, share in question.criteria
            ],
            "comments": self._book.decisions.comments(id),
            "groups": listed,
        }

    def answer(self, id: str, student_id: str) -> dict[str, Any]:
        student, stored = self._book.students.get(student_id), self._book.results.get(student_id)
        mark = (
            next((mark for mark in stored[1].marks if mark.question == id), None)
            if stored
            else None
        )
        if student is None or stored is None or mark is None:
            raise ConflictError("This answer is being graded again.")
        _, cells, _ = Publisher(self._book).work_of(student, stored[1])
        images = {name: url for cell in cells for name, url in cell.attachments.items()}
        code = (
            cells[mark.cell].source
            if mark.cell is not None and mark.cell < len(cells) and cells[mark.cell].kind == "code"
            else ""
        )
        blocks: Any = TEMPLATES.get_template("marking_blocks.html").module
        history = self._book.decisions.history(student_id, id)
        html = blocks.answer(
            mark, code, images, history, stored[0].questions[id].points, partial(place, cells)
        )
        return {"html": str(html)}

    def work(self, student_id: str) -> dict[str, Any]:
        student, stored = self._book.students.get(student_id), self._book.results.get(student_id)
        if student is None or stored is None:
            raise ConflictError("This work is being graded again.")
        return {"html": render_work(*Publisher(self._book).work_of(student, stored[1])[1:])}

    def mark(self, marking: Marking) -> dict[str, Any]:
        question = self._question(marking.question)
        if marking.points is not None and marking.points > question.points + 1e-9:
            raise GraderError(f"The most that this question can earn is {question.points:g}.")
        share = None if marking.points is None else min(marking.points / (question.points or 1), 1)
        decision = Decision(
            share, sorted(set(marking.criteria)), marking.comment.strip(), marking.reason.strip()
        )
        with self._book.database.transaction():
            answers = self._answers(question.id)
            for seen in marking.members:
                answer = answers.get(seen.student)
                if not answer or (answer.submission, answer.identity) != (
                    seen.submission,
                    seen.identity,
                ):
                    raise ConflictError("This answer has changed since you opened it.")
                if share is not None and answer.verdict != "pending" and not decision.reason:
                    raise GraderError("Give a reason for overriding the automatic mark.")
            marks = {
                s.student: ManualMark(
                    s.version, decision, None, s.submission, s.identity, self._marker, ""
                )
                for s in marking.members
            }
            return self._record(question, marks)

    def undo(self, action: int) -> dict[str, Any]:
        with self._book.database.transaction():
            id, marks = self._book.decisions.reversal(action, self._marker)
            return self._record(self._question(id), marks)

    def _record(self, question: QuestionText, marks: dict[str, ManualMark]) -> dict[str, Any]:
        action = self._book.decisions.record(question.id, question.points, marks)
        self._book.results.outdate(list(marks))
        versions = dict(
            self._book.database.run("SELECT student, id FROM manual_marks WHERE action = ?", action)
        )
        return {
            "action": action,
            "question": question.id,
            "versions": versions,
            "comments": self._book.decisions.comments(question.id),
        }

    def _answers(self, question: str) -> dict[str, _Answer]:
        query = f"SELECT {', '.join(_Answer._fields)} FROM marks JOIN students USING (student)"
        rows = self._book.database.run(f"{query} WHERE question = ?", question)
        return {row[0]: _Answer(*row) for row in rows}

    def _question(self, id: str) -> QuestionText:
        if id not in self._book.paper.questions:
            raise ConflictError("This question is no longer in the assignment.")
        return self._book.paper.questions[id]


def _urgency(group: dict[str, Any]) -> int:
    order = ["error", "pending", "invalid", "wrong", "partial", "follow-through", "correct"]
    return (
        -1
        if group["is_stale"]
        else order.index(group["verdict"])
        if group["verdict"] in order
        else len(order)
    )
