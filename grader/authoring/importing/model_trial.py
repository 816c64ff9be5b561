"""Runs the imported tests on the instructor's own solutions."""

from pathlib import Path

from grader.course.key import Key
from grader.course.loader import load_assignment
from grader.execution.engines import default_engine
from grader.execution.launcher import EngineError
from grader.execution.observation import CaseRun
from grader.execution.preload import libraries_in
from grader.execution.workers import LocalWorkers
from grader.intake.submission import Submission
from grader.judging.planning import Planner
from grader.text import shorten


def failures_of_model(course: Path, name: str) -> dict[str, str]:
    """Why each test fails that does, by its name in the spec. Raises `SpecError`."""
    assignment = load_assignment(name, course)
    key, planner, failures = Key(assignment), Planner(assignment, conditions=None), {}
    models = {path.name: path.read_bytes() for path in assignment.model}
    with LocalWorkers(default_engine(), sandbox=False) as workers:
        workers.preload(libraries_in(models.values()))
        runs = []
        for notebook, (file, content) in zip(assignment.notebooks, models.items(), strict=True):
            submission = Submission("trial", "", file, {file: content})
            job = planner.job(key, submission, planner.notebook(submission))
            runs.append((assignment.parts_in(notebook), workers.submit(job)))
        for parts, run in runs:
            try:
                seen = run.result()
            except EngineError:  # The fault is not a test's, and `verify` will report it.
                continue
            failures |= {
                test: _reason(case)
                for part in parts
                for test, cases in seen.tests.get(part.label, {}).items()
                for case in cases
                if case.outcome != "passed" or case.share < 1
            }
    return failures


def _reason(case: CaseRun) -> str:
    said = (case.failure.message if case.failure else "") or case.explanation
    return shorten(" ".join(said.split()) or "it earns only part of the points", 200)
