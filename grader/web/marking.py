"""What the review page reads and changes, as plain data."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

from pydantic import BaseModel, Field

from grader.errors import GraderError
from grader.gradebook.final import hold_on, stale_doubt
from grader.gradebook.manual_marks import (
    ConflictError,
    Judgement,
    ManualMark,
    MarkInForce,
    by_question,
    in_force,
    not_undone,
)
from grader.gradebook.records import StudentRecord
from grader.gradebook.store import Gradebook
from grader.grading.publishing import cells_and_page
from grader.intake.cells import place
from grader.reports.pages import TEMPLATES
from grader.result import QuestionText

_MAX_TEXT = 20_000


class _Answer(NamedTuple):
    record: StudentRecord
    attempt: str
    verdict: str
    points: float
    identity: str
    gist: str
    history: list[ManualMark]
    manual: MarkInForce | None

    @property
    def judgement(self) -> Judgement:
        return self.manual.mark.judgement if self.manual else Judgement()

    @property
    def version(self) -> int:
        return self.history[-1].id if self.history else 0

    @property
    def is_stale(self) -> bool:
        return bool(self.manual and stale_doubt(self.manual, self.identity, "", self.record))

    @property
    def is_due(self) -> bool:
        is_open = self.verdict in ("pending", "error") and self.judgement.share is None
        return (is_open or self.is_stale) and not self.record.is_excused


class Seen(BaseModel):
    """One student's answer and mark, as the page last saw them."""

    student: str
    attempt: str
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
        book, text = self._book, self._book.text
        book.manual_marks.refresh()
        # Only an answer that is open, or that a person has marked, can be due.
        ids = book.results.open_questions() | book.manual_marks.questions(text)
        due = Counter({id: sum(answer.is_due for answer in self._answers(id)) for id in ids})
        questions = [
            {
                "id": q.id,
                "variable": q.variable,
                "exercise": one.title,
                "by_hand": bool(q.criteria),
                "due": due[q.id],
            }
            for one in text.exercises
            for q in one.questions
        ]
        return {"title": text.title, "marker": self._marker, "questions": questions}

    def question(self, id: str, grouped: bool) -> dict[str, Any]:
        """Its answers, the neediest first. Identical ones that are marked alike are a group."""
        question, answers = self._question(id), list(self._answers(id))
        groups: dict[object, dict[str, Any]] = {}
        for answer in answers:
            state = {
                "verdict": answer.verdict,
                "automatic": answer.points,
                "is_stale": answer.is_stale,
                **vars(answer.judgement),
            }
            group = groups.setdefault(
                (answer.identity if grouped else answer.record.id, repr(state)),
                {**state, "gist": answer.gist[:80], "members": []},
            )
            group["members"].append(
                {
                    "student": answer.record.id,
                    "name": answer.record.name,
                    "attempt": answer.attempt,
                    "identity": answer.identity,
                    "version": answer.version,
                }
            )
        # By identity last, which shuffles the students and so keeps their names out of the order.
        listed = sorted(
            groups.values(),
            key=lambda g: (_urgency(g), -len(g["members"]), g["members"][0]["identity"]),
        )
        exercise = next(one for one in self._book.text.exercises if question in one.questions)
        blocks: Any = TEMPLATES.get_template("marking_blocks.html").module
        return {
            "points": question.points,
            "html": str(blocks.statement(exercise, question)),
            "criteria": [
                {"html": str(blocks.criterion(text)), "share": share}
                for text, share in question.criteria
            ],
            "comments": _commonest([answer.judgement.comment for answer in answers]),
            "groups": listed,
        }

    def answer(self, id: str, student: str) -> dict[str, Any]:
        book, record = self._book, self._record_of(student)
        stored = book.automatic(record)
        mark = next((m for m in stored.result.marks if m.question == id), None) if stored else None
        if stored is None or mark is None:
            raise ConflictError("This answer is being graded again.")
        cells, _ = cells_and_page(book, record, stored)
        images = {name: url for cell in cells for name, url in cell.attachments.items()}
        cell = cells[mark.cell] if mark.cell is not None and mark.cell < len(cells) else None
        code = cell.source if cell and cell.kind == "code" else ""
        book.manual_marks.refresh()
        history = by_question(book.manual_marks.of(record), book.text)[id]
        blocks: Any = TEMPLATES.get_template("marking_blocks.html").module
        points = stored.text.questions[id].points
        return {
            "html": str(blocks.answer(mark, code, images, history, points, partial(place, cells)))
        }

    def work(self, student: str) -> dict[str, Any]:
        record = self._record_of(student)
        return {"html": cells_and_page(self._book, record, self._book.automatic(record))[1]}

    def mark(self, marking: Marking) -> dict[str, Any]:
        question = self._question(marking.question)
        if marking.points is not None and marking.points > question.points + 1e-9:
            raise GraderError(f"The most that this question can earn is {question.points:g}.")
        share = None if marking.points is None else min(marking.points / (question.points or 1), 1)
        judgement = Judgement(
            share, sorted(set(marking.criteria)), marking.comment.strip(), marking.reason.strip()
        )
        with self._book.database.transaction():
            answers, marked = {one.record.id: one for one in self._answers(question.id)}, []
            for seen in marking.members:
                answer = answers.pop(seen.student, None)
                if not answer or (answer.attempt, answer.identity) != (seen.attempt, seen.identity):
                    raise ConflictError("This answer has changed since you opened it.")
                if seen.version != answer.version:
                    who = answer.history[-1].who if answer.history else "Someone"
                    raise ConflictError(f"{who} has marked this since you opened it.")
                if share is not None and answer.verdict != "pending" and not judgement.reason:
                    raise GraderError("Give a reason for overriding the automatic mark.")
                marked.append((answer, self._manual_mark(answer, question, judgement)))
            return self._saved(question, marked, list(answers.values()))

    def undo(self, action: int) -> dict[str, Any]:
        with self._book.database.transaction():
            id, rows = self._book.manual_marks.of_action(action)
            question, undone, others = self._question(id), [], []
            for answer in self._answers(id):
                kept = not_undone(answer.history)
                if not (own := [mark for mark in kept if mark.id in rows]):
                    others.append(answer)
                elif kept[-1] is not own[-1]:
                    raise ConflictError(
                        f"{kept[-1].who} has marked this since, so it was not undone."
                    )
                else:
                    earlier = kept[-2].judgement if kept[1:] else Judgement()
                    mark = self._manual_mark(answer, question, earlier)
                    mark = mark._replace(attempt=own[-1].attempt, member=own[-1].member)
                    undone.append((answer, mark._replace(undoes=own[-1].id)))
            if not undone:
                raise ConflictError("There is nothing to undo.")
            return self._saved(question, undone, others)

    def _manual_mark(
        self, answer: _Answer, question: QuestionText, judgement: Judgement
    ) -> ManualMark:
        automatic = None if answer.verdict == "pending" else answer.points
        share, record = answer.judgement.share, answer.record
        return ManualMark(
            attempt=answer.attempt,
            member=record.subject if record.partners else "",
            question=question.id,
            variable=question.label or question.variable,
            identity=answer.identity,
            judgement=judgement,
            earlier_points=automatic if share is None else share * question.points,
            who=self._marker,
        )

    def _saved(
        self,
        question: QuestionText,
        marked: list[tuple[_Answer, ManualMark]],
        others: list[_Answer],
    ) -> dict[str, Any]:
        action, ids = self._book.manual_marks.add([mark for _, mark in marked])
        judgements = [*(mark.judgement for _, mark in marked), *(one.judgement for one in others)]
        return {
            "action": action,
            "question": question.id,
            "versions": {one.record.id: id for (one, _), id in zip(marked, ids, strict=True)},
            "comments": _commonest([judgement.comment for judgement in judgements]),
        }

    def _answers(self, question: str) -> Iterator[_Answer]:
        book, text = self._book, self._book.text
        book.manual_marks.refresh()
        automatic = book.results.of_question(question, book.basis)
        for record in book.records():
            if record.work and record.counting and (row := automatic.get(record.work.key)):
                verdict, points, identity, gist, held = row
                history = by_question(book.manual_marks.of(record), text).get(question, [])
                verdict = "pending" if hold_on(held, record) else verdict
                manual = in_force(history, record, question, identity)
                attempt = record.counting.attempt.key
                yield _Answer(record, attempt, verdict, points, identity, gist, history, manual)

    def _record_of(self, student: str) -> StudentRecord:
        if record := next((one for one in self._book.records() if one.id == student), None):
            return record
        raise ConflictError("This work now belongs to another student.")

    def _question(self, id: str) -> QuestionText:
        if id not in self._book.text.questions:
            raise ConflictError("This question is no longer in the assignment.")
        return self._book.text.questions[id]


def _commonest(comments: list[str]) -> list[str]:
    return [comment for comment, _ in Counter(filter(None, comments)).most_common(30)]


def _urgency(group: dict[str, Any]) -> int:
    order = ["error", "pending", "invalid", "wrong", "partial", "follow-through", "correct"]
    return (
        -1
        if group["is_stale"]
        else order.index(group["verdict"])
        if group["verdict"] in order
        else len(order)
    )
