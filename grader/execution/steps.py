"""The steps of a run, and how their results make an observation."""

from dataclasses import dataclass
from typing import Any

from grader.execution.observation import Call, CellRun, Failure, Observation, Reading
from grader.execution.plan import Job


@dataclass(frozen=True)
class RunCell:
    """The step that runs one cell."""

    cell: int

    def request(self, job: Job) -> dict[str, Any]:
        return {"cell": self.cell, "source": job.cells[self.cell]}

    def record(self, seen: Observation, result: object) -> None:
        seen.cells[self.cell] = CellRun.model_validate(result)

    def record_failure(self, seen: Observation, failure: Failure) -> None:
        seen.cells[self.cell] = CellRun(failures=[failure])


@dataclass(frozen=True)
class Read:
    """The step that reads answer variables."""

    variable: str
    at_end: bool

    def request(self, job: Job) -> dict[str, Any]:
        return {
            "variable": self.variable,
            "is_figure": job.plan.variables[self.variable] == "figure",
            "since": None if self.at_end else job.section_starts.get(self.variable),
        }

    def record(self, seen: Observation, result: object) -> None:
        seen.readings[self.variable] = Reading.model_validate(result)

    def record_failure(self, seen: Observation, failure: Failure) -> None:
        seen.readings.setdefault(self.variable, Reading(state="failed", failure=failure))


@dataclass(frozen=True)
class MakeCall:
    """The step that calls a student's function once."""

    variable: str
    number: int

    def request(self, job: Job) -> dict[str, Any]:
        return {
            "variable": self.variable,
            "number": self.number,
            "is_simulation": job.plan.variables[self.variable] == "simulation",
            "arguments": job.plan.calls[self.variable][self.number],
            "seconds": min(job.plan.limits["call_seconds"], job.plan.limits["cell_seconds"]),
        }

    def record(self, seen: Observation, result: object) -> None:
        seen.calls.setdefault(self.variable, {})[self.number] = Call.model_validate(result)

    def record_failure(self, seen: Observation, failure: Failure) -> None:
        seen.calls.setdefault(self.variable, {})[self.number] = Call(failure=failure)


Step = RunCell | Read | MakeCall


def notebook_steps(job: Job) -> list[Step]:
    steps: list[Step] = []
    for cell in job.cells:
        steps.append(RunCell(cell))
        steps += [Read(variable, at_end=False) for variable in job.read_after.get(cell, [])]
    return steps + [Read(variable, at_end=True) for variable in job.plan.variables]


def call_steps(job: Job, seen: Observation, public: bool) -> list[Step]:
    return [
        MakeCall(variable, number)
        for variable, calls in job.plan.calls.items()
        if variable in seen.readings and seen.readings[variable].callable
        for number in range(len(calls))
        if (number < job.plan.public_calls[variable]) == public
    ]
