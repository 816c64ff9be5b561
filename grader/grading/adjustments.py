"""A TA's decisions about one student: whose work it is, an extension, an excusal."""

import getpass
from dataclasses import replace
from pathlib import Path
from typing import Any

from grader.errors import GraderError
from grader.gradebook.store import Gradebook, finished_gradebook
from grader.gradebook.students import Student
from grader.grading.enrolment import stored_roster
from grader.grading.publishing import Publisher
from grader.lms.matching import Matcher
from grader.text import same_id, suggestion
from grader.times import moment


def current_user() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):
        return "staff"


def match(folder: Path | str, submission: str, students: list[str]) -> None:
    """Say whose an unmatched submission is. It holds from the next `grade` on."""
    with finished_gradebook(folder) as book:
        student, roster = _student(book, submission), stored_roster(book)
        if not student.details.sender:
            raise GraderError(
                f"{submission} has handed nothing in. Name the submission first, then its student."
            )
        for id in students if roster else []:
            if roster and len(Matcher(roster.people).meant_by(id)) != 1:
                known = (person.id for person in roster.people)
                raise GraderError(
                    f"No one student on the roster has the id '{id}'; {suggestion(id, known)}"
                )
        book.students.settle(student.details.sender, students, current_user())


def extend(folder: Path | str, student: str, until: str | None) -> None:
    """Give a student their own due date, or with None take it back."""
    try:
        _allow(folder, student, extension=moment(until) if until else None)
    except ValueError as error:
        raise GraderError(f"{error}.") from None


def excuse(folder: Path | str, student: str, is_excused: bool = True) -> None:
    _allow(folder, student, is_excused=is_excused)


def _allow(folder: Path | str, id: str, **changes: Any) -> None:
    with finished_gradebook(folder) as book:
        if changes.get("extension") and not book.late_policy:
            raise GraderError(
                "The assignment has no due date. Add 'due' to assignment.yaml and grade again."
            )
        if book.late_policy and book.late_policy.is_before_due(changes.get("extension")):
            raise GraderError(
                f"An extension must end after the due date, {book.late_policy.due}. Check its date."
            )
        with book.database.transaction():
            student = _student(book, id)
            book.decisions.allow(
                student.id, replace(book.decisions.allowance(student.id), **changes), current_user()
            )
            book.results.outdate([student.id])
        Publisher(book).catch_up()


def _student(book: Gradebook, id: str) -> Student:
    students = book.students.all()
    fitting = [s for s in students if s.id == id] or [
        s
        for s in students
        if same_id(id) in map(same_id, [s.id, s.details.sender, *s.details.other_ids])
    ]
    if len(fitting) != 1:
        raise GraderError(
            f"No one student has the id '{id}'; "
            f"{suggestion(id, (s.id for s in fitting or students))}"
        )
    return fitting[0]
