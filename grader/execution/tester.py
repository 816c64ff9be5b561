"""Talks to the tests' process of one run, from the grader's side."""

import json
from collections.abc import Callable
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json

from grader.execution.launcher import EngineError, Process
from grader.execution.observation import CaseRun, Failure, Observation
from grader.execution.plan import Plan
from grader.execution.steps import RunTest

_POLL_SECONDS = 0.05


class TesterGoneError(Exception):
    """The tests' process ended in the middle of a test."""


class Tester:
    """Has each case run when the student's process is ready to serve it."""

    def __init__(self, process: Process, plan: Plan, look: Callable[[], None]) -> None:
        """`look` is called while waiting, and raises if the wait should end."""
        self._process, self._plan, self._look = process, plan, look
        self._received = b""

    def open(self, scratch: str, folder: str, home: str) -> None:
        memory_mb = int(self._plan.limits["memory_mb"])
        self._send({"scratch": scratch, "folder": folder, "home": home, "memory_mb": memory_mb})

    def list_cases(self, seen: Observation) -> None:
        """Only pytest knows how many cases a test has. Each counts as not run, until it is."""
        try:
            found = self._receive()
        except TesterGoneError:
            raise EngineError("the tests' process did not start") from None
        reason = "; ".join(found["troubles"]) or "pytest did not collect it"
        not_run = Failure(kind="skipped", message="It was not run.")
        for variable, question in self._plan.tests.items():
            seen.tests[variable] = {
                test.name: [
                    CaseRun(outcome="failed", label=label, failure=not_run)
                    for label in found["cases"].get(test.name, [])
                ]
                or [CaseRun(outcome="uncollected", explanation=reason)]
                for test in question.tests
            }

    def begin(self, step: RunTest, seconds: float) -> None:
        givens = self._plan.tests[step.variable].givens
        self._send({"test": step.test, "case": step.case, "givens": givens, "seconds": seconds})

    def result(self, students: Any) -> CaseRun:
        """`students` is what their process said of the step, which can only make it worse."""
        found = self._receive()
        try:
            run = CaseRun.model_validate(found)
        except ValidationError:  # The student's side described its own error in nonsense.
            run = CaseRun(outcome="failed", line=found.get("line", ""))
        if "failure" in students and run.outcome != "broken":
            return CaseRun(outcome="failed", line=run.line, failure=students["failure"])
        return run

    def attend(self) -> None:
        """A test that starts a thread waits until this is called."""
        self._received += self._process.receive(0) or b""

    def _send(self, message: object) -> None:
        self._process.send(json.dumps(message).encode() + b"\n")

    def _receive(self) -> Any:
        while b"\n" not in self._received:
            if (chunk := self._process.receive(_POLL_SECONDS)) is None:
                raise TesterGoneError
            self._received += chunk
            self._look()
        line, _, self._received = self._received.partition(b"\n")
        return from_json(line)
