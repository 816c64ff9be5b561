"""One check of a saved file, by the same steps as grading."""

from pathlib import Path

from grader.errors import GraderError
from grader.execution.launcher import EngineError
from grader.execution.workers import Workers
from grader.files import write_whole
from grader.intake.cells import code_of, defines
from grader.intake.collection import Collector
from grader.intake.inspection import Inspector
from grader.intake.notebook import read_cells
from grader.intake.submission import Submission, UnreadableFileError
from grader.judging.assignment_text import text_of
from grader.judging.judge import judge
from grader.judging.planning import Planner
from grader.judging.result import result_of
from grader.lms.plain_layout import single_file
from grader.reports.student import render_report, render_work
from grader.selfcheck.checked import Checked
from grader.selfcheck.keys import find_key, in_full


def check_once(
    file: Path, assignment: str | None, course: Path | None, workers: Workers, report: Path
) -> Checked:
    try:
        code = code_of(read_cells(file.name, file.read_bytes()))
    except UnreadableFileError as error:
        raise GraderError(str(error)) from None

    def is_set(variable: str) -> bool:
        return defines(code, variable) or f"{variable} = ..." in code

    key = in_full(find_key(file.absolute().parent, assignment, is_set, course))
    single = single_file(file.resolve())
    submitted = Collector(Inspector(key.assignment)).collect(single.items, single.neighbour)
    submission = Submission(single.handle, "", file.name, submitted.files)
    planner = Planner(key.assignment, conditions=None)
    notebook = planner.notebook(submission)
    try:
        seen = workers.submit(planner.job(key, submission, notebook)).result()
    except EngineError as error:
        raise GraderError(f"The check itself failed, not your work: {error}") from None
    checked = Checked.of(key, key.assignment.parts, judge(key, notebook, seen))
    result, work = result_of(notebook, seen, checked.marks, []), render_work(notebook.cells, seen)
    write_whole(
        report, render_report(text_of(key), "Self-check", result, file.name, notebook.cells, work)
    )
    return checked
