"""Makes a job run as the tool that an assignment was imported from would have run it."""

from dataclasses import replace

from grader.course.model import Assignment
from grader.execution.plan import Job
from grader.intake.old_layout import OldLayout


def as_imported(job: Job, assignment: Assignment, layout: OldLayout | None) -> Job:
    """Each question's tests run in their place, and the old tool's own lines do nothing."""
    if not (assignment.imported and layout):
        return job
    tests_after: dict[int, list[str]] = {}
    for label in job.plan.tests:
        tests_after.setdefault(layout.tests_after[label], []).append(label)
    cells = {index: code for index, code in sorted((job.cells | layout.code).items()) if code}
    files = job.files
    if assignment.imported.spec.tool == "okpy":  # Its handouts list this folder, to run all tests.
        folder = job.file[: job.file.rfind("/") + 1]
        files = files if f"{folder}tests" in files else {f"{folder}tests/.keep": b"", **files}
    prelude = assignment.imported.prelude
    return replace(job, cells=cells, files=files, tests_after=tests_after, prelude=prelude)
