"""Files for a learning platform: grades, or reports to hand back."""

import io
import zipfile
from dataclasses import dataclass
from pathlib import Path

from grader.errors import GraderError
from grader.files import write_whole
from grader.gradebook.store import FILE_NAME, Gradebook, finished_gradebook
from grader.grading.enrolment import stored_roster
from grader.grading.publishing import Publisher
from grader.lms import PLATFORMS
from grader.lms.grade_files import Filled, fill_roster
from grader.lms.roster import read_roster
from grader.reports.spreadsheet import as_xlsx, grade_table
from grader.result import Standing
from grader.text import listing, suggestion

TARGETS = [*(name for name, platform in PLATFORMS.items() if platform.takes_grades), "xlsx"]
_HELD_BACK = {
    "pending": "Left out, with marks still due",
    "error": "Left out, because the grader failed on them",
    "unreadable": "No grade, as the file is unreadable",
    "missing": "No grade, as nothing was handed in",
}


@dataclass(frozen=True)
class Exported:
    """Who is in an exported file, and what staff should know about it."""

    students: list[str]
    notices: list[str]


def export(
    folder: Path | str,
    to: str,
    out: Path | str,
    *,
    roster: Path | str | None = None,
    column: str | None = None,
) -> Exported:
    """Write a grade file, or, if `out` ends in .zip, the reports as `to` takes them back."""
    out = Path(out)
    if to not in TARGETS:
        raise GraderError(f"There is no export to '{to}'; {suggestion(to, TARGETS)}")
    if out.resolve() in (
        Path(roster or folder).resolve(),
        Path(folder, FILE_NAME).resolve(),
    ):
        raise GraderError(f"{out} is one of the inputs. Choose another --out.")
    with finished_gradebook(folder) as book:
        Publisher(book).catch_up()
        standings = book.results.standings()
        if to == "xlsx":
            table = grade_table(book.paper, standings, bool(book.late_policy))
            filled = Filled(as_xlsx(table), [standing.student for standing in standings], [])
        elif out.suffix.lower() == ".zip":
            filled = _feedback(book, to, standings)
        else:
            filled = _grades(book, to, standings, Path(roster) if roster else None, column)
    write_whole(out, filled.content)
    left = {
        lead: [
            s.student for s in standings if s.status == status and s.student not in filled.students
        ]
        for status, lead in _HELD_BACK.items()
    }
    return Exported(
        filled.students,
        filled.notices + [f"{lead}: {listing(ids)}." for lead, ids in left.items() if ids],
    )


def _grades(
    book: Gradebook, to: str, standings: list[Standing], path: Path | None, column: str | None
) -> Filled:
    roster = read_roster(path) if path else stored_roster(book)
    if roster is None or roster.platform.name != to:
        found = f"{roster.name} is not one" if roster else "none was given"
        raise GraderError(
            f"Grades are filled into {to.title()}'s own export of its gradebook, and {found}. "
            "Name it with --roster."
        )
    senders = {s.id: (s.details.platform, s.details.other_ids) for s in book.students.all()}
    return fill_roster(roster, book.paper, standings, senders, column)


def _feedback(book: Gradebook, to: str, standings: list[Standing]) -> Filled:
    names = {
        s.id: s.details.feedback_name
        for s in book.students.all()
        if s.details.platform == to and s.details.feedback_name and not s.details.is_unmatched
    }
    if not PLATFORMS[to].takes_feedback or not names:
        raise GraderError(
            "Reports can go back only to Canvas or Moodle, for work that came in its own download."
        )
    ready = [s for s in standings if s.student in names and s.status in ("graded", "unreadable")]
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, report in {names[s.student]: s.report for s in ready}.items():
            archive.writestr(name, (book.folder / "reports" / report).read_bytes())
    return Filled(content.getvalue(), [standing.student for standing in ready], [])
