"""Sums a submission up: its status, and what staff should look at."""

from grader.execution.observation import Observation
from grader.grading.planning import Notebook
from grader.intake.cells import place
from grader.intake.submission import Submission
from grader.result import Mark, Result, Status
from grader.text import listing

_STOPPED = ("timeout", "crash", "memory", "disk")


def result_without_marks(submission: Submission, status: Status, problem: str) -> Result:
    attention = [problem, *submission.doubts]
    return Result(submission.student, submission.name, status, [], problem, attention)


def result_of(
    submission: Submission, notebook: Notebook, seen: Observation, marks: list[Mark]
) -> Result:
    faults = [mark.finding.message for mark in marks if mark.finding.verdict == "error"]
    verdicts = {mark.finding.verdict for mark in marks}
    status: Status = "error" if faults else "pending" if "pending" in verdicts else "graded"
    attention = [*faults, *submission.doubts, *_troubles(notebook, seen)]
    if verdicts == {"unanswered"}:
        attention.append("No question is answered. Is it the right file?")
    return Result(submission.student, submission.name, status, marks, " ".join(faults), attention)


def _troubles(notebook: Notebook, seen: Observation) -> list[str]:
    """What may be down to the machine or the limits, not the student."""
    failures = [(i, failure) for i, run in sorted(seen.cells.items()) for failure in run.failures]
    troubles = [
        f"{place(notebook.cells, index).capitalize()}: {failure.message}"
        for index, failure in failures
        if failure.kind in _STOPPED
    ][:3]
    for variable, calls in seen.calls.items():
        stopped = [c.failure for c in calls.values() if c.failure and c.failure.kind in _STOPPED]
        troubles += [f"A call of `{variable}`: {failure.message}" for failure in stopped[:1]]
    if packages := sorted({f"`{f.subject}`" for _, f in failures if f.kind == "package"}):
        troubles.append(f"It imports what is not installed here: {listing(packages)}.")
    return troubles
