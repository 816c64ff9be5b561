"""Grades one submission. Every way of grading is a loop over this."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from grader.course.key import Key
from grader.execution.observation import Observation
from grader.execution.plan import Job
from grader.grading.variant_checks import VariantChecks
from grader.intake.cells import Cell
from grader.intake.submission import Submission
from grader.judging.judge import judge
from grader.judging.planning import Planner
from grader.judging.result import result_of
from grader.result import Result


class RunRequest(NamedTuple):
    """A job to run. An observation with the same fingerprint will do as well."""

    job: Job
    fingerprint: str


class GradedSubmission(NamedTuple):
    """An automatic result, with all that its report needs."""

    key: Key
    result: Result
    cells: list[Cell]
    seen: Observation
    fingerprint: str


Grading = Generator[RunRequest, Observation, GradedSubmission]


def grade_submission(
    submission: Submission, numbers: Sequence[str | None], planner: Planner, variants: VariantChecks
) -> Grading:
    """Yields each job that must be run, and is sent its observation.

    So the caller decides where jobs run, and how many submissions are under way at once.
    `numbers` names the variants that it may be graded on.
    """
    notebook = planner.notebook(submission)

    def request(key: Key) -> RunRequest:
        job = planner.job(key, submission, notebook)
        return RunRequest(job, planner.fingerprint(key, submission, job))

    key = variants.key_of(numbers[0])
    seen = yield (run := request(key))
    if better := variants.better_key(key, numbers[1:], seen):
        key, first = better, run
        if (run := request(key)).fingerprint != first.fingerprint:
            seen = yield run
    marks = judge(key, notebook, seen)
    notes, files = variants.suspicions(key, seen, marks), submission.files
    result = result_of(notebook, seen, marks, notes, key=key, files=files, file=submission.file)
    return GradedSubmission(key, result, notebook.cells, seen, run.fingerprint)
