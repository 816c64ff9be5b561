"""A student's report. What the mode forbids is removed here, before any template sees it."""

from collections.abc import Container, Mapping
from dataclasses import replace
from functools import partial
from itertools import takewhile

from grader.execution.observation import Observation
from grader.intake.cells import Cell, place
from grader.reports.pages import TEMPLATES
from grader.reports.remarks import with_remarks
from grader.result import AssignmentText, Mark, Result

_OUR_FAULT = "The grader failed on this question. That is not your fault."


def render_report(
    assignment: AssignmentText,
    name: str,
    result: Result,
    file: str,
    cells: list[Cell],
    work: str,
    reveal: bool = False,
    forms: str = "",
    remarks: Mapping[tuple[int, int], str] = {},
    well_formed: Container[str] = (),
) -> str:
    """`work` is the notebook, from `render_work`. `forms` is a tally to show for a score."""
    reveal = reveal or assignment.mode == "practice"
    unchecked = [mark.question for mark in result.marks if mark.finding.verdict == "unchecked"]
    return TEMPLATES.get_template("student.html").render(
        assignment=assignment,
        student=name,
        # A fault's details may quote the key, and are for staff.
        result=replace(
            result,
            marks=[],
            attention=[],
            doubts=[],
            problem="" if result.status == "error" else result.problem,
        ),
        score=result.score,
        raw_score=result.raw_score,
        marks={mark.question: for_student(mark, assignment, reveal) for mark in result.marks},
        solutions=[exercise.solution if reveal else "" for exercise in assignment.exercises],
        unchecked=sum(assignment.questions[question].points for question in unchecked),
        forms=forms,
        well_formed=well_formed,
        file=file,
        place=partial(place, cells),
        work=with_remarks(work, remarks),
        remarks=remarks,
    )


def render_work(cells: list[Cell], seen: Observation, file: str = "", offset: int = 0) -> str:
    """Of several files, each is named, and `offset` is how many cells those above it have."""
    if not cells:
        return ""
    return TEMPLATES.get_template("notebook.html").render(
        cells=cells, runs=seen.cells, place=partial(place, cells), file=file, offset=offset
    )


def render_file(files: dict[str, list[Cell]], file: str, seen: Observation) -> str:
    """One of all the `files` that were run."""
    above = takewhile(lambda name: name != file, files)
    offset = sum(len(files[name]) for name in above)
    return render_work(files[file], seen, file if len(files) > 1 else "", offset)


def for_student(mark: Mark, assignment: AssignmentText, reveal: bool) -> Mark:
    finding = mark.finding
    if finding.verdict == "error":
        finding = replace(finding, message=_OUR_FAULT)
    if not reveal:
        finding = finding.without_key(is_open=assignment.questions[mark.question].is_open)
    return replace(mark, finding=finding)
