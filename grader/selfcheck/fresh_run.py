"""One check of a saved file, by the same steps as grading."""

from pathlib import Path

from grader.course.handout_mark import without_pack
from grader.errors import GraderError
from grader.execution.launcher import EngineError
from grader.execution.workers import Workers
from grader.files import write_whole
from grader.handout.pack import PackedKey
from grader.intake.cells import defines
from grader.intake.submission import Submission, UnreadableFileError
from grader.judging.assignment_text import text_of
from grader.judging.judge import judge
from grader.judging.planning import Planner
from grader.judging.result import result_of
from grader.reports.student import render_report, render_work
from grader.selfcheck.checked import Checked
from grader.selfcheck.keys import find_key, in_full
from grader.selfcheck.neighbours import files_beside
from grader.selfcheck.own_file import SavedWork
from grader.selfcheck.wording import tally


def check_once(
    file: Path, assignment: str | None, course: Path | None, workers: Workers, report: Path
) -> Checked:
    work = SavedWork(file.absolute(), file.read_bytes())
    try:
        code = work.code
    except UnreadableFileError as error:
        raise GraderError(str(error)) from None

    def is_set(variable: str) -> bool:
        return defines(code, variable) or f"{variable} = ..." in code

    found = find_key(work.path.parent, work, assignment, is_set, course)
    if assignment not in (None, found.assignment.id, *found.prompts):
        raise GraderError(f"{file} belongs to '{found.assignment.id}', not '{assignment}'.")
    key = in_full(found, course)
    data = found.data if isinstance(found, PackedKey) else {}
    files = files_beside(work.path, without_pack(code)) | data | {file.name: work.content}
    submission = Submission(handle=file.stem, file=file.name, files=files)
    planner = Planner(key.assignment, conditions=None)
    notebook = planner.notebook(submission)
    try:
        seen = workers.submit(planner.job(key, submission, notebook)).result()
    except EngineError as error:
        raise GraderError(f"The check itself failed, not your work: {error}") from None
    checked = Checked.of(key, key.assignment.parts, judge(key, notebook, seen))
    result, shown = result_of(notebook, seen, checked.marks, []), render_work(notebook.cells, seen)
    forms = tally(checked) if any(solved.is_form for solved in key.solved.values()) else ""
    text, cells = text_of(key), notebook.cells
    write_whole(
        report, render_report(text, "Self-check", result, file.name, cells, shown, forms=forms)
    )
    return checked
