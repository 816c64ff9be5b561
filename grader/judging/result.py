"""Makes a submission's result from its marks: its status, and what staff should look at."""

from grader.execution.observation import Observation
from grader.intake.cells import place
from grader.judging.planning import Notebook
from grader.result import Mark, Result, Status
from grader.text import listing

_STOPPED = ("timeout", "crash", "memory", "disk")


def result_of(
    notebook: Notebook, seen: Observation, marks: list[Mark], doubts: list[str]
) -> Result:
    verdicts = {mark.finding.verdict for mark in marks}
    status: Status = (
        "error" if "error" in verdicts else "pending" if "pending" in verdicts else "graded"
    )
    failures = [(i, failure) for i, run in sorted(seen.cells.items()) for failure in run.failures]
    # What may be down to the machine or the limits, and not to the student.
    troubles = [
        f"{place(notebook.cells, i).capitalize()}: {f.message}"
        for i, f in failures
        if f.kind in _STOPPED
    ][:3]
    for variable, calls in seen.calls.items():
        stopped = [c.failure for c in calls.values() if c.failure and c.failure.kind in _STOPPED]
        troubles += [f"A call of `{variable}`: {failure.message}" for failure in stopped[:1]]
    if packages := sorted(
        {failure.subject for _, failure in failures if failure.kind == "package"}
    ):
        troubles.append(
            f"It imports what is not installed here: {listing(f'`{p}`' for p in packages)}."
        )
    if verdicts == {"unanswered"}:
        troubles.append("No question is answered. Is it the right file?")
    return Result(status, marks, "", doubts + troubles, packages)
