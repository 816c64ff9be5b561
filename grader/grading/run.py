"""One pass over a class: workers run submissions, while this thread judges, stores and reports."""

import sqlite3
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import asdict, dataclass
from functools import lru_cache

from grader.course.key import Key
from grader.course.model import Assignment
from grader.course.variants import Variants
from grader.execution.observation import Observation
from grader.execution.workers import Workers
from grader.files import remove_partial_files
from grader.gradebook.late import LatePolicy
from grader.gradebook.store import Gradebook
from grader.gradebook.students import Student
from grader.grading.enrolment import Enrolment
from grader.grading.publishing import Publisher
from grader.grading.score_changes import moves
from grader.grading.variant_choice import VariantChooser
from grader.intake.cells import code_of
from grader.judging.assignment_text import text_of
from grader.judging.fingerprints import course_stamp, digest_of
from grader.judging.judge import judge
from grader.judging.planning import Notebook, Planner
from grader.judging.result import result_of, result_without_marks
from grader.lms.downloads import Found
from grader.lms.roster import Roster
from grader.result import AssignmentText, Result, Standing, Status, Summary


@dataclass(frozen=True)
class _Work:
    student: Student
    key: Key
    file: str
    notebook: Notebook
    fingerprint: str
    doubts: list[str]


class Run:
    def __init__(self, key: Key, gradebook: Gradebook, workers: Workers, reveal: bool) -> None:
        self._key, self._book, self._workers, self._reveal = key, gradebook, workers, reveal
        self._planner = Planner(key.assignment, workers.conditions)
        self._publisher = Publisher(gradebook)
        self._paper = lru_cache(maxsize=8)(self._keep_paper)
        self._running: dict[Future[Observation], _Work] = {}
        self._ran: set[str] = set()

    def grade(
        self,
        found: Found,
        roster: Roster | None,
        force: bool,
        on_progress: Callable[[int, int], None],
    ) -> Summary:
        book = self._book
        before, submissions = (
            book.results.standings(),
            {s.id: s.submission for s in book.students.all()},
        )
        students = self._prepare(found, roster, force)
        stamps = book.results.stamps()
        reports = self._tidy_reports(students, before)
        due = [s for s in students if stamps.get(s.id) != self._stamp or s.report not in reports]
        if due:  # Until all are done, these would mix old marks with new.
            for name in ("grades.csv", "index.html"):
                (book.folder / name).unlink(missing_ok=True)
        on_progress(len(students) - len(due), len(students))
        for left in self._each(due):
            on_progress(len(students) - left, len(students))
        book.database.set(is_finished=True)
        self._publisher.catch_up()
        standings, notices = self._publisher.whole_class()
        resubmitted = {s.id for s in students if submissions.get(s.id) != s.submission}
        moved = moves(before, standings, resubmitted, self._ran)
        return Summary(
            book.paper.points, standings, len(self._ran), notices, moved, str(book.folder)
        )

    def _prepare(self, found: Found, roster: Roster | None, force: bool) -> list[Student]:
        book, assignment = self._book, self._key.assignment
        policy = _late_policy(assignment)
        enrolment = Enrolment(book, roster, has_due_date=policy is not None)
        with book.database.transaction():
            notices = enrolment.take_in(found, [part.variable for part in assignment.parts])
            paper = self._paper(self._key)[1]
            book.database.set(
                is_finished=False,
                paper=paper,
                reveal=self._reveal,
                notices=notices,
                late_policy=policy and asdict(policy),
            )
            if force:
                book.results.forget_observations()
        students = book.students.all()
        classmates = [student.id for student in students if student.details.is_on_roster]
        self._variants = VariantChooser(Variants(self._key), classmates)
        shared = [self._reveal, self._workers.conditions, classmates * assignment.varies]
        # A change in a student's own row needs no stamp: it removes their result.
        self._stamp = digest_of(course_stamp(self._key), shared)
        return students

    def _tidy_reports(self, students: list[Student], before: list[Standing]) -> set[str]:
        """Removes those of rows that are gone, and returns the names of the rest."""
        folder = self._book.folder / "reports"
        with self._book.database.transaction():  # So that nobody is in the middle of writing one.
            remove_partial_files(folder)
        remove_partial_files(self._book.folder)
        for name in {one.report for one in before} - {student.report for student in students}:
            (folder / name).unlink(missing_ok=True)
        return {path.name for path in folder.glob("*.html")}

    def _each(self, students: list[Student]) -> Iterator[int]:
        """Yields how many are left. A short queue keeps cores busy and memory flat."""
        waiting = deque(students)
        while waiting or self._running:
            if waiting and len(self._running) <= 2 * self._workers.capacity:
                self._start(waiting.popleft())
            else:
                for future in wait(self._running, return_when=FIRST_COMPLETED).done:
                    self._finish(self._running.pop(future), future)
            yield len(waiting) + len(self._running)

    def _start(self, student: Student, key: Key | None = None) -> None:
        submission = self._book.students.submission(student)
        if not submission.file:
            status: Status = "unreadable" if submission.problem else "missing"
            return self._without_marks(
                student, status, submission.problem or "Nothing was handed in."
            )
        try:
            notebook = self._planner.notebook(submission)
            key, doubts = (
                (key, []) if key else self._variants.key_for(student, code_of(notebook.cells))
            )
            job = self._planner.job(key, submission, notebook)
        except Exception as error:
            return self._without_marks(student, "error", f"The grader failed on it: {error}")
        fingerprint = self._planner.fingerprint(key, submission, job)
        work = _Work(
            student, key, submission.file, notebook, fingerprint, submission.doubts + doubts
        )
        if seen := self._book.results.observation(student.id, fingerprint):
            return self._judge(work, seen)
        self._ran.add(student.id)
        self._running[self._workers.submit(job)] = work
        return None

    def _finish(self, work: _Work, future: Future[Observation]) -> None:
        if error := future.exception():
            self._without_marks(work.student, "error", f"The grader could not run it: {error}")
        else:
            self._book.results.store_observation(work.student.id, work.fingerprint, future.result())
            self._judge(work, future.result())

    def _judge(self, work: _Work, seen: Observation) -> None:
        try:
            if better := self._variants.better_key(work.key, work.student, seen):
                self._start(work.student, better)
                return
            marks = judge(work.key, work.notebook, seen)
            doubts = work.doubts + self._variants.suspicions(work.key, work.student.id, seen, marks)
            self._record(
                work.student,
                work.key,
                result_of(work.notebook, seen, marks, doubts),
                work.file,
                work.notebook,
                seen,
            )
        except (OSError, sqlite3.OperationalError):
            raise  # Such as a full disk, which would fail everybody.
        except Exception as error:  # Our fault, and it must not stop the rest of the class.
            self._without_marks(
                work.student, "error", f"The grader failed on it: {type(error).__name__}: {error}"
            )

    def _without_marks(self, student: Student, status: Status, problem: str) -> None:
        result = result_without_marks(status, problem, student.details.doubts)
        self._record(student, self._key, result, "", Notebook([], []), Observation())

    def _record(
        self,
        student: Student,
        key: Key,
        result: Result,
        file: str,
        notebook: Notebook,
        seen: Observation,
    ) -> None:
        paper, name = self._paper(key)
        stamp = "" if result.status == "error" else self._stamp  # An error is always tried again.
        with self._book.database.transaction():
            self._book.results.store(student.id, stamp, name, result)
            self._publisher.report(student, paper, result, file, notebook.cells, seen)

    def _keep_paper(self, key: Key) -> tuple[AssignmentText, str]:
        paper = text_of(key)
        return paper, self._book.results.keep_paper(paper)


def _late_policy(assignment: Assignment) -> LatePolicy | None:
    if (due := assignment.due) is None:
        return None
    return LatePolicy(
        due.at.isoformat(), due.zone_name, due.grace_minutes, due.penalty_per_day, due.max_penalty
    )
