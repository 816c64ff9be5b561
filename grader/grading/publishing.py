"""Writes the reports, the class page and grades.csv from the gradebook alone."""

from collections.abc import Callable

from grader.execution.observation import Observation
from grader.execution.software import own_code
from grader.files import write_whole
from grader.gradebook.final import final_result, standing_of
from grader.gradebook.store import Gradebook
from grader.gradebook.students import Student
from grader.intake.cells import Cell
from grader.intake.notebook import read_cells
from grader.reports.class_page import render_class
from grader.reports.spreadsheet import as_csv, grade_table
from grader.reports.statistics import class_warnings
from grader.reports.student import render_report, render_work
from grader.result import AssignmentText, Result, Standing


class Publisher:
    def __init__(self, gradebook: Gradebook) -> None:
        self._book = gradebook

    def report(
        self,
        student: Student,
        paper: AssignmentText,
        automatic: Result,
        file: str,
        cells: list[Cell],
        seen: Observation,
    ) -> None:
        """Call it inside a transaction, so that no mark is made between reading and writing."""
        book = self._book
        result = self.final(student, paper, automatic)
        reveal = book.database.setting("reveal")
        work = (
            book.results.page(student.id, own_code("reports"), lambda: render_work(cells, seen))
            if cells
            else ""
        )
        page = render_report(paper, student.name, result, file, cells, work, reveal)
        write_whole(book.folder / "reports" / student.report, page)
        book.results.store_standing(standing_of(student, result))

    def final(self, student: Student, paper: AssignmentText, automatic: Result) -> Result:
        decisions = self._book.decisions
        manual, allowance = decisions.of_student(student.id), decisions.allowance(student.id)
        return final_result(paper, student, automatic, manual, allowance, self._book.late_policy)

    def work_of(self, student: Student, result: Result) -> tuple[str, list[Cell], Observation]:
        submission = self._book.students.submission(student)
        if not result.marks:
            return submission.file, [], Observation()
        cells = read_cells(submission.file, submission.files[submission.file])
        return submission.file, cells, self._book.results.observation(student.id) or Observation()

    def catch_up(self, give_way: Callable[[], object] = lambda: None) -> None:
        """Publish what people have decided since. `give_way` is called between students."""
        book = self._book
        for id in (outdated := book.results.outdated()):
            give_way()
            with book.database.transaction():
                if (student := book.students.get(id)) and (stored := book.results.get(id)):
                    paper, result = stored
                    self.report(student, paper, result, *self.work_of(student, result))
        if outdated and book.database.setting("is_finished"):
            self.whole_class()

    def whole_class(self) -> tuple[list[Standing], list[str]]:
        """Returns the standings, and what concerns no single student."""
        book = self._book
        paper, standings, wrong = book.paper, book.results.standings(), book.results.wrong_answers()
        notices = class_warnings(paper, standings, wrong, book.results.missing_packages())
        notices += book.database.setting("notices", [])
        write_whole(book.folder / "index.html", render_class(paper, standings, notices, wrong))
        write_whole(
            book.folder / "grades.csv",
            as_csv(grade_table(paper, standings, bool(book.late_policy))),
        )
        return standings, notices
