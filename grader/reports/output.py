"""The files that `grade` leaves beside the gradebook."""

from pathlib import Path

from grader.course.key import Key
from grader.files import write_whole
from grader.reports.class_page import render_class
from grader.reports.spreadsheet import render_grades
from grader.reports.student import StudentReports
from grader.result import Summary


class OutputFolder:
    def __init__(self, folder: Path, key: Key, reveal: bool) -> None:
        self._folder, self._assignment = folder, key.assignment
        self.student_page = StudentReports(key, reveal).render
        (folder / "reports").mkdir(exist_ok=True)

    def write_report(self, name: str, page: str) -> None:
        write_whole(self._folder / "reports" / name, page)

    def write_class(self, summary: Summary) -> None:
        write_whole(self._folder / "index.html", render_class(self._assignment, summary))
        write_whole(self._folder / "grades.csv", render_grades(self._assignment, summary.standings))
